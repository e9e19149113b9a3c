import type { RuleContext, Verdict } from '@kubeloom/core';

export const REPLICATED = ['Deployment', 'StatefulSet'] as const;
export type Replicated = (typeof REPLICATED)[number];

/** Passes a workload that is `covered`, and fails one that is not only if it can have several pods. */
export function whenReplicated(
  { object, autoscaler, isLate, known }: RuleContext<Replicated>,
  covered: boolean,
  lack: string,
): Verdict {
  if (covered) return 'pass';
  const most = autoscaler()?.max ?? object.spec?.replicas ?? 1;
  if (isLate(most)) return (known(most).max ?? Infinity) <= 1 ? 'not-applicable' : 'unknown';
  return most > 1 ? { message: `It runs up to ${most} pods, and ${lack}.` } : 'not-applicable';
}
