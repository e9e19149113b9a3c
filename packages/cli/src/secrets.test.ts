import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, compile } from '@kubeloom/core';
import { includeManifests } from '@kubeloom/manifests';
import fc from 'fast-check';
import { kubeloom } from './captured';
import { formats } from './render/formats';
import { fileOf, folderOf } from './testing/files';
import { asItems, CONFIG, documents, PASSWORD, SECRET, SERVICE } from './testing/manifests';

// Graphviz is slow to start, so the runs share one.
jest.mock('@viz-js/viz', () => {
  const started = jest.requireActual('@viz-js/viz').instance();
  return { instance: () => started };
});

const RUNS = 20 * Number(process.env.KUBELOOM_ROUNDS ?? 2);

// Each part of each value has a mark, so that a value that is cut in two is still found.
const VALUES = [
  'Zq9Zq9Zq9',
  'Zq9!Zq9#Zq9',
  '"Zq9 Zq9: Zq9"',
  '90817263',
  '|\n    Zq9Zq9\n    user=Zq9\n    token: Zq9',
];
const LEAK = /Zq9|WnE5|90817263/;
const HEAD = ['apiVersion: v1', 'kind: Secret'];
const METADATA = ['metadata:\n  name: db', 'metadata:\n  name: db\n  labels:\n    app: db', 'metadata: {name: db}'];

const secrets = fc
  .record({
    value: fc.constantFrom(...VALUES),
    metadata: fc.constantFrom(...METADATA),
    layout: fc.constantFrom('usual', 'typed', 'sorted', 'encoded', 'flow', 'json'),
  })
  .map(({ value, metadata, layout }) => {
    const data = `stringData:\n  password: ${value}\n  other: Zq9Zq9`;
    const encoded = 'data:\n  password: WnE5WnE5\n  other: WnE5';
    const object = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'db' }, stringData: { password: 'Zq9Zq9' } };
    const lines = {
      usual: [...HEAD, metadata, data],
      typed: [...HEAD, metadata, 'type: Opaque', data],
      sorted: [HEAD[0], encoded, HEAD[1], metadata],
      encoded: [...HEAD, metadata, encoded],
      flow: [...HEAD, metadata, 'stringData: {password: Zq9Zq9, other: "Zq9"}'],
      json: [JSON.stringify(object, null, 2)],
    };
    return `${lines[layout].join('\n')}\n`;
  });

