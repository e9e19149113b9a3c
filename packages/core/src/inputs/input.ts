import { captureSite, type Site } from '../diagnostics/location';
import { inputNode, isLate, type InputValue } from '../expressions';
import { asData, asList, isData, type Data } from '../values/data';
import { handleOf } from './handle';
import type { BooleanInputOptions, Input, NumberInputOptions, StringInputOptions, TypedInputOptions } from './types';

/** What `input` was given. */
export interface InputData {
  readonly name: string;
  /** As given, and not yet checked. */
  readonly options: unknown;
  readonly site: Site;
}

/** The type that options state or imply, whatever that is. */
export const typeIn = (options: Data): unknown => options.type ?? typeof (options.default ?? asList(options.oneOf)[0]);

/** Declares a string that is chosen at deploy time. List it in the bundle's `inputs`. */
export function input<const T extends string = string>(
  name: string,
  options: TypedInputOptions<StringInputOptions<T>>,
): Input<T>;
/** Declares a number that is chosen at deploy time. List it in the bundle's `inputs`. */
export function input(name: string, options: TypedInputOptions<NumberInputOptions>): Input<number>;
/** Declares a boolean that is chosen at deploy time. List it in the bundle's `inputs`. */
export function input(name: string, options: TypedInputOptions<BooleanInputOptions>): Input<boolean>;
export function input(name: string, options: unknown): Input {
  const copy = (value: unknown): unknown => (Array.isArray(value) ? Object.freeze([...value]) : value);
  const kept = isData(options)
    ? Object.freeze(Object.fromEntries(Object.entries(options).map(([key, value]) => [key, copy(value)])))
    : options;
  const { oneOf, sensitive } = asData(kept);
  const type = typeIn(asData(kept));
  const declaration: InputData = { name, options: kept, site: captureSite(input) };
  const tree = inputNode(name, type === 'number' || type === 'boolean' ? type : 'string', declaration);
  const listed = asList(oneOf).length > 0 && !sensitive ? (oneOf as InputValue[]) : undefined;
  return handleOf(tree, listed);
}

export function declarationOf(value: unknown): InputData | undefined {
  return isLate(value) && value.is === 'input' ? (value.declaration as InputData) : undefined;
}
