import type { Json } from './client';

const SERVER_METADATA = ['uid', 'resourceVersion', 'generation', 'creationTimestamp', 'managedFields'];
const BOOKKEEPING = [
  'kubectl.kubernetes.io/last-applied-configuration',
  'deployment.kubernetes.io/revision',
  'deprecated.daemonset.template.generation',
];
const JOB_UID_LABELS = ['controller-uid', 'batch.kubernetes.io/controller-uid'];
const ALLOCATED = '(allocated)';

/**
 * A copy of a live object without what the server allocates or counts, so that two can be compared.
 * An allocated address or port leaves a mark, so having one still differs from having none.
 * @param options.ignoreNamespace - Drops `metadata.namespace`, for twins in two namespaces.
 */
export function comparable(live: Json, options: { readonly ignoreNamespace?: boolean } = {}): Json {
  const { status, ...object } = JSON.parse(JSON.stringify(live));
  const { metadata, spec } = object;
  remove(metadata, SERVER_METADATA);
  remove(metadata.annotations, BOOKKEEPING);
  if (Object.keys(metadata.annotations ?? {}).length === 0) delete metadata.annotations;
  if (options.ignoreNamespace) delete metadata.namespace;

  if (object.kind === 'Service') {
    if (spec.clusterIP && spec.clusterIP !== 'None') spec.clusterIP = spec.clusterIPs = ALLOCATED;
    if (spec.healthCheckNodePort) spec.healthCheckNodePort = ALLOCATED;
    for (const port of spec.ports ?? []) if (port.nodePort) port.nodePort = ALLOCATED;
  } else if (object.kind === 'Job') {
    for (const labels of [metadata.labels, spec.selector?.matchLabels, spec.template.metadata?.labels]) {
      remove(labels, JOB_UID_LABELS);
    }
  } else if (object.kind === 'Pod') {
    object.spec = JSON.parse(JSON.stringify(spec).replace(/"kube-api-access-\w{5}"/g, '"kube-api-access"'));
  }
  return object;
}

function remove(target: object | undefined, keys: readonly string[]): void {
  if (target) for (const key of keys) Reflect.deleteProperty(target, key);
}
