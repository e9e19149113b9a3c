import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { kubeloom } from '@kubeloom/cli';
import { printImages } from '@kubeloom/cluster/internal';
import { compile, configMap, persistentVolumeClaim } from '@kubeloom/core';
import { listOf } from '../cli/testing/command';
import { writeFiles } from '../helm/testing/files';
import { builtInCodes, rules } from '../manual/testing/codes';
import { programOf, project, typeErrors } from '../typed/testing/project';
import fleet, { cache, given, helm, search, usual, wiki, wikiWith } from './release-3';
import { golden, goldenFile, identities } from './testing/golden';
import { chartInterface, moduleInterface } from './testing/interfaces';
import { fieldManagersByAddress } from './testing/stack';

// The command gets each model from here, whatever file it is given.
let mockModel: object;
jest.mock('../../../../packages/cli/src/input/loader', () => ({
  withLoader: async (_file, _terminal, use) => use(mockModel),
}));
const MODEL = join(__dirname, 'release-3.ts');

type Files = Record<string, string>;
const scratch = mkdtempSync(join(tmpdir(), 'kubeloom-release-3-'));
afterAll(() => rmSync(scratch, { recursive: true }));
const folderOf = (files: Files) => writeFiles(mkdtempSync(join(scratch, 'case-')), files);

async function run(args: string[], stdin?: string): Promise<string> {
  const { status, stdout, stderr } = await kubeloom(args, stdin);
  if (status !== 0) throw new Error(stderr);
  return stdout;
}

/** What a folder with the `previous` files holds after a render. */
async function render(model, previous: Files, flags: string[]): Promise<Files> {
  mockModel = { __esModule: true, default: model, helm };
  const out = folderOf(previous);
  await run(['render', MODEL, '--out', out, ...flags]);
  const paths = (readdirSync(out, { recursive: true }) as string[]).filter((each) =>
    statSync(join(out, each)).isFile(),
  );
  return Object.fromEntries(paths.sort().map((path) => [path, readFileSync(join(out, path), 'utf8')]));
}

test.each([
  ['wiki', wiki, { namespace: 'wiki', inputs: { password: 'example' } }],
  ['wiki-given', wiki, { namespace: 'wiki', ...given }],
  ['search', search, {}],
  ['cache', cache, { namespace: 'cache', inputs: usual }],
])("the third release's %s has the same names, selectors, pod templates and cdktf addresses", (name, app, options) => {
  const now = { objects: identities(app, options), cdktf: fieldManagersByAddress(app, options) };
  expect(now).toEqual(golden(`release-3.${name}`, now));
});

const archive = persistentVolumeClaim('archive', { storage: '1Gi' });
const FOLDER = ['--namespace=wiki', '--set=password=example', '--secrets=include'];
const OUTPUTS = {
  fleet: {
    flags: [...FOLDER, '--sync-waves', '--release=blue'],
    of: (app) => ({ ...fleet, eu: { ...fleet.eu, wiki: app } }),
  },
  chart: { flags: ['--format=helm'], of: (app) => app },
  kubernetes_manifest: { flags: ['--format=terraform'], of: (app) => app },
  kubectl_manifest: { flags: ['--format=terraform', '--resource-type=kubectl_manifest'], of: (app) => app },
};
const renderAs = (name: string, app, previous: Files, ...more: string[]) =>
  render(OUTPUTS[name].of(app), previous, [...OUTPUTS[name].flags, ...more]);

/** Each output with a past: a protected ConfigMap has left it. */
const stored: Record<string, Files> = {};
beforeAll(async () => {
  for (const name of Object.keys(OUTPUTS)) {
    const first = await renderAs(name, wikiWith(archive, configMap('retired', { protect: true })), {});
    stored[name] = golden(
      `release-3.stored.${name}`,
      await renderAs(name, wiki, first, '--allow-destroy=ConfigMap/retired'),
    );
  }
});

test.each(Object.keys(OUTPUTS))("the third release's %s refuses a loss until it is approved", async (name) => {
  const resized = wikiWith(archive.with({ accessModes: ['ReadWriteMany'] }));
  await expect(renderAs(name, resized, stored[name]!)).rejects.toThrow(/needs a new object/);
  await expect(renderAs(name, wikiWith(), stored[name]!)).rejects.toThrow(/Claim\/archive.*\n.*the data on its volume/);
  const files = await renderAs(name, wikiWith(), stored[name]!, '--allow-destroy=PersistentVolumeClaim/archive');
  expect(Object.values(files).join()).not.toContain('wiki-archive');
});

