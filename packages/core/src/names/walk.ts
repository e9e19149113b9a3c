import { call, isCall, isLate, joined, type CallExpr, type Fn, type Value } from '../expressions';
import { isData, setOwn, type Data, type Pointer } from '../values/data';
import { isBothNames } from './both';

/** Where a value stands. */
export interface Place {
  /** It ends at the first late value on the way. */
  readonly pointer: Pointer;
  /** The objects around the value, the nearest first, each with the key that leads inwards. */
  readonly holders: readonly (readonly [holder: Data, key: string])[];
  /** The parts of the nearest template literal that come after the value. */
  readonly rest: () => readonly Value[];
}

/** Their other arguments are keys and patterns. */
const OF_ONE_VALUE: readonly Fn[] = ['field', 'omit', 'hasItem', 'matches', 'shared'];

const isValueOf = ({ fn }: CallExpr, index: number): boolean =>
  fn === 'each' ? index !== 1 : index === 0 || !OF_ONE_VALUE.includes(fn);

/**
 * Puts what `change` gives in the place of every value, in each branch and loop, inner ones first. Only the paths down to
 * what changes are copied. Names that are settled already are passed over.
 */
export function changed<T>(root: T, change: (value: unknown, place: Place) => unknown): T {
  const place = {
    pointer: [] as (string | number)[],
    holders: [] as [Data, string][],
    rest: (): readonly Value[] => [],
  };
  let trees = 0;

  function step(key: string | number, value: unknown): unknown {
    if (trees === 0) place.pointer.push(key);
    const result = visit(value);
    if (trees === 0) place.pointer.pop();
    return result;
  }

  function inside(value: unknown): unknown {
    if (Array.isArray(value)) {
      const items = value.map((item, index) => step(index, item));
      return items.every((item, index) => item === value[index]) ? value : items;
    }
    if (isLate(value)) {
      if (value.is !== 'call') return value;
      trees++;
      const given = value.args as readonly Value[];
      const { rest } = place;
      const args = given.map((each, index) => {
        if (value.fn === 'text') place.rest = () => given.slice(index + 1);
        return isValueOf(value, index) ? visit(each) : each;
      }) as Value[];
      place.rest = rest;
      trees--;
      if (args.every((each, index) => each === given[index])) return value;
      return isCall(value, 'text') ? joined(args) : call(value.fn, ...args);
    }
    if (!isData(value)) return value;
    let copy: Data | undefined;
    for (const key in value) {
      place.holders.unshift([value, key]);
      const inner = step(key, value[key]);
      place.holders.shift();
      if (inner !== value[key]) setOwn((copy ??= { ...value }), key, inner);
    }
    return copy ?? value;
  }

  const visit = (value: unknown): unknown => (isBothNames(value) ? value : change(inside(value), place));
  return visit(root) as T;
}
