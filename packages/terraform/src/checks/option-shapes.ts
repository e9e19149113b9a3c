import { inspect } from 'node:util';
import { isData } from '@kubeloom/core/adapter';
import type { TerraformApplyOptions, TerraformOptions, TerraformResourceOptions } from '../options';
import type { Context, Target } from './context';
import {
  anyOf,
  isBoolean,
  isLate,
  isText,
  listOf,
  mapOf,
  matching,
  notEmpty,
  oneOf,
  optional,
  struct,
  type Shape,
  type Shapes,
} from './shapes';

const DURATION = /^(?:(?:\d+(?:\.\d*)?|\.\d+)(?:ns|us|µs|ms|s|m|h))+$/;
const IDENTIFIER = /^[A-Za-z_][\w-]*$/;
const FIELD_PATH = /^[A-Za-z_][\w-]*(?:\.[A-Za-z_][\w-]*|\[\d+\]|\["[^"]*"\])*$/;

const isFieldPath = matching(FIELD_PATH);
const isDuration = optional(anyOf(isLate, matching(DURATION)));
const isManagerName = anyOf(isLate, matching(/^\P{C}{1,128}$/u));
const isCondition = struct({ type: isText, status: optional(oneOf('True', 'False', 'Unknown')) });
const waitsForConditions = struct({ conditions: notEmpty(listOf(isCondition)) });
const waitsForFields = struct({ fields: notEmpty(mapOf(isFieldPath, isText)) });

const NAME: Shape = ['letters, digits, _ and -, not starting with a digit or -', matching(IDENTIFIER)];

const SHARED: Record<keyof TerraformApplyOptions, Shape> = {
  resourceType: ["'kubernetes_manifest' or 'kubectl_manifest'", oneOf('kubernetes_manifest', 'kubectl_manifest')],
  release: ['true or false', isBoolean],
  fieldManager: [
    'a name of 1 to 128 printable characters, or { name, forceConflicts }',
    anyOf(isManagerName, struct({ name: optional(isManagerName), forceConflicts: optional(isBoolean) })),
  ],
  timeouts: [
    "{ create, update, delete }, each a duration with a unit, such as '90s' or '5m'",
    struct({ create: isDuration, update: isDuration, delete: isDuration }),
  ],
  wait: [
    "one of 'rollout', false, { conditions: [{ type, status }] } and { fields: { 'status.phase': 'Bound' } }",
    anyOf(oneOf('rollout', false), waitsForConditions, waitsForFields),
  ],
  adopt: ['true or false', isBoolean],
};

const FOR_BUNDLE: Record<keyof TerraformOptions, Shape> = {
  ...SHARED,
  namespace: ['the name of a namespace', isText],
  addressPrefix: [NAME[0], anyOf(oneOf(''), NAME[1])],
  resources: ["options by 'Kind/name'", mapOf(() => true, optional(isData))],
};

const FOR_RESOURCE: Record<keyof TerraformResourceOptions, Shape> = {
  ...SHARED,
  address: NAME,
  computedFields: ["a list of paths such as 'spec.ports[0].nodePort'", listOf(isFieldPath)],
  replaceOnChange: [
    "true, false or a list of paths such as 'spec.selector'",
    anyOf(isBoolean, listOf(matching(/^[\w-]+(?:\.[\w-]+|\[\d+\])*$/))),
  ],
};

/** Reports each option that is unknown or malformed, and returns whether all are sound. */
export function checkOptionShapes({ options, late, shapes: added }: Target, report: Context['report']): boolean {
  let sound = true;
  function check(given: object, shapes: Shapes, prefix: string): void {
    for (const [name, value] of Object.entries(given)) {
      const shape = Object.hasOwn(shapes, name) ? shapes[name] : undefined;
      if (value === undefined || shape?.[1](value, late)) continue;
      sound = false;
      // Shallow, as a construct leads to the whole app and so to its secrets.
      const shown = inspect(value, { depth: isData(value) && name !== 'provider' ? 1 : 0, breakLength: Infinity });
      const isConstruct = typeof value === 'object' && value !== null && 'node' in value;
      report('cdktf/invalid-option', {
        message: shape
          ? `The option ${prefix}${name} cannot be ${isConstruct ? String(value) : shown}.`
          : `There is no option ${prefix}${name}.`,
        fix: shape ? `Give ${shape[0]}.` : `Use one of ${Object.keys(shapes).join(', ')}.`,
        locked: true,
      });
    }
  }

  check(options, { ...FOR_BUNDLE, ...added?.bundle }, '');
  for (const [key, given] of Object.entries(isData(options.resources) ? options.resources : {})) {
    if (isData(given)) check(given, { ...FOR_RESOURCE, ...added?.resource }, `resources['${key}'].`);
  }
  return sound;
}
