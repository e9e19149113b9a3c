import type { Pointer } from '../values/data';
import type { ObjectId } from '../values/objects';

/** What an input can hold. */
export type InputValue = string | number | boolean;

/** The name of an input's type. */
export type InputType = 'string' | 'number' | 'boolean';

/**
 * A value that is chosen at deploy time. It stands wherever a `T` does, alone or inside a template literal. The value
 * is not known while your program runs, so do not compare it, branch on it or calculate with it.
 */
export type Input<T extends InputValue = InputValue> = T & {
  /** Keeps plain values from passing for inputs. */
  readonly 'kubeloom:input': unknown;
  readonly name: string;
};

/** What every input takes. */
export interface CommonInputOptions<T extends InputValue> {
  /** The value when none is given. Default: none, so the input is required. */
  readonly default?: T | undefined;
  /** What it is for. It is written into a module's variable and a chart's values. Default: none. */
  readonly description?: string | undefined;
  /** Whether the value is a secret. It is then never printed, and may stand only in a Secret's data. Default: `false`. */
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
  readonly name: string;
  readonly type: InputType;
  /** Absent when the input is required. */
  readonly default?: InputValue;
  readonly description?: string;
  readonly sensitive: boolean;
  readonly prefix?: string;
  readonly oneOf?: readonly InputValue[];
  readonly min?: number;
  readonly max?: number;
  /** Present when the input stands in a field that takes only whole numbers. */
  readonly integer?: true;
}

/** Something that is chosen at deploy time. */
export type OpenPart = { readonly is: 'input'; readonly input: InputDefinition } | { readonly is: 'namespace' };

/**
 * One piece of a value that depends on inputs. The value is the text of its parts, joined.
 * - A string is literal text.
 * - `input`: the input's value. A number is written in plain decimal digits, and a boolean as `true` or `false`.
 * - `namespace`: the namespace that is chosen at deploy time.
 * - `base64`: the Base64 form of the UTF-8 text of `of`.
 * - `sha256`: the first `length` hex digits of the SHA-256 of the UTF-8 text of `of`.
 * - `match`: `then` if the regular expression `pattern` (RE2) matches anywhere in the text of `of`, or else `otherwise`.
 */
export type ValuePart =
  | string
  | OpenPart
  | { readonly is: 'base64'; readonly of: readonly ValuePart[] }
  | { readonly is: 'sha256'; readonly of: readonly ValuePart[]; readonly length: number }
  | {
      readonly is: 'match';
      readonly of: readonly ValuePart[];
      readonly pattern: string;
      readonly then: string;
      readonly otherwise: string;
    };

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
  /** Gives one of the toolchain's late values to put in the place of each. Default: `BundleInputs` reads them. */
  readonly standIn?: (part: OpenPart) => unknown;
}

/** A bundle's inputs, and how to read the values that a build has left open. */
export interface BundleInputs {
  /** In the order of the bundle's `inputs`. */
  readonly definitions: readonly InputDefinition[];
  /** Whether some object needs the namespace that `openNamespace` leaves open. */
  readonly usesNamespace: boolean;
  /** The inputs on which a listed object depends, also through a hash. */
  usedBy(id: ObjectId): readonly InputDefinition[];
  /** The value of each field of a listed object that depends on inputs, split, whether or not the build left it open. */
  fieldsOf(id: ObjectId): readonly { readonly pointer: Pointer; readonly parts: readonly ValuePart[] }[];
  /** The type of a field's value if that is open, and otherwise nothing. Only an input alone is not a string. */
  typeOf(value: unknown): InputType | undefined;
  /** An open value, split. No two neighbours are both literal text. */
  partsOf(value: unknown): readonly ValuePart[];
}

/** Options that say which type the input has, by `type`, `default` or `oneOf`. */
export type TypedInputOptions<Options, Key = 'type' | 'default' | 'oneOf'> = Key extends keyof Options
  ? Options & { readonly [K in Key]-?: NonNullable<Options[K]> }
  : never;
