// Builds one package. A library's JavaScript becomes one file: loading core's two hundred modules one by one takes
// longer than compiling a small application does. `--unbundled` is for the command, which loads its parts on demand.
import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';

const require = createRequire(import.meta.url);
const folder = resolve(process.argv[2]);
const unbundled = process.argv.includes('--unbundled');

// What an earlier build left would end up in the tarball.
rmSync(join(folder, 'dist'), { recursive: true, force: true });
const tsc = [require.resolve('typescript/bin/tsc'), '-p', folder, ...(unbundled ? [] : ['--emitDeclarationOnly'])];
execFileSync(process.execPath, tsc, { stdio: 'inherit' });
if (unbundled) process.exit();

function bundle(contents, file) {
  const outfile = join(folder, 'dist', file);
  buildSync({
    stdin: { contents, resolveDir: join(folder, 'src') },
    absWorkingDir: folder,
    outfile,
    bundle: true,
    packages: 'external',
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    banner: { js: "'use strict';" },
  });
  return outfile;
}

const index = bundle("export * from './index';", 'index.js');

// Two entry points must share one copy of the code, so the public one becomes a view of the internal one.
if (existsSync(join(folder, 'src/internal.ts'))) {
  const names = Object.keys(require(index));
  bundle("export * from './index'; export * from './internal';", 'internal.js');
  const header = [
    "'use strict';",
    "Object.defineProperty(exports, '__esModule', { value: true });",
    "const all = require('./internal.js');",
  ];
  writeFileSync(index, [...header, ...names.map((name) => `exports.${name} = all.${name};`), ''].join('\n'));
}
