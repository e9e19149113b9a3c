import {
  asData,
  asList,
  describeValue,
  isLate,
  valueAt,
  type Data,
  type KnownKind,
  type Subject,
} from '@kubeloom/core/internal';
import { count, someOf } from '../terminal/words';
import type { Card, Role } from './model';

const BUILT_IN_ROLES = new Map<string, Role>([
  ['Service', 'service'],
  ['ConfigMap', 'config'],
  ['Secret', 'secret'],
  ['PersistentVolumeClaim', 'claim'],
]);

export function roleOf({ kind, builtIn, podTemplate, pods, calls }: KnownKind): Role | undefined {
  if (podTemplate ?? pods) return 'workload';
  if (calls) return 'route';
  return builtIn ? BUILT_IN_ROLES.get(kind) : 'custom';
}

export const itemsOf = (list: unknown): Data[] => asList(list).map(asData);

/** The object may be malformed, so anything that is no scalar is left out. */
export function words(...values: unknown[]): string[] {
  return values
    .flatMap((value) =>
      typeof value === 'string' || typeof value === 'number' || isLate(value) ? describeValue(value) : [],
    )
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
export function cardOf({ id, info, object }: Subject): Card | undefined {
  const role = roleOf(info);
  return role && { role, heading: id.kind, names: [id.name], details: words(detailsOf(object, role).join(' · ')) };
}

/** For an object that is named and not listed. */
export function cardOfName(info: KnownKind, name: string): Card {
  return { role: roleOf(info) ?? 'custom', heading: info.kind, names: [name], details: [], elsewhere: true };
}
