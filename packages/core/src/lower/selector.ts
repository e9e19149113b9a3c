import { show } from '../diagnostics/wording';
import { WORKLOAD_KINDS } from '../intents/merge-rules';
import { portList, workloadPorts } from '../intents/ports';
import { ownProps } from '../intents/service-address';
import type { KnownKind } from '../kinds/catalog';
import { containersOf, podTemplateOf } from '../pods/templates';
import type { Target } from '../resolve/directory';
import { nameOf } from '../resolve/reader';
import { asData, asList, extended, isData, valueAt, type Data, type Pointer } from '../values/data';
import { sha256 } from '../values/hash';
import type { ObjectId } from '../values/objects';
import type { LowerContext } from './context';

const LABEL_LENGTH = 63;
const HASH_LENGTH = 8;

/** What other objects need to know of a workload's pods. */
export interface Pods {
  readonly id: ObjectId;
  readonly info: KnownKind;
  /** A LabelSelector. Absent where the pods have no label of their own. */
  readonly selector: Data | undefined;
  readonly labels: Data;
  ports(): readonly Data[];
}

/** The one selector that feeds a workload and all its companions. */
function selectorOf({ kind, podSelector }: KnownKind, name: string, given: unknown): Data | undefined {
  if (given === null && !podSelector) return undefined;
  if (given == null)
    return { matchLabels: { 'app.kubernetes.io/name': labelValue(name), 'kubeloom/kind': kind.toLowerCase() } };
  const { matchLabels, matchExpressions } = asData(given);
  return isData(matchLabels) || Array.isArray(matchExpressions) ? asData(given) : { matchLabels: given };
}

// An object's name may be four times as long as a label value.
function labelValue(name: string): string {
  return name.length <= LABEL_LENGTH
    ? name
    : `${name.slice(0, LABEL_LENGTH - HASH_LENGTH - 1)}-${sha256(name, HASH_LENGTH)}`;
}

export function podsOfProps(id: ObjectId, props: Data, context: LowerContext): Pods {
  const info = context.bundle.catalog.kind(id.kind, id.group);
  const selector = selectorOf(info, id.name, props.selector);
  const labels = extended(asData(selector?.matchLabels), asData(asData(props.pod).labels));
  return { id, info, selector, labels, ports: () => workloadPorts(props) };
}

function podsOfObject(id: ObjectId, object: Data, info: KnownKind): Pods {
  const template = podTemplateOf(object, info);
  const labels = asData(template?.metadata.labels);
  const selector =
    valueAt(object, ['spec', 'selector']) ?? (Object.keys(labels).length > 0 ? { matchLabels: labels } : undefined);
  const ports = (template ? containersOf(template) : []).flatMap(({ container, role }) =>
    role === 'main' ? portList(container.ports, 'containerPort') : [],
  );
  return { id, info, selector: isData(selector) ? selector : undefined, labels, ports: () => ports };
}

export function podsOfTarget({ id, node, existing }: Target, prop: Pointer, context: LowerContext): Pods {
  const intent = node?.item.intent ?? existing?.describedBy;
  if (intent?.raw) return podsOfObject(id, asData(intent.raw.props), context.bundle.catalog.kind(id.kind, id.group));
  if (intent) return podsOfProps(id, node?.item.props ?? ownProps(intent), context);
  const selector = existing?.existing?.selector;
  if (existing && selector === undefined) {
    const fix = 'Give the reference its `selector`, or use `existing(intent)`.';
    context.fail(
      'reference/assumed-selector',
      prop,
      `The pods of ${nameOf(id)} are assumed to have kubeloom's default labels.`,
      fix,
    );
  }
  return podsOfProps(id, { selector }, context);
}

/** The pods of a referenced workload. */
export function podsOf(
  workload: unknown,
  reach: 'nearby' | 'anywhere',
  prop: Pointer,
  context: LowerContext,
): Pods | undefined {
  const target =
    reach === 'nearby'
      ? context.followNearby(workload, WORKLOAD_KINDS, prop)
      : context.follow(workload, WORKLOAD_KINDS, prop);
  return target && podsOfTarget(target, prop, context);
}

/** The selector, where an absent one would select every pod or none. */
export function requiredSelector(pods: Pods | undefined, prop: Pointer, context: LowerContext): Data | undefined {
  if (!pods) return undefined;
  // The server holds the other kinds to their selectors, and so do the checks.
  if (pods.selector && pods.info.podSelector) return pods.selector;
  const wanted = Object.entries(asData(pods.selector?.matchLabels));
  const [key] = wanted.find(([label, value]) => !Object.is(pods.labels[label], value)) ?? [];
  if (key !== undefined) {
    const message = `The pods of ${nameOf(pods.id)} have another ${show(key)} than its selector asks for.`;
    return context.fail(
      'reference/no-selector',
      prop,
      message,
      'Give it a `selector` that its `pod.labels` leave alone.',
    );
  }
  if (wanted.length > 0 || asList(pods.selector?.matchExpressions).length > 0) return pods.selector;
  return context.fail(
    'reference/no-selector',
    prop,
    `The pods of ${nameOf(pods.id)} have no labels to select them by.`,
    'Give it a `selector`.',
  );
}

/** The namespace to name for a peer: none when it is this object's own. */
export function peerNamespace(
  { id }: { readonly id: ObjectId },
  prop: Pointer,
  context: LowerContext,
): string | undefined {
  if (id.namespace === context.owner.namespace) return undefined;
  if (id.namespace !== undefined) return id.namespace;
  const fix = 'Give it, or the bundle, a `namespace`.';
  return context.fail('reference/other-namespace', prop, `${nameOf(id)} has no namespace to be found by.`, fix);
}
