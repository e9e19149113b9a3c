import type { Seen } from '../../values/seen';
import type { Format } from '../formats/define';
import type { Cursor } from './cursor';
import type { Gate } from './gates';

export type { Format, Seen };

/** A test of how the fields of one struct fit together. */
export type Constraint<T> = (node: Seen<T>, at: Cursor) => void;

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
  /** Fields that a server drops unless the named feature gate, which is off in our schema's version, is on. */
  readonly gated?: { readonly [K in Key<T>]?: Gate };
  readonly rules?: readonly Constraint<T>[];
}

export interface StructSpec extends Spec<Record<string, unknown>> {
  /** The struct's name in the schema. */
  readonly name: string;
}

export function struct<T>(name: string, spec: Spec<T>): StructSpec {
  return { name, ...spec } as StructSpec;
}
