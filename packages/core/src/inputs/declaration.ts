import type { Site } from '../diagnostics/location';
import { isCall, isHandle, isLate, treeOf } from '../expressions';
import { asData, asList, isData, type Data } from '../values/data';

/** What `input` was given. */
export interface InputData {
  /** Absent until `inputs` gives it one. */
  readonly name: string | undefined;
  /** Whether `inputs` has named it, so that the name may be a path. */
  readonly isInGroup?: boolean;
  /** As given, and not yet checked. */
  readonly options: unknown;
  readonly site: Site;
}

/** The type that options state or imply, whatever that is. */
export function typeIn(options: Data): unknown {
  const sample = options.default ?? asList(options.oneOf)[0];
  return options.type ?? (Array.isArray(sample) ? 'list' : typeof sample);
}

/** Of an input, frozen or not. An optional one stands under its own test. */
export function declarationOf(given: unknown): InputData | undefined {
  const value = isHandle(given) ? treeOf(given) : given;
  const leaf = isCall(value, 'when') && isCall(value.args[0], 'has') && !value.args[2] ? value.args[1] : value;
  return isLate(leaf) && leaf.is === 'input' ? (leaf.declaration as InputData) : undefined;
}

/** One member of an input's `of`: the options of a value, or else the fields of an object. */
export function memberOf(given: unknown): { readonly options: Data } | { readonly fields: Data } {
  if (isData(given)) return { fields: given };
  return { options: typeof given === 'string' ? { type: given } : asData(declarationOf(given)?.options) };
}
