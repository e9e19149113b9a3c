import {
  extended,
  getOwn,
  isData,
  setOwn,
  type Data,
  type DefinitionVersion,
  type JsonSchema,
} from '@kubeloom/core/internal';
import { childSchema } from '../read/shape';

const defaultedFields = new WeakMap<JsonSchema, readonly (readonly [string, JsonSchema])[]>();

function defaultsOf(schema: JsonSchema): readonly (readonly [string, JsonSchema])[] {
  let fields = defaultedFields.get(schema);
  if (!fields) {
    fields = Object.entries(schema.properties ?? {}).filter(([, field]) => field.default !== undefined);
    defaultedFields.set(schema, fields);
  }
  return fields;
}

/** `undefined` for a null that the server drops. Only what changes is copied. */
function filled(given: unknown, schema: JsonSchema | undefined): unknown {
  if (!schema) return given;
  const value = given === null && !schema.nullable ? schema.default : given;
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) {
    const items = value.map((item) => filled(item, schema.items) ?? null);
    return items.every((item, index) => item === value[index]) ? value : items;
  }
  if (!isData(value)) return value;

  let copy: Data | undefined;
  for (const key in value) {
    const field = value[key];
    const result = typeof field === 'object' ? filled(field, childSchema(schema, key)) : field;
    if (result === undefined) Reflect.deleteProperty((copy ??= extended(value)), key);
    else if (result !== field) setOwn((copy ??= extended(value)), key, result);
  }
  for (const [key, field] of defaultsOf(schema)) {
    if (getOwn(value, key) === undefined) setOwn((copy ??= extended(value)), key, filled(field.default, field));
  }
  return copy ?? value;
}

/** The object as the server validates and stores it: with defaults, and without the nulls and status that it drops. */
export function stored(object: Data, { schema, subresources }: DefinitionVersion): Data {
  const result = filled(object, schema) as Data;
  if (!subresources?.status || result.status === undefined) return result;
  const { status, ...rest } = result;
  return rest;
}
