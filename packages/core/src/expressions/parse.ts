import { brandOf } from '../values/brand';
import { hasMarker, labelIn, markersIn, anyMarkers } from './markers';
import { describeValue } from './parts';
import { call, isLate, type Expr, type Value } from './tree';

/** What users hold of a tree. */
export interface Handle {
  readonly tree: Value;
}

export const isHandle = (value: unknown): value is Handle => brandOf(value) === 'input' && 'tree' in (value as object);

interface Reading {
  readonly text: string;
  readonly tree: Expr;
}

const MOST_NESTED = 3;

const asJson = ({ text, tree }: Reading): Reading => ({
  text: JSON.stringify(text).slice(1, -1),
  tree: call('unquoted', call('json', call('text', tree))),
});
const asUrl = ({ text, tree }: Reading): Reading => ({ text: encodeURIComponent(text), tree: call('urlEncode', tree) });

function repeated(first: Reading, encode: (reading: Reading) => Reading): Reading[] {
  const all = [first];
  while (all.length <= MOST_NESTED) all.push(encode(all.at(-1) as Reading));
  return all;
}

/** A marker as `JSON.stringify` and then `encodeURIComponent` may have left it. JSON escapes nothing in a URL. */
function* readingsOf(plain: Reading, isJson: boolean): Generator<Reading> {
  yield plain;
  const first = isJson ? { text: JSON.stringify(plain.text), tree: call('json', plain.tree) } : plain;
  for (const reading of repeated(first, asJson)) yield* repeated(reading, asUrl);
}

function parse(text: string): Value {
  const parts: Value[] = [];
  let from = 0;
  for (const marker of markersIn(text)) {
    for (const reading of readingsOf(marker as Reading, marker.form === 'json')) {
      const start = marker.at - reading.text.indexOf(marker.number);
      if (start < from || !text.startsWith(reading.text, start)) continue;
      parts.push(text.slice(from, start), reading.tree);
      from = start + reading.text.length;
      break;
    }
  }
  return parts.length === 0 ? text : call('text', ...[...parts, text.slice(from)].filter((part) => part !== ''));
}

/** The tree of an input, or of text that has inputs in it. Any other value is given back. */
export function treeOf<T>(value: T): T | Value {
  if (typeof value === 'string') return hasMarker(value) ? parse(value) : value;
  return isHandle(value) ? value.tree : value;
}

/** Whether a value is an input, or depends on one, before or after it was frozen. */
export function holdsInput(value: unknown): boolean {
  return typeof value === 'string' ? hasMarker(value) : isHandle(value) || isLate(value);
}

/** Text for a person to read, with each marker described. */
export function withoutMarkers(text: string): string {
  return hasMarker(text) ? describeValue(parse(text)) : text;
}

/** What is left of an input in literal text. */
export interface Remains {
  readonly name: string | undefined;
  readonly isBase64: boolean;
}

const BASE64 = /[\w+/-]{80,}/g;

export function remainsIn(text: string, depth = 0): Remains | undefined {
  if (hasMarker(text)) return { name: markersIn(text)[0]?.label ?? labelIn(text), isBase64: depth > 0 };
  for (const run of anyMarkers() && depth < MOST_NESTED ? (text.match(BASE64) ?? []) : []) {
    // Other letters may stand right before it.
    for (const skipped of [0, 1, 2, 3]) {
      const found = remainsIn(Buffer.from(run.slice(skipped), 'base64').toString(), depth + 1);
      if (found) return found;
    }
  }
  return undefined;
}
