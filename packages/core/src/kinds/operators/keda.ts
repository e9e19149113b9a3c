import type { KubernetesObject } from '../../values/objects';
import { JOB_PODS } from '../built-in/jobs';
import type { KindInfo, NeedLink } from '../info/kind-info';
import { fieldAt, READY, referencesAt, secretsAt } from '../info/links';

const group = 'keda.sh';

const targetOf = (scaler: KubernetesObject): NeedLink[] =>
  referencesAt(scaler, 'spec.scaleTargetRef', { kind: 'Deployment' });
const authentications = (scaler: KubernetesObject): NeedLink[] =>
  referencesAt(scaler, 'spec.triggers.*.authenticationRef', { kind: 'TriggerAuthentication', group });

export const keda = [
  {
    group,
    kind: 'ScaledObject',
    // KEDA's webhook looks the target up, and refuses a ScaledObject that comes before it.
    needs: (scaler) => [...targetOf(scaler), ...authentications(scaler)],
    scales: (scaler) =>
      targetOf(scaler).map((target) => ({
        ...target,
        min: fieldAt<number>(scaler, 'spec.minReplicaCount') ?? 0,
        max: fieldAt<number>(scaler, 'spec.maxReplicaCount') ?? 100,
      })),
    readyWhen: READY,
  },
  {
    group,
    kind: 'ScaledJob',
    podTemplate: ['spec', 'jobTargetRef', 'template'],
    ...JOB_PODS,
    addedLabels: [...JOB_PODS.addedLabels, 'scaledjob.keda.sh/name'],
    needs: authentications,
    readyWhen: READY,
  },
  {
    group,
    kind: 'TriggerAuthentication',
    needs: (authentication) => [
      ...secretsAt(authentication, 'spec.secretTargetRef.*'),
      ...referencesAt(authentication, 'spec.configMapTargetRef.*', { kind: 'ConfigMap' }),
    ],
  },
  { group, kind: 'ClusterTriggerAuthentication', scope: 'cluster' },
  { group: `eventing.${group}`, kind: 'ClusterCloudEventSource', scope: 'cluster' },
] as const satisfies readonly KindInfo[];
