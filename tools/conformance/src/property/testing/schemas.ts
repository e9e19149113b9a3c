import type { Json } from '@kubeloom/lab';
import type { Random } from '../../testing/random';

const NAMES = ['mode', 'tls', 'items', 'port', 'config', 'rules', 'value', 'for', 'a-b', 'x.y'];
const KEEPS_UNKNOWN = 'x-kubernetes-preserve-unknown-fields';

const SCALARS: readonly Json[] = [
  { type: 'string' },
  { type: 'string', default: 'usual' },
  { type: 'string', nullable: true },
  { type: 'integer' },
  { type: 'integer', default: 1 },
  { type: 'number' },
  { type: 'boolean' },
  { type: 'boolean', default: true },
  { 'x-kubernetes-int-or-string': true },
];
const FREE_FORM: readonly Json[] = [{ type: 'object', [KEEPS_UNKNOWN]: true }, { [KEEPS_UNKNOWN]: true }];

interface Traits {
  readonly defaults: boolean;
  readonly freeForm: boolean;
}

function struct(random: Random, depth: number, traits: Traits): Json {
  const entries = Array.from({ length: random.int(2, 4) }, () => [
    random.pick(NAMES),
    schema(random, depth - 1, traits),
  ]);
  return {
    type: 'object',
    properties: Object.fromEntries(entries),
    ...(traits.freeForm && random.chance(0.1) && { [KEEPS_UNKNOWN]: true }),
  };
}

function schema(random: Random, depth: number, traits: Traits): Json {
  if (traits.freeForm && random.chance(0.15)) return random.pick(FREE_FORM);
  if (depth <= 0 || random.chance(0.3))
    return random.pick(SCALARS.filter((each) => traits.defaults || !('default' in each)));
  const inner = () => (random.chance(0.7) ? struct(random, depth, traits) : schema(random, depth - 1, traits));
  return random.pick([
    () => struct(random, depth, traits),
    () => ({ ...struct(random, depth, traits), ...(traits.defaults && { default: {} }) }),
    () => ({ type: 'array', items: inner() }),
    () => ({ type: 'array', items: inner() }),
    () => ({ type: 'object', additionalProperties: inner() }),
    () => {
      const { properties } = struct(random, depth, traits);
      const items = { type: 'object', required: ['name'], properties: { ...properties, name: { type: 'string' } } };
      return { type: 'array', items, 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': ['name'] };
    },
  ])();
}

/** A definition with nested lists and maps, and half of the time each with defaults and with free-form fields. */
export function randomCrd(random: Random, kind: string): Json {
  const plural = `${kind.toLowerCase()}s`;
  const spec = struct(random, 3, { defaults: random.chance(0.5), freeForm: random.chance(0.5) });
  const openAPIV3Schema = { type: 'object', properties: { spec } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.random.example` },
    spec: {
      group: 'random.example',
      scope: 'Namespaced',
      names: { kind, plural },
      versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema } }],
    },
  };
}
