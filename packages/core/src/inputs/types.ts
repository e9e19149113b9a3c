import type { Collection, CollectionType, InputType, InputValue } from '../expressions';
import type { ValueType } from '../schema/types';

/**
 * A value that is chosen at deploy time. A field that takes a `T` takes it, alone or inside a template literal. It is
 * not the value, which your program never sees: choose with `when`, and change it with `.map()` or `text`.
 */
export interface Input<T = InputValue> {
  /** Keeps plain values from passing for inputs. */
  readonly 'kubeloom:input': T;
  /** Its name, or that of the first input that it is made from. */
  readonly name: string;
  /** Its value's length is not known. */
  readonly length: 'use .map()';
  /** It cannot be called. This makes the type checker refuse `input && x`, `input ? a : b` and `if (input)`: write `when(input, a, b)`. */
  (useWhen: never): never;
  /**
   * Runs your code on the value. For a boolean or an input with `oneOf`, it runs now for each value, and works on every
   * output. For any other, it works where the value is known at synth, so not in a module or a chart.
   */
  map<const U>(change: (value: T) => U): Input<ValueOf<U>>;
}

/** What a constant or an input comes to. */
export type ValueOf<T> = T extends Input<infer Held> ? Held : T;

/** The type of an input that holds these values. */
export type Widened<T> = T extends string ? string : T extends number ? number : T extends boolean ? boolean : T;

/** What a map or object input holds. Any field that takes an object takes it, and gives it its shape at synth. */
export interface TypedByField {
  /** Keeps plain objects from passing for it. */
  readonly 'kubeloom:shape': unknown;
}

/** `TypedByField`, if `T` is a map or an object. */
type OpenFor<T> = T extends InputValue | undefined | null | readonly unknown[] | Opaque ? never : TypedByField;

/** What has no inputs inside it. */
type Opaque = ((...args: never[]) => unknown) | { readonly 'kubeloom:reference': unknown };

/** An input that can stand for a `T`. It can be one that is left out only if `T` may be `undefined`. */
export type InputFor<T> = [Extract<T, (...args: never[]) => unknown>] extends [never]
  ? Input<WithInputsInside<T> | OpenFor<T>>
  : never;

/** A value of a field of the type `T`, or an input that comes to one. */
export type OrInput<Value, T> = Value | Input<ValueOf<Value> | OpenFor<T>>;

/** `T`, with an input allowed for it and for each value in it. Use it for the parameters of your own helpers. */
export type WithInputs<T> = InputFor<T> | WithInputsInside<T>;

/** `T`, with inputs allowed in its fields and items. */
export type WithInputsInside<T> = T extends InputValue | Opaque
  ? T
  : T extends readonly (infer Item)[]
    ? readonly (WithInputsInside<Item> | InputFor<Item | undefined>)[]
    : T extends object
      ? { readonly [F in keyof T]: WithInputs<T[F] | (string extends F ? undefined : never)> }
      : T;

/** What every input takes. */
export interface CommonInputOptions<T extends InputValue> {
  /** The value when none is given. Default: none, so the input is required. */
  readonly default?: T | undefined;
  /** What it is for. It is written into a module's variable and a chart's values. Default: none. */
  readonly description?: string | undefined;
  /**
   * Whether the value is a secret. It is then never printed or written, and may stand only in a Secret's data. Give
   * `false` for a part of a Secret's value that is no secret, such as a host. Default: whether it stands in a Secret.
   */
  readonly sensitive?: boolean | undefined;
}

/** Options of a string input. */
export interface StringInputOptions<T extends string = string> extends CommonInputOptions<NoInfer<T>> {
  /** Default: the type of `default` or of `oneOf`. */
  readonly type?: 'string' | undefined;
  /** Text that the value must start with. Default: any. */
  readonly prefix?: string | undefined;
  /** The only values allowed. Default: any. */
  readonly oneOf?: readonly T[] | undefined;
}

/** Options of a number input. */
export interface NumberInputOptions extends CommonInputOptions<number> {
  /** Default: the type of `default` or of `oneOf`. */
  readonly type?: 'number' | undefined;
  /** The least value allowed. Default: no limit. */
  readonly min?: number | undefined;
  /** The greatest value allowed. Default: no limit. */
  readonly max?: number | undefined;
  /** The only values allowed. Default: any. */
  readonly oneOf?: readonly number[] | undefined;
}

/** Options of a boolean input. */
export interface BooleanInputOptions extends CommonInputOptions<boolean> {
  /** Default: the type of `default`. */
  readonly type?: 'boolean' | undefined;
}

/** One of a bundle's inputs, checked, as an output reads it. */
export interface InputDefinition {
  /** Its path, with dots between the steps. */
  readonly name: string;
  /** The groups that it is in, and its own name there. */
  readonly path: readonly string[];
  readonly type: InputType | CollectionType;
  /** Of a list, a map or an object: what its `of` and the fields where it stands allow. */
  readonly shape?: ValueType;
  /** Present when it may have no value. */
  readonly optional?: true;
  /** Absent when the input is required or optional. */
  readonly default?: InputValue | Collection;
  readonly description?: string;
  /** As declared, or else whether it stands in a Secret's value. */
  readonly sensitive: boolean;
  /** Present when it is sensitive only because it stands in a Secret's value. */
  readonly unmarked?: true;
  /** Present when the text may not be empty, as an unset variable would make a password. */
  readonly nonEmpty?: true;
  readonly prefix?: string;
  /** Absent from what an output reads of a sensitive input. */
  readonly oneOf?: readonly InputValue[];
  readonly min?: number;
  readonly max?: number;
  /** Present when the input stands in a field that takes only whole numbers. */
  readonly integer?: true;
}

/** What is certain of a late value, whatever it comes to. */
export interface KnownValue {
  /**
   * The runs of text that it is sure to have, with unknown text between each two: the first starts the value, and the
   * last ends it. The text `${registry}/web:${tag}` may give `['registry.example/', '/web:', '']`.
   */
  readonly text: readonly string[];
  /** The least that it can be, for a number input that stands alone or before a unit such as `Mi`. Absent if unknown. */
  readonly min?: number;
  /** The most that it can be, in the same way. Absent if unknown. */
  readonly max?: number;
}

/** How a build leaves values to deploy time, for an output that turns inputs into variables. */
export interface OpenOptions {
  /**
   * `'all'` leaves every input open in the objects, and takes the given values as new defaults. `'required'` leaves open
   * only those that have no value. Default: such an input is an error.
   */
  readonly openInputs?: 'all' | 'required';
  /** Whether a namespaced object that has no namespace gets an open one. Its `id` still has none. Default: `false`. */
  readonly openNamespace?: boolean;
}

/** Options that say which type the input has, by `type`, `default` or `oneOf`. */
export type TypedInputOptions<Options, Key = 'type' | 'default' | 'oneOf'> = Key extends keyof Options
  ? Options & { readonly [K in Key]-?: NonNullable<Options[K]> }
  : never;
