import { existing, httpRoute, ingress, policy, raw, ref, rule, secret, service } from '../..';
import { codes, compiled, image, valid, web } from '../../testing/model';

const maker =
  (apiVersion: string, kind: string) =>
  (name: string, spec: any = {}, props: any = {}) =>
    raw({ apiVersion, kind, metadata: { name }, spec }, props);
const externalSecret = maker('external-secrets.io/v1', 'ExternalSecret');
const certificate = maker('cert-manager.io/v1', 'Certificate');
const issuer = maker('cert-manager.io/v1', 'Issuer');
const cluster = maker('postgresql.cnpg.io/v1', 'Cluster');
const scaledObject = maker('keda.sh/v1alpha1', 'ScaledObject');
const serviceMonitor = maker('monitoring.coreos.com/v1', 'ServiceMonitor');
const podMonitor = maker('monitoring.coreos.com/v1', 'PodMonitor');
const rollout = maker('argoproj.io/v1alpha1', 'Rollout');
const gateway = maker('gateway.networking.k8s.io/v1', 'Gateway');
const grant = maker('gateway.networking.k8s.io/v1beta1', 'ReferenceGrant');

const reads = (name: string, key: string) => web({ env: { A: { valueFrom: { secretKeyRef: { name, key } } } } });
const kinds = (items: any) => valid(items).objects.map(({ kind }) => kind);

describe('a Secret that an operator makes', () => {
  const data = [{ secretKey: 'apiKey', remoteRef: { key: 'stripe' } }];
  const template = { data: { dsn: '{{ .apiKey }}' } };

  test.each<[string, any, string, string, string]>([
    ['an ExternalSecret', externalSecret('s', { data }), 's', 'apiKey', 'apiKye'],
    ['its target', externalSecret('s', { data, target: { name: 't' } }), 't', 'apiKey', 'other'],
    ['its template', externalSecret('s', { data, target: { template } }), 's', 'dsn', 'apiKey'],
    [
      'its merged template',
      externalSecret('s', { data, target: { template: { ...template, mergePolicy: 'Merge' } } }),
      's',
      'apiKey',
      'x',
    ],
    ['a Certificate', certificate('c', { secretName: 'tls' }), 'tls', 'tls.key', 'keystore.jks'],
    [
      'its keystore',
      certificate('c', { secretName: 'tls', keystores: { jks: { create: true } } }),
      'tls',
      'keystore.jks',
      'key.der',
    ],
    [
      'a SealedSecret',
      maker('bitnami.com/v1alpha1', 'SealedSecret')('s', { encryptedData: { token: 'Ag' } }),
      's',
      'token',
      'x',
    ],
    ['a PostgreSQL Cluster', cluster('pg'), 'pg-app', 'uri', 'url'],
  ])('has the keys of %s, and comes first', (_, provider, name, key, lacking) => {
    expect(codes([reads(name, key), provider])).toEqual([]);
    expect(kinds([reads(name, key), provider])).toEqual([provider.kind, 'Deployment']);
    expect(codes([reads(name, lacking), provider])).toEqual(['config/missing-key']);
  });

  test.each([{ dataFrom: [{ extract: { key: 'all' } }] }, { data, target: { creationPolicy: 'Merge' } }])(
    'may have any key where the operator decides: %#',
    (spec) => expect(codes([reads('s', 'anything'), externalSecret('s', spec)])).toEqual([]),
  );

  test('is not made where the object turns it off', () => {
    expect(codes([reads('pg-superuser', 'password'), cluster('pg')])).toEqual(['name/unlisted']);
    expect(codes([reads('pg-superuser', 'password'), cluster('pg', { enableSuperuserAccess: true })])).toEqual([]);
  });

  test('can be named by `ref`, and by `after`', () => {
    const user = web({ env: { A: ref.secret('s').key('apiKey') } }, { after: [ref.secret('s')] });
    expect(valid([user, externalSecret('s', { data })]).dependencies).toMatchObject([
      { on: { kind: 'ExternalSecret' }, reason: 'after' },
    ]);
  });
});

