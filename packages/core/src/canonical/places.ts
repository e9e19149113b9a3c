import type { Field, StructType, ValueType } from '../schema/types';
import { SERVER_DEFAULTS } from './server-defaults';
import type { StructDefaults } from './struct-defaults';

/** A field of a struct, with all that the canonical form asks about it. */
export interface Place {
  readonly key: string;
  readonly field: Field;
  readonly type: ValueType;
  /** Whether it is the status of a whole object, or of one inside another, as a claim template is. */
  readonly isStatus: boolean;
  readonly keepsEmpty: boolean;
  readonly precision: 'milli' | 'nano';
  /** The defaults of the struct that it holds, alone or in a list or map: the struct's own, then those for this field. */
  readonly defaults: readonly StructDefaults[];
}

// These hold a schema or else a list or a boolean, which OpenAPI v2 can only call "anything".
const NESTED_SCHEMAS = new Set(['items', 'additionalItems', 'additionalProperties']);

const places = new WeakMap<StructType, ReadonlyMap<string, Place>>();

/** The fields of a built-in struct. They are worked out once, not for every object. */
export function placesIn(struct: StructType): ReadonlyMap<string, Place> {
  let found = places.get(struct);
  if (!found) {
    found = new Map([...struct.fields].map(([key, field]) => [key, placeOf(struct, key, field)]));
    places.set(struct, found);
  }
  return found;
}

function placeOf(struct: StructType, key: string, field: Field): Place {
  const own = SERVER_DEFAULTS.get(struct.name);
  const type = struct.name === 'JSONSchemaProps' && NESTED_SCHEMAS.has(key) ? struct : field.type;
  const held = structIn(type);
  return {
    key,
    field,
    type,
    isStatus: key === 'status' && struct.fields.has('metadata'),
    keepsEmpty: own?.keepsEmpty === key,
    precision: own?.roundsToMilli ? 'milli' : 'nano',
    defaults: held ? defaultsNamed(held.name, `${struct.name}.${key}`) : [],
  };
}

function structIn(type: ValueType): StructType | undefined {
  if (type.is === 'list') return structIn(type.item);
  if (type.is === 'map') return structIn(type.value);
  return type.is === 'struct' ? type : undefined;
}

export function defaultsNamed(...names: readonly string[]): StructDefaults[] {
  return names.map((name) => SERVER_DEFAULTS.get(name)).filter((defaults) => defaults !== undefined);
}
