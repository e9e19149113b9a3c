import { escapeExpansion } from '../values/expansion';
import { sha256 } from '../values/hash';
import { isLate, type Dialect, type Fn, type Foreign, type InputType, type InputValue, type Value } from './tree';

/** A constant as it stands in text. Terraform and Helm write no exponent, so neither do we. */
export function valueText(value: Value): string {
  const text = String(value ?? '');
  const hasExponent = typeof value === 'number' && text.includes('e');
  return hasExponent ? value.toLocaleString('en-US', { useGrouping: false, maximumSignificantDigits: 21 }) : text;
}

export const isScalar = (value: unknown): value is InputValue =>
  typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);

/** What each function means. Its arguments here are constants. */
export const MEANINGS: Dialect<Value> = {
  text: (...parts) => parts.map(valueText).join(''),
  when: (test, then, otherwise) => (test ? then : otherwise),
  isSet: Boolean,
  equals: (a, b) => a === b,
  not: (test) => !test,
  and: (...tests) => tests.every(Boolean),
  or: (...tests) => tests.some(Boolean),
  matches: (text, pattern) => new RegExp(pattern).test(valueText(text)),
  base64: (text) => Buffer.from(valueText(text)).toString('base64'),
  sha256: (text, length) => sha256(valueText(text), length),
  json: (value) => (typeof value === 'number' ? valueText(value) : JSON.stringify(value ?? null)),
  unquoted: (text) => valueText(text).slice(1, -1),
  urlEncode: (text) => encodeURIComponent(Buffer.from(valueText(text)).toString()),
  truncate: (text, length) => [...valueText(text)].slice(0, length).join(''),
  escapeExpansion: (text) => escapeExpansion(valueText(text)),
  shared: valueText,
  map: (value, change) => change(value as InputValue) as Value,
};

const RESULTS: Readonly<Record<Exclude<Fn, 'when'>, InputType | undefined>> = {
  text: 'string',
  isSet: 'boolean',
  equals: 'boolean',
  not: 'boolean',
  and: 'boolean',
  or: 'boolean',
  matches: 'boolean',
  base64: 'string',
  sha256: 'string',
  json: 'string',
  unquoted: 'string',
  urlEncode: 'string',
  truncate: 'string',
  escapeExpansion: 'string',
  shared: 'string',
  map: undefined,
};

/** The type that a value has whenever it is there. Nothing if that is not known, or not always the same. */
export function typeOfValue(value: Value): Foreign['type'] {
  if (!isLate(value)) return value === undefined ? undefined : (typeof value as InputType);
  if (value.is === 'release') return 'string';
  if (value.is !== 'call') return value.type;
  if (value.fn !== 'when') return RESULTS[value.fn];
  const types = new Set(value.args.slice(1).flatMap((branch) => (branch === undefined ? [] : [typeOfValue(branch)])));
  return types.size === 1 ? [...types][0] : undefined;
}

/** Whether it is text, or will be. */
export const isTextual = (value: unknown): boolean =>
  typeof value === 'string' || (isLate(value) && typeOfValue(value) === 'string');

type Replacements = readonly (readonly [from: string, to: string])[];

/**
 * Terraform and Helm encode through Go. These replacements, in order, make of its text what `MEANINGS` gives. JSON has no
 * line break, so one can stand for an escaped backslash meanwhile.
 */
export const FROM_GO: Readonly<Record<'json' | 'urlEncode', Replacements>> = {
  json: [
    ['\\\\', '\n'],
    ...[...'<>&\u2028\u2029\b\f'].map(
      (character) =>
        [
          `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
          JSON.stringify(character).slice(1, -1),
        ] as const,
    ),
    ['\n', '\\\\'],
  ],
  urlEncode: [
    ['+', '%20'],
    ...[..."!'()*"].map((character) => [`%${character.charCodeAt(0).toString(16).toUpperCase()}`, character] as const),
  ],
};

/** `escapeExpansion` and `truncate` in RE2, which cannot look ahead, and repeats at most 1,000 times. */
export const IN_RE2 = {
  expansion: { pattern: String.raw`(\$\$+)|(\$)(\()`, replacement: '$1$1$2$2$3' },
  start: (length: number): string => `(?s)^.{0,${length}}`,
  longestStart: 1000,
};
