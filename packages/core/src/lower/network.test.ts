import { deployment, existing, httpRoute, ingress, networkPolicy, service } from '..';
import { codes, compiled, image, valid, web } from '../testing/model';

const ports = { http: 8080, dns: { containerPort: 53, protocol: 'UDP' } };
const exposed = web({ ports }, { expose: { ports: { http: 80 } } });
const pods = (name) => ({ matchLabels: { 'app.kubernetes.io/name': name, 'kubeloom/kind': 'deployment' } });
const inNamespace = (name) => ({ matchLabels: { 'kubernetes.io/metadata.name': name } });

describe('a Service', () => {
  const portsOf = (container, expose) => valid(web({ ports: container }, { expose })).get('Service', 'web').spec.ports;

  test('aims at the container port of the same name or number, and takes its protocol', () => {
    expect(portsOf(ports, { ports: { http: 80, other: 53 } })).toEqual([
      { name: 'http', port: 80, targetPort: 'http', protocol: 'TCP' },
      { name: 'other', port: 53, targetPort: 53, protocol: 'UDP' },
    ]);
  });

  test('offers every container port when it names none, and names those that need it', () => {
    expect(portsOf([80], true)).toEqual([{ port: 80, targetPort: 80, protocol: 'TCP' }]);
    expect(portsOf([53, { containerPort: 53, protocol: 'UDP' }], true).map(({ name }) => name)).toEqual([
      'tcp-53',
      'udp-53',
    ]);
  });

  test('in its full form gives what expose gives', () => {
    const plain = web({ ports });
    expect(valid([plain, service('web', { to: plain, ports: { http: 80 } })]).objects).toEqual(valid(exposed).objects);
  });

  test('offers its url, labels and ports', () => {
    const api = service('api', { to: exposed, labels: { a: 'b' }, ports: { http: 80, https: 8443 } });
    expect([api.url(), api.url('https'), api.url(80, { scheme: 'ws' })]).toEqual([
      'http://api:80',
      'https://api:8443',
      'ws://api:80',
    ]);
    expect([api.with({ namespace: 'shop' }).url('http'), existing(api, { namespace: 'mall' }).url()]).toEqual([
      'http://api.shop.svc:80',
      'http://api.mall.svc:80',
    ]);
    expect([api.labels, api.ports, exposed.url()]).toEqual([{ a: 'b' }, { http: 80, https: 8443 }, 'http://web:80']);
    expect(() => api.url('grpc')).toThrow('Use one of: http, https');
    expect(() => web().url()).toThrow('expose');
  });
});

describe('a network policy', () => {
  const policyOf = (network, ...others) =>
    valid([others, web({ ports }, { network })]).get('NetworkPolicy', 'web').spec;

  test('closes a direction only when it is given, and closed egress still allows DNS', () => {
    expect(policyOf({ allowFrom: [] })).toEqual({ podSelector: pods('web'), policyTypes: ['Ingress'] });
    expect(policyOf({ allowTo: [] })).toEqual({
      podSelector: pods('web'),
      policyTypes: ['Egress'],
      egress: [
        {
          ports: [
            { port: 53, protocol: 'UDP' },
            { port: 53, protocol: 'TCP' },
          ],
        },
      ],
    });
    expect(valid(web({}, { network: {} })).objects).toHaveLength(1);
  });

  test('takes every kind of peer', () => {
    const api = deployment('api', { namespace: 'back', containers: { main: { image, ports: [80] } } });
    const front = service('front', { namespace: 'back', to: api });
    const block = { ipBlock: { cidr: '192.0.2.0/24' } };
    const allowFrom = [
      api,
      front,
      existing.namespace('edge'),
      { peer: ['self', block], ports: ['http'] },
      { peer: 'anywhere', ports: [8080] },
    ];
    const elsewhere = { from: [{ podSelector: pods('api'), namespaceSelector: inNamespace('back') }] };
    expect(policyOf({ allowFrom }, api, front).ingress).toEqual([
      elsewhere,
      elsewhere,
      { from: [{ namespaceSelector: inNamespace('edge') }] },
      { from: [{ podSelector: pods('web') }, block], ports: [{ port: 'http', protocol: 'TCP' }] },
      { ports: [{ port: 8080, protocol: 'TCP' }] },
    ]);
  });

  test('an entry with no peers or no ports allows nothing, where Kubernetes would read it as all', () => {
    expect(
      policyOf({
        allowFrom: [
          { peer: [], ports: [80] },
          { peer: 'self', ports: [] },
        ],
      }).ingress,
    ).toBeUndefined();
    expect(codes(web({}, { network: { allowFrom: [undefined] } }))).toEqual(['schema/wrong-type']);
  });

  test('warns when it must assume the selector of an existing workload', () => {
    expect(codes(web({}, { network: { allowTo: [existing.deployment('api')] } }))).toEqual([
      'reference/assumed-selector',
    ]);
    expect(policyOf({ allowTo: [existing.deployment('api', { selector: { app: 'api' } })] }).egress[0].to).toEqual([
      { podSelector: { matchLabels: { app: 'api' } } },
    ]);
  });

  test('in its full form governs the whole namespace unless it names pods', () => {
    expect(valid(networkPolicy('deny', { allowFrom: [] })).get('NetworkPolicy', 'deny').spec).toEqual({
      podSelector: {},
      policyTypes: ['Ingress'],
    });
    expect(
      valid([exposed, networkPolicy('a', { podSelector: exposed, ingress: [{}] })]).get('NetworkPolicy', 'a').spec,
    ).toMatchObject({ podSelector: pods('web'), ingress: [{}] });
  });
});

