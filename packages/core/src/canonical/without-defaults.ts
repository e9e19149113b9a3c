import { isDeepStrictEqual } from 'node:util';
import type { KindSchema, StructType, ValueType } from '../schema/types';
import { isData, setOwn, type Data } from '../values/data';
import { noLateValues } from '../values/late';
import type { KubernetesObject } from '../values/objects';
import { rewriteCustom } from './custom';
import {
  mapPresent,
  rewriteField,
  rewriteStruct,
  defaultsFor,
  typeOfObject,
  withoutServerMetadata,
  type Pass,
  type Place,
} from './rewrite';
import { withoutRouteDefaults } from './route-defaults';

/**
 * The inverse of `canonical`, for parsed manifests: a copy without each field that the server would fill in the same
 * or ignore. What stays keeps its spelling. So do `replicas`, and what a cluster has allocated, such as a cluster IP.
 */
export function withoutDefaults(object: KubernetesObject, late = noLateValues, custom?: KindSchema): KubernetesObject {
  const pass: Pass = { late, complete: true, open: [] };
  const declared = withoutServerMetadata(withoutRouteDefaults(object), late);
  const struct = typeOfObject(object);
  return (
    struct ? trimStruct(declared, struct, undefined, pass) : rewriteCustom(declared, custom, pass)
  ) as KubernetesObject;
}

function trimStruct(given: Data, struct: StructType, place: Place | undefined, pass: Pass): Data {
  let self: Data = {};
  for (const [key, value] of Object.entries(given)) {
    const inner = { struct, key, parent: given };
    if (rewriteField(value, inner, pass) === undefined) continue;
    const type = struct.fields.get(key)?.type;
    setOwn(self, key, type ? trimValue(value, type, inner, pass) : value);
  }

  // Defaults depend on each other, so a field goes only when the whole struct would still be stored the same.
  const defaulted = defaultsFor(struct, place).flatMap((rule) => Object.keys({ ...rule.written, ...rule.implied }));
  // A volume with no source is an emptyDir, but few readers would know.
  const candidates = defaulted.filter((key) => key in self && key !== 'emptyDir' && !struct.fields.get(key)?.required);
  const stored = candidates.length > 0 && rewriteStruct(self, struct, place, pass);
  for (const key of candidates.reverse()) {
    const { [key]: dropped, ...rest } = self;
    if (isDeepStrictEqual(rewriteStruct(rest, struct, place, pass), stored)) self = rest;
  }
  return self;
}

function trimValue(value: unknown, type: ValueType, place: Place, pass: Pass): unknown {
  if (pass.late.isLate(value)) return value;
  if (type.is === 'list' && Array.isArray(value)) return value.map((item) => trimValue(item, type.item, place, pass));
  if (type.is === 'map' && isData(value))
    return mapPresent(value, (entry) => trimValue(entry, type.value, place, pass));
  return type.is === 'struct' && isData(value) ? trimStruct(value, type, place, pass) : value;
}
