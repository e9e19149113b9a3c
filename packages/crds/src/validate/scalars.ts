import { formatOf } from '../formats';
import { regexOf } from '../formats/regex';
import { lengthOf } from '../formats/text';
import type { JsonSchema } from '@kubeloom/core/internal';
import { ASK_THE_SERVER, oneLine, type Walk } from './walk';

/** Of a string's characters, a list's items or an object's fields. */
export function checkCount(
  count: number,
  least: number | undefined,
  most: number | undefined,
  unit: string,
  walk: Walk,
): void {
  const isShort = least !== undefined && count < least;
  if (!isShort && (most === undefined || count <= most)) return;
  const counted = (number = 0): string => `${number} ${unit}${number === 1 ? '' : 's'}`;
  const limit = isShort ? `at least ${counted(least)}` : `at most ${counted(most)}`;
  walk.report(
    'value/out-of-range',
    `${walk.field} has ${counted(count)}, which is too ${isShort ? 'few' : 'many'}.`,
    `Use ${limit}.`,
  );
}

export function checkString(text: string, schema: JsonSchema, walk: Walk): void {
  const { minLength, maxLength, pattern } = schema;
  if (minLength !== undefined || maxLength !== undefined) {
    checkCount(lengthOf(text), minLength, maxLength, 'character', walk);
  }
  const format = schema.format === undefined ? undefined : formatOf(schema.format);
  if (format && !format.test(text)) {
    walk.report(
      'value/malformed',
      `${walk.opening(text)}, which is not ${format.what}.`,
      `Use a value such as "${format.example}".`,
    );
  }
  if (pattern === undefined) return;
  const matches = regexOf(pattern)?.test(text);
  if (matches === false) {
    const message = `${walk.opening(text)}, which does not match the pattern in the CRD.`;
    walk.report('value/malformed', message, `Use a value that matches \`${oneLine(pattern)}\`.`);
  } else if (matches === undefined) {
    const message = `${walk.field} was not checked against the pattern \`${oneLine(pattern)}\`, which is not a valid RE2 regular expression.`;
    walk.report('custom/not-checked', message, ASK_THE_SERVER);
    walk.isUnsure = true;
  }
}

/** The server's test, which allows for a small error in a quotient that is not whole. */
function isMultiple(value: number, factor: number): boolean {
  if (Number.isInteger(value) && Math.abs(value) < 2 ** 63) return value % Math.trunc(factor) === 0;
  const quotient = factor < 1 ? (1 / factor) * value : value / factor;
  const whole = Math.trunc(quotient);
  return (
    Number.isSafeInteger(whole) && (quotient === whole || (whole > 0 && (quotient - whole) / (quotient + whole) < 1e-9))
  );
}

export function checkNumber(value: number, schema: JsonSchema, walk: Walk): void {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf } = schema;
  // The server compares a whole number with the whole part of a limit.
  const past = (limit: number): number => value - (Number.isInteger(value) ? Math.trunc(limit) : limit);
  const refuse = (what: string, fix: string): void =>
    walk.report('value/out-of-range', `${walk.opening(value)}, which is ${what}.`, fix);

  if (minimum !== undefined && (exclusiveMinimum ? past(minimum) <= 0 : past(minimum) < 0)) {
    refuse('too small', exclusiveMinimum ? `Use a number above ${minimum}.` : `Use ${minimum} or more.`);
  }
  if (maximum !== undefined && (exclusiveMaximum ? past(maximum) >= 0 : past(maximum) > 0)) {
    refuse('too large', exclusiveMaximum ? `Use a number below ${maximum}.` : `Use ${maximum} or less.`);
  }
  if (multipleOf !== undefined && !isMultiple(value, multipleOf)) {
    refuse(`not a multiple of ${multipleOf} in the API server's arithmetic`, `Use another multiple of ${multipleOf}.`);
  }
}
