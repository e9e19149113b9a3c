import type { Context, Target } from '../checks/context';
import { anyOf, isBoolean, isText, listOf, matching, oneOf, optional, struct, type Shape } from '../checks/shapes';
import { NAMESPACE_VARIABLE } from './host';

const isName = matching(/^[A-Za-z_][\w-]*$/);
const isReference = matching(/^[A-Za-z_][\w-]*(?:\.[A-Za-z_][\w-]*|\[\d+\]|\["[^"\\$%\n]*"\])*$/);
const isConditions = optional(listOf(struct({ condition: matching(/^.+$/), errorMessage: isText })));

const provider: Shape = ["the alias of a provider configuration, as in { alias: 'east' }", struct({ alias: isName })];
const dependsOn: Shape = ["a list of addresses in the module, such as 'helm_release.ingress'", listOf(isReference)];
const lifecycle: Shape = [
  '{ createBeforeDestroy, preventDestroy, ignoreChanges, replaceTriggeredBy, precondition, postcondition }, with references as strings',
  struct({
    createBeforeDestroy: optional(isBoolean),
    preventDestroy: optional(isBoolean),
    ignoreChanges: optional(anyOf(oneOf('all'), listOf(isReference))),
    replaceTriggeredBy: optional(listOf(isReference)),
    precondition: isConditions,
    postcondition: isConditions,
  }),
];

/** The options that a module adds to the plan's. */
export const SHAPES: Target['shapes'] = {
  bundle: {
    provider,
    dependsOn,
    // The build checks them, and knows which not to print.
    inputs: ['values by name', () => true],
    secrets: ["'refuse', 'omit' or 'include'", oneOf('refuse', 'omit', 'include')],
    calledAs: ['the name of the `module` block that calls it, or false for a root module', anyOf(isName, oneOf(false))],
    movedFrom: [
      '{ namespace, addressPrefix }, as the CdktfBundle had them',
      struct({ namespace: optional(isText), addressPrefix: optional(anyOf(oneOf(''), isName)) }),
    ],
  },
  resource: { provider, dependsOn, lifecycle },
};

/** A `module` block gives these a meaning of its own, so no variable can have one as its name. */
const RESERVED = [
  'count',
  'depends_on',
  'for_each',
  'lifecycle',
  'locals',
  'provider',
  'providers',
  'source',
  'version',
  '_',
];

/** Inputs that cannot be variables. */
export function checkVariables({ scope, report }: Context): void {
  const { definitions, usesNamespace } = scope.inputs;
  for (const { name, default: value } of definitions) {
    const isTaken = name === NAMESPACE_VARIABLE && usesNamespace;
    if (isTaken || RESERVED.includes(name)) {
      report('cdktf/unsupported-input', {
        message: `The input "${name}" cannot be a variable, as ${isTaken ? "the module's namespace has" : 'Terraform reserves'} that name.`,
        fix: `Rename it, for example to "app_${name}".`,
        locked: true,
      });
    }
    if (typeof value === 'string' && (value.normalize('NFC') !== value || /\p{Surrogate}/u.test(value))) {
      report('cdktf/unwritable-text', {
        message: `The default of the input "${name}" is not Unicode in normal form C, so Terraform would change its bytes.`,
        fix: "Call .normalize('NFC') on it.",
      });
    }
  }
}
