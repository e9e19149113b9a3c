import type { InputDefinition } from '@kubeloom/core/adapter';
import { constraintsOf, notSensitive, type Constraint } from '../syntax/constraints';
import { NAMESPACE_VARIABLE } from '../syntax/dialect';
import type { Block } from '../syntax/print';
import { interpolate, quoteText, textTemplate } from '../syntax/template';

/** One variable of a module. */
export interface Variable extends InputDefinition {
  readonly constraints: readonly Constraint[];
}

const NAMESPACE: Variable = {
  name: NAMESPACE_VARIABLE,
  type: 'string',
  description: 'The namespace of the objects. It must exist.',
  sensitive: false,
  constraints: [
    {
      condition: (value) => `can(regex("^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$", ${value}))`,
      message: 'A namespace is up to 63 lower-case letters, digits and hyphens.',
    },
  ],
};

export function variablesOf(definitions: readonly InputDefinition[], usesNamespace: boolean): Variable[] {
  const inputs = definitions.map((input) => ({ ...input, constraints: constraintsOf(input) }));
  return usesNamespace ? [NAMESPACE, ...inputs] : inputs;
}

export const terraformType = ({ type }: InputDefinition): string => (type === 'boolean' ? 'bool' : type);

/** A variable's own arguments must be constant, so they cannot be templates or calls. */
const constant = (value: unknown): unknown => (typeof value === 'string' ? interpolate(quoteText(value)) : value);

export function variableBlock(variable: Variable): Block {
  const { name, description, sensitive, constraints } = variable;
  return {
    header: `variable "${name}"`,
    attributes: {
      description: constant(description),
      type: interpolate(terraformType(variable)),
      default: constant(variable.default),
      sensitive: sensitive || undefined,
      nullable: false,
    },
    blocks: [...constraints, ...(sensitive ? [] : [notSensitive(`The input "${name}"`)])].map(
      ({ condition, message }) => ({
        header: 'validation',
        attributes: { condition: interpolate(condition(`var.${name}`)), error_message: textTemplate(message) },
      }),
    ),
  };
}
