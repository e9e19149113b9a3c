import type * as K from '../../generated/types';
import { among, someText } from '../formats/define';
import { dnsLabel, driverName, labelKey, qualifiedName, subdomain } from '../formats/names';
import { between, positiveQuantity } from '../formats/numbers';
import { pathWithoutBacksteps } from '../formats/paths';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { listOf } from '../../diagnostics/wording';
import { accessModes } from './claims';
import { checkFormat, forbid, unique, withDefault } from './combinators';

const DRIVER_SECRETS = [
  'controllerPublishSecretRef',
  'controllerExpandSecretRef',
  'nodePublishSecretRef',
  'nodeExpandSecretRef',
] as const;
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

function driverSecrets(source: Seen<K.CSIPersistentVolumeSource>, at: Cursor): void {
  for (const key of DRIVER_SECRETS) {
    const secret = source[key];
    if (!secret) continue;
    checkFormat(withDefault(secret.name, ''), subdomain, at, key, 'name');
    checkFormat(withDefault(secret.namespace, ''), dnsLabel, at, key, 'namespace');
  }
}

function attributesNeedADriver(volume: Seen<K.PersistentVolumeSpec>, at: Cursor): void {
  if (volume.csi === undefined) forbid(volume, ['volumeAttributesClassName'], 'without csi', at);
}

export const storageSpecs = [
  struct<K.PersistentVolume>('PersistentVolume', { required: ['spec'] }),
  struct<K.PersistentVolumeSpec>('PersistentVolumeSpec', {
    required: ['accessModes', 'capacity'],
    keys: { capacity: among('storage') },
    formats: { capacity: positiveQuantity, storageClassName: subdomain, volumeAttributesClassName: subdomain },
    rules: [oneSource, accessModes, attributesNeedADriver],
  }),
  struct<K.VolumeNodeAffinity>('VolumeNodeAffinity', { required: ['required'] }),
  struct<K.LocalVolumeSource>('LocalVolumeSource', { formats: { path: pathWithoutBacksteps } }),
  struct<K.CSIPersistentVolumeSource>('CSIPersistentVolumeSource', {
    formats: { driver: driverName },
    rules: [driverSecrets],
  }),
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