describe('cert-manager', () => {
  test('a ClusterIssuer has no namespace, whatever `raw` was told before that was known', () => {
    for (const props of [{}, { scope: 'cluster' }, { namespace: 'shop' }])
      expect(valid([maker('cert-manager.io/v1', 'ClusterIssuer')('acme', {}, props)]).objects[0].metadata).toEqual({
        name: 'acme',
      });
  });

  test('a private CA is applied link by link', () => {
    const chain = [
      certificate('web', { secretName: 'web', issuerRef: { name: 'ca' } }),
      issuer('ca', { ca: { secretName: 'root' } }),
      certificate('root', { secretName: 'root', issuerRef: { name: 'self' } }),
      issuer('self', { selfSigned: {} }),
    ];
    expect(valid(chain).objects.map(({ metadata }) => metadata.name)).toEqual(['self', 'root', 'ca', 'web']);
  });

  test('an issuer that is not listed is worth a word only as a near miss', () => {
    expect(codes([certificate('web', { issuerRef: { name: 'letsencrypt' } })])).toEqual([]);
    expect(codes([certificate('web', { issuerRef: { name: 'letsencrpyt' } }), issuer('letsencrypt')])).toEqual([
      'name/unlisted',
    ]);
  });
});

test("a PostgreSQL Cluster's Services and pods count as listed", () => {
  const to = (port: number) =>
    ingress('db', { defaultBackend: { service: { name: 'pg-rw', port: { number: port } } } });
  expect(
    codes([cluster('pg'), to(5432), service('mine', { selector: { 'cnpg.io/cluster': 'pg' }, ports: [5432] })]),
  ).toEqual([]);
  expect(codes([cluster('pg'), to(5433)])).toEqual(['route/unknown-port']);
});

describe('a ScaledObject', () => {
  const scaler = (name: string, more = {}) => scaledObject('s', { scaleTargetRef: { name }, ...more });

  test('comes after its target, and is warned of when there is none', () => {
    expect(kinds([scaler('web'), web()])).toEqual(['Deployment', 'ScaledObject']);
    expect(codes([scaler('worker'), web()])).toEqual(['name/unlisted']);
    expect(codes([scaler('worker'), web(), existing.deployment('worker')])).toEqual([]);
  });

  test('is an autoscaler to the checks', () => {
    expect(codes([scaler('web'), web({}, { replicas: 2 })])).toEqual(['autoscale/fixed-replicas']);
    const guarded = web({}, { disruption: { minAvailable: 2 } });
    expect(codes([scaler('web', { minReplicaCount: 2 }), guarded])).toEqual(['disruption/blocks-drain']);
    expect(codes([scaler('web', { minReplicaCount: 3 }), guarded])).toEqual([]);
  });

  test('is an autoscaler to a rule', () => {
    const seen: any[] = [];
    const spy = rule('acme/spy', {
      fix: 'None.',
      kinds: ['Deployment'],
      object: ({ autoscaler }) => (seen.push(autoscaler()), 'pass'),
    });
    valid([scaler('web', { maxReplicaCount: 9 }), web()], { policies: [policy('acme', { rules: [spy] })] });
    expect(seen).toMatchObject([{ min: 0, max: 9, object: { kind: 'ScaledObject' } }]);
  });
});

describe('a monitor', () => {
  const app = web(
    { ports: { metrics: 9090 } },
    { labels: { app: 'web' }, pod: { labels: { tier: 'front' } }, expose: true },
  );
  const ofServices = (app: string, port: string, more = {}) =>
    serviceMonitor('web', { selector: { matchLabels: { app } }, endpoints: [{ port }], ...more });
  const ofPods = (tier: string, port: string) =>
    podMonitor('web', { selector: { matchLabels: { tier } }, podMetricsEndpoints: [{ port }] });

  test.each<[any, string[]]>([
    [ofServices('web', 'metrics'), []],
    [ofServices('shop', 'metrics'), ['selector/matches-nothing']],
    [ofServices('web', 'http'), ['selector/unknown-port']],
    [ofServices('shop', 'metrics', { namespaceSelector: { matchNames: ['other'] } }), []],
    [ofServices('web', 'http', { namespaceSelector: { any: true } }), ['selector/unknown-port']],
    [ofPods('front', 'metrics'), []],
    [ofPods('back', 'metrics'), ['selector/matches-nothing']],
    [ofPods('front', 'http'), ['selector/unknown-port']],
  ])('is held to what it selects: %#', (monitor, expected) => expect(codes([app, monitor])).toEqual(expected));
});

