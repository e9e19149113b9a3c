import type * as K from '../../generated/types';
import { among, someText } from '../formats/define';
import { driverName, labelKey, qualifiedName, subdomain } from '../formats/names';
import { between, positiveQuantity } from '../formats/numbers';
import { pathWithoutBacksteps } from '../formats/paths';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { listOf } from '../wording';
import { accessModes } from './claims';
import { unique } from './combinators';

const NOT_SOURCES = ['claimRef', 'nodeAffinity', 'capacity', 'accessModes', 'mountOptions'];

function oneSource(volume: Seen<K.PersistentVolumeSpec>, at: Cursor): void {
  const sources = Object.entries(volume).filter(
    ([key, value]) => typeof value === 'object' && !NOT_SOURCES.includes(key),
  );
  const known = sources.filter(([, source]) => source !== null).map(([key]) => key);
  if (!sources.length) at.report('schema/one-of', 'The volume has no source.', 'Set one, such as csi, nfs or local.');
  if (known.length > 1)
    at.report('schema/one-of', `The volume has the sources ${listOf(known, 'and')}.`, 'Keep one of them.');
  if (volume.local && volume.nodeAffinity === undefined) {
    at.report(
      'schema/missing-field',
      'A local volume must say which node has it.',
      'Set nodeAffinity.',
      'nodeAffinity',
    );
  }
}

export const storageSpecs = [
  struct<K.PersistentVolume>('PersistentVolume', { required: ['spec'] }),
  struct<K.PersistentVolumeSpec>('PersistentVolumeSpec', {
    required: ['accessModes', 'capacity'],
    keys: { capacity: among('storage') },
    formats: { capacity: positiveQuantity, storageClassName: subdomain, volumeAttributesClassName: subdomain },
    rules: [oneSource, accessModes],
  }),
  struct<K.VolumeNodeAffinity>('VolumeNodeAffinity', { required: ['required'] }),
  struct<K.LocalVolumeSource>('LocalVolumeSource', { formats: { path: pathWithoutBacksteps } }),
  struct<K.CSIPersistentVolumeSource>('CSIPersistentVolumeSource', { formats: { driver: driverName } }),
  struct<K.StorageClass>('StorageClass', {
    keys: { parameters: someText },
    formats: {
      provisioner: { ...qualifiedName, test: (name) => qualifiedName.test(String(name).toLowerCase()) },
      reclaimPolicy: among('Delete', 'Retain', ''),
    },
  }),
  struct<K.TopologySelectorTerm>('TopologySelectorTerm', {
    required: ['matchLabelExpressions'],
    rules: [unique('matchLabelExpressions', 'key')],
  }),
  struct<K.TopologySelectorLabelRequirement>('TopologySelectorLabelRequirement', {
    formats: { key: labelKey },
    rules: [unique('values')],
  }),
  struct<K.CSIDriver>('CSIDriver', { optional: ['spec'] }),
  struct<K.CSIDriverSpec>('CSIDriverSpec', {
    formats: {
      fsGroupPolicy: among('File', 'None', 'ReadWriteOnceWithFSType'),
      volumeLifecycleModes: among('Persistent', 'Ephemeral'),
    },
    rules: [unique('tokenRequests', 'audience')],
  }),
  struct<K.TokenRequest>('TokenRequest', {
    optional: ['audience'],
    formats: { expirationSeconds: between(600, 2 ** 32) },
  }),
];
