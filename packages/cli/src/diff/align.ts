/** Where an item is on each side. An index is -1 on the side that lacks the item. */
export type Pairing = readonly [from: number, to: number];

/** Above this many comparisons, items are paired by their position. */
const MOST_COMPARISONS = 4_000_000;

/** The positions of a longest sequence that both lists hold. */
function commonItems(old: readonly string[], next: readonly string[]): Pairing[] {
  if (old.length * next.length > MOST_COMPARISONS) return [];
  const width = next.length + 1;
  const lengths = new Uint32Array((old.length + 1) * width);
  const lengthFrom = (from: number, to: number): number => lengths[from * width + to] ?? 0;
  for (let from = old.length - 1; from >= 0; from--) {
    for (let to = next.length - 1; to >= 0; to--) {
      lengths[from * width + to] =
        old[from] === next[to]
          ? lengthFrom(from + 1, to + 1) + 1
          : Math.max(lengthFrom(from + 1, to), lengthFrom(from, to + 1));
    }
  }
  const common: Pairing[] = [];
  for (let [from, to] = [0, 0]; from < old.length && to < next.length;) {
    if (old[from] === next[to]) common.push([from++, to++]);
    else if (lengthFrom(from + 1, to) >= lengthFrom(from, to + 1)) from++;
    else to++;
  }
  return common;
}

/** Pairs what lies between the items that stay, so that one inserted item is one change. */
export function align(old: readonly string[], next: readonly string[]): Pairing[] {
  const pairs: Pairing[] = [];
  let [from, to] = [0, 0];
  for (const [oldEnd, nextEnd] of [...commonItems(old, next), [old.length, next.length] as const]) {
    while (from < oldEnd || to < nextEnd) pairs.push([from < oldEnd ? from++ : -1, to < nextEnd ? to++ : -1]);
    [from, to] = [oldEnd + 1, nextEnd + 1];
  }
  return pairs;
}
