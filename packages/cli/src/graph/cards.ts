import { asData, asList, podTemplateOf, valueAt, type Data } from '@kubeloom/core/internal';
import { groupKindOf, nameOf } from '../input/identity';
import { count, someOf } from '../terminal/words';
import type { Card, Role } from './model';

const ROLES = new Map<string, Role>([
  ['/Service', 'service'],
  ['/ConfigMap', 'config'],
  ['/Secret', 'secret'],
  ['/PersistentVolumeClaim', 'claim'],
  ['networking.k8s.io/Ingress', 'route'],
  ['gateway.networking.k8s.io/HTTPRoute', 'route'],
  ['gateway.networking.k8s.io/GRPCRoute', 'route'],
]);

export const itemsOf = (list: unknown): Data[] => asList(list).map(asData);

/** The object may be malformed, so anything that is no scalar is left out. */
export function words(...values: unknown[]): string[] {
  return values
    .flatMap((value) => (typeof value === 'string' || typeof value === 'number' ? String(value) : []))
    .filter(Boolean);
}

export function portOf({ port, endPort, protocol }: Data): string {
  return words(words(port, endPort).join('-'), protocol === 'TCP' && port !== undefined ? '' : protocol).join('/');
}

export function claimDetails(claim: Data): string[] {
  return words(
    valueAt(claim, ['spec', 'resources', 'requests', 'storage']),
    valueAt(claim, ['spec', 'storageClassName']),
  );
}

function detailsOf(object: Data, role: Role): string[] {
  const spec = asData(object.spec);
  switch (role) {
    case 'workload':
      return words(spec.schedule, typeof spec.replicas === 'number' && count(spec.replicas, 'replica'));
    case 'service': {
      const ports = [...new Set(itemsOf(spec.ports).map(portOf))];
      return words(
        spec.type !== 'ClusterIP' && spec.type,
        spec.clusterIP === 'None' && 'headless',
        spec.externalName,
        ports.length > 2 ? count(ports.length, 'port') : ports.length > 0 && `port ${ports.join(', ')}`,
      );
    }
    case 'route':
      return [
        someOf([...new Set(words(...asList(spec.hostnames), ...itemsOf(spec.rules).map(({ host }) => host)))], 2),
      ];
    case 'claim':
      return claimDetails(object);
    default:
      return [];
  }
}

/** `undefined` for a kind that is not drawn. */
export function cardOf(object: Data): Card | undefined {
  const role = podTemplateOf(object) ? 'workload' : ROLES.get(groupKindOf(object));
  return (
    role && {
      role,
      heading: String(object.kind),
      names: [nameOf(object)],
      details: words(detailsOf(object, role).join(' · ')),
    }
  );
}

/** For a core object that is named and not listed. */
export function cardOfName(kind: string, name: string): Card {
  return { role: ROLES.get(`/${kind}`) ?? 'workload', heading: kind, names: [name], details: [], elsewhere: true };
}
