/** A JSON-like object whose fields are not yet known to be well formed. */
export type Data = Record<string, unknown>;

/** Keys and list indexes from the root of an object to one of its fields. */
export type Pointer = readonly (string | number)[];

/** True for object literals, from any realm: jest runs tests in a realm of their own. */
export function isData(value: unknown): value is Data {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}

const NO_DATA: Data = Object.freeze({});
const NO_ITEMS: readonly unknown[] = Object.freeze([]);

/** For reading what may be malformed: the schema check reports a wrong type, so readers can pass over it. */
export function asData(value: unknown): Data {
  return isData(value) ? value : NO_DATA;
}

/** As `asData`, for a list. */
export function asList(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : NO_ITEMS;
}

/** Assigns a key that came from a user. Plain assignment to `__proto__` would set the prototype and lose the entry. */
export function setOwn(target: Data, key: string, value: unknown): void {
  if (key !== '__proto__') target[key] = value;
  else Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true });
}

/**
 * `{ ...source, ...more }` for hot paths. In Node 20, adding a field to an object that began as a spread gives each
 * result a hidden class of its own, which slows every stage that reads it.
 */
export function extended(source: Data, more: Data = NO_DATA): Data {
  const result: Data = {};
  for (const key in source) setOwn(result, key, source[key]);
  for (const key in more) setOwn(result, key, more[key]);
  return result;
}

/** `items.flatMap(change)` for hot paths, as Node's own is several times slower than a loop. */
export function flatMap<T, U>(items: readonly T[], change: (item: T, index: number) => readonly U[]): U[] {
  const result: U[] = [];
  for (let index = 0; index < items.length; index++) {
    const made = change(items[index] as T, index);
    for (let inner = 0; inner < made.length; inner++) result.push(made[inner] as U);
  }
  return result;
}

export function getOwn(source: Data, key: string): unknown {
  return Object.hasOwn(source, key) ? source[key] : undefined;
}

/** The value that `pointer` leads to, or `undefined`. It never throws, whatever lies on the way. */
export function valueAt(root: unknown, pointer: Pointer): unknown {
  let value = root;
  for (const step of pointer) {
    value = typeof step === 'number' ? asList(value)[step] : getOwn(asData(value), step);
  }
  return value;
}

/** Whether `pointer` is `outer`, or leads into it. */
export function isWithin(pointer: Pointer, outer: Pointer): boolean {
  return outer.length <= pointer.length && outer.every((step, index) => pointer[index] === step);
}

/** `value`, inside as many objects as it takes for it to be at `pointer`. */
export function nestedAt(pointer: Pointer, value: unknown): unknown {
  return pointer.reduceRight((inner, field) => ({ [field]: inner }), value);
}

/** The name of the field that a pointer leads to, passing over list indexes. */
export const fieldNameOf = (pointer: Pointer): string | undefined =>
  pointer.findLast((step) => typeof step === 'string');

export const mapValues = <T>(source: Data, change: (value: unknown, key: string) => T): Record<string, T> =>
  Object.fromEntries(Object.entries(source).map(([key, value]) => [key, change(value, key)]));
