import { titleOfLate, typeOf } from '../diagnostics/wording';
import {
  call,
  holdsInput,
  isCall,
  isLate,
  nodesIn,
  isScalar,
  rewriter,
  typeOfValue,
  type InputValue,
  type Value,
} from '../expressions';

/** Thrown while a tree is evaluated, by the function of a `.map()`. */
export class MapFailure extends Error {
  constructor(
    readonly tree: Value,
    outcome: string,
    cause?: unknown,
  ) {
    super(`The \`.map()\` of ${titleOfLate(tree)} ${outcome}.`, { cause });
  }
}

/** The user's function, to run once the value is known. */
export function deferring(tree: Value, change: (value: Value) => unknown): (value: Value) => InputValue {
  return (value) => {
    let result: unknown;
    try {
      result = change(value);
    } catch (error) {
      throw new MapFailure(tree, 'threw', error);
    }
    if (isScalar(result) && !holdsInput(result)) return result;
    const what = holdsInput(result) ? 'another input' : typeof result === 'number' ? result : typeOf(result);
    throw new MapFailure(tree, `returned ${what}, and not a string, a number or a boolean`);
  };
}

/**
 * A choice between what `now` gives for each value that a tree can have, or else a call of `later`.
 * @param listed - Those values, where an input's declaration lists them.
 */
export function mapped(
  tree: Value,
  listed: readonly InputValue[],
  now: (value: Value) => Value,
  later: (value: Value) => InputValue,
): Value {
  const inner = (branch: Value): Value => mapped(branch, listed, now, later);
  if (!nodesIn(tree).some((each) => isLate(each) && each.is !== 'call')) return now(rewriter((leaf) => leaf)(tree));
  // The choices stay as they are, as their branches may hold tokens that are not yet known as such.
  if (isCall(tree, 'when')) return call('when', tree.args[0], inner(tree.args[1]), inner(tree.args[2]));
  if (typeOfValue(tree) === 'boolean') return call('when', tree, now(true), now(false));
  const [last, ...others] = listed.map((value) => ({ value, result: now(value) })).reverse();
  if (!last) return call('map', tree, later);
  return others.reduce(
    (rest, { value, result }) => call('when', call('equals', tree, value), result, rest),
    last.result,
  );
}
