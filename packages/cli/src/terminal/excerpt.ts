import { printable } from './printable';

const WIDTH = 120;
const LEAD = 40;

/** A source line with a mark under `column`. Of a long line, only the part around the mark. */
export function excerpt(text: string, line: number, column: number): string[] {
  const from = text.length > WIDTH ? Math.max(0, column - 1 - LEAD) : 0;
  const clean = (part: string): string => printable(part.replaceAll('\t', ' '));
  const before = (from > 0 ? '…' : '') + clean(text.slice(from, column - 1));
  const after = clean(text.slice(column - 1, from + WIDTH)) + (text.length > from + WIDTH ? '…' : '');
  return [`${line} | ${before}${after}`, `${' '.repeat(String(line).length)} | ${' '.repeat(before.length)}^`];
}
