// Builds one package. A library's JavaScript becomes one file: loading core's two hundred modules one by one takes
// longer than compiling a small application does. The command stays unbundled, because it loads its parts on demand.
import { buildSync } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { bundleSiblings } from './bundle-siblings.mjs';
import { packages } from './packages.mjs';

const require = createRequire(import.meta.url);
const built = packages.find(({ folder }) => folder === resolve(process.argv[2]));
const { folder, entries } = built;
const dist = join(folder, 'dist');

function bundle(contents, file) {
  buildSync({
    stdin: { contents, resolveDir: join(folder, 'src') },
    absWorkingDir: folder,
    outfile: join(dist, `${file}.js`),
    bundle: true,
    packages: 'external',
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    banner: { js: "'use strict';" },
  });
}

/** An entry point as a view of shared.js. Its names are spelled out, or native ESM could not import them by name. */
function writeView({ file }, index) {
  const lines = [
    "'use strict';",
    "Object.defineProperty(exports, '__esModule', { value: true });",
    `const entry = require('./shared.js').entry${index};`,
    ...Object.keys(require(join(dist, 'shared.js'))[`entry${index}`]).map((name) => `exports.${name} = entry.${name};`),
  ];
  writeFileSync(join(dist, `${file}.js`), `${lines.join('\n')}\n`);
}

// What an earlier build left would end up in the tarball.
rmSync(dist, { recursive: true, force: true });
// `npm test` checks the types of all projects at once. To check them here too would double the time of a build.
const flags = ['--noCheck', ...(entries.length ? ['--emitDeclarationOnly'] : [])];
const tsc = [require.resolve('typescript/bin/tsc'), '-p', folder, ...flags];
if (spawnSync(process.execPath, tsc, { stdio: 'inherit' }).status !== 0) process.exit(1);

if (entries.length === 1) bundle(`export * from './${entries[0].file}';`, entries[0].file);
if (entries.length > 1) {
  bundle(entries.map(({ file }, index) => `export * as entry${index} from './${file}';`).join('\n'), 'shared');
  entries.forEach(writeView);
}
bundleSiblings(built);
