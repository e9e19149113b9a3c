import { isDeepStrictEqual } from 'node:util';
import type { Site } from '../diagnostics/location';
import { didYouMean, listOf, show, typeOf } from '../diagnostics/wording';
import type { InputType } from '../expressions';
import { asList, isData, type Data } from '../values/data';
import type { InputFault, ReportInput } from './faults';
import { declarationOf, typeIn, type InputData } from './input';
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
const COMMON_OPTIONS = { type: 'string', default: undefined, description: 'string', sensitive: 'boolean' };

/** The options of each type of input, with the type of each option where that is all there is to check. */
const OPTIONS: Record<InputType, Record<string, string | undefined>> = {
  string: { ...COMMON_OPTIONS, prefix: 'string', oneOf: undefined },
  number: { ...COMMON_OPTIONS, min: 'number', max: 'number', oneOf: undefined },
  boolean: COMMON_OPTIONS,
};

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
  for (const given of listed == null ? [] : [listed].flat(Infinity)) {
    const item = declarationOf(given);
    if (!item) {
      const fix =
        'Give a list of what `input(name, options)` returns, from the one version of @kubeloom/core that the project uses.';
      report('input/invalid', { message: `The bundle's inputs hold ${typeOf(given)}.`, fix });
      continue;
    }
    const { name, site } = item;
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
  return inputs;
}

export const twoNamed = (name: string): InputFault => ({
  message: `Two different inputs are named ${show(name)}.`,
  fix: 'Declare it once and share it, or rename one.',
});

function definitionOf({ name, options }: InputData, isInSecret: boolean): InputDefinition | Fault {
  if (typeof name !== 'string' || !NAME.test(name))
    return ['has a name that is not allowed', 'Use letters, digits, `_` and `-`, and start with a letter.'];
  const given: Data = Object.fromEntries(
    Object.entries(isData(options) ? options : {}).filter(([, value]) => value !== undefined),
  );
  const type = typeIn(given);
  if (type !== 'string' && type !== 'number' && type !== 'boolean') {
    return [
      'is not a string, a number or a boolean',
      "Give it a `default` of one of those types, or a `type`: 'string', 'number' or 'boolean'.",
    ];
  }
  const unmarked = isInSecret && given.sensitive === undefined;
  const sensitive = unmarked || Boolean(given.sensitive);
  const nonEmpty = sensitive && type === 'string' && ![given.default, ...asList(given.oneOf)].includes('');
  const definition = {
    ...given,
    name,
    type,
    sensitive,
    ...(unmarked && { unmarked }),
    ...(nonEmpty && { nonEmpty }),
  } as InputDefinition;
  return optionFault(given, type) ?? constraintFault(definition) ?? definition;
}

function optionFault(given: Data, type: InputType): Fault | undefined {
  const known = Object.keys(OPTIONS[type]);
  for (const [key, value] of Object.entries(given)) {
    if (!known.includes(key)) {
      const fix = `${didYouMean(key, known)}A ${type} input takes ${listOf(known, 'and')}.`;
      return [`has the unknown option ${show(key)}`, fix];
    }
    const wanted = OPTIONS[type][key];
    if (wanted !== undefined && (typeof value !== wanted || (wanted === 'number' && !Number.isFinite(value))))
      return [`has ${show(value)} as its ${key}`, `Give a ${wanted}.`];
  }
  return undefined;
}

function constraintFault(definition: InputDefinition): Fault | undefined {
  const { min = -Infinity, max = Infinity, oneOf } = definition;
  if (min > max) return [`allows no value, as its min of ${min} is above its max of ${max}`, 'Swap or change them.'];
  if (oneOf !== undefined && asList(oneOf).length === 0)
    return ['has no values in its `oneOf`', 'Give a list of at least one value, or leave `oneOf` out.'];
  const stated = [
    ...(oneOf ?? []).map((value) => ['in its `oneOf`', value] as const),
    ...('default' in definition ? [['as its default', definition.default] as const] : []),
  ];
  for (const [place, value] of stated) {
    const demand = unmetDemand(definition, value);
    if (demand !== undefined) return [`has ${showValue(definition, value)} ${place}`, `Give ${demand}.`];
  }
  return undefined;
}
