import { COMPANION_FIELDS } from '../resolve/nodes';
import type { Extension } from '../resolve/reader';
import type { Place } from '../resolve/references';
import { asData } from '../values/data';
import type { LowerContext, Lowering } from './context';
import { podsOfProps, requiredSelector } from './selector';

const AUTOSCALE: Extension = {
  struct: 'HorizontalPodAutoscalerSpec',
  own: [...COMPANION_FIELDS, 'min', 'max', 'cpuPercent', 'memoryPercent', 'metrics'],
  replaced: { minReplicas: 'Use `min`', maxReplicas: 'Use `max`', scaleTargetRef: 'It scales its own workload' },
};

const DISRUPTION: Extension = {
  struct: 'PodDisruptionBudgetSpec',
  own: COMPANION_FIELDS,
  replaced: { selector: "It takes the workload's `selector`" },
};

const utilization = (name: string, averageUtilization: unknown): unknown[] =>
  averageUtilization === undefined
    ? []
    : [{ type: 'Resource', resource: { name, target: { type: 'Utilization', averageUtilization } } }];

export function reportReplicasUnderAutoscale(place: Place, context: LowerContext): void {
  context.report({
    code: 'autoscale/with-replicas',
    ...place,
    message: '`replicas` would fight with `autoscale` at every apply.',
    fix: 'Leave `replicas` out, and give the least number as `autoscale.min`.',
  });
}

export const scalingLowerings = {
  autoscale(props, context) {
    const fields = asData(props.autoscale);
    const metrics = [
      ...utilization('cpu', fields.cpuPercent),
      ...utilization('memory', fields.memoryPercent),
      ...context.list(fields.metrics, ['autoscale', 'metrics']),
    ];
    return {
      spec: {
        scaleTargetRef: { apiVersion: 'apps/v1', kind: context.owner.kind, name: context.owner.name },
        minReplicas: fields.min,
        maxReplicas: fields.max,
        metrics: metrics.length > 0 ? metrics : undefined,
        ...context.rest(fields, AUTOSCALE, ['autoscale']),
      },
    };
  },

  disruption: (props, context) => ({
    spec: {
      ...context.rest(asData(props.disruption), DISRUPTION, ['disruption']),
      selector: requiredSelector(podsOfProps(context.owner, props), ['disruption'], context),
    },
  }),
} satisfies Record<string, Lowering>;
