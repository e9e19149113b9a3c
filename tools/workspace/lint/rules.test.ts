import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

// The repository's own ESLint configuration, on a tree that breaks each rule once.

const value = (from: string) => `export { a } from '${from}';`;
const type = (from: string) => `export type { A } from '${from}';`;

const FILES = {
  'files/src/a.ts': value('./b'),
  'files/src/b.ts': type('./a.js'),
  'indirect/src/a/first.ts': value('../b'),
  'indirect/src/a/last.ts': '',
  'indirect/src/b/index.ts': "export type B = import('../c/c').C;",
  'indirect/src/c/c.ts': "export const load = (): unknown => require('../a/last');",
  'nested/src/a/index.ts': value('./part/part'),
  'nested/src/a/shared.ts': '',
  'nested/src/a/part/part.ts': value('../shared'),
  'subfolders/src/a/x/x.ts': value('../../b/b'),
  'subfolders/src/a/y/y.ts': '',
  'subfolders/src/b/b.ts': value('../a/y/y'),
  'helpers/src/a.ts': value('./testing/a'),
  'helpers/src/testing/a.ts': '',
  'clean/src/index.ts': value('./a/a') + value('./b/b'),
  'clean/src/a/a.ts': value('../b/b'),
  'clean/src/b/b.ts': `export const text = "${value('../a/a')}";`,
  'clean/src/b/b.test.ts': value('..'),
  'core/src/values/up.ts': type('../schema/schema'),
  'core/src/schema/schema.ts': '',
  'core/src/compile/down.ts': value('../schema/schema'),
  'core/src/check/entry.ts': value('../internal'),
  'core/src/internal.ts': '',
  'core/src/novel/novel.ts': value('../schema/schema'),
  'policy/src/internal.ts': type('@kubeloom/core/internal'),
  'platform/src/internal.ts': "export const core: unknown = require('@kubeloom/core/internal');",
  'helm/src/adapter.ts': value('@kubeloom/core/internal'),
  'terraform/src/cdktf.ts': type('cdktf'),
  'terraform/src/provider.ts': value('@cdktf/provider-kubernetes/lib/manifest'),
};

let problems: Record<string, string[]>;
beforeAll(() => {
  const root = resolve(__dirname, '../../..');
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'kubeloom-lint-')));
  const pathOf = (file: string) => join(cwd, 'packages', file);
  for (const [file, text] of Object.entries(FILES)) {
    mkdirSync(dirname(pathOf(file)), { recursive: true });
    writeFileSync(pathOf(file), text);
  }
  const eslint = [join(root, 'node_modules/eslint/bin/eslint.js'), '--config', join(root, 'eslint.config.mjs')];
  const args = [...eslint, '--rule', '@nx/enforce-module-boundaries: off', '--format', 'json'];
  const results = JSON.parse(spawnSync(process.execPath, args, { cwd, encoding: 'utf8' }).stdout);
  rmSync(cwd, { recursive: true });
  const errorsIn = (file: string) =>
    results
      .find(({ filePath }) => filePath === pathOf(file))
      .messages.filter(({ ruleId, severity }) => ruleId.startsWith('structure/') && severity === 2)
      .map(({ message }) => message);
  problems = Object.fromEntries(Object.keys(FILES).map((file) => [file, errorsIn(file)]));
});

test.each([
  ['files/src/a.ts', 'The files a.ts and b.ts import each other: b.ts imports a.ts.'],
  ['indirect/src/a/first.ts', 'a and b import each other: b/index.ts imports c/c.ts; c/c.ts imports a/last.ts.'],
  ['nested/src/a/part/part.ts', 'The folders a/part and a import each other'],
  ['subfolders/src/b/b.ts', 'The folders b and a import each other: a/x/x.ts imports b/b.ts.'],
  ['helpers/src/a.ts', 'testing/a.ts is test code'],
  ['core/src/values/up.ts', 'values must not import schema'],
  ['core/src/check/entry.ts', 'check must not import internal.ts'],
  ['core/src/novel/novel.ts', 'The folder novel has no place in the order'],
  ...['policy', 'platform'].map((name) => [`${name}/src/internal.ts`, "Use core's public entry points"]),
  ['terraform/src/cdktf.ts', 'Do not import cdktf here'],
  ['terraform/src/provider.ts', 'Do not import @cdktf/provider-kubernetes/lib/manifest here'],
])('%s fails', (file, message) => {
  expect(problems[file]).toEqual([expect.stringContaining(message)]);
});

test.each([
  ...Object.keys(FILES).filter((file) => file.startsWith('clean/')),
  'core/src/compile/down.ts',
  'helm/src/adapter.ts',
])('%s passes', (file) => expect(problems[file]).toEqual([]));
