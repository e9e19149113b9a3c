import { Cdk8sBundle } from '@kubeloom/cdk8s';
import { CdktfBundle } from '@kubeloom/cdktf';
import {
  bundle,
  compile,
  configMap,
  deployment,
  input,
  job,
  role,
  roleBinding,
  secret,
  serviceAccount,
} from '@kubeloom/core';
import { startLab, type Lab } from '@kubeloom/lab';
import { terraformModule } from '@kubeloom/terraform';
import { App, Chart } from 'cdk8s';
import { TerraformVariable } from 'cdktf';
import { expectApply, expectEmptyPlan, liveObjects, terraformProject } from '../testing';
import { callModule, expectFormatted, rootOf, writeFiles } from './testing/project';

const tag = input('tag', { default: '1.4.2', description: 'The release.\nNot "${latest}".' });
const replicas = input('replicas', { default: 2, min: 0 });
const registry = input('registry', { type: 'string', prefix: 'registry.example/' });
const password = input('password', { type: 'string', sensitive: true });
const cpu = input('cpu', { default: '0.5' });
const note = input('note', { default: '' });
const grace = input('grace', { default: 10, min: 0, max: 60 });
const debug = input('debug', { default: false });
const port = input('port', { default: 8080, oneOf: [8080, 9090] });

const db = secret('db', { stringData: { password, url: `pg://app:${password}@db` }, restartOnChange: true });
const settings = configMap('settings', { data: { 'app.ini': `[app]\n  tag = ${tag}\n` }, restartOnChange: true });
const main = {
  image: `${registry}/web:${tag}`,
  env: { NOTE: note, DEBUG: debug, REPLICAS: replicas, URL: db.key('url') },
  resources: { limits: { cpu } },
  mounts: { '/etc/app': settings },
  stdin: debug,
};
const account = serviceAccount('web');
const reader = role('reader', { rules: [{ apiGroups: [''], resources: ['pods'], verbs: ['get'] }] });
const app = bundle('shop', { inputs: [tag, replicas, registry, password, cpu, note, debug, port, grace] }, [
  [db, settings, account, reader, roleBinding('reader', { roleRef: reader, subjects: [account] })],
  deployment('web', { replicas, containers: { main: { ...main, ports: { http: port } } }, expose: true }),
  job('migrate', { containers: { main }, pod: { terminationGracePeriodSeconds: grace }, rerun: 'onChange' }),
]);

const FIRST = { registry: 'registry.example/a', password: 'first-hunter2' };
const SECOND = {
  ...{ registry: 'registry.example/b', password: 'second-"hunter2"' },
  ...{ tag: 'latest', replicas: 0, cpu: '1000m', note: '${a} %{b}', debug: true, port: 9090, grace: 30 },
};
const asArguments = (values) =>
  Object.keys(values)
    .map(
      (name) => `${name} = jsondecode(base64decode("${Buffer.from(JSON.stringify(values[name])).toString('base64')}"))`,
    )
    .join('\n');

let lab: Lab;
// kubectl_manifest waits until a Job that it replaces is gone.
beforeAll(async () => void (lab = await startLab({ controllers: ['garbagecollector'] })));
afterAll(() => lab?.stop());

/** Holds a namespace to what cdk8s and kubectl make of the same values in a twin. */
let twins = 0;
async function expectAsKubectl(namespace: string, inputs): Promise<void> {
  const twin = `twin-${twins++}`;
  await lab.createNamespace(twin);
  const cdk8s = new App();
  const { objects } = new Cdk8sBundle(new Chart(cdk8s, 'c'), 'b', app, { namespace: twin, inputs }).compiled;
  await lab.kubectl(['apply', '-f', '-'], cdk8s.synthYaml());
  const expected = JSON.stringify(await liveObjects(lab, objects, twin)).replaceAll(twin, namespace);
  expect(await liveObjects(lab, objects, namespace)).toEqual(JSON.parse(expected));
}

function expectNoPassword(text: string): void {
  const forms = [FIRST, SECOND].flatMap((values) =>
    Object.values(compile(app, { inputs: values }).get('Secret', 'db').data!),
  );
  for (const form of ['hunter2', ...forms]) expect(text).not.toContain(form);
}

test.each([
  ['tofu', 'kubernetes_manifest'],
  ['terraform', 'kubectl_manifest'],
] as const)(
  '%s, %s: one module serves two namespaces, follows its values, and shows no password',
  async (engine, resourceType) => {
    const [east, west] = [`${engine}-east`, `${engine}-west`];
    for (const namespace of [east, west]) await lab.createNamespace(namespace);
    const project = terraformProject(lab, { engine });
    const { files } = terraformModule(app, { resourceType });
    const call = (a, b) =>
      callModule(
        lab,
        project,
        files,
        { east: asArguments({ ...a, namespace: east }), west: asArguments({ ...b, namespace: west }) },
        'output "web" { value = module.west.services.web }',
      );

    await call(FIRST, SECOND);
    await expectFormatted(project);
    expectNoPassword((await project.terraform.apply()).stdout);
    await expectAsKubectl(east, FIRST);
    await expectAsKubectl(west, SECOND);
    await expectEmptyPlan(project);
    expect(JSON.parse((await project.terraform.run(['output', '-json', 'web'])).stdout)).toMatchObject({
      host: `web.${west}.svc`,
      ports: [{ name: 'http', port: 9090 }],
    });

    await call(SECOND, FIRST);
    expectNoPassword((await project.terraform.apply()).stdout);
    await expectAsKubectl(east, SECOND);
    await expectAsKubectl(west, FIRST);
    await expectEmptyPlan(project);
    expectNoPassword((await project.terraform.plan('-destroy')).stdout);
  },
);

