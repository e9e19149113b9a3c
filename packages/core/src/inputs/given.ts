import { didYouMean, listOf, show, typeOf } from '../diagnostics/wording';
import { foreign, holdsInput, type Expr, type InputValue, type Tokens, type Value } from '../expressions';
import { isData } from '../values/data';
import type { ListedInput } from './definitions';
import type { ReportInput } from './faults';
import type { InputDefinition } from './types';
import { showValue, unmetDemand } from './values';

/** Checks the values of the `inputs` option, and gives the good ones by name. */
export function readGiven(
  option: unknown,
  listed: ReadonlyMap<string, ListedInput>,
  tokens: Tokens | undefined,
  report: ReportInput,
): Map<string, Value> {
  const given = new Map<string, Value>();
  if (option == null) return given;
  if (!isData(option)) {
    const fix = "Give the values by name, as in `{ tag: '1.2.0' }`.";
    report('input/wrong-value', { message: `The \`inputs\` option is ${typeOf(option)}.`, fix });
    return given;
  }
  for (const [name, value] of Object.entries(option)) {
    const input = listed.get(name);
    if (!input) reportUnknown(name, [...listed.keys()], report);
    if (!input?.definition || value === undefined) continue;
    const fault = faultOf(input.definition, value, tokens);
    if (fault) report('input/wrong-value', { site: input.site, ...fault });
    else given.set(name, typed(tokens?.read(value), input.definition) ?? (value as InputValue));
  }
  return given;
}

/** A token does not show its type, and may even be text for a number. */
function typed(token: Expr | undefined, { type }: InputDefinition): Expr | undefined {
  return token?.is === 'foreign' ? foreign(token.token, type) : token;
}

function reportUnknown(name: string, known: readonly string[], report: ReportInput): void {
  const fix =
    known.length === 0
      ? "Remove the value, or list the input in the bundle's `inputs`."
      : `${didYouMean(name, known)}Its inputs are ${listOf(known, 'and')}.`;
  report('input/unknown', { message: `The bundle has no input ${show(name)}.`, fix });
}

function faultOf(
  definition: InputDefinition,
  value: unknown,
  tokens: Tokens | undefined,
): { message: string; fix: string } | undefined {
  const name = show(definition.name);
  if (holdsInput(value)) return { message: `The input ${name} was given another input.`, fix: 'Give it a value.' };
  if (tokens?.read(value) && !Array.isArray(value)) {
    if (tokens.asInputs) return undefined;
    const message = `The input ${name} was given a late value, whose constraints this output cannot check.`;
    return { message, fix: 'Give it a literal value, or use the late value in place of the input.' };
  }
  const demand = unmetDemand(definition, value);
  if (demand === undefined) return undefined;
  return { message: `The input ${name} was given ${showValue(definition, value)}.`, fix: `Give ${demand}.` };
}
