// What each operator makes and reads under the options of its spec, as its source has it.
import {
  deployment,
  existing,
  ingress,
  input,
  networkPolicy,
  not,
  policy,
  raw,
  ref,
  rule,
  secret,
  service,
  when,
} from '../..';
import { STANDARD_CATALOG } from '../catalog';
import { codes, compiled, image, valid, web } from '../../testing/model';

const maker =
  (apiVersion: string, kind: string) =>
  (name: string, spec: any = {}, props: any = {}) =>
    raw({ apiVersion, kind, metadata: { name, annotations: props.annotations }, spec }, { namespace: props.namespace });
const [certificate, issuer, clusterIssuer] = ['Certificate', 'Issuer', 'ClusterIssuer'].map((kind) =>
  maker('cert-manager.io/v1', kind),
);
const [externalSecret, store, clusterStore, everywhere] = [
  'ExternalSecret',
  'SecretStore',
  'ClusterSecretStore',
  'ClusterExternalSecret',
].map((kind) => maker('external-secrets.io/v1', kind));
const [cluster, pooler, database] = ['Cluster', 'Pooler', 'Database'].map((kind) =>
  maker('postgresql.cnpg.io/v1', kind),
);
const [serviceMonitor, podMonitor, prometheus] = ['ServiceMonitor', 'PodMonitor', 'Prometheus'].map((kind) =>
  maker('monitoring.coreos.com/v1', kind),
);
const [route, gateway, listenerSet] = ['HTTPRoute', 'Gateway', 'ListenerSet'].map((kind) =>
  maker('gateway.networking.k8s.io/v1', kind),
);
const sealed = maker('bitnami.com/v1alpha1', 'SealedSecret');
const rollout = maker('argoproj.io/v1alpha1', 'Rollout');
const scaledObject = maker('keda.sh/v1alpha1', 'ScaledObject');

const reads = (name: string, ...keys: string[]) =>
  web({ env: Object.fromEntries(keys.map((key, at) => [`A${at}`, { valueFrom: { secretKeyRef: { name, key } } }])) });
const data = (...keys: string[]) => keys.map((secretKey) => ({ secretKey, remoteRef: { key: 'remote' } }));
const waits = (items: any, options = {}) =>
  valid(items, options).dependencies.map(({ object, on }: any) => `${object.name} > ${on.name}`);
const selecting = (selector: any, port: any = 8080) =>
  service('front', { selector, ports: [{ port: 80, targetPort: port }] });

