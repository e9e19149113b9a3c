import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { kindSchema, podTemplatePointer } from '@kubeloom/core/internal';
import { bodyOf, comparable, corpusFolder, startLab, type Json, type Lab } from '@kubeloom/lab';
import { corpusFiles, corpusObjects } from '../testing/corpus';

const ROOT = join(__dirname, '../../../..');

let lab: Lab;
let folder: string;
let results: Record<string, { module: string; objects: Json[] }>;

/** Runs a tool of the workspace. What it printed is part of its failure. */
async function tool(module: string, ...args: string[]): Promise<string> {
  const options = { cwd: ROOT, maxBuffer: Infinity };
  const running = promisify(execFile)(process.execPath, [require.resolve(module), ...args], options);
  return (await running.catch((error) => Promise.reject(new Error(error.message + error.stdout)))).stdout;
}

beforeAll(async () => {
  // This plugin wants each object's namespace to be there, and a dry run creates none.
  lab = await startLab({ serverFlags: ['--disable-admission-plugins=NamespaceLifecycle'] });
  folder = lab.tempFolder();
  const files = corpusFiles().map((file) => join(corpusFolder(), file));
  results = JSON.parse(await tool('tsx/cli', join(__dirname, 'testing/round-trip.ts'), folder, ...files));
});
afterAll(() => lab?.stop());

/** What the server would store of each object, by identity. It stores a custom kind as it is given. */
async function stored(objects: readonly Json[]): Promise<Record<string, Json>> {
  const entries: [string, Json][] = [];
  for (const object of objects) {
    const { apiVersion, kind, metadata } = object;
    const schema = kindSchema(apiVersion, kind);
    const id = `${apiVersion} ${kind}/${schema?.namespaced === false ? '' : metadata.namespace}/${metadata.name}`;
    const kept = schema ? bodyOf(await lab.dryRun(object), `create ${id}`) : object;
    // `comparable` hides node ports, since the server picks those that are left out.
    const nodePorts = kind === 'Service' ? object.spec.ports?.map((port: Json) => port.nodePort ?? undefined) : [];
    entries.push([id, { ...comparable(kept), nodePorts }]);
  }
  return Object.fromEntries(entries);
}

test.each(corpusFiles())('%s, imported and rendered, is stored exactly as the original', async (file) => {
  const original = await stored(corpusObjects(file));
  expect(results[file]!.objects).toHaveLength(Object.keys(original).length);
  expect(await stored(results[file]!.objects)).toEqual(original);
});

test('every module passes tsc --strict', async () => {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: 'node16',
    target: 'es2023',
    types: ['node'],
    typeRoots: [join(ROOT, 'node_modules/@types')],
    paths: { '@kubeloom/core': [join(ROOT, 'packages/core/src/index.ts')] },
  };
  const files = Object.values(results).map(({ module }) => module);
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  expect(await tool('typescript/bin/tsc', '-p', folder)).toBe('');
});

test('Prettier would change no module', async () => {
  const modules = Object.values(results).map(({ module }) => module);
  expect(await tool('prettier/bin/prettier.cjs', '--config', '.prettierrc.json', '--list-different', ...modules)).toBe(
    '',
  );
});

test('at least 98% of the workloads need neither raw nor patch', () => {
  const all = Object.values(results);
  const workloads = all.flatMap(({ objects }) => objects.filter((object) => podTemplatePointer(object)));
  // Counted in the text, where a declaration ends at the margin, and not taken from the summary.
  const declarations = all.flatMap(({ module }) => readFileSync(module, 'utf8').split(/^(?=export const \w+ = )/m));
  const plain = declarations.filter(
    (text) =>
      /^export const \w+ = (deployment|statefulSet|daemonSet|job|cronJob|pod)\(/.test(text) &&
      !/\bpatch: \{\s+(metadata|spec):/.test(text),
  );
  process.stderr.write(`${plain.length} of ${workloads.length} workloads are plain intents.\n`);
  expect(plain.length / workloads.length).toBeGreaterThanOrEqual(0.98);
});
