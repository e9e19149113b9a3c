import fc from 'fast-check';
import * as core from '..';
import { bundle, compile, configMap, deployment, pattern, policy, ref, secret } from '..';
import { build } from '../internal';
import { codes, compiled, image, thisLine, web } from '../testing/model';

const containers = { main: { image } };

describe("the user's line", () => {
  test('is that of the layer that set the field', () => {
    const [base, first] = [deployment('web', { containers, replicas: -1 }), thisLine()];
    const [layered, second] = [base.with({ containers: { main: { ports: { http: 80800 } } } }), thisLine()];
    const { diagnostics } = compiled(layered.with({ labels: { a: 'b' } }));
    expect(Object.fromEntries(diagnostics.map(({ path, line }) => [path, line]))).toEqual({
      'spec.replicas': first,
      'containers[main].ports[http].containerPort': second,
    });
    expect(diagnostics[0].file).toBe(__filename);
  });

  test("is the bundle's for a bad default, and the workload's for a policy's", () => {
    const [workload, own] = [deployment('web', { containers }), thisLine()];
    const [withDefaults, line] = [bundle('b', { defaults: { replicas: -1 } }, [workload]), thisLine()];
    expect(compile(withDefaults).diagnostics).toMatchObject([{ line }]);
    expect(compiled(workload, { policies: [policy('p', { defaults: { replicas: -1 } })] }).diagnostics).toMatchObject([
      { line: own },
    ]);
  });

  test("is the outermost pattern's caller", () => {
    const inner = pattern((name) => deployment(name, { containers }).with({ replicas: -1 }));
    const outer = pattern((name) => inner(name));
    const [workload, line] = [outer('web'), thisLine()];
    expect(compiled(workload).diagnostics).toMatchObject([{ line }]);
  });
});

test('explain names the layer behind each field', () => {
  const acme = policy('acme', { enforce: { pod: { hostUsers: false } } });
  const workload = deployment('web', { containers, replicas: 1 }).with({ replicas: 2 });
  const built = build(
    bundle('b', { namespace: 'shop', commonLabels: { a: 'b' }, policies: [acme], defaults: { minReadySeconds: 3 } }, [
      workload,
    ]),
  );
  expect(Object.fromEntries(built.explain(built.subjects[0]).map(({ path, source }) => [path, source]))).toMatchObject({
    'metadata.namespace': 'bundle',
    'metadata.labels[a]': 'bundle',
    'spec.selector.matchLabels[kubeloom/kind]': 'derived',
    'spec.replicas': 'with',
    'spec.minReadySeconds': 'bundle defaults',
    'spec.strategy.type': 'server default',
    'containers[main].name': 'props',
    'containers[main].image': 'props',
    'securityContext.runAsNonRoot': 'profile',
    hostUsers: 'policy enforce',
  });
});

describe('ignore', () => {
  const bad = (name) => deployment(name, { containers, replicas: 1, after: [core.ref.job('nope')] });
  const entry = { code: 'reference/missing', reason: 'a test' };

  test('silences a code, everywhere or on one object', () => {
    expect(codes([bad('a'), bad('b')], { ignore: [entry] })).toEqual([]);
    for (const object of ['Deployment/a', 'Deployment/shop/a']) {
      expect(compiled([bad('a'), bad('b')], { ignore: [{ ...entry, object }] }).diagnostics).toMatchObject([
        { object: 'Deployment/b' },
      ]);
    }
  });

  test("an unused entry is reported, unless it is for an adapter's check", () => {
    expect(compiled([], { ignore: [{ ...entry, code: 'reference/mising' }] }).diagnostics).toMatchObject([
      { code: 'ignore/unused', fix: expect.stringContaining('reference/missing') },
    ]);
    expect(codes([], { ignore: [{ ...entry, code: 'cdk8s/after-not-awaited' }] })).toEqual([]);
  });

  test('an entry with no reason silences nothing', () => {
    expect(codes(bad('a'), { ignore: [{ ...entry, reason: ' ' }] })).toEqual([
      'schema/missing-field',
      'reference/missing',
    ]);
  });
});