describe('what an object reads comes before it', () => {
  const key = { name: 'needed', key: 'token' };
  const inShop = { ...key, namespace: 'shop' };

  test.each<[string, any]>([
    ['a DNS solver', issuer('x', { acme: { solvers: [{ dns01: { cloudflare: { apiTokenSecretRef: key } } }] } })],
    ['an account binding', issuer('x', { acme: { externalAccountBinding: { keySecretRef: key } } })],
    ['an account key', issuer('x', { acme: { disableAccountKeyGeneration: true, privateKeySecretRef: key } })],
    ["Vault's CA", issuer('x', { vault: { caBundleSecretRef: key } })],
    ['Venafi', issuer('x', { venafi: { tpp: { credentialsRef: { name: 'needed' } } } })],
    ['a ClusterIssuer', clusterIssuer('x', { ca: { secretName: 'needed' } })],
    ['a store', store('x', { provider: { aws: { auth: { secretRef: { accessKeyIDSecretRef: key } } } } })],
    [
      'a default key',
      store('x', { provider: { doppler: { auth: { secretRef: { dopplerToken: { name: 'needed' } } } } } }),
    ],
    ["a store's CA", store('x', { provider: { vault: { caProvider: { ...key, type: 'Secret' } } } })],
    ['a cluster store', clusterStore('x', { provider: { vault: { auth: { tokenSecretRef: inShop } } } })],
    ['a template', externalSecret('x', { target: { template: { templateFrom: [{ secret: { name: 'needed' } }] } } })],
    ["a database's certificate", cluster('x', { certificates: { serverTLSSecret: 'needed' } })],
    ['its backups', cluster('x', { backup: { barmanObjectStore: { s3Credentials: { accessKeyId: key } } } })],
    ['its first SQL', cluster('x', { bootstrap: { initdb: { postInitSQLRefs: { secretRefs: [key] } } } })],
    ['a Pooler', pooler('x', { pgbouncer: { authQuerySecret: { name: 'needed' } } })],
    ['a role', maker('postgresql.cnpg.io/v1', 'DatabaseRole')('x', { passwordSecret: { name: 'needed' } })],
    ['a monitor', serviceMonitor('x', { endpoints: [{ tlsConfig: { ca: { secret: key } } }] })],
    ['a Prometheus', prometheus('x', { secrets: ['needed'] })],
    [
      'a trigger',
      maker('keda.sh/v1alpha1', 'TriggerAuthentication')('x', {
        oauth2: { clientSecret: { valueFrom: { secretKeyRef: key } } },
      }),
    ],
    ['a domain', maker('serving.knative.dev/v1beta1', 'DomainMapping')('x', { tls: { secretName: 'needed' } })],
  ])('%s', (_, reader) => {
    expect(waits([reader, externalSecret('needed', { data: data('token') })])).toEqual(['x > needed']);
  });

  test.each<[string, any]>([
    [
      'a cluster store that reads beside each ExternalSecret',
      clusterStore('x', { provider: { vault: { auth: { tokenSecretRef: key } } } }),
    ],
    [
      "a webhook solver's own config",
      issuer('x', { acme: { solvers: [{ dns01: { webhook: { config: { keyRef: key } } } }] } }),
    ],
    ['a keystore that is off', certificate('x', { keystores: { jks: { create: false, passwordSecretRef: key } } })],
    ['a superuser that is off', cluster('x', { superuserSecret: { name: 'needed' } })],
  ])('but not for %s', (_, reader) => expect(waits([reader, externalSecret('needed')])).toEqual([]));

  test('a key that is read must be there, but a webhook store reads them all', () => {
    const listed = secret('needed', { stringData: { other: 'a' } });
    const reading = (provider: any) => codes([listed, store('x', { provider })]);
    expect(reading({ vault: { auth: { tokenSecretRef: key } } })).toEqual(['config/unknown-key']);
    expect(reading({ webhook: { secrets: [{ name: 'auth', secretRef: key }] } })).toEqual([]);
  });

  test('two databases that list each other come in the order in which one copies the other', () => {
    const externalClusters = ['a', 'b'].map((name) => ({
      name,
      sslKey: { name: `${name}-replication`, key: 'tls.key' },
    }));
    const a = cluster('a', { externalClusters, replica: { primary: 'a', source: 'b' } });
    const b = cluster('b', { externalClusters, replica: { primary: 'a', source: 'a' } });
    expect([waits([a, b]), waits([b, a])]).toEqual([['b > a'], ['b > a']]);
  });

  test('a Rollout comes after its analyses and the routes that it steers', () => {
    const canary = {
      steps: [{ analysis: { templates: [{ templateName: 'errors' }] } }],
      trafficRouting: { istio: { virtualService: { name: 'mesh.edge' } } },
    };
    const others = [
      maker('argoproj.io/v1alpha1', 'AnalysisTemplate')('errors'),
      maker('networking.istio.io/v1', 'VirtualService')('mesh', {}, { namespace: 'edge' }),
    ];
    expect(waits([rollout('x', { strategy: { canary } }), others])).toEqual(['x > errors', 'x > mesh']);
  });
});

