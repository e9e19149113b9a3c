import type { LateValues } from '@kubeloom/core';
import { deferredExpression } from './deferred';
import { expressionOf, isLate } from './tokens';

/** How `compile` is to treat cdktf's tokens. */
export interface TerraformLateValues extends LateValues {
  /** What was given to `base64`, when `value` came from it: checks cannot see into the token. */
  plainOf(value: unknown): unknown;
}

export function lateHash(parts: readonly unknown[], { prefix, length }: { prefix: string; length: number }): string {
  return prefix + deferredExpression((context) => `substr(sha256(${expressionOf(parts, context)}), 0, ${length})`);
}

export function terraformLateValues(): TerraformLateValues {
  const plain = new Map<unknown, unknown>();
  return {
    isLate,
    text: (value) =>
      typeof value === 'string'
        ? value
        : deferredExpression((context) => `tostring(${expressionOf([value], context)})`),
    base64(value) {
      const encoded = deferredExpression((context) => `base64encode(${expressionOf([value], context)})`);
      plain.set(encoded, value);
      return encoded;
    },
    hash: lateHash,
    plainOf: (value) => plain.get(value),
  };
}
