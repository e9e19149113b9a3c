import { isDeepStrictEqual } from 'node:util';
import type { KindSchema, StructType, ValueType } from '../schema/types';
import { isData, setOwn, type Data } from '../values/data';
import type { KubernetesObject } from '../values/objects';
import { rewriteCustom } from './custom';
import { defaultsNamed, placesIn, type Place } from './places';
import { mapEntries, rewriteField, rewriteStruct, typeOfObject, withoutServerMetadata, type Pass } from './rewrite';
import { withoutRouteDefaults } from './route-defaults';
import type { StructDefaults } from './struct-defaults';

/**
 * The inverse of `canonical`, for parsed manifests: a copy without each field that the server would fill in the same
 * or ignore. What stays keeps its spelling. So do `replicas`, and what a cluster has allocated, such as a cluster IP.
 */
export function withoutDefaults(object: KubernetesObject, custom?: KindSchema): KubernetesObject {
  const pass: Pass = { complete: true, open: [] };
  const declared = withoutServerMetadata(withoutRouteDefaults(object));
  const struct = typeOfObject(object);
  return (
    struct ? trimStruct(declared, struct, defaultsNamed(struct.name), {}, pass) : rewriteCustom(declared, custom, pass)
  ) as KubernetesObject;
}

function trimStruct(
  given: Data,
  struct: StructType,
  defaults: readonly StructDefaults[],
  parent: Data,
  pass: Pass,
): Data {
  let self: Data = {};
  for (const [key, value] of Object.entries(given)) {
    const place = placesIn(struct).get(key);
    if ((place ? rewriteField(value, place, given, pass) : value) === undefined) continue;
    setOwn(self, key, place ? trimValue(value, place.field.type, place, given, pass) : value);
  }

  // Defaults depend on each other, so a field goes only when the whole struct would still be stored the same.
  const defaulted = defaults.flatMap((rule) => Object.keys({ ...rule.written, ...rule.implied }));
  // A volume with no source is an emptyDir, but few readers would know.
  const candidates = defaulted.filter((key) => key in self && key !== 'emptyDir' && !struct.fields.get(key)?.required);
  const stored = candidates.length > 0 && rewriteStruct(self, struct, defaults, parent, pass);
  for (const key of candidates.reverse()) {
    const { [key]: dropped, ...rest } = self;
    if (isDeepStrictEqual(rewriteStruct(rest, struct, defaults, parent, pass), stored)) self = rest;
  }
  return self;
}

function trimValue(value: unknown, type: ValueType, place: Place, parent: Data, pass: Pass): unknown {
  if (type.is === 'list' && Array.isArray(value))
    return value.map((item) => trimValue(item, type.item, place, parent, pass));
  if (type.is === 'map' && isData(value))
    return mapEntries(value, (entry) => trimValue(entry, type.value, place, parent, pass));
  return type.is === 'struct' && isData(value) ? trimStruct(value, type, place.defaults, parent, pass) : value;
}
