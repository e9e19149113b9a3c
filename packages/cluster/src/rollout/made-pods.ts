// What the server's own admission plugins add to a pod, and what they refuse.
import type { k8s } from '@kubeloom/core';
import {
  holdsLate,
  podRefusal,
  show,
  titleOf,
  unstatedRefusal,
  withDefaultResources,
  type Demand,
  type Refusal,
} from '@kubeloom/core/internal';
import type { Code } from '../review/codes';
import type { MadePod, Review } from '../review';
import type { Ledger } from './ledger';

/** Above every class that a user can make. */
const UNKNOWN_PRIORITY = 1_000_000_001;

export function rangesIn(namespace: string, { after, sees }: Review): k8s.LimitRange[] {
  sees('LimitRange', namespace);
  return after.list<k8s.LimitRange>('LimitRange', namespace).filter(({ spec }) => !holdsLate(spec));
}

function withPriority(spec: k8s.PodSpec, { after, sees }: Review): k8s.PodSpec {
  const { priorityClassName: name } = spec;
  const [found] = name
    ? [after.get<k8s.PriorityClass>('PriorityClass', name)]
    : after
        .list<k8s.PriorityClass>('PriorityClass')
        .filter(({ globalDefault }) => globalDefault)
        .sort((a, b) => a.value - b.value);
  if (!found) return { ...spec, priority: name && !sees('PriorityClass') ? UNKNOWN_PRIORITY : 0 };
  const { value, preemptionPolicy = 'PreemptLowerPriority', metadata } = found;
  return { ...spec, priorityClassName: metadata?.name, priority: value, preemptionPolicy };
}

const runtimeOf = ({ runtimeClassName }: k8s.PodSpec, { after }: Review): k8s.RuntimeClass | undefined =>
  runtimeClassName ? after.get('RuntimeClass', runtimeClassName) : undefined;

function withRuntime(spec: k8s.PodSpec, runtime: k8s.RuntimeClass | undefined): k8s.PodSpec {
  const { nodeSelector, tolerations } = runtime?.scheduling ?? {};
  return {
    ...spec,
    ...(runtime?.overhead?.podFixed && { overhead: runtime.overhead.podFixed }),
    ...(nodeSelector && !holdsLate(spec.nodeSelector) && { nodeSelector: { ...nodeSelector, ...spec.nodeSelector } }),
    ...(tolerations && { tolerations: [spec.tolerations ?? [], tolerations].flat() }),
  };
}

/** `undefined` when its size is left to chance. */
export function madePod({ subject, spec: given }: Demand, review: Review): MadePod | undefined {
  const { name, namespace } = subject.object.metadata;
  const sized = withDefaultResources(given, rangesIn(namespace ?? '', review));
  if (!sized) {
    review.note(`The LimitRanges of ${namespace} give different defaults, so the pods that need them were not judged.`);
    return undefined;
  }
  const spec = withRuntime(withPriority(sized, review), runtimeOf(sized, review));
  return {
    subject,
    pod: { apiVersion: 'v1', kind: 'Pod', metadata: { ...subject.podTemplate?.metadata, name, namespace }, spec },
  };
}

function runtimeRefusal(spec: k8s.PodSpec, review: Review): Refusal | undefined {
  const wanted = Object.entries(runtimeOf(spec, review)?.scheduling?.nodeSelector ?? {});
  const [key, value] =
    wanted.find(([key, value]) => spec.nodeSelector?.[key] !== value && !holdsLate(spec.nodeSelector)) ?? [];
  if (key === undefined) return undefined;
  const reason = `${titleOf({ kind: 'RuntimeClass', name: spec.runtimeClassName })} runs only where ${key} is ${show(value)}`;
  return { pointer: ['nodeSelector', key], reason, fix: 'Remove that label from nodeSelector, or use another class.' };
}

/** Reports what refuses every pod of a workload, however many there are. */
export function checkMadePod({ subject, pod }: MadePod, review: Review, ledger: Ledger): void {
  const [spec, namespace] = [pod.spec as k8s.PodSpec, subject.id.namespace ?? ''];
  const refuses = (code: Code, refusal: Refusal | undefined): boolean => {
    // A LimitRange that is not shown may state what is lacking.
    if (!refusal || (refusal.isUnstated && !review.sees('LimitRange', namespace))) return false;
    const pointer = [...(subject.podTemplate?.specPointer ?? []), ...refusal.pointer];
    review.report(code, subject, pointer, `The server refuses its pods: ${refusal.reason}.`, refusal.fix);
    return true;
  };
  if (refuses('cluster/runtime-class', runtimeRefusal(spec, review))) return;
  if (refuses('cluster/limit-range', podRefusal(spec, rangesIn(namespace, review)))) return;
  refuses('cluster/quota', unstatedRefusal(ledger.of(namespace), spec));
}