const onLine = (change: (line: string) => string) => (text: string, at: number) => {
  const lines = text.trimEnd().split('\n');
  return `${lines.with(at % lines.length, change(lines[at % lines.length])).join('\n')}\n`;
};
const onValue = (form: string) => onLine((line) => line.replace(/(?<=: )(.+)/, form));
const CORRUPTIONS: Record<string, (text: string, at: number) => string> = {
  ...Object.fromEntries(
    [
      '{$1}',
      '[$1]',
      '"$1',
      "'$1",
      '$1"',
      '*$1',
      '&$1',
      '!$1',
      '!!int $1',
      '{{$1}}',
      '{{ $1 }}',
      '@$1',
      '%$1',
      '|$1',
      '$1: a',
      '- $1',
      '? $1',
      '[{$1}]',
      '"\\$1"',
      '{name: $1}',
      '$1\x07',
    ].map((form) => [`value ${form}`, onValue(form)]),
  ),
  ...Object.fromEntries(
    ['Secrets', 'secret', 'Secert', 'Secre', 'SECRET', 'Opaque', 'SecretList', ''].map((kind) => [
      `kind ${kind}`,
      (text: string) => text.replace('Secret', kind),
    ]),
  ),
  ...Object.fromEntries(
    ['V1', 'v2', 'core/v1', 'example.com/v1', '1'].map((version) => [
      `version ${version}`,
      (text: string) => text.replace('v1', version),
    ]),
  ),
  ...Object.fromEntries(
    ['---', '...', '<<<<<<< HEAD', '```', '\0'].map((line) => [`stray ${line}`, onLine((old) => `${line}\n${old}`)]),
  ),
  'line lost': onLine(() => ''),
  'line twice': onLine((line) => `${line}\n${line}`),
  'line commented': onLine((line) => `# ${line}`),
  'line indented': onLine((line) => `  ${line}`),
  'line outdented': onLine((line) => line.trimStart()),
  'line as an item': onLine((line) => line.replace(/\S/, '- $&')),
  'line joined': (text, at) => onLine((line) => `${line}\x01`)(text, at).replace('\x01\n', ' '),
  'key misspelt': onLine((line) => line.replace(/(\w)(\w)(?=\w*"?:)/, '$2$1')),
  'key lost': onLine((line) => line.replace(/\w+: ?/, '')),
  tab: onLine((line) => line.replace(/^ */, '\t')),
  'no space': (text) => text.replace('password: ', 'password:'),
  'no colon': onLine((line) => line.replace(':', '')),
  equals: (text) => text.replace('password: ', 'password='),
  'rest indented': (text) => text.replace(/^(stringData|data):[^]*/m, (rest) => rest.replace(/^/gm, '    ')),
  'cut off': (text, at) => text.slice(0, -1 - (at % 40)),
  'as data': (text) => text.replace('stringData', 'data'),
};

const corrupted = fc
  .record({
    secret: secrets,
    steps: fc.array(fc.tuple(fc.constantFrom(...Object.keys(CORRUPTIONS)), fc.nat(1000)), {
      minLength: 1,
      maxLength: 2,
    }),
    around: fc.constantFrom<(text: string) => string>(
      (text) => text,
      (text) => documents(CONFIG, text, SERVICE),
      (text) => asItems(text, SERVICE),
    ),
  })
  // With another kind and another group, nothing says that it was a Secret.
  .filter(({ steps }) => !/kind .*example|example.*kind /.test(steps.join()))
  .map(({ secret, steps, around }) => around(steps.reduce((text, [name, at]) => CORRUPTIONS[name](text, at), secret)));

const clean = fileOf(SECRET);

async function everyOutput(text: string): Promise<string> {
  const out = folderOf();
  const lines = [
    ...['text', 'json', 'sarif'].map((format) => ['check', '-', '--format', format]),
    ...['text', 'json', 'markdown'].flatMap((format) => [
      ['diff', '-', clean, '--format', format],
      ['diff', clean, '-', '--format', format],
    ]),
    ['explain', '-', 'Secret/db'],
    ['explain', '-', 'Secrets/db'],
    ['explain', '-', 'Secret/db', 'Zq'],
    ['import', '-'],
    ['types', '-'],
    ['render', '-', '--secrets', 'omit'],
    ...Object.keys(formats).map((format) => ['render', '-', '--format', format, '--out', join(out, format)]),
    ['graph', '-'],
  ];
  let all = '';
  for (const args of lines) {
    const { stdout, stderr } = await kubeloom(args, text);
    all += `$ ${args.join(' ')}\n${stdout}${stderr}`.replaceAll(out, 'OUT').replaceAll(clean, 'CLEAN');
  }
  const { stdout, stderr } = await kubeloom(['render', '-'], text);
  expect(stdout).not.toContain('(hidden)');
  const paths = (readdirSync(out, { recursive: true }) as string[]).map((name) => join(out, name));
  return all + stderr + paths.filter((path) => statSync(path).isFile()).map((path) => readFileSync(path, 'utf8'));
}

test('no command shows a value of a Secret, however its manifest is corrupted', async () => {
  await fc.assert(
    fc.asyncProperty(corrupted, async (text) => {
      const output = await everyOutput(text);
      expect(output.split('\n').filter((line) => LEAK.test(line) || line.includes('This is a bug'))).toEqual([]);
    }),
    { seed: 13, numRuns: RUNS },
  );
});

test.each([
  ['`kind: secret` with an unclosed quote', SECRET.replace('Secret', 'secret').replace('hunter2', '"hunter2')],
  ['a stray separator', SECRET.replace('  password', '---\n  password')],
  ['a value in braces', SECRET.replace('hunter2', '{hunter2}')],
  ['a kind in the plural', SECRET.replace('Secret', 'Secrets')],
  ['a missing space in a flow map', SECRET.replace('\n  password: hunter2', ' {password:hunter2, a: b}')],
])('nor with %s', async (_, text) => {
  expect(await everyOutput(text)).not.toMatch(PASSWORD);
});

test('a line that fails to parse shows its key and its place', async () => {
  const { stderr } = await kubeloom(['check', '-'], `${SECRET.replace('hunter2', '"hunter2')}  user: admin\n`);
  expect(stderr).toMatch(/<stdin>:6:13: The quote .*\n {2}6 \| {3}password: \(hidden\)\n/);
});

test('nor does a malformed Secret that a bundle includes', () => {
  const content = SECRET.replace('\n  password: hunter2', ' {password:hunter2 a: b}');
  const { diagnostics } = compile(bundle('a', {}, [includeManifests({ file: 'a.yaml', content })]));
  expect(diagnostics).toMatchObject([{ code: 'config/invalid-key', line: 5 }]);
  expect(JSON.stringify(diagnostics)).not.toMatch(PASSWORD);
});

test('import --include-secrets loses nothing of a malformed Secret', async () => {
  const { stdout } = await kubeloom(['import', '-', '--include-secrets'], SECRET.replace('password', 'pass word'));
  expect(stdout).toContain("'pass word'");
});
