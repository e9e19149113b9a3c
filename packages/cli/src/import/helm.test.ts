import { imported, object, stored, workload } from './testing/imported';

const annotated = (each: any, annotations: any) => ({ ...each, metadata: { ...each.metadata, annotations } });
const hook = (each: any, events: string, weight?: number) =>
  annotated(each, { 'helm.sh/hook': events, ...(weight && { 'helm.sh/hook-weight': String(weight) }) });
const job = (name: string, container: any = {}) =>
  object('batch/v1 Job', name, {
    spec: {
      template: { spec: { restartPolicy: 'Never', containers: [{ name: 'main', image: 'tool:1', ...container }] } },
    },
  });
const config = (name: string, data = { a: '1' }) => object('v1 ConfigMap', name, { data });
const reading = (name: string, from = 'configMapRef') => ({ envFrom: [{ [from]: { name } }] });
const names = (objects: readonly any[]) => objects.map(({ metadata }) => metadata.name);
function withPodMetadata(each: any, metadata: any) {
  Object.assign(each.spec.template.metadata, metadata);
  return each;
}
const prose = (source: string) => source.replaceAll('\n// ', ' ');

describe('hooks', () => {
  test.each([
    ...[
      'pre-delete',
      'post-delete',
      'pre-rollback, post-rollback',
      'test',
      'test-success',
      'Pre-Delete',
      'pre-instal',
    ].map((events) => ['helm.sh/hook', events]),
    ...['PostDelete', 'PreDelete', 'SyncFail', 'Skip'].map((events) => ['argocd.argoproj.io/hook', events]),
  ])('%s: %s is left out, and the module and the summary say so', async (key, events) => {
    const { rendered, source, summary } = await imported([
      workload('web'),
      annotated(job('drop-db'), { [key]: events }),
    ]);
    expect(names(rendered)).toEqual(['web']);
    expect(source).toMatch(/\/\/ Job\/drop-db is left out: it is .* hook for /);
    expect(summary[1]).toContain('Job/drop-db (in.yaml:2) is left out');
  });

  test('one that is left out needs no name, and its text cannot leave the comment', async () => {
    const pod = hook(object('v1 Pod', { generateName: 'a\nthrow 1;\u2028throw 2;' }), 'test');
    expect((await imported([pod])).summary[0]).toBe('Imported 0 objects: all were left out.');
  });

  test('install and upgrade hooks keep their objects and their order: by phase, weight and name', async () => {
    const input = [
      hook(job('smoke'), 'post-install,post-upgrade'),
      workload('web', reading('settings')),
      object('a.example/v1 Thing', 'thing'),
      hook(job('b-migrate', reading('settings')), 'pre-install, pre-delete', 2),
      hook(job('a-schema'), 'pre-upgrade', 2),
      hook(job('z-backup'), 'pre-install', -10),
      hook(object('v1 ServiceAccount', 'hooks'), 'pre-install,post-install', -10),
      hook(job('seed'), 'pre-upgrade,post-install', -1),
      config('settings'),
    ];
    const { rendered, source, errors, summary } = await imported(input);
    expect(errors).toEqual([]);
    expect(stored(rendered)).toEqual(stored(input));
    expect(names(rendered).filter((name) => !['settings', 'thing'].includes(name))).toEqual([
      'hooks',
      'z-backup',
      'a-schema',
      'b-migrate',
      'web',
      'seed',
      'smoke',
    ]);
    expect(source).toContain('after: [web, thing]');
    expect(source.match(/after: \[bMigrate\]/g)).toHaveLength(2);
    expect(summary.filter((line) => line.includes('on the first apply too'))).toEqual([
      expect.stringContaining('Job/a-schema'),
    ]);
  });

  test("Argo CD's phases and waves give the order too", async () => {
    const argo = (name: string, phase: string, wave: string) =>
      annotated(job(name), { 'argocd.argoproj.io/hook': phase, 'argocd.argoproj.io/sync-wave': wave });
    const input = [
      argo('last', 'PostSync', '0'),
      workload('web'),
      argo('a', 'PreSync', '2'),
      argo('b', 'PreSync', '1'),
    ];
    expect(names((await imported(input)).rendered)).toEqual(['b', 'a', 'web', 'last']);
  });

  test('a custom object does not wait for a hook that reads what it makes', async () => {
    const external = object('external-secrets.io/v1 ExternalSecret', 'db', {
      spec: { dataFrom: [{ extract: { key: 'db' } }] },
    });
    const input = [workload('web'), hook(job('migrate', reading('db', 'secretRef')), 'pre-install'), external];
    expect(names((await imported(input)).rendered)).toEqual(['db', 'migrate', 'web']);
  });

  test('a hook may select the workload that waits for it', async () => {
    const spec = { podSelector: { matchLabels: { app: 'web' } }, policyTypes: ['Ingress'] };
    const input = [
      workload('web'),
      hook(object('networking.k8s.io/v1 NetworkPolicy', 'closed', { spec }), 'pre-install'),
    ];
    expect(names((await imported(input)).rendered)).toEqual(['closed', 'web']);
  });
});

