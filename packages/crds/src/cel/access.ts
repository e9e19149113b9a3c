import { noOverload } from './values/compare';
import { DataMap } from './values/data';
import { fail, type Meter } from './values/failure';
import { cannotKnow, isPartial } from './values/stems';
import { amountOf, isList, isOptional, known, Mapping, optional, type Item, type Value } from './values/value';

/** `undefined` when it is absent. `field` is the name that `key` stands for in an object with named fields. */
function lookUp(holder: Value, key: Value, field: string | undefined, meter: Meter): Value | undefined {
  if (field !== undefined && holder instanceof DataMap && holder.isStruct) return holder.get(field) ?? undefined;
  if (isPartial(key)) return cannotKnow(key.value);
  if (holder instanceof Mapping) return holder.get(key);
  const index = Number(amountOf(key));
  if (!isList(holder) || !Number.isInteger(index)) return noOverload('index', [holder, key], meter);
  meter.place = holder.places?.[index] ?? meter.place;
  return index >= 0 && index < holder.length ? known(holder[index] as Item) : undefined;
}

/** `a.b`, `a[b]`, `a.?b` or `a[?b]`. After one optional step, each later step is optional too. */
export function access(holder: Value, key: Value, field: string | undefined, mayLack: boolean, meter: Meter): Value {
  if (isOptional(holder)) return holder.value === undefined ? holder : access(holder.value, key, field, true, meter);
  if (mayLack && !isList(holder) && !(holder instanceof Mapping)) return optional(undefined);
  const found = lookUp(holder, key, field, meter);
  if (mayLack) return optional(found);
  if (found !== undefined) return found;
  return fail(isList(holder) ? 'index out of bounds' : field === undefined ? 'no such key' : `no such key: ${field}`);
}

/** `has(a.b)`, which does not read the value, so a late one counts as present. */
export function isPresent(holder: Value, key: string, field: string): boolean {
  if (isOptional(holder)) return holder.value !== undefined && isPresent(holder.value, key, field);
  if (holder instanceof DataMap && holder.isStruct) return holder.hasField(field);
  if (isList(holder)) fail('a list has no fields');
  return holder instanceof Mapping && holder.has(key);
}
