import type { Entry } from '../diagnostics/location';
import { call, type InputValue, type Value } from '../expressions';
import { handleOf, operand } from './handle';
import type { Input } from './types';

/** A boolean, or any other input or constant. That is false if it is `''`, `0` or left out. */
export type Test = InputValue | Input<InputValue | undefined>;

/** What a constant or an input comes to. */
export type ValueOf<T> = T extends Input<infer Held> ? Held : T;

const testOf = (given: Test, entry: Entry): Value =>
  call('isSet', operand(given, entry, `The test of \`${entry.name}\` is`));

/**
 * Chooses a field's value at deploy time.
 * @param otherwise - Default: the field is as if this layer had not set it.
 */
export function when<const Then extends Test | undefined, const Otherwise extends Test | undefined = undefined>(
  test: Test,
  then: Then,
  otherwise?: Otherwise,
): Input<NoInfer<ValueOf<Then | Otherwise>>> {
  const [first, second] = [then, otherwise].map((branch) => operand(branch, when, 'A branch of `when` is', true));
  return handleOf(call('when', testOf(test, when), first, second)) as Input<never>;
}

/** Whether every test holds. */
export function and(...tests: readonly [Test, ...Test[]]): Input<boolean> {
  return handleOf(call('and', ...tests.map((test) => testOf(test, and)))) as Input<boolean>;
}

/** Whether any test holds. */
export function or(...tests: readonly [Test, ...Test[]]): Input<boolean> {
  return handleOf(call('or', ...tests.map((test) => testOf(test, or)))) as Input<boolean>;
}

/** Whether the test does not hold. */
export function not(test: Test): Input<boolean> {
  return handleOf(call('not', testOf(test, not))) as Input<boolean>;
}

/** Whether two values are the same, as with `===`. */
export function equals<T extends InputValue | undefined>(
  value: Input<T> | NonNullable<T>,
  other: Input<NoInfer<Widened<T>> | undefined> | NoInfer<NonNullable<T>>,
): Input<boolean> {
  const [first, second] = [value, other].map((each) => operand(each, equals, '`equals` was given'));
  return handleOf(call('equals', first, second)) as Input<boolean>;
}

/** The type of an input that holds these values. */
export type Widened<T> = T extends string ? string : T extends number ? number : T extends boolean ? boolean : T;
