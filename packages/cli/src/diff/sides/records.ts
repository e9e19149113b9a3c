// What a dumped object says about who set its fields.
import { asData, asList, getOwn, isData, valueAt, type Data } from '@kubeloom/core/internal';
import { lastApplied, parsedJson } from '../../input/dumps';
import { haveSameKeys } from './items';

/** The fields that one writer set, in the shape of the object. */
export interface WriteRecord {
  readonly writer: string;
  readonly fields: Data;
}

const CLIENT_SIDE_APPLY = 'kubectl-client-side-apply';

/** The part of a value that a set of managed fields names. */
function managedPart(value: unknown, fields: unknown): unknown {
  const named = Object.entries(asData(fields));
  if (named.length === 0) return value;
  if (isData(value)) {
    const owned = Object.keys(value).filter((key) => `f:${key}` in asData(fields));
    return Object.fromEntries(owned.map((key) => [key, managedPart(value[key], asData(fields)[`f:${key}`])]));
  }
  return named.flatMap(([key, inner]) => {
    if (!/^[kv]:/.test(key)) return [];
    const id = parsedJson(key.slice(2));
    const item = asList(value).find((each) => (isData(id) ? haveSameKeys(each, id, Object.keys(id)) : each === id));
    if (item === undefined) return [];
    return [isData(id) ? { ...id, ...asData(managedPart(item, inner)) } : item];
  });
}

export function recordsOf(dump: Data): WriteRecord[] {
  // A Secret's `stringData` is stored as `data`.
  const stored = (fields: Data, prefix = ''): Data => {
    const [data, text] = [`${prefix}data`, `${prefix}stringData`];
    return fields[text] ? { ...fields, [data]: { ...asData(fields[data]), ...asData(fields[text]) } } : fields;
  };
  const applied = lastApplied(dump.metadata);
  const clientSide = Object.keys(applied).length > 0 ? [{ writer: CLIENT_SIDE_APPLY, fields: stored(applied) }] : [];
  const managed = asList(valueAt(dump, ['metadata', 'managedFields']))
    .map(asData)
    .filter(
      ({ manager, subresource, fieldsV1 }) =>
        fieldsV1 && !subresource && !(manager === CLIENT_SIDE_APPLY && clientSide.length > 0),
    )
    .map(({ manager, fieldsV1 }) => ({
      writer: String(manager),
      fields: asData(managedPart(dump, stored(asData(fieldsV1), 'f:'))),
    }));
  return [...clientSide, ...managed];
}

function sharedFields(a: unknown, b: unknown): number {
  if (a === undefined || b === undefined) return 0;
  if (typeof a !== 'object' || a === null) return 1;
  return Object.entries(a).reduce((sum, [key, inner]) => sum + sharedFields(inner, getOwn(Object(b) as Data, key)), 0);
}

/** The record of whoever applies the object, be it kubectl, Helm, Terraform or Argo CD: they set most of what it sets. */
export function applierOf(records: readonly WriteRecord[], written: Data): WriteRecord | undefined {
  const scored = records.map((record) => ({ record, score: sharedFields(written, record.fields) }));
  // With no field in common, an Update by a controller could pass for the applier.
  return scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0]?.record;
}
