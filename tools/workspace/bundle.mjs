// Writes a library's JavaScript as one file: loading core's two hundred modules one by one takes longer than compiling
// a small application does. tsc writes the declarations beside it.
import { buildSync } from 'esbuild';
import { existsSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';

const folder = resolve(process.argv[2]);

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
  const names = Object.keys(createRequire(import.meta.url)(index));
  bundle("export * from './index'; export * from './internal';", 'internal.js');
  const header = [
    "'use strict';",
    "Object.defineProperty(exports, '__esModule', { value: true });",
    "const all = require('./internal.js');",
  ];
  writeFileSync(index, [...header, ...names.map((name) => `exports.${name} = all.${name};`), ''].join('\n'));
}
