import type { Pointer, RuleContext, Verdict } from '@kubeloom/core';

export type IsLate = RuleContext['isLate'];

/** Judges one field. The message gives its name and value, then `complaint`. */
export function demand<T>(
  isLate: IsLate,
  value: T,
  at: Pointer,
  allowed: (value: T) => boolean,
  complaint: string,
): Verdict {
  if (isLate(value)) return 'unknown';
  if (allowed(value)) return 'pass';
  const field = at.findLast((step) => typeof step === 'string');
  const verb = typeof at.at(-1) === 'number' ? 'contains' : 'is';
  return { at, message: `${field} ${verb} ${value === undefined ? 'not set' : JSON.stringify(value)}, ${complaint}.` };
}

export const isUnset = (value: unknown): boolean => !value;
