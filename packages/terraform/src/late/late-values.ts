import type { LateValues } from '@kubeloom/core';
import { partsExpression } from '../syntax/parts';
import { quoteText } from '../syntax/template';
import type { Host } from './host';

/** How `compile` is to treat the values that Terraform fills in. */
export interface TerraformLateValues extends LateValues {
  readonly host: Host;
  /** What was given to `base64`, when `value` came from it: checks cannot see into a late value. */
  plainOf(value: unknown): unknown;
}

export function terraformLateValues(host: Host): TerraformLateValues {
  const plain = new Map<unknown, unknown>();
  const call = (name: string, value: unknown): string =>
    host.expression((partsOf) => `${name}(${partsExpression(partsOf([value]))})`);
  return {
    host,
    isLate: host.isLate,
    text: (value) => (typeof value === 'string' ? value : call('tostring', value)),
    base64(value) {
      const encoded = call('base64encode', value);
      plain.set(encoded, value);
      return encoded;
    },
    hash: (parts, { prefix, length }) =>
      prefix + host.expression((partsOf) => `substr(sha256(${partsExpression(partsOf(parts))}), 0, ${length})`),
    match: (value, { pattern, then, otherwise }) =>
      host.expression((partsOf) => {
        const matches = `length(regexall(${quoteText(pattern)}, ${partsExpression(partsOf([value]))})) > 0`;
        return `${matches} ? ${quoteText(then)} : ${quoteText(otherwise)}`;
      }),
    literalRuns: host.literalRuns,
    join: (parts) => host.local?.(host.expression((partsOf) => partsExpression(partsOf(parts)))),
    plainOf: (value) => plain.get(value),
  };
}
