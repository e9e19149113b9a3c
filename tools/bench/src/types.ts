// KUBELOOM_CRDS=FOLDER CDK8S_CLI=PATH/node_modules/cdk8s-cli node tools/bench/dist/types.js [ROUNDS]
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { compare, type Command } from './measure';

const SIZE_TARGET = 0.25;
const TIME_TARGET = 0.5;

function setting(name: string, what: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set. Set it to ${what}.`);
  return resolve(value);
}

const crds = setting('KUBELOOM_CRDS', 'a folder of real definitions');
const cdk8s = join(setting('CDK8S_CLI', 'the folder of the package cdk8s-cli, installed elsewhere'), 'bin', 'cdk8s');
const kubeloom = join(dirname(require.resolve('@kubeloom/cli/package.json')), 'dist', 'bin.js');
const definitions = readdirSync(crds, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('definitions.yaml'))
  .map((file) => join(crds, file));

const modulesIn = (folder: string): string[] => readdirSync(folder).map((file) => join(folder, file));
const bytesIn = (folder: string): number => modulesIn(folder).reduce((sum, file) => sum + statSync(file).size, 0);
const judged = (ratio: number, target: number): string =>
  `${ratio.toFixed(2)} (${ratio <= target ? 'meets' : 'MISSES'} ${target})`;

const TSC = '--ignoreConfig --noEmit --strict --skipLibCheck --target es2022 --lib es2022 --module node16'.split(' ');
const typeCheck =
  (folder: string): Command =>
  () => [require.resolve('typescript/lib/tsc.js'), ...TSC, ...modulesIn(folder)];

// Inside this package, so that both modules find what they import.
const cache = join(__dirname, '..', '.cache');
mkdirSync(cache, { recursive: true });
const scratch = mkdtempSync(join(cache, 'types-'));
try {
  const [ours, theirs] = [join(scratch, 'ours'), join(scratch, 'theirs')];
  const run = (...args: string[]): unknown => execFileSync(process.execPath, args, { cwd: scratch, stdio: 'pipe' });
  run(kubeloom, 'types', ...definitions, '-o', join(ours, 'kinds.ts'));
  for (const file of definitions)
    run(cdk8s, 'import', file, '--language', 'typescript', '--output', theirs, '--no-save', '--no-check-upgrade');

  const [ourBytes, theirBytes] = [bytesIn(ours), bytesIn(theirs)];
  const time = compare(typeCheck(ours), typeCheck(theirs), Number(process.argv[2] ?? 5));
  const row = (...cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);
  row('Measure', 'kubeloom types', 'cdk8s import', 'Ratio');
  row('---', '---', '---', '---');
  row(
    'Size',
    ...[ourBytes, theirBytes].map((bytes) => `${(bytes / 1e6).toFixed(2)} MB`),
    judged(ourBytes / theirBytes, SIZE_TARGET),
  );
  row(
    'CPU time of tsc',
    ...[time.ours, time.theirs].map(({ cpuSeconds }) => `${cpuSeconds.toFixed(2)} s`),
    judged(time.ratio.cpuSeconds, TIME_TARGET),
  );
} finally {
  rmSync(scratch, { recursive: true });
}
