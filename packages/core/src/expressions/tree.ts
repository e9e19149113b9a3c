import { branded, brandOf } from '../values/brand';
import type { Data } from '../values/data';
import { markerOf, type Marked } from './markers';

/** What a scalar input can hold. */
export type InputValue = string | number | boolean;

/** The name of an input's type. */
export type InputType = 'string' | 'number' | 'boolean';

/** The name of a structured input's type. A map has any keys, and an object the fields of a schema. */
export type CollectionType = 'list' | 'map' | 'object';

/** The type of a value, where it is known. */
export type TypeName = InputType | CollectionType | undefined;

/** A list or an object, which may have trees at any depth. */
export type Collection = readonly unknown[] | Data;

/** A constant or a tree. Only a branch of a `when` is ever `undefined`: its field or item is then left out. */
export type Value = InputValue | undefined | Expr | Collection;

/** What ties the items of an `each` to it. Loops are told apart by identity. */
export interface Loop {
  /** Whether it goes over a list's items or a map's entries. */
  readonly over: 'list' | 'map';
  /** The name of its input, or of the field of an outer item, from which to make a variable's name. */
  readonly name: string;
}

/** The arguments of each function. One that wants text takes a number in plain digits, and a boolean as its name. */
export interface Signatures {
  /** The parts, joined. */
  text: readonly Value[];
  /** `test` is a boolean. */
  when: readonly [test: Value, then: Value, otherwise: Value];
  /** Whether it is other than `''`, `0`, `false`, and an empty or absent list, map or object. */
  isSet: readonly [value: Value];
  /** Whether an optional input or a `field` is there. */
  has: readonly [value: Value];
  equals: readonly [a: Value, b: Value];
  not: readonly [test: Value];
  and: readonly Value[];
  or: readonly Value[];
  /** Whether the pattern, in the syntax that RE2 and JavaScript share, matches anywhere. */
  matches: readonly [text: Value, pattern: string];
  contains: readonly [text: Value, part: Value];
  /** Without the suffix, once, if it ends with it. */
  trimSuffix: readonly [text: Value, suffix: Value];
  /** Of the text as UTF-8. */
  base64: readonly [text: Value];
  /** The first `length` hex digits. One that a user has asked for counts as showing its text. */
  sha256: readonly [text: Value, length: number, isUsers?: true];
  /** As `JSON.stringify`, with keys in the order of their bytes. */
  json: readonly [value: Value];
  /** As `json`, without the quotes of a numeral: Terraform's types turn `cpu: 1` into `"1"`. */
  hashable: readonly [value: Value];
  /** Without its first and last character, which are quotes. */
  unquoted: readonly [text: Value];
  /** As `encodeURIComponent`. */
  urlEncode: readonly [text: Value];
  /** The first `length` code points. */
  truncate: readonly [text: Value, length: number];
  /** The text from which the kubelet's expansion of `$(NAME)` makes this one. */
  escapeExpansion: readonly [text: Value];
  /** The same text, which an output writes once however often it is used. An object's name says what to call it there. */
  shared: readonly [text: Value, name?: string];
  /** A field of an object or an entry of a map. It is absent if the holder is, or lacks it. */
  field: readonly [holder: Value, key: string, type: TypeName];
  /** A map without these keys. Here and below, a list or map that is absent is empty. */
  omit: readonly [map: Value, ...keys: string[]];
  /** The entries of both maps. Those of `above` win. */
  merge: readonly [below: Value, above: Value];
  /** A map of text, with each value as Base64. */
  base64Entries: readonly [map: Value];
  /** Whether an item of the list has this text in that field. */
  hasItem: readonly [list: Value, field: string, text: string];
  /** A list of `items`, for each item of a list, or for each entry of a map in the order of its keys' bytes. */
  each: readonly [source: Value, loop: Loop, items: readonly unknown[]];
  /** As an item, the items of a list. As the value of the key `SPREAD`, the entries of a map, which no sibling shares. */
  spread: readonly [source: Value];
  /** The user's own code. A build that would leave it to an output has an error. */
  map: readonly [value: Value, change: (value: Value) => unknown];
}

/** The name of a function. */
export type Fn = keyof Signatures;

/** A function of values, of which at least one is a tree. */
export type CallExpr<F extends Fn = Fn> = {
  [N in F]: { readonly is: 'call'; readonly fn: N; readonly args: Signatures[N] };
}[F];

