import { inspect } from 'node:util';
import type { Quantity } from '../generated/types';
import { divideUp, formatQuantity, parseQuantity, type ParsedQuantity } from './quantity';

/**
 * Exact arithmetic on Kubernetes quantities. A result has the notation of the first operand that is not zero, so
 * `quantity.add('1Gi', '512Mi')` is `'1536Mi'`. Each function throws for anything but a literal quantity.
 */
export const quantity = Object.freeze({
  /** The sum. With no operand, `'0'`. */
  add(...amounts: readonly Quantity[]): string {
    return sum(amounts.map((amount) => operand('add', amount)));
  },

  /** `a` less `b`, which may be negative. */
  subtract(a: Quantity, b: Quantity): string {
    const { nanos, format } = operand('subtract', b);
    return sum([operand('subtract', a), { nanos: -nanos, format }]);
  },

  /** The product with the factor as it is written in decimal, so `0.1` is a tenth. It rounds up to billionths. */
  multiply(amount: Quantity, factor: number): string {
    const { nanos, format } = operand('multiply', amount);
    if (!Number.isFinite(factor) || Math.abs(factor) > Number.MAX_SAFE_INTEGER) {
      throw new Error(
        `quantity.multiply: the factor ${inspect(factor)} is not usable. Give a literal number such as 2 or 0.75.`,
      );
    }
    const [mantissa = '', exponent] = factor.toExponential().split('e');
    const [whole = '', fraction = ''] = mantissa.split('.');
    const places = Number(exponent) - fraction.length;
    const product = nanos * BigInt(whole + fraction) * 10n ** BigInt(Math.max(places, 0));
    return formatQuantity({ nanos: divideUp(product, 10n ** BigInt(Math.max(-places, 0))), format });
  },

  /** -1 when `a` is the smaller, 0 when they are equal, and 1 when `a` is the larger. */
  compare(a: Quantity, b: Quantity): -1 | 0 | 1 {
    const difference = operand('compare', a).nanos - operand('compare', b).nanos;
    return difference < 0n ? -1 : difference > 0n ? 1 : 0;
  },
});

function operand(operation: string, value: unknown): ParsedQuantity {
  // A cdktf number token is a huge negative number, which would otherwise pass for an amount.
  const isLiteral = typeof value !== 'number' || value >= Number.MIN_SAFE_INTEGER;
  const parsed = isLiteral && /\d/.test(inspect(value)) ? parseQuantity(value) : undefined;
  if (parsed) return parsed;
  throw new Error(
    `quantity.${operation}: ${inspect(value)} is not a quantity. Give a literal such as 0.5, '250m', '128Mi' or '1G'; ` +
      'a token or Lazy has no value yet.',
  );
}

function sum(terms: readonly ParsedQuantity[]): string {
  const format = terms.find(({ nanos }) => nanos !== 0n)?.format ?? 'decimal';
  return formatQuantity({ nanos: terms.reduce((total, { nanos }) => total + nanos, 0n), format });
}
