import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, linkSync, mkdirSync, openSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { folderOf } from './testing/files';
import { badgeCrd, PASSWORD, SECRET, SERVICE } from './testing/manifests';

// Modules load through Node's own loaders, which jest replaces. So these run the command as a process, from plain
// JavaScript, in projects that hold nothing but their own copy of core.

const PACKAGE = join(__dirname, '..');
const built = folderOf({ 'package.json': readFileSync(join(PACKAGE, 'package.json')) });

function buildCommand() {
  const options = {
    bundle: true,
    platform: 'node',
    external: ['tsx', '@viz-js/viz'],
    tsconfig: join(PACKAGE, '../../tsconfig.json'),
  } as const;
  buildSync({ ...options, entryPoints: [join(__dirname, 'bin.ts')], outfile: join(built, 'dist/bin.js') } as any);
  const entryPoints = ['index', 'adapter'].map((name) => join(PACKAGE, `../core/src/${name}.ts`));
  buildSync({ ...options, entryPoints, outdir: join(built, 'core') } as any);
  symlinkSync(join(PACKAGE, 'node_modules'), join(built, 'node_modules'));
}
buildCommand();

function project(files: Record<string, string>, core = '@kubeloom/core') {
  const folder = folderOf(files);
  const [name, subpath] = core === 'kubeloom/core' ? ['kubeloom', './core'] : [core, '.'];
  const home = join(folder, 'node_modules', name);
  mkdirSync(dirname(home), { recursive: true });
  cpSync(join(built, 'core'), home, { recursive: true });
  const exports = { [subpath]: './index.js', [`${subpath}/adapter`]: './adapter.js' };
  writeFileSync(join(home, 'package.json'), JSON.stringify({ name, exports }));
  return { folder, home, run: (...args: string[]) => runIn(folder, args) };
}

