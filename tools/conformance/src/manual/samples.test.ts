import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { build, isBundle } from '@kubeloom/core/internal';
import ts from 'typescript';
import { OPERATOR_CRDS } from '../typed/testing/operators';
import { kindsSource } from '../typed/testing/project';
import { root, sampleFolder, sourcesOf } from './testing/samples';

const inFolder = (folder) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);
const pages = [
  'README.md',
  ...inFolder('docs'),
  ...[...inFolder('packages'), ...inFolder('apps')].map((folder) => `${folder}/README.md`),
].filter((page) => page.endsWith('.md') && existsSync(join(root, page)));

const scratch = sampleFolder();

/** A sample whose first line is `// name.ts` is that file, which the others of its page can import. */
const samples = pages.flatMap((page) =>
  sourcesOf(page).map((source, index) => {
    const name = /^\/\/ ([\w./-]+\.ts)\b/.exec(source)?.[1] ?? `sample-${index + 1}.ts`;
    // Jest must not take a sample's test for one of ours.
    return { page, name, source, file: join(scratch, page, name.replace('.test.', '.sample.')) };
  }),
);

beforeAll(() => {
  for (const { file, source } of samples) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, source);
    if (source.includes("from './kinds'")) writeFileSync(join(dirname(file), 'kinds.ts'), kindsSource(OPERATOR_CRDS));
  }
  process.env.CDK8S_OUTDIR = join(scratch, 'dist');
  process.env.CDKTF_OUTDIR = join(scratch, 'cdktf.out');
});
afterAll(() => rmSync(scratch, { recursive: true }));

test('every sample passes tsc --strict', () => {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const files = samples.map(({ file }) => file);
  const program = ts.createProgram(files, { ...options, declaration: false, types: ['node', 'jest'] });
  const errors = files.flatMap((file) =>
    [
      ...program.getSyntacticDiagnostics(program.getSourceFile(file)),
      ...program.getSemanticDiagnostics(program.getSourceFile(file)),
    ].map(({ messageText }) => `${relative(scratch, file)}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`),
  );
  expect(samples.length).toBeGreaterThan(20);
  expect(errors).toEqual([]);
});

test.each(samples)('$page: $name runs, and what it renders raises no diagnostic', async ({ file }) => {
  const warn = jest.spyOn(console, 'warn').mockImplementation();
  const ownTests: (() => unknown)[] = [];
  const jestTest = globalThis.test;
  globalThis.test = ((_name, body) => ownTests.push(body)) as any;
  try {
    const exported = Object.values(jest.requireActual<object>(file));
    for (const body of ownTests) await body();
    expect(exported.filter(isBundle).flatMap((each) => build(each, { openInputs: 'required' }).diagnostics)).toEqual(
      [],
    );
    expect(warn).not.toHaveBeenCalled();
  } finally {
    globalThis.test = jestTest;
    warn.mockRestore();
  }
});

test.each(pages)('%s links only to files and headings that exist', (page) => {
  const anchorsOf = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title!
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const prose = readFileSync(join(root, page), 'utf8').replace(/^```[^]*?^```|`[^`\n]*`/gm, '');
  const broken = [...prose.matchAll(/]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, path, anchor]) => {
    const file = path ? join(root, dirname(page), path) : join(root, page);
    return !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
