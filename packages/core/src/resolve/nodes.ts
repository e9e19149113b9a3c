import { isReference } from '../intents/intent';
import { identity, type Catalog, type KnownKind } from '../kinds/catalog';
import { asData, isData, type Data } from '../values/data';
import type { KubernetesObject } from '../values/objects';
import { apiVersionOf, isIdentityText, isNamespaced } from './identity';
import { isWorkload } from './items';
import type { Reader } from './reader';
import type { Settings } from './settings';
import type { AccountCompanion, Item, Node, WorkloadCompanion } from './types';

/** What every companion takes beside its own spec. */
const COMPANION_FIELDS = ['name', 'labels', 'annotations', 'patch', 'readyWhen', 'writtenByOthers', 'protect'];

const WORKLOAD_COMPANIONS: readonly { field: WorkloadCompanion; kind: string; only?: readonly string[] }[] = [
  { field: 'headless', kind: 'Service', only: ['StatefulSet'] },
  { field: 'expose', kind: 'Service' },
  { field: 'autoscale', kind: 'HorizontalPodAutoscaler', only: ['Deployment', 'StatefulSet'] },
  { field: 'disruption', kind: 'PodDisruptionBudget' },
  { field: 'network', kind: 'NetworkPolicy' },
];

/** The objects that an item comes to, its own first. None when it has no usable identity. */
export function nodesOf(item: Item, settings: Settings, catalog: Catalog, read: Reader): Node[] {
  const { intent, props } = item;
  const { kind, name } = intent;
  if (intent.raw && !isData(read.stored(intent.raw)))
    return read.expected('a Kubernetes object', intent.raw.props, []) ?? [];
  const apiVersion = apiVersionOf(intent, catalog);
  const namespace =
    intent.namespace ?? (isReference(intent.target) ? intent.target.namespace : undefined) ?? settings.namespace;
  if (
    !isIdentityText(kind, 'kind', ['kind'], read) ||
    !isIdentityText(apiVersion, 'apiVersion', ['apiVersion'], read) ||
    !isIdentityText(name, 'name', ['metadata', 'name'], read)
  ) {
    return [];
  }

  const info = catalog.kindOf({ apiVersion, kind });
  const namespaced = isNamespaced(info, intent.raw ? props.scope : undefined, read);
  if (namespaced && namespace !== undefined && !isIdentityText(namespace, 'namespace', ['namespace'], read)) return [];
  const own: Node = {
    id: identity(info, name, namespaced ? namespace : undefined),
    apiVersion,
    info,
    namespaced,
    item,
  };
  if (isWorkload(intent)) return [own, ...workloadCompanions(own, catalog, read)];
  return kind === 'ServiceAccount' && !intent.raw ? [own, ...accountCompanions(own, props, catalog)] : [own];
}

function companionNode(owner: Node, companion: Node['companion'], info: KnownKind, name: string): Node {
  const [id, apiVersion] = [identity(info, name, owner.id.namespace), info.versions[0]?.apiVersion ?? ''];
  return { id, apiVersion, info, namespaced: info.scope !== 'cluster', item: owner.item, companion, owner };
}

function workloadCompanions(owner: Node, catalog: Catalog, read: Reader): Node[] {
  return WORKLOAD_COMPANIONS.flatMap(({ field, kind, only }) => {
    const given = owner.item.props[field];
    if (given === undefined || given === false || only?.includes(owner.id.kind) === false) return [];
    if (!isData(given)) return read.expected('an object', given, [field]) ?? [];
    // With no direction given, the server would take the policy to close ingress.
    if (field === 'network' && Object.keys(given).every((key) => COMPANION_FIELDS.includes(key))) return [];
    const name = given.name ?? owner.id.name;
    return isIdentityText(name, 'name', [field, 'name'], read)
      ? [companionNode(owner, field, catalog.kind(kind), name)]
      : [];
  });
}

function accountCompanions(owner: Node, { rules, grants, clusterRules }: Data, catalog: Catalog): Node[] {
  const { name, namespace } = owner.id;
  const pair = (role: 'Role' | 'ClusterRole', named: string): Node[] =>
    [role, `${role}Binding`].map((kind) =>
      companionNode(owner, `account${kind}` as AccountCompanion, catalog.kind(kind), named),
    );
  // The same account in two namespaces must not fight over one cluster-wide name.
  const clusterName = namespace === undefined ? name : `${namespace}:${name}`;
  return [...(rules || grants ? pair('Role', name) : []), ...(clusterRules ? pair('ClusterRole', clusterName) : [])];
}

/** A node's object as far as it is declared, before lowering and patches: enough to ask its kind what it provides or scales. */
export function declaredObject({ id, apiVersion, item }: Node): KubernetesObject {
  const fields = item.intent.raw ? asData(item.intent.raw.props) : item.props;
  const metadata = { ...asData(fields.metadata), name: id.name, namespace: id.namespace };
  return { ...fields, apiVersion, kind: id.kind, metadata };
}