function runIn(cwd: string, args: string[], stdin: number | 'pipe' = 'pipe') {
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(built, 'dist/bin.js'), ...args], {
    cwd,
    stdio: [stdin, 'pipe', 'pipe'],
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

test('a function that runs after its module has loaded can still require TypeScript', () => {
  const web = "deployment('web', { containers: { main: { image: 'web:1' } } })";
  const { run } = project({
    'package.json': '{}',
    'standard.ts': 'export const layer: object = { replicas: 7 };',
    'app.ts': `${IMPORTS}export default bundle('a', { defaults: () => require('./standard').layer }, [${web}]);\n`,
  });
  expect(run('render', 'app.ts')).toMatchObject({ status: 0, stdout: expect.stringContaining('replicas: 7') });
});

test("import names the root package where that is installed, and the module's own core compiles it", () => {
  const { folder, home, run } = project({ 'web.yaml': SERVICE }, 'kubeloom/core');
  expect(run('import', 'web.yaml', '-o', 'web.ts').status).toBe(0);
  expect(readFileSync(join(folder, 'web.ts'), 'utf8')).toContain("from 'kubeloom/core'");
  cpSync(join(home, 'adapter.js'), join(home, 'real.js'));
  writeFileSync(
    join(home, 'adapter.js'),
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
  ['has a password that does not parse', exporting("'a'hunter2"), /a\.ts:2:\d+: ERROR: Expected "}"\n/],
  ['exits', `${exporting("'a'")}process.exit(0);`, /a\.ts called process\.exit\(0\)/],
  [
    'leaves a rejection unhandled',
    `${exporting("'a'")}void Promise.reject(new Error('no vault'));`,
    /a\.ts left a rejection unhandled: no vault\n.*a\.ts:3/,
  ],
  [
    'throws in a callback',
    `${exporting("'a'")}process.nextTick(() => { throw 'late'; });`,
    /a\.ts threw in a callback: late/,
  ],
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

test('a module whose top-level await never settles gives status 2, as a bundle and as a policy', () => {
  const { run } = project({ 'a.mts': `await new Promise(() => {});\n${exporting("'a'")}`, 'web.yaml': SERVICE });
  for (const args of [['a.mts'], ['web.yaml', '--policy', 'a.mts']])
    expect(run('check', ...args)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('a.mts never finished'),
    });
});

test('timers, late logs, exit handlers and chdir in a module change neither the output nor the status', () => {
  const habits = `setInterval(() => console.log('noise'), 1); process.chdir('..'); process.exitCode = 7;
    process.on('exit', () => { console.log('noise'); process.exit(0); });`;
  const { folder, run } = project({
    'good.ts': exporting("'a'.repeat(500_000)") + habits,
    'bad.ts': exporting('1, "a b": 1') + habits,
  });
  const { status, stdout } = run('render', 'good.ts', '--format', 'json');
  expect([status, JSON.parse(stdout).items[0].data.a.length]).toEqual([0, 500_000]);
  expect(run('check', 'bad.ts').status).toBe(1);
  run('render', 'good.ts', '--out', 'out');
  expect(readdirSync(join(folder, 'out'))).toContain('kustomization.yaml');
});

test.each([
  ['stderr', SECRET, 0],
  ['stderr', 'a: [', 2],
  ['stdout', SECRET, 0],
] as const)("with %s closed, the status is the result's own", async (stream, text, status) => {
  const child = spawn(process.execPath, [join(built, 'dist/bin.js'), 'render', '-']);
  await once(child[stream].destroy(), 'close');
  child.stdin.end(text);
  expect((await once(child, 'exit'))[0]).toBe(status);
});

test('no command overwrites its own input, by whatever name', () => {
  const folder = folderOf({ 'd/s.yaml': SERVICE });
  symlinkSync('d/s.yaml', join(folder, 'link.svg'));
  linkSync(join(folder, 'd/s.yaml'), join(folder, 'hard.ts'));
  for (const line of [
    'import d -o d/s.yaml',
    'import d/s.yaml -o hard.ts',
    'graph d -o link.svg',
    'import - -o d/s.yaml',
  ])
    expect(runIn(folder, [...line.split(' '), '--force'], openSync(join(folder, 'd/s.yaml'), 'r'))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('is an input too'),
    });
  expect(readFileSync(join(folder, 'd/s.yaml'), 'utf8')).toBe(SERVICE);
});

test('SARIF gives every result a file and region from the top of the repository, and every rule its texts', () => {
  const { folder } = project({
    '.git': '',
    'teams/a/web.yaml': SERVICE.replace('8080', '70000'),
    'teams/a/shop.ts': exporting("'a'"),
    'node_modules/org/index.js': `const { exempt, policy, rule } = require('@kubeloom/core');
      const rules = [rule('org/any', { fix: 'None.', object: () => 'pass' })];
      module.exports = policy('org', { rules, exemptions: [exempt('org/any', 'Service/web', { reason: 'Old.' })] });`,
  });
  const { stdout } = runIn(join(folder, 'teams'), [
    'check',
    'a/web.yaml',
    'a/shop.ts',
    '--policy',
    'org',
    '--format',
    'sarif',
  ]);
  const [{ tool, results }] = JSON.parse(stdout).runs;
  expect(results.map(({ ruleId }) => ruleId)).toContainEqual(expect.stringMatching(/exempt/));
  for (const { locations } of results)
    expect(locations[0].physicalLocation).toMatchObject({
      artifactLocation: { uri: expect.stringMatching(/^teams\/a\/(web\.yaml|shop\.ts)$/) },
      region: { startLine: expect.any(Number) },
    });
  const text = { text: expect.stringMatching(/\w/) };
  for (const rule of tool.driver.rules)
    expect(rule).toMatchObject({ shortDescription: text, fullDescription: text, help: text });
});

describe('a module with several bundles', () => {
  const stages = (exports: string, value = 'a') => `${IMPORTS}
const stage = (name: string) => bundle('shop', {}, [configMap('a', { data: { a: name + '${value}' } })]);
const [staging, prod] = [stage('staging'), stage('prod')];
${exports}`;
  const { folder, run } = project({
    'two.ts': stages('export { staging, prod };'),
    'next.ts': stages('export default { prod, test: stage("test") };', 'b'),
    'default.ts': stages('export { staging }; export default prod;'),
    'teams.ts': `${IMPORTS}export default ['a', 'b'].map((name) => bundle(name, { namespace: name }, [configMap('X', {})]));`,
  });

  test('is checked, explained and drawn bundle by bundle', () => {
    expect(run('check', 'teams.ts').stdout).toContain('2 errors and 0 warnings in 2 objects');
    expect(run('explain', 'two.ts', 'cm/a', 'data').stdout).toMatch(/\(prod\)\n.*"proda"\n.*\(staging\)\n.*"staginga"/);
    expect(run('graph', 'two.ts').stdout).toMatch(/prod · [^]*staging · /);
  });

  test('is not printed as one where they disagree, and one can be picked', () => {
    expect(run('render', 'two.ts')).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('--bundle: prod, staging'),
    });
    expect(run('render', 'two.ts', '--bundle', 'prdo').stderr).toContain('Did you mean "prod"?');
    expect(run('render', 'default.ts').stdout).toContain('a: proda');
    expect(run('render', 'default.ts', '--bundle', 'staging').stdout).toContain('a: staginga');
  });

  test('has a subfolder for each, which diff matches and which goes with its bundle', () => {
    const entries = () => readdirSync(join(folder, 'out')).sort();
    run('render', 'two.ts', '--out', 'out');
    expect(entries()).toEqual(['.kubeloom-files', 'prod', 'staging']);
    expect(run('render', 'two.ts', '--bundle', 'prod', '--out', 'out/prod', '--check').status).toBe(0);
    expect(run('render', 'two.ts', '--bundle', 'prod', '--out', 'out').stderr).toContain('would remove the others');
    for (const old of ['out', 'two.ts']) {
      const { changes } = JSON.parse(run('diff', old, 'next.ts', '--format', 'json').stdout);
      expect(changes.map(({ bundle, change }) => `${bundle} ${change}`)).toEqual([
        'prod changed',
        'test added',
        'staging removed',
      ]);
    }
    run('render', 'next.ts', '--out', 'out');
    expect(entries()).toEqual(['.kubeloom-files', 'prod', 'test']);
  });
});

