import { configMap, deployment, existing, httpRoute, raw, service, statefulSet } from '../..';
import { codes, image, web } from '../../testing/model';

const object = (apiVersion: string, kind: string, name: string, body: object = {}, namespace?: string) =>
  raw({ apiVersion, kind, metadata: { name, namespace }, ...body });
const manifest = (container: object = {}, pod: object = {}) =>
  object('apps/v1', 'Deployment', 'web', {
    spec: {
      selector: { matchLabels: { app: 'web' } },
      template: {
        metadata: { labels: { app: 'web' } },
        spec: { containers: [{ name: 'main', image, ...container }], ...pod },
      },
    },
  });
const rawService = (selector: object, port: object = { port: 80 }) =>
  object('v1', 'Service', 'api', { spec: { selector, ports: [port] } });

describe('$(VAR)', () => {
  const settings = configMap('settings', { data: { HOST: 'db' } });

  test.each([
    ['a command in a shell script', web({ command: ['/bin/bash', '-ec', 'echo $(date) $(ls -l) $((1 + 2))'] })],
    ["a command in a script for the image's entry point", web({ args: ['echo $(date)'] })],
    ['an escaped reference', web({ args: ['$$(HOST)'] })],
    ['a variable from a listed envFrom', [settings, web({ args: ['$(HOST)'], envFrom: [settings] })]],
    ['a variable from an envFrom whose keys are unknown', web({ args: ['$(HOST)'], envFrom: [existing.secret('db')] })],
    ['a variable that the kubelet sets', web({ args: ['$(KUBERNETES_SERVICE_HOST)'] })],
  ])('%s is fine', (_, items) => expect(codes(items)).toEqual([]));

  test.each([
    ['a key that the listed envFrom lacks', [settings, web({ args: ['$(PORT)'], envFrom: [settings] })]],
    ['a lower-case name where there is no shell', web({ args: ['--host=$(host)'] })],
    ["the image's own variable", web({ env: { PATH: '$(PATH):/opt' } })],
    ['a reference after an escaped dollar', web({ args: ['$$$(HOST)'] })],
  ])('%s is undefined', (_, items) => expect(codes(items)).toEqual(['env/undefined-variable']));
});

describe('keys', () => {
  const settings = object('v1', 'ConfigMap', 'settings', { data: { a: '' }, binaryData: { b: '' } });
  const reading = (source: object) =>
    manifest({ env: [{ name: 'A', valueFrom: { configMapKeyRef: { name: 'settings', ...source } } }] });
  const items = [{ key: 'c', path: 'c' }];

  test('a key of data, or an optional one, is fine', () => {
    for (const source of [{ key: 'a' }, { key: 'c', optional: true }])
      expect(codes([settings, reading(source)])).toEqual([]);
  });

  test.each([
    ['a variable', reading({ key: 'c' })],
    ['a variable named like a method of every object', reading({ key: 'constructor' })],
    ['a volume', manifest({}, { volumes: [{ name: 'v', configMap: { name: 'settings', items } }] })],
    [
      'a projection',
      manifest({}, { volumes: [{ name: 'v', projected: { sources: [{ configMap: { name: 'settings', items } }] } }] }),
    ],
  ])('a missing key is found in %s', (_, workload) =>
    expect(codes([settings, workload])).toEqual(['config/missing-key']),
  );

  test('an empty Secret in a manifest is taken to be filled later', () => {
    const env = [{ name: 'A', valueFrom: { secretKeyRef: { name: 'db', key: 'a' } } }];
    expect(codes([object('v1', 'Secret', 'db'), manifest({ env })])).toEqual([]);
  });
});

describe('names in manifests', () => {
  const reader = manifest({ envFrom: [{ secretRef: { name: 'database' } }] });

  test('one that points outside the input is fine', () => {
    expect(codes([reader, object('v1', 'Secret', 'tls')])).toEqual([]);
  });

  test('a near miss is a warning', () => {
    expect(codes([reader, object('v1', 'Secret', 'databse')])).toEqual(['name/unlisted']);
  });

  test('one that is listed in another namespace is a warning', () => {
    expect(codes([reader, object('v1', 'Secret', 'database', {}, 'other')])).toEqual(['name/other-namespace']);
  });
});

describe('Services', () => {
  test('one in a file without workloads, or beside an existing or operated one, may select anything', () => {
    const lost = rawService({ app: 'prometheus' });
    expect(codes([lost, manifest()])).toEqual(['service/selects-nothing']);
    expect(codes(lost)).toEqual([]);
    expect(codes([lost, manifest(), existing.statefulSet('metrics')])).toEqual([]);
    expect(codes([lost, manifest(), object('monitoring.coreos.com/v1', 'Prometheus', 'main')])).toEqual([]);
  });

  test('one does not reach the pods of another namespace', () => {
    expect(codes([manifest(), service('web', { namespace: 'other', selector: { app: 'web' }, ports: [80] })])).toEqual([
      'service/selects-nothing',
    ]);
  });

  test.each([
    ['a pod that declares no port', {}, { port: 80 }, []],
    [
      'a number that a program is given',
      { ports: [{ containerPort: 80 }], args: ['--admin=:9090'] },
      { port: 9090 },
      [],
    ],
    [
      'its own port, where the pod has another',
      { ports: [{ containerPort: 8080 }] },
      { port: 80 },
      ['service/unknown-target-port'],
    ],
    [
      'TCP, where the pod has UDP',
      { ports: [{ containerPort: 53, protocol: 'UDP' }] },
      { port: 53 },
      ['service/unknown-target-port'],
    ],
    ['a name, where the pod has no port', {}, { port: 80, targetPort: 'http' }, ['service/unknown-target-port']],
  ])('one that aims at %s', (_, container, port, expected) => {
    expect(codes([manifest(container), rawService({ app: 'web' }, port)])).toEqual(expected);
  });

  test.each([
    [{ name: 'web', port: 80 }, []],
    [{ name: 'web', port: 81 }, ['route/unknown-port']],
    [{ name: 'api', port: 80 }, ['name/unlisted']],
    [{ name: 'api', kind: 'Bucket', group: 'example.com' }, []],
  ])('an HTTPRoute to %j raises %j', (backend, expected) => {
    expect(
      codes([web({ ports: [80] }, { expose: true }), httpRoute('web', { rules: [{ backendRefs: [backend] }] })]),
    ).toEqual(expected);
  });
});

