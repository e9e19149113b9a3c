import type { Value } from '../values/value';

/**
 * Functions by their signatures: `size(string)` for a function or an operator, and `string.size()` for a method. The
 * type `any` takes every value. Each function is given its arguments, the target first, and then the `Meter`.
 *
 * No item of a `list` is a `Failure`. A function that can pass over such an item asks for a `list?`.
 */
export type Overloads = Readonly<Record<string, (...args: never[]) => Value>>;
