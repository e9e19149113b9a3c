import { isLate, type Expr } from '../expressions';
import { isData, setOwn, type Data, type Pointer } from '../values/data';

/** A field whose value is late. */
export interface Use {
  readonly pointer: Pointer;
  readonly value: Expr;
}

export function usesIn(object: unknown): Use[] {
  const uses: Use[] = [];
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

/** Whether a value is late, or has one that is at any depth. */
export const holdsLate = (value: unknown): boolean => usesIn(value).length > 0;

/** A copy in which each use has the value that `change` gives, or is gone. Only the paths down to them are copied. */
export function withUses<T extends object>(object: T, uses: readonly Use[], change: (use: Use) => unknown): T {
  const copies = new Set<unknown>();

  function set(holder: unknown, [step, ...rest]: Pointer, value: unknown): unknown {
    if (step === undefined) return value;
    const copy = (copies.has(holder) ? holder : Array.isArray(holder) ? [...holder] : { ...(holder as Data) }) as Data;
    copies.add(copy);
    const inner = set(copy[step], rest, value);
    if (inner === undefined) Reflect.deleteProperty(copy, step);
    else setOwn(copy, step as string, inner);
    return copy;
  }

  return uses.reduce((result, use) => {
    const value = change(use);
    return value === use.value ? result : (set(result, use.pointer, value) as T);
  }, object);
}

/** A copy in which each late value is what `change` makes of it. */
export const withLate = <T extends object>(object: T, change: (value: Expr) => unknown): T =>
  withUses(object, usesIn(object), ({ value }) => change(value));
