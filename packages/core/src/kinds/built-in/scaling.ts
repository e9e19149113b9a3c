import type { BuiltInKind } from '../info/kind-info';
import { fieldAt, fieldsAt, referencesAt } from '../info/links';

export const scaling: readonly BuiltInKind[] = [
  {
    group: 'autoscaling',
    kind: 'HorizontalPodAutoscaler',
    scales: (autoscaler) =>
      referencesAt(autoscaler, 'spec.scaleTargetRef', { kind: '' }).map((target) => ({
        ...target,
        min: fieldAt<number>(autoscaler, 'spec.minReplicas') ?? 1,
        max: fieldAt<number>(autoscaler, 'spec.maxReplicas'),
      })),
    mentions: (autoscaler) => referencesAt(autoscaler, 'spec.metrics.*.object.describedObject', { kind: '' }),
    conditions: ['AbleToScale', 'ScalingActive', 'ScalingLimited'],
  },
  {
    group: 'policy',
    kind: 'PodDisruptionBudget',
    selects: (budget) =>
      fieldsAt<object>(budget, 'spec.selector').map(({ value, pointer }) => ({
        kind: 'Pod',
        selector: value,
        pointer,
      })),
    conditions: ['DisruptionAllowed'],
  },
];
