import type { InputDefinition } from '@kubeloom/core/adapter';
import { constraintsOf, partsExpression, portableTemplate } from '@kubeloom/terraform/internal';
import type { Precondition } from 'cdktf';
import { cdktfHost } from './late/host';

/** The constraints of the inputs whose values are tokens, which only Terraform can check. */
export function preconditionsOf(
  inputs: readonly InputDefinition[],
  values: Readonly<Record<string, unknown>> | undefined,
): Precondition[] {
  return inputs.flatMap((input) => {
    const token = values?.[input.name];
    if (!cdktfHost.isLate(token)) return [];
    const convert = input.type === 'number' ? 'tonumber' : 'tostring';
    return constraintsOf(input).map(({ condition, message }) => ({
      condition: cdktfHost.expression((partsOf) => {
        const value = `${convert}(${partsExpression(partsOf([token]))})`;
        return condition(input.sensitive ? `sensitive(${value})` : value);
      }),
      errorMessage: portableTemplate(message),
    }));
  });
}
