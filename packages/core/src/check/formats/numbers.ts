import { parseQuantity } from '../../values/quantity';
import type { Format } from './define';
import { isPortName } from './names';
import { remembered } from '../../values/remembered';

export const INT32_MAX = 2 ** 31 - 1;

export function between(least: number, most: number): Format {
  const range = `from ${least} to ${most}`;
  const test = (value: string | number): boolean => Number(value) >= least && Number(value) <= most;
  return { code: 'value/out-of-range', what: range, fix: `Use a number ${range}.`, test };
}

export function atLeast(least: number): Format {
  return { ...between(least, Infinity), what: `${least} or more`, fix: `Use ${least} or more.` };
}

export const nonNegative = atLeast(0);
export const positive = atLeast(1);
export const unixId = between(0, INT32_MAX);

export const fileMode: Format = {
  ...between(0, 0o777),
  code: 'volume/invalid-mode',
  what: 'a file mode from 0 to 0o777',
  fix: (mode) => `Modes are octal: write ${/^[0-7]{3}$/.test(String(mode)) ? `0o${mode}` : 'one such as 0o644'}.`,
};

export const portNumber: Format = { ...between(1, 65535), code: 'port/invalid-number', what: 'a port number' };

export const portName: Format = {
  code: 'port/invalid-name',
  what: 'a valid port name',
  fix: (name) =>
    /^\d+$/.test(String(name))
      ? 'Write a port number without quotes.'
      : 'Use at most 15 lower-case letters, digits and "-", with at least one letter, no "--", and no "-" at either end.',
  test: (name) => isPortName(String(name)),
};

export const portNumberOrName: Format = {
  ...portNumber,
  test: (port) => (typeof port === 'number' ? portNumber : portName).test(port),
  forText: portName,
};

const isPercent = (value: string): boolean => /^\d+%$/.test(value);

export const countOrPercent: Format = {
  code: 'value/out-of-range',
  what: 'a count or a percentage',
  fix: 'Use a number that is 0 or more, or a string such as "25%".',
  test: (value) => (typeof value === 'number' ? value >= 0 : isPercent(value)),
};

export const countOrShare: Format = {
  ...countOrPercent,
  what: 'a count or a percentage of at most 100',
  test: (value) => countOrPercent.test(value) && (typeof value === 'number' || parseInt(value, 10) <= 100),
};

/** The value of a quantity in billionths. `undefined` when it is absent or unknown. */
export const nanosOf = remembered((quantity: string | number | null | undefined) =>
  quantity === null || quantity === undefined ? undefined : parseQuantity(quantity)?.nanos,
);

export const nonNegativeQuantity: Format = { ...nonNegative, test: (value) => (nanosOf(value) ?? 0n) >= 0n };

export const positiveQuantity: Format = {
  code: 'value/out-of-range',
  what: 'above 0',
  fix: 'Use a quantity above 0.',
  test: (value) => (nanosOf(value) ?? 0n) > 0n,
};