const BROKEN = { registry: 'evil.example/a', replicas: 1.5, grace: -1, port: 80 };
const COMPLAINTS = [
  'The input "registry" must start with "registry.example/".',
  'The input "grace" must be at least 0.',
  'The input "replicas" must be a whole number.',
  'The input "port" must be one of 8080, 9090.',
];

test('as a root module it validates, refuses values that break a constraint, and adopts', async () => {
  await lab.createNamespace('root');
  const { objects } = compile(app, { namespace: 'root', inputs: FIRST });
  await lab.kubectl(
    ['apply', '--server-side', '-f', '-'],
    JSON.stringify({ apiVersion: 'v1', kind: 'List', items: objects }),
  );
  const project = terraformProject(lab);
  const resources = { 'Job/migrate': { adopt: false }, 'Deployment/web': { adopt: true, fieldManager: 'kubectl' } };
  writeFiles(project.folder, terraformModule(app, { calledAs: false, resources }).files);
  await project.terraform.init();
  expect(await project.terraform.run(['validate'])).toMatchObject({ code: 0 });

  writeFiles(project.folder, { 'root.tf': rootOf(lab, project) });
  project.setVariables({ ...FIRST, ...BROKEN, namespace: 'Root' });
  const { errors } = await project.plan();
  for (const complaint of [...COMPLAINTS, 'A namespace is']) expect(errors.join('\n')).toContain(complaint);

  project.setVariables({ ...FIRST, namespace: 'root' });
  expect((await project.plan()).changes['kubernetes_manifest.deployment_web']).toMatch(/import|update/);
});

test('on cdktf the values may be tokens, which preconditions guard', async () => {
  await lab.createNamespace('tokens');
  const project = terraformProject(lab, { hcl: true });
  project.synth((stack) => {
    const tokens = Object.entries(SECOND).map(([name, value]) => {
      const type = typeof value as 'string' | 'number' | 'boolean';
      const sensitive = name === 'password';
      return [name, new TerraformVariable(stack, name, { type: type.replace('ean', ''), sensitive })[`${type}Value`]];
    });
    new CdktfBundle(stack, 'shop', app, { namespace: 'tokens', inputs: Object.fromEntries(tokens) });
  });
  project.setVariables({ ...SECOND, ...BROKEN });
  const { errors } = await project.plan();
  for (const complaint of COMPLAINTS) expect(errors.join('\n')).toContain(complaint);

  project.setVariables(SECOND);
  await expectApply(project);
  await expectAsKubectl('tokens', SECOND);
  await expectEmptyPlan(project);
});

test('a cdktf stack that had literal values moves to the module, and nothing in the cluster changes', async () => {
  await lab.createNamespace('moving');
  const project = terraformProject(lab);
  const resources = { 'ConfigMap/settings': { replaceOnChange: true }, 'Role/reader': { replaceOnChange: true } };
  const { objects } = project.synthBundle(app, {
    namespace: 'moving',
    addressPrefix: 'eu',
    inputs: FIRST,
    resources,
  }).compiled;
  await expectApply(project);
  const live = async () =>
    (await Promise.all(objects.map((object) => lab.get(object)))).map(({ metadata, ...rest }) => {
      const { managedFields, resourceVersion, ...kept } = metadata;
      return { metadata: kept, ...rest };
    });
  const before = await live();

  const { files } = terraformModule(app, { resources, movedFrom: { namespace: 'moving', addressPrefix: 'eu' } });
  await callModule(
    lab,
    project,
    files,
    { shop: asArguments({ ...FIRST, namespace: 'moving' }) },
    files['moved.tf.example'],
  );
  await expectApply(project);
  expect(await live()).toEqual(before);
  await expectEmptyPlan(project);
});

test('a called module adopts through import blocks in the root', async () => {
  await lab.createNamespace('adopted');
  const old = await lab.create({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'c', namespace: 'adopted' } });
  const { files } = terraformModule(bundle('shop', {}, [configMap('c', { data: { a: 'b' } })]), { adopt: true });
  for (const engine of ['tofu', 'terraform'] as const) {
    const project = terraformProject(lab, { engine });
    await callModule(lab, project, files, { shop: 'namespace = "adopted"' }, files['imports.tf.example']);
    await expectApply(project);
  }
  expect(await lab.get(old)).toMatchObject({ metadata: { uid: old.metadata.uid }, data: { a: 'b' } });
});

test('a change of type, a release and a rename reach the module, and delete only what was renamed', async () => {
  await lab.createNamespace('later');
  const project = terraformProject(lab);
  const uidOf = async (name) =>
    (await lab.get({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, namespace: 'later' } }))?.metadata.uid;
  async function apply(items, options) {
    const { files } = terraformModule(bundle('shop', {}, items), options);
    await callModule(lab, project, files, { shop: 'namespace = "later"' });
    await expectFormatted(project);
    await expectApply(project);
  }
  const kept = [configMap('switched'), configMap('released')];
  await apply([kept, configMap('old')], {});
  const before = [await uidOf('switched'), await uidOf('released')];

  const resources = {
    'ConfigMap/switched': { resourceType: 'kubectl_manifest' },
    'ConfigMap/released': { release: true },
  };
  await apply([kept, configMap('new', { renamedFrom: 'old' }), configMap('guarded', { protect: true })], { resources });
  expect(await Promise.all(['switched', 'released', 'old', 'new'].map(uidOf))).toEqual([
    ...before,
    undefined,
    expect.any(String),
  ]);
  expect((await project.plan('-destroy')).errors.join()).toContain('prevent_destroy');
});
