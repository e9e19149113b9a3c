import { isDeepStrictEqual } from 'node:util';
import type { Site } from '../diagnostics/location';
import { didYouMean, listOf, show, typeOf } from '../diagnostics/wording';
import { isCollectionType, type TypeName } from '../expressions';
import { asList, isData, type Data } from '../values/data';
import { declarationOf, memberOf, typeIn, type InputData } from './declaration';
import type { InputFault, ReportInput } from './faults';
import { declaredShape } from './shapes';
import type { InputDefinition } from './types';
import { showValue, unmetDemand } from './values';

/** One of the bundle's `inputs`. */
export interface ListedInput {
  /** Absent when the input is malformed, which has been reported. */
  readonly definition: InputDefinition | undefined;
  readonly site: Site;
}

type Fault = readonly [message: string, fix: string];

const NAME = /^[A-Za-z_][\w-]*$/;
const COMMON_OPTIONS = {
  type: 'string',
  default: undefined,
  description: 'string',
  sensitive: 'boolean',
  optional: 'boolean',
};

/** The options of each type of input, with the type of each option where that is all there is to check. */
const OPTIONS: Record<NonNullable<TypeName>, Record<string, string | undefined>> = {
  string: { ...COMMON_OPTIONS, prefix: 'string', oneOf: undefined },
  number: { ...COMMON_OPTIONS, min: 'number', max: 'number', oneOf: undefined },
  boolean: COMMON_OPTIONS,
  list: { ...COMMON_OPTIONS, of: undefined },
  map: { ...COMMON_OPTIONS, of: undefined },
  object: COMMON_OPTIONS,
};

/** What a member of `of` takes. The others would have to be checked for each item at deploy time. */
const MEMBER_OPTIONS = ['type', 'default', 'optional', 'oneOf', 'of'];

/** Each input among lists and groups of them. */
const flattened = (listed: unknown): unknown[] =>
  Array.isArray(listed) || isData(listed) ? Object.values(listed).flatMap(flattened) : [listed];

/**
 * Checks a bundle's `inputs`, and gives them by name. An input that is listed twice counts once.
 * @param inSecrets - The names of those that stand in a Secret's value.
 */
export function readInputs(
  listed: unknown,
  report: ReportInput,
  inSecrets?: ReadonlySet<string>,
): Map<string, ListedInput> {
  const inputs = new Map<string, ListedInput>();
  for (const given of listed == null ? [] : flattened(listed)) {
    const item = declarationOf(given);
    if (!item) {
      const fix =
        'Give what `inputs({ ... })` returns, or a list of what `input(name, options)` does, from the one version of @kubeloom/core that the project uses.';
      report('input/invalid', { message: `The bundle's inputs hold ${typeOf(given)}.`, fix });
      continue;
    }
    const { name = '', site } = item;
    const read = definitionOf(item, inSecrets?.has(name) ?? false);
    const definition = 'name' in read ? read : undefined;
    const earlier = inputs.get(String(name));
    if (!('name' in read)) {
      report('input/invalid', { site, message: `The input ${show(name)} ${read[0]}.`, fix: read[1] });
    } else if (earlier?.definition && !isDeepStrictEqual(earlier.definition, definition)) {
      report('input/invalid', { site, ...twoNamed(name) });
    }
    if (!earlier) inputs.set(String(name), { definition, site });
  }
  for (const { definition, site } of inputs.values()) {
    const groups = definition?.path.slice(1).map((_, end) => definition.path.slice(0, end + 1).join('.'));
    const taken = groups?.find((group) => inputs.has(group));
    const message = `An input and a group of inputs are both named ${show(taken)}.`;
    if (taken !== undefined) report('input/invalid', { site, message, fix: 'Rename one.' });
  }
  return inputs;
}

export const twoNamed = (name: string): InputFault => ({
  message: `Two different inputs are named ${show(name)}.`,
  fix: 'Declare it once and share it, or rename one.',
});

