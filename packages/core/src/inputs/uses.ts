import { isData, setOwn, type Data, type Pointer } from '../values/data';
import { holdsInput } from './input';

/** A field whose value depends on an input. */
export interface Use {
  readonly pointer: Pointer;
  readonly value: unknown;
}

/** Every such field of an object. A key that holds an input counts as the value of its own field. */
export function usesIn(object: Data): Use[] {
  const uses: Use[] = [];
  const path: (string | number)[] = [];

  function visit(value: unknown, step: string | number): void {
    path.push(step);
    if (Array.isArray(value)) value.forEach(visit);
    else if (isData(value)) visitFields(value);
    else if (holdsInput(value)) uses.push({ pointer: [...path], value });
    path.pop();
  }

  function visitFields(fields: Data): void {
    for (const key in fields) {
      if (holdsInput(key)) uses.push({ pointer: [...path, key], value: key });
      else visit(fields[key], key);
    }
  }

  visitFields(object);
  return uses;
}

/** A copy in which each use has the value that `change` gives. Only the paths down to them are copied. */
export function withUses<T extends Data>(object: T, uses: readonly Use[], change: (use: Use) => unknown): T {
  const copies = new Set<unknown>();
  function set(holder: unknown, [step, ...rest]: Pointer, value: unknown): unknown {
    if (step === undefined) return value;
    const copy = (copies.has(holder) ? holder : Array.isArray(holder) ? [...holder] : { ...(holder as Data) }) as Data;
    copies.add(copy);
    setOwn(copy, step as string, set(copy[step], rest, value));
    return copy;
  }
  return uses.reduce((result, use) => {
    const value = change(use);
    return value === use.value ? result : (set(result, use.pointer, value) as T);
  }, object);
}