describe('routes', () => {
  test('an Ingress takes a workload, a Service or a port of either', () => {
    const route = ingress('web', {
      tls: [{ hosts: ['shop.example'], secretName: existing.secret('tls') }],
      rules: [{ host: 'shop.example', paths: { '/': exposed, '/old': { to: existing.service('old'), port: 81 } } }],
    });
    const { spec } = valid([exposed, route]).get('Ingress', 'web');
    expect(spec.tls[0].secretName).toBe('tls');
    expect(spec.rules[0].http.paths).toEqual([
      { path: '/', pathType: 'Prefix', backend: { service: { name: 'web', port: { name: 'http' } } } },
      { path: '/old', pathType: 'Prefix', backend: { service: { name: 'old', port: { number: 81 } } } },
    ]);
  });

  test('a backend with no Service, or no such port, is one error', () => {
    expect(codes([web(), ingress('a', { defaultBackend: web() })])).toEqual(['reference/wrong-kind']);
    expect(
      compiled([exposed, ingress('a', { defaultBackend: { to: exposed, port: 'htp' } })]).diagnostics,
    ).toMatchObject([{ code: 'reference/no-port', fix: 'Use "http".' }]);
  });

  test("an HTTPRoute names its Gateway's namespace and its backend's port number", () => {
    const route = httpRoute('web', {
      parentRefs: [{ to: existing.gateway('edge', { namespace: 'infra' }), sectionName: 'https' }],
      rules: [{ matches: [{ path: '/shop' }], backendRefs: [{ to: exposed, port: 'http', weight: 9 }] }],
    });
    expect(valid([exposed, route]).get('HTTPRoute', 'web').spec).toEqual({
      parentRefs: [
        { group: 'gateway.networking.k8s.io', kind: 'Gateway', name: 'edge', namespace: 'infra', sectionName: 'https' },
      ],
      rules: [
        {
          matches: [{ path: { type: 'PathPrefix', value: '/shop' } }],
          backendRefs: [{ group: '', kind: 'Service', name: 'web', port: 80, weight: 9 }],
        },
      ],
    });
    expect(codes(httpRoute('a', { rules: [{ backendRef: [] } as any] }))).toEqual(['schema/unknown-field']);
  });
});

test('a policy that names a renamed workload, or its Service, goes on admitting the pods of the old name', () => {
  const renamed = exposed.with({ renamedFrom: 'shop' });
  const front = service('front', { to: renamed, ports: { http: 80 } });
  const network = { allowFrom: [renamed], allowTo: [front] };
  const { get, diagnostics } = valid([renamed, front, deployment('db', { containers: { main: { image } }, network })]);
  const { ingress, egress } = get('NetworkPolicy', 'db').spec;
  const both = [{ podSelector: pods('web') }, { podSelector: pods('shop') }];
  expect([ingress[0].from, egress[0].to, diagnostics]).toEqual([both, both, []]);
});