test('its fleet keeps its files, and remembers its parts, its release and its sync waves', async () => {
  const previous = stored.fleet!;
  expect(Object.keys(await renderAs('fleet', wiki, previous))).toEqual(Object.keys(previous));
  await expect(render({ eu: fleet.eu }, previous, OUTPUTS.fleet.flags)).rejects.toThrow('Bundle/us');
  await expect(render(fleet, previous, [...FOLDER, '--sync-waves'])).rejects.toThrow('--release');
  await expect(render(fleet, previous, [...FOLDER, '--release=blue'])).rejects.toThrow('--sync-waves');
  await expect(renderAs('fleet', wiki, previous, '--release=green')).rejects.toThrow('PersistentVolumeClaim/uploads');
});

test('its chart has the same values', async () => {
  expect(chartInterface(await renderAs('chart', wiki, stored.chart!))).toEqual(chartInterface(stored.chart!));
});

test.each(['kubernetes_manifest', 'kubectl_manifest'])(
  'its module of %s has the same addresses, variables and outputs, and still forgets what has left',
  async (name) => {
    const files = await renderAs(name, wiki, stored[name]!);
    expect(moduleInterface(files)).toEqual(moduleInterface(stored[name]!));
    expect(files['removed.tf']).toContain(`from = ${name}.configmap_retired\n`);
  },
);

test('its snapshot and its file of images still give their verdicts', async () => {
  const snapshot = readFileSync(join(__dirname, '../../../../apps/shop/cluster.json'), 'utf8');
  const images = printImages(
    new Map([
      [
        'registry.example/cache:7',
        { exists: true, platforms: [{ os: 'linux', architecture: 'amd64', user: 'cache' }] },
      ],
      ['registry.example/db:17', { exists: false }],
    ]),
  );
  const files = [
    '--cluster',
    goldenFile('release-3.snapshot.json', snapshot),
    '--images',
    goldenFile('release-3.images.json', images),
  ];
  async function verdicts(app, cpu: string) {
    mockModel = { __esModule: true, default: app };
    const flags = [
      '--namespace=shop-dev',
      '--format=json',
      `--set=resources={"requests":{"cpu":"${cpu}","memory":"1Mi"}}`,
    ];
    const { stdout } = await kubeloom(['check', MODEL, ...files, ...flags]);
    return JSON.parse(stdout).diagnostics.map(({ code }) => code);
  }
  expect(await verdicts(cache, '100m')).toEqual(['cluster/image-user']);
  expect(await verdicts(cache, '2')).toContain('cluster/unschedulable');
  expect(await verdicts(cache, '5')).toContain('cluster/quota');
  expect(await verdicts(wiki, '100m')).toContain('cluster/missing-image');
});

test('every diagnostic code and rule of the third release is still there', () => {
  const codes = Object.keys({ ...builtInCodes, ...rules }).sort();
  expect(codes).toEqual(expect.arrayContaining(golden('release-3.codes', codes)));
});

// Its module of custom kinds is the second release's, byte for byte.
describe('the modules that its command wrote', () => {
  const objectsOf = (release: string, tag: string) =>
    compile(wiki, { namespace: 'wiki', release, inputs: { password: 'example', image: { tag } } }).objects.filter(
      ({ kind }) => !/^Cluster|Job$/.test(kind),
    );
  let [manifests, imported, values] = [{} as Files, '', ''];
  beforeAll(async () => {
    const stages = { 'dev.json': listOf(objectsOf('dev', '2.0')), 'prod.json': listOf(objectsOf('prod', '1.4.2')) };
    manifests = golden('release-3.manifests', stages);
    const folder = folderOf(manifests);
    const source = await run([
      'import',
      '--stages',
      '--include-secrets',
      ...Object.keys(manifests).map((each) => join(folder, each)),
    ]);
    imported = goldenFile('release-3.imported.ts', source);
    values = goldenFile('release-3.values.generated.ts', await run(['types', folderOf(stored.chart!)]));
  });
  const { user } = project({
    user: `
      import type { WikiValues } from '../../src/contract/fixtures/release-3.values.generated';
      import { includeChart } from '@kubeloom/helm';
      export const wiki = includeChart<WikiValues>('wiki', { chart: 'wiki', values: { password: 'a', image: { tag: '2' } } });
    `,
  });

  test('pass tsc --strict', () => {
    expect(typeErrors(programOf(imported, values, user))).toEqual([]);
  });

  test.each(['dev', 'prod'])('still give the objects that were imported for %s', async (stage) => {
    mockModel = jest.requireActual(imported);
    const old = join(folderOf(manifests), `${stage}.json`);
    const { changes, unchanged } = JSON.parse(await run(['diff', old, imported, '--bundle', stage, '--format=json']));
    expect({ changes, unchanged }).toEqual({
      changes: [],
      unchanged: JSON.parse(manifests[`${stage}.json`]!).items.length,
    });
  });
});
