import { asData, getOwn, holdsLate, isData, isLate, listOf, type JsonSchema } from '@kubeloom/core/internal';
import type { Walk } from './walk';

/** The same text for equal values, whatever the order of their fields. */
export function fingerprint(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(fingerprint).join()}]`;
  if (!isData(value)) return typeof value === 'string' ? `${value.length}"${value}` : String(value);
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return `{${keys
    .sort()
    .map((key) => `${fingerprint(key)}:${fingerprint(value[key])}`)
    .join()}}`;
}

/** The values that identify an item in a list of type `map`. */
export const keysOf = (item: unknown, keys: readonly string[]): unknown[] =>
  keys.map((key) => getOwn(asData(item), key));

export function checkUnique(list: readonly unknown[], schema: JsonSchema, walk: Walk): void {
  const type = schema['x-kubernetes-list-type'];
  if (list.length < 2 || (type !== 'set' && type !== 'map')) return;
  const keys = type === 'map' ? schema['x-kubernetes-list-map-keys'] : undefined;
  const firsts = new Map<string, number>();
  list.forEach((item, index) => {
    const identity = keys ? keysOf(item, keys) : item;
    if (isLate(item) || holdsLate(identity)) return;
    const text = fingerprint(identity);
    const first = firsts.get(text);
    if (first === undefined) return void firsts.set(text, index);
    const same = keys ? `have the same ${listOf(keys, 'and')}` : 'are the same';
    const fix = keys ? `Merge them, or change the ${listOf(keys)} of one.` : 'Remove one.';
    walk.report('schema/duplicate-item', `Items ${first} and ${index} of ${walk.field} ${same}.`, fix, index);
  });
}
