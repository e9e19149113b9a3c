import type { Code } from '../codes';
import type { Cursor } from './cursor';

/**
 * A value after the walk has screened it. Whatever is there has the right type and format. `undefined` is a field that
 * was left out. `null` is one that is set but cannot be judged: it is late, or its fault has been reported already.
 */
export type Seen<T> = T extends readonly (infer Item)[]
  ? readonly (Item extends object ? Seen<Item> : Item | null)[]
  : T extends object
    ? { readonly [K in keyof T]?: Seen<T[K]> | null }
    : T;

/** A test of one string or number. On a list or map, it tests each value. */
export interface Format {
  readonly code: Code;
  /** Ends the sentence "... which is not". */
  readonly what: string;
  readonly fix: string | ((value: string | number) => string);
  test(value: string | number): boolean;
  /** For a field that takes a number or a string: how to report a string. */
  readonly forText?: Format;
}

/** A test of how the fields of one struct fit together. */
export type Rule<T> = (node: Seen<T>, at: Cursor) => void;

export type Key<T> = keyof T & string;

/** What the server asks of one struct, beyond what its schema says. It holds wherever that struct appears. */
export interface Spec<T> {
  readonly formats?: { readonly [K in Key<T>]?: Format };
  /** Formats of the keys of map fields. */
  readonly keys?: { readonly [K in Key<T>]?: Format };
  /** Fields that the server needs, though the schema calls them optional. */
  readonly required?: readonly Key<T>[];
  /** Fields that the server does without, though the schema calls them required. */
  readonly optional?: readonly Key<T>[];
  /** Fields that a server drops unless the named feature gate, which is off by default, is on. */
  readonly gated?: { readonly [K in Key<T>]?: string };
  readonly rules?: readonly Rule<T>[];
}

export interface StructSpec extends Spec<Record<string, unknown>> {
  /** The struct's name in the schema. */
  readonly name: string;
}

export function struct<T>(name: string, spec: Spec<T>): StructSpec {
  return { name, ...spec } as StructSpec;
}
