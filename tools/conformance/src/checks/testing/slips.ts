import { kindSchema, podTemplateOf, type ValueType } from '@kubeloom/core/internal';
import type { Lab } from '@kubeloom/lab';
import { corpusFiles, corpusObjects } from '../../testing/corpus';
import type { Random } from '../../testing/random';
import { allSlots, type Mutant } from './mutate';
import { inBatches } from './verdict';

type Slot = ReturnType<typeof allSlots>[number];

const LARGEST_ORIGINAL = 8000;
const copyOf = (value: unknown): any => JSON.parse(JSON.stringify(value));
const valueOf = ({ owner, key }: Slot): any => owner[key];
const nameOf = (type: ValueType): string =>
  type.is === 'struct' ? type.name : type.is === 'list' ? `${nameOf(type.item)}[]` : type.is;
/** Slots with the same role may lend each other their values. */
const roleOf = ({ type, field, key }: Slot): string =>
  /^[A-Z]/.test(nameOf(type)) ? nameOf(type) : `${field || key} ${nameOf(type)}`;

/** The corpus objects of built-in kinds that the server accepts, in `default`: one of each shape. */
export async function realObjects(lab: Lab): Promise<any[]> {
  const byShape = new Map<string, any>();
  for (const object of corpusFiles().flatMap(corpusObjects)) {
    const schema = kindSchema(object.apiVersion, object.kind);
    if (!schema || JSON.stringify(object).length > LARGEST_ORIGINAL) continue;
    const metadata = { ...object.metadata, namespace: schema.namespaced ? 'default' : undefined };
    const fields = allSlots(object).filter((slot) => slot.field && valueOf(slot) !== undefined);
    const shape = [...new Set(fields.map(({ field }) => field))].sort();
    byShape.set(`${object.kind} ${shape.join()}`, copyOf({ ...object, metadata }));
  }
  const objects = [...byShape.values()];
  const verdicts = await inBatches(objects, (object) => lab.dryRun(object));
  return objects.filter((_, index) => verdicts[index]!.ok);
}

const TEXT_SLIPS: readonly ((text: string) => unknown)[] = [
  (text) => text.toUpperCase(),
  (text) => text.toLowerCase(),
  (text) => text.charAt(0).toUpperCase() + text.slice(1),
  (text) => text.replace(/[-.]|$/, '_'),
  (text) => text.replace(/[-/:]|$/, '.'),
  (text) => text.slice(0, -1),
  (text) => text.slice(1),
  (text) => text.padEnd(63, 'x'),
  (text) => text.padEnd(64, 'x'),
  ...[' ', '\n', '.', '/', '-', 's', 'B', '%', ':80', '.v2', '/..'].map((end) => (text: string) => text + end),
  ...[' ', '/', './', '1', '*.', '-', 'https://'].map((start) => (text: string) => start + text),
  ...['*', '{{ name }}', '${NAME}'].map((whole) => () => whole),
];
const NUMBER_SLIPS: readonly ((count: number) => unknown)[] = [
  (count) => -count,
  (count) => count - 1,
  (count) => count + 1,
  (count) => count * 10,
  (count) => count * 1000,
  (count) => count / 2,
  (count) => `${count}`,
];

/** What a template leaves behind when its value is not given. */
function blank({ is }: ValueType, random: Random): unknown {
  if (random.chance(0.2)) return null;
  if (is === 'list') return [];
  if (is === 'map' || is === 'struct') return {};
  if (is === 'boolean') return random.chance(0.5);
  return is.startsWith('int') && (is !== 'intOrString' || random.chance(0.5)) ? 0 : '';
}

/**
 * The slips of a person who edits a manifest: a typing error, a value left blank, a line lost, or a part pasted from one
 * of the `donors`. Unlike `mutate`, it draws no value from the schema.
 */
export function slipsAmong(donors: readonly any[]): (original: any, random: Random) => Mutant {
  const parts = new Map<string, Slot[]>();
  for (const slot of donors.flatMap(allSlots).filter((each) => valueOf(each) != null)) {
    parts.set(roleOf(slot), [...(parts.get(roleOf(slot)) ?? []), slot]);
  }
  const pods = donors.flatMap((donor) => podTemplateOf(donor)?.spec ?? []);

  function slip(slot: Slot, random: Random): unknown {
    const value = valueOf(slot);
    const lenders = parts.get(roleOf(slot));
    if (random.chance(0.2)) return blank(slot.type, random);
    if (value != null && random.chance(0.15)) return undefined;
    if (typeof value === 'string' && random.chance(0.8)) return random.pick(TEXT_SLIPS)(value);
    if (typeof value === 'number' && random.chance(0.8)) return random.pick(NUMBER_SLIPS)(value);
    if (!lenders) return blank(slot.type, random);
    const pasted = copyOf(nameOf(slot.type) === 'PodSpec' ? random.pick(pods) : valueOf(random.pick(lenders)));
    if (typeof value !== 'object' || value === null || random.chance(0.3)) return pasted;
    return Array.isArray(value) ? value.concat(pasted) : { ...value, ...pasted };
  }

  return (original, random) => {
    const object = copyOf(original);
    const changes: string[] = [];
    for (let left = random.pick([1, 1, 2, 3]); left > 0; left--) {
      const wantsSet = random.chance(0.65);
      const slots = allSlots(object).filter(({ path }) => path !== '.metadata');
      const suited = slots.filter((slot) => (valueOf(slot) !== undefined) === wantsSet);
      const slot = random.pick(suited.length ? suited : slots);
      const value = slip(slot, random);
      if (value !== undefined) slot.owner[slot.key] = value;
      else if (Array.isArray(slot.owner)) slot.owner.splice(Number(slot.key), 1);
      else Reflect.deleteProperty(slot.owner, slot.key);
      changes.push(`${slot.path} = ${JSON.stringify(value)?.slice(0, 200)}`);
    }
    return { object, changes };
  };
}
