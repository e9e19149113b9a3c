import type { InputValue } from '@kubeloom/core';
import type { InputDefinition } from '@kubeloom/core/adapter';
import { quoteText } from './template';

/** One demand on an input's value, for a variable's `validation` or a resource's `precondition`. */
export interface Constraint {
  /** The condition, given an expression for the value that has the input's type. */
  readonly condition: (value: string) => string;
  /** Plain text. It never holds the value. */
  readonly message: string;
}

const literal = (value: InputValue): string => (typeof value === 'string' ? quoteText(value) : String(value));

export function constraintsOf({ name, prefix, oneOf, min, max, integer, sensitive }: InputDefinition): Constraint[] {
  const constraints: Constraint[] = [];
  const add = (demand: string, condition: Constraint['condition']): number =>
    constraints.push({ condition, message: `The input "${name}" must ${demand}.` });
  if (prefix) add(`start with ${JSON.stringify(prefix)}`, (value) => `startswith(${value}, ${quoteText(prefix)})`);
  if (oneOf) {
    const allowed = sensitive ? 'its allowed values' : oneOf.map((value) => JSON.stringify(value)).join(', ');
    add(`be one of ${allowed}`, (value) => `contains([${oneOf.map(literal).join(', ')}], ${value})`);
  }
  if (min !== undefined) add(`be at least ${min}`, (value) => `${value} >= ${min}`);
  if (max !== undefined) add(`be at most ${max}`, (value) => `${value} <= ${max}`);
  if (integer) add('be a whole number', (value) => `floor(${value}) == ${value}`);
  return constraints;
}
