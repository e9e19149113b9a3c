import type { k8s } from '@kubeloom/core';
import { holdsLate, valueAt, type Demand } from '@kubeloom/core/internal';
import { liveId, type Review } from '../review';

/**
 * How many pods a workload has after the apply, and how many its autoscaler may ask for.
 * @param running - How many it has now, for a kind whose count the snapshot does not keep.
 */
export function countsOf(
  demand: Demand,
  running: number,
  { before, after }: Review,
): { replicas: number; most: number } {
  const id = liveId(demand.subject);
  const scaler = after
    .list<k8s.HorizontalPodAutoscaler>('HorizontalPodAutoscaler', id.namespace ?? '')
    .find(
      ({ spec }) => spec?.scaleTargetRef?.kind === id.kind && spec.scaleTargetRef.name === id.name && !holdsLate(spec),
    )?.spec;
  const field = demand.keepsCount ? demand.subject.info.replicas : undefined;
  const live = field && (valueAt(before.find(id), field) ?? (running || undefined));
  const count = typeof live === 'number' ? live : demand.replicas;
  if (!scaler && demand.most <= demand.replicas) return { replicas: count, most: count };
  const [least, most] = scaler ? [scaler.minReplicas ?? 1, scaler.maxReplicas] : [demand.replicas, demand.most];
  return { replicas: Math.min(Math.max(count, least), most), most };
}
