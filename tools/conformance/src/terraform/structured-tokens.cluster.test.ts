import { setTimeout as sleep } from 'node:timers/promises';
import { CdktfBundle } from '@kubeloom/cdktf';
import {
  bundle,
  configMap,
  deployment,
  envPatch,
  existing,
  input,
  inputs,
  persistentVolumeClaim,
  priorityClass,
  secret,
  when,
} from '@kubeloom/core';
import { startLab, type Lab } from '@kubeloom/lab';
import { terraformModule } from '@kubeloom/terraform';
import { DataResource, Lazy, TerraformOutput, TerraformVariable, Token } from 'cdktf';
import { callModule, expectFormatted } from '../module/testing/project';
import { expectApply, expectEmptyPlan, terraformProject } from '../testing';
import { named } from './testing/objects';

let lab: Lab;
beforeAll(async () => void (lab = await startLab()));
afterAll(() => lab?.stop());

test.each(['a module', 'json', 'hcl'])('the typed resources take maps and switches from %s', async (way) => {
  const namespace = way.replace('a ', '');
  await lab.createNamespace(namespace);
  const labels = { app: 'agent' };
  const spec = { containers: [{ name: 'agent', image: 'agent:1', env: [{ name: 'OWN', value: '1' }] }] };
  const metadata = { name: 'agent', namespace };
  await lab.create({
    apiVersion: 'apps/v1',
    kind: 'DaemonSet',
    metadata,
    spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec } },
  });

  const values = inputs({
    on: false,
    more: input({ type: 'map', default: {} }),
    data: input({ type: 'map', optional: true }),
  });
  const db = secret('db', { stringData: values.data, labels: values.more });
  const patch = envPatch('proxy', existing.daemonSet('agent'), {
    container: 'agent',
    env: { KEY: when(values.on, existing.secret('other').key('a')) },
  });
  const app = bundle('shop', { inputs: values }, [
    db,
    patch.with({ env: values.more }),
    when(values.on, priorityClass(namespace, { value: 1, annotations: values.more })),
  ]);

  const project = terraformProject(lab, { hcl: way === 'hcl' });
  if (way === 'a module') {
    const variables = ['on', 'more', 'data'].map((name) => `variable "${name}" {}\n`).join('');
    const given = `namespace = "${namespace}"\non = var.on\nmore = var.more\ndata = var.data`;
    await callModule(lab, project, terraformModule(app).files, { shop: given }, variables);
    await expectFormatted(project);
  } else {
    project.synth((stack) => {
      const variable = (name: string, type: string) =>
        new TerraformVariable(stack, name, { type, sensitive: name === 'data' });
      const tokens = {
        on: variable('on', 'bool').booleanValue,
        more: Token.asStringMap(variable('more', 'map(string)').value),
        data: variable('data', 'map(string)').value,
      };
      new CdktfBundle(stack, 'shop', app, { namespace, inputs: tokens });
    });
  }

  for (const on of [true, false]) {
    const more = on ? { MORE: 'a' } : undefined;
    project.setVariables({ on, more: more ?? {}, data: on ? { a: 'é' } : null });
    await expectApply(project);
    await expectEmptyPlan(project);
    const stored = await lab.get(named('Secret/db', namespace));
    const { env } = (await lab.get(named('DaemonSet/agent', namespace))).spec.template.spec.containers[0];
    const priority = await lab.get(named(`PriorityClass/${namespace}`));
    const added = [
      { name: 'KEY', valueFrom: { secretKeyRef: { name: 'other', key: 'a', optional: false } } },
      { name: 'MORE', value: 'a' },
    ];
    expect([stored.data, stored.metadata.labels, priority?.metadata.annotations, env.slice(1)]).toEqual(
      on ? [{ a: 'w6k=' }, more, more, added] : [undefined, undefined, undefined, []],
    );
  }
});

