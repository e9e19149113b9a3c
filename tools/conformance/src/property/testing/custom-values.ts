import type { Json } from '@kubeloom/lab';
import type { Random } from '../../testing/random';

const TEXT = ['', 'a', 'b', 'web', '8080', 'true', '10s', '${x}', 'two\nlines'];
const KEYS = ['a', 'b', 'example.com/c'];
const isMap = (value: unknown): boolean => typeof value === 'object' && value !== null && !Array.isArray(value);
const some = <T>(random: Random, make: () => T): T[] => Array.from({ length: random.pick([0, 1, 1, 2, 3]) }, make);

/** A value that the schema may well accept. The server is the judge. */
export function randomValue(random: Random, schema: Json = {}, depth = 4): Json {
  if (schema.nullable && random.chance(0.1)) return null;
  if (schema.enum) return random.pick(schema.enum);
  if (schema['x-kubernetes-int-or-string']) return random.pick([0, 1, 80, 'http', '25%', '1Gi', '8080']);
  switch (
    schema.type ??
    random.pick(depth > 0 ? ['string', 'integer', 'boolean', 'array', 'object', 'object'] : ['string'])
  ) {
    case 'string':
      return random.pick(TEXT);
    case 'integer':
      return random.pick([0, 1, 2, 80]);
    case 'number':
      return random.pick([0, 1, 0.1, 2.5]);
    case 'boolean':
      return random.chance(0.5);
    case 'array':
      return some(random, () => randomValue(random, schema.items, depth - 1));
  }
  const names = Object.keys(schema.properties ?? {});
  const chance = depth > 0 ? Math.min(0.6, 2 / names.length) : 0;
  const chosen =
    names.length > 0
      ? names.filter((name) => schema.required?.includes(name) || random.chance(chance))
      : some(random, () => random.pick(KEYS));
  return Object.fromEntries(chosen.map((name) => [name, randomValue(random, childOf(schema, name), depth - 1)]));
}

function childOf(schema: Json, name: string): Json {
  return schema?.properties?.[name] ?? (isMap(schema?.additionalProperties) ? schema.additionalProperties : undefined);
}

/** Each list and map inside a value, with its schema. Lists come up more often. */
function containers(value: Json, schema: Json): [value: Json, schema: Json][] {
  if (Array.isArray(value))
    return [[value, schema], [value, schema], ...value.flatMap((item) => containers(item, schema?.items))];
  if (!isMap(value)) return [];
  return [[value, schema], ...Object.keys(value).flatMap((name) => containers(value[name], childOf(schema, name)))];
}

function editList(random: Random, list: Json[], schema: Json): void {
  const at = random.int(0, list.length);
  const copy = structuredClone(random.pick(list));
  if (isMap(copy) && 'name' in copy) copy.name = `n${random.int(0, 999)}`;
  random.pick([
    () => list.splice(at, 0, randomValue(random, schema?.items, 2)),
    () => list.unshift(copy ?? randomValue(random, schema?.items, 2)),
    () => list.splice(Math.min(at, list.length - 1), 1),
    () => list.reverse(),
  ])();
}

function editMap(random: Random, map: Json, schema: Json): void {
  const declared = Object.keys(schema?.properties ?? {});
  const isOpen = declared.length === 0 || (schema['x-kubernetes-preserve-unknown-fields'] && random.chance(0.2));
  const present = Object.keys(map);
  const name = random.pick(present.length > 0 && random.chance(0.6) ? present : isOpen ? KEYS : declared);
  if (name in map && random.chance(0.5)) Reflect.deleteProperty(map, name);
  else map[name] = randomValue(random, childOf(schema, name), 2);
}

/** A copy of the object with a few items and fields of its `spec` inserted, removed, moved or changed. */
export function editedObject(random: Random, object: Json, schema: Json): Json {
  const spec = JSON.parse(JSON.stringify(object.spec));
  for (let count = random.pick([1, 1, 2, 4]); count > 0; count--) {
    const [value, itsSchema] = random.pick(containers(spec, schema.properties.spec));
    (Array.isArray(value) ? editList : editMap)(random, value, itsSchema);
  }
  return { ...object, spec: JSON.parse(JSON.stringify(spec)) };
}
