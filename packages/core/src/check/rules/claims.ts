import type * as K from '../../generated/types';
import { orEmpty } from '../formats/define';
import { subdomain } from '../formats/names';
import { positiveQuantity } from '../formats/numbers';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { show } from '../../diagnostics/wording';
import { checkFormat, checkNamed } from './combinators';

type Claim = Seen<K.PersistentVolumeClaimSpec>;

const CLONED = ['/PersistentVolumeClaim', 'snapshot.storage.k8s.io/VolumeSnapshot'];

function size({ resources }: Claim, at: Cursor): void {
  if (resources === null || resources?.requests === null) return;
  const storage = resources?.requests?.storage;
  if (storage !== undefined) return void checkFormat(storage, positiveQuantity, at, 'resources', 'requests', 'storage');
  at.report(
    'schema/missing-field',
    'The claim has no size.',
    'Set resources.requests.storage.',
    'resources',
    'requests',
    'storage',
  );
}

export function accessModes({ accessModes: modes }: Pick<Claim, 'accessModes'>, at: Cursor): void {
  if (!modes?.includes('ReadWriteOncePod') || !modes.some((mode) => mode && mode !== 'ReadWriteOncePod')) return;
  at.report(
    'schema/conflicting-fields',
    'ReadWriteOncePod cannot be combined with other access modes.',
    'Remove it, or remove the other modes.',
    'accessModes',
  );
}

function dataSources(claim: Claim, at: Cursor): void {
  const { dataSource, dataSourceRef } = claim;
  // While its feature gate is off, the server drops a reference to another namespace whole.
  if (dataSourceRef?.namespace !== undefined && at.kind === 'PersistentVolumeClaim') return;
  for (const key of ['dataSource', 'dataSourceRef'] as const) {
    // By itself, a dataSource of an unknown kind is dropped.
    const { apiGroup, kind } = claim[key] ?? {};
    if (
      key === 'dataSource' &&
      !dataSourceRef &&
      at.kind === 'PersistentVolumeClaim' &&
      !CLONED.includes(`${apiGroup ?? ''}/${kind}`)
    )
      continue;
    checkNamed(claim[key], at, key);
    checkFormat(apiGroup, orEmpty(subdomain), at, key, 'apiGroup');
    if (apiGroup || apiGroup === null || !kind || kind === 'PersistentVolumeClaim') continue;
    at.report(
      'schema/missing-field',
      `A source of kind ${show(kind)} needs its apiGroup.`,
      'Set apiGroup.',
      key,
      'apiGroup',
    );
  }
  if (!dataSource || !dataSourceRef) return;
  const differs = (key: 'apiGroup' | 'kind' | 'name'): boolean =>
    dataSource[key] !== null && dataSourceRef[key] !== null && dataSource[key] !== dataSourceRef[key];
  if (!differs('apiGroup') && !differs('kind') && !differs('name')) return;
  at.report(
    'schema/conflicting-fields',
    'dataSource and dataSourceRef refer to different objects.',
    'Remove one of them.',
    'dataSource',
  );
}

export const claimSpecs = [
  struct<K.PersistentVolumeClaim>('PersistentVolumeClaim', { required: ['spec'] }),
  struct<K.PersistentVolumeClaimSpec>('PersistentVolumeClaimSpec', {
    required: ['accessModes'],
    formats: { storageClassName: orEmpty(subdomain), volumeAttributesClassName: orEmpty(subdomain) },
    rules: [size, accessModes, dataSources],
  }),
  struct<K.TypedLocalObjectReference>('TypedLocalObjectReference', { optional: ['kind', 'name'] }),
  struct<K.TypedObjectReference>('TypedObjectReference', { gated: { namespace: 'CrossNamespaceVolumeDataSource' } }),
];
