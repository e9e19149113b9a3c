/** A `Map` or a `WeakMap`. */
type Cache<K, V> = Pick<Map<K, V>, 'get' | 'has'> & { set(key: K, value: V): unknown };

/** What the cache has for `key`, even if that is `undefined`. The first time, `make` works it out. */
export function cached<K, V>(cache: Cache<K, V>, key: K, make: () => NoInfer<V>): V {
  let value = cache.get(key);
  if (value === undefined && !cache.has(key)) cache.set(key, (value = make()));
  return value as V;
}
