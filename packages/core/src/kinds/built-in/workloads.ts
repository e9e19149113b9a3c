import type { Data } from '../../values/data';
import type { BuiltInKind } from '../info/kind-info';
import { fieldAt, fieldsAt, namesAt } from '../info/links';
import { fixed, updatesPass } from '../info/update';

const TEMPLATE = { podTemplate: ['spec', 'template'] };
const CONTROLLER = { group: 'apps', ...TEMPLATE, podSelector: ['spec', 'selector'] };
const SCALABLE = { replicas: ['spec', 'replicas'] };
const REPLICA_COUNTS = ['observedGeneration', 'replicas', 'readyReplicas', 'availableReplicas', 'updatedReplicas'];
const fixedSelector = updatesPass(fixed('spec.selector'));

/** A StatefulSet's claims outlive it unless it says otherwise, and they never follow a change to their template. */
function lostClaims(before: Data, after: Data | undefined): string | undefined {
  const templatesOf = (set: Data | undefined): Map<unknown, unknown> =>
    new Map(fieldsAt(set, 'spec.volumeClaimTemplates.*').map(({ value }) => [fieldAt(value, 'metadata.name'), value]));
  const [olds, news] = [templatesOf(before), templatesOf(after)];
  const deletes = (set: Data, when: string): boolean =>
    olds.size > 0 && fieldAt(set, `spec.persistentVolumeClaimRetentionPolicy.${when}`) === 'Delete';
  if (!after)
    return deletes(before, 'whenDeleted') ? 'its claims and their data, as `whenDeleted` is Delete' : undefined;

  const kindOf = (template: unknown): string =>
    JSON.stringify(
      ['storageClassName', 'accessModes', 'volumeMode'].map((field) => fieldAt(template, `spec.${field}`)),
    );
  const replaced = [...olds].filter(([name, old]) => !news.has(name) || kindOf(old) !== kindOf(news.get(name)));
  if (replaced.length > 0)
    return `the data in ${replaced.map(([name]) => name).join(', ')}: its pods need new claims, which start empty`;
  const [from, to] = [fieldAt<number>(before, 'spec.replicas') ?? 1, fieldAt<number>(after, 'spec.replicas') ?? 1];
  return deletes(after, 'whenScaled') && to < from
    ? 'the claims of the pods that go, as `whenScaled` is Delete'
    : undefined;
}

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
    dataLoss: lostClaims,
    names: (set) => [
      ...namesAt(set, 'spec.serviceName', { kind: 'Service' }),
      ...namesAt(set, 'spec.volumeClaimTemplates.*.spec.storageClassName', { kind: 'StorageClass' }),
    ],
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