describe('an ExternalSecret', () => {
  const writing = (name: string, key: string, creationPolicy?: string) =>
    externalSecret(name, { data: data(key), target: { name: 's', creationPolicy } });

  test.each(['Merge', 'CreateOrMerge'])('keeps the keys of others under %s', (creationPolicy) => {
    expect(codes([reads('s', 'theirs'), writing('a', 'mine', creationPolicy)])).toEqual([]);
  });

  test('shares a Secret with another, and its reader comes after both', () => {
    const both = [writing('a', 'one'), writing('b', 'two', 'Orphan')];
    expect(waits([reads('s', 'one', 'two'), both])).toEqual(['web > a', 'web > b']);
    expect(codes([reads('s', 'three'), both])).toEqual(['config/missing-key']);
  });

  test('that merges comes after the one that creates, in whichever order they are listed', () => {
    const both = [writing('b', 'two', 'Merge'), writing('a', 'one')];
    for (const items of [both, both.toReversed()]) {
      expect(waits(items)).toEqual(['b > a']);
      expect(codes([reads('s', 'one', 'two'), items])).toEqual([]);
    }
  });

  test("may be another's alternative", () => {
    const on = input('on', { default: true });
    const first = when(on, writing('a', 'one'));
    expect(codes([reads('s', 'one'), first, when(not(on), writing('b', 'one'))], { inputs: [on] })).toEqual([]);
    expect(codes([reads('s', 'one'), first], { inputs: [on] })).toContain('when/needs-missing');
  });

  test.each([
    [undefined, true],
    [undefined, false],
    ['Merge', true],
    ['Merge', false],
  ])('may be switched off where its Secret is `existing` (%s, %s)', (policy, isOn) => {
    const on = input('on', { default: isOn });
    const items = [reads('s', 'one'), when(on, writing('a', 'one', policy)), existing.secret('s')];
    expect(codes(items, { inputs: [on] })).toEqual([]);
  });

  test.each<[any, string[]]>([
    [{ configMap: { name: 't', items: [{ key: 'app.ini' }] } }, ['config/missing-key']],
    [{ configMap: { name: 't', items: [{ key: 'app.ini', templateAs: 'KeysAndValues' }] } }, []],
    [{ literal: '{{ .one }}: x' }, []],
  ])('has the keys of a template from elsewhere: %j', (source, expected) => {
    const made = externalSecret('s', { data: data('one'), target: { template: { templateFrom: [source] } } });
    expect(codes([reads('s', 'app.ini'), made])).toEqual([]);
    expect(codes([reads('s', 'one'), made])).toEqual(expected);
  });

  test('makes a ConfigMap when its manifest says so', () => {
    const made = externalSecret('s', {
      data: data('one'),
      target: { manifest: { apiVersion: 'v1', kind: 'ConfigMap' } },
    });
    expect(waits([web({ env: { A: ref.configMap('s').key('one') } }), made])).toEqual(['web > s']);
    expect(codes([web({ env: { A: ref.configMap('s').key('two') } }), made])).toEqual(['config/missing-key']);
    expect(codes([reads('s', 'one'), made])).toEqual(['name/unlisted']);
  });

  test.each<[any, string[]]>([
    [{ namespaces: ['shop'] }, []],
    [{ namespaceSelectors: [{ matchLabels: { team: 'a' } }] }, []],
    [{ namespaces: ['other'] }, ['name/other-namespace']],
  ])('for the cluster makes a Secret in %j', (where, expected) => {
    const made = everywhere('all', { ...where, externalSecretName: 's', externalSecretSpec: { data: data('one') } });
    expect(codes([reads('s', 'one'), made])).toEqual(expected);
  });
});

test('a SealedSecret keeps its own name, and the keys of others only where its Secret is patched', () => {
  const made = (metadata: any) =>
    sealed('s', { encryptedData: { one: 'Ag' }, template: { metadata, data: { two: 'x' } } });
  expect(codes([reads('s', 'one', 'two'), made({ name: 'other' })])).toEqual([]);
  expect(codes([reads('s', 'three'), made({})])).toEqual(['config/missing-key']);
  expect(codes([reads('s', 'three'), made({ annotations: { 'sealedsecrets.bitnami.com/patch': 'true' } })])).toEqual(
    [],
  );
});

test.each(['ca.crt', 'truststore.p12'])('a Certificate has %s unless its issuer is known to be ACME', (key) => {
  const spec = { secretName: 's', issuerRef: { name: 'i' }, keystores: { pkcs12: { create: true } } };
  const from = (...issuers: any[]) => codes([reads('s', key, 'keystore.p12'), certificate('c', spec), issuers]);
  expect(from()).toEqual([]);
  expect(from(issuer('i', { selfSigned: {} }))).toEqual([]);
  expect(from(issuer('i', { acme: { server: 'https://acme.example' } }))).toEqual(['config/missing-key']);
});

test.each<[string, (annotations: any) => any]>([
  [
    'an Ingress',
    (annotations) =>
      ingress('x', {
        annotations,
        tls: [{ hosts: ['a.example'], secretName: 's' }],
        defaultBackend: existing.service('a', { ports: [80] }),
      }),
  ],
  [
    'a Gateway',
    (annotations) => gateway('x', { listeners: [{ tls: { certificateRefs: [{ name: 's' }] } }] }, { annotations }),
  ],
])('%s that names an issuer gets its Secret from cert-manager', (_, naming) => {
  expect(codes([reads('s', 'tls.crt'), naming({ 'cert-manager.io/cluster-issuer': 'acme' })])).toEqual([]);
  expect(codes([reads('s', 'tls.crt'), naming({})])).toEqual(['name/unlisted']);
});

