import type { BuiltInKind } from '../info/kind-info';
import { fixed, updatesPass } from '../info/update';

const TEMPLATE = { podTemplate: ['spec', 'template'] };
const CONTROLLER = { group: 'apps', ...TEMPLATE, podSelector: ['spec', 'selector'] };
const SCALABLE = { replicas: ['spec', 'replicas'] };
const REPLICA_COUNTS = ['observedGeneration', 'replicas', 'readyReplicas', 'availableReplicas', 'updatedReplicas'];
const fixedSelector = updatesPass(fixed('spec.selector'));

export const workloads: readonly BuiltInKind[] = [
  {
    ...CONTROLLER,
    ...SCALABLE,
    kind: 'Deployment',
    rolls: true,
    revisionLabel: 'pod-template-hash',
    conditions: ['Available', 'Progressing'],
    statusFields: REPLICA_COUNTS,
    immutable: fixedSelector,
  },
  {
    ...CONTROLLER,
    ...SCALABLE,
    kind: 'StatefulSet',
    rolls: true,
    revisionLabel: 'controller-revision-hash',
    addedLabels: ['statefulset.kubernetes.io/pod-name', 'apps.kubernetes.io/pod-index'],
    statusFields: [...REPLICA_COUNTS, 'currentReplicas', 'currentRevision', 'updateRevision'],
    immutable: updatesPass(
      fixed('spec.selector', 'spec.serviceName', 'spec.podManagementPolicy', 'spec.volumeClaimTemplates'),
    ),
  },
  {
    ...CONTROLLER,
    kind: 'DaemonSet',
    rolls: true,
    revisionLabel: 'controller-revision-hash',
    addedLabels: ['pod-template-generation'],
    statusFields: ['observedGeneration', 'numberReady', 'numberAvailable', 'updatedNumberScheduled'],
    immutable: fixedSelector,
  },
  { ...CONTROLLER, ...SCALABLE, kind: 'ReplicaSet', immutable: fixedSelector },
  { group: '', kind: 'ReplicationController', ...TEMPLATE, ...SCALABLE },
  { group: '', kind: 'PodTemplate', podTemplate: ['template'] },
  { group: 'apps', kind: 'ControllerRevision', immutable: updatesPass(fixed('data')) },
];