describe('inputs', () => {
  const { folder, run } = project({
    'app.js': `const { bundle, deployment, input, secret } = require('@kubeloom/core');
      const [tag, replicas] = [input('tag', { default: '1' }), input('replicas', { type: 'number' })];
      const password = input('password', { type: 'string', sensitive: true });
      exports.web = bundle('web', { inputs: [tag, replicas] }, [
        deployment('web', { replicas, containers: { main: { image: 'web:' + tag } } }),
      ]);
      exports.terraform = ({ name }) => ({ addressPrefix: name });
      exports.db = bundle('db', { inputs: [password] }, [secret('db', { stringData: { password } })]);`,
  });

  test('--set gives each bundle its own values, each of its type', () => {
    const { stdout } = run(
      'render',
      'app.js',
      '--format=json',
      '--set=tag=007',
      '--set=replicas=3',
      '--set=password=a=b',
    );
    const byKind = Object.fromEntries(JSON.parse(stdout).items.map((item) => [item.kind, item]));
    expect(byKind.Deployment.spec).toMatchObject({
      replicas: 3,
      template: { spec: { containers: [{ image: 'web:007' }] } },
    });
    expect(byKind.Secret.data).toEqual({ password: btoa('a=b') });
  });

  test('a missing, unknown or ill-typed value is an error that names the input', () => {
    const { status, stdout, stderr } = run('render', 'app.js', '--set=replicas=many', '--set=tga=2');
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/The input "password" has no default/);
    expect(stderr).toMatch(/The input "replicas" was given "many"/);
    expect(stderr).toMatch(/no input "tga"[^]*Did you mean "tag"/);
  });

  test('an argument with no name is not repeated', () => {
    const { status, stderr } = run('render', 'app.js', '--set', 'hunter2');
    expect(status).toBe(2);
    expect(stderr).not.toMatch(PASSWORD);
  });

  test('a Terraform module needs none, and takes its options from the file and the flags', () => {
    const { status } = run(
      'render',
      'app.js',
      '--format=terraform',
      '--out=tf',
      '--set=replicas=3',
      '--resource-type=kubectl_manifest',
    );
    const read = (file) => readFileSync(join(folder, 'tf', file), 'utf8');
    expect(status).toBe(0);
    expect(read('web/main.tf')).toContain('resource "kubectl_manifest" "web_deployment_web"');
    expect(read('web/variables.tf')).toMatch(/variable "replicas" {[^}]*default += 3/);
    expect(read('db/main.tf')).toContain('base64encode(var.password)');
  });

  test('a command that renders nothing needs no values', () => {
    expect(run('check', 'app.js')).toMatchObject({ status: 0, stdout: 'No problems in 2 objects.\n' });
    expect(run('diff', 'app.js', 'app.js').stdout).toMatch(/^No changes/);
    expect(run('explain', 'app.js', 'Deployment/web').stdout).toMatch(
      /"web:1"[^]*input\(replicas\)|input\(replicas\)[^]*"web:1"/,
    );
  });
});

