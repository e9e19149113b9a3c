import type { KubernetesObject } from '../../values/objects';
import type { EditLink, KindInfo, Link } from '../info/kind-info';
import { fieldAt, namesAt, referencesAt } from '../info/links';

const group = 'argoproj.io';
const SERVICE_FIELDS = [
  'canary.stableService',
  'canary.canaryService',
  'canary.pingPong.pingService',
  'canary.pingPong.pongService',
  'blueGreen.activeService',
  'blueGreen.previewService',
];

const servicesOf = (rollout: KubernetesObject): Link[] =>
  SERVICE_FIELDS.flatMap((field) => namesAt(rollout, `spec.strategy.${field}`, { kind: 'Service' }));
const workloadOf = (rollout: KubernetesObject): Link[] =>
  referencesAt(rollout, 'spec.workloadRef', { kind: 'Deployment' });

function edits(rollout: KubernetesObject): EditLink[] {
  const scalesDown = (fieldAt(rollout, 'spec.workloadRef.scaleDown') ?? 'never') !== 'never';
  return [
    // The controller steers traffic by adding the revision's label to the selector.
    ...servicesOf(rollout).map((service) => ({ ...service, fields: [['spec', 'selector']] })),
    ...(scalesDown ? workloadOf(rollout) : []).map((workload) => ({ ...workload, fields: [['spec', 'replicas']] })),
  ];
}

export const argoRollouts = [
  {
    group,
    kind: 'Rollout',
    podTemplate: ['spec', 'template'],
    podSelector: ['spec', 'selector'],
    replicas: ['spec', 'replicas'],
    rolls: true,
    revisionLabel: 'rollouts-pod-template-hash',
    needs: (rollout) => [...servicesOf(rollout), ...workloadOf(rollout)],
    edits,
    // A paused Rollout serves, and may stay so until a person promotes it.
    readyWhen: { fields: { 'status.phase': 'Healthy|Paused' } },
  },
  { group, kind: 'ClusterAnalysisTemplate', scope: 'cluster' },
] as const satisfies readonly KindInfo[];
