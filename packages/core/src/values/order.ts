/**
 * The items in their given order, except that each follows what it needs. `onCycle` gets each circle, with its first
 * item again at the end. There is no recursion, so a chain may be of any length.
 */
export function dependenciesFirst<T>(
  items: readonly T[],
  needs: (item: T) => readonly T[],
  onCycle: (cycle: T[]) => void,
): T[] {
  const placed = new Set<T>();
  const waiting = new Set<T>();
  const stack: { item: T; pending: T[] }[] = [];
  const enter = (item: T): void => {
    waiting.add(item);
    stack.push({ item, pending: [...new Set(needs(item))].reverse() });
  };

  for (const start of items) {
    if (!placed.has(start)) enter(start);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const next = top.pending.pop();
      if (next === undefined) {
        stack.pop();
        waiting.delete(top.item);
        placed.add(top.item);
      } else if (waiting.has(next)) {
        const path = [...waiting];
        onCycle([...path.slice(path.indexOf(next)), next]);
      } else if (!placed.has(next)) enter(next);
    }
  }
  return [...placed];
}
