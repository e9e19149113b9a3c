import { canonicalQuantity } from '../../values/quantity';
import { quantity } from '../../values/quantity-math';
import type { BuiltInKind, RefusedChange } from '../info/kind-info';
import { ALWAYS, fieldAt, namesAt, referencesAt, secretsAt } from '../info/links';
import { fixed, fixedOnceSet, fixedSpec, refusal, updatesPass, whenDeleted, type Update } from '../info/update';

const STORAGE = 'spec.resources.requests.storage';

/** Above zero when a claim asks for more, below zero when for less. */
export function growthOf(update: Update): number {
  const [old, next] = [update.old(STORAGE), update.new(STORAGE)].map((size) => canonicalQuantity(size, 'milli'));
  return old === undefined || next === undefined ? 0 : quantity.compare(next, old);
}

function claimRefusals(update: Update): RefusedChange[] {
  return [
    ...fixedSpec('resources', 'volumeName', 'storageClassName', 'volumeAttributesClassName')(update),
    ...fixedOnceSet('spec.volumeName', 'spec.storageClassName')(update),
    ...fixed('spec.resources.limits')(update),
    ...(growthOf(update) < 0 ? [refusal(STORAGE, 'cannot shrink')] : []),
  ];
}

const MUTABLE_ON_VOLUME = [
  'accessModes',
  'capacity',
  'claimRef',
  'mountOptions',
  'persistentVolumeReclaimPolicy',
  'storageClassName',
  'volumeAttributesClassName',
];

/** All else in a volume's spec is its source. */
function volumeRefusals(update: Update): RefusedChange[] {
  return [
    ...fixedSpec(...MUTABLE_ON_VOLUME, 'nodeAffinity', 'csi')(update),
    ...fixed(...update.changesIn('spec.csi', ['controllerExpandSecretRef']))(update),
    ...fixedOnceSet('spec.nodeAffinity', 'spec.csi.controllerExpandSecretRef')(update),
  ];
}

const CSI_SECRETS = ['controllerExpand', 'controllerPublish', 'nodeExpand', 'nodePublish', 'nodeStage'];
const group = 'storage.k8s.io';

export const storage: readonly BuiltInKind[] = [
  {
    group: '',
    kind: 'PersistentVolumeClaim',
    statusFields: ['phase', 'capacity'],
    immutable: updatesPass(claimRefusals),
    dataLoss: whenDeleted("the data on its volume, unless the volume's reclaim policy is Retain"),
    names: (claim) => [
      ...namesAt(claim, 'spec.storageClassName', { kind: 'StorageClass' }),
      ...namesAt(claim, 'spec.volumeName', { kind: 'PersistentVolume' }),
    ],
    mentions: (claim) =>
      ['dataSource', 'dataSourceRef'].flatMap((field) => referencesAt(claim, `spec.${field}`, { kind: '' })),
  },
  {
    group: '',
    kind: 'PersistentVolume',
    statusFields: ['phase'],
    immutable: updatesPass(volumeRefusals),
    mentions: (volume) => [
      ...referencesAt(volume, 'spec.claimRef', { kind: 'PersistentVolumeClaim' }),
      ...namesAt(volume, 'spec.storageClassName', { kind: 'StorageClass' }),
      ...secretsAt(volume, ...CSI_SECRETS.map((step) => `spec.csi.${step}SecretRef`)),
    ],
    dataLoss: (volume, after) =>
      !after && fieldAt(volume, 'spec.persistentVolumeReclaimPolicy') === 'Delete' ? 'the data on it' : undefined,
  },
  {
    group,
    kind: 'StorageClass',
    immutable: updatesPass(fixed('provisioner', 'parameters', 'reclaimPolicy', 'volumeBindingMode')),
  },
  { group, kind: 'VolumeAttributesClass', immutable: updatesPass(fixed('driverName', 'parameters')) },
  {
    group,
    kind: 'CSIDriver',
    keepsName: ALWAYS,
    immutable: updatesPass(fixed('spec.attachRequired', 'spec.volumeLifecycleModes')),
  },
  { group, kind: 'CSIStorageCapacity', immutable: updatesPass(fixed('nodeTopology', 'storageClassName')) },
  { group, kind: 'VolumeAttachment', immutable: updatesPass(fixedSpec()) },
];