test('no key is missed where an input decides which keys there are', () => {
  const on = input('on', { default: false });
  const policyInput = input('creation', { default: 'Merge' });
  for (const spec of [
    { data: [...data('one'), when(on, data('two')[0]), when(not(on), data('two')[0])] },
    { data: data('one'), target: { creationPolicy: policyInput } },
  ])
    expect(codes([reads('s', 'two'), externalSecret('s', spec)], { inputs: [spec.target ? policyInput : on] })).toEqual(
      [],
    );
});

describe('a PostgreSQL Cluster', () => {
  const recovery = { recovery: { source: 'origin' } };

  test.each<[any, boolean]>([
    [{ bootstrap: recovery }, true],
    [{ bootstrap: recovery, replica: { enabled: true } }, false],
    [{ bootstrap: recovery, replica: { enabled: false } }, true],
    [{ bootstrap: { pg_basebackup: {} }, replica: { primary: 'other' } }, false],
    [{ bootstrap: { pg_basebackup: {} }, replica: { primary: 'pg' } }, true],
    [{ bootstrap: { pg_basebackup: {} }, replica: { primary: 'eu', self: 'eu' } }, true],
    [{ replica: { enabled: true } }, true],
    [{ bootstrap: { initdb: { import: { type: 'monolith' } } } }, false],
    [{ bootstrap: { initdb: { import: { type: 'monolith' }, database: 'app' } } }, true],
    [{ bootstrap: { initdb: { secret: { name: 'mine' } } } }, false],
  ])('with %j makes its application Secret: %s', (spec, isMade) => {
    expect(codes([reads('pg-app', 'uri'), cluster('pg', spec)])).toEqual(isMade ? [] : ['name/unlisted']);
  });

  test('has the key `host`, and no `hostname`', () => {
    expect(codes([reads('pg-app', 'host', 'hostname'), cluster('pg')])).toEqual(['config/missing-key']);
  });

  test('makes its additional Services', () => {
    const serviceTemplate = { metadata: { name: 'public' }, spec: { ports: [{ name: 'postgres', port: 6543 }] } };
    const pg = cluster('pg', { managed: { services: { additional: [{ selectorType: 'rw', serviceTemplate }] } } });
    const to = (port: number) => route('r', { rules: [{ backendRefs: [{ name: 'public', port }] }] });
    expect([codes([pg, to(6543)]), codes([pg, to(5432)])]).toEqual([[], ['route/unknown-port']]);
  });

  test('shares a label with its Pooler, whose pods a policy for that label closes too', () => {
    const closed = networkPolicy('n', { podSelector: { matchLabels: { 'cnpg.io/cluster': 'pg' } }, allowTo: [] });
    const { diagnostics } = compiled([cluster('pg'), pooler('pool', { cluster: { name: 'pg' } }), closed]);
    expect(diagnostics.map(({ code, object }) => `${code} ${object}`)).toEqual([
      'network/operator-pods Cluster/pg',
      'network/operator-pods Pooler/pool',
    ]);
  });

  test('gives its pods and Services the labels that it inherits', () => {
    const pg = cluster('pg', { inheritedMetadata: { labels: { tier: 'data' } } });
    const monitor = (matchLabels: any) => serviceMonitor('m', { selector: { matchLabels } });
    expect(codes([web(), pg, selecting({ tier: 'data' }), monitor({ tier: 'data' })])).toEqual([]);
    expect(codes([web(), pg, monitor({ app: 'other' })])).toEqual(['selector/matches-nothing']);
  });

  test('loses a Database only where that says so', () => {
    const loss = (before: any, after?: any) =>
      STANDARD_CATALOG.kind('Database').dataLoss!({ spec: before } as any, after && { spec: after });
    expect([loss({}), loss({}, {}), loss({ ensure: 'absent' }, { ensure: 'absent' })]).toEqual(
      Array(3).fill(undefined),
    );
    expect([loss({ databaseReclaimPolicy: 'delete' }), loss({}, { ensure: 'absent' })]).toEqual(
      Array(2).fill('its database'),
    );
    expect(waits([database('d', { cluster: { name: 'pg' } }), cluster('pg')])).toEqual(['d > pg']);
  });
});

