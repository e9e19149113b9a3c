import { isLate, literalRuns, partsOf, type Value } from '../expressions';
import type { InputDefinition, KnownValue } from './types';

/** What holds for every value that a tree can come to. */
export function knownOf(value: Value, definitionOf: (name: string) => InputDefinition | undefined): KnownValue {
  const inputAt = (part: Value): InputDefinition | undefined =>
    isLate(part) && part.is === 'input' ? definitionOf(part.name) : undefined;
  const text = literalRuns(value, (part) => inputAt(part)?.prefix ?? '');

  const [number, unit = '', ...more] = partsOf(value);
  const input = inputAt(number);
  const isAmount = typeof unit === 'string' && /^[A-Za-z%]*$/.test(unit) && more.length === 0;
  if (!isAmount || input?.type !== 'number') return { text };
  const { oneOf, min, max } = input;
  return oneOf
    ? { text, min: Math.min(...(oneOf as number[])), max: Math.max(...(oneOf as number[])) }
    : { text, ...(min !== undefined && { min }), ...(max !== undefined && { max }) };
}
