import * as core from '../..';
import { configMap, deployment, existing, httpRoute, ingress, job, namespace, networkPolicy } from '../..';
import { policy, raw, ref, secret, service, statefulSet } from '../..';
import { codes, compiled, image, valid, web } from '../../testing/model';

const ports = { http: 8080, grpc: 9090, dns: { containerPort: 5353, protocol: 'UDP' } } as const;
const server = (props: any = {}): any =>
  deployment('api', {
    containers: { main: { image, ports } },
    expose: { ports: { http: 80, grpc: 9090, dns: 53 } },
    ...props,
  });
const api = server();
const admitting = (...allowFrom: any[]) => server({ network: { allowFrom } });
const caller = (props: any = {}, url = api.url()) => web({ env: { API: url } }, props);
const object = (apiVersion: string, kind: string, name: string, spec: object) =>
  raw({ apiVersion, kind, metadata: { name }, spec });
const rawPolicy = (spec: object) => object('networking.k8s.io/v1', 'NetworkPolicy', 'given', spec);
const deny = networkPolicy('default-deny', { allowFrom: [], allowTo: [] });
const edge = existing.namespace('edge');

/** The code that a fix tells the user to add. */
const lineOf = ({ fix }: core.Diagnostic) =>
  new Function(...Object.keys(core), `return (${/`([^`]+)`/.exec(fix)![1]!.replaceAll('NAMESPACE', 'edge')})`)(
    ...Object.values(core),
  );

describe('an address is a call', () => {
  const config = configMap('web', { data: { 'a.toml': `api = "${api.url()}/v1"`, 'b.toml': `# ${api.url()}` } });
  const hidden = secret('web', { stringData: { url: 'postgres://shop:hunter2@api:80/shop' } });

  test.each([
    ['a variable', caller(), 'containers[main].env[API]'],
    ['an argument', web({ args: [`--api=${api.url()}`] }), 'containers[main].args[0]'],
    ['a host and port', web({ env: { API: 'api.shop.svc.cluster.local:80' } }), 'containers[main].env[API]'],
    ['a URL with no port', caller({}, 'http://api/v1'), 'containers[main].env[API]'],
    ['mounted config', [config, web({ mounts: { '/etc/web': config } })], 'volumes[configmap-web].configMap'],
    ['envFrom', [config, web({ envFrom: [config] })], 'containers[main].envFrom[0].configMapRef'],
    ['a Secret', [hidden, web({ env: { A: hidden.key('url') } })], 'containers[main].env[A].valueFrom.secretKeyRef'],
  ])('in %s', (_, items, path) => {
    const { diagnostics } = compiled([admitting(), items]);
    expect(diagnostics).toMatchObject([{ code: 'network/ingress-blocked', object: 'Deployment/web', path }]);
    expect(JSON.stringify(diagnostics)).not.toContain('hunter2');
  });

  test.each([
    ['a comment, in the only key that the pod reads', [config, web({ env: { A: config.key('b.toml') } })]],
    ['a file that is not mounted', [config, web({ mounts: { '/b': { volume: config, subPath: 'b.toml' } } })]],
    ['an image of the same name', caller({}, 'api:7')],
    ['another host', caller({}, 'https://api.example.com:80 http://api-2:80 http://api${SUFFIX}:80')],
  ])('but not in %s', (_, items) => expect(codes([admitting(), items])).toEqual([]));

  test("but not in the server's own variables", () => {
    expect(codes(admitting().with({ containers: { main: { env: { SELF: api.url() } } } }))).toEqual([]);
  });
});

