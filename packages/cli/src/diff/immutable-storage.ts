import { quantity } from '@kubeloom/core';
import { canonicalQuantity } from '@kubeloom/core/internal';
import { fixed, fixedOnceSet, fixedSpec, type Refusal } from './refusal';
import type { Update } from './update';

const STORAGE = 'spec.resources.requests.storage';

/** Above zero when a claim asks for more, below zero when for less. */
export function growthOf(update: Update): number {
  const [old, next] = [update.old(STORAGE), update.new(STORAGE)].map((size) => canonicalQuantity(size, 'milli'));
  return old === undefined || next === undefined ? 0 : quantity.compare(next, old);
}

export function claimRefusals(update: Update): Refusal[] {
  return [
    ...fixedSpec('resources', 'volumeName', 'storageClassName', 'volumeAttributesClassName')(update),
    ...fixedOnceSet('spec.volumeName', 'spec.storageClassName')(update),
    ...fixed('spec.resources.limits')(update),
    ...(growthOf(update) < 0 ? [{ path: STORAGE, reason: 'cannot shrink' }] : []),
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
export function volumeRefusals(update: Update): Refusal[] {
  return [
    ...fixedSpec(...MUTABLE_ON_VOLUME, 'nodeAffinity', 'csi')(update),
    ...fixed(...update.changesIn('spec.csi', ['controllerExpandSecretRef']))(update),
    ...fixedOnceSet('spec.nodeAffinity', 'spec.csi.controllerExpandSecretRef')(update),
  ];
}
