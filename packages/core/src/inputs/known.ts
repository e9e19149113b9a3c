import type { LateValues } from '../values/late';
import type { KnownValue, ValuePart } from './types';

/** What holds for every value that these parts can come to. Literal parts may hold the toolchain's late values. */
export function knownOf(parts: readonly ValuePart[], toolchain: LateValues): KnownValue {
  const text = [''];
  for (const part of parts) {
    const [first = '', ...rest] = runsOf(part, toolchain);
    text.push(`${text.pop()}${first}`, ...rest);
  }
  const [number, unit = '', ...more] = parts;
  const isAmount = typeof unit === 'string' && /^[A-Za-z%]*$/.test(unit) && more.length === 0;
  if (!isAmount || typeof number !== 'object' || number.is !== 'input' || number.input.type !== 'number')
    return { text };
  const { oneOf, min, max } = number.input;
  return oneOf
    ? { text, min: Math.min(...(oneOf as number[])), max: Math.max(...(oneOf as number[])) }
    : { text, ...(min !== undefined && { min }), ...(max !== undefined && { max }) };
}

function runsOf(part: ValuePart, toolchain: LateValues): readonly string[] {
  if (typeof part !== 'string') return [(part.is === 'input' && part.input.prefix) || '', ''];
  if (!toolchain.isLate(part)) return [part];
  return toolchain.literalRuns?.(part) ?? [literalStart(part, toolchain), ''];
}

/** Where a toolchain cannot say where its late values are: the whole segments of a name before the first of them. */
function literalStart(text: string, toolchain: LateValues): string {
  const segments = text.split(/(?<=[/:@])/);
  const firstLate = segments.findIndex((_, index) => toolchain.isLate(segments.slice(0, index + 1).join('')));
  return segments.slice(0, firstLate).join('');
}