describe('a Rollout', () => {
  const labels = { app: 'a' };
  const template = {
    metadata: { labels },
    spec: { containers: [{ name: 'main', image, ports: [{ containerPort: 8080 }] }] },
  };
  const role = { labels: { role: 'new' } };

  test.each([
    { canary: { canaryMetadata: role } },
    { canary: { stableMetadata: role } },
    { blueGreen: { activeMetadata: role } },
    { blueGreen: { previewMetadata: role } },
  ])('adds the labels of %j', (strategy) => {
    const made = rollout('a', { template, strategy });
    expect(codes([made, selecting({ ...labels, role: 'new' })])).toEqual([]);
    expect(codes([made, selecting({ app: 'other', role: 'new' })])).toEqual(['service/selects-nothing']);
  });

  test('adds them to the pods of the workload that it refers to', () => {
    const workloadRef = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'a' };
    const made = rollout('a', { workloadRef, strategy: { canary: { canaryMetadata: role } } });
    const listed = deployment('a', { selector: labels, containers: { main: { image, ports: [8080] } } });
    expect(codes([made, listed, selecting({ ...labels, role: 'new' })])).toEqual([]);
    expect(codes([made, listed, selecting({ app: 'other' })])).toEqual(['service/selects-nothing']);
    expect(codes([made, web(), selecting({ app: 'other' })])).toEqual([]);
  });
});

describe('a ScaledObject', () => {
  const scaler = (spec: any, annotations?: any) =>
    scaledObject('s', { scaleTargetRef: { name: 'web' }, minReplicaCount: 2, ...spec }, { annotations });
  const paused = { 'autoscaling.keda.sh/paused-replicas': '3' };

  test.each<[any, any]>([
    [scaler({}), { min: 2, max: 100 }],
    [scaler({ idleReplicaCount: 0 }), { min: 0, max: 100 }],
    [scaler({}, paused), { min: 3, max: 3 }],
  ])('has the bounds that KEDA keeps to: %#', (item, bounds) => {
    const seen: any[] = [];
    const spy = rule('acme/spy', {
      fix: 'None.',
      kinds: ['Deployment'],
      object: ({ autoscaler }) => (seen.push(autoscaler()), 'pass'),
    });
    valid([item, web()], { policies: [policy('acme', { rules: [spy] })] });
    expect(seen).toMatchObject([bounds]);
  });

  test.each<[any, string, string[]]>([
    [scaler({}), 'keda-hpa-s', []],
    [scaler({ advanced: { horizontalPodAutoscalerConfig: { name: 'mine' } } }), 'mine', []],
    [scaler({}, paused), 'keda-hpa-s', ['reference/missing']],
  ])('makes an autoscaler unless it is paused: %#', (item, name, expected) => {
    const later = secret('later', { stringData: { a: 'b' }, after: [ref.object('HorizontalPodAutoscaler', name)] });
    expect(codes([item, web(), later])).toEqual(expected);
  });
});

describe('a monitor', () => {
  const app = web({ ports: { metrics: 9090 } }, { pod: { labels: { tier: 'front' } } });
  const ofPods = (endpoint: any, matchLabels: any = { tier: 'front' }) =>
    podMonitor('m', { selector: { matchLabels }, podMetricsEndpoints: [endpoint] });

  test.each<[any, string[]]>([
    [{ port: 'metrics|admin' }, []],
    [{ port: 'metrics', portNumber: 1 }, []],
    [{ portNumber: 1 }, ['selector/unknown-port']],
    [{ targetPort: 9090 }, []],
    [{ targetPort: 'admin' }, ['selector/unknown-port']],
  ])('takes its port from %j', (endpoint, expected) => expect(codes([app, ofPods(endpoint)])).toEqual(expected));

  test("may be for what Prometheus' own operator makes", () => {
    const own = serviceMonitor('m', { selector: { matchLabels: { 'operated-prometheus': 'true' } } });
    const to = route('r', { rules: [{ backendRefs: [{ name: 'prometheus-operated', port: 9090 }] }] });
    expect(codes([app, prometheus('k8s'), own, to, selecting({ 'app.kubernetes.io/name': 'prometheus' })])).toEqual([]);
  });

  test("finds a Knative Service's pods by the ports that Knative gives them", () => {
    const containers = [{ image, ports: [{ name: 'http1', containerPort: 3000 }] }];
    const hello = maker('serving.knative.dev/v1', 'Service')('hello', {
      template: { metadata: { labels: { tier: 'front' } }, spec: { containers } },
    });
    for (const port of ['user-port', 'http-usermetric']) expect(codes([hello, ofPods({ port })])).toEqual([]);
    expect(codes([hello, ofPods({ port: 'http1' })])).toEqual(['selector/unknown-port']);
  });
});

