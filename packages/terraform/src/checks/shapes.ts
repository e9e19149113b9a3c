import type { LateValues } from '@kubeloom/core';
import { isData } from '@kubeloom/core/adapter';

export type Test = (value: unknown, late: LateValues) => boolean;

/** What an option may be, in words and as a test. */
export type Shape = readonly [expected: string, accepts: Test];
export type Shapes = Readonly<Record<string, Shape>>;

export const isText: Test = (value) => typeof value === 'string' && value !== '';
export const isBoolean: Test = (value) => typeof value === 'boolean';
export const matching =
  (pattern: RegExp): Test =>
  (value) =>
    typeof value === 'string' && pattern.test(value);
export const listOf =
  (item: Test): Test =>
  (value, late) =>
    Array.isArray(value) && value.every((each) => item(each, late));
export const optional =
  (test: Test): Test =>
  (value, late) =>
    value === undefined || test(value, late);
export const struct =
  (fields: Readonly<Record<string, Test>>): Test =>
  (value, late) =>
    isData(value) &&
    Object.keys(value).every((key) => Object.hasOwn(fields, key) || value[key] === undefined) &&
    Object.entries(fields).every(([key, test]) => test(value[key], late));

export const anyOf =
  (...tests: readonly Test[]): Test =>
  (value, late) =>
    tests.some((test) => test(value, late));
export const oneOf =
  (...values: readonly unknown[]): Test =>
  (value) =>
    values.includes(value);
export const mapOf =
  (key: Test, item: Test): Test =>
  (value, late) =>
    isData(value) && Object.entries(value).every(([name, each]) => key(name, late) && item(each, late));
export const notEmpty =
  (test: Test): Test =>
  (value, late) =>
    test(value, late) && Object.keys(value as object).length > 0;
export const isLate: Test = (value, late) => late.isLate(value);
