import type { KubernetesObject } from '../../values/objects';
import type { CallLink, KindInfo } from '../info/kind-info';
import { fieldsAt, namesAt, referencesAt, secretsAt } from '../info/links';

export const GATEWAY_API = 'gateway.networking.k8s.io';

const group = GATEWAY_API;
const BACKENDS = [
  'backendRefs.*',
  'filters.*.requestMirror.backendRef',
  'backendRefs.*.filters.*.requestMirror.backendRef',
];

function backendsOf(route: KubernetesObject): CallLink[] {
  return fieldsAt(route, 'spec.rules.*').flatMap(({ value: rule, pointer }) => {
    const paths = fieldsAt<string>(rule, 'matches.*.path.value').map(({ value }) => value);
    const backends = BACKENDS.flatMap((path) => referencesAt(rule, path, { kind: 'Service', group: '' }, pointer));
    return backends.map((backend) => ({ ...backend, paths }));
  });
}

const ROUTE = {
  group,
  needs: (route) =>
    referencesAt(route, 'spec.parentRefs.*', { kind: 'Gateway', group }).map((parent) => ({
      ...parent,
      optional: true,
    })),
  calls: backendsOf,
} satisfies Partial<KindInfo>;

export const gatewayApi = [
  { group, kind: 'GatewayClass', scope: 'cluster', readyWhen: { conditions: [{ type: 'Accepted' }] } },
  {
    group,
    kind: 'Gateway',
    needs: (gateway) => [
      ...namesAt(gateway, 'spec.gatewayClassName', { kind: 'GatewayClass', group }),
      // An ACME certificate is issued through the Gateway that it is for, so the Gateway cannot wait for it.
      ...secretsAt(gateway, 'spec.listeners.*.tls.certificateRefs.*').map((secret) => ({ ...secret, optional: true })),
    ],
    readyWhen: { conditions: [{ type: 'Programmed' }] },
  },
  { ...ROUTE, kind: 'HTTPRoute' },
  { ...ROUTE, kind: 'GRPCRoute' },
  { ...ROUTE, kind: 'TLSRoute' },
  { ...ROUTE, kind: 'TCPRoute' },
  { ...ROUTE, kind: 'UDPRoute', calls: (route) => backendsOf(route).map((call) => ({ ...call, protocol: 'UDP' })) },
  { group, kind: 'ReferenceGrant' },
] as const satisfies readonly KindInfo[];
