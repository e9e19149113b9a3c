import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { kubeloom } from '@kubeloom/cli';
import { helmBinary } from '@kubeloom/lab';
import { writeFiles } from '../helm/testing/files';
import { SEED, seeded } from '../testing/random';
import { ROUTES, type Given, type Route } from './testing/routes';

// jest loads the models, so that they use these sources.
jest.mock('../../../../packages/cli/src/input/loader', () => ({
  withLoader: async (file: string, _terminal: unknown, use: (exports: unknown) => unknown) =>
    use(jest.requireActual(file)),
}));

// Graphviz is slow to start, so the runs share one.
jest.mock('@viz-js/viz', () => {
  const started = jest.requireActual('@viz-js/viz').instance();
  return { instance: () => started };
});

const ROUNDS = Number(process.env.KUBELOOM_ROUNDS ?? 2);
const FORMATS = ['yaml', 'json', 'helm', 'terraform'];

const root = realpathSync(mkdtempSync(join(tmpdir(), 'kubeloom-planted-')));
let helm: string;
beforeAll(async () => void (helm = await helmBinary('4.2.0')));
afterAll(() => rmSync(root, { recursive: true }));

/** All that is left to chance but the values. */
interface Shape extends Pick<Given, 'props' | 'options'> {
  /** More items of the bundle, as code. */
  readonly more: string;
  /** Whether the model is one line, so that every excerpt has the value in it. */
  readonly isOneLine: boolean;
  /** Whether the route's `--set` is forgotten. */
  readonly lacksValues?: boolean;
}

const SOUND: Shape = { props: 'restartOnChange: true', options: '', more: '', isOneLine: false };
const MISTAKES: readonly Partial<Shape>[] = [
  { props: "labels: { 'a/b/c': 'd' }" },
  { props: "type: 'kubernetes.io/dockerconfigjson'" },
  { options: "prefix: 'sk_'" },
  { options: 'min: 1' },
  { lacksValues: true },
  { more: "configMap('copy', { data: { copy: inputs[0] ?? 1 } })" },
  { more: "deployment('typo', { containers: { main: { image: 'a:1', env: { A: db.key('pasword') } } } })" },
];

function plant(route: (given: Given) => Route, value: string, shape: Shape) {
  const folder = mkdtempSync(join(root, 'case-'));
  const { code, files, flags = [], env } = route({ ...shape, value, folder, helm });
  const body = `const inputs = [];
${code}
const containers = { main: { image: 'web:1', envFrom: [db] } };
const users = [deployment('web', { containers }), job('migrate', { containers, rerun: 'onChange' })];
export default bundle('shop', { namespace: 'shop', inputs }, [items, users, ${shape.more}]);`;
  const model = `import { bundle, configMap, deployment, env, input, job, secret } from '@kubeloom/core';
import { includeChart } from '@kubeloom/helm';
import { includeManifests } from '@kubeloom/manifests';
${shape.isOneLine ? body.replaceAll('\n', ' ') : body}\n`;
  writeFiles(folder, { ...files, 'app.ts': model });
  const app = join(folder, 'app.ts');
  async function run(...args: string[]) {
    Object.assign(process.env, env);
    return kubeloom([...args, ...(shape.lacksValues ? [] : flags)]).finally(() => delete process.env.PLANTED);
  }
  return { folder, app, run };
}

const filesIn = (folder: string): string[] =>
  (readdirSync(folder, { recursive: true }) as string[])
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort()
    .map((name) => `${name}\n${readFileSync(join(folder, name), 'utf8')}`);

