import {
  apply,
  asText,
  assuming,
  isCall,
  isCollection,
  isCollectionType,
  isLate,
  isLoop,
  isScalar,
} from '../expressions';
import {
  joined,
  mapBranches,
  mapHeld,
  only,
  outcomeOf,
  spreadIn,
  typeOfValue,
  type Expr,
  type Value,
} from '../expressions';
import { STANDARD_CATALOG } from '../kinds/catalog';
import { isServerMetadata } from '../kinds/server-metadata';
import type { Field, ListType, MapType, StructType, ValueType } from '../schema/types';
import { isData, setOwn, type Data } from '../values/data';
import { canonicalQuantity } from '../values/quantity';
import { canonicalBase64 } from './base64';
import { placesIn, type Place } from './places';
import type { DefaultingContext, StructDefaults } from './struct-defaults';

/** One pass over one object. */
export interface Pass {
  /** Whether to fill in the implied defaults as well as the written ones. */
  readonly complete: boolean;
  /** The values that the pass is inside of, so that one which contains itself is left for the checks. */
  readonly open: unknown[];
}

/** The schema of a built-in kind. A custom kind's has no part in the canonical form. */
export function typeOfObject(object: Data): StructType | undefined {
  return STANDARD_CATALOG.schemaOf(object)?.type;
}

/**
 * A canonical copy.
 * @param parent - The struct that holds it, as given.
 */
export function rewriteStruct(
  given: Data,
  struct: StructType,
  defaults: readonly StructDefaults[],
  parent: Data,
  pass: Pass,
): Data {
  const places = placesIn(struct);
  const self: Data = {};
  pass.open.push(given);
  for (const key in given) {
    const written = given[key];
    if (written === undefined) continue;
    const place = places.get(key);
    if (!place) setOwn(self, key, written);
    const value = place && rewriteField(written, place, given, pass);
    if (value !== undefined) self[key] = value;
  }
  pass.open.pop();
  if (defaults.length === 0) return self;

  const context: DefaultingContext = { given, parent };
  for (const { adjust } of defaults) adjust?.(self, context);
  // An open object may have any field.
  if (spreadIn(self)) return self;
  for (const { written } of defaults) fill(self, written, places, context, pass);
  if (pass.complete) for (const { implied } of defaults) fill(self, implied, places, context, pass);
  return self;
}

function fill(
  self: Data,
  defaults: StructDefaults['written'],
  places: ReadonlyMap<string, Place>,
  context: DefaultingContext,
  pass: Pass,
): void {
  for (const key in defaults) {
    if (self[key] !== undefined) continue;
    const entry = defaults[key];
    const value = typeof entry === 'function' ? entry(self, context) : entry;
    if (value === undefined) continue;
    // A struct has defaults of its own, and no result may share a part with the table.
    const place = typeof value === 'object' && !isLate(value) ? places.get(key) : undefined;
    self[key] = (place && rewriteField(value, place, self, pass)) ?? value;
  }
}

/** `undefined` when the field is to be left out. */
export function rewriteField(given: unknown, place: Place, parent: Data, pass: Pass): unknown {
  if (given === null || given === undefined || (place.isStatus && isData(given))) return undefined;
  const value = rewriteValue(given, place.type, place, parent, pass);
  if (place.keepsEmpty) return value;
  const isHolder = place.field.type.is === 'list' || place.field.type.is === 'map';
  if (isHolder && mayBeEmpty(value)) return mapBranches(value as Value, unlessEmpty);
  return isEmpty(value, place.field) ? undefined : value;
}

function mayBeEmpty(value: unknown): boolean {
  if (!isCollection(value)) return isLate(value);
  // Most have a first item that is sure to be there.
  if (Array.isArray(value)) return isLate(value[0]);
  for (const key in value) return isLate((value as Data)[key]);
  return false;
}

/** A list or a map that is there only while it has something in it. A toolchain's own token stays as it was given. */
export function unlessEmpty(value: Value): Value {
  if (!isCollectionType(typeOfValue(value)) || (isLate(value) && value.is === 'foreign')) return value;
  const test = apply('isSet', value);
  return only(test, isLate(test) && !isCall(test, 'or') ? assuming(value, outcomeOf(test, true)) : value);
}

/** Whether the server takes this value, already canonical, for a field that was left out. */
function isEmpty(value: unknown, { type: { is }, dropsZero }: Field): boolean {
  if (is === 'list') return Array.isArray(value) && value.length === 0;
  if (is === 'map') return isData(value) && Object.keys(value).length === 0;
  return dropsZero === true && value === (is === 'string' || is === 'bytes' ? '' : is === 'boolean' ? false : 0);
}

function rewriteLate(value: Expr, type: ValueType, place: Place, parent: Data, pass: Pass): unknown {
  if (isLoop(value)) return mapHeld(value, (item) => rewriteValue(item, type, place, parent, pass));
  const wantsText = type.is === 'string' || type.is === 'quantity';
  return mapBranches(value, (branch) => {
    if (branch == null || isCall(branch, 'spread')) return branch ?? undefined;
    const rewritten = isLate(branch) ? branch : (rewriteValue(branch, type, place, parent, pass) as Value);
    if (!wantsText || !(isLate(rewritten) || isScalar(rewritten)) || isCollectionType(typeOfValue(rewritten)))
      return rewritten;
    // A quantity in an open map may be a number, which the server takes as it is.
    return type.is === 'quantity' && isCall(rewritten, 'field') ? rewritten : joined([asText(rewritten)]);
  });
}

const rewriteList = (list: readonly unknown[], type: ListType, place: Place, parent: Data, pass: Pass): unknown[] =>
  list.map((item) => rewriteValue(item, type.item, place, parent, pass));

const rewriteMap = (map: Data, type: MapType, place: Place, parent: Data, pass: Pass): Data =>
  mapEntries(map, (entry) => rewriteValue(entry, type.value, place, parent, pass));

function rewriteValue(value: unknown, type: ValueType, place: Place, parent: Data, pass: Pass): unknown {
  if (isLate(value)) return rewriteLate(value, type, place, parent, pass);
  switch (type.is) {
    case 'struct':
      return isData(value) && !pass.open.includes(value)
        ? rewriteStruct(value, type, place.defaults, parent, pass)
        : value;
    case 'list':
      return Array.isArray(value) ? rewriteList(value, type, place, parent, pass) : value;
    case 'map':
      return isData(value) ? rewriteMap(value, type, place, parent, pass) : value;
    case 'quantity':
      return canonicalQuantity(value, place.precision) ?? value;
    case 'bytes':
      return canonicalBase64(value) ?? value;
    default:
      // A bare dash in YAML is a way to write the core group.
      return value === null && place.key === 'apiGroups' ? '' : value;
  }
}

export function withoutServerMetadata(object: Data): Data {
  const { metadata } = object;
  if (!isData(metadata)) return object;
  if (!Object.keys(metadata).some((key) => isServerMetadata(key, metadata[key]))) return object;
  const declared = Object.entries(metadata).filter(([key, value]) => !isServerMetadata(key, value));
  return { ...object, metadata: Object.fromEntries(declared) };
}

/** Leaves out the entries that are null, and those for which `rewrite` gives `undefined`. */
export function mapEntries(map: Data, rewrite: (value: unknown) => unknown): Data {
  const result: Data = {};
  for (const key in map) {
    const value = map[key] == null ? undefined : rewrite(map[key]);
    if (value !== undefined) setOwn(result, key, value);
  }
  return result;
}