describe('bad input from plain JavaScript', () => {
  test.each([
    [{ contianers: containers }, 'containers'],
    [{ containers: { main: { image, mount: {} } } }, 'mounts'],
    [{ containers: { main: { image, volumeMounts: [] } } }, 'mounts'],
    [{ containers, scheduling: { spraed: {} } }, 'spread'],
    [{ containers, template: {} }, 'pod'],
  ])('%j is pointed to the right field', (props, meant) => {
    expect(compiled(deployment('web', props as any)).diagnostics[0]).toMatchObject({
      code: 'schema/unknown-field',
      fix: expect.stringContaining(meant),
    });
  });

  test('a value that contains itself is reported with its place', () => {
    const pod: any = {};
    pod.affinity = pod;
    expect(compiled(deployment('web', { containers, pod })).diagnostics).toMatchObject([
      { code: 'value/cyclic', path: 'pod.affinity' },
    ]);
  });

  test('what is no bundle, no intent or has no name is reported', () => {
    expect(compile(undefined as any).diagnostics).toMatchObject([{ code: 'schema/wrong-type' }]);
    expect(compiled({ kind: 'Pod' }).diagnostics[0].fix).toContain('raw(');
    expect(codes(configMap(undefined as any))).toEqual(['schema/missing-field']);
    expect(codes(core.raw(undefined as any))).toEqual(['schema/wrong-type']);
  });

  test('a __proto__ key pollutes nothing', () => {
    const polluting = JSON.parse('{"__proto__": {"polluted": true}}');
    expect(codes(deployment('web', { containers, ...polluting }).with({ pod: polluting, patch: polluting }))).toContain(
      'schema/unknown-field',
    );
    expect(({} as any).polluted).toBeUndefined();
  });

  test("no diagnostic shows a secret's value", () => {
    const value = 'hunter2!';
    const mistakes = [
      { data: { a: value } },
      { stringData: value },
      { stringData: { 'a b': value } },
      { stringData: [value] },
      { stringdata: { a: value } },
      value,
    ];
    for (const props of mistakes) {
      const { diagnostics } = compiled(secret('s', props as any));
      expect(diagnostics).not.toEqual([]);
      expect(JSON.stringify(diagnostics)).not.toContain(value);
    }
  });

  test('junk in any field of any intent never throws', () => {
    const words =
      `containers initContainers main image env envFrom mounts volume volumes ports port to peer pod job labels annotations metadata name
      namespace after patch $patch selector matchLabels matchExpressions scheduling spread near awayFrom nodes require prefer workload expose headless
      autoscale metrics disruption network allowFrom allowTo rules grants on subjects roleRef paths http backend defaultBackend parentRefs backendRefs
      matches readinessProbe httpGet grpc lifecycle preStop volumeClaimTemplates storage resources data stringData rerun restartOnChange spec affinity
      tolerations serviceAccount container valueFrom eachContainer sidecars byKind Deployment defaults policies ignore code object commonLabels
      apiVersion kind constructor toString`.split(/\s+/);
    const kinds =
      `deployment statefulSet daemonSet job cronJob pod service ingress httpRoute networkPolicy serviceAccount role clusterRole roleBinding
      clusterRoleBinding configMap secret namespace priorityClass persistentVolumeClaim`.split(/\s+/);
    const references = [
      configMap('a'),
      deployment('a', { containers }),
      core.existing.service('a'),
      core.ref.secret(undefined as any),
      core.existing(null as any),
    ];
    const atoms = [
      null,
      undefined,
      NaN,
      0,
      80,
      '',
      'a',
      'self',
      'onChange',
      true,
      1n,
      Symbol('s'),
      new Date(0),
      () => 1,
      Object.create(null),
      containers,
      ...references,
    ];
    const { junk } = fc.letrec((tie) => ({
      junk: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(...atoms),
        fc.array(tie('junk'), { maxLength: 2 }),
        fc.dictionary(fc.constantFrom(...words), tie('junk'), { maxKeys: 6 }),
      ),
    }));
    const props = fc.dictionary(fc.constantFrom(...words), junk, { maxKeys: 25, size: 'max' });
    fc.assert(
      fc.property(
        fc.constantFrom(...kinds),
        props,
        junk,
        fc.oneof(fc.constant({}), props),
        (kind, first, second, options) => {
          const rawObject = { apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: 'r' }, ...first };
          const items = [
            core[kind]('b', first).with(second),
            references,
            core.raw(rawObject as any),
            core.envPatch('p', references[2] as any, first as any),
          ];
          expect(
            compile(bundle('b', options, items as any)).diagnostics.map(core.formatDiagnostic).length,
          ).toBeGreaterThan(0);
        },
      ),
      {
        seed: 1,
        numRuns: Number(process.env.KUBELOOM_RUNS ?? 400),
        endOnFailure: true,
      },
    );
  });
});

