import { createHash } from 'node:crypto';
import {
  bundle,
  clusterRoleBinding,
  configMap,
  deployment,
  envPatch,
  existing,
  input,
  inputs,
  job,
  namespace,
  pod,
  raw,
  ref,
  secret,
  service,
  serviceAccount,
  when,
  type BundleItem,
  type BundleOptions,
} from '@kubeloom/core';
import { helmChart, type HelmChartOptions } from '..';
import { writeChart } from './chart';

const containers = { main: { image: 'registry.example/shop:1' } };
const tag = input('tag', { default: '1.10', description: 'The release.\nSee | <here>' });
const password = input('password', { type: 'string', sensitive: true });
const written = (items: BundleItem[], options: BundleOptions = {}, chart: HelmChartOptions = {}) =>
  writeChart(bundle('shop', options, items), chart);
const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);

test('inputs become values, with a schema and a README', () => {
  const replicas = input('replicas', { default: 2, min: 0 });
  const web = deployment('web', { replicas, containers: { main: { image: `registry.example/web:${tag}` } } });
  const app = bundle('shop', { inputs: [tag, replicas, password] }, [web, secret('db', { stringData: { password } })]);
  const { files, diagnostics } = helmChart(app, { version: '1.2.3', appVersion: '1.10', inputs: { replicas: 3 } });

  expect(diagnostics).toEqual([]);
  expect(files['Chart.yaml']).toContain(
    'apiVersion: v2\ntype: application\nname: shop\nversion: "1.2.3"\nappVersion: "1.10"\n',
  );
  expect(files['values.yaml']).toMatch(/^# Written by kubeloom.*\n\n/);
  expect(files['values.yaml']).toContain(
    '# The release.\n# See | <here>\ntag: "1.10"\n\n# Allowed: at least 0.\nreplicas: 3\n\n# password: a string, which is required\n',
  );
  expect(JSON.parse(files['values.schema.json']!)).toMatchObject({
    properties: { replicas: { type: 'integer', minimum: 0 } },
    required: ['tag', 'replicas', 'password'],
  });
  expect(files['README.md']).toContain('| `tag` | string | "1.10" | The release. See \\| \\<here\\> |');
  expect(files['templates/deployment_web.yaml']).toContain('\n  replicas: {{ toJson .Values.replicas }}\n');
  expect(files['templates/secret_db.yaml']).toContain(
    'namespace: {{ include "shop.kubeloom.quote" .Release.Namespace }}',
  );
});

test('a URL in a Secret is a secret value, unless its password is a sensitive input', () => {
  const codes = (sensitive: boolean) => {
    const part = input('part', { type: 'string', sensitive });
    return codesOf(written([secret('db', { stringData: { url: `pg://app:${part}` } })], { inputs: [part] }));
  };
  expect([codes(false), codes(true)]).toEqual([['render/secret-values'], []]);
});

test('secret values are refused, left out or written, as asked', () => {
  const token = input('token', { default: 'hunter2', sensitive: true });
  const items = [secret('literal', { stringData: { key: 'hunter2' } }), secret('open', { stringData: { token } })];
  const chart = (secrets?: HelmChartOptions['secrets']) => written(items, { inputs: [token] }, { secrets });

  expect(codesOf(chart())).toEqual(['render/secret-values', 'render/secret-values']);
  expect(Object.keys(chart('omit').files)).toContain('templates/secret_open.yaml');
  expect(JSON.stringify(chart('omit'))).not.toMatch(/hunter2|aHVudGVy/);
  expect(chart('include').files['values.yaml']).toContain('\ntoken: hunter2\n');
});

const definition = (description: string) =>
  raw({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'queues.acme.example' },
    spec: {
      group: 'acme.example',
      scope: 'Namespaced',
      names: { kind: 'Queue', plural: 'queues' },
      versions: [
        { name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: { type: 'object', description } } },
      ],
    },
  });
const noise = (seed: number) =>
  Array.from({ length: 5000 }, (_, index) => createHash('sha512').update(`${seed}/${index}`).digest('base64')).join('');

