// For a kind with no schema. These read screened data, in which `null` is a value that is late or has been reported.
import { closest, listOf, show } from '../../diagnostics/wording';
import { asData, getOwn, isData, type Data } from '../../values/data';
import type { Cursor } from '../walk/cursor';
import { reportFormat, reportWrongType } from '../walk/scalars';
import type { Format } from '../walk/spec';

/** Checks the value under the cursor. */
export type Shape<T = unknown> = (value: T, at: Cursor) => void;

function visit(value: unknown, step: string | number, shape: Shape, at: Cursor): void {
  if (value != null) at.within([step], () => shape(value, at));
}

export const anything: Shape = () => {};

export const flag: Shape = (value, at) => typeof value === 'boolean' || reportWrongType(value, 'boolean', at);

export function scalar(is: 'string' | 'int32', format?: Format): Shape {
  return (value, at) => {
    if (is === 'string' ? typeof value !== 'string' : value !== (Number(value) | 0))
      return reportWrongType(value, is, at);
    if (format?.test(value as string) === false)
      reportFormat(`${at.field} is ${at.show(value)}`, value as string, format, at);
  };
}

export function list(item: Shape, most: number, ...rules: Shape<readonly unknown[]>[]): Shape {
  return (value, at) => {
    if (!Array.isArray(value)) return reportWrongType(value, 'list', at);
    if (value.length > most) {
      at.report(
        'value/out-of-range',
        `${at.field} has ${value.length} items, which is too many.`,
        `Use at most ${most}.`,
      );
    }
    value.forEach((each, index) => visit(each, index, item, at));
    for (const rule of rules) rule(value, at);
  };
}

/** No two items have the same `key`, or with none, are the same. */
export function distinct(key?: string): Shape<readonly unknown[]> {
  return (items, at) => {
    const values = key ? items.map((item) => asData(item)[key]) : items;
    const index = values.findIndex((value, place) => value != null && values.indexOf(value) < place);
    if (index < 0) return;
    const message = `${at.field} has ${key ? `the ${key} ` : ''}${show(values[index])} twice.`;
    at.report('schema/duplicate-item', message, 'Remove one of them.', index);
  };
}

export function object(
  fields: Readonly<Record<string, Shape>>,
  required: readonly string[] = [],
  ...rules: Shape<Data>[]
): Shape {
  const known = Object.keys(fields);
  return (value, at) => {
    if (!isData(value)) return reportWrongType(value, 'struct', at);
    const meant: (string | undefined)[] = [];
    for (const key in value) {
      const shape = getOwn(fields, key) as Shape | undefined;
      if (shape) visit(value[key], key, shape, at);
      else if (value[key] !== undefined) {
        const guess = closest(key, known) ?? known.find((name) => name.startsWith(key));
        const fix = guess
          ? `Did you mean "${guess}"?`
          : `Use ${listOf(known)}. If your cluster has newer fields, add its CRD to the bundle's \`definitions\`.`;
        at.report('schema/unknown-field', `${at.field} has no field ${show(key)}.`, fix, key);
        meant.push(guess);
      }
    }
    for (const key of required) {
      if (value[key] !== undefined || meant.includes(key)) continue;
      at.report('schema/missing-field', `${at.field} needs ${key}.`, `Set ${key}.`, key);
    }
    if (meant.length === 0) for (const rule of rules) rule(value, at);
  };
}
