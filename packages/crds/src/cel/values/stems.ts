// What can be said of text of which only the start is known, and of its size.
import { fail } from './failure';
import { Stem, type Unknown } from './unknown';
import { amountOf, Tagged, type Item, type Value } from './value';

/** It is a stem, or the size of one. */
export const isPartial = (item: Item): item is Tagged<Stem> => item instanceof Tagged && item.value instanceof Stem;
export const stemValue = (stem: Stem): Tagged<Stem> => new Tagged('string?', stem);
export const stemOf = (item: Item): Stem | undefined =>
  isPartial(item) && item.type === 'string?' ? item.value : undefined;
export const cannotKnow = ({ what }: Unknown): never => fail(`it reads ${what}`, 'late');

/** Gives up if one of the values is known only in part. */
export function refusePartial(values: readonly Item[]): void {
  const partial = values.find(isPartial);
  if (partial) cannotKnow(partial.value);
}

export function partialEquals(partial: Tagged<Stem>, other: Value): boolean {
  const [stem, second] = [partial.value, stemOf(other)];
  if (!stemOf(partial)) return cannotKnow(stem);
  if (!second)
    return typeof other === 'string' && other !== stem.start && other.startsWith(stem.start) && cannotKnow(stem);
  return (
    stem === second ||
    ((second.start.startsWith(stem.start) || stem.start.startsWith(second.start)) && cannotKnow(stem))
  );
}

const ORDERS: Readonly<Record<string, (a: number, b: number) => boolean>> = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

/** The result of comparing a size with a number, if it is the same for the least and the most that it may be. */
function compareSize(name: string, args: readonly Value[], stem: Stem): boolean {
  const [least, most] = stem.length.map((size) => {
    const [a = NaN, b = NaN] = args.map((arg) => (isPartial(arg) ? size : Number(amountOf(arg))));
    return Number.isNaN(a) || Number.isNaN(b) ? undefined : ORDERS[name]?.(a, b);
  });
  return least !== undefined && least === most && !args.every(isPartial) ? least : cannotKnow(stem);
}

/** A function of arguments of which one is known only in part. */
export function callWithPartial(name: string, args: readonly Value[]): Value {
  const partial = args.find(isPartial) as Tagged<Stem>;
  const stem = partial.value;
  if (!stemOf(partial)) return compareSize(name, args, stem);
  const [a, b] = args.map((arg) => stemOf(arg) ?? arg);
  const joined = (start: string, shown: string): Value => stemValue(new Stem(start, { what: stem.what, shown }));
  if (name in ORDERS && args.some((arg) => amountOf(arg) !== undefined))
    fail('no such overload: compare(string, number)');
  if (name === 'string' || name === 'dyn') return partial;
  if (name === 'size' || name === '.size') return new Tagged('int?', stem);
  if (name === 'type') return new Tagged('type', 'string');
  if (name === '+' && typeof a === 'string') return joined(a + stem.start, a + stem.shown);
  if (a !== stem) return cannotKnow(stem);
  if (name === '+' && b instanceof Stem) return joined(stem.start, stem.shown + b.shown);
  if (typeof b !== 'string') return cannotKnow(stem);
  if (name === '+') return joined(stem.start, stem.shown + b);
  if (name === '.startsWith') return stem.start.startsWith(b) || (b.startsWith(stem.start) && cannotKnow(stem));
  return (name === '.contains' && stem.start.includes(b)) || cannotKnow(stem);
}
