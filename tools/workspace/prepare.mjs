// Builds the root package, which is what `npm install git+...` gives: every package under one name, in dist/.
// It runs with only the root's own dependencies installed, so it emits without checking types. `npm test` checks them.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const root = resolve(dirname(fileURLToPath(import.meta.url)), '../..');
const { version, exports, bin } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const SCOPE = '@kubeloom/';

function write(file, text) {
  const isCommand = file === join(root, bin.kubeloom);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, isCommand ? `#!/usr/bin/env node\n${text}` : text, { mode: isCommand ? 0o755 : 0o644 });
}

/** Points each import of a sibling package at its place in this one. Other mentions of the name stay. */
function withLocalImports(file, text) {
  const imports = ts
    .preProcessFile(text, true, true)
    .importedFiles.filter(({ fileName }) => fileName.startsWith(SCOPE));
  return imports.reduceRight((result, { fileName, pos }) => {
    const target = exports[`./${fileName.slice(SCOPE.length)}`]?.default;
    if (!target) throw new Error(`${file} imports ${fileName}, which is not among the root package's exports.`);
    const path = relative(dirname(file), join(root, target)).replaceAll(sep, '/');
    return result.slice(0, pos) + result.slice(pos).replace(fileName, path.startsWith('.') ? path : `./${path}`);
  }, text);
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
