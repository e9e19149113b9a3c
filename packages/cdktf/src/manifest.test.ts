import { configMap, daemonSet, deployment, job, probe, raw, secret, service, statefulSet } from '@kubeloom/core';
import { Fn, Lazy, ref, TerraformVariable, Token, type TerraformStack } from 'cdktf';
import { add, main, newStack, render } from './testing/synth';

const DEFAULTS = ['metadata.labels', 'metadata.annotations'];
const TEMPLATE_ANNOTATIONS = 'spec.template.metadata.annotations';
const CONTAINER = 'spec.template.spec.containers[0]';

const variable = (stack: TerraformStack, id = 'v') => new TerraformVariable(stack, id, {});
const only = (resources: Record<string, any>) => Object.values(resources)[0];
const dataOf = (value: (stack: TerraformStack) => unknown) =>
  only(render((stack) => configMap('a', { annotations: { a: value(stack) as string } }))).manifest.metadata.annotations
    .a;

describe('computed fields', () => {
  const ports = { http: 80 };
  test.each([
    ['a ConfigMap', configMap('a'), undefined],
    ['a ClusterIP Service', service('a', { ports }), undefined],
    ['a NodePort Service', service('a', { ports, type: 'NodePort' }), ['spec']],
    ['a Deployment', deployment('a', main()), [TEMPLATE_ANNOTATIONS]],
    [
      'an autoscaled StatefulSet',
      statefulSet('a', { ...main({ resources: { requests: { cpu: 1 } } }), autoscale: { max: 2 } }),
      ['spec'],
    ],
    ['a Job', job('a', main()), ['spec.template.metadata.labels']],
    [
      'a Deployment that KEDA scales',
      [
        deployment('a', main()),
        raw({
          apiVersion: 'keda.sh/v1alpha1',
          kind: 'ScaledObject',
          metadata: { name: 'b' },
          spec: { scaleTargetRef: { name: 'a' } },
        }),
      ],
      ['spec'],
    ],
  ])('of %s are no more than it needs', (_title, items, paths) => {
    expect(only(render(items)).computed_fields).toEqual(paths && [...DEFAULTS, ...paths]);
  });

  test("of the user's come after the defaults, which they would otherwise replace", () => {
    expect(
      only(render(configMap('a'), { resources: { 'ConfigMap/a': { computedFields: ['data'] } } })).computed_fields,
    ).toEqual([...DEFAULTS, 'data']);
  });

  test('cover what holds a late value, but not a whole container or spec for an image, argument or count', () => {
    const web = only(
      render((stack) => {
        const { stringValue: text, numberValue: count } = variable(stack);
        const container = {
          image: text,
          args: [text],
          env: { A: '1', B: text },
          resources: { limits: { cpu: count } },
          readinessProbe: probe.exec(['true'], { initialDelaySeconds: count }),
        };
        return deployment('a', { ...main(container), replicas: count, minReadySeconds: count });
      }),
    );
    const inContainer = ['env[1]', 'resources.limits', 'readinessProbe'].map((path) => `${CONTAINER}.${path}`);
    expect(web.computed_fields.sort()).toEqual(
      [...DEFAULTS, TEMPLATE_ANNOTATIONS, 'spec.minReadySeconds', ...inContainer].sort(),
    );
  });
});

describe('the nonce', () => {
  const nonce = (items: Parameters<typeof render>[0], options?: object) =>
    only(render(items, options)).manifest.metadata.annotations;

  test('is the same from one synth to the next, and changes with the object or its options', () => {
    const agent = deployment('a', main());
    expect(nonce(agent)).toEqual(nonce(agent));
    expect(Object.entries(nonce(agent))).toEqual([[expect.stringMatching(/^nonce-[0-9a-f]{16}$/), null]]);
    expect(nonce(agent.with({ labels: { a: 'b' } }))).not.toEqual(nonce(agent));
    expect(nonce(agent, { timeouts: { update: '1m' } })).not.toEqual(nonce(agent));
  });

  test("follows a token's value, not its number", () => {
    const agent = (stack: TerraformStack) => daemonSet('a', main({ args: [variable(stack).stringValue] }));
    expect(nonce(agent)).toEqual(nonce(agent));
    expect(nonce(agent)).toContain('var.v');
  });

  test('stays plain beside escaped text', () => {
    expect(Object.keys(nonce(deployment('a', main({ args: ['${A} $${B} \r'] }))))).toHaveLength(1);
  });

  test('is left off an object that needs none', () => {
    expect(nonce(configMap('a'))).toBeUndefined();
  });
});

