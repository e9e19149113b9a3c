import type { KubernetesObject } from '@kubeloom/core';
import {
  asData,
  asList,
  isData,
  kindSchema,
  SERVER_METADATA,
  valueAt,
  withoutDefaults,
  type Data,
} from '@kubeloom/core/internal';
import { groupKindOf, nameOf, namespaceOf } from './identity';

const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
const BOUND_BY_CONTROLLER = 'pv.kubernetes.io/bound-by-controller';
const CONTROLLER_ANNOTATIONS = [
  'deployment.kubernetes.io/revision',
  'deployment.kubernetes.io/revision-history',
  'deployment.kubernetes.io/desired-replicas',
  'deployment.kubernetes.io/max-replicas',
  'deprecated.daemonset.template.generation',
  'batch.kubernetes.io/job-tracking',
  'autoscaling.alpha.kubernetes.io/conditions',
  'autoscaling.alpha.kubernetes.io/current-metrics',
  'kubernetes.io/service-account.uid',
  'pv.kubernetes.io/bind-completed',
  BOUND_BY_CONTROLLER,
  'volume.beta.kubernetes.io/storage-provisioner',
  'volume.kubernetes.io/storage-provisioner',
  'volume.kubernetes.io/selected-node',
];
const CONTROLLER_FINALIZERS: unknown[] = [
  'kubernetes.io/pvc-protection',
  'kubernetes.io/pv-protection',
  'service.kubernetes.io/load-balancer-cleanup',
];
const JOB_LABELS = ['controller-uid', 'job-name'].flatMap((name) => [name, `batch.kubernetes.io/${name}`]);
const TOKEN_VOLUME = /^kube-api-access-\w{5}$/;
const EVICTION_TAINTS: unknown[] = ['node.kubernetes.io/not-ready', 'node.kubernetes.io/unreachable'];

/** Whether the author of a dumped object set a field of its `spec`, by the records that the dump carries. */
interface Authorship {
  field(name: string): boolean;
  nodePort(port: Data): boolean;
}

/** Whether the object was read from a cluster, as by `kubectl get -o yaml`. */
export function isDump({ metadata }: Data): boolean {
  const { uid, resourceVersion, creationTimestamp, managedFields } = asData(metadata);
  return Boolean(uid || resourceVersion || creationTimestamp || managedFields);
}

/** Whether it is a dump with node ports, and with no record of who set them. */
export function hasUnexplainedNodePorts(object: Data): boolean {
  const hasNodePorts = asList(asData(object.spec).ports).some((port) => asData(port).nodePort);
  return hasNodePorts && groupKindOf(object) === '/Service' && isDump(object) && !hasRecord(object);
}

/** Gives a test for the claims that these StatefulSets made. Only their names tell: they have no owner. */
export function claimsOfSets(objects: readonly Data[]): (object: Data) => boolean {
  const stems = new Set(
    objects.flatMap((set) =>
      asList(asData(set.spec).volumeClaimTemplates).map(
        (template) => `${namespaceOf(set)}/${nameOf(asData(template))}-${nameOf(set)}`,
      ),
    ),
  );
  return (object) =>
    groupKindOf(object) === '/PersistentVolumeClaim' &&
    stems.has(`${namespaceOf(object)}/${nameOf(object).replace(/-\d+$/, '')}`);
}

function hasRecord({ metadata }: Data): boolean {
  return Boolean(asData(metadata).managedFields ?? valueAt(metadata, ['annotations', LAST_APPLIED]));
}

/** The object as its author would have written it, without what a cluster adds. It takes `object` apart to do so. */
export function asWritten(object: Data): Data {
  const dumped = isDump(object);
  if (dumped) {
    ALLOCATIONS.get(groupKindOf(object))?.(object, asData(object.spec), authorshipOf(object));
    removeKeys(object.metadata, 'annotations', CONTROLLER_ANNOTATIONS);
    removeItems(object.metadata, 'finalizers', (name) => CONTROLLER_FINALIZERS.includes(name));
  }
  // The record of the last apply repeats the whole object, a Secret's values included.
  removeKeys(object.metadata, 'annotations', [LAST_APPLIED]);
  remove(object.metadata, [...SERVER_METADATA.keys()]);
  if (isData(object.status) || object.status === null) delete object.status;
  const isBuiltIn = kindSchema(String(object.apiVersion), String(object.kind)) !== undefined;
  return dumped && isBuiltIn ? withoutDefaults(object as KubernetesObject) : object;
}

function authorshipOf({ metadata }: Data): Authorship {
  const applied = asData(lastApplied(metadata).spec);
  const managed = asList(asData(metadata).managedFields)
    .filter((entry) => asData(entry).manager !== 'kube-controller-manager')
    .map((entry) => valueAt(entry, ['fieldsV1', 'f:spec']));
  return {
    field: (name) => Boolean(applied[name]) || managed.some((fields) => valueAt(fields, [`f:${name}`])),
    nodePort: ({ port, protocol, nodePort }) =>
      asList(applied.ports).some((each) => asData(each).nodePort === nodePort) ||
      managed.some((fields) => valueAt(fields, ['f:ports', `k:${JSON.stringify({ port, protocol })}`, 'f:nodePort'])),
  };
}

