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

export function constraintsOf({ name, prefix, oneOf, min, max, integer, nonEmpty }: InputDefinition): Constraint[] {
  const constraints: Constraint[] = [];
  const add = (demand: string, condition: Constraint['condition']): number =>
    constraints.push({ condition, message: `The input "${name}" must ${demand}.` });
  if (nonEmpty) add('not be empty', (value) => `${value} != ""`);
  if (prefix) add(`start with ${JSON.stringify(prefix)}`, (value) => `startswith(${value}, ${quoteText(prefix)})`);
  if (oneOf) {
    const allowed = oneOf.map((value) => JSON.stringify(value)).join(', ');
    add(`be one of ${allowed}`, (value) => `contains([${oneOf.map(literal).join(', ')}], ${value})`);
  }
  if (min !== undefined) add(`be at least ${min}`, (value) => `${value} >= ${min}`);
  if (max !== undefined) add(`be at most ${max}`, (value) => `${value} <= ${max}`);
  if (integer) add('be a whole number', (value) => `floor(${value}) == ${value}`);
  return constraints;
}

/**
 * The providers print a manifest's live fields in later plans, whatever Terraform has marked.
 * @param what - Where the value stands, as the start of a sentence.
 */
export function notSensitive(what: string): Constraint {
  return {
    // Terraform has the function from 1.8.
    condition: (value) => `try(!issensitive(${value}), true)`,
    message: `${what} was given a sensitive value, and stands outside a Secret, where a later plan would print it. Move it into a Secret, or pass it through nonsensitive() if it is no secret.`,
  };
}