/** A toolchain's own late value, such as a cdktf token or a cdk8s `Lazy`. */
export interface Foreign {
  readonly is: 'foreign';
  readonly token: unknown;
  /** Absent where the token does not show it. */
  readonly type: TypeName;
  /** Present when it is the value of an optional input, and so may come to `null`. */
  readonly optional?: true;
}

/** A value that is not known while the program runs. */
export type Expr =
  | {
      readonly is: 'input';
      /** Its path, with dots between the steps. */
      readonly name: string;
      readonly type: InputType | CollectionType;
      /** Whether it may have no value. It then stands under a `has`, or where absent means empty. */
      readonly optional: boolean;
      readonly declaration: unknown;
    }
  | { readonly is: 'release'; readonly field: 'name' | 'namespace' }
  | { readonly is: 'item'; readonly loop: Loop; readonly part: 'value' | 'key'; readonly type: TypeName }
  | Foreign
  | CallExpr;

/** What an output does for each function. The type checker asks for every one. */
export type Dialect<Result, F extends Fn = Fn> = { readonly [N in F]: (...args: Signatures[N]) => Result };

/** How a toolchain's late values come into the tree, and go back. */
export interface Tokens {
  /** The tree for a value that is a token, or is text with tokens in it. Nothing for any other. */
  read(value: unknown): Expr | undefined;
  /** A token that comes to the tree's value. */
  write(tree: Expr): unknown;
  /** Whether an input can be given a token. The adapter must then check its constraints. Default: false. */
  readonly asInputs?: boolean;
}

export function isLate(value: unknown): value is Expr {
  return brandOf(value) === 'expression';
}

export function isCall<F extends Fn>(value: unknown, fn: F): value is CallExpr<F> & Expr {
  return isLate(value) && value.is === 'call' && value.fn === fn;
}

/** The key under which an object holds a `spread`. */
export const SPREAD = '...';

/** What a dialect makes of a call. */
export function inDialect<Result>(dialect: Dialect<Result, Exclude<Fn, 'map'>>, { fn, args }: CallExpr): Result {
  if (fn === 'map') throw new Error('A `.map()` was left for the output, which the build should have refused.');
  return (dialect[fn] as (...given: readonly unknown[]) => Result)(...args);
}

function labelOf(value: unknown): string {
  if (!isLate(value)) return '';
  if (value.is === 'call') return value.args.map(labelOf).find(Boolean) ?? '';
  return value.is === 'input' ? String(value.name) : value.is === 'item' ? value.loop.name : '';
}

export const markerFor = (tree: Expr | Collection, form: Marked['form']): string =>
  markerOf({ tree, label: labelOf(tree), form });

/** The literal parts of a text stay readable. */
function toString(this: Expr): string {
  return isCall(this, 'text') && this.args.length > 1 ? this.args.join('') : markerFor(this, 'bare');
}

const node = branded('expression', { toString, toJSON: toString });

export const inputNode = (name: string, type: NonNullable<TypeName>, optional: boolean, declaration: unknown): Expr =>
  node({ is: 'input', name, type, optional, declaration });

/** It is no plain data, so whatever copies or compares trees goes by its identity. */
export const newLoop = (over: Loop['over'], name: string): Loop => branded('loop')({ over, name });

export const itemNode = (loop: Loop, part: 'value' | 'key', type: TypeName): Expr =>
  node({ is: 'item', loop, part, type });

/** The name of the release. */
export const RELEASE_NAME: Expr = node({ is: 'release', field: 'name' });

/** The namespace that is chosen at deploy time. */
export const RELEASE_NAMESPACE: Expr = node({ is: 'release', field: 'namespace' });

export const isReleaseNamespace = (value: unknown): boolean =>
  isLate(value) && value.is === 'release' && value.field === 'namespace';

/** A toolchain's token as a tree. */
export const foreign = (token: unknown, type?: TypeName, optional?: true): Expr =>
  node({ is: 'foreign', token, type, ...(optional && { optional }) });

/** A call just as it is given. `apply` works out what it can first. */
export const call = <F extends Fn>(fn: F, ...args: Signatures[F]): Expr =>
  node({ is: 'call', fn, args: Object.freeze(args) }) as Expr;
