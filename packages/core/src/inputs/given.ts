import { didYouMean, listOf, show, typeOf } from '../diagnostics/wording';
import { isData } from '../values/data';
import type { LateValues } from '../values/late';
import type { ReportInput } from './faults';
import type { ListedInput } from './definitions';
import { holdsInput } from './input';
import type { InputDefinition } from './types';
import { showValue, unmetDemand } from './values';

/** Checks the values of the `inputs` option, and gives the good ones by name. */
export function readGiven(
  option: unknown,
  listed: ReadonlyMap<string, ListedInput>,
  late: LateValues,
  report: ReportInput,
): Map<string, unknown> {
  const given = new Map<string, unknown>();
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
    const fault = faultOf(input.definition, value, late);
    if (fault) report('input/wrong-value', { site: input.site, ...fault });
    else given.set(name, value);
  }
  return given;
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
  late: LateValues,
): { message: string; fix: string } | undefined {
  const name = show(definition.name);
  if (holdsInput(value)) return { message: `The input ${name} was given another input.`, fix: 'Give it a value.' };
  if (late.isLate(value) && !Array.isArray(value)) {
    if (late.match) return undefined;
    const message = `The input ${name} was given a late value, whose constraints this output cannot check.`;
    return { message, fix: 'Give it a literal value, or use the late value in place of the input.' };
  }
  const demand = unmetDemand(definition, value);
  if (demand === undefined) return undefined;
  return { message: `The input ${name} was given ${showValue(definition, value)}.`, fix: `Give ${demand}.` };
}
