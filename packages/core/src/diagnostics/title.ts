import { describeValue, isLate } from '../expressions';
import { typeOf } from './wording';

const text = (part: unknown): string =>
  typeof part === 'string' || isLate(part) ? describeValue(part) : `(${typeOf(part)})`;

/** An object as messages name it: `Kind/name`. A part that is not text is given by its type. */
export function titleOf({ kind, name }: { readonly kind: unknown; readonly name: unknown }): string {
  return `${text(kind)}/${text(name)}`;
}
