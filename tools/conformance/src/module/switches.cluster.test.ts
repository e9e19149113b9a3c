import {
  bundle,
  compile,
  configMap,
  deployment,
  fullname,
  input,
  inputs,
  job,
  persistentVolumeClaim,
  priorityClass,
  secret,
  when,
} from '@kubeloom/core';
import { startLab, type Json, type Lab } from '@kubeloom/lab';
import { toYaml } from '@kubeloom/manifests';
import { terraformModule, type TerraformModuleOptions } from '@kubeloom/terraform';
import { setTimeout as sleep } from 'node:timers/promises';
import { named } from '../terraform/testing/objects';
import { expectApply, expectEmptyPlan, playKubelet, terraformProject, type Project } from '../testing';
import { callModule, expectFormatted, writeFiles, type Files } from './testing/project';

const BOTH = [
  ['tofu', 'kubernetes_manifest'],
  ['terraform', 'kubectl_manifest'],
] as const;

const on = input('on', { default: true });
const main = { image: 'registry.example/web:1', ports: { http: 8080 } };

let lab: Lab;
beforeAll(async () => void (lab = await startLab({ controllers: ['garbagecollector', 'job', 'serviceaccount'] })));
afterAll(() => lab?.stop());

let namespaces = 0;
async function newNamespace(): Promise<string> {
  const namespace = `n${namespaces++}`;
  await lab.createNamespace(namespace);
  return namespace;
}

const live = (key: string, namespace?: string): Promise<Json> => lab.get(named(key, namespace));

/** Renders one module again and again, each time over the last, and calls it with these arguments. */
function caller(project: Project, namespace: string, shared: TerraformModuleOptions = {}) {
  let previous: Files | undefined;
  return async (app: Json, given = '', options: TerraformModuleOptions = {}, root = ''): Promise<void> => {
    const files = (previous = terraformModule(app, { ...shared, ...options, previous }).files);
    const more = root + (files['imports.tf.example'] ?? '');
    await callModule(lab, project, files, { shop: `namespace = "${namespace}"\n${given}` }, more);
    await expectFormatted(project);
  };
}

test.each(BOTH)(
  'under %s, a %s keeps its state as it becomes optional and stops being so, also as it moves',
  async (engine, resourceType) => {
    const [project, namespace] = [terraformProject(lab, { engine }), await newNamespace()];
    const call = caller(project, namespace, { resourceType });
    const objects = [configMap('a', { data: { a: 'a' } }), secret('b'), priorityClass(namespace, { value: 1 })];
    const uids = async () =>
      (
        await Promise.all([
          live('ConfigMap/a', namespace),
          live('Secret/b', namespace),
          live(`PriorityClass/${namespace}`),
        ])
      ).map((object) => object?.metadata.uid);
    const [fixed, optional] = [bundle('shop', {}, objects), bundle('shop', { inputs: [on] }, [when(on, objects)])];

    await call(fixed);
    await expectApply(project);
    const before = await uids();
    for (const [app, addressPrefix] of [
      [optional, 'one'],
      [fixed, 'two'],
    ] as const) {
      await call(app, '', { addressPrefix });
      await expectApply(project);
      expect(await uids()).toEqual(before);
    }
    await call(optional, 'on = false', { addressPrefix: 'two' });
    await expectApply(project);
    expect(await uids()).toEqual([undefined, undefined, undefined]);
  },
);

test.each(BOTH)(
  'under %s, no switch deletes a protected %s, or unasked one that holds data',
  async (engine, resourceType) => {
    const [project, namespace] = [terraformProject(lab, { engine }), await newNamespace()];
    const call = caller(project, namespace, { resourceType });
    const values = inputs({ kept: true, data: false });
    const app = bundle('shop', { inputs: values }, [
      when(values.kept, configMap('kept', { protect: true })),
      when(values.data, persistentVolumeClaim('data', { storage: '1Gi' })),
    ]);
    for (const given of ['', 'data = true']) {
      await call(app, given);
      await expectApply(project);
      // The guard tells plans apart by their time, which is in whole seconds.
      await sleep(1000);
    }
    await call(app, 'kept = false');
    const errors = (await project.plan()).errors.join('\n');
    expect(errors).toMatch(/configmap_kept\[0\] has (lifecycle\.)?prevent_destroy/);
    expect(errors).toContain('These values turn PersistentVolumeClaim/data off');

    await call(app);
    await lab.patch(await live('PersistentVolumeClaim/data', namespace), { metadata: { finalizers: null } });
    await expectApply(project, `-replace=module.shop.${/-replace=([\w.]+)/.exec(errors)![1]}`);
    expect(await live('PersistentVolumeClaim/data', namespace)).toBeUndefined();
    await expectEmptyPlan(project);
  },
);

