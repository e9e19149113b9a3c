import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { folderOf } from './testing/files';
import { PASSWORD, SERVICE } from './testing/manifests';

// Modules load through Node's own loaders, which jest replaces. So these run the command as a process, from plain
// JavaScript, in projects that hold nothing but their own copy of core.

const PACKAGE = join(__dirname, '..');
const built = folderOf({ 'package.json': readFileSync(join(PACKAGE, 'package.json')) });

beforeAll(() => {
  const options = {
    bundle: true,
    platform: 'node',
    external: ['tsx', '@viz-js/viz'],
    tsconfig: join(PACKAGE, '../../tsconfig.json'),
  } as const;
  buildSync({ ...options, entryPoints: [join(__dirname, 'bin.ts')], outfile: join(built, 'dist/bin.js') } as any);
  const entryPoints = ['index', 'internal'].map((name) => join(PACKAGE, `../core/src/${name}.ts`));
  buildSync({ ...options, entryPoints, outdir: join(built, 'core') } as any);
  symlinkSync(join(PACKAGE, 'node_modules'), join(built, 'node_modules'));
});

function project(files: Record<string, string>, core = '@kubeloom/core') {
  const folder = folderOf(files);
  const [name, subpath] = core === 'kubeloom/core' ? ['kubeloom', './core'] : [core, '.'];
  const home = join(folder, 'node_modules', name);
  mkdirSync(dirname(home), { recursive: true });
  cpSync(join(built, 'core'), home, { recursive: true });
  const exports = { [subpath]: './index.js', [`${subpath}/internal`]: './internal.js' };
  writeFileSync(join(home, 'package.json'), JSON.stringify({ name, exports }));
  return { folder, home, run: (...args: string[]) => runIn(folder, args) };
}

function runIn(cwd: string, args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(built, 'dist/bin.js'), ...args], {
    cwd,
    encoding: 'utf8',
    env: { ...process.env, NODE_PATH: '' },
  });
  return { status, stdout, stderr };
}

const IMPORTS = "import { bundle, configMap, deployment, envPatch, existing, secret } from '@kubeloom/core';\n";
const exporting = (value: string) =>
  `${IMPORTS}export default bundle('a', {}, [configMap('a', { data: { a: ${value} } })]);\n`;

test('.ts and .js modules load in CommonJS and ES module projects, and each error has its own line', () => {
  const bad = "configMap('A', {})";
  const typed = `${IMPORTS}import { name } from './name';\ninterface Unused { a: 1 }\nconsole.log('noise');\n\nexport default bundle(name, {}, [${bad}]);\n`;
  const { run } = project({
    'cjs/package.json': '{}',
    'cjs/name.ts': "export const name: string = 'a';",
    'cjs/typed.ts': typed,
    'cjs/plain.js': `const { bundle, configMap } = require('@kubeloom/core');\nmodule.exports = bundle('a', {}, [${bad}]);\n`,
    'esm/package.json': '{"type": "module"}',
    'esm/name.ts': "export const name: string = await Promise.resolve('a');",
    'esm/typed.ts': typed,
    'esm/named.js': `${IMPORTS}export const shop = bundle('a', {}, [${bad}]);\n`,
  });
  const { status, stdout, stderr } = run(
    'check',
    'cjs/typed.ts',
    'cjs/plain.js',
    'esm/typed.ts',
    'esm/named.js',
    '--format',
    'json',
  );
  expect([status, stderr]).toEqual([1, 'noise\nnoise\n']);
  expect(JSON.parse(stdout).diagnostics.map(({ file, line }) => `${file}:${line}`)).toEqual([
    'cjs/typed.ts:6',
    'cjs/plain.js:2',
    'esm/typed.ts:6',
    'esm/named.js:2',
  ]);
});

test("import names the root package where that is installed, and the module's own core compiles it", () => {
  const { folder, home, run } = project({ 'web.yaml': SERVICE }, 'kubeloom/core');
  expect(run('import', 'web.yaml', '-o', 'web.ts').status).toBe(0);
  expect(readFileSync(join(folder, 'web.ts'), 'utf8')).toContain("from 'kubeloom/core'");
  cpSync(join(home, 'internal.js'), join(home, 'real.js'));
  writeFileSync(
    join(home, 'internal.js'),
    "exports.build = (bundle, options) => require('./real').build(bundle, { ...options, labels: { by: 'own' } });",
  );
  expect(runIn(built, ['diff', join(folder, 'web.yaml'), join(folder, 'web.ts')]).stdout).toMatch(
    /^~ Service\/web: changed\n {4}\+ metadata\.labels\[by\]: "own"\n\n/,
  );
});