function definitionOf({ name, isInGroup, options }: InputData, isInSecret: boolean): InputDefinition | Fault {
  if (name === undefined) return ['has no name', 'Declare it inside `inputs({ ... })`, or as `input(name, options)`.'];
  const path = isInGroup ? name.split('.') : [name];
  if (!path.every((step) => typeof step === 'string' && NAME.test(step)))
    return ['has a name that is not allowed', 'Use letters, digits, `_` and `-`, and start with a letter.'];
  const { of, optional, ...given } = stated(options);
  const type = typeIn(given) as NonNullable<TypeName>;
  const fault = optionFault(stated(options));
  if (fault) return fault;
  const unmarked = isInSecret && given.sensitive === undefined;
  const sensitive = unmarked || Boolean(given.sensitive);
  const nonEmpty = sensitive && type === 'string' && ![given.default, ...asList(given.oneOf)].includes('');
  const definition = {
    ...given,
    name,
    path,
    type,
    sensitive,
    ...(optional === true && { optional }),
    ...(isCollectionType(type) && { shape: declaredShape({ type, of }) }),
    ...(unmarked && { unmarked }),
    ...(nonEmpty && { nonEmpty }),
  } as InputDefinition;
  return constraintFault(definition) ?? definition;
}

const stated = (options: unknown): Data =>
  Object.fromEntries(Object.entries(isData(options) ? options : {}).filter(([, value]) => value !== undefined));

function memberFault(spec: unknown): Fault | undefined {
  const member = memberOf(spec);
  if ('fields' in member) return Object.values(member.fields).map(memberFault).find(Boolean);
  const options = stated(member.options);
  const type = typeIn(options);
  const fault =
    optionFault(
      options,
      MEMBER_OPTIONS.filter((key) => key !== 'oneOf' || type === 'string'),
    ) ?? constraintFault({ ...options, type } as InputDefinition);
  return fault && [`has in its \`of\` a member that ${fault[0]}`, fault[1]];
}

function optionFault(given: Data, among?: readonly string[]): Fault | undefined {
  const type = typeIn(given) as NonNullable<TypeName>;
  if (!Object.hasOwn(OPTIONS, type))
    return [
      'has no type that an input can have',
      `Give it a \`default\`, or a \`type\`: ${listOf(Object.keys(OPTIONS).map((each) => `'${each}'`))}.`,
    ];
  const known = Object.keys(OPTIONS[type]).filter((key) => !among || among.includes(key));
  for (const [key, value] of Object.entries(given)) {
    if (!known.includes(key)) {
      const fix = `${didYouMean(key, known)}A ${type} input takes ${listOf(known, 'and')}.`;
      return [`has the unknown option ${show(key)}`, fix];
    }
    const wanted = OPTIONS[type][key];
    if (wanted !== undefined && (typeof value !== wanted || (wanted === 'number' && !Number.isFinite(value))))
      return [`has ${show(value)} as its ${key}`, `Give a ${wanted}.`];
  }
  if (given.optional && 'default' in given) return ['is optional and has a default', 'Keep one of the two.'];
  const { options = {} } = memberOf(given.of) as { options?: Data };
  if (options.optional || options.default !== undefined)
    return ['has items that are optional or have a default', 'Only the fields of an item can be left out.'];
  return given.of === undefined ? undefined : memberFault(given.of);
}

function constraintFault(definition: InputDefinition): Fault | undefined {
  const { min = -Infinity, max = Infinity, oneOf } = definition;
  if (min > max) return [`allows no value, as its min of ${min} is above its max of ${max}`, 'Swap or change them.'];
  if (oneOf !== undefined && asList(oneOf).length === 0)
    return ['has no values in its `oneOf`', 'Give a list of at least one value, or leave `oneOf` out.'];
  const values = [
    ...(oneOf ?? []).map((value) => ['in its `oneOf`', value] as const),
    ...('default' in definition ? [['as its default', definition.default] as const] : []),
  ];
  for (const [place, value] of values) {
    const demand = unmetDemand(definition, value);
    if (demand !== undefined) return [`has ${showValue(definition, value)} ${place}`, `Give ${demand}.`];
  }
  return undefined;
}
