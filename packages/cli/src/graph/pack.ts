import { moved, type Drawing } from './svg';

const CELL = 10;

/** Puts each drawing as high, and then as far left, as it fits in `width`. */
export function packed(drawings: readonly Drawing[], width: number, gap: { x: number; y: number }): Drawing {
  const cellsOf = (drawing: Drawing): number => Math.ceil((drawing.width + gap.x) / CELL);
  const skyline = Array<number>(
    drawings.reduce((most, each) => Math.max(most, cellsOf(each)), Math.ceil((width + gap.x) / CELL)),
  ).fill(0);
  const result = { width: 0, height: 0, svg: '' };
  // Starting only where another has started or ended lines drawings up in columns.
  const starts = new Set([0]);
  for (const drawing of drawings) {
    const cells = cellsOf(drawing);
    let [cell, y] = [0, Infinity];
    for (const start of starts) {
      if (start + cells > skyline.length) continue;
      const top = Math.max(...skyline.slice(start, start + cells));
      if (top < y || (top === y && start < cell)) [cell, y] = [start, top];
    }
    skyline.fill(y + drawing.height + gap.y, cell, cell + cells);
    starts.add(cell + cells);
    result.width = Math.max(result.width, cell * CELL + drawing.width);
    result.height = Math.max(result.height, y + drawing.height);
    result.svg += moved(drawing, cell * CELL, y);
  }
  return result;
}
