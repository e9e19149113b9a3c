import { join } from 'node:path';
import { bundle, configMap, deployment, input, inputs, release, secret } from '@kubeloom/core';
import { kubeloom } from '../captured';
import { contentsOf, fileOf, folderOf } from '../testing/files';

let mockExports: object;
jest.mock('./loader', () => ({ withLoader: async (_file, _terminal, use) => use(mockExports) }));

const MODEL = fileOf('', 'model.ts');
const values = inputs({
  replicas: 1,
  image: { repository: 'web', tag: '1' },
  annotations: input({ type: 'map', default: {} }),
  resources: input({ type: 'object', default: { limits: { memory: '1Gi' } } }),
  security: input({ type: 'object', default: {} }),
  args: input({ type: 'list', default: [] }),
  password: input({ default: '' }),
}) as any;
const web = deployment('web', {
  replicas: values.replicas,
  containers: {
    main: { image: `${values.image.repository}:${values.image.tag}`, resources: values.resources, args: values.args },
  },
  pod: { annotations: values.annotations, securityContext: values.security },
});
const shop = bundle('shop', { inputs: values, profile: 'none', names: (name) => `${release.name}-${name}` }, [
  web,
  secret('db', { stringData: { password: values.password } }),
]);

beforeEach(() => void (mockExports = { default: shop }));
const file = (text: string) => ['--values', fileOf(text, 'values.yaml')];
const set = (...assignments: string[]) => assignments.flatMap((each) => ['--set', each]);

async function rendered(flags: string[], stdin?: string) {
  const { status, stdout, stderr } = await kubeloom(['render', MODEL, '--format', 'json', ...flags], stdin);
  expect([status, status === 0 ? '' : stderr]).toEqual([0, '']);
  const { metadata, spec } = JSON.parse(stdout).items.find(({ kind }) => kind === 'Deployment');
  const pod = spec.template.spec;
  return {
    ...pod.containers[0],
    name: metadata.name,
    replicas: spec.replicas,
    annotations: spec.template.metadata.annotations,
    pod,
  };
}

test('a later file wins, a group merges, a map replaces, and --set comes last', async () => {
  const first = file('replicas: 2\nimage: { repository: api, tag: "2" }\nannotations: { a: a }\n');
  const second = file('{ "image": { "tag": "3" }, "annotations": { "b": "b" } }');
  const result = await rendered([...set('replicas=5'), ...first, ...second, '--release', 'blue']);
  expect(result).toMatchObject({ name: 'blue-web', replicas: 5, image: 'api:3' });
  expect(result.annotations).toEqual({ b: 'b' });
});

test('null takes a value back, and an empty file or group gives none', async () => {
  const flags = [
    ...file('replicas: 2\nimage:\n  tag: "2"\n'),
    ...file('replicas: null\nimage:\n  # tag: 3\n'),
    ...file('# none\n'),
  ];
  expect(await rendered(flags)).toMatchObject({ replicas: 1, image: 'web:2' });
});

test("the values lie over those of the model's file, key by key", async () => {
  mockExports = { default: shop, folder: { inputs: { image: { repository: 'api' }, annotations: { a: 'a' } } } };
  expect(await rendered(['--values', '-', ...set('annotations.b=b')], 'image: { tag: "2" }')).toMatchObject({
    image: 'api:2',
    annotations: { a: 'a', b: 'b' },
  });
});

test('--set reads its value by the type of the field', async () => {
  const flags = set(
    'image={"repository":"api"}',
    'image.tag=1.10',
    'annotations.prometheus.io/port=80',
    'annotations.a\\.b=true',
    'resources.limits.cpu=1',
    'security.runAsUser=1000',
    'security.runAsNonRoot=true',
    'security.supplementalGroups=[7]',
    'args=["a,b"]',
  );
  expect(await rendered(flags)).toMatchObject({
    image: 'api:1.10',
    annotations: { 'prometheus.io/port': '80', 'a.b': 'true' },
    resources: { limits: { cpu: '1', memory: '1Gi' } },
    pod: { securityContext: { runAsUser: 1000, runAsNonRoot: true, supplementalGroups: [7] } },
    args: ['a,b'],
  });
});

test.each([
  [set('args=hunter2'), '--set args takes JSON'],
  [set('args.0=hunter2'), 'leads into a list'],
  [set('args[0]=hunter2'), 'Give a list whole'],
  [set('password.a=hunter2'), 'leads into the string input password'],
  [file('- hunter2'), 'values.yaml:1:1: A file of values holds a map'],
  [file('replicas: 1\npassword: "hunter2\n'), 'values.yaml:2:'],
  [['--values', 'missing.yaml'], 'Cannot read missing.yaml'],
])('%j is bad usage', async (flags, message) => {
  const { status, stderr } = await kubeloom(['check', MODEL, ...flags]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toContain('hunter2');
});

test.each([
  ['password: hunter2\nreplicas: two\n', /values\.yaml:2:1: error input\/wrong-value/],
  ['password: hunter2\nimage:\n  tga: "2"\n', /values\.yaml:3:3: error input\/unknown[^]*Did you mean "tag"/],
  ['resources:\n  limits: {}\n  reqests: {}\n', /values\.yaml:3:3: error/],
  ['{ "password": "hunter2", "replicas": "two" }', /values\.yaml:1:26: error/],
  ['password: [hunter2]\n', /values\.yaml:1:1: error input\/wrong-value/],
])('a wrong value in %j has its file and line, and no secret', async (text, message) => {
  for (const command of [['check'], ['render'], ['render', '--format', 'helm', '--out', folderOf()]]) {
    const { status, stdout, stderr } = await kubeloom([...command, MODEL, ...file(text)]);
    expect([status, stdout + stderr]).toEqual([1, expect.stringMatching(message)]);
    expect(stdout + stderr).not.toContain('hunter2');
  }
});

test("each bundle is spared the values of the module's others", async () => {
  const own = inputs({ image: { digest: 'a' } });
  mockExports = { shop, other: bundle('other', { inputs: own }, [configMap('a', { data: { a: own.image.digest } })]) };
  expect(await rendered(file('image: { tag: "2", digest: b }'))).toMatchObject({ image: 'web:2' });
});

test('a render does not replace the values that it reads', async () => {
  const own = inputs({ replicas: 1 });
  mockExports = { default: bundle('shop', { inputs: own }, [configMap('a', { data: { a: `${own.replicas}` } })]) };
  const out = folderOf();
  const render = (...flags: string[]) => kubeloom(['render', MODEL, '--format', 'helm', '--out', out, ...flags]);
  expect((await render()).status).toBe(0);
  const before = contentsOf(out);
  expect(await render('--values', join(out, 'values.yaml'), ...set('replicas=2'))).toMatchObject({ status: 2 });
  expect(contentsOf(out)).toEqual(before);
});

test.each(['--values', '--release'])('%s is refused for manifests', async (flag) => {
  const manifest = fileOf('{ "apiVersion": "v1", "kind": "ConfigMap", "metadata": { "name": "a" } }');
  expect(await kubeloom(['check', manifest, flag, manifest])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${flag} is for`),
  });
});

test("--release does not undo a module's `release: true`", async () => {
  mockExports = { default: shop, terraform: { release: true } };
  const flags = ['--format', 'terraform', '--out', folderOf(), '--release', 'blue'];
  expect(await kubeloom(['render', MODEL, ...flags])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('release: true'),
  });
});
