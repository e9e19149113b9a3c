import { kindSchema, type ValueType } from '@kubeloom/core/internal';
import type { Random } from '../../testing/random';
import { textFor, valueFor, valueOfAnyType } from './values';

/** A field, item or entry that an object has, or that its schema would allow. */
interface Slot {
  readonly owner: any;
  readonly key: string | number;
  readonly type: ValueType;
  /** The name of the nearest field. */
  readonly field: string;
  readonly path: string;
}

/** A different kind or namespace is a different request, not a different object. */
const FIXED = ['.apiVersion', '.kind', '.metadata.namespace', '.status'];

function slotsOf(owner: any, type: ValueType, field: string, path: string): Slot[] {
  if (typeof owner !== 'object' || owner === null || Array.isArray(owner) !== (type.is === 'list')) return [];
  let slots: Slot[] = [];
  if (type.is === 'struct')
    slots = [...type.fields].map(([key, inner]) => ({
      owner,
      key,
      type: inner.type,
      field: key,
      path: `${path}.${key}`,
    }));
  if (type.is === 'list')
    slots = owner.map((_: unknown, key: number) => ({ owner, key, type: type.item, field, path: `${path}[${key}]` }));
  if (type.is === 'map')
    slots = Object.keys(owner).map((key) => ({ owner, key, type: type.value, field: '', path: `${path}[${key}]` }));
  return slots
    .filter((slot) => !FIXED.includes(slot.path))
    .flatMap((slot) => [slot, ...slotsOf(owner[slot.key], slot.type, slot.field, slot.path)]);
}

export function allSlots(object: any): Slot[] {
  return slotsOf(object, kindSchema(object.apiVersion, object.kind)!.type, '', '');
}

const valueOf = ({ owner, key }: Slot): any => owner[key];
const isScalar = ({ type }: Slot): boolean => !['struct', 'list', 'map'].includes(type.is);

interface Mutation {
  readonly name: string;
  readonly weight: number;
  suits(slot: Slot): boolean;
  apply(slot: Slot, random: Random, all: readonly Slot[]): void;
}

const isSet = (slot: Slot): boolean => valueOf(slot) !== undefined && valueOf(slot) !== null;
const fill: Mutation['apply'] = ({ owner, key, type, field }, random) => (owner[key] = valueFor(type, field, random));
const holds = (is: ValueType['is']) => (slot: Slot) =>
  slot.type.is === is &&
  isSet(slot) &&
  typeof valueOf(slot) === 'object' &&
  Array.isArray(valueOf(slot)) === (is === 'list');

// Wrong types and unknown fields are easy to catch, so they get little weight.
const MUTATIONS: readonly Mutation[] = [
  { name: 'change', weight: 30, suits: (slot) => isSet(slot) && isScalar(slot), apply: fill },
  { name: 'add', weight: 30, suits: (slot) => !isSet(slot), apply: fill },
  {
    name: 'drop',
    weight: 12,
    suits: isSet,
    apply: ({ owner, key }) =>
      Array.isArray(owner) ? owner.splice(Number(key), 1) : Reflect.deleteProperty(owner, key),
  },
  {
    name: 'empty',
    weight: 3,
    suits: (slot) => isSet(slot) && !isScalar(slot),
    apply: ({ owner, key, type }) => (owner[key] = type.is === 'list' ? [] : {}),
  },
  {
    name: 'repeat',
    weight: 6,
    suits: (slot) => holds('list')(slot) && valueOf(slot).length > 0,
    apply: (slot, random) => valueOf(slot).push(JSON.parse(JSON.stringify(random.pick(valueOf(slot))))),
  },
  {
    name: 'clash',
    weight: 6,
    suits: (slot) => isSet(slot) && isScalar(slot),
    apply(slot, random, all) {
      const peers = all.filter((other) => other !== slot && isSet(other) && other.type.is === slot.type.is);
      const namesakes = peers.filter((other) => other.field === slot.field);
      if (peers.length) slot.owner[slot.key] = valueOf(random.pick(namesakes.length ? namesakes : peers));
    },
  },
  {
    name: 'append',
    weight: 4,
    suits: holds('list'),
    apply: (slot, random) => valueOf(slot).push(...(valueFor(slot.type, slot.field, random) as unknown[])),
  },
  {
    name: 'entry',
    weight: 5,
    suits: holds('map'),
    apply: (slot, random) => Object.assign(valueOf(slot), valueFor(slot.type, slot.field, random)),
  },
  {
    name: 'retype',
    weight: 3,
    suits: () => true,
    apply: ({ owner, key }, random) => (owner[key] = valueOfAnyType(random)),
  },
  {
    name: 'invent',
    weight: 1,
    suits: holds('struct'),
    apply: (slot, random) => (valueOf(slot)[`${textFor('', random)}x`] = 1),
  },
];
const WEIGHTED = MUTATIONS.flatMap((mutation) => Array<Mutation>(mutation.weight).fill(mutation));

export interface Mutant {
  readonly object: any;
  /** What was done, for a person to read. */
  readonly changes: readonly string[];
}

/** Mostly one change, since a second gives a second chance to be refused for the wrong reason. */
export function mutate(original: any, random: Random): Mutant {
  const object = JSON.parse(JSON.stringify(original));

  const changes: string[] = [];
  for (const wanted = random.chance(0.8) ? 1 : 2; changes.length < wanted;) {
    const all = allSlots(object);
    const mutation = random.pick(WEIGHTED);
    // Every kind has the same metadata, which would otherwise take most of the mutants of the small kinds.
    const suited = all.filter(
      (slot) => mutation.suits(slot) && (!slot.path.includes('.metadata') || random.chance(0.3)),
    );
    if (!suited.length) continue;
    const slot = random.pick(suited);
    mutation.apply(slot, random, all);
    changes.push(
      `${mutation.name} ${slot.path} = ${JSON.stringify(valueOf(slot))?.replace(/x{15,}/g, (run) => `x*${run.length}`)}`,
    );
  }

  return { object, changes };
}