describe('a pod template in a custom object', () => {
  const privileged = { containers: [{ name: 'main', image, securityContext: { privileged: true } }] };
  const unprivileged = rule('acme/unprivileged', {
    fix: 'Remove it.',
    container: ({ container }) =>
      container.securityContext?.privileged ? { message: 'No.', at: ['securityContext'] } : 'pass',
  });
  const judged = (item: any, lock: boolean) =>
    compiled([item], { policies: [policy('acme', { rules: [unprivileged], lock })] }).diagnostics.map(
      ({ severity, pointer }) => `${severity} ${pointer!.join('.')}`,
    );

  test.each<[any, string]>([
    [rollout('a', { template: { spec: privileged } }), 'spec.template.spec'],
    [maker('serving.knative.dev/v1', 'Service')('a', { template: { spec: privileged } }), 'spec.template.spec'],
    [
      maker('keda.sh/v1alpha1', 'ScaledJob')('a', { jobTargetRef: { template: { spec: privileged } } }),
      'spec.jobTargetRef.template.spec',
    ],
  ])('is judged by every rule where the kind is known: %#', (item, spec) => {
    expect(judged(item, false)).toEqual([`error ${spec}.containers.0.securityContext`]);
  });

  test.each<[any, string]>([
    [{ workers: [{ template: { spec: privileged } }] }, 'spec.workers.0.template.spec'],
    [{ podSpec: privileged }, 'spec.podSpec'],
    [privileged, 'spec'],
  ])('does not escape a locked rule where the kind is unknown: %#', (spec, where) => {
    const item = maker('acme.example/v1', 'Fleet')('a', spec);
    expect(judged(item, true)).toEqual([`error ${where}.containers.0.securityContext`]);
    expect(judged(item, false)).toEqual([`warning ${where}.containers.0.securityContext`]);
  });

  test('is selected, ordered and checked as any pod is, and stays as written', () => {
    const template = {
      metadata: { labels: { app: 'a' } },
      spec: {
        containers: [{ name: 'main', image, ports: [{ containerPort: 80 }], envFrom: [{ secretRef: { name: 'db' } }] }],
      },
    };
    const items = [
      rollout('a', { template, strategy: { canary: { stableService: 'a' } } }),
      secret('db', { stringData: { a: 'b' }, restartOnChange: true }),
    ];
    const front = (targetPort: any) => service('a', { selector: { app: 'a' }, ports: [{ port: 80, targetPort }] });
    expect(kinds([items, front(80)])).toEqual(['Secret', 'Service', 'Rollout']);
    expect(valid([items, front(80)]).get('Rollout', 'a').spec.template).toEqual(template);
    expect(codes([items, front('http')])).toEqual(['service/unknown-target-port']);
  });
});

describe('the Gateway API', () => {
  const listener = { name: 'http', port: 80, protocol: 'HTTP' };
  const edge = (more = {}) =>
    gateway('public', { gatewayClassName: 'envoy', listeners: [{ ...listener, ...more }] }, { namespace: 'edge' });
  const route = (parent = {}) => httpRoute('web', { parentRefs: [{ name: 'public', namespace: 'edge', ...parent }] });
  const open = { allowedRoutes: { namespaces: { from: 'All' } } };

  test('a route needs a listener that takes it', () => {
    expect(codes([edge(open), route({ sectionName: 'http', port: 80 })])).toEqual([]);
    expect(codes([edge(open), route({ port: 443 })])).toEqual(['route/not-attached']);
    expect(codes([edge(), route()])).toEqual(['route/not-attached']);
  });

  test.each(['HTTPRoute', 'GRPCRoute', 'TLSRoute', 'TCPRoute', 'UDPRoute'])(
    'a %s needs a port, and a grant to cross namespaces',
    (kind) => {
      const app = web(
        { ports: [{ containerPort: 80, protocol: kind === 'UDPRoute' ? 'UDP' : 'TCP' }] },
        { expose: true },
      );
      const across = (port: number) =>
        maker('gateway.networking.k8s.io/v1', kind)(
          'r',
          { rules: [{ backendRefs: [{ name: 'web', namespace: 'shop', port }] }] },
          { namespace: 'edge' },
        );
      const allowing = (namespace: string) =>
        grant('g', {
          from: [{ group: 'gateway.networking.k8s.io', kind, namespace }],
          to: [{ group: '', kind: 'Service' }],
        });
      expect(codes([app, across(80), allowing('edge')])).toEqual([]);
      expect(codes([app, across(80), allowing('other')])).toEqual(['route/missing-grant']);
      expect(codes([app, across(81), allowing('edge')])).toEqual(['route/unknown-port']);
    },
  );

  test('a Gateway does not wait for the certificate that is issued through it', () => {
    const tls = { protocol: 'HTTPS', tls: { certificateRefs: [{ name: 'tls' }] } };
    expect(valid([edge(tls), certificate('c', { secretName: 'tls' }, { namespace: 'edge' })]).dependencies).toEqual([]);
  });
});
