import { asData, valueAt, type Data, type Pointer } from '@kubeloom/core/internal';

/** A copy without some keys of the map at `pointer`. A map that this empties goes too. */
export function withoutKeys<T extends Data>(object: T, pointer: Pointer, keys: readonly string[]): T {
  if (!keys.some((key) => valueAt(object, [...pointer, key]) !== undefined)) return object;
  const [step, ...rest] = pointer;
  const pairs = Object.entries(object).flatMap(([key, value]) => {
    if (step === undefined) return keys.includes(key) ? [] : [[key, value]];
    if (key !== step) return [[key, value]];
    const inner = withoutKeys(asData(value), rest, keys);
    return Object.keys(inner).length > 0 ? [[key, inner]] : [];
  });
  return Object.fromEntries(pairs) as T;
}