test('a switch that hands the count to an autoscaler does not drop it to one, and can take it back', async () => {
  const [project, namespace] = [terraformProject(lab), await newNamespace()];
  const call = caller(project, namespace);
  const web = deployment('web', {
    replicas: when(on, undefined, 3),
    autoscale: when(on, { max: 5, cpuPercent: 80 }),
    containers: { main: { ...main, resources: { requests: { cpu: 1 } } } },
  });
  const app = bundle('shop', { inputs: [on] }, [web]);
  const replicas = async () => (await live('Deployment/web', namespace)).spec.replicas;

  await call(app, 'on = false');
  await expectApply(project);
  await call(app);
  expect((await project.plan()).errors).toEqual([expect.stringContaining('takes Deployment/web to 1 pod')]);
  await lab.kubectl(['scale', '-n', namespace, 'deployment/web', '--replicas=4']);
  await expectApply(project);
  expect(await replicas()).toBe(4);
  await call(app, 'on = false');
  await expectApply(project);
  expect(await replicas()).toBe(3);
});

test.each(BOTH)(
  'under %s, the waits, triggers, imports and outputs of a %s follow its switch',
  async (engine, resourceType) => {
    const [project, namespace] = [terraformProject(lab, { engine }), await newNamespace()];
    const call = caller(project, namespace, { resourceType, fieldManager: 'Terraform' });
    const found = configMap('found', { data: { a: 'a' } });
    const migrate = job('migrate', { containers: { main: { image: main.image } } });
    const web = deployment('web', { containers: { main }, expose: true, after: [migrate] });
    const app = bundle('shop', { inputs: [on] }, [when(on, [found, migrate, web])]);
    const resources = {
      'ConfigMap/found': { adopt: true },
      'Job/migrate': { replaceOnChange: true },
      'Deployment/web': { wait: { fields: { 'metadata.name': 'web' } } },
    };
    const root = 'output "services" { value = module.shop.services }\n';
    const services = async () => JSON.parse((await project.terraform.run(['output', '-json', 'services'])).stdout);

    await call(app, 'on = false', { resources }, root);
    expect((await expectApply(project)).changes).toEqual({});
    expect(await services()).toEqual({});

    const { objects } = compile(bundle('shop', { namespace }, [found]));
    await lab.kubectl(['apply', '--server-side', '--field-manager=Terraform', '-f', '-'], toYaml(objects));
    await call(app, '', { resources }, root);
    const stopKubelet = playKubelet(lab);
    await expectApply(project).finally(stopKubelet);
    await expectEmptyPlan(project);
    expect((await services()).web.ports).toEqual([{ name: 'http', port: 8080, protocol: 'TCP' }]);

    await call(app, 'on = false', { resources }, root);
    await expectApply(project);
    expect((await project.terraform.run(['state', 'list'])).stdout).toBe('');
  },
);

