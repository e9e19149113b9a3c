import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { kubeloom } from '../captured';
import { fileOf, folderOf } from '../testing/files';
import { asItems, CONFIG, DEPLOYMENT, documents, PASSWORD, SECRET, SERVICE } from '../testing/manifests';
import { readManifests } from './manifests';

const objectsOf = async (...inputs: string[]) => (await readManifests(inputs)).map(({ object }) => object as any);
const read = (text: string | Buffer) => objectsOf(fileOf(text));
const [config, service] = [load(CONFIG), load(SERVICE)] as any[];
const CLEAN = documents(CONFIG, SERVICE);
const custom = (spec: string) => `apiVersion: example.com/v1\nkind: Thing\nmetadata: {name: a}\nspec: ${spec}\n`;

test.each([
  [
    'empty documents and comments',
    `# a\n---\n---\n# Source: b\n${CONFIG}--- # c\n\n---\nnull\n---\n${SERVICE}...\n---`,
  ],
  ['a directive', `%YAML 1.1\n---\n${CONFIG}...\n%YAML 1.1\n---\n${SERVICE}`],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['a BOM on each of two joined files', `\ufeff${CONFIG}\ufeff---\n${SERVICE}`],
  ['no final line break', CLEAN.trimEnd()],
  ['a List', asItems(CONFIG, SERVICE)],
  ['Lists within a List', asItems(asItems(CONFIG), 'apiVersion: v1\nkind: RoleList\nitems: null', SERVICE)],
  [
    'a typed list whose items have no type',
    documents(
      JSON.stringify({
        apiVersion: 'v1',
        kind: 'ConfigMapList',
        items: [{ metadata: config.metadata, data: config.data }],
      }) + '\n',
      SERVICE,
    ),
  ],
  ['JSON that tabs indent', JSON.stringify({ apiVersion: 'v1', kind: 'List', items: [config, service] }, null, '\t')],
  ['a stream of JSON objects', `${JSON.stringify(config, null, 2)}\n${JSON.stringify(service)}\n`],
  ['an object that is repeated exactly', documents(CONFIG, SERVICE, CONFIG)],
  [
    'anchors and merge keys',
    asItems(CONFIG.replace('metadata:', 'metadata: &meta'), SERVICE.replace('metadata:', 'metadata:\n  <<: *meta')),
  ],
])('%s reads as the clean file does', async (_, text) => {
  expect(await read(text)).toEqual([config, service]);
});

test('unquoted scalars are read as kubectl reads them', async () => {
  const [{ spec }] = await read(
    custom('[0644, 0o10, 0x1F, 1_000, 089, 1e3, yes, N, off, ~, 1:30, 2001-12-14, <<, "yes"]'),
  );
  expect(spec).toEqual([420, 8, 31, 1000, 89, 1000, true, false, false, null, '1:30', '2001-12-14', '<<', 'yes']);
});

test('`__proto__` is a key like any other', async () => {
  const [{ spec }] = await read(custom('{<<: {__proto__: {a: 1}}}'));
  expect(JSON.stringify(spec)).toBe('{"__proto__":{"a":1}}');
});

test('templates for other programs stay text', async () => {
  const [{ data }] = await read(`${CONFIG}  alert: |\n    {{ .Values.a }} is {{ $value }}\n`);
  expect(data.alert).toBe('{{ .Values.a }} is {{ $value }}\n');
});

test('a custom kind whose name ends in List is an object', async () => {
  expect(await read(custom('1').replace('Thing', 'AllowList'))).toHaveLength(1);
});

test('each object knows its line', async () => {
  const manifests = await readManifests([fileOf(`# a\n\n${CONFIG}---\n# b\n${asItems(SERVICE, SECRET)}`)]);
  expect(manifests.map(({ line }) => line)).toEqual([3, 14, 22]);
});