test.each<[string, string, () => unknown]>([
  [
    'helm/env-patch',
    'error',
    () => written([envPatch('a', existing.daemonSet('b'), { container: 'b', env: { A: '1' } })]),
  ],
  ['helm/reserved-input', 'error', () => written([], { inputs: [input('global', { default: 1 })] })],
  ['helm/open-definition', 'error', () => written([definition(`${tag}`)], { inputs: [tag] })],
  ['helm/invalid-option', 'error', () => written([], {}, { version: '1.0' })],
  ['helm/invalid-option', 'error', () => written([], {}, { name: 'my "shop"' })],
  ['helm/invalid-option', 'error', () => written([], {}, { secrets: 'inclde' as never })],
  ['helm/invalid-option', 'error', () => written([], {}, { verison: '1.0.0' } as never)],
  ['helm/open-definition', 'error', () => written([when(tag, definition('A queue'))], { inputs: [tag] })],
  ['helm/invalid-test', 'error', () => written([], {}, { tests: [pod('a', { containers })] })],
  ['helm/invalid-test', 'error', () => written([], {}, { tests: [namespace('a')] })],
  [
    'helm/invalid-test',
    'error',
    () =>
      written(
        [job('a', { containers, serviceAccount: ref.serviceAccount('b') })],
        {},
        { tests: [serviceAccount('b')] },
      ),
  ],
  // The checks see the tests too.
  ['value/out-of-range', 'error', () => written([], {}, { tests: [job('a', { containers, backoffLimit: -1 })] })],
  [
    'helm/default-merged',
    'warning',
    () => {
      const data = input('data', { type: 'map', default: { a: '1' } });
      return written([configMap('a', { data })], { inputs: [data] });
    },
  ],
  ['helm/definitions-not-upgraded', 'warning', () => written([definition('A queue')])],
  ['helm/job-ttl', 'warning', () => written([job('a', { containers, ttlSecondsAfterFinished: 60 })])],
  [
    'helm/hook-reruns',
    'warning',
    () => written([job('a', { containers, annotations: { 'helm.sh/hook': 'pre-upgrade' } })]),
  ],
  [
    'argocd/hook-reruns',
    'warning',
    () => written([job('a', { containers }), deployment('b', { containers, after: [job('a', { containers })] })]),
  ],
  ['helm/fixed-namespace', 'warning', () => written([configMap('a')], { namespace: 'shop' })],
  [
    'helm/job-runs-once',
    'warning',
    () => written([job('a', { containers: { main: { image: `a:${tag}` } } })], { inputs: [tag] }),
  ],
  [
    'helm/field-overwritten',
    'error',
    () => written([deployment('a', { containers, replicas: 2, writtenByOthers: ['spec.replicas'] })]),
  ],
  [
    'helm/too-large',
    'warning',
    () => written([1, 2].map((seed) => configMap(`c${seed}`, { data: { a: noise(seed) } }))),
  ],
])('%s is raised, as %s (%#)', (code, severity, write) => {
  const { files, diagnostics } = write() as ReturnType<typeof written>;
  expect(diagnostics).toContainEqual(expect.objectContaining({ code, severity }));
  expect('Chart.yaml' in files).toBe(severity === 'warning');
});

test.each<HelmChartOptions>([
  { kubeVersion: 'newest' },
  { home: 'web.example' },
  { keywords: 'web' as never },
  { maintainers: [{ name: 'Ops', email: 'ops' }] },
  { annotations: { a: 1 as never } },
  { dependencies: [{ name: 'redis' } as never] },
  { dependencies: 'redis' as never },
  { description: `${tag}` },
  { tests: job('a', { containers }) as never },
  { notes: 1 as never },
  { notes: `Log in with ${password}` },
  { notes: `${input('unlisted', { default: '' })}` },
  { notes: `${tag}`.toUpperCase() },
  { notes: tag.map((value) => value.trim()) },
])('a malformed option is refused (%#)', (options) => {
  const items = [configMap('a', { data: { tag } }), secret('a', { stringData: { password } })];
  expect(codesOf(written(items, { inputs: [tag, password] }, options))).toEqual(['helm/invalid-option']);
});

