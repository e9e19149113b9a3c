// Reasoning about the tests of `when`, without the values of their inputs.
import { apply, mapCollection } from './evaluate';
import { isCollection } from './functions';
import { keyOf } from './parts';
import { call, isCall, isLate, type Expr, type Value } from './tree';

/** How tests come out, by their `keyOf`. */
export type Outcomes = ReadonlyMap<string, boolean>;

/** `known`, and what follows from this outcome of `test`. */
export function withOutcome(known: Outcomes, test: Value, outcome: boolean): Outcomes {
  if (!isLate(test)) return known;
  if (isCall(test, 'not')) return withOutcome(known, test.args[0], !outcome);
  const parts = isCall(test, outcome ? 'and' : 'or') ? test.args : [];
  return parts.reduce<Outcomes>(
    (all, part) => withOutcome(all, part, outcome),
    new Map(known).set(keyOf(test), outcome),
  );
}

export const outcomeOf = (test: Value, outcome: boolean): Outcomes => withOutcome(new Map(), test, outcome);

/** What is left of a test. */
export function decided(test: Value, known: Outcomes): Value {
  if (!isLate(test)) return test;
  const outcome = known.get(keyOf(test));
  if (outcome !== undefined || test.is !== 'call') return outcome ?? test;
  if (test.fn !== 'and' && test.fn !== 'or' && test.fn !== 'not' && test.fn !== 'when') return test;
  const args = (test.args as readonly Value[]).map((each) => decided(each, known));
  return args.every((each, index) => each === test.args[index]) ? test : apply(test.fn as 'and', ...args);
}

/** Whether `then` plainly holds whenever `test` does. */
export const implies = (test: Value, then: Value): boolean =>
  (isCall(test, 'or') ? test.args : [test]).every((each) => decided(then, outcomeOf(each, true)) === true);

/** A value with each choice made that these outcomes decide, or that an outer choice does. It works out nothing else. */
export function assuming(value: Value, known: Outcomes): Value {
  if (isCall(value, 'when')) {
    const test = decided(value.args[0], known);
    const branch = (outcome: boolean): Value =>
      assuming(value.args[outcome ? 1 : 2], withOutcome(known, test, outcome));
    return isLate(test) ? apply('when', test, branch(true), branch(false)) : branch(Boolean(test));
  }
  if (isCall(value, 'spread')) return apply('spread', assuming(value.args[0], known));
  if (isCall(value, 'each')) {
    const [source, loop, items] = value.args;
    const rest = assuming(source, known);
    return rest && call('each', rest, loop, assuming(items, known) as unknown[]);
  }
  return isLate(value) || !isCollection(value) ? value : mapCollection(value, (inner) => assuming(inner, known));
}

/** The first test in a test that is not made of others. */
export function firstAtom(test: Expr): Expr {
  const isCompound = (['and', 'or', 'not', 'when'] as const).some((fn) => isCall(test, fn));
  const inner = isCompound && test.is === 'call' ? (test.args as readonly unknown[]).find(isLate) : undefined;
  return inner ? firstAtom(inner) : test;
}
