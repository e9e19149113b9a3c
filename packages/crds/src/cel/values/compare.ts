import { fail, Failure, type Meter } from './failure';
import { isPartial, refusePartial, partialEquals } from './stems';
import {
  amountOf,
  isList,
  isOptional,
  known,
  Mapping,
  Tagged,
  typeName,
  type Item,
  type List,
  type Value,
} from './value';

/** The server has checked a rule's types, so unless a dynamic value is to blame, it has an overload that we lack. */
export function noOverload(name: string, values: readonly Value[], meter: Meter): never {
  refusePartial(values);
  const call = `${name}(${values.map(typeName).join(', ')})`;
  return meter.sawDynamic ? fail(`no such overload: ${call}`) : fail(`it uses ${call}`, 'unsupported');
}

/**
 * `wanted` if `test` gives that for any index, whatever it does for the others, and otherwise the opposite. This is how
 * `||`, `&&`, `exists` and `all` treat failures.
 */
export function decide(wanted: boolean, count: number, test: (index: number) => boolean): boolean {
  let failure: Failure | undefined;
  for (let index = 0; index < count; index++) {
    try {
      if (test(index) === wanted) return wanted;
    } catch (thrown) {
      if (!(thrown instanceof Failure) || thrown.reason === 'costly') throw thrown;
      // What we cannot tell might have decided the result, so it outweighs an error.
      if (!failure || (failure.reason === 'error' && thrown.reason !== 'error')) failure = thrown;
    }
  }
  if (failure) throw failure;
  return !wanted;
}

export function equals(first: Item, second: Item, meter: Meter): boolean {
  const a = known(first);
  const b = known(second);
  meter.spend(typeof a === 'string' ? 1 + (a.length >> 6) : 1);
  if (isPartial(a)) return partialEquals(a, b);
  if (isPartial(b)) return partialEquals(b, a);
  if (typeof a === 'string' || typeof a === 'boolean' || a === null) return a === b;
  if (isList(a)) return isList(b) && a.length === b.length && sameItems(a, b, meter);
  if (a instanceof Mapping) return b instanceof Mapping && sameEntries(a, b, meter);
  const amount = amountOf(a);
  if (amount !== undefined) return difference(amount, amountOf(b) ?? NaN) === 0;
  if (!(a instanceof Tagged && b instanceof Tagged) || a.type !== b.type) return false;
  if (isOptional(a) && a.value !== undefined && b.value !== undefined) return equals(a.value, b.value as Value, meter);
  return a.identity === b.identity;
}

function sameItems(a: List, b: List, meter: Meter): boolean {
  return decide(false, a.length, (index) => {
    const item = b[index] as Item;
    return equals(a[index] as Item, item, meter) || (a.identify !== undefined && includes(a, item, meter));
  });
}

function sameEntries(a: Mapping, b: Mapping, meter: Meter): boolean {
  const keys = a.keys();
  meter.spend(keys.length);
  if (keys.length !== b.keys().length) return false;
  return decide(false, keys.length, (index) => {
    const key = keys[index] as Value;
    return b.has(key) && equals(a.get(key) ?? null, b.get(key) ?? null, meter);
  });
}

export function includes(list: List, item: Item, meter: Meter): boolean {
  return decide(true, list.length, (index) => equals(list[index] as Item, item, meter));
}

export const difference = <T>(a: T, b: T): number => (a < b ? -1 : a > b ? 1 : a <= b ? 0 : NaN);

const ORDERED: ReadonlySet<string> = new Set(['bytes', 'duration', 'timestamp']);

/** -1, 0 or 1. */
export function compare(a: Value, b: Value, meter: Meter): number {
  const [x, y] = [amountOf(a), amountOf(b)];
  if (x !== undefined && y !== undefined) {
    const order = difference(x, y);
    return Number.isNaN(order) ? fail('NaN values cannot be ordered') : order;
  }
  if (typeof a === 'string' && typeof b === 'string') return Buffer.compare(Buffer.from(a), Buffer.from(b));
  if (typeof a === 'boolean' && typeof b === 'boolean') return difference(a, b);
  if (a instanceof Tagged && b instanceof Tagged && a.type === b.type && ORDERED.has(a.type)) {
    return difference(a.value, b.value);
  }
  return noOverload('compare', [a, b], meter);
}