describe('disruption', () => {
  const requests = { resources: { requests: { cpu: 1 } } };

  test.each([
    [{ disruption: { minAvailable: 1 } }, true],
    [{ disruption: { minAvailable: 1 }, replicas: 2 }, false],
    [{ disruption: { minAvailable: '80%' }, replicas: 4 }, true],
    [{ disruption: { minAvailable: '80%' }, replicas: 5 }, false],
    [{ disruption: { maxUnavailable: '0%' }, replicas: 5 }, true],
    [{ disruption: { maxUnavailable: '1%' }, replicas: 5 }, false],
    [{ disruption: { minAvailable: 2 }, autoscale: { min: 2, max: 9 } }, true],
    [{ disruption: { minAvailable: 2 }, autoscale: { min: 3, max: 9 } }, false],
    [{ disruption: { minAvailable: 1 }, replicas: 0 }, false],
  ])('%j blocks a drain: %s', (props, blocks) => {
    expect(codes(web(requests, props))).toEqual(blocks ? ['disruption/blocks-drain'] : []);
  });

  test.each([
    [{ replicas: 3 }, true],
    [{ replicas: 4 }, false],
    [{ replicas: 3, strategy: { rollingUpdate: { maxUnavailable: 1 } } }, false],
    [{ replicas: 3, strategy: { type: 'Recreate' } }, false],
    [{ replicas: 9, strategy: { rollingUpdate: { maxUnavailable: 0 } } }, true],
  ])('required anti-affinity with %j can deadlock: %s', (props, deadlocks) => {
    expect(codes(web({}, { ...props, scheduling: { awayFrom: 'self' } }))).toEqual(
      deadlocks ? ['rollout/anti-affinity-deadlock'] : [],
    );
  });
});

test('a selector that takes in a canary is reported on the wider one alone', () => {
  const track = (name: string, selector: Record<string, string>) =>
    deployment(name, { containers: { main: { image } }, selector });
  expect(codes([track('stable', { app: 'web' }), track('canary', { app: 'web', track: 'canary' })])).toEqual([
    'selector/overlap',
  ]);
  expect(
    codes([track('stable', { app: 'web', track: 'stable' }), track('canary', { app: 'web', track: 'canary' })]),
  ).toEqual([]);
});

test("a manifest in kube-system may select the cluster's own pods", () => {
  const spec = { selector: { 'k8s-app': 'kube-dns' }, ports: [{ port: 53 }] };
  const items = [web(), raw({ apiVersion: 'v1', kind: 'Service', metadata: { name: 'upstream' }, spec })];
  expect(codes(items, { namespace: 'kube-system' })).toEqual([]);
  expect(codes(items)).toEqual(['service/selects-nothing']);
});

describe('a selector that matches no listed pod', () => {
  const role = (verb: string) =>
    object('rbac.authorization.k8s.io/v1', 'Role', 'a', {
      rules: [{ apiGroups: [''], resources: ['pods'], verbs: [verb] }],
    });
  const leader = rawService({ app: 'web', role: 'leader' });

  test.each([
    ['a role lets pods be labelled', [manifest(), role('patch')]],
    ['a pod has an account of its own', [manifest({}, { serviceAccountName: 'operator' })]],
    ['an operator may make pods', [manifest(), object('acme.example/v1', 'Queue', 'orders')]],
  ])('is taken on trust where %s, unless it is a near miss', (_, items) => {
    expect(codes([items, leader])).toEqual([]);
    expect(codes([items, rawService({ app: 'web2' })])).toEqual([]);
    expect(codes([items, rawService({ app: 'wbe' })])).toEqual(['service/selects-nothing']);
    expect(codes([items, rawService({ ap: 'web' })])).toEqual(['service/selects-nothing']);
  });

  test('is reported where the bundle plainly holds all the pods', () => {
    expect(codes([manifest(), role('get'), leader])).toEqual(['service/selects-nothing']);
  });

  test.each(['statefulset.kubernetes.io/pod-name', 'apps.kubernetes.io/pod-index', 'security.istio.io/tlsMode'])(
    'may use %s, which a controller adds',
    (key) => {
      const db = statefulSet('db', { containers: { main: { image } }, selector: { app: 'db' } });
      expect(codes([db, service('first', { selector: { app: 'db', [key]: '0' }, ports: [80] })])).toEqual([]);
    },
  );
});
