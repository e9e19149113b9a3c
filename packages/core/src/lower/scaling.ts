import type * as k8s from '../generated/types';
import type { Place } from '../resolve/references';
import type { LowerContext } from './context';
import { companionLowering, type Draft } from './lowering';
import { parseAutoscale, parseDisruption } from './props/scaling';
import { requiredSelector } from './selector';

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

function scaleTarget({ node, owner }: LowerContext): k8s.CrossVersionObjectReference {
  return { apiVersion: (node.owner ?? node).apiVersion, kind: owner.kind, name: owner.name };
}

export const scalingLowerings = {
  autoscale: companionLowering(
    'autoscale',
    parseAutoscale,
    (props, _pods, context): Draft<k8s.HorizontalPodAutoscalerSpec> => {
      const { min, max, cpuPercent, memoryPercent, rest } = props;
      const metrics = [...utilization('cpu', cpuPercent), ...utilization('memory', memoryPercent), ...props.metrics];
      return {
        scaleTargetRef: scaleTarget(context),
        minReplicas: min,
        maxReplicas: max,
        metrics: metrics.length > 0 ? metrics : undefined,
        ...rest,
      };
    },
  ),

  disruption: companionLowering('disruption', parseDisruption, ({ rest, prop }, pods, context) => ({
    ...rest,
    selector: requiredSelector(pods, prop, context),
  })),
};
