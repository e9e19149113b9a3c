// Which texts are too long to stand in a line of a template.
import { cached, isCall, isCollection, isLate, typeOfValue, type Loop } from '@kubeloom/core/internal';

const LONGEST_INLINE = 120;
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
  const hasLongBranch = value.fn === 'when' && value.args.some(isLong);
  return (
    (hasLongBranch || lengthOf(value) > LONGEST_INLINE) &&
    typeOfValue(value) === 'string' &&
    freeLoopsOf(value).size === 0
  );
}
