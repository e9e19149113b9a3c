import { diffArrays } from 'diff';

/** Where an item is on each side. An index is -1 on the side that lacks the item. */
export type Pairing = readonly [from: number, to: number];

/** With more insertions and removals than this, items are paired by their position. */
const MOST_EDITS = 2000;

/** Pairs what lies between the items that stay, so that one inserted item is one change. */
export function align(old: string[], next: string[]): Pairing[] {
  const pairs: Pairing[] = [];
  let [from, to, oldEnd, nextEnd] = [0, 0, 0, 0];
  const pairUp = (): void => {
    while (from < oldEnd || to < nextEnd) pairs.push([from < oldEnd ? from++ : -1, to < nextEnd ? to++ : -1]);
  };
  for (const { added, removed, count } of diffArrays(old, next, { maxEditLength: MOST_EDITS }) ?? []) {
    if (!added && !removed) pairUp();
    if (!added) oldEnd += count;
    if (!removed) nextEnd += count;
    if (!added && !removed) [from, to] = [oldEnd, nextEnd];
  }
  [oldEnd, nextEnd] = [old.length, next.length];
  pairUp();
  return pairs;
}
