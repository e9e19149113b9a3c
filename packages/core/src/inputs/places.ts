import type { ModelCode } from '../diagnostics/model-codes';
import { show, titleOfLate, typeOf } from '../diagnostics/wording';
import {
  branchesOf,
  inputNamesIn,
  isLate,
  isOptional,
  isScalar,
  typeOfValue,
  type InputType,
  type Value,
} from '../expressions';
import { isInSelector } from '../pods/selectors';
import { typeAt } from '../schema/fields';
import type { StructType, ValueType } from '../schema/types';
import type { Pointer } from '../values/data';
import type { ReportInput } from './faults';
import type { Use } from './uses';

/** The type of input that can stand alone in a field of each type. Any can stand where text is wanted. */
const NEEDED: Partial<Record<ValueType['is'], InputType>> = {
  boolean: 'boolean',
  int32: 'number',
  int64: 'number',
  number: 'number',
};

/** Whether a number that stands alone here must be whole. */
export function wantsInteger(schema: StructType | undefined, pointer: Pointer): boolean {
  const type = typeAt(schema, pointer)?.is;
  return type === 'int32' || type === 'int64' || type === 'intOrString';
}

function foundIn(branch: Value): string {
  if (!isLate(branch)) return `${typeof branch === 'number' ? branch : typeOf(branch)} as one of the choices`;
  if (branch.is === 'input') return `the ${branch.type} input ${show(branch.name)}`;
  return `${typeOfValue(branch) === 'string' ? 'text' : 'a test'} with the input ${show(inputNamesIn(branch)[0])}`;
}

/** Reports a late value that cannot stand in this field. */
export function checkPlace({ pointer, value }: Use, schema: StructType | undefined, report: ReportInput): void {
  const refuse = (code: ModelCode, message: string, fix: string): void => report(code, { pointer, message, fix });
  if (isOptional(value) && typeof pointer.at(-1) === 'number')
    refuse('input/misplaced', `Here ${titleOfLate(value)} would add or remove an item of a list.`, GIVE_BOTH);
  const holder = isOptional(value) ? typeAt(schema, pointer.slice(0, -1)) : undefined;
  if (holder?.is === 'struct' && holder.fields.get(String(pointer.at(-1)))?.required)
    refuse('input/misplaced', `Here ${titleOfLate(value)} would leave out a field that is required.`, GIVE_BOTH);
  if (!branchesOf(value).every((branch) => branch === undefined || isLate(branch) || isScalar(branch)))
    return refuse('input/misplaced', `Here ${titleOfLate(value)} would give way to a lower layer's object.`, GIVE_BOTH);

  // A token does not show its type, and the checks report one in a selector.
  const [name] = inputNamesIn(value, 'readable').map(show);
  if (name === undefined) return;
  if (isInSelector(pointer)) {
    const fix = 'Select by literal labels. An input can go in a label that no selector uses.';
    refuse('late/in-selector', `The input ${name} stands in a selector.`, fix);
  }
  const needed = NEEDED[typeAt(schema, pointer)?.is ?? 'any'];
  const isWrong = (branch: Value): boolean =>
    (needed !== undefined && (typeOfValue(branch) ?? needed) !== needed) ||
    (typeof branch === 'number' && !Number.isInteger(branch) && wantsInteger(schema, pointer));
  const wrong = branchesOf(value).find(isWrong);
  if (wrong === undefined) return;
  const wanted = typeof wrong === 'number' && needed !== 'boolean' ? 'whole number' : needed;
  const fix = isLate(wrong) ? `Use a ${wanted} input on its own.` : `Choose between ${wanted}s.`;
  refuse('schema/wrong-type', `Expected a ${wanted}, but found ${foundIn(wrong)}.`, fix);
}

export const GIVE_BOTH = 'Give `when` a value for both cases, or have `.map()` return one for each.';
