import { branded, brandOf } from '../values/brand';
import { markerOf, type Marked } from './markers';

/** What an input can hold. */
export type InputValue = string | number | boolean;

/** The name of an input's type. */
export type InputType = 'string' | 'number' | 'boolean';

/** A constant or a tree. Only a branch of a `when` is ever `undefined`: its field is then left out. */
export type Value = InputValue | undefined | Expr;

/** The arguments of each function. One that wants text takes a number in plain digits, and a boolean as its name. */
export interface Signatures {
  /** The parts, joined. */
  text: readonly Value[];
  /** `test` is a boolean. */
  when: readonly [test: Value, then: Value, otherwise: Value];
  /** Whether it is other than `''`, `0` and `false`. */
  isSet: readonly [value: Value];
  equals: readonly [a: Value, b: Value];
  not: readonly [test: Value];
  and: readonly Value[];
  or: readonly Value[];
  /** Whether the pattern, in the syntax that RE2 and JavaScript share, matches anywhere. */
  matches: readonly [text: Value, pattern: string];
  /** Of the text as UTF-8. */
  base64: readonly [text: Value];
  /** The first `length` hex digits. */
  sha256: readonly [text: Value, length: number];
  /** As `JSON.stringify`. */
  json: readonly [value: Value];
  /** Without its first and last character, which are quotes. */
  unquoted: readonly [text: Value];
  /** As `encodeURIComponent`. */
  urlEncode: readonly [text: Value];
  /** The first `length` code points. */
  truncate: readonly [text: Value, length: number];
  /** The text from which the kubelet's expansion of `$(NAME)` makes this one. */
  escapeExpansion: readonly [text: Value];
  /** The same text, which an output writes once however often it is used. */
  shared: readonly [text: Value];
  /** The user's own code. A build that would leave it to an output has an error. */
  map: readonly [value: Value, change: (value: InputValue) => unknown];
}

/** The name of a function. */
export type Fn = keyof Signatures;

/** A function of values, of which at least one is a tree. */
export type Call<F extends Fn = Fn> = {
  [N in F]: { readonly is: 'call'; readonly fn: N; readonly args: Signatures[N] };
}[F];

/** A toolchain's own late value, such as a cdktf token or a cdk8s `Lazy`. */
export interface Foreign {
  readonly is: 'foreign';
  readonly token: unknown;
  /** Absent where the token does not show it. */
  readonly type: InputType | 'list' | undefined;
}

/** A value that is not known while the program runs. */
export type Expr =
  | { readonly is: 'input'; readonly name: string; readonly type: InputType; readonly declaration: unknown }
  | { readonly is: 'release'; readonly field: 'namespace' }
  | Foreign
  | Call;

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

export function isCall<F extends Fn>(value: unknown, fn: F): value is Call<F> & Expr {
  return isLate(value) && value.is === 'call' && value.fn === fn;
}

/** What a dialect makes of a call. */
export function inDialect<Result>(dialect: Dialect<Result, Exclude<Fn, 'map'>>, { fn, args }: Call): Result {
  if (fn === 'map') throw new Error('A `.map()` was left for the output, which the build should have refused.');
  return (dialect[fn] as (...given: readonly unknown[]) => Result)(...args);
}

function labelOf(value: unknown): string {
  if (!isLate(value)) return '';
  return value.is === 'input'
    ? String(value.name)
    : value.is === 'call'
      ? (value.args.map(labelOf).find(Boolean) ?? '')
      : '';
}

export const markerFor = (tree: Expr, form: Marked['form']): string => markerOf({ tree, label: labelOf(tree), form });

/** The literal parts of a text stay readable. */
function toString(this: Expr): string {
  return isCall(this, 'text') && this.args.length > 1 ? this.args.join('') : markerFor(this, 'bare');
}

const node = branded('expression', { toString, toJSON: toString });

export const inputNode = (name: string, type: InputType, declaration: unknown): Expr =>
  node({ is: 'input', name, type, declaration });

/** The namespace that is chosen at deploy time. */
export const RELEASE_NAMESPACE: Expr = node({ is: 'release', field: 'namespace' });

/** A toolchain's token as a tree. */
export const foreign = (token: unknown, type?: Foreign['type']): Expr => node({ is: 'foreign', token, type });

/** A call just as it is given. `apply` works out what it can first. */
export const call = <F extends Fn>(fn: F, ...args: Signatures[F]): Expr =>
  node({ is: 'call', fn, args: Object.freeze(args) }) as Expr;