describe('a blocked hop', () => {
  test('is named, and its line opens it', () => {
    const { diagnostics } = compiled([deny, api, caller()]);
    expect(diagnostics.map(({ message }) => message)).toEqual([
      'Deployment/web cannot reach Deployment/api on port 8080/TCP (http): the egress is blocked by NetworkPolicy/default-deny.',
      'Deployment/web cannot reach Deployment/api on port 8080/TCP (http): the ingress is blocked by NetworkPolicy/default-deny.',
    ]);
    const [allowTo, allowFrom] = diagnostics.map(lineOf);
    expect(codes([deny, admitting(allowFrom), caller({ network: { allowTo: [allowTo] } })])).toEqual([]);
  });

  test('in another namespace has a line that reaches there', () => {
    const far = server({ namespace: 'data', network: { allowFrom: [] } });
    const allowFrom = compiled([far, caller({}, far.url())]).diagnostics.map(lineOf);
    expect(codes([far.with({ network: { allowFrom } }), caller({}, far.url())])).toEqual([]);
  });

  test("in a manifest has a line in Kubernetes' own shape", () => {
    const manifests = (from: unknown[]) => [
      valid([api, caller()]).objects.map((each: any) => raw(each)),
      rawPolicy({ podSelector: {}, ingress: from }),
    ];
    expect(codes(manifests(compiled(manifests([])).diagnostics.map(lineOf)))).toEqual([]);
    expect(codes(manifests([]))).toEqual(['network/ingress-blocked']);
  });

  test('that an address and allowTo both state is reported once', () => {
    const network = { allowTo: [ref.deployment('api')] };
    expect(codes([admitting(), caller({ network })])).toEqual(['network/ingress-blocked']);
    expect(compiled([admitting(), web({}, { network })]).diagnostics).toMatchObject([
      { code: 'network/ingress-blocked', object: 'NetworkPolicy/web' },
    ]);
  });

  test.each([
    ['the receiver is not listed', [deny, existing(api), caller()]],
    ['a range of addresses may hold the caller', [admitting({ ipBlock: { cidr: '10.0.0.0/8' } }), caller()]],
    ['the namespace may have the label', [admitting({ namespaceSelector: { matchLabels: { a: 'b' } } }), caller()]],
    ['a policy is made elsewhere', [admitting(), caller(), existing.object('NetworkPolicy', 'more')]],
    ['a plugin has its own policy', [admitting(), caller(), object('cilium.io/v2', 'CiliumNetworkPolicy', 'a', {})]],
  ])('is not reported where %s', (_, items) => expect(codes(items)).toEqual([]));

  test('is certain where the namespace is listed and lacks the label', () => {
    const items = [namespace('shop'), admitting({ namespaceSelector: { matchLabels: { a: 'b' } } }), caller()];
    expect(codes(items)).toEqual(['network/ingress-blocked']);
  });

  test('is not the Job that shares its labels with the server', () => {
    const labels = { app: 'api' };
    const migration = job('migrate', { containers: { main: { image } }, pod: { labels }, network: { allowFrom: [] } });
    const front = service('api', { selector: labels, ports: [8080] });
    expect(codes([server({ expose: null, pod: { labels } }), migration, front, caller({}, front.url())])).toEqual([]);
  });
});

describe('routes and monitors', () => {
  const route = (port: string) => httpRoute('api', { rules: [{ backendRefs: [{ to: ref.service('api'), port }] }] });
  const monitor = (port: string) =>
    object('monitoring.coreos.com/v1', 'ServiceMonitor', 'api', { selector: {}, endpoints: [{ port }] });
  const podMonitor = (port: string) =>
    object('monitoring.coreos.com/v1', 'PodMonitor', 'api', { selector: {}, podMetricsEndpoints: [{ port }] });
  const entry = (port: string) => ingress('api', { defaultBackend: { to: ref.service('api'), port } });

  test.each([route, entry, monitor, podMonitor])('%p needs its port to be admitted', (make) => {
    const http = { peer: edge, ports: ['http'] };
    expect(codes([admitting(http), make('http')])).toEqual([]);
    const { diagnostics } = compiled([admitting(http), make('grpc')]);
    expect(diagnostics).toMatchObject([{ code: 'network/ingress-blocked' }]);
    expect(codes([admitting(http, lineOf(diagnostics[0]!)), make('grpc')])).toEqual([]);
  });

  test('are not admitted by a rule for a workload that cannot be their controller', () => {
    expect(codes([admitting(ref.deployment('web')), web(), route('http')])).toEqual(['network/ingress-blocked']);
    const controller = web({}, { serviceAccount: existing.serviceAccount('nginx') });
    expect(codes([admitting(ref.deployment('web')), controller, route('http')])).toEqual([]);
  });

  test('need a port of their protocol', () => {
    expect(codes([api, route('dns')])).toEqual(['network/wrong-port']);
    const backendRefs = [{ name: 'api', port: 53 }];
    const udp = object('gateway.networking.k8s.io/v1alpha2', 'UDPRoute', 'api', { rules: [{ backendRefs }] });
    expect(codes([api, udp])).toEqual([]);
  });
});

