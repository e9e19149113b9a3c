/**
 * The provider demands that the server return each configured value unchanged, and on an update it sends back, by list
 * index, every live value that neither the old nor the new configuration mentions. A computed field is exempt from both
 * while its own configuration changes, at the price of drift detection. So each is computed only where it has to be.
 */
import type { KubernetesObject } from '@kubeloom/core';
import { asData, asList, type Data, type Pointer } from '@kubeloom/core/internal';
import type { LateField } from './encode';
import { pathOf } from './field-paths';
import { isRollingKind } from './wait';

/** The provider's defaults, which any list replaces. */
const DEFAULTS = ['metadata.labels', 'metadata.annotations'];

/** Whether the server fills in parts of this Service that it would not give a plain ClusterIP one. */
function hasAllocatedFields(object: KubernetesObject): boolean {
  if (object.apiVersion !== 'v1' || object.kind !== 'Service') return false;
  const {
    type = 'ClusterIP',
    sessionAffinity = 'None',
    externalIPs,
    ipFamilyPolicy = 'SingleStack',
  } = asData(object.spec);
  return (
    type !== 'ClusterIP' || sessionAffinity !== 'None' || externalIPs !== undefined || ipFamilyPolicy !== 'SingleStack'
  );
}

const ALLOCATED_FIELDS = {
  allocateLoadBalancerNodePorts: null,
  clusterIP: null,
  clusterIPs: null,
  externalTrafficPolicy: null,
  healthCheckNodePort: null,
  internalTrafficPolicy: null,
  ipFamilies: null,
  ipFamilyPolicy: null,
  sessionAffinityConfig: null,
};

/**
 * Mentions, as nulls that are never sent, what the server allocates to such a Service. The provider then lets go of those
 * values when it becomes a plain ClusterIP Service, whose `spec` need not be computed.
 */
export function withAllocatedFields(object: KubernetesObject, tree: Data): Data {
  if (!hasAllocatedFields(object)) return tree;
  const spec: Data = { ...ALLOCATED_FIELDS, ...asData(tree.spec) };
  if (Array.isArray(spec.ports)) spec.ports = asList(spec.ports).map((port) => ({ nodePort: null, ...asData(port) }));
  return { ...tree, spec };
}

function computedForKind(object: KubernetesObject, autoscaled: boolean): string[] {
  const { apiVersion, kind } = object;
  // Otherwise the count seen at plan time is sent, and undoes any scaling since.
  if (autoscaled || hasAllocatedFields(object)) return ['spec'];
  // `kubectl rollout restart` writes there.
  if (isRollingKind(object)) return ['spec.template.metadata.annotations'];
  if (apiVersion === 'batch/v1' && kind === 'Job') return ['spec.template.metadata.labels'];
  // Admission adds tolerations, requests and pull secrets.
  if (apiVersion === 'v1' && kind === 'Pod') return ['spec'];
  // A route's filters and matches are unions whose members have defaults, which would be copied into the wrong member.
  if (apiVersion.startsWith('gateway.networking.k8s.io/') && kind.endsWith('Route')) return ['spec.rules'];
  return [];
}

/**
 * A late value may turn out to be one that the server drops or rewrites, and the provider plans one that is still unknown
 * as the live value unless the old configuration had the field. Computing what holds it covers both.
 */
function computedForLate({ pointer, map, field }: LateField): Pointer | undefined {
  if (map) return map;
  if (!field) return pointer.slice(0, 1);
  // A list's items are always kept, and a late name replaces the object.
  if (typeof pointer.at(-1) === 'number' || pointer[0] === 'metadata') return undefined;
  // Drift in a whole container or workload is worth more than the rare apply that has to be run twice.
  if (pointer.at(-1) === 'image' || pointer.at(-1) === 'imagePullPolicy') return undefined;
  if (pointer.length <= 2) return field.dropsZero ? pointer : undefined;
  return pointer.slice(0, -1);
}

function isInside(path: string, outer: string): boolean {
  return path.startsWith(`${outer}.`) || path.startsWith(`${outer}[`);
}

/** The value of `computed_fields`, or nothing where the provider's defaults will do. */
export function computedFieldsOf(
  object: KubernetesObject,
  given: { readonly autoscaled: boolean; readonly late: readonly LateField[]; readonly own?: readonly string[] },
): string[] | undefined {
  const late = given.late.flatMap((field) => {
    const pointer = computedForLate(field);
    return pointer ? [pathOf(pointer)] : [];
  });
  const paths = [
    ...new Set([...DEFAULTS, ...computedForKind(object, given.autoscaled), ...late, ...(given.own ?? [])]),
  ];
  if (paths.length === DEFAULTS.length) return undefined;
  return paths.filter((path, index) => index < DEFAULTS.length || !paths.some((outer) => isInside(path, outer)));
}
