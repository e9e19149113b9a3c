import { compare, equals, includes, noOverload } from '../values/compare';
import { fail, type Meter } from '../values/failure';
import { BuiltMap, isList, isOptional, known, optional, Tagged, typeName } from '../values/value';
import type { Item, List, Mapping, Optional, Value } from '../values/value';
import { operators } from './operators';
import type { Overloads } from './overloads';

type Values = readonly Value[];

function extreme(list: Values, sign: 1 | -1, meter: Meter): Value {
  if (list.length === 0) fail(`${sign > 0 ? 'max' : 'min'} called on empty list`);
  return list.reduce((best, item) => (compare(item, best, meter) === sign ? item : best));
}

function sum(list: Values & Pick<List, 'zero'>, meter: Meter): Value {
  if (list.length === 0) return list.zero ?? 0n;
  return list.reduce((total, item) => {
    const add = operators[`+(${typeName(total)}, ${typeName(item)})`];
    return add ? add(total as never, item as never, meter as never) : noOverload('sum', [total, item], meter);
  });
}

function flatten(list: List, depth: bigint, meter: Meter): Item[] {
  if (depth < 0n) fail('level must be non-negative');
  meter.spend(list.length);
  return list.flatMap((item) => (depth > 0n && isList(item) ? flatten(item, depth - 1n, meter) : [item]));
}

function slice(list: List, start: bigint, end: bigint): List {
  if (start < 0n || start > end || end > list.length) fail(`cannot slice(${start}, ${end})`);
  return list.slice(Number(start), Number(end));
}

function range(count: bigint, meter: Meter): List {
  meter.spend(Math.max(0, Number(count)));
  return Array.from({ length: Number(count) }, (_, index) => BigInt(index));
}

const hasAll = (list: Values, items: Values, meter: Meter): boolean =>
  items.every((item) => includes(list, item, meter));

/** The server never takes a list or map of the object itself for zero. */
function isZero(value: Value): boolean {
  if (value instanceof Tagged) return ['uint', 'bytes', 'duration'].includes(value.type) && !value.value;
  return isList(value)
    ? value.length === 0 && !value.isField
    : value instanceof BuiltMap
      ? value.keys().length === 0
      : !value;
}

const present = (list: Values): List =>
  list.flatMap((item) => (isOptional(item) && item.value !== undefined ? [item.value] : []));
const itemAt = (list: List, index: number): Optional =>
  optional(list.length > 0 ? known(list.at(index) as Item) : undefined);

export const collections: Overloads = {
  'size(list?)': (list: List) => BigInt(list.length),
  'list?.size()': (list: List) => BigInt(list.length),
  'size(map)': (map: Mapping) => BigInt(map.keys().length),
  'map.size()': (map: Mapping) => BigInt(map.keys().length),

  'list.isSorted()': (list: Values, meter: Meter) =>
    list.every((item, index) => index === 0 || compare(list[index - 1] as Value, item, meter) <= 0),
  'list.sum()': sum,
  'list.min()': (list: Values, meter: Meter) => extreme(list, -1, meter),
  'list.max()': (list: Values, meter: Meter) => extreme(list, 1, meter),
  'list.indexOf(any)': (list: Values, item: Value, meter: Meter) =>
    BigInt(list.findIndex((each) => equals(each, item, meter))),
  'list.lastIndexOf(any)': (list: Values, item: Value, meter: Meter) =>
    BigInt(list.findLastIndex((each) => equals(each, item, meter))),
  'list?.slice(int, int)': slice,
  'list?.reverse()': (list: List) => list.toReversed(),
  'list.sort()': (list: Values, meter: Meter) => list.toSorted((a, b) => compare(a, b, meter)),
  'list.distinct()': (list: Values, meter: Meter) =>
    list.filter((item, index) => !includes(list.slice(0, index), item, meter)),
  'list.flatten()': (list: List, meter: Meter) => flatten(list, 1n, meter),
  'list.flatten(int)': flatten,
  'lists.range(int)': range,

  'sets.contains(list, list)': hasAll,
  'sets.equivalent(list, list)': (a: Values, b: Values, meter: Meter) => hasAll(a, b, meter) && hasAll(b, a, meter),
  'sets.intersects(list, list)': (a: Values, b: Values, meter: Meter) => a.some((item) => includes(b, item, meter)),

  'optional.of(any)': optional,
  'optional.ofNonZeroValue(any)': (value: Value) => optional(isZero(value) ? undefined : value),
  'optional.none()': () => optional(undefined),
  'optional.unwrap(list)': present,
  'list.unwrapOpt()': present,
  'list?.first()': (list: List) => itemAt(list, 0),
  'list?.last()': (list: List) => itemAt(list, -1),
  'optional.hasValue()': ({ value }: Optional) => value !== undefined,
  'optional.value()': ({ value }: Optional) => (value === undefined ? fail('optional.none() dereference') : value),
};
