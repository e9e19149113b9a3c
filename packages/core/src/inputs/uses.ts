import { branchesOf, isCall, isCollection, isLate, isLoop, mapCollection } from '../expressions';
import type { Expr, Loop, Value } from '../expressions';
import { isData, setOwn, type Data, type Pointer } from '../values/data';

/** A field whose value is late. */
export interface InputUse {
  readonly pointer: Pointer;
  readonly value: Expr;
}

/** The outermost late values of an object. */
export function usesIn(object: unknown): InputUse[] {
  const uses: InputUse[] = [];
  const path: (string | number)[] = [];

  function visit(value: unknown, step?: string | number): void {
    if (typeof value !== 'object') return;
    if (step !== undefined) path.push(step);
    if (Array.isArray(value)) value.forEach(visit);
    else if (isData(value)) for (const key in value) visit(value[key], key);
    else if (isLate(value)) uses.push({ pointer: [...path], value });
    path.pop();
  }

  visit(object);
  return uses;
}

/** A part of a use that has no list or object written out inside it. */
export interface Leaf extends InputUse {
  /** A `test` decides what the field holds, and a `source` is what a loop goes over. Neither is the field's value. */
  readonly role: 'value' | 'test' | 'source';
  /** What each loop around it goes over. */
  readonly sources: ReadonlyMap<Loop, Value>;
}

/** The parts of a use, through every branch and loop. What a spread takes from stands at its list or object. */
export function leavesOf({ pointer, value }: InputUse, sources: Leaf['sources'] = new Map()): Leaf[] {
  const inside = (held: unknown, within = sources): Leaf[] =>
    usesIn(held).flatMap((use) => leavesOf({ ...use, pointer: [...pointer, ...use.pointer] }, within));
  const as = (role: Leaf['role'], part: Value): Leaf[] =>
    isLate(part) ? [{ pointer, value: part, role, sources }] : [];
  if (isLoop(value)) {
    const [source, loop, items] = value.args[0].args;
    return [...as('source', source), ...items.flatMap((item) => inside(item, new Map(sources).set(loop, source)))];
  }
  if (isCall(value, 'spread')) {
    const [source] = value.args;
    return isLate(source) ? leavesOf({ pointer: pointer.slice(0, -1), value: source }, sources) : [];
  }
  if (!isCall(value, 'when') || !branchesOf(value).some(isCollection)) return as('value', value);
  return [...as('test', value.args[0]), ...inside(value.args[1]), ...inside(value.args[2])];
}

/** A copy in which each use has the value that `change` gives, or is gone. Only the paths down to them are copied. */
export function withUses<T extends object>(
  object: T,
  uses: readonly InputUse[],
  change: (use: InputUse) => unknown,
): T {
  const copies = new Set<unknown>();

  function set(holder: unknown, [step, ...rest]: Pointer, value: unknown): unknown {
    if (step === undefined) return value;
    const copy = (copies.has(holder) ? holder : Array.isArray(holder) ? [...holder] : { ...(holder as Data) }) as Data;
    copies.add(copy);
    setOwn(copy, step as string, set(copy[step], rest, value));
    return copy;
  }

  // Only at the end, as to remove or splice an item moves those after it.
  const closed = (value: Value): Value => (copies.has(value) ? mapCollection(value as Data, closed) : value);
  const changed = uses.reduce<unknown>((result, use) => {
    const value = change(use);
    return value === use.value ? result : set(result, use.pointer, value);
  }, object);
  return closed(changed as Value) as T;
}

/** A copy in which each late value is what `change` makes of it. */
export const withLate = <T extends object>(object: T, change: (value: Expr) => unknown): T =>
  withUses(object, usesIn(object), ({ value }) => change(value));