test('--policy holds modules and manifests to a rule that they did not ask for, and ignore cannot silence a locked one', () => {
  const { run } = project({
    'policy.ts': `import { policy, rule } from '@kubeloom/core';
      const owner = rule('org/owner', { fix: 'Add an owner.', object: ({ object }) => object.metadata.labels?.owner ? 'pass' : 'fail' });
      export default policy('org', { rules: [owner], lock: true });`,
    'team.ts': `${IMPORTS}export default bundle('a', { ignore: [{ code: 'org/owner', reason: 'no' }] }, [configMap('a', {})]);`,
    'web.yaml': SERVICE,
  });
  const { status, stdout } = run('check', 'team.ts', 'web.yaml', '--policy', 'policy.ts', '--format', 'json');
  const errors = JSON.parse(stdout).diagnostics.filter(({ severity }) => severity === 'error');
  expect(status).toBe(1);
  expect(errors.map(({ file, code }) => `${file} ${code}`).sort()).toEqual([
    'team.ts ignore/locked',
    'team.ts org/owner',
    'web.yaml org/owner',
  ]);
});

test("a module's lines are shown, but none with a Secret's value", () => {
  const { run } = project({
    'shop.ts': `${IMPORTS}const word = 'hunter2', named = configMap('B', {});
const key = secret('A', { stringData: { a: word, pin: '12' } });
const plain = configMap('C', {});
export default bundle('a', {}, [named, key, plain]);`,
  });
  const { stdout } = run('check', 'shop.ts');
  expect(stdout).toContain("3 | const key = secret('A', (hidden)\n");
  expect(stdout).toContain("4 | const plain = configMap('C', {});\n");
  expect(stdout).toContain('shop.ts:2:');
  expect(stdout).not.toMatch(PASSWORD);
});

describe('of a module with layers and an env patch', () => {
  const source = (
    level: string,
  ) => `${IMPORTS}const web = deployment('web', { replicas: 1, containers: { main: { image: 'web:1' } } });
const large = web.with({ replicas: 3 });
const patch = envPatch('debug', existing.daemonSet('agent'), { container: 'agent', env: { LEVEL: '${level}' } });
export default bundle('a', { namespace: 'shop', defaults: { minReadySeconds: 5 } }, [large, patch]);`;
  const run = (...args: string[]) => project({ 'old.ts': source('info'), 'new.ts': source('debug') }).run(...args);

  test('explain names the layer and line of each field', () => {
    const { stdout } = run('explain', 'new.ts', 'Deployment/web');
    expect(stdout).toMatch(/\.with\(\) +new\.ts:3 +spec\.replicas: 3/);
    expect(stdout).toMatch(/props +new\.ts:2 +containers\[main\]\.image: "web:1"/);
    expect(stdout).toMatch(/bundle defaults "a" +new\.ts:5 +spec\.minReadySeconds: 5/);
    expect(stdout).toMatch(/profile "restricted" .*runAsNonRoot: true/);
  });

  test('render says that the patch is not in its output', () => {
    expect(run('render', 'new.ts')).toEqual({
      status: 0,
      stdout: expect.not.stringContaining('LEVEL'),
      stderr: expect.stringMatching(/EnvPatch\/debug is not in this output.*DaemonSet\/agent/),
    });
  });

  test("diff says that the patch restarts its target's pods", () => {
    expect(run('diff', 'old.ts', 'new.ts').stdout).toMatch(
      /EnvPatch\/debug in shop: changed, and restarts pods[^]*"info" -> "debug"[^]*DaemonSet\/agent/,
    );
  });
});

test.each([
  ['throws', exporting("(() => { throw new Error('no stage'); })()"), /Cannot load a\.ts: no stage\n.*a\.ts:2:/],
  ['does not parse', exporting('}'), /Cannot load a\.ts[^]*a\.ts:2:/],
  ['exports no bundle', 'export default 1;', /a\.ts exports no bundle/],
  [
    'imports what is not installed',
    "import '@kubeloom/platform';",
    /Cannot find module '@kubeloom\/platform'[^]*npm install @kubeloom\/platform/,
  ],
])('a module that %s gives status 2', (_, text, message) => {
  expect(project({ 'a.ts': text }).run('render', 'a.ts')).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
