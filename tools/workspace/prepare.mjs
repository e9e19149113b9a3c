// Builds the root package, which is what `npm install git+...` gives: every package under one name, in dist/.
// It runs with only the root's own dependencies installed, so it emits without checking types. `npm test` checks them.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';
import { redirectImports } from './imports.mjs';
import { packages, readJson, root, SCOPE } from './packages.mjs';

const { version, bin } = readJson(join(root, 'package.json'));

const targets = new Map(
  packages.flatMap(({ name, entries }) =>
    entries.map(({ specifier, file }) => [specifier, join(root, 'dist', name, 'src', `${file}.js`)]),
  ),
);

function write(file, text) {
  const isCommand = file === join(root, bin.kubeloom);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, isCommand ? `#!/usr/bin/env node\n${text}` : text, { mode: isCommand ? 0o755 : 0o644 });
}

/** Points each import of a sibling package at its place in this one. */
function withLocalImports(file, text) {
  if (!text.includes(SCOPE)) return text;
  return redirectImports(file, text, (specifier) => {
    if (!specifier.startsWith(SCOPE)) return undefined;
    if (!targets.has(specifier)) throw new Error(`${file} imports ${specifier}, which no package exports.`);
    return targets.get(specifier);
  });
}

const { options, fileNames, errors } = ts.parseJsonConfigFileContent(
  {
    extends: './tsconfig.json',
    compilerOptions: { noEmit: false, noCheck: true, rootDir: 'packages', outDir: 'dist' },
    include: ['packages/*/src'],
  },
  ts.sys,
  root,
);

rmSync(join(root, 'dist'), { recursive: true, force: true });
const program = ts.createProgram(fileNames, options);
const { diagnostics } = program.emit(undefined, (file, text) => write(resolve(file), withLocalImports(file, text)));
// The command reads its version from the folder above its code.
write(join(root, 'dist/cli/package.json'), `${JSON.stringify({ version })}\n`);

const problems = [...errors, ...program.getSyntacticDiagnostics(), ...diagnostics];
if (problems.length > 0) {
  console.error(ts.formatDiagnostics(problems, ts.createCompilerHost(options)));
  process.exit(1);
}
