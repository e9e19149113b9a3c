const MOST_REMEMBERED = 1000;

/** For a slow pure function of values that a bundle repeats, such as quantities and time zones. */
export function remembered<K, V>(compute: (key: K) => V): (key: K) => V {
  const results = new Map<K, V>();
  return (key) => {
    if (!results.has(key)) {
      if (results.size === MOST_REMEMBERED) results.clear();
      results.set(key, compute(key));
    }
    return results.get(key) as V;
  };
}
