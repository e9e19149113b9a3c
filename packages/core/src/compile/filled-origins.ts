// Layers are searched while the inputs are open. One late value may then come to many fields, and shift a list's items.
import { isDeepStrictEqual } from 'node:util';
import { itemKey } from '../diagnostics/path';
import { isLate, possibleItems, SPREAD } from '../expressions';
import { pathIn } from '../pods/templates';
import type { Subject } from '../relations/subject';
import { getOwn, isData, valueAt, type Pointer } from '../values/data';
import { leavesOf, type FieldOrigin } from './provenance';

/** The index of the open item that a final one comes from. */
function indexOf(open: readonly unknown[], item: unknown, index: number): number {
  if (!open.some(isLate)) return index;
  const key = itemKey(item, -1);
  const all = possibleItems(open);
  const found =
    all.find((each) => (key === -1 ? isDeepStrictEqual(each.item, item) : itemKey(each.item, -1) === key)) ??
    all.find((each) => isLate(open[each.index]));
  return found?.index ?? index;
}

/** The field of the open object that a field of the final one comes from. */
function openPointer(open: unknown, final: unknown, [step, ...rest]: Pointer): Pointer {
  if (step === undefined || isLate(open)) return [];
  const inner = valueAt(final, [step]);
  const isSpread = isData(open) && getOwn(open, String(step)) === undefined && isLate(open[SPREAD]);
  const own = isSpread ? SPREAD : Array.isArray(open) ? indexOf(open, inner, Number(step)) : step;
  return [own, ...openPointer(valueAt(open, [own]), inner, rest)];
}

/** @param origins - Those of the fields of `open`, from which the subject's object is made. */
export function filledOrigins(subject: Subject, open: unknown, origins: readonly FieldOrigin[]): FieldOrigin[] {
  const { object, uses } = subject;
  if (!uses)
    return origins
      .map((field) => ({ ...field, value: valueAt(object, field.pointer) }))
      .filter(({ value }) => value !== undefined);
  const byPointer = new Map(origins.map((origin) => [JSON.stringify(origin.pointer), origin]));
  return leavesOf(object).map((leaf) => ({
    ...(byPointer.get(JSON.stringify(openPointer(open, object, leaf.pointer))) ?? { source: 'server default' }),
    ...leaf,
    path: pathIn(subject, leaf.pointer, object),
  }));
}
