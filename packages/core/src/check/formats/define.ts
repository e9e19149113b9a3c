import type { Code } from '../codes';
import type { Format } from '../walk/spec';
import { didYouMean, listOf } from '../wording';

/** A format of strings. */
export function text(
  code: Code,
  what: string,
  fix: Format['fix'],
  test: RegExp | ((value: string) => boolean),
): Format {
  const accepts = typeof test === 'function' ? test : (value: string): boolean => test.test(value);
  return { code, what, fix, test: (value) => accepts(String(value)) };
}

/** For fields whose values the schema does not list, or lists wrongly. */
export function among(...values: string[]): Format {
  const named = values.filter(Boolean);
  const fix = (value: string | number): string => `${didYouMean(String(value), named)}Use ${listOf(named)}.`;
  return text('schema/unsupported-value', 'supported here', fix, (value) => values.includes(value));
}

export function orEmpty(format: Format): Format {
  return { ...format, test: (value) => value === '' || format.test(value) };
}

export const someText = text('schema/missing-field', 'a value', 'Give a value, or leave it out.', /[^]/);
