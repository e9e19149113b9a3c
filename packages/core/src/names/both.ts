// Until objects are related, a name that `names` changes is a choice between the declared text and the rendered one.
// So hashes and values are worked out once, and each reader then takes the side that it needs.
import { apply, foreign, isCall, rewriter, type Value } from '../expressions';
import { withLate } from '../inputs/uses';

const IS_DECLARED = foreign('the name is wanted as it was declared', 'boolean');

export const bothNames = (declared: string, rendered: Value): Value => apply('when', IS_DECLARED, declared, rendered);

export const isBothNames = (value: unknown): boolean => isCall(value, 'when') && value.args[0] === IS_DECLARED;

/** Gives a function that leaves one of the two in each such choice. */
export function sideOf(side: 'declared' | 'rendered'): (value: Value) => Value {
  return rewriter((leaf) => (leaf === IS_DECLARED ? side === 'declared' : leaf));
}

/** The object that a bundle without `names` would have. */
export const asDeclared = <T extends object>(object: T): T => withLate(object, sideOf('declared'));
