import type { Json } from '@kubeloom/lab';
import type { Random } from '../../testing/random';

const RULES = 'x-kubernetes-validations';

const WORDS = [
  ...['a', 'web', 'my-name', 'example.com', '*.example.com', 'example.com/name', 'Service', 'X-Header', 'v1', '*'],
  ...['/', '/a/b', '/a//b', 'https://example.com/a', 'oci://example.com/a', 'http://[::1', 'file:///a', 'ssh://a/b'],
  ...['1', '80', '-1', '0.5', '10%', '1Gi', '100m', '0s', '1ms', '30s', '5m', '1h30m', '1d', '-5s', '1.5h'],
  ...['10.0.0.1', '10.0.0.0/8', '010.0.0.1', '::1', '2030-01-31T12:00:00Z', '2030-02-30T12:00:00Z', 'aGVsbG8='],
  ...['', ' ', 'UPPER', 'two words', 'a_b', '-a', 'a.', 'é', '😀', 'a\n', 'true', 'unix:///a', 'a/b', '.'],
];
const NUMBERS = [0, 1, 2, -1, 80, 100, 301, 443, 65535, 65536, 2 ** 31 - 1, 2 ** 31, -(2 ** 31) - 1, 2 ** 53, 1e19];
const STRAYS = [null, true, 0, 7, 1.5, '', 'text', '7', [], ['a'], [null], {}, { a: 1 }, [{}]];

const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null && !Array.isArray(value);
const childOf = (schema: Json, key: string | number): Json =>
  typeof key === 'number' ? schema.items : (schema.properties?.[key] ?? schema.additionalProperties);

function fits(text: string, { pattern, minLength = 0, maxLength = Infinity }: Json): boolean {
  try {
    return text.length >= minLength && text.length <= maxLength && new RegExp(pattern ?? '').test(text);
  } catch {
    return true;
  }
}

/** A small value that the schema probably takes. */
export function sample(schema: Json, random: Random, words: readonly string[] = WORDS): Json {
  if (schema.enum) return structuredClone(random.pick(schema.enum));
  if (schema['x-kubernetes-int-or-string']) return random.pick([1, 80, '1', '10%']);
  switch (schema.type) {
    case 'object': {
      const required = [...(schema.required ?? []), ...(random.pick<Json>(schema.oneOf ?? [{}]).required ?? [])];
      const fields = required.map((key) => [key, sample(childOf(schema, key) ?? {}, random, words)]);
      if (isObject(schema.additionalProperties)) fields.push(['a', sample(schema.additionalProperties, random, words)]);
      if (schema['x-kubernetes-embedded-resource']) fields.push(['apiVersion', 'v1'], ['kind', 'Pod']);
      return Object.fromEntries(fields);
    }
    case 'array':
      return Array.from({ length: schema.minItems || 1 }, () => sample(schema.items, random, words));
    case 'boolean':
      return random.chance(0.5);
    case 'integer':
    case 'number':
      return Math.min(schema.maximum ?? Infinity, Math.max(schema.minimum ?? 0, random.pick([0, 1, 2, 80, 443])));
    default: {
      if (schema.format === 'date-time') return '2030-01-31T12:00:00Z';
      const fitting = words.filter((word) => fits(word, schema));
      return random.pick(fitting.length > 0 ? fitting : WORDS);
    }
  }
}

type Path = readonly (string | number)[];

interface Place {
  readonly path: Path;
  readonly schema: Json;
}

function placesIn(value: Json, schema: Json, path: Path = []): Place[] {
  if (!isObject(schema) || path[0] === 'metadata' || path[0] === 'status') return [];
  const entries: [string | number, Json][] = Array.isArray(value)
    ? [...value.entries()]
    : Object.entries(isObject(value) ? value : {});
  const inner = entries.flatMap(([key, each]) => placesIn(each, childOf(schema, key), [...path, key]));
  return path[0] === 'apiVersion' || path[0] === 'kind' ? [] : [{ path, schema }, ...inner];
}

const schemaPlaces = new WeakMap<object, Place[]>();

/** Every place that the schema describes, whether or not an example has it. */
function placesOf(root: Json): Place[] {
  const walk = (schema: Json, path: Path): Place[] => {
    if (!isObject(schema) || ['metadata', 'status', 'apiVersion', 'kind'].includes(path[0] as string)) return [];
    const children = [
      ...Object.entries(schema.properties ?? {}),
      [0, schema.items],
      ['a', schema.additionalProperties],
    ];
    return [{ path, schema }, ...children.flatMap(([key, child]) => walk(child, [...path, key as string]))];
  };
  if (!schemaPlaces.has(root)) schemaPlaces.set(root, walk(root, []));
  return schemaPlaces.get(root)!;
}