test('the tests may have inputs of their own', () => {
  const own = inputs({ test: { image: 'registry.example/probe:1' } });
  const tests = [job('probe', { containers: { main: { image: own.test.image, args: [tag] } } })];
  const { files, diagnostics } = written(
    [configMap('a', { data: { tag } })],
    { inputs: [tag] },
    { tests, testInputs: own },
  );
  expect(diagnostics).toEqual([]);
  expect(files['values.yaml']).toContain('\ntest:\n  image: registry.example/probe:1\n');
});

describe('structured inputs', () => {
  const values = inputs({
    pods: {
      notes: input({ type: 'map', default: {}, description: 'For the pods' }),
      affinity: input({ type: 'object', default: {} }),
      tolerations: input({ type: 'list', default: [] }),
    },
    unset: { priority: input({ type: 'string', optional: true }) },
    web: { enabled: true, hosts: ['a.example'] },
  });
  const { pods, web } = values;
  const config = configMap('web', { data: { a: '1', b: '2', c: values.unset.priority }, restartOnChange: true });
  const app = deployment('web', {
    containers: { main: { ...containers.main, envFrom: [config], args: web.hosts.each((host) => `--host=${host}`) } },
    pod: { tolerations: pods.tolerations, affinity: pods.affinity },
  }).with({ annotations: pods.notes });
  const { files } = written([config, when(web.enabled, app)], { inputs: values });

  test('are nested in values.yaml and named by their path in the README', () => {
    expect(files['values.yaml']).toContain('\npods:\n  # For the pods\n  notes: {}\n  affinity: {}\n');
    expect(files['values.yaml']).toContain('\nunset: {}\n  # priority: a string, which is optional\n');
    expect(files['README.md']).toContain('| `unset.priority` | string | Not set |');
  });

  test('have each struct once in the schema', () => {
    expect(files['values.schema.json']!.match(/"topologyKey": /g)).toHaveLength(1);
  });

  test('are written with `if`, `with` and `range`, and a long hash in a named template', () => {
    const text = files['templates/deployment_web.yaml']!.replace(/^ +/gm, '');
    expect(text).toContain('{{- if .Values.web.enabled }}\napiVersion: apps/v1\n');
    expect(text).toContain(
      '{{- with .Values.pods.tolerations }}\ntolerations:\n{{- include "shop.kubeloom.toYaml" . | nindent 8 }}\n{{- end }}\n',
    );
    expect(text).toContain(
      '{{- range $host := .Values.web.hosts }}\n- {{ include "shop.kubeloom.quote" (print "--host=" $host) }}\n',
    );
    expect(text).toContain('(include "shop.kubeloom.deployment_web.config-hash" $)');
  });
});

test('a Job that has an input only in its labels can follow it', () => {
  expect(codesOf(written([job('a', { containers })], { inputs: [tag], commonLabels: { tag } }))).toEqual([]);
});

test('a binding to the role of `clusterRules` follows its name', () => {
  const clusterRules = [{ apiGroups: [''], resources: ['nodes'], verbs: ['get'] }];
  const binding = clusterRoleBinding('ops', {
    roleRef: ref.clusterRole('op'),
    subjects: [{ kind: 'Group', name: 'ops' }],
  });
  const { files } = helmChart(bundle('shop', {}, [serviceAccount('op', { clusterRules }), binding]));
  for (const file of ['clusterrole_op', 'clusterrolebinding_ops'])
    expect(files[`templates/${file}.yaml`]).toContain('(print .Release.Namespace ":op")');
});

test('helmChart throws on an error, and on what is no bundle', () => {
  expect(() => helmChart(bundle('shop', {}, [deployment('web', { containers, replicas: -1 })]))).toThrow(
    'value/out-of-range',
  );
  expect(() => helmChart(undefined as never)).toThrow('Expected a bundle');
});

