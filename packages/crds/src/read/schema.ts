import { isData, show, typeOf, type Data, type JsonSchema } from '@kubeloom/core/internal';

/** The deepest real schemas have about 25 levels. */
const MAX_DEPTH = 100;
/** For one version. The server takes a request of at most 3 MB, which leaves no room for more. */
const MAX_VALUES = 200_000;

/** Ends the reading, with what is wrong at `path` and how to fix it. */
export type Refuse = (path: string, problem: string, fix?: string) => never;

interface Reading {
  readonly refuse: Refuse;
  readonly root: string;
  readonly keepsUnknown: boolean;
  values: number;
}

type Reader = (value: unknown, path: string, depth: number, reading: Reading) => unknown;

function count(depth: number, reading: Reading): void {
  if (depth > MAX_DEPTH) {
    const fix = 'Flatten it, or mark the deep part x-kubernetes-preserve-unknown-fields.';
    reading.refuse(reading.root, `is nested more than ${MAX_DEPTH} levels deep`, fix);
  }
  if (++reading.values > MAX_VALUES) {
    const fix = 'Shorten it, or mark a large part x-kubernetes-preserve-unknown-fields.';
    reading.refuse(reading.root, `has more than ${MAX_VALUES} fields and values`, fix);
  }
}

const when =
  (wanted: string, holds: (value: unknown) => boolean): Reader =>
  (value, path, _depth, { refuse }) =>
    holds(value) ? value : refuse(path, `must be ${wanted}, but is ${show(value)}`);

const text = when('a string', (value) => typeof value === 'string');
const flag = when('true or false', (value) => typeof value === 'boolean');
const number = when('a number', Number.isFinite);
const whole = when('a whole number', Number.isInteger);
const among = (...words: unknown[]): Reader => when(`one of ${words.join(', ')}`, (value) => words.includes(value));

const arrayOf =
  (item: Reader): Reader =>
  (value, path, depth, reading) => {
    if (!Array.isArray(value)) return reading.refuse(path, `must be a list, but is ${typeOf(value)}`);
    return value.map((each, index) => {
      count(depth, reading);
      return item(each, `${path}[${index}]`, depth, reading);
    });
  };

function fieldsOf(value: unknown, path: string, { refuse }: Reading): Data {
  return isData(value) ? value : refuse(path, `must be an object, but is ${typeOf(value)}`);
}

const mapOf =
  (item: Reader): Reader =>
  (value, path, depth, reading) => {
    const entries = Object.entries(fieldsOf(value, path, reading));
    return Object.fromEntries(entries.map(([key, each]) => [key, item(each, `${path}.${key}`, depth, reading)]));
  };

/** Takes the known fields, in a fixed order. Like the server, it reads null and an empty string as not set. */
const struct =
  (readers: () => Readonly<Record<string, Reader>>): Reader =>
  (value, path, depth, reading) => {
    count(depth, reading);
    const source = fieldsOf(value ?? {}, path, reading);
    const result: Data = {};
    const known = readers();
    for (const key in known) {
      const each = source[key];
      if (each == null || (each === '' && key !== 'default')) continue;
      result[key] = known[key]?.(each, `${path}.${key}`, depth + 1, reading);
    }
    return result;
  };

const json: Reader = (value, path, depth, reading) => {
  count(depth, reading);
  if (typeof value !== 'object' || value === null) return value;
  return (Array.isArray(value) ? arrayOf(json) : mapOf(json))(value, path, depth + 1, reading);
};

const RULE: Readonly<Record<string, Reader>> = {
  rule: text,
  message: text,
  messageExpression: text,
  fieldPath: text,
  optionalOldSelf: flag,
};

const rule: Reader = (value, path, depth, reading) => {
  const read = struct(() => RULE)(value, path, depth, reading) as Data;
  return read.rule === undefined ? reading.refuse(`${path}.rule`, 'is missing') : read;
};

const keywords: Reader = struct(() => KEYWORDS);

const schema: Reader = (value, path, depth, reading) => {
  const read = keywords(value, path, depth, reading) as Data;
  if (reading.keepsUnknown && read.type === 'object') read['x-kubernetes-preserve-unknown-fields'] = true;
  return read;
};

const KEYWORDS: Readonly<Record<keyof JsonSchema | '$ref', Reader>> = {
  $ref: (_value, path, _depth, { refuse }) =>
    refuse(path, 'is not allowed in a CRD', 'Replace it with the schema that it points to.'),
  description: text,
  type: among('object', 'array', 'string', 'integer', 'number', 'boolean'),
  format: text,
  nullable: flag,
  default: json,
  enum: arrayOf(json),
  minimum: number,
  maximum: number,
  exclusiveMinimum: flag,
  exclusiveMaximum: flag,
  multipleOf: number,
  minLength: whole,
  maxLength: whole,
  pattern: text,
  items: schema,
  minItems: whole,
  maxItems: whole,
  properties: mapOf(schema),
  additionalProperties: (value, ...place) => (typeof value === 'boolean' ? value : schema(value, ...place)),
  required: arrayOf(text),
  minProperties: whole,
  maxProperties: whole,
  allOf: arrayOf(schema),
  anyOf: arrayOf(schema),
  oneOf: arrayOf(schema),
  not: schema,
  'x-kubernetes-preserve-unknown-fields': flag,
  'x-kubernetes-embedded-resource': flag,
  'x-kubernetes-int-or-string': flag,
  'x-kubernetes-list-type': among('atomic', 'set', 'map'),
  'x-kubernetes-list-map-keys': arrayOf(text),
  'x-kubernetes-map-type': among('granular', 'atomic'),
  'x-kubernetes-validations': arrayOf(rule),
};

/**
 * A copy of an `openAPIV3Schema` with only the keywords that matter, each known to have the right type.
 * @param keepsUnknown - The definition's `preserveUnknownFields`, which one first stored as v1beta1 may still have.
 */
export function readSchema(value: unknown, path: string, keepsUnknown: boolean, refuse: Refuse): JsonSchema {
  return schema(value, path, 0, { refuse, root: path, keepsUnknown, values: 0 }) as JsonSchema;
}
