import { captureSite, type Site } from '../diagnostics/location';
import { brandOf, branded } from '../values/brand';
import { isData } from '../values/data';
import { hasMarker, markerText, splitMarkers } from './markers';
import type { BooleanInputOptions, Input, NumberInputOptions, StringInputOptions, TypedInputOptions } from './types';

/** What an input holds. Copies of core exchange this, so fields may be added but never changed. */
export interface InputData {
  readonly name: string;
  /** As given, and not yet checked. */
  readonly options: unknown;
  readonly site: Site;
}

function toMarker(this: InputData): string {
  return markerText({ of: 'input', name: this.name });
}

const make = branded('input', {
  toString: toMarker,
  toJSON: toMarker,
  [Symbol.toPrimitive](this: InputData, hint: string): string {
    if (hint !== 'number') return toMarker.call(this);
    throw new TypeError(
      `The input "${this.name}" has no value until deploy time, so it cannot be compared or calculated with. Use it as it is, or add an input for the result.`,
    );
  },
});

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
  return make({ name, options: kept, site: captureSite(input) } satisfies InputData) as unknown as Input;
}

export function isInput(value: unknown): value is InputData {
  return brandOf(value) === 'input';
}

/** Whether a value is an input, or text that depends on one. */
export function holdsInput(value: unknown): boolean {
  return typeof value === 'string' ? hasMarker(value) : isInput(value);
}

/** The names of the inputs that stand in a value themselves, and not through a hash. */
export function inputNamesIn(value: unknown): string[] {
  if (!holdsInput(value)) return [];
  return splitMarkers(String(value)).flatMap((piece) =>
    typeof piece !== 'string' && piece.of === 'input' ? piece.name : [],
  );
}