describe('the Gateway API', () => {
  const app = web({ ports: [80] }, { expose: true });
  const edge = { namespace: 'edge' };
  const across = (...parentRefs: any[]) =>
    route('r', { parentRefs, rules: [{ backendRefs: [{ name: 'web', namespace: 'shop', port: 80 }] }] }, edge);
  const mesh = { group: '', kind: 'Service', name: 'web', namespace: 'shop' };

  test("a mesh's route needs no grant, unless a Gateway is its parent too", () => {
    expect(codes([app, across(mesh)])).toEqual([]);
    expect(codes([app, across(mesh, { name: 'public' })])).toEqual(['route/missing-grant']);
    expect(codes([app, across({ kind: 'ListenerSet', name: 'more' })])).toEqual(['route/missing-grant']);
  });

  test('a certificate in another namespace needs one, and the Gateway of a ListenerSet does not', () => {
    const tls = secret('tls', { stringData: { a: 'b' } });
    const far = { name: 'tls', namespace: 'shop' };
    const parentRef = { name: 'public', namespace: 'shop' };
    expect(codes([tls, gateway('g', { tls: { backend: { clientCertificateRef: far } } }, edge)])).toEqual([
      'route/missing-grant',
    ]);
    expect(codes([gateway('public'), listenerSet('more', { parentRef }, edge)])).toEqual([]);
    expect(codes([tls, listenerSet('more', { listeners: [{ tls: { certificateRefs: [far] } }] }, edge)])).toEqual([
      'route/missing-grant',
    ]);
  });
});

describe("a ScaledObject's autoscaler", () => {
  const scaler = (name: string, hpa?: string, annotations?: object) =>
    scaledObject(
      name,
      { scaleTargetRef: { name: 'web' }, advanced: { horizontalPodAutoscalerConfig: { name: hpa } } },
      { annotations },
    );

  test.each<[number, string | undefined, string[]]>([
    [54, undefined, []],
    [55, undefined, ['name/too-long-for-keda']],
    [63, 'short', []],
    [64, 'short', ['name/too-long-for-keda']],
    [1, 'a'.repeat(64), ['name/too-long-for-keda']],
  ])('with a name of %i characters and the autoscaler %s', (length, hpa, expected) => {
    expect(codes([web(), scaler('a'.repeat(length), hpa)])).toEqual(expected);
  });

  test('is measured under its rendered name', () => {
    expect(codes([web(), scaler('a'.repeat(54))], { names: (name) => `b-${name}` })).toEqual([
      'name/too-long-for-keda',
    ]);
  });

  test.each([
    ['True', ['reference/missing']],
    ['yes', ['reference/missing']],
    ['False', []],
  ])('has no autoscaler while it is paused: %s', (paused, expected) => {
    const next = secret('next', { after: [ref.object('HorizontalPodAutoscaler', 'keda-hpa-a')] });
    expect(codes([web(), scaler('a', undefined, { 'autoscaling.keda.sh/paused': paused }), next])).toEqual(expected);
  });
});

test('a Secret that an operator writes also has the keys that `existing` declares', () => {
  const made = certificate('tls', { secretName: 'tls', issuerRef: { name: 'ca', kind: 'ClusterIssuer' } });
  const reading = (key: string) => web({ env: { A: existing.secret('tls', { keys: ['extra'] }).key(key) } });
  expect(codes([made, reading('extra')])).toEqual([]);
  expect(codes([made, reading('tls.crt')])).toEqual([]);
  expect(codes([made, reading('other')])).toEqual(['config/missing-key']);
});