test.each([
  ['kubernetes_manifest', false],
  ['kubectl_manifest', true],
] as const)(
  'list, map and object tokens fill the fields of a %s, in a namespace that is a token',
  async (resourceType, hcl) => {
    const namespace = resourceType.split('_')[0]!;
    await lab.createNamespace(namespace);
    await lab.kubectl(
      ['apply', '--server-side', '--field-manager=Terraform', '-f', '-'],
      JSON.stringify({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'found', namespace } }),
    );
    const project = terraformProject(lab, { hcl });
    project.synth((stack) => {
      const variable = (name: string, type = 'any') => new TerraformVariable(stack, name, { type });
      const value = variable('note').stringValue;
      // Its output is not known until the apply. cdktf's HCL writer would mangle its input.
      const note = hcl
        ? value
        : new DataResource(stack, 'late', { input: { value } }).getStringAttribute('output.value');
      const on = variable('on').booleanValue;
      const main = {
        image: 'web:1',
        args: variable('args', 'list(string)').listValue,
        command: Lazy.listValue({ produce: () => ['run', '${HOME}', note] }),
        livenessProbe: variable(
          'probe',
          'object({ exec = optional(object({})), tcpSocket = object({ port = string }) })',
        ).value,
      };
      const web = deployment('web', {
        containers: { main },
        strategy: Token.asAnyMap(variable('strategy').value),
        pod: { nodeSelector: Token.asStringMap(variable('nodes').value), tolerations: variable('tolerations').value },
      });
      const shop = new CdktfBundle(stack, 'shop', bundle('shop', {}, [web, when(on, configMap('found'))]), {
        namespace: variable('namespace').stringValue,
        resourceType,
        resources: { 'ConfigMap/found': { adopt: true, fieldManager: 'Terraform' } },
      });
      const attribute = resourceType === 'kubectl_manifest' ? 'name' : 'object.metadata.name';
      new TerraformOutput(stack, 'found', { value: shop.resource('ConfigMap/found').getStringAttribute(attribute) });
    });

    const steps = [
      {
        args: ['a'],
        nodes: { a: 'b' },
        tolerations: [{ key: 'a', operator: 'Exists' }],
        note: 'one',
        port: 80,
        strategy: {},
      },
      { args: [], nodes: {}, tolerations: [], note: 'two', port: 81, strategy: { type: 'Recreate' } },
    ];
    for (const { port, strategy, ...step } of steps) {
      project.setVariables({ ...step, strategy, namespace, on: true, probe: { tcpSocket: { port } } });
      await expectApply(project);
      await expectEmptyPlan(project);
      const {
        containers,
        nodeSelector = {},
        tolerations = [],
      } = (await lab.get(named('Deployment/web', namespace))).spec.template.spec;
      const [{ args = [], command, livenessProbe }] = containers;
      expect({ args, nodes: nodeSelector, tolerations, note: command[2] }).toEqual(step);
      expect([command[1], livenessProbe.tcpSocket, livenessProbe.exec]).toEqual(['${HOME}', { port }, undefined]);
    }
    expect((await project.terraform.run(['output', '-raw', 'found'])).stdout).toBe('found');
  },
);

test.each([false, true])('a token turns off neither a claim nor a protected object (HCL: %s)', async (hcl) => {
  const namespace = `claims-${hcl}`;
  await lab.createNamespace(namespace);
  const project = terraformProject(lab, { hcl });
  project.synth((stack) => {
    const on = new TerraformVariable(stack, 'on', { type: 'bool' }).booleanValue;
    const items = [persistentVolumeClaim('data', { storage: '1Gi' }), configMap('kept', { protect: true })];
    new CdktfBundle(stack, 'shop', bundle('shop', { namespace }, [when(on, items)]), {
      resourceType: 'kubectl_manifest',
    });
  });
  project.setVariables({ on: true });
  await expectApply(project);
  // The guard tells plans apart by their time, which is in whole seconds.
  await sleep(1000);
  project.setVariables({ on: false });
  const errors = (await project.plan()).errors.join('\n');
  expect(errors).toMatch(/These values turn PersistentVolumeClaim\/data/);
  expect(errors).toContain('prevent_destroy');
});
