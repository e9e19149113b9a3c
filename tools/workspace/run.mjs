// The entry of every root script. It needs only Node and npm, and installs the rest.
import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { readJson, root } from './packages.mjs';

Object.assign(process.env, {
  PATH: join(root, 'node_modules', '.bin') + delimiter + process.env.PATH,
  CHECKPOINT_DISABLE: '1',
  DISABLE_VERSION_CHECK: 'true',
  NX_NO_CLOUD: 'true',
  npm_config_update_notifier: 'false',
});

/** With `quiet`, the standard output is shown only on a failure. */
function run(command, args, { shell = false, quiet = false, cwd = root } = {}) {
  const stdio = ['inherit', quiet ? 'pipe' : 'inherit', 'inherit'];
  const { status, error, stdout } = spawnSync(command, args, { cwd, stdio, shell });
  if (error) throw error;
  if (status === 0) return;
  if (quiet) process.stderr.write(stdout);
  process.exit(status ?? 1);
}

const node = (...args) => run(process.execPath, args);

/** A tool's own script. On Windows its command is a batch file, which needs a shell and so quoted arguments. */
function scriptOf(name) {
  const folder = join(root, 'node_modules', name);
  const { bin } = readJson(join(folder, 'package.json'));
  return join(folder, bin[name] ?? bin);
}

const tool = (name, ...args) => node(scriptOf(name), ...args);
const nx = (...targets) => tool('nx', 'run-many', '--output-style=static', '--targets', ...targets);

function folderNamed(folder, usage) {
  if (folder && !folder.startsWith('-')) return resolve(process.env.INIT_CWD ?? '.', folder);
  console.error(`Name the folder for ${usage}`);
  process.exit(2);
}

function pack(destination) {
  mkdirSync(destination, { recursive: true });
  nx('build');
  // pnpm lists every file of every tarball.
  const args = [scriptOf('pnpm'), '--filter', './packages/*', 'pack', '--pack-destination', destination];
  run(process.execPath, args, { quiet: true });
}

const tasks = {
  start() {
    nx('synth');
    node('tools/workspace/next-steps.mjs');
  },
  // One ESLint, one tsc and one jest for all projects: starting each once for every project costs more than the checks.
  test(args) {
    node('tools/workspace/sync.mjs', '--check');
    nx('lint-all', 'format-check', 'typecheck-all', 'build', 'api-check');
    tool('jest', ...args, '--selectProjects', 'unit');
  },
  'test:cluster'(args) {
    nx('build');
    tool('jest', ...args, '--selectProjects', 'cluster');
  },
  'test:node'(args) {
    const jest = [process.execPath, scriptOf('jest'), ...args, '--runInBand', '--selectProjects', 'node'];
    node('--import=tsx', 'tools/lab/src/node/main.ts', ...jest);
  },
  pack([folder]) {
    const destination = folderNamed(folder, 'the tarballs: npm run pack -- DIR');
    pack(destination);
    console.log(`The tarballs are in ${destination}`);
  },
  init([folder, ...flags]) {
    const project = folderNamed(folder, 'the project: npm run init -- DIR [--format OUTPUT]');
    pack(join(project, 'vendor'));
    node('packages/cli/bin/kubeloom.js', 'init', project, ...flags);
    // The environment names this clone as npm's project.
    run('npm install --prefix .', [], { shell: true, cwd: project });
  },
  bench(args) {
    // It times Terraform and not our code, and the lab runs from its source.
    if (args[0] === 'replan') return tool('tsx', 'tools/bench/src/replan.ts', ...args.slice(1));
    nx('build');
    node('tools/bench/dist/main.js', ...args);
    if (!args.includes('--against')) node('tools/bench/dist/growth/main.js', ...args);
  },
  api() {
    nx('build');
    node('tools/workspace/api-report.mjs', '--update');
  },
  docs: (args) => tool('typedoc', '--options', 'tools/workspace/typedoc.mjs', ...args),
  format: () => nx('format'),
  codegen: (args) => tool('tsx', 'tools/codegen/src/main.ts', ...args),
};

const [task, ...args] = process.argv.slice(2);
run('npx --yes pnpm@10.34.10 install --frozen-lockfile --prefer-offline --reporter=append-only --loglevel=error', [], {
  shell: true,
});
tasks[task](args);
