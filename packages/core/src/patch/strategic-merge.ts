import { isDeepStrictEqual } from 'node:util';
import { show } from '../diagnostics/wording';
import { isLate, over } from '../expressions';
import { typeOfChild } from '../schema/fields';
import type { ListType, ValueType } from '../schema/types';
import { asData, asList, getOwn, isData, setOwn, type Data, type Pointer } from '../values/data';

export type OnInvalid = (pointer: Pointer, message: string, fix: string) => void;

const DIRECTIVE = '$patch';
/** List keys that the server defaults, so that leaving one out is the same as giving this. */
const KEY_DEFAULTS: Data = { protocol: 'TCP' };

/** Applies a strategic merge patch. Where `type` is not known, lists replace. */
export function strategicMerge(
  base: unknown,
  patch: unknown,
  type: ValueType | undefined,
  pointer: Pointer,
  invalid: OnInvalid,
): unknown {
  if (Array.isArray(patch))
    return type?.is === 'list' && type.merges ? mergeList(asList(base), patch, type, pointer, invalid) : patch;
  if (!isData(patch)) return over(patch, base);

  const directive = patch[DIRECTIVE];
  if (directive === 'delete') return null;
  if (directive !== undefined && directive !== 'replace') {
    invalid(pointer, `${show(directive)} is not a patch directive.`, "Use `$patch: 'delete'` or `$patch: 'replace'`.");
  }
  const merged: Data = directive === 'replace' ? {} : { ...asData(base) };
  for (const [key, change] of Object.entries(patch)) {
    if (key === DIRECTIVE) continue;
    const value = strategicMerge(getOwn(merged, key), change, typeOfChild(type, key), [...pointer, key], invalid);
    if (value === null) Reflect.deleteProperty(merged, key);
    else setOwn(merged, key, value);
  }
  return merged;
}

function mergeList(
  base: readonly unknown[],
  patch: readonly unknown[],
  type: ListType,
  pointer: Pointer,
  invalid: OnInvalid,
): unknown[] {
  const { mergeKey } = type;
  if (mergeKey === undefined)
    return [
      ...new Set([
        ...base,
        ...patch.filter((item) => !isLate(item) || !base.some((own) => isDeepStrictEqual(own, item))),
      ]),
    ];
  const replacesList = (item: unknown): boolean =>
    asData(item)[DIRECTIVE] === 'replace' && asData(item)[mergeKey] === undefined;
  const replaces = patch.some(replacesList);
  const merged = replaces ? [] : [...base];
  const patched = new Set<unknown>();

  for (const item of patch.filter((each) => !replacesList(each))) {
    if (asData(item)[mergeKey] === undefined) {
      invalid(
        pointer,
        `An item of the patch has no ${show(mergeKey)}.`,
        `Give it the \`${mergeKey}\` of the item to change, or a new one.`,
      );
      continue;
    }
    // A key that the patch repeats makes a second item, for the checks to report. Merged, the first would be lost.
    const found = indexOf(merged, asData(item), type.keys ?? [mergeKey], type.item);
    const repeats = patched.has(merged[found]) && asData(item)[DIRECTIVE] !== 'delete';
    const index = found < 0 || repeats ? merged.length : found;
    const value = strategicMerge(merged[index], item, type.item, [...pointer, index], invalid);
    merged.splice(index, 1, ...(value === null ? [] : [value]));
    patched.add(value);
  }
  return merged;
}

function indexOf(items: readonly unknown[], wanted: Data, keys: readonly string[], type: ValueType): number {
  const defaultOf = (key: string): unknown =>
    type.is === 'struct' && !type.builtIn ? type.fields.get(key)?.default : KEY_DEFAULTS[key];
  const valueOf = (item: unknown, key: string): unknown => asData(item)[key] ?? defaultOf(key);
  const agrees = (item: unknown, key: string): boolean => isDeepStrictEqual(valueOf(item, key), valueOf(wanted, key));
  const exact = items.findIndex((item) => keys.every((key) => agrees(item, key)));
  return exact >= 0
    ? exact
    : items.findIndex((item) => keys.every((key) => wanted[key] === undefined || agrees(item, key)));
}
