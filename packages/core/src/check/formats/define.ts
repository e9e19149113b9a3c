import type { Code } from '../../diagnostics/check-codes';
import { didYouMean, listOf } from '../../diagnostics/wording';

/** A test of one string or number. On a list or map, it tests each value. */
export interface Format {
  readonly code: Code;
  /** Ends the sentence "... which is not". */
  readonly what: string;
  readonly fix: string | ((value: string | number) => string);
  test(value: string | number): boolean;
  /** For a field that takes a number or a string: how to report a string. */
  readonly forText?: Format;
  /** What takes its place on a cluster that has this feature gate on. */
  readonly gated?: { readonly gate: string; readonly format: Format };
}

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

export const someText = text('schema/missing-field', 'allowed to be empty', 'Set a value, or remove the field.', /[^]/);
