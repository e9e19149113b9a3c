// A `when` with no other branch leaves its field out, as `undefined` does.
import { apply, mapBranches } from './evaluate';
import { isCall, type Expr, type Value } from './tree';

/** Everything that a value may come to. */
export function branchesOf(value: Value): Value[] {
  return isCall(value, 'when') ? value.args.slice(1).flatMap(branchesOf) : [value];
}

export function isOptional(value: unknown): value is Expr {
  return isCall(value, 'when') && branchesOf(value).includes(undefined);
}

/** Whether an item of a list stands for any other number of items than one. */
export const isVariableItem = (item: unknown): boolean => isOptional(item) || isCall(item, 'spread');

/** The test of whether it is there. */
export const presenceOf = (value: Value): Value => mapBranches(value, (branch) => branch !== undefined);

/** What it is, given that it is there. */
export function whenPresent(value: Value): Value {
  if (!isCall(value, 'when')) return value;
  const [then, otherwise] = value.args.slice(1).map(whenPresent);
  return then === undefined
    ? otherwise
    : otherwise === undefined
      ? then
      : apply('when', value.args[0], then, otherwise);
}

/** `value`, with `below` showing through wherever it is absent. */
export function over(value: unknown, below: unknown): unknown {
  return isOptional(value) && below != null ? mapBranches(value, (branch) => branch ?? (below as Value)) : value;
}

/** As `mapBranches`, and what is absent stays so. */
export const mapPresent = (value: Value, change: (branch: Value) => Value): Value =>
  mapBranches(value, (branch) => (branch == null ? branch : change(branch)));
