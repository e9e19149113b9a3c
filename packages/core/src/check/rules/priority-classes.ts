import type * as K from '../../generated/types';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { listOf, show } from '../../diagnostics/wording';

const HIGHEST = 1_000_000_000;

function leavesRoomForTheSystem({ metadata, value }: Seen<K.PriorityClass>, at: Cursor): void {
  if (metadata?.name?.startsWith('system-')) {
    const message = `The name ${show(metadata.name)} starts with "system-", which is reserved for Kubernetes.`;
    at.report(
      'priority/reserved',
      message,
      'Rename it. To use a built-in class, refer to it with `existing.priorityClass(...)`.',
      'metadata',
      'name',
    );
  } else if (value && value > HIGHEST) {
    at.report(
      'priority/reserved',
      `value is ${value}, and values above ${HIGHEST} are reserved for Kubernetes.`,
      'Lower it.',
      'value',
    );
  }
}

/** Admission fills in both from the class, and refuses a pod that says otherwise. */
function priorityComesFromAClass({ priorityClassName, priority, preemptionPolicy }: Seen<K.PodSpec>, at: Cursor): void {
  const key = priority ? 'priority' : preemptionPolicy === 'Never' && 'preemptionPolicy';
  if (!key || priorityClassName !== undefined) return;
  const message = `${key} is ${show(priority || preemptionPolicy)}, but the API server rejects a pod that does not get this from a PriorityClass.`;
  at.reportOfPod('priority/set-on-pod', message, 'Set it on a PriorityClass, and use that class in the pod.', key);
}

/** No one can make another class with such a name. */
function systemClassExists({ priorityClassName: name }: Seen<K.PodSpec>, at: Cursor): void {
  if (!name?.startsWith('system-')) return;
  const { preexisting = [] } = at.scope.catalog.kind('PriorityClass');
  if (preexisting.includes(name)) return;
  const message = `There can be no PriorityClass ${show(name)}, so the API server rejects the pod.`;
  at.reportOfPod(
    'priority/reserved',
    message,
    `Use ${listOf(preexisting.map(show))}, or a class of your own.`,
    'priorityClassName',
  );
}

export const priorityClassSpecs = [
  struct<K.PodSpec>('PodSpec', { rules: [priorityComesFromAClass, systemClassExists] }),
  struct<K.PriorityClass>('PriorityClass', { optional: ['value'], rules: [leavesRoomForTheSystem] }),
];