describe('ports', () => {
  const on = (...given: unknown[]) => admitting({ peer: 'anywhere', ports: given });
  const spec = (items: any, name: string) => valid(items).get('NetworkPolicy', name).spec;

  test.each(['dns', 5353])('%j takes the protocol of the container port, at both ends', (port) => {
    const expected = [{ port, protocol: 'UDP' }];
    expect(spec(on(port), 'api').ingress[0].ports).toEqual(expected);
    const front = service('front', { to: api });
    for (const peer of [api, ref.service('api'), front])
      expect(
        spec([api, front, web({}, { network: { allowTo: [{ peer, ports: [port] }] } })], 'web').egress[0].ports,
      ).toEqual(expected);
    const own = networkPolicy('own', { podSelector: api, allowFrom: [{ peer: 'anywhere', ports: [port] }] });
    expect(spec([api, own], 'own').ingress[0].ports).toEqual(expected);
  });

  test.each([
    [80, 'network/service-port', 'Allow "http".'],
    ['htpp', 'network/unknown-port', expect.stringContaining('Did you mean "http"?')],
    [{ port: 'dns', protocol: 'TCP' }, 'network/unknown-port', 'Set protocol to "UDP".'],
  ])('allowFrom on %j is one warning, whatever calls it', (port, code, fix) => {
    expect(compiled([on(port), caller()]).diagnostics).toMatchObject([{ code, fix }]);
  });

  test('an address needs a port that the Service offers', () => {
    expect(codes([api, caller({}, 'http://api:8080')])).toEqual(['network/wrong-port']);
    expect(codes([api, caller({}, api.url('dns'))])).toEqual(['network/wrong-port']);
    expect(codes([api, caller({}, api.url('dns', { scheme: 'udp' }))])).toEqual([]);
  });

  test("a headless Service's url has the port of its pods", () => {
    const db = statefulSet('db', { containers: { main: { image, ports } }, headless: { ports: { http: 80 } } });
    expect([db.url(), db.url(80), existing(db).url()]).toEqual(Array(3).fill('http://db:8080'));
    expect(service('db', { to: db, clusterIP: 'None', ports: { http: 80 } }).url()).toBe('http://db:8080');
    expect(server({ expose: { clusterIP: 'None', ports: { http: 80 } } }).url()).toBe('http://api:8080');
    expect(codes([db, caller({}, db.url())])).toEqual([]);
    expect(codes([db, caller({}, 'http://db-0.db:80')])).toEqual(['network/wrong-port']);
  });

  test.each([
    ['1.31', ['service/sidecar-port']],
    ['1.32', ['service/sidecar-port']],
    ['1.33', []],
  ])("a sidecar's named port on %s raises %j", (kubernetes, expected) => {
    const initContainers = { proxy: { image, restartPolicy: 'Always', ports: { https: 8443 } } };
    expect(codes(web({}, { initContainers, expose: true }), { kubernetes })).toEqual(expected);
    expect(codes(web({}, { initContainers, expose: { ports: [8443] } }), { kubernetes })).toEqual([]);
  });
});

