import { groupBy, isData, isRequired, type InputDefinition, type Scope, type ValueType } from '@kubeloom/core/internal';
import { constraintsOf, notSensitive, type Constraint } from '../syntax/constraints';
import { NAMESPACE_VARIABLE, RELEASE_VARIABLE } from '../syntax/dialect';
import { callOf, type Block } from '../syntax/print';
import { interpolate, keyTemplate, quoteText, textTemplate } from '../syntax/template';
import { objectType, typeKeyword, variableType } from '../syntax/variable-types';

/** One variable of a module, or one attribute of a group's variable. */
export interface Variable extends InputDefinition {
  readonly constraints: readonly Constraint[];
}

function named(name: string, description: string, pattern: string, message: string): Variable {
  const condition = (value: string): string => `can(regex("${pattern}", ${value}))`;
  return { name, path: [name], type: 'string', description, sensitive: false, constraints: [{ condition, message }] };
}

const NAMESPACE = named(
  NAMESPACE_VARIABLE,
  'The namespace of the objects. It must exist.',
  '^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$',
  'A namespace is up to 63 lower-case letters, digits and hyphens.',
);

const RELEASE = named(
  RELEASE_VARIABLE,
  'The name of this release, from which objects get theirs. Changing it replaces them.',
  '^[a-z0-9]([-.a-z0-9]{0,51}[a-z0-9])?$',
  "A release's name is up to 53 lower-case letters, digits, hyphens and dots.",
);

export function variablesOf(definitions: readonly InputDefinition[], scope: Scope, releaseName: string): Variable[] {
  return [
    ...(scope.usesNamespace ? [NAMESPACE] : []),
    ...(scope.usesRelease ? [{ ...RELEASE, default: releaseName }] : []),
    ...definitions.map((input) => ({ ...input, constraints: constraintsOf(input) })),
  ];
}

/**
 * The expression for each input, and its shape. Terraform can hide only a whole variable, so a plain attribute of a group
 * that has a sensitive one is uncovered. That leaves the marks that a caller has put on the attribute itself.
 */
export function referencesTo(
  inputs: readonly InputDefinition[],
): Map<string, { readonly code: string; readonly shape?: ValueType | undefined }> {
  const hidden = new Set(inputs.flatMap(({ path, sensitive }) => (sensitive ? [path[0]] : [])));
  return new Map(
    inputs.map(({ name, path: [top, ...rest], sensitive, shape }) => {
      const variable = hidden.has(top) && !sensitive ? `nonsensitive(var.${top})` : `var.${top}`;
      return [name, { code: [variable, ...rest].join('.'), shape }];
    }),
  );
}

/** A variable's own arguments must be constant, so they cannot be templates or calls. */
function constant(value: unknown): unknown {
  if (typeof value === 'string') return interpolate(quoteText(value));
  if (Array.isArray(value)) return value.map(constant);
  if (!isData(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [keyTemplate(key), constant(inner)]));
}

/** The type and the default of what these inputs share the first `depth` steps of their paths as. */
function declarationOf(members: readonly Variable[], depth: number): { type: unknown; default: unknown } {
  const leaf = members.find(({ path }) => path.length === depth);
  if (leaf) {
    const type = leaf.shape ? variableType(leaf.shape) : typeKeyword(leaf.type);
    return { type, default: isRequired(leaf) ? undefined : constant(leaf.default ?? null) };
  }
  const attributes = [...groupBy(members, ({ path }) => String(path[depth]))].map(([name, inner]) => {
    const { type, default: value } = declarationOf(inner, depth + 1);
    return [name, value === undefined ? type : callOf('optional', type, ...(value === null ? [] : [value]))] as const;
  });
  return { type: objectType(attributes), default: members.some(isRequired) ? undefined : {} };
}

function descriptionOf(members: readonly Variable[]): string | undefined {
  const lines = members.flatMap(({ path, description }) =>
    description === undefined ? [] : [path.slice(1).join('.'), description].filter(Boolean).join(': '),
  );
  return lines.length === 0 ? undefined : lines.join('\n');
}

function validationsOf(variable: Variable, value: string): Block[] {
  const { name, path, shape, sensitive, constraints } = variable;
  const { condition: isPlain, message } = notSensitive(`The input "${name}"`);
  const all: Constraint[] = [
    // `nullable` reaches no attribute.
    ...(path.length > 1 && isRequired(variable)
      ? [{ condition: (given: string) => `${given} != null`, message: `The input "${name}" must have a value.` }]
      : []),
    ...constraints,
    // The mark of any part is on its JSON.
    ...(sensitive ? [] : [{ condition: (given: string) => isPlain(shape ? `jsonencode(${given})` : given), message }]),
  ];
  return all.map(({ condition, message }) => ({
    header: 'validation',
    attributes: { condition: interpolate(condition(value)), error_message: textTemplate(message) },
  }));
}

/** One for each top-level name. */
export function variableBlocks(variables: readonly Variable[]): Block[] {
  const references = referencesTo(variables);
  return [...groupBy(variables, ({ path }) => path[0])].map(([name, members]) => {
    const declaration = declarationOf(members, 1);
    return {
      header: `variable "${name}"`,
      attributes: {
        description: constant(descriptionOf(members)),
        ...declaration,
        sensitive: members.some(({ sensitive }) => sensitive) || undefined,
        nullable: declaration.default === null ? undefined : false,
      },
      blocks: members.flatMap((member) => validationsOf(member, String(references.get(member.name)?.code))),
    };
  });
}
