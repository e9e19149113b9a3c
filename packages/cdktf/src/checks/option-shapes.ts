import { inspect } from 'node:util';
import { isData } from '@kubeloom/core/internal';
import { TerraformProvider } from 'cdktf';
import { isLate } from '../late/tokens';
import type { ApplyOptions, CdktfBundleOptions, ResourceOptions } from '../options';
import type { Context } from './context';

/** What an option may be, in words and as a test. */
type Shape = readonly [expected: string, accepts: (value: unknown) => boolean];
type Test = Shape[1];

const DURATION = /^(?:(?:\d+(?:\.\d*)?|\.\d+)(?:ns|us|µs|ms|s|m|h))+$/;
const IDENTIFIER = /^[A-Za-z_][\w-]*$/;
const FIELD_PATH = /^[A-Za-z_][\w-]*(?:\.[A-Za-z_][\w-]*|\[\d+\]|\["[^"]*"\])*$/;

const isText: Test = (value) => typeof value === 'string' && value !== '';
const isBoolean: Test = (value) => typeof value === 'boolean';
const matching =
  (pattern: RegExp): Test =>
  (value) =>
    typeof value === 'string' && pattern.test(value);
const listOf =
  (item: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(item);
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
const struct =
  (fields: Readonly<Record<string, Test>>): Test =>
  (value) =>
    isData(value) &&
    Object.keys(value).every((key) => Object.hasOwn(fields, key) || value[key] === undefined) &&
    Object.entries(fields).every(([key, test]) => test(value[key]));

const isFieldPath = matching(FIELD_PATH);
const isDuration = optional((value) => isLate(value) || matching(DURATION)(value));
const isManagerName: Test = (value) => isLate(value) || matching(/^\P{C}{1,128}$/u)(value);
const isCondition = struct({ type: isText, status: optional(matching(/^(?:True|False|Unknown)$/)) });
const isDependable: Test = (value) =>
  typeof value === 'object' && value !== null && ('fqn' in value || 'resources' in value);
const waitsForConditions = struct({
  conditions: (list) => listOf(isCondition)(list) && (list as unknown[]).length > 0,
});
const waitsForFields = struct({
  fields: (map) =>
    isData(map) &&
    Object.keys(map).length > 0 &&
    Object.keys(map).every(isFieldPath) &&
    Object.values(map).every(isText),
});

const NAME: Shape = ['letters, digits, _ and -, not starting with a digit or -', matching(IDENTIFIER)];

const SHARED: Record<keyof ApplyOptions, Shape> = {
  provider: [
    'a KubernetesProvider',
    (value) => TerraformProvider.isTerraformProvider(value) && value.terraformResourceType === 'kubernetes',
  ],
  dependsOn: ['a list of resources, data sources, modules and bundles', listOf(isDependable)],
  fieldManager: [
    'a name of 1 to 128 printable characters, or { name, forceConflicts }',
    (value) =>
      isManagerName(value) || struct({ name: optional(isManagerName), forceConflicts: optional(isBoolean) })(value),
  ],
  timeouts: [
    "{ create, update, delete }, each a duration with a unit, such as '90s' or '5m'",
    struct({ create: isDuration, update: isDuration, delete: isDuration }),
  ],
  wait: [
    "one of 'rollout', false, { conditions: [{ type, status }] } and { fields: { 'status.phase': 'Bound' } }",
    (value) => value === 'rollout' || value === false || waitsForConditions(value) || waitsForFields(value),
  ],
  adopt: ['true or false', isBoolean],
};

const FOR_BUNDLE: Record<keyof CdktfBundleOptions, Shape> = {
  ...SHARED,
  namespace: ['the name of a namespace', isText],
  addressPrefix: [NAME[0], (value) => value === '' || NAME[1](value)],
  resources: ["options by 'Kind/name'", (value) => isData(value) && Object.values(value).every(optional(isData))],
};

const FOR_RESOURCE: Record<keyof ResourceOptions, Shape> = {
  ...SHARED,
  address: NAME,
  computedFields: ["a list of paths such as 'spec.ports[0].nodePort'", listOf(isFieldPath)],
  lifecycle: ["cdktf's TerraformResourceLifecycle", isData],
  replaceOnChange: [
    "true, false or a list of paths such as 'spec.selector'",
    (value) => isBoolean(value) || listOf(matching(/^[\w-]+(?:\.[\w-]+|\[\d+\])*$/))(value),
  ],
};

/** Reports each option that is unknown or malformed, and returns whether all are sound. */
export function checkOptionShapes(options: CdktfBundleOptions, report: Context['report']): boolean {
  let sound = true;
  function check(given: object, shapes: Readonly<Record<string, Shape>>, prefix: string): void {
    for (const [name, value] of Object.entries(given)) {
      const shape = Object.hasOwn(shapes, name) ? shapes[name] : undefined;
      if (value === undefined || shape?.[1](value)) continue;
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

  check(options, FOR_BUNDLE, '');
  for (const [key, given] of Object.entries(isData(options.resources) ? options.resources : {})) {
    if (isData(given)) check(given, FOR_RESOURCE, `resources['${key}'].`);
  }
  return sound;
}