/** The value at `path`, after making all that is missing on the way. */
function reach(object: Json, root: Json, path: Path, random: Random): Json {
  let [value, schema] = [object, root];
  for (const key of path) {
    schema = childOf(schema, key);
    if (typeof value !== 'object' || value === null) return undefined;
    value = value[key] ??= sample(schema, random);
  }
  return value;
}

function nearLimits(schema: Json, value: Json, random: Random): Json[] {
  const around = (...limits: unknown[]): number[] =>
    limits.filter((limit) => typeof limit === 'number').flatMap((limit) => [limit - 1, limit, limit + 1]);
  const sizes = (...limits: unknown[]): number[] => around(...limits).filter((size) => size >= 0 && size < 5000);
  return [
    ...around(schema.minimum, schema.maximum, schema.multipleOf),
    ...sizes(schema.minLength, schema.maxLength).map((size) => random.pick(['a', 'a', 'é', '😀']).repeat(size)),
    ...sizes(schema.minItems, schema.maxItems)
      .filter((size) => size < 130)
      .map((size) => Array.from({ length: size }, (_, index) => value?.[index] ?? sample(schema.items, random))),
  ];
}

/** `undefined` removes the value. */
function changed(value: Json, schema: Json, random: Random, words: readonly string[]): Json {
  const limits = nearLimits(schema, value, random);
  if (limits.length > 0 && random.chance(0.3)) return random.pick(limits);
  if (random.chance(0.1)) return undefined;
  if (random.chance(0.12)) return structuredClone(random.pick(STRAYS));
  if (Array.isArray(value) && schema.items) {
    const more = random.chance(0.5) ? structuredClone(value[0]) : sample(schema.items, random, words);
    return random.chance(0.15) ? [] : [...value, more ?? null];
  }
  if (isObject(value)) {
    const known = Object.keys(schema.properties ?? {}).filter(
      (key) => !['apiVersion', 'kind', 'metadata'].includes(key),
    );
    const key = known.length > 0 ? random.pick(known) : random.pick(words);
    const child = childOf(schema, key);
    return { ...value, [random.chance(0.15) ? `${key}s` : key]: sample(isObject(child) ? child : {}, random, words) };
  }
  if (schema.enum && random.chance(0.6)) return random.pick(schema.enum);
  if (typeof value === 'number') return random.pick(NUMBERS);
  if (typeof value !== 'string') return !value;
  return random.pick([random.pick(words), random.pick(words), value.toUpperCase(), `${value}${random.pick(WORDS)}`]);
}

function change(object: Json, root: Json, { path, schema }: Place, random: Random, words = WORDS): void {
  if (path.length === 0) return;
  const value = changed(reach(object, root, path, random), schema, random, words);
  const holder = reach(object, root, path.slice(0, -1), random);
  const key = path.at(-1)!;
  if (typeof holder !== 'object' || holder === null) return;
  if (value !== undefined) holder[key] = value;
  else if (Array.isArray(holder)) holder.splice(key as number, 1);
  else Reflect.deleteProperty(holder, key);
}

/** Changes the fields that one CEL rule names, with the strings that it quotes. */
function provoke(object: Json, root: Json, { path, schema }: Place, random: Random): void {
  const { rule } = random.pick<Json>(schema[RULES]);
  const quoted = [...rule.matchAll(/'([^']*)'|"([^"]*)"/g)].map(([, single, double]) => single ?? double);
  const words = random.chance(0.6) && quoted.length > 0 ? quoted : WORDS;
  const names = new Set(rule.match(/[A-Za-z][A-Za-z0-9]*/g));
  const named = placesOf(root).filter(
    (place) =>
      path.every((key, depth) => place.path[depth] === key) &&
      place.path.slice(path.length).every((key) => key === 0 || key === 'a' || names.has(key)),
  );
  for (let count = random.int(1, 3); count > 0; count--) {
    const place = random.pick(named);
    if (random.chance(0.5)) reach(object, root, place.path, random);
    else change(object, root, place, random, words);
  }
}

/** A copy with one or two changes: to a field that it has, to any field of the schema, or around a CEL rule. */
export function mutant(example: Json, root: Json, random: Random): Json {
  const object = structuredClone(example);
  const ruled = placesOf(root).filter(({ schema }) => schema[RULES]);
  for (let count = random.chance(0.25) ? 2 : 1; count > 0; count--) {
    if (ruled.length > 0 && random.chance(0.45)) provoke(object, root, random.pick(ruled), random);
    else change(object, root, random.pick(random.chance(0.6) ? placesIn(object, root) : placesOf(root)), random);
  }
  // As it travels: with no holes in lists, and no named fields on them.
  return JSON.parse(JSON.stringify(object));
}