describe('a mistake that objects share', () => {
  const three = ['a', 'b', 'c'].map((name) =>
    deployment(name, { containers: { [name]: { image, ports: [80] } }, expose: true }),
  );
  const bad = { eachContainer: { resources: { limits: { memory: '1GB' } } } };
  const throws = () => {
    throw new Error('no');
  };

  test.each<[string, any, string]>([
    ['a default', { defaults: bad }, 'value/invalid-quantity'],
    ["a policy's default", { policies: [policy('acme', { defaults: bad })] }, 'value/invalid-quantity'],
    ["a policy's mandate", { policies: [policy('acme', { enforce: bad })] }, 'value/invalid-quantity'],
    ['a misspelt default', { defaults: { replica: 2 } }, 'schema/unknown-field'],
    [
      'a default that lacks a field',
      { defaults: { pod: { securityContext: { appArmorProfile: { type: 'Localhost' } } } } },
      'schema/missing-field',
    ],
    ["a default's reference", { defaults: { eachContainer: { envFrom: [ref.secret('none')] } } }, 'reference/missing'],
    ['a function that throws', { defaults: throws }, 'layer/threw'],
    ['a common label', { commonLabels: { team: 'a b' } }, 'label/invalid-value'],
    ['the key of one', { commonLabels: { 'a b': 'c' } }, 'label/invalid-key'],
    ['the DNS rule', { dns: { ports: [{ port: 0 }] }, defaults: { network: { allowTo: [] } } }, 'port/invalid-number'],
  ])('in %s is reported once, and names the other objects', (_, options, code) => {
    expect(compiled(three, options).diagnostics).toMatchObject([
      { code, message: expect.stringMatching(/It comes from .*\/b.* and \w+\/c\.$/) },
    ]);
  });

  test('is not the same mistake made in each', () => {
    const each = three.map((workload) => workload.with({ replicas: -1 }));
    expect(codes(each, { defaults: { replicas: 2 } })).toEqual(Array(3).fill('value/out-of-range'));
  });
});

test.each([undefined, { spec: { replicas: 2 } }])(
  'the layer that set a field is found among many, with the patch %j',
  (patch) => {
    const grow = (workload: any, from: number) =>
      Array.from({ length: 40 }, (_, index) => from + index).reduce(
        (below, index) => below.with({ containers: { main: { env: { [`V${index}`]: 'x' } } } }),
        workload,
      );
    const add = { containers: { main: { env: { A: '$(B)' } } } };
    const [faulty, line] = [grow(web({}, { patch }), 0).with(add), thisLine()];
    expect(compiled(grow(faulty, 40)).diagnostics).toMatchObject([{ code: 'env/undefined-variable', line }]);
  },
);

test('each of many missing names gets its hint', () => {
  const configs = Array.from({ length: 60 }, (_, index) => configMap(`settings-${index}`));
  const envFrom = configs.map(({ name }) => ref.configMap(name.replace('tt', 't')));
  const hints = compiled([configs, web({ envFrom })]).diagnostics.map(({ fix }) => /"(.*)"/.exec(fix)?.[1]);
  expect(hints).toEqual(configs.map(({ name }) => name));
});
