import { createHash } from 'node:crypto';
import type { LateValues } from './late';

export function sha256(text: string, length: number): string {
  return createHash('sha256').update(text).digest('hex').slice(0, length);
}

/** The same digits whether a part is known now or only at apply, so both toolchains agree on them. */
export function hashParts(parts: readonly unknown[], prefix: string, length: number, late: LateValues): unknown {
  if (!parts.some((part) => late.isLate(part))) return prefix + sha256(parts.map(literalText).join(''), length);
  const runs: unknown[] = [];
  let run = '';
  for (const part of parts) {
    if (late.isLate(part)) {
      runs.push(run, part);
      run = '';
    } else run += literalText(part);
  }
  return late.hash(
    [...runs, run].filter((part) => part !== ''),
    { prefix, length },
  );
}

// Anything but a scalar is a mistake that a check reports; it only must not throw here.
function literalText(part: unknown): string {
  return typeof part === 'object' ? '' : String(part);
}
