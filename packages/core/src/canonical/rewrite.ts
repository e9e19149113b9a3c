import { STANDARD_CATALOG } from '../kinds/catalog';
import { isServerMetadata } from '../kinds/server-metadata';
import type { StructType, ValueType } from '../schema/types';
import { isData, setOwn, type Data } from '../values/data';
import type { LateValues } from '../values/late';
import { canonicalQuantity } from '../values/quantity';
import { canonicalBase64 } from './base64';
import { isEmpty, isStatus } from './omissions';
import type { StructDefaults, DefaultingContext } from './struct-defaults';
import { SERVER_DEFAULTS } from './server-defaults';

/** One pass over one object. */
export interface Pass {
  readonly late: LateValues;
  /** Whether to fill in the implied defaults as well as the written ones. */
  readonly complete: boolean;
  /** The values that the pass is inside of, so that one which contains itself is left for the checks. */
  readonly open: unknown[];
}

/** The field in which a value stands. */
export interface Place {
  readonly struct: StructType;
  readonly key: string;
  /** The value of that struct, as given. */
  readonly parent: Data;
}

// These hold a schema or else a list or a boolean, which OpenAPI v2 can only call "anything".
const NESTED_SCHEMAS = new Set(['items', 'additionalItems', 'additionalProperties']);

/** The schema of a built-in kind. A custom kind's has no part in the canonical form. */
export function typeOfObject(object: Data): StructType | undefined {
  return STANDARD_CATALOG.schemaOf(object)?.type;
}

const defaultsByField = new Map<unknown, readonly StructDefaults[]>();

/** The rules of a struct, then those for the field in which it stands. */
export function defaultsFor(struct: StructType, place: Place | undefined): readonly StructDefaults[] {
  const field = place?.struct.fields.get(place.key) ?? struct;
  let rules = defaultsByField.get(field);
  if (!rules) {
    const found = !struct.builtIn
      ? []
      : [SERVER_DEFAULTS.get(struct.name), place && SERVER_DEFAULTS.get(`${place.struct.name}.${place.key}`)];
    defaultsByField.set(field, (rules = found.filter((rule) => rule !== undefined)));
  }
  return rules;
}

/** A canonical copy. `place` is absent for a whole object. */
export function rewriteStruct(given: Data, struct: StructType, place: Place | undefined, pass: Pass): Data {
  const rules = defaultsFor(struct, place);
  const { fields } = struct;
  const self: Data = {};
  for (const key in given) {
    const written = given[key];
    if (written === undefined) continue;
    // Most fields are plain text, which has one form only.
    const isPlain = typeof written === 'string' && written !== '' && fields.get(key)?.type.is === 'string';
    const value =
      isPlain && !pass.late.isLate(written) ? written : rewriteField(written, { struct, key, parent: given }, pass);
    if (value !== undefined) setOwn(self, key, value);
  }
  if (rules.length === 0) return self;
  const context: DefaultingContext = { given, parent: place?.parent ?? {}, late: pass.late };
  for (const rule of rules) rule.adjust?.(self, context);
  for (const rule of rules) fill(self, rule.written, struct, context, pass);
  if (pass.complete) for (const rule of rules) fill(self, rule.implied, struct, context, pass);
  return self;
}

function fill(
  self: Data,
  defaults: StructDefaults['written'],
  struct: StructType,
  context: DefaultingContext,
  pass: Pass,
): void {
  for (const key in defaults) {
    if (self[key] !== undefined) continue;
    const entry = defaults[key];
    const value = typeof entry === 'function' ? entry(self, context) : entry;
    if (value === undefined) continue;
    // A struct has defaults of its own, and no result may share a part with the table.
    const isWhole = typeof value === 'object' && !pass.late.isLate(value);
    self[key] = isWhole ? (rewriteField(value, { struct, key, parent: self }, pass) ?? value) : value;
  }
}

/** `undefined` when the field is to be left out. */
export function rewriteField(given: unknown, place: Place, pass: Pass): unknown {
  const { struct, key } = place;
  const field = struct.fields.get(key);
  if (!field) return given;
  if (given === null || given === undefined || isStatus(struct, key, given)) return undefined;
  const isNestedSchema = struct.name === 'JSONSchemaProps' && NESTED_SCHEMAS.has(key);
  const value = rewriteValue(given, isNestedSchema ? struct : field.type, place, pass);
  return isEmpty(value, field) && SERVER_DEFAULTS.get(struct.name)?.keepsEmpty !== key ? undefined : value;
}

function rewriteValue(value: unknown, type: ValueType, place: Place, pass: Pass): unknown {
  if (pass.late.isLate(value)) {
    const wantsText = type.is === 'string' || type.is === 'quantity';
    return wantsText && !Array.isArray(value) ? pass.late.text(value) : value;
  }
  switch (type.is) {
    case 'quantity':
      return (
        canonicalQuantity(value, SERVER_DEFAULTS.get(place.struct.name)?.roundsToMilli ? 'milli' : 'nano') ?? value
      );
    case 'bytes':
      return canonicalBase64(value) ?? value;
    case 'list':
      return Array.isArray(value) ? value.map((item) => rewriteValue(item, type.item, place, pass)) : value;
    case 'map':
      return isData(value) ? mapPresent(value, (entry) => rewriteValue(entry, type.value, place, pass)) : value;
    case 'struct':
      return isData(value) ? inside(value, pass, () => rewriteStruct(value, type, place, pass)) : value;
    default:
      // A bare dash in YAML is a way to write the core group.
      return value === null && place.key === 'apiGroups' ? '' : value;
  }
}

export function withoutServerMetadata(object: Data, late: LateValues): Data {
  const { metadata } = object;
  if (!isData(metadata) || late.isLate(metadata)) return object;
  if (!Object.keys(metadata).some((key) => isServerMetadata(key, metadata[key]))) return object;
  const declared = Object.entries(metadata).filter(([key, value]) => !isServerMetadata(key, value));
  return { ...object, metadata: Object.fromEntries(declared) };
}

/** Leaves out the entries that are null, and those for which `rewrite` gives `undefined`. */
export function mapPresent(map: Data, rewrite: (value: unknown, key: string) => unknown): Data {
  const result: Data = {};
  for (const key in map) {
    const value = map[key] == null ? undefined : rewrite(map[key], key);
    if (value !== undefined) setOwn(result, key, value);
  }
  return result;
}

export function inside(value: unknown, { open }: Pass, rewrite: () => unknown): unknown {
  if (open.includes(value)) return value;
  open.push(value);
  const result = rewrite();
  open.pop();
  return result;
}
