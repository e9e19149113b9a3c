import { listOf, show, typeOf } from '../diagnostics/wording';
import type { InputValue } from '../expressions';
import { isData } from '../values/data';
import type { InputDefinition } from './types';

export const isRequired = (input: InputDefinition): boolean => input.default === undefined && !input.optional;

/** What a value must be and is not, such as `at least 1`. Nothing when the input allows it. */
export function unmetDemand(
  { type, prefix, oneOf, min, max, sensitive, nonEmpty }: InputDefinition,
  value: unknown,
): string | undefined {
  if (type === 'list') return Array.isArray(value) ? undefined : 'a list';
  if (type === 'map' || type === 'object') return isData(value) ? undefined : type === 'map' ? 'a map' : 'an object';
  if (typeof value !== type) return type === 'boolean' ? 'true or false' : `a ${type}`;
  if (nonEmpty && value === '') return "text that is not empty, or let it be empty with `default: ''`";
  if (typeof value === 'string' && prefix !== undefined && !value.startsWith(prefix))
    return `text that starts with ${show(prefix)}`;
  if (typeof value === 'number') {
    if (!Number.isFinite(value)) return 'a finite number';
    if (min !== undefined && value < min) return `at least ${min}`;
    if (max !== undefined && value > max) return `at most ${max}`;
  }
  if (!oneOf || oneOf.includes(value as InputValue)) return undefined;
  return sensitive ? 'one of the values in its `oneOf`' : listOf(oneOf.map(show));
}

export function showValue({ sensitive }: InputDefinition, value: unknown): string {
  return sensitive && value !== '' ? `${typeOf(value)} that is not shown` : show(value);
}

/** Every value that an input allows, when they can be listed. */
export function allowedValues({ type, oneOf, optional }: InputDefinition): (InputValue | undefined)[] | undefined {
  const values = type === 'boolean' ? [false, true] : oneOf;
  return values && [...values, ...(optional ? [undefined] : [])];
}

/**
 * Reads the text of a command line as a value of an input's type. Text that is no such value is returned as it is, for
 * `compile` to report.
 */
export function parseInputValue({ type }: Pick<InputDefinition, 'type'>, text: string): InputValue {
  if (type === 'boolean' && (text === 'true' || text === 'false')) return text === 'true';
  if (type !== 'number' || !/^-?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(text)) return text;
  // A longer number would lose digits.
  return Math.abs(Number(text)) <= Number.MAX_SAFE_INTEGER ? Number(text) : text;
}
