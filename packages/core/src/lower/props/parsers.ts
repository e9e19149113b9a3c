// Props may come from plain JavaScript. A parser reports what is malformed, once, and gives lowering a typed value.
import type { Extension, Reader } from '../../resolve/reader';
import { getOwn, type Data, type Pointer } from '../../values/data';

export type Parser<T> = (value: unknown, prop: Pointer, read: Reader) => T;

export type Parsed<P> = P extends Parser<infer T> ? T : never;

type Table = Readonly<Record<string, Parser<unknown>>>;

/** The fields of a table as parsed, and where they are in the props. */
export type Fields<T> = { readonly [F in keyof T]: Parsed<T[F]> } & { readonly prop: Pointer };

/** The same, with the fields that go to Kubernetes as they are. */
export type ExtendedFields<T> = Fields<T> & { readonly rest: Data };

/** The fields of `Props` that `Struct` lacks, or that take more than it does. */
type OwnField<Props, Struct> = {
  [F in keyof Props]-?: F extends keyof Struct ? (Required<Props>[F] extends Struct[F] ? never : F) : F;
}[keyof Props];

/**
 * What a table `satisfies`: a parser for each field of the public type `Props` that cannot go to Kubernetes' `Struct`
 * as it is, and none for a field that `Props` lacks. So a field that is added to the one is a type error in the other.
 */
export type TableOf<Props, Struct = object> = { readonly [F in OwnField<Props, Struct>]: Parser<unknown> } & {
  readonly [F in keyof Props]?: Parser<unknown>;
};

/** For a value that the schema check will judge, or a reference that lowering will follow. */
export const unchecked: Parser<unknown> = (value) => value;

/** For a field that another stage or a companion reads. */
export const readElsewhere: Parser<unknown> = (value) => value;

/** For a field that stays in `rest`, where lowering completes it. */
export const leftInRest: Parser<unknown> = (value) => value;

export const flag: Parser<boolean> = (value, prop, read) => read.flag(value, prop);
export const anyMap: Parser<Data> = (value, prop, read) => read.map(value, prop);
export const anyList: Parser<readonly unknown[]> = (value, prop, read) => read.list(value, prop);

export function choice<const T extends string>(...choices: readonly T[]): Parser<T | undefined> {
  return (value, prop, read) => read.choice(value, choices, prop);
}

/** Tells a field that is left out from one that is empty. */
export function optional<T>(parse: Parser<T>): Parser<T | undefined> {
  return (value, prop, read) => (value === undefined ? undefined : parse(value, prop, read));
}

export function itemsOf<T>(item: Parser<T>): Parser<T[]> {
  return (value, prop, read) => read.list(value, prop).map((each, index) => item(each, [...prop, index], read));
}

export function entriesOf<T>(entry: Parser<T>): Parser<(readonly [key: string, value: T])[]> {
  return (value, prop, read) =>
    Object.entries(read.map(value, prop)).map(([key, each]) => [key, entry(each, [...prop, key], read)]);
}

function parseFields(table: Table, given: Data, prop: Pointer, read: Reader): Data {
  const fields: Data = { prop };
  for (const name in table) {
    const parse = table[name] ?? unchecked;
    const value = getOwn(given, name);
    const parsed = parse === unchecked || parse === readElsewhere ? value : parse(value, [...prop, name], read);
    if (parsed !== undefined) fields[name] = parsed;
  }
  return fields;
}

/** Some fields of a map, whose others are parsed elsewhere. */
export function partOf<T extends Table>(table: T): Parser<Fields<T>> {
  return (value, prop, read) => parseFields(table, read.map(value, prop), prop, read) as Fields<T>;
}

/** A map that is all ours, so that any other field is reported. */
export function struct<T extends Table>(table: T): Parser<Fields<T>> {
  const known = Object.keys(table);
  return (value, prop, read) => parseFields(table, read.fields(value, known, prop), prop, read) as Fields<T>;
}

/** A Kubernetes struct, but for the fields of the table. A custom kind has no `name`: its definition judges them. */
export function extension<T extends Table>(
  name: string | undefined,
  table: T,
  hints?: Pick<Extension, 'replaced' | 'elsewhere'>,
): Parser<ExtendedFields<T>> {
  const own = Object.fromEntries(Object.entries(table).filter(([, parse]) => parse !== leftInRest));
  const shape: Extension = { struct: name, own: Object.keys(own), ...hints };
  return (value, prop, read) => {
    const given = read.map(value, prop);
    const rest = read.rest(given, shape, prop);
    const fields = parseFields(own, given, prop, read);
    fields.rest = rest;
    return fields as ExtendedFields<T>;
  };
}
