import { apply, isLate, isMapLike, typeOfValue } from '../expressions';
import { KEEPS_NULL, oneOf, type MergeRule } from './merge';

type Fields = Readonly<Record<string, MergeRule>>;

const WHOLE: MergeRule = { whole: true };
const EACH_WHOLE: MergeRule = { each: WHOLE };
const byKey = (listKey: string): MergeRule => ({ each: WHOLE, listKey });
const ADDS: MergeRule = { adds: true };

const ports = (numberField: string): MergeRule => ({
  each: { expand: (port) => (isMapLike(port) ? port : { [numberField]: port }) },
});

const securityContext: MergeRule = { fields: { seccompProfile: WHOLE, appArmorProfile: WHOLE } };

const containers: MergeRule = {
  listKey: 'name',
  each: {
    fields: {
      ports: ports('containerPort'),
      env: byKey('name'),
      mounts: byKey('mountPath'),
      readinessProbe: WHOLE,
      livenessProbe: WHOLE,
      startupProbe: WHOLE,
      lifecycle: EACH_WHOLE,
      securityContext,
    },
  },
};

const strategy: MergeRule = {
  displaces: ({ type, rollingUpdate }) => {
    // An input may come to either, so it displaces nothing, and a check reports the clash.
    if (type != null) return type === 'RollingUpdate' || isLate(type) ? [] : ['rollingUpdate'];
    return rollingUpdate == null ? [] : ['type'];
  },
};

const object = (fields: Fields = {}, displaces?: MergeRule['displaces']): MergeRule => ({
  fields: { patch: ADDS, writtenByOthers: ADDS, readyWhen: WHOLE, ...fields },
  displaces,
});

// A companion starts from its owner's labels, so `null` must last until lowering.
const companion = (fields: Fields = {}, displaces?: MergeRule['displaces']): MergeRule => ({
  ...object({ labels: { keepsNull: true, each: { keepsNull: true } }, ...fields }, displaces),
  expand: (value) =>
    value === true ? {} : isLate(value) && typeOfValue(value) === 'boolean' ? apply('when', value, {}, false) : value,
});

const claim: Fields = { selector: WHOLE, dataSource: WHOLE, dataSourceRef: WHOLE };

export const workloadRule = object(
  {
    containers,
    initContainers: containers,
    volumes: byKey('name'),
    volumeClaimTemplates: { each: { fields: claim } },
    selector: { whole: true, keepsNull: true },
    strategy,
    updateStrategy: strategy,
    pod: { fields: { tolerations: ADDS, securityContext } },
    scheduling: {
      fields: { tolerations: ADDS, spread: EACH_WHOLE, near: WHOLE, awayFrom: WHOLE, nodes: { each: EACH_WHOLE } },
    },
    expose: companion({ ports: ports('port') }),
    headless: companion({ ports: ports('port') }),
    autoscale: companion(),
    keda: companion(),
    scrape: companion(),
    disruption: companion({}, oneOf('minAvailable', 'maxUnavailable')),
    network: companion(),
  },
  oneOf('replicas', 'autoscale', 'keda'),
);

export const WORKLOAD_KINDS: readonly string[] = ['Deployment', 'StatefulSet', 'DaemonSet', 'Job', 'CronJob', 'Pod'];

const PLAIN_RULE: MergeRule = object();

const KIND_RULES = new Map<string, MergeRule>([
  ...WORKLOAD_KINDS.map((kind) => [kind, workloadRule] as const),
  ['Service', object({ ports: ports('port'), selector: WHOLE }, oneOf('to', 'selector'))],
  ['Ingress', object({ defaultBackend: WHOLE })],
  ['NetworkPolicy', object({ podSelector: WHOLE })],
  ['PersistentVolumeClaim', object(claim)],
  ['RoleBinding', object({ roleRef: WHOLE })],
  ['ClusterRoleBinding', object({ roleRef: WHOLE })],
  ['EnvPatch', object({ env: EACH_WHOLE }, oneOf('container', 'initContainer'))],
]);

/** How the layers of an intent of this kind combine. */
export function mergeRule(kind: string): MergeRule {
  return KIND_RULES.get(kind) ?? PLAIN_RULE;
}

/** In a custom object's own `fields`, a `null` of the first layer has nothing to unset. It is a value, as in Helm values. */
export function firstLayerRule(rule: MergeRule, fields: readonly string[]): MergeRule {
  return {
    ...rule,
    fields: { ...Object.fromEntries(fields.map((field) => [field, { each: KEEPS_NULL }])), ...rule.fields },
  };
}