test('a list or a map may hold a value that is known only during the apply', async () => {
  const [project, namespace] = [terraformProject(lab), await newNamespace()];
  const call = caller(project, namespace);
  const values = inputs({
    env: input({ type: 'list', default: [] }),
    annotations: input({ type: 'map', default: {} }),
    resources: input({ type: 'object', default: {} }),
    db: { host: 'db', password: input({ type: 'string', sensitive: true }) },
  });
  const web = deployment('web', {
    containers: { main: { ...main, env: { HOST: values.db.host }, resources: values.resources } },
  }).with({ annotations: values.annotations, containers: { main: { env: values.env } } });
  const app = bundle('shop', { inputs: values }, [web, secret('db', { stringData: { password: values.db.password } })]);
  const late = 'tostring(terraform_data.late.output)';
  const given = (host: string) => `env = [{ name = "LATE", value = ${late} }]
    annotations = { late = ${late} }
    resources = { limits = { cpu = "\${${late}}000m" } }
    db = { host = ${host}, password = "hunter${'${1 + 1}'}" }`;

  for (const value of ['1', '2']) {
    await call(app, given('"plain.example"'), {}, `resource "terraform_data" "late" { input = "${value}" }`);
    const { stdout } = await project.terraform.plan();
    expect([stdout.includes('hunter2'), value === '2' || stdout.includes('plain.example')]).toEqual([false, true]);
    await expectApply(project);
    const { metadata, spec } = await live('Deployment/web', namespace);
    expect([metadata.annotations.late, spec.template.spec.containers[0]]).toMatchObject([
      value,
      { env: [{ value: 'plain.example' }, { name: 'LATE', value }], resources: { limits: { cpu: value } } },
    ]);
  }
  await expectEmptyPlan(project);

  await call(app, given('sensitive("plain.example")'), {}, 'resource "terraform_data" "late" { input = "2" }');
  expect((await project.plan()).errors).toEqual([expect.stringContaining('"db.host" was given a sensitive value')]);
});

test('two calls of one module share a namespace, and each Service selects only its own pods', async () => {
  const [project, namespace] = [terraformProject(lab), await newNamespace()];
  const web = deployment('web', { containers: { main }, expose: true });
  const { files } = terraformModule(bundle('shop', { names: fullname('shop') }, [web]));
  const calls = { a: `namespace = "${namespace}"`, b: `namespace = "${namespace}"\nrelease_name = "blue"` };
  await callModule(lab, project, files, calls);
  await expectApply(project);
  await expectEmptyPlan(project);

  const deployments = await lab.list({ apiVersion: 'apps/v1', kind: 'Deployment' }, namespace);
  for (const { metadata, spec } of deployments)
    await lab.create({
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { ...spec.template.metadata, name: metadata.name, namespace },
      spec: spec.template.spec,
    });
  const selected: Json = {};
  for (const { metadata, spec } of await lab.list({ apiVersion: 'v1', kind: 'Service' }, namespace)) {
    const selector = Object.entries(spec.selector).map((label) => label.join('='));
    const pods = await lab.list({ apiVersion: 'v1', kind: 'Pod' }, namespace, selector.join());
    selected[metadata.name] = pods.map((pod) => pod.metadata.name);
  }
  expect(selected).toEqual({ 'shop-web': ['shop-web'], 'blue-shop-web': ['blue-shop-web'] });
});

test.each(['tofu', 'terraform'] as const)(
  '%s holds each attribute of a group to its constraints and its shape',
  async (engine) => {
    const values = inputs({
      app: {
        name: input({ type: 'string' }),
        replicas: input({ type: 'number', optional: true, min: 1 }),
        tolerations: input({ type: 'list', default: [] }),
        labels: input({ type: 'map', default: {} }),
        hosts: input({ type: 'list', of: { ip: 'string', for: 'string' }, default: [] }),
      },
    });
    const { name, replicas, tolerations, labels, hosts } = values.app;
    const hostAliases = hosts.each((host) => ({ ip: host.ip, hostnames: [host.for] }));
    const web = deployment('web', {
      replicas,
      labels,
      containers: { main: { image: name } },
      pod: { tolerations, hostAliases },
    });
    const { files } = terraformModule(bundle('shop', { namespace: 'shop', inputs: values }, [web]));
    const project = terraformProject(lab, { engine });
    writeFiles(project.folder, { 'variables.tf': files['variables.tf']! });
    const refused = async (app: object) => {
      project.setVariables({ app });
      return (await project.plan()).errors.map((error) => /The input "(.*?)" must/.exec(error)?.[1] ?? error).sort();
    };

    expect(
      await refused({ name: 'a', tolerations: [{ effect: 'NoSchedule' }, {}], hosts: [{ ip: 'a', for: 'b' }] }),
    ).toEqual([]);
    const wrong = {
      'app.name': { name: null },
      'app.replicas': { replicas: 0 },
      'app.tolerations[*].effect': { tolerations: [{}, { effect: 'Never' }] },
      'app.labels': { labels: { a: null } },
      'app.hosts[*]': { hosts: [{ ip: null, for: 'b' }] },
    };
    for (const [path, given] of Object.entries(wrong)) expect(await refused({ name: 'a', ...given })).toEqual([path]);
  },
);
