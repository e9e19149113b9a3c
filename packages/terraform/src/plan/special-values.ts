import { isData, isLate } from '@kubeloom/core/internal';
import { isPlainText, PROTO_KEY } from '../syntax/template';
import type { Writer } from '../syntax/writer';

/** The keys and indexes that lead to special values, as a tree. It is empty at such a value. */
export type SpecialValues = ReadonlyMap<string | number, SpecialValues>;

const HERE: SpecialValues = new Map();

/**
 * Finds what may not pass through Terraform as it is: a late value, a null, and a key or literal that needs escaping
 * or is not ASCII. Most of an object is none of these, so the checks and the encoder visit only what this finds.
 */
export function specialValuesIn(value: unknown, writer: Writer): SpecialValues | undefined {
  if (value === null || isLate(value)) return HERE;
  if (typeof value === 'string' && !isPlainText(value)) return HERE;
  if (typeof value === 'string' || typeof value === 'number')
    return writer.escape?.(value, 'manifest') === undefined ? undefined : HERE;

  let found: Map<string | number, SpecialValues> | undefined;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) {
      const inside = specialValuesIn(value[index], writer);
      if (inside) (found ??= new Map()).set(index, inside);
    }
  } else if (isData(value)) {
    for (const key of Object.keys(value)) {
      const inside = specialValuesIn(value[key], writer);
      if (inside || isSpecialKey(key, writer)) (found ??= new Map()).set(key, inside ?? HERE);
    }
  }
  return found;
}

function isSpecialKey(key: string, writer: Writer): boolean {
  return !isPlainText(key) || key === PROTO_KEY || writer.escape?.(key, 'manifestKey') !== undefined;
}
