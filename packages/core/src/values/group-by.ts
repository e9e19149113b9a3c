export function addTo<K, V>(groups: Map<K, V[]>, key: K, value: V): void {
  if (!groups.get(key)?.push(value)) groups.set(key, [value]);
}

/** The items by their key, in the order given. */
export function groupBy<T, K>(items: readonly T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}