describe('DNS', () => {
  const dns = { ports: [{ port: 5353, protocol: 'UDP' as const }] };
  const closedTo = (...egress: object[]) =>
    rawPolicy({ podSelector: {}, policyTypes: ['Egress'], egress: [{ to: [{ podSelector: {} }] }, ...egress] });

  test('is port 53, unless the bundle or one of its policies says otherwise', () => {
    const egress = (options: object) => valid(deny, options).get('NetworkPolicy', 'default-deny').spec.egress;
    expect(egress({})).toEqual([{ ports: ['UDP', 'TCP'].map((protocol) => ({ port: 53, protocol })) }]);
    expect(egress({ dns })).toEqual([dns]);
    expect(egress({ policies: [policy('acme', { dns })] })).toEqual([dns]);
    expect(egress({ policies: [policy('acme', { dns })], dns: [] })).toBeUndefined();
  });

  test('must be open to a caller, on the ports of the cluster', () => {
    const { diagnostics } = compiled([api, caller(), closedTo()]);
    expect(diagnostics).toMatchObject([{ code: 'network/dns-blocked' }]);
    expect(codes([api, caller(), closedTo(lineOf(diagnostics[0]!))])).toEqual([]);
    expect(codes([api, caller(), closedTo(lineOf(diagnostics[0]!))], { dns })).toEqual(['network/dns-blocked']);
  });

  test.each([
    [{ hostNetwork: true }, ['network/dns-blocked']],
    [{ dnsPolicy: 'Default' }, ['network/dns-blocked']],
    [{ hostNetwork: true, dnsPolicy: 'ClusterFirstWithHostNet' }, []],
  ])('for a pod with %j raises %j', (pod, expected) => expect(codes([api, caller({ pod })])).toEqual(expected));

  test('does not find a short name from another namespace', () => {
    expect(codes([api, caller({ namespace: 'other' })])).toEqual(['network/dns-blocked']);
    expect(codes([api, caller({ namespace: 'other' }), existing.service('api', { namespace: 'other' })])).toEqual([]);
  });
});

describe("an operator's pods", () => {
  const db = object('postgresql.cnpg.io/v1', 'Cluster', 'db', { instances: 3 });

  test('under a default deny get one warning, with a policy that allows what they need', () => {
    const { diagnostics } = compiled([deny, db]);
    expect(diagnostics).toMatchObject([{ code: 'network/operator-pods', object: 'Cluster/db' }]);
    expect(diagnostics[0]!.message).toMatch(/operator cannot reach them on port 8000.*each other.*API server/);
    expect(codes([deny, db, lineOf(diagnostics[0]!)])).toEqual([]);
    expect(codes(db)).toEqual([]);
  });

  test('are called through the Services that it makes', () => {
    const own = lineOf(compiled([deny, db]).diagnostics[0]!);
    const url = 'postgres://db-rw:5432/shop';
    const { diagnostics } = compiled([deny, db, own, caller({}, url)]);
    expect(diagnostics.map(({ code }) => code)).toEqual(['network/egress-blocked', 'network/ingress-blocked']);
    const [allowTo, more] = diagnostics.map(lineOf);
    expect(codes([deny, db, own, more, caller({ network: { allowTo: [allowTo] } }, url)])).toEqual([]);
  });

  test('can be named by their object, on both sides of a rule', () => {
    const allowTo = ['self', { peer: 'anywhere', ports: [443] }] as const;
    const own = networkPolicy('db', { podSelector: db, allowFrom: [edge, 'self', ref.deployment('web')], allowTo });
    expect(codes([deny, db, own, caller({ network: { allowTo: [db] } }, 'postgres://db-rw:5432')])).toEqual([]);
  });

  test('may have labels that we do not know', () => {
    const podSelector = { matchLabels: { 'cnpg.io/cluster': 'db', 'cnpg.io/podRole': 'instance' } };
    const open = networkPolicy('db', { podSelector, allowFrom: ['anywhere'], allowTo: ['anywhere'] });
    expect(codes([deny, db, open])).toEqual([]);
  });
});
