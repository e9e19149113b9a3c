import type { Entry } from '../diagnostics/location';
import { typeOf } from '../diagnostics/wording';
import {
  apply,
  branchesOf,
  call,
  isHandle,
  isLate,
  itemsIn,
  typeOfValue,
  type InputValue,
  type Value,
} from '../expressions';
import type { ListOf } from './collection-types';
import { branch, handleOf, misuse, operand } from './handle';
import type { Input, ValueOf, Widened } from './types';

/** A boolean, or any other input or constant. That is false if it is `''`, `0`, empty or left out. On cdktf it may be a token. */
export type Condition = InputValue | Input<unknown> | { resolve(context: never): unknown };

function testOf(given: Condition, entry: Entry): Value {
  if (typeof given === 'object' && typeof (given as { resolve?: unknown } | null)?.resolve === 'function')
    return call('isSet', given as Value);
  const value = isHandle(given) ? given.tree : operand(given, entry, `The test of \`${entry.name}\` is`);
  // Text and numbers may be a toolchain's tokens, which only a build can tell.
  const isSure = typeof value === 'boolean' || (isLate(value) ? value.is !== 'call' : isHandle(given));
  return isSure || typeOfValue(value) === 'boolean' ? apply('isSet', value) : call('isSet', value);
}

/**
 * Chooses at deploy time: a bundle's item, a companion, a field, an entry of a map or an item of a list.
 * @param otherwise - Default: it is left out, as if this layer had not set it.
 */
export function when<const Then, const Otherwise = undefined>(
  test: Condition,
  then: Then,
  otherwise?: Otherwise,
): Input<NoInfer<ValueOf<Then | Otherwise>>> {
  const [first, second] = [then, otherwise].map((each) => branch(each, when, 'A branch of `when` is'));
  return handleOf(apply('when', testOf(test, when), first, second));
}

/** Whether every test holds. */
export function and(...tests: readonly [Condition, ...Condition[]]): Input<boolean> {
  return handleOf(apply('and', ...tests.map((test) => testOf(test, and))));
}

/** Whether any test holds. */
export function or(...tests: readonly [Condition, ...Condition[]]): Input<boolean> {
  return handleOf(apply('or', ...tests.map((test) => testOf(test, or))));
}

/** Whether the test does not hold. */
export function not(test: Condition): Input<boolean> {
  return handleOf(apply('not', testOf(test, not)));
}

/** Whether two values are the same, as with `===`. */
export function equals<T extends InputValue | undefined>(
  value: Input<T> | NonNullable<T>,
  other: Input<NoInfer<Widened<T>> | undefined> | NoInfer<NonNullable<T>>,
): Input<boolean> {
  const [first, second] = [value, other].map((each) => operand(each, equals, '`equals` was given'));
  return handleOf(call('equals', first, second));
}

/** One list of the items of several, of which any may be an input. */
export function concat<const Lists extends readonly (readonly unknown[] | Input<readonly unknown[] | undefined>)[]>(
  ...lists: Lists
): NoInfer<ListOf<Lists[number]>> {
  const items = lists.flatMap((given) => {
    const list = branch(given, concat, '`concat` was given');
    if (branchesOf(list).every((each) => each === undefined || typeOfValue(each) === 'list')) return itemsIn(list);
    throw misuse(concat, `\`concat\` was given ${typeOf(given)}, which is no list.`, 'Put a single item in brackets.');
  });
  return handleOf(items);
}
