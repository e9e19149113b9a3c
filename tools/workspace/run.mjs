// The entry of every root script. It needs only Node and npm, and installs the rest.
import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = resolve(dirname(fileURLToPath(import.meta.url)), '../..');
const env = {
  ...process.env,
  PATH: join(root, 'node_modules', '.bin') + delimiter + process.env.PATH,
  CHECKPOINT_DISABLE: '1',
  DISABLE_VERSION_CHECK: 'true',
  NX_NO_CLOUD: 'true',
  npm_config_update_notifier: 'false',
};

function run(command, ...args) {
  const { status, error } = spawnSync(command, args, { cwd: root, env, stdio: 'inherit' });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

const pnpm = (...args) => run('npx', '--yes', 'pnpm@10.34.10', ...args);
const nx = (...targets) => run('nx', 'run-many', '--output-style=static', '--targets', ...targets);

const tasks = {
  start() {
    nx('synth');
    run('node', 'tools/workspace/next-steps.mjs');
  },
  test(args) {
    nx('lint', 'format-check', 'typecheck', 'build');
    run('node', 'tools/workspace/api-report.mjs');
    run('jest', ...args, '--selectProjects', 'unit');
  },
  'test:cluster'(args) {
    nx('build');
    run('jest', ...args, '--selectProjects', 'cluster');
  },
  pack([folder]) {
    if (!folder) {
      console.error('Name the folder for the tarballs: npm run pack -- DIR');
      process.exit(2);
    }
    const destination = resolve(process.env.INIT_CWD ?? '.', folder);
    mkdirSync(destination, { recursive: true });
    nx('build');
    pnpm('--filter', './packages/*', '--reporter=silent', 'pack', '--pack-destination', destination);
    console.log(`The tarballs are in ${destination}`);
  },
  bench(args) {
    nx('build');
    run('node', 'tools/bench/dist/main.js', ...args);
  },
  api() {
    nx('build');
    run('node', 'tools/workspace/api-report.mjs', '--update');
  },
  docs: () => run('typedoc', '--options', 'tools/workspace/typedoc.mjs'),
  format: () => nx('format'),
  codegen: (args) => run('tsx', 'tools/codegen/src/main.ts', ...args),
};

const [task, ...args] = process.argv.slice(2);
pnpm('install', '--frozen-lockfile', '--prefer-offline', '--reporter=append-only', '--loglevel=error');
tasks[task](args);
