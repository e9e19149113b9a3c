import type { RuleContext, Verdict } from '@kubeloom/core';

/** An Argo Rollout stands in for a Deployment, and has the fields of one that these rules read. */
export const ROLLOUT = 'Rollout.argoproj.io' as 'Deployment';
export const REPLICATED = ['Deployment', 'StatefulSet', ROLLOUT] as const;
export type Replicated = (typeof REPLICATED)[number];

/** Passes a workload that is `covered`, and fails one that is not only if it can have several pods. */
export function whenReplicated(
  { object, autoscaler, isLate, known }: RuleContext<Replicated>,
  covered: boolean,
  lack: string,
): Verdict {
  // A Rollout with `workloadRef` runs the pods of another object.
  if (!object.spec?.template) return 'not-applicable';
  if (covered) return 'pass';
  const most = autoscaler()?.max ?? object.spec.replicas ?? 1;
  if (isLate(most)) return (known(most).max ?? Infinity) <= 1 ? 'not-applicable' : 'unknown';
  return most > 1 ? { message: `The workload runs up to ${most} pods, and ${lack}.` } : 'not-applicable';
}