describe('what cannot be read gives status 2, the cause and the place', () => {
  const bomb = Array.from(
    { length: 12 },
    (_, level) => `\n  l${level}: &l${level} [${Array(9).fill(level ? `*l${level - 1}` : 'a')}]`,
  ).join('');
  test.each([
    ['a Helm value', CONFIG.replace('settings', '{{ .Values.name }}'), /:4:3: .*unrendered template/],
    ['a Helm condition', `{{- if .Values.on }}\n${CONFIG}{{- end }}\n`, /:1:1: .*unrendered template/],
    ['a Helm include', `${CONFIG}  {{- include "labels" . | nindent 2 }}\n  a: b\n`, /:7:3: .*unrendered template/],
    [
      'a Helm value with text after it',
      CONFIG.replace('settings', '{{ .Release.Name }}-a'),
      /:4:9: .*unrendered template/,
    ],
    ['a quoted Helm image', DEPLOYMENT.replace('web:1', '"{{ .Values.image }}"'), /:14:11: .*unrendered template/],
    [
      'a slip below an alert template',
      `${CONFIG}  a: |\n    is: {{ $value }}\n  b: c\n  d: e\n f: g\n`,
      /:11:2: .*not valid YAML/,
    ],
    ['a tab', documents(CONFIG, SERVICE.replace('  name', '\tname')), /:11:1: A tab/],
    ['a Markdown fence', `\`\`\`yaml\n${CONFIG}`, /:1:1: .*Markdown/],
    ['a no-break space', CONFIG.replace(': v1', ':\u00a0v1'), /:1:12: .*no-break space/],
    ['a comment in JSON', `// a\n{\n "kind": "A"\n}`, /:1:1: .*comments/],
    ['a duplicate key', `${CONFIG}  greeting: again\n`, /:7:3: .*duplicate key/],
    ['a duplicate key in JSON', '{"kind": "A",\n "kind": "B"}', /:2:2: .*duplicate key/],
    ['a missing separator', CONFIG + SERVICE, /:7:1: .*duplicate key[^]*put `---`/],
    ['a document after an end marker', `${CONFIG}...\n${SERVICE}`, /:7:1: .*no `---`/],
    ['UTF-16', Buffer.from(`\ufeff${CONFIG}`, 'utf16le'), /:1:1: .*UTF-16/],
    ['UTF-16 with no BOM', Buffer.from(SERVICE, 'utf16le'), /:1:2: .*UTF-16/],
    ['Latin-1', Buffer.from(CONFIG, 'latin1'), /:6:14: .*not UTF-8/],
    ['an object with no kind', documents(CONFIG, SERVICE.replace('kind: Service\n', '')), /:8:1: .*no `kind`/],
    ['plain text', 'Error: no such chart found\n---\nhello\n', /:1:1: .*no `apiVersion`/],
    ['a kustomization', 'apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n', /kubectl kustomize/],
    ['an integer that would be rounded', custom('9007199254740993'), /:4:1: .*too large/],
    ['infinity', custom('.inf'), /:4:1: .*infinity/],
    ['a merge of text', custom('{<<: a}'), /:4:1: .*only a map/],
    ['an alias of nothing', custom('*a'), /:4:\d+: An alias/],
    ['an alias inside its anchor', custom('&a [*a]'), /nested more than 200/],
    ['a merge inside its anchor', custom('&a {b: {<<: *a}}'), /nested more than 200/],
    ['aliases that multiply', custom(bomb), /Aliases expand past the limit/],
    [
      'a long text that is aliased often',
      custom(`[&a ${'x'.repeat(100_000)}${', *a'.repeat(700)}]`),
      /Aliases expand past the limit/,
    ],
    ['nesting past the limit', custom('['.repeat(200) + ']'.repeat(200)), /nested more than 200/],
    ['nesting far past the limit', custom('['.repeat(100_000)), /nested more than 200/],
    ['more than 64 MiB', Buffer.alloc(64 * 1024 * 1024 + 1), /larger than 64 MiB/],
    ['nothing', '# nothing\n', /no Kubernetes object in <stdin>/],
  ])('%s', async (_, text, message) => {
    expect(await kubeloom(['render', '-'], text)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });

  test('nesting at the limit is read', async () => {
    expect((await kubeloom(['render', '-'], custom('['.repeat(199) + ']'.repeat(199)))).status).toBe(0);
  });

  test.each([
    '*hunter2',
    '!hunter2 a',
    '"hunter2',
    'hunter2: a',
    '{{hunter2}}',
    'a\n  password: hunter2',
    'a\n\tb: hunter2',
  ])('and never the text of a Secret whose value is %j', async (value) => {
    const { status, stderr } = await kubeloom(['check', '-'], SECRET.replace('hunter2', value));
    expect(status).toBe(2);
    expect(stderr).toMatch(/<stdin>:[5-7]:/);
    expect(stderr).not.toMatch(PASSWORD);
  });
});

describe('a folder', () => {
  test('gives its manifests by name, and says which files it passed over', async () => {
    const folder = folderOf({
      'b/service.YML': SERVICE,
      'a.json': JSON.stringify(config),
      'README.md': SECRET,
      '.git/secret.yaml': SECRET,
      'node_modules/secret.yaml': SECRET,
      'Chart.yaml': 'apiVersion: v2\nname: a\n',
      'values.yaml': 'replicas: 1\n',
      'skaffold.yaml': 'apiVersion: skaffold/v4\nkind: Config\nmetadata: {name: a}\n',
      'tsconfig.json': '{\n // a: [\n "a": 1 }',
      'kustomization.yaml': 'patches:\n- path: patch.yaml\n',
      'patch.yaml': DEPLOYMENT,
    });
    symlinkSync(folder, join(folder, 'loop'));
    const notes: string[] = [];
    const manifests = await readManifests([folder], { note: (note) => notes.push(note) });
    expect(manifests.map(({ object }) => object)).toEqual([config, service]);
    expect(notes).toEqual([
      expect.stringMatching(/6 files.*Chart\.yaml/),
      expect.stringContaining('kubectl kustomize'),
    ]);
  });

  test.each(['latin1', 'utf16le'] as const)('skips a file in %s that holds no manifest', async (encoding) => {
    const folder = folderOf({ 'a.yaml': CONFIG, 'values.yaml': Buffer.from('owner: Zoë\n', encoding) });
    expect(await objectsOf(folder)).toHaveLength(1);
  });

  test.each([
    ['a tab', SERVICE.replace('  name', '\tname')],
    ['no apiVersion', SERVICE.replace('apiVersion: v1\n', '')],
    ['UTF-16', Buffer.from(`\ufeff${SERVICE}`, 'utf16le')],
  ])('fails on a manifest with %s', async (_, text) => {
    await expect(objectsOf(folderOf({ 'a.yaml': CONFIG, 'b.yaml': text }))).rejects.toThrow(/b\.yaml:\d+:\d+: /);
  });
});

describe('a dump', () => {
  const dumped = (object: any, metadata = {}) => ({
    ...object,
    metadata: { ...object.metadata, uid: 'u', resourceVersion: '1', ...metadata },
    status: {},
  });
  const allocated = {
    ...service,
    spec: {
      ...service.spec,
      type: 'NodePort',
      clusterIP: '10.0.0.1',
      clusterIPs: ['10.0.0.1'],
      ipFamilies: ['IPv4'],
      ports: [{ port: 8080, nodePort: 30001 }],
    },
  };

  test('loses what was allocated, which a written file keeps', async () => {
    expect(await read(JSON.stringify(dumped(allocated)))).toEqual([
      { ...service, spec: { ...service.spec, type: 'NodePort' } },
    ]);
    expect(await read(JSON.stringify(allocated))).toEqual([allocated]);
  });

  test('says which node ports it cannot tell from chosen ones', async () => {
    const { stderr } = await kubeloom(['render', '-'], JSON.stringify(dumped(allocated)));
    expect(stderr).toMatch(/node ports of Service\/web.*--show-managed-fields/);
  });

  test('keeps a node port that its last apply gave, and drops that record', async () => {
    const annotations = {
      'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify({ spec: { ports: allocated.spec.ports } }),
    };
    const [{ metadata, spec }] = await read(JSON.stringify(dumped(allocated, { annotations })));
    expect([metadata, spec.ports, spec.clusterIP]).toEqual([service.metadata, allocated.spec.ports, undefined]);
  });

  test('loses the objects that a listed controller made', async () => {
    const made = dumped(config, { uid: 'v', ownerReferences: [{ uid: 'u', controller: true }] });
    expect(await read(JSON.stringify({ apiVersion: 'v1', kind: 'List', items: [made, dumped(service)] }))).toEqual([
      service,
    ]);
    expect(await read(JSON.stringify(made))).toHaveLength(1);
  });
});