describe('text', () => {
  test.each([
    ['line one\n"two" \\ $(THREE) 😀\n', 'line one\n"two" \\ $(THREE) 😀\n'],
    ['${HOME} %{x}', '$${HOME} %%{x}'],
  ])('stays readable: %j', (text, written) => {
    expect(dataOf(() => text)).toBe(written);
  });

  test('cannot run into the token after it', () => {
    expect(dataOf((stack) => `$${variable(stack).stringValue}`)).toBe('${"$"}${var.v}');
  });

  test("in a Secret is written as base64, and a token's is encoded by Terraform", () => {
    const made = only(
      render((stack) => secret('a', { stringData: { a: 'text', b: `"${variable(stack).stringValue}"` } })),
    );
    expect(made.binary_data).toEqual({ a: 'dGV4dA==', b: '${base64encode("\\"${var.v}\\"")}' });
  });
});

describe('a token', () => {
  test.each<[string, (stack: TerraformStack) => unknown, string]>([
    ['a number inside text', (stack) => `port ${variable(stack).numberValue}0`, 'port ${var.v}0'],
    ['a boolean inside text', (stack) => `on=${variable(stack).booleanValue}`, 'on=${var.v}'],
    ['a call', (stack) => Fn.upper(variable(stack).stringValue), '${tostring(upper(var.v))}'],
    ['a reference by hand', () => Token.asString(ref('path.module')), '${tostring(path.module)}'],
    ['a Lazy of text', () => Lazy.stringValue({ produce: () => '${HOME}' }), '$${HOME}'],
    [
      'a Lazy of a token',
      (stack) => {
        const { stringValue } = variable(stack);
        return Lazy.stringValue({ produce: () => `a${stringValue}` });
      },
      'a${var.v}',
    ],
    ['a wrapped number', () => Token.asString(5), '${tostring(5)}'],
  ])('resolves when it is %s', (_title, value, written) => {
    expect(dataOf(value)).toBe(written);
  });

  test('is converted to the type of its field', () => {
    const { spec } = only(
      render((stack) => {
        const { numberValue, booleanValue } = variable(stack);
        return service('a', {
          ports: { http: { port: numberValue, targetPort: numberValue } },
          publishNotReadyAddresses: booleanValue,
        });
      }),
    ).manifest;
    expect(spec).toMatchObject({
      ports: [{ port: '${tonumber(var.v)}', targetPort: '${tostring(var.v)}' }],
      publishNotReadyAddresses: '${tobool(var.v)}',
    });
  });

  test('that produces a list fails the synth', () => {
    expect(() => dataOf(() => Token.asString(Lazy.anyValue({ produce: () => ['a'] })))).toThrow('a list or a map');
  });
});

test('HCL has the manifest as one expression, and no quotes round references', () => {
  const stack = newStack();
  const first = configMap('first');
  add(stack, [first, job('a', { ...main({ args: ['1', 'a\nb'] }), after: [first] })], {
    resources: { 'Job/a': { replaceOnChange: true } },
  });
  const hcl = stack.toHclTerraform().hcl.replace(/\s+/g, ' ');
  expect(hcl).toContain('"args" = [ "1", "a\\nb" ]');
  expect(hcl).toContain('depends_on = [kubernetes_manifest.configmap_shop_first]');
  expect(hcl).toContain('lifecycle { replace_triggered_by = [terraform_data.job_shop_a] }');
});

test('a synth leaves stack traces as they were', () => {
  render(configMap('a'));
  expect(new Error('after').stack).toContain('manifest.test.ts');
});
