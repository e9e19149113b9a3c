import type { Demand } from './demand';

/** When a workload runs out of room: on this apply, on a rollout or a later run, or as it scales up. */
export type Moment = 'apply' | 'roll' | 'scale';

/** Says how many pods fit, and what stops the next. */
export function shortageMessage(
  { runs }: Demand,
  moment: Moment,
  fitting: number,
  wanted: number,
  why: string,
): string {
  if (moment === 'scale') return `It can scale to ${fitting} of its ${wanted} pods. For the next, ${why}.`;
  if (moment === 'roll' && runs === 'once') return `Once the other pods run, there is no room for its pod: ${why}.`;
  if (moment === 'roll' && wanted === 1) return `A rollout stalls, as there is no room for a second pod: ${why}.`;
  if (moment === 'roll')
    return `A rollout stalls with ${fitting} of its ${wanted} pods replaced. For the next, ${why}.`;
  if (fitting === 0) return `There is no room for ${wanted === 1 ? 'its pod' : `any of its ${wanted} pods`}: ${why}.`;
  return `${fitting} of its ${wanted} pods fit${fitting === 1 ? 's' : ''}. For the next, ${why}.`;
}

/** @param more - How to get more room. */
export function shortageFix({ runs, unavailable }: Demand, moment: Moment, more: string): string {
  if (moment === 'scale') return `Lower the autoscaler's maximum, or ${more}.`;
  if (moment === 'roll' && unavailable)
    return `Raise strategy.rollingUpdate.maxUnavailable, so that old pods make room first, or ${more}.`;
  return `Ask for less${runs === 'always' ? ', run fewer pods' : ''}, or ${more}.`;
}
