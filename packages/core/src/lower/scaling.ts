import type * as k8s from '../generated/types';
import { isReference } from '../intents/intent';
import { isUnlessScaled } from '../intents/replicas';
import type { Place } from '../resolve/references';
import type { Data, Pointer } from '../values/data';
import type { LowerContext } from './context';
import { companionLowering, type Draft } from './lowering';
import { parseAutoscale, parseDisruption, parseKeda } from './props/scaling';
import type { ScalableProps } from './props/workloads';
import { requiredSelector } from './selector';

const utilization = (name: string, averageUtilization: unknown): unknown[] =>
  averageUtilization === undefined
    ? []
    : [{ type: 'Resource', resource: { name, target: { type: 'Utilization', averageUtilization } } }];

export function reportReplicasUnder(scaler: 'autoscale' | 'keda', place: Place, context: LowerContext): void {
  context.report({
    code: 'autoscale/with-replicas',
    ...place,
    message: `\`replicas\` would fight with \`${scaler}\` at every apply.`,
    fix: `Leave \`replicas\` out, and give the least number as \`${scaler}.min\`.`,
  });
}

export function lowerReplicas(replicas: unknown, { autoscale, keda }: ScalableProps, context: LowerContext): unknown {
  if (autoscale && keda) {
    context.fail('schema/one-of', ['keda'], 'The workload has both `autoscale` and `keda`.', 'Keep one of the two.');
  }
  if (isUnlessScaled(replicas)) return context.bundle.isScaled(context.owner) ? undefined : replicas.replicas;
  if (replicas !== undefined && (autoscale || keda))
    reportReplicasUnder(autoscale ? 'autoscale' : 'keda', { prop: ['replicas'] }, context);
  return replicas;
}

function trigger(given: Data, prop: Pointer, context: LowerContext): Data {
  if (!isReference(given.authenticationRef)) return given;
  const kinds = ['TriggerAuthentication', 'ClusterTriggerAuthentication'];
  const id = context.followNearby(given.authenticationRef, kinds, [...prop, 'authenticationRef'])?.id;
  return { ...given, authenticationRef: id && { name: id.name, kind: id.kind } };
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

  keda: companionLowering(
    'keda',
    parseKeda,
    ({ min, max, pollingInterval, cooldownPeriod, triggers }, _pods, context) => {
      if (triggers.length === 0)
        context.fail(
          'schema/missing-field',
          ['keda', 'triggers'],
          'KEDA has nothing to scale on.',
          'Give `keda.triggers`.',
        );
      return {
        scaleTargetRef: scaleTarget(context),
        minReplicaCount: min,
        maxReplicaCount: max,
        pollingInterval,
        cooldownPeriod,
        triggers: triggers.map((each, index) => trigger(each, ['keda', 'triggers', index], context)),
      };
    },
  ),

  disruption: companionLowering('disruption', parseDisruption, ({ rest, prop }, pods, context) => ({
    ...rest,
    selector: requiredSelector(pods, prop, context),
  })),
};
