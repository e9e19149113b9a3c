// Props may come from plain JavaScript. A parser reports what is malformed, once, and gives lowering a typed value.
import { flatMapItems, isCall, isOpenCollection, itemsIn, type Value } from '../../expressions';
import { isOpenItems } from '../../intents/merge';
import type { Extension, Reader } from '../../resolve/reader';
import { flatMap, getOwn, type Data, type Pointer } from '../../values/data';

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

/** Parsed items, of which some may be there only for some values, or once for each item of an input. */
export interface Items<T> {
  /** Each result stands under the tests and loops of its item. `condition` says when that is there. */
  map(lower: (item: T, condition: Value) => unknown): unknown[];
  flatMap(lower: (item: T, condition: Value) => readonly unknown[]): unknown[];
  /** How many are written, whatever they come to. */
  readonly length: number;
}

class ParsedItems<T> implements Items<T> {
  /** @param parse - An item for which it gives nothing is kept as it is. */
  constructor(
    private readonly items: readonly unknown[],
    private readonly parse: (item: unknown, index: number) => { readonly parsed: T } | undefined,
  ) {}

  get length(): number {
    return this.items.length;
  }

  map(lower: (item: T, condition: Value) => unknown): unknown[] {
    return this.flatMap((item, condition) => [lower(item, condition)]);
  }

  flatMap(lower: (item: T, condition: Value) => readonly unknown[]): unknown[] {
    return flatMapItems(this.items, (item, index, condition) => {
      const read = this.parse(item, index);
      return read ? lower(read.parsed, condition) : [item];
    });
  }
}

/** @param takesTheirs - Whether an input may give items in Kubernetes' own shape, which then pass unread. */
export function itemsOf<T>(item: Parser<T>, takesTheirs = false): Parser<Items<T>> {
  return (value, prop, read) =>
    new ParsedItems(read.list(value, prop), (each, index) => {
      if (!isCall(each, 'spread') && !isOpenCollection(each)) return { parsed: item(each, [...prop, index], read) };
      if (!takesTheirs) read.refuseOpen(each, prop);
      return undefined;
    });
}

export function entriesOf<T>(entry: Parser<T>): Parser<Items<readonly [key: string, value: T]>> {
  return (value, prop, read) => {
    const map = read.closedMap(value, prop);
    const entries = flatMap(Object.keys(map), (key): { key?: string; item: unknown }[] =>
      isOpenItems(key, map[key]) ? itemsIn(map[key]).map((item) => ({ item })) : [{ key, item: map[key] }],
    );
    return new ParsedItems(
      entries.map(({ item }) => item),
      (each, index) => {
        const key = entries[index]?.key;
        return key === undefined ? undefined : { parsed: [key, entry(each, [...prop, key], read)] as const };
      },
    );
  };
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
    const given = read.closedMap(value, prop);
    const rest = read.rest(given, shape, prop);
    const fields = parseFields(own, given, prop, read);
    fields.rest = rest;
    return fields as ExtendedFields<T>;
  };
}
