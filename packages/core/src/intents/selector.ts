import type { KindInfo } from '../kinds/info/kind-info';
import { asData, isData, valueAt, type Data } from '../values/data';
import { sha256 } from '../values/hash';
import type { KubernetesObject } from '../values/objects';
import { declaredObject, isWorkload, ownInfo, ownProps } from './declared';
import type { IntentData } from './intent';

const LABEL_LENGTH = 63;
const HASH_LENGTH = 8;

/** The one selector that feeds a workload and all its companions. Absent where the pods have no label of their own. */
export function workloadSelector({ kind, podSelector }: KindInfo, name: string, given: unknown): Data | undefined {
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

/** The labels that an object gives its pods, through its template or its operator. */
export function podLabelsOf(object: KubernetesObject, info: KindInfo): Data {
  const { podTemplate } = info;
  return asData(podTemplate ? valueAt(object, [...podTemplate, 'metadata', 'labels']) : info.pods?.(object)?.labels);
}

/** The selector that an object has, or else all the labels of its pods. */
export function objectSelector(object: KubernetesObject, info: KindInfo): Data | undefined {
  // A Job has one only when it is told not to make its own.
  const own = info.podTemplate && valueAt(object, info.podSelector ?? ['spec', 'selector']);
  if (own != null) return isData(own) ? own : undefined;
  const labels = podLabelsOf(object, info);
  return Object.keys(labels).length > 0 ? { matchLabels: labels } : undefined;
}

export function ownSelector(intent: IntentData): Data {
  const [info, props] = [ownInfo(intent), ownProps(intent)];
  const selector = isWorkload(intent, info)
    ? workloadSelector(info, intent.name, props.selector)
    : objectSelector(declaredObject(intent, props, intent.namespace), info);
  if (selector) return { matchLabels: {}, ...selector };
  throw new Error(
    `The pods of ${intent.kind}/${intent.name} have no labels to select them by. Give it a \`selector\`.`,
  );
}
