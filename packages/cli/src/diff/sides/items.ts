import { isDeepStrictEqual } from 'node:util';
import { asData, asList, getOwn, isData, type ListType } from '@kubeloom/core/internal';

/** Whether two items agree on the fields that identify them. A port that names no protocol is TCP. */
export function haveSameKeys(a: unknown, b: unknown, keys: readonly string[]): boolean {
  const keyOf = (item: unknown, key: string): unknown =>
    getOwn(asData(item), key) ?? (key === 'protocol' ? 'TCP' : undefined);
  return keys.every((key) => keyOf(a, key) === keyOf(b, key));
}

/** The item of another version of a list that stands for `item`: by its keys, or its name, or else its position. */
export function counterpart(list: unknown, item: unknown, index: number, type: ListType | undefined): unknown {
  if (!isData(item)) return asList(list).find((other) => isDeepStrictEqual(other, item));
  const keys = type?.keys ?? (type?.mergeKey ? [type.mergeKey] : typeof item.name === 'string' ? ['name'] : undefined);
  const matches = (other: unknown): boolean => !keys || haveSameKeys(item, other, keys);
  const inPlace = asList(list)[index];
  return matches(inPlace) ? inPlace : asList(list).find(matches);
}