describe('checksums', () => {
  const DIGEST = 'ab'.repeat(32);
  const hashOf = ({ rendered }: any) =>
    rendered.find(({ kind }) => kind === 'Deployment').spec.template.metadata.annotations;
  const chart = (key: string, data?: any) => [
    withPodMetadata(workload('web', reading('settings')), { annotations: { [key]: DIGEST } }),
    config('settings', data),
  ];
  const kustomized = (data?: any) => [
    workload('web', { ...reading('settings-7g2f9kmb4c'), args: ['--from=shop/settings-7g2f9kmb4c'] }),
    config('settings-7g2f9kmb4c', data),
  ];

  test.each([
    ['checksum/config', chart('checksum/config')],
    ['example.com/config-hash', chart('example.com/config-hash')],
    ["Kustomize's hash", kustomized()],
  ])('%s stays, with a note in the module and the summary', async (what, input) => {
    const { rendered, source, summary } = await imported(input);
    expect(stored(rendered)).toEqual(stored(input));
    for (const text of [prose(source), summary[1]])
      expect(text).toMatch(new RegExp(`${what} as fixed text.*--restart-on-change`));
  });

  test.each([
    ['checksum/config', (data?: any) => chart('checksum/config', data)],
    ['kubeloom/config-hash', (data?: any) => chart('kubeloom/config-hash', data)],
    ["Kustomize's hash", kustomized],
  ])('with the option, restartOnChange replaces %s, and an edit rolls the pods', async (_, input) => {
    const [before, after] = await Promise.all(
      [input(), input({ a: '2' })].map((each) => imported(each, { restartOnChange: true })),
    );
    expect(Object.keys(hashOf(before))).toEqual(['kubeloom/config-hash']);
    expect(hashOf(after)).not.toEqual(hashOf(before));
    expect(JSON.stringify(before!.rendered)).not.toMatch(/7g2f9kmb4c|abab/);
    expect(before!.errors).toEqual([]);
    expect(before!.summary.slice(0, 2)).toEqual([
      'Imported 2 objects: 2 as intents.',
      'restartOnChange now covers what Deployment/web read: pods restart once.',
    ]);
  });

  test("a Secret's checksum is left out with the Secret", async () => {
    const container = { envFrom: [{ configMapRef: { name: 'settings' } }, { secretRef: { name: 'db' } }] };
    const annotations = { 'checksum/config': DIGEST, 'checksum/secret': DIGEST };
    const secret = object('v1 Secret', 'db', { stringData: { a: 'b' } });
    const input = [withPodMetadata(workload('web', container), { annotations }), config('settings'), secret];
    const without = await imported(input, { restartOnChange: true });
    expect(Object.keys(hashOf(without))).toEqual(['kubeloom/config-hash']);
    expect(without.summary.join()).toContain('had checksum/secret, a hash of a Secret that is left out');
    expect(without.summary.join()).toContain('does not restart when Secret/db changes');
    const whole = await imported(input, { restartOnChange: true, includeSecrets: true });
    expect(Object.keys(hashOf(whole))).toEqual(['kubeloom/config-hash']);
  });

  test.each([
    ['settings would get the same name', [...kustomized(), config('settings')]],
    ['it is immutable', [kustomized()[0], { ...kustomized()[1], immutable: true }]],
    [
      'does not hold its values',
      [workload('web', reading('db-7g2f9kmb4c', 'secretRef')), object('v1 Secret', 'db-7g2f9kmb4c')],
    ],
  ])('a hash suffix stays when %s', async (reason, input) => {
    const { rendered, summary } = await imported(input, { restartOnChange: true });
    expect(stored(input)).toMatchObject(stored(rendered));
    expect(summary[1]).toContain(reason);
  });

  test('a name or an annotation that only looks like one is left in peace', async () => {
    const web = withPodMetadata(workload('web', reading('web-production')), { annotations: { 'hash-ring': 'on' } });
    expect((await imported([web, config('web-production')], { restartOnChange: true })).summary).toHaveLength(1);
  });
});

describe("Helm's labels", () => {
  const helm = {
    'helm.sh/chart': 'shop-1.0.0',
    'app.kubernetes.io/managed-by': 'Helm',
    heritage: 'Helm',
    chart: 'shop',
  };
  const labelled = (name: string, container = {}) => {
    const labels = { app: name, ...helm };
    return { ...withPodMetadata(workload(name, container), { labels }), metadata: { name, labels } };
  };
  const podLabels = async (input: any[]) =>
    (await imported(input, { dropHelmLabels: true })).rendered.flatMap(({ spec }: any) =>
      spec?.template ? [Object.keys(spec.template.metadata.labels).sort()] : [],
    );

  test('stay by default, and go with the option, which tells of the restart', async () => {
    const input = [annotated(labelled('web'), { 'meta.helm.sh/release-name': 'shop' })];
    expect(stored((await imported(input)).rendered)).toEqual(stored(input));
    const { source, summary } = await imported(input, { dropHelmLabels: true });
    expect(source).not.toMatch(/helm|chart/i);
    expect(summary[2]).toBe('That changes the pod template of Deployment/web: pods restart once.');
  });

  test('stay on what a selector matches, and only there', async () => {
    const service = object('v1 Service', 'public', {
      spec: { selector: { app: 'web', heritage: 'Helm' }, ports: [{ port: 80 }] },
    });
    expect(await podLabels([labelled('web'), labelled('worker'), service])).toEqual([['app', 'heritage'], ['app']]);
  });

  test('stay when an expression or the downward API names them', async () => {
    const env = [{ name: 'CHART', valueFrom: { fieldRef: { fieldPath: "metadata.labels['helm.sh/chart']" } } }];
    const selector = { matchExpressions: [{ key: 'chart', operator: 'Exists' }] };
    const monitor = object('monitoring.coreos.com/v1 PodMonitor', 'web', { spec: { selector } });
    expect(await podLabels([labelled('web', { env }), monitor])).toEqual([['app', 'chart', 'helm.sh/chart']]);
  });

  test("another tool's managed-by stays", async () => {
    const input = [
      object('v1 ConfigMap', { name: 'a', labels: { 'app.kubernetes.io/managed-by': 'flux', chart: 'pie' } }),
    ];
    expect(stored((await imported(input, { dropHelmLabels: true })).rendered)).toEqual(stored(input));
  });
});
