import type { RE2JS } from 're2js';
import { regexOf } from '../../formats/regex';
import { lengthOf } from '../../formats/text';
import { fail, type Meter } from '../values/failure';
import type { Tagged } from '../values/value';
import type { Overloads } from './overloads';

/** Indexes count code points. One may stand just past the end. */
function offsetOf(text: string, index: bigint): number {
  const points = [...text];
  if (index < 0n || index > points.length) fail(`index out of range: ${index}`);
  return points.slice(0, Number(index)).join('').length;
}

const indexAt = (text: string, offset: number): bigint => BigInt(offset < 0 ? -1 : lengthOf(text.slice(0, offset)));

function search(text: string, part: string, from: bigint, method: 'indexOf' | 'lastIndexOf'): bigint {
  if (part === '') return from;
  if (from >= lengthOf(text)) return -1n;
  return indexAt(text, text[method](part, offsetOf(text, from)));
}

function substring(text: string, start: bigint, end: bigint): string {
  return start > end ? fail('invalid substring range') : text.slice(offsetOf(text, start), offsetOf(text, end));
}

/** Into at most `most` parts, unless that is negative. */
function split(text: string, separator: string, most: bigint): string[] {
  const parts = separator === '' ? [...text] : text.split(separator);
  if (most < 0n || most >= parts.length) return parts;
  return most === 0n ? [] : [...parts.slice(0, Number(most) - 1), parts.slice(Number(most) - 1).join(separator)];
}

function join(parts: readonly unknown[], separator: string, meter: Meter): string {
  const texts = parts.map((part) => (typeof part === 'string' ? part : fail('join needs a list of strings')));
  meter.spend(texts.reduce((sum, text) => sum + text.length + separator.length, 0) / 8);
  return texts.join(separator);
}

function replace(text: string, old: string, fresh: string, most: bigint, meter: Meter): string {
  const parts = old === '' ? ['', ...text, ''] : text.split(old);
  const rest = most < 0n ? [] : parts.splice(Number(most) + 1);
  return [join(parts, fresh, meter), ...rest].join(old);
}

function regexFor(text: string, pattern: string, meter: Meter): RE2JS {
  meter.spend((text.length / 10 + 1) * (pattern.length / 4));
  return regexOf(pattern) ?? fail('a regular expression is not valid');
}

const matches = (text: string, pattern: string, meter: Meter): boolean => regexFor(text, pattern, meter).test(text);

function findAll(text: string, pattern: string, most: bigint, meter: Meter): string[] {
  const matcher = regexFor(text, pattern, meter).matcher(text);
  const found: string[] = [];
  for (let end = -1; (most < 0n || found.length < most) && matcher.find(); end = matcher.end()) {
    // Go passes over an empty match that touches the one before it.
    if (matcher.end() !== end) found.push(matcher.group() ?? '');
  }
  return found;
}

const SPACE = /\p{White_Space}/u;

function trim(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && SPACE.test(text.charAt(start))) start++;
  while (start < end && SPACE.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

const ESCAPED = '\x07\b\f\n\r\t\v\\"';
export const quote = (text: string): string =>
  `"${Array.from(text, (each) => (ESCAPED.includes(each) ? `\\${'abfnrtv\\"'[ESCAPED.indexOf(each)]}` : each)).join('')}"`;

export const strings: Overloads = {
  'size(string)': (text: string) => BigInt(lengthOf(text)),
  'string.size()': (text: string) => BigInt(lengthOf(text)),
  'size(bytes)': ({ value }: Tagged<string>) => BigInt(value.length),
  'bytes.size()': ({ value }: Tagged<string>) => BigInt(value.length),
  'string.contains(string)': (text: string, part: string) => text.includes(part),
  'string.startsWith(string)': (text: string, part: string) => text.startsWith(part),
  'string.endsWith(string)': (text: string, part: string) => text.endsWith(part),

  'string.charAt(int)': (text: string, index: bigint) => [...text.slice(offsetOf(text, index))][0] ?? '',
  'string.indexOf(string)': (text: string, part: string) => indexAt(text, text.indexOf(part)),
  'string.indexOf(string, int)': (text: string, part: string, from: bigint) => search(text, part, from, 'indexOf'),
  'string.lastIndexOf(string)': (text: string, part: string) => indexAt(text, text.lastIndexOf(part)),
  'string.lastIndexOf(string, int)': (text: string, part: string, from: bigint) =>
    search(text, part, from, 'lastIndexOf'),
  'string.substring(int)': (text: string, start: bigint) => text.slice(offsetOf(text, start)),
  'string.substring(int, int)': substring,
  'string.lowerAscii()': (text: string) => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()),
  'string.upperAscii()': (text: string) => text.replace(/[a-z]+/g, (letters) => letters.toUpperCase()),
  'string.trim()': trim,
  'string.split(string)': (text: string, separator: string) => split(text, separator, -1n),
  'string.split(string, int)': split,
  'string.replace(string, string)': (text: string, old: string, fresh: string, meter: Meter) =>
    replace(text, old, fresh, -1n, meter),
  'string.replace(string, string, int)': replace,
  'list.join()': (parts: readonly unknown[], meter: Meter) => join(parts, '', meter),
  'list.join(string)': join,
  'strings.quote(string)': quote,

  'matches(string, string)': matches,
  'string.matches(string)': matches,
  'string.find(string)': (text: string, pattern: string, meter: Meter) => findAll(text, pattern, 1n, meter)[0] ?? '',
  'string.findAll(string)': (text: string, pattern: string, meter: Meter) => findAll(text, pattern, -1n, meter),
  'string.findAll(string, int)': findAll,
};