describe('`after`', () => {
  function plan(items: BundleItem[]) {
    const { files, diagnostics } = written(items);
    const hooks = Object.entries(files).flatMap(([path, text]) => {
      const [, event, weight] = /helm.sh\/hook: "(\w+)-.*\n.*hook-weight: "(\d)"/.exec(text) ?? [];
      return event ? `${/_(\w+)/.exec(path)![1]} ${event} ${weight}` : [];
    });
    const ours = diagnostics.filter(({ code }) => code.startsWith('helm/'));
    return { hooks, warnings: ours.map(({ code, object }) => `${code} ${object}`), said: ours[0]?.message };
  }
  const task = (name: string, after: any[] = [], main = {}) =>
    job(name, { containers: { main: { ...containers.main, ...main } }, after });
  const web = (after: any[] = []) => deployment('web', { containers, after });

  test('Jobs that need nothing of the release run first, in order', () => {
    const migrate = task('migrate', [], { envFrom: [existing.secret('db')] });
    const seed = task('seed', [migrate]);
    expect(plan([web([seed]), seed, migrate, task('alone')])).toEqual({
      hooks: ['seed pre 1', 'migrate pre 0'],
      warnings: [],
    });
  });

  test('Jobs that nothing else waits for run last, in order', () => {
    const config = configMap('config');
    const first = task('first', [], { envFrom: [config] });
    expect(plan([config, first, task('second', [first])])).toEqual({
      hooks: ['first post 0', 'second post 1'],
      warnings: [],
    });
    expect(plan([web(), task('smoke', [web()])])).toMatchObject({
      hooks: ['smoke post 0'],
      warnings: ['helm/after-needs-wait Job/smoke'],
    });
  });

  test.each<[string, any, object]>([
    ['ConfigMap/config', configMap('config'), { envFrom: [configMap('config')] }],
    ['Service/db', service('db', { type: 'ExternalName', externalName: 'db.example' }), { env: { HOST: 'db' } }],
  ])('a Job that needs %s of the release is no hook, since it would never end', (name, needed, main) => {
    const migrate = task('migrate', [], main);
    expect(plan([needed, migrate, web([migrate])])).toEqual({
      hooks: [],
      warnings: ['helm/after-not-kept Deployment/web'],
      said: expect.stringContaining(`needs ${name}`),
    });
  });

  test("a Job may need the user's own hook", () => {
    const config = configMap('config', {
      annotations: { 'helm.sh/hook': 'pre-install,pre-upgrade', 'helm.sh/hook-weight': '3' },
    });
    const migrate = task('migrate', [], { envFrom: [config] });
    expect(plan([config, migrate, web([migrate])])).toEqual({ hooks: ['config pre 3', 'migrate pre 4'], warnings: [] });
  });

  test('a hook follows its own account, which has its name and weight', () => {
    const annotations = { 'helm.sh/hook': 'pre-install' };
    const account = serviceAccount('migrate', { annotations });
    const { warnings } = plan([account, task('migrate', [account]).with({ annotations })]);
    expect(warnings).toEqual(['helm/hook-reruns Job/migrate']);
  });

  test("Helm's order of kinds keeps it for what is ready at once, and for nothing else", () => {
    expect(plan([configMap('config'), web([configMap('config')])]).warnings).toEqual([]);
    expect(plan([web(), configMap('config', { after: [web()] })]).warnings).toEqual([
      'helm/after-not-kept ConfigMap/config',
    ]);
    const db = deployment('db', { containers });
    expect(plan([db, web([db])]).warnings).toEqual(['helm/after-not-kept Deployment/web']);
  });
});

test('a Job with an input gets one warning, which its code silences', () => {
  const items = [job('a', { containers: { main: { image: `a:${tag}` } } })];
  const codesWith = (more: object) => written(items, { inputs: [tag], ...more }).diagnostics.map(({ code }) => code);
  expect(codesWith({})).toEqual(['helm/job-runs-once']);
  expect(codesWith({ ignore: [{ code: 'helm/job-runs-once', reason: 'It runs once.' }] })).toEqual([]);
});