test("a definition beside a module, or in --crds, counts for it, with the module's own core", () => {
  const object = "{ apiVersion: 'acme.example/v1', kind: 'Badge', metadata: { name: 'a' }, spec: { secretName: 'a' } }";
  const { run } = project({
    'app.js': `const { bundle, raw } = require('@kubeloom/core');\nmodule.exports = bundle('a', {}, [raw(${object})]);\n`,
    'crds.yaml': badgeCrd(),
  });
  expect(run('check', 'app.js', 'crds.yaml').stdout).toContain('too short');
  expect(run('check', 'app.js', '--crds', 'crds.yaml').stdout).toContain('too short');
});

test('a module whose core is the first release, with no adapter entry point, works with every command', () => {
  const { home, run } = project({
    'a.ts': `${IMPORTS}const config = configMap('a', { data: { a: 'b' } });
export default bundle('a', {}, [config, secret('s', { stringData: { a: 'b' } }), deployment('web', { containers: { main: { image: 'web:1', env: { A: config.key('a') } } } })]);`,
    'web.yaml': SERVICE,
  });
  // Its result has only what that release's had, and a label by which to know its objects.
  writeFileSync(
    join(home, 'internal.js'),
    `exports.build = (bundle, options) => {
      const built = require('./adapter').build(bundle, { ...options, labels: { by: 'first' } });
      const plain = new Map(built.subjects.map((each) => [{ object: each.object, id: each.id }, each]));
      return { ...built, scope: undefined, subjects: [...plain.keys()], explain: (each) => built.explain(plain.get(each)) };
    };`,
  );
  writeFileSync(
    join(home, 'package.json'),
    JSON.stringify({ exports: { '.': './index.js', './internal': './internal.js' } }),
  );
  expect(run('render', 'a.ts').stdout).toContain('by: first');
  expect(run('render', 'a.ts', '--out', 'out').stderr).toMatch(/a\.ts:3:\d+: error render\/secret-values/);
  expect(run('explain', 'a.ts', 'cm/a', 'by').stdout).toContain('"first"');
  expect(run('diff', 'web.yaml', 'a.ts').stdout).toContain('3 added');
  expect(run('graph', 'a.ts')).toMatchObject({ status: 0, stdout: expect.stringContaining('ConfigMap') });
});

test('a folder with waves, protection and no Secrets is no change from its module', () => {
  const { run } = project({
    'a.js': `const { bundle, configMap, job, secret } = require('@kubeloom/core');
      const first = job('a', { containers: { main: { image: 'a:1' } } });
      module.exports = bundle('a', {}, [first, configMap('a', { after: [first], protect: true }), secret('a', { stringData: { a: 'b' } })]);`,
  });
  expect(run('render', 'a.js').stderr).toContain('render/after-not-awaited');
  expect(run('render', 'a.js', '--out', 'out', '--sync-waves', '--secrets', 'omit').stderr).toMatch(/^Wrote/);
  expect(run('diff', 'out', 'a.js').stdout).toMatch(/^No changes/);
});

test('diff compares two stages of one module', () => {
  const { run } = project({
    'a.js': `const { bundle, configMap, deployment } = require('@kubeloom/core');
      const stage = (name, replicas) => {
        const config = configMap('a', { data: { db: 'db.' + name + '.svc' }, restartOnChange: true });
        return bundle(name, { namespace: name }, [config, deployment('web', { replicas, containers: { main: { image: 'a:1', envFrom: [config] } } })]);
      };
      module.exports = { dev: stage('dev', 1), prod: stage('prod', 3) };`,
  });
  expect(run('diff', 'a.js', 'a.js', '--old-bundle', 'dev', '--bundle', 'prod', '--ignore-namespace').stdout).toBe(
    '~ Deployment/web in prod: changed\n    ~ spec.replicas: 1 -> 3\n\n0 added, 1 changed, 0 removed, 1 unchanged.\n',
  );
  expect(run('diff', 'a.js', 'a.js', '--old-bundle', 'dev')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--bundle'),
  });
});