/** What every command gives for a model whose value has changed from one to another, by command line. */
async function everyOutput(route, [before, after]: readonly string[], shape: Shape, word: string[] = []) {
  const old = plant(route, before!, SOUND);
  const { folder, app, run } = plant(route, after!, shape);
  const applied = await old.run('render', old.app);
  expect(applied).toMatchObject({ status: 0 });
  const live = join(writeFiles(old.folder, { 'live.yaml': applied.stdout }), 'live.yaml');
  const out = mkdtempSync(join(folder, 'out-'));
  const lines = [
    ...['text', 'json', 'sarif'].map((format) => ['check', app, '--format', format]),
    ...['text', 'json', 'markdown'].map((format) => ['diff', live, app, '--format', format]),
    ['diff', app, live],
    ...['Secret/db', 'Deployment/web', 'Deployment/server', 'Job/migrate'].map((key) => ['explain', app, key]),
    ['graph', app],
    ['render', app, '--secrets', 'omit'],
    ...FORMATS.flatMap((format) => [
      ['render', app, '--format', format, '--out', join(out, format), ...word],
      ['render', app, '--format', format, '--out', join(out, `${format}-omit`), '--secrets', 'omit'],
    ]),
  ];
  const outputs: Record<string, string> = {};
  const neutral = (text: string) => text.replace(/\b(case|out)-\w{6}\b/g, '$1');
  for (const args of lines) {
    const { status, stdout, stderr } = await run(...args);
    outputs[neutral(args.join(' '))] = neutral([status, stdout, stderr].join('\n'));
  }
  outputs['render, on standard error'] = neutral((await run('render', app)).stderr);
  outputs.files = neutral(filesIn(out).join('\n'));
  return outputs;
}

/** Base64 has three forms of a text, by where it starts. */
const formsOf = (value: string): string[] => [
  value,
  ...[0, 1, 2].map((shift) => btoa('x'.repeat(shift) + value).slice(4, -4)),
];

/** The outputs that hold a value, or that change with the values, as any hash or encoding of one makes them. */
async function leaks(route, seed: string, shape: Shape, word?: string[]): Promise<string[]> {
  const random = seeded(seed);
  const values = [0, 1, 2, 3].map(() => Array.from({ length: 16 }, () => random.pick([...'bcdfgHJKLM2345'])).join(''));
  const one = await everyOutput(route, values.slice(0, 2), shape, word);
  const other = await everyOutput(route, values.slice(2), shape, word);
  expect(Object.values(one).join()).not.toMatch(/This is a bug|Cannot load/);
  const holdsValue = (text: string) => values.flatMap(formsOf).some((form) => text.includes(form));
  return Object.keys(one).filter((line) => holdsValue(one[line]!) || one[line] !== other[line]);
}

describe.each(Object.entries(ROUTES))('a value that reaches a Secret by %s', (name, route) => {
  test.each(Array.from({ length: ROUNDS }, (_, round) => round))('is in no output: round %i', async (round) => {
    const seed = `${SEED}/${name}/${round}`;
    const random = seeded(`${seed}/shape`);
    const options = random.pick(['', 'sensitive: true']);
    const shape = round === 0 ? SOUND : { ...SOUND, options, isOneLine: random.chance(0.5), ...random.pick(MISTAKES) };
    expect({ shape, leaks: await leaks(route, seed, shape) }).toEqual({ shape, leaks: [] });
  });

  test('is in a plain render, and not in the import of that', async () => {
    const value = 'bcdfgHJKLM2345bc';
    const { app, run } = plant(route, value, SOUND);
    const rendered = await run('render', app);
    const imported = await kubeloom(['import', '-'], rendered.stdout);
    const holdsValue = (result: object) => formsOf(value).some((form) => JSON.stringify(result).includes(form));
    expect([holdsValue(rendered), imported.status, holdsValue(imported)]).toEqual([true, 0, false]);
  });
});

test('the search finds a value that the user has allowed', async () => {
  expect(await leaks(ROUTES['a literal'], SEED, SOUND, ['--allow-secret', 'db'])).toEqual(['files']);
});

test('the search finds a hash, whatever its recipe', async () => {
  const hashed = ({ value }: Given): Route => ({
    code: `const db = secret('db'), items = [db, configMap('sum', { data: { sum: '${seeded(value).int(0, 1e9)}' } })];`,
  });
  expect(await leaks(hashed, SEED, SOUND)).toEqual(expect.arrayContaining(['files', expect.stringMatching(/^diff/)]));
});
