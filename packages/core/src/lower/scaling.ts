import { apply, mapPresent, only, presenceOf, whenPresent, type Value } from '../expressions';
import type * as k8s from '../generated/types';
import { settingsFor } from '../inputs/switches';
import { askedWhen } from '../intents/companions';
import { isReference } from '../intents/intent';
import { isUnlessScaled } from '../intents/replicas';
import type { Place } from '../resolve/references';
import type { Data, Pointer } from '../values/data';
import type { LowerContext } from './context';
import { companionLowering, type Draft } from './lowering';
import { parseAutoscale, parseDisruption, parseKeda } from './props/scaling';
import type { ScalableProps } from './props/workloads';
import { requiredSelector } from './selector';

const utilization = (name: string, target: unknown): unknown[] =>
  target === undefined
    ? []
    : [
        only(presenceOf(target as Value), {
          type: 'Resource',
          resource: { name, target: { type: 'Utilization', averageUtilization: whenPresent(target as Value) } },
        }),
      ];

export function reportReplicasUnder(scaler: 'autoscale' | 'keda', place: Place, context: LowerContext): void {
  context.report({
    code: 'autoscale/with-replicas',
    ...place,
    message: `\`replicas\` would fight with \`${scaler}\` at every apply.`,
    fix: `Leave \`replicas\` out, and give the least number as \`${scaler}.min\`.`,
  });
}

export function lowerReplicas(given: unknown, props: ScalableProps, context: LowerContext): unknown {
  const { bundle, node, owner } = context;
  const [autoscale, keda] = (['autoscale', 'keda'] as const).map(
    (field) => !!props[field] && askedWhen(node.item.merged[field]),
  );
  const canMeet = (a: Value, b: Value): boolean => !!a && !!b && !!settingsFor(bundle.lifted(apply('and', a, b)));
  if (canMeet(autoscale, keda))
    context.fail('schema/one-of', ['keda'], 'The workload has both `autoscale` and `keda`.', 'Keep one of the two.');
  const replicas = mapPresent(given as Value, (each) =>
    isUnlessScaled(each) ? only(apply('not', bundle.isScaled(owner)), each.replicas) : each,
  );
  const scaler = [autoscale, keda].findIndex((asked) => canMeet(asked, presenceOf(replicas)));
  if (scaler >= 0) reportReplicasUnder(scaler === 0 ? 'autoscale' : 'keda', { prop: ['replicas'] }, context);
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
        triggers: triggers.map(({ fields, prop }) => trigger(fields, prop, context)),
      };
    },
  ),

  disruption: companionLowering('disruption', parseDisruption, ({ rest, prop }, pods, context) => ({
    ...rest,
    selector: requiredSelector(pods, prop, context),
  })),
};