/** `undefined` for text that is not JSON. */
export function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function lastApplied(metadata: unknown): Data {
  return asData(parsedJson(String(valueAt(metadata, ['annotations', LAST_APPLIED]))));
}

function service(_: Data, spec: Data, authored: Authorship): void {
  if (spec.clusterIP !== 'None' && !authored.field('clusterIP') && !authored.field('clusterIPs'))
    remove(spec, ['clusterIP', 'clusterIPs']);
  remove(
    spec,
    ['ipFamilies', 'healthCheckNodePort'].filter((name) => !authored.field(name)),
  );
  for (const port of asList(spec.ports)) if (!authored.nodePort(asData(port))) remove(port, ['nodePort']);
}

function job({ metadata }: Data, spec: Data): void {
  if (spec.manualSelector === true) return;
  const pod = valueAt(spec, ['template', 'metadata']);
  // A Job with no labels of its own is given those of its pods, generated ones and all.
  if (JOB_LABELS.some((label) => valueAt(metadata, ['labels', label])))
    removeKeys(metadata, 'labels', Object.keys(asData(asData(pod).labels)));
  removeKeys(pod, 'labels', JOB_LABELS);
  remove(spec, ['selector']);
}

function pod(_: Data, spec: Data, authored: Authorship): void {
  remove(
    spec,
    ['nodeName', 'priority', 'preemptionPolicy', 'overhead', 'ephemeralContainers'].filter(
      (name) => !authored.field(name),
    ),
  );
  if (spec.serviceAccountName === 'default' && !authored.field('serviceAccountName'))
    remove(spec, ['serviceAccountName', 'serviceAccount']);
  const isToken = (item: unknown): boolean => TOKEN_VOLUME.test(String(asData(item).name));
  removeItems(spec, 'volumes', isToken);
  for (const container of [...asList(spec.initContainers), ...asList(spec.containers)])
    removeItems(container, 'volumeMounts', isToken);
  removeItems(
    spec,
    'tolerations',
    (item) => EVICTION_TAINTS.includes(asData(item).key) && asData(item).tolerationSeconds === 300,
  );
}

const wasBoundByController = ({ metadata }: Data): boolean =>
  valueAt(metadata, ['annotations', BOUND_BY_CONTROLLER]) !== undefined;

function claim(object: Data, spec: Data, authored: Authorship): void {
  if (wasBoundByController(object)) remove(spec, ['volumeName']);
  // With no record, a class that was chosen cannot be told from the cluster's default, and it is too costly to lose.
  if (hasRecord(object) && !authored.field('storageClassName') && spec.storageClassName !== '')
    remove(spec, ['storageClassName']);
}

/** By `group/Kind`. */
const ALLOCATIONS = new Map<string, (object: Data, spec: Data, authored: Authorship) => void>([
  ['/Service', service],
  ['/Namespace', ({ metadata }) => removeKeys(metadata, 'labels', ['kubernetes.io/metadata.name'])],
  ['batch/Job', job],
  ['/Pod', pod],
  ['/PersistentVolumeClaim', claim],
  [
    '/PersistentVolume',
    (volume, spec) =>
      wasBoundByController(volume) ? remove(spec, ['claimRef']) : remove(spec.claimRef, ['uid', 'resourceVersion']),
  ],
  [
    '/ServiceAccount',
    (account) => removeItems(account, 'secrets', (secret) => /-token-\w{5}$/.test(String(asData(secret).name))),
  ],
  [
    '/Secret',
    (secret) =>
      removeKeys(
        secret,
        'data',
        secret.type === 'kubernetes.io/service-account-token' ? ['token', 'ca.crt', 'namespace'] : [],
      ),
  ],
  ['rbac.authorization.k8s.io/ClusterRole', (role) => remove(role, role.aggregationRule ? ['rules'] : [])],
]);

function remove(from: unknown, keys: readonly string[]): void {
  if (isData(from)) for (const key of keys) Reflect.deleteProperty(from, key);
}

/** Removes the map too when that empties it. */
function removeKeys(parent: unknown, field: string, keys: readonly string[]): void {
  const map = asData(asData(parent)[field]);
  if (!keys.some((key) => key in map)) return;
  remove(map, keys);
  if (Object.keys(map).length === 0) remove(parent, [field]);
}

function removeItems(parent: unknown, field: string, isAdded: (item: unknown) => boolean): void {
  if (!isData(parent) || !asList(parent[field]).some(isAdded)) return;
  parent[field] = asList(parent[field]).filter((item) => !isAdded(item));
  if (asList(parent[field]).length === 0) remove(parent, [field]);
}
