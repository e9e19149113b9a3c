// What decides how a tree is best written in a template.
import {
  cached,
  isCall,
  isCollection,
  isCollectionType,
  isLate,
  isSameValue,
  typeOfValue,
  type Loop,
  type Value,
} from '@kubeloom/core/internal';

/** Whether it is a test that this value is there, or is set. */
export const isTestOf = (test: Value, value: Value): boolean =>
  (isCall(test, 'has') || isCall(test, 'isSet')) && isSameValue(test.args[0], value);

/** Whether a value may be nil. Helm removes a list or a map that is set to null. */
export function mayBeAbsent(value: Value): boolean {
  if (!isLate(value)) return value === undefined;
  if (isCall(value, 'when')) {
    const [test, then, otherwise] = value.args;
    return (mayBeAbsent(then) && !isTestOf(test, then)) || mayBeAbsent(otherwise);
  }
  return isCall(value, 'field') || (value.is === 'input' && (value.optional || isCollectionType(value.type)));
}

/** A `ternary` is harder to read than a `print`. */
const LONGEST_INLINE = { text: 120, when: 70 };
/** About what an `include` and a function's name take. */
const [INCLUDE, FUNCTION] = [40, 12];

const NO_LOOPS: ReadonlySet<Loop> = new Set();
const loops = new WeakMap<object, ReadonlySet<Loop>>();
const lengths = new WeakMap<object, number>();

const innerOf = (value: unknown): readonly unknown[] =>
  isLate(value) ? (value.is === 'call' ? value.args : []) : isCollection(value) ? Object.values(value) : [];

/** The loops whose items a value uses, and that are not inside it. */
export function freeLoopsOf(value: unknown): ReadonlySet<Loop> {
  if (!isLate(value) && !isCollection(value)) return NO_LOOPS;
  return cached(loops, value, () => {
    if (isLate(value) && value.is === 'item') return new Set([value.loop]);
    const all = new Set(innerOf(value).flatMap((inner) => [...freeLoopsOf(inner)]));
    if (isCall(value, 'each')) all.delete(value.args[1]);
    return all;
  });
}

/** About how many characters its code takes. */
function lengthOf(value: unknown): number {
  if (!isLate(value) && !isCollection(value)) return String(value).length + 3;
  if (isLate(value) && value.is !== 'call') return FUNCTION + (value.is === 'input' ? value.name.length : 0);
  if (isCall(value, 'shared')) return INCLUDE;
  return cached(lengths, value, () =>
    innerOf(value).reduce<number>((sum, inner) => sum + (isLong(inner) ? INCLUDE : lengthOf(inner)), FUNCTION),
  );
}

/** Whether it is a text that gets a named template. */
export function isLong(value: unknown): boolean {
  if (!isCall(value, 'text') && !isCall(value, 'when')) return false;
  // A fallback is one `default` or `dig`.
  if (value.fn === 'when' && isTestOf(value.args[0], value.args[1]) && !isCall(value.args[2], 'when')) return false;
  const hasLongBranch = value.fn === 'when' && value.args.some(isLong);
  return (
    (hasLongBranch || lengthOf(value) > LONGEST_INLINE[value.fn]) &&
    typeOfValue(value) === 'string' &&
    freeLoopsOf(value).size === 0
  );
}
