import { asData, asList, isData, setOwn, type Data, type Pointer } from '../values/data';
import { isLoop } from './collections';
import { apply } from './evaluate';
import { isCollection } from './functions';
import { isCall, isLate, type InputValue, type Value } from './tree';

/** An object with one branch in the place of each `when`, and one item in the place of each loop. */
export interface Case<T> {
  readonly object: T;
  /** When the field at this pointer is as the case has it. */
  conditionAt(pointer: Pointer): Value;
}

interface Alternative {
  readonly test: Value;
  readonly value: unknown;
}

function alternativesOf(value: unknown): Alternative[] | undefined {
  if (isLoop(value)) {
    const [source, , items] = value.args[0].args;
    return items.map((item) => ({ test: apply('isSet', source), value: item }));
  }
  if (!isCall(value, 'when')) return undefined;
  const [test, then, otherwise] = value.args;
  return [
    { test, value: then },
    { test: apply('not', test), value: otherwise },
  ].filter((each) => each.value !== undefined);
}

/** How many cases it takes to show all of a value. With none, it has nothing to choose. */
function widthOf(value: unknown): number {
  if (typeof value !== 'object') return 0;
  const alternatives = alternativesOf(value);
  if (alternatives) return alternatives.reduce((sum, each) => sum + Math.max(1, widthOf(each.value)), 0);
  return isLate(value) || !isCollection(value) ? 0 : Object.values(value).reduce<number>(widest, 0);
}

const widest = (most: number, value: unknown): number => Math.max(most, widthOf(value));

export const holdsChoice = (value: unknown): boolean => widthOf(value) > 0;

function caseAt<T>(root: T, number: number): Case<T> {
  const tests = new Map<string, Value>();

  function picked(value: unknown, wanted: number, pointer: Pointer): unknown {
    const width = widthOf(value);
    if (width === 0) return value;
    let rest = wanted % width;
    for (const { test, value: branch } of alternativesOf(value) ?? []) {
      const own = Math.max(1, widthOf(branch));
      if (rest < own) {
        const key = JSON.stringify(pointer);
        tests.set(key, apply('and', tests.get(key) ?? true, test));
        return picked(branch, rest, pointer);
      }
      rest -= own;
    }
    if (Array.isArray(value)) return value.map((item, index) => picked(item, rest, [...pointer, index]));
    const copy: Data = {};
    if (isData(value)) for (const key in value) setOwn(copy, key, picked(value[key], rest, [...pointer, key]));
    return copy;
  }

  return {
    object: picked(root, number, []) as T,
    conditionAt: (pointer) =>
      apply('and', ...pointer.map((_, end) => tests.get(JSON.stringify(pointer.slice(0, end + 1))) ?? true)),
  };
}

/**
 * Plain versions of an object that together hold every branch. They are as many as the branches of its widest field, and
 * not their combinations, so one case may have fields that never occur together.
 */
export function casesOf<T extends object>(object: T): Case<T>[] {
  return Array.from({ length: Math.max(1, widthOf(object)) }, (_, number) => caseAt(object, number));
}

/** Every value that an input's leaf can have, where its declaration lists them and they are no secret. */
export function listedValues(leaf: unknown): readonly InputValue[] | undefined {
  if (!isLate(leaf) || leaf.is !== 'input' || leaf.optional) return undefined;
  const { oneOf, sensitive } = asData(asData(leaf.declaration).options);
  if (leaf.type === 'boolean') return [true, false];
  return asList(oneOf).length > 0 && !sensitive ? (oneOf as InputValue[]) : undefined;
}
