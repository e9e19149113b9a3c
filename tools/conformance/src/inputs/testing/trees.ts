import { createHash } from 'node:crypto';
import { and, concat, env, equals, input, not, or, text, when } from '@kubeloom/core';
import { apply, handleOf, treeOf } from '@kubeloom/core/internal';
import type { Random } from '../../testing/random';

export type Values = Record<string, any>;

/** A value as a program writes it with inputs, and the plain JavaScript that says what it must come to. */
export interface Tree {
  readonly given: any;
  readonly plain: (values: Values) => any;
}

// None is a combining mark, which Terraform would join to its neighbour.
const PIECES = [
  ...'{{ }} ${ %{ $${ $ $$ $( ) $1 % %2F + " \' \\ \\\\ \\n \\u003c < > & * ! ( ~ # : / ? = @ a Z 0 007 true null é 日本 😀 👩‍🔬'.split(
    ' ',
  ),
  ...['<no value>', ' ', '\t', '\n', '\r\n', '\b', '\f', '\0', '\x1b', '\xa0', '\u2028', '\u2029', '\ufeff', '/a/'],
];
const NUMBERS = [0, 0, 1, -1, 7, 0.5, -0.1, 1e6, 1234567, 2 ** 31, 2 ** 53 - 1, 1e21, -1.25e25, 1e-7, -1.5e-10];
const STAGES = ['dev', '"prod"', ''];

const digits = (value): string =>
  typeof value === 'number'
    ? value.toLocaleString('en-US', { useGrouping: false, maximumSignificantDigits: 21 })
    : `${value ?? ''}`;
/** We write a number with no exponent, which is the same JSON value. */
const json = (value): string => (typeof value === 'number' ? digits(value) : JSON.stringify(value));

const sorted = (map): [string, any][] =>
  Object.entries(map ?? {}).sort(([a], [b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
/** With the keys in the order of their bytes. */
function sortedJson(value): string {
  if (typeof value !== 'object') return json(value);
  if (Array.isArray(value)) return `[${value.map(sortedJson).join()}]`;
  return `{${sorted(value).map(([key, inner]) => `${json(key)}:${sortedJson(inner)}`)}}`;
}
const isSet = (value): boolean => (typeof value === 'object' ? Object.keys(value).length > 0 : Boolean(value));
const present = (items: unknown[]): unknown[] => items.filter((item) => item !== undefined);

/** What layers and hashes make of structured inputs, which no program calls itself. */
const internal =
  (fn) =>
  (...args: unknown[]): any =>
    handleOf(apply(fn, ...(args.map(treeOf) as any)));

const KEYS = ['a', 'B', '10', '9', 'é', 'a.b/c', '${x}', 'q"uote'];

export function forest(random: Random) {
  const odd = () => Array.from({ length: random.int(0, 5) }, () => random.pick(PIECES)).join('');
  const makers = { s: odd, n: () => random.pick(NUMBERS), b: () => random.chance(0.5) };
  const names = Object.keys(makers).flatMap((type) => [0, 1, 2].map((index) => type + index));
  const some = (make: () => unknown) => Array.from({ length: random.int(0, 3) }, make);
  const word = () => (random.chance(0.7) ? odd() : random.pick(['1', '-0.5', 'a']));
  const map = () => Object.fromEntries(some(() => [random.pick(KEYS), word()]) as any);
  const unless = (value: unknown) => (random.chance(0.4) ? undefined : value);
  const row = () => ({ name: word(), size: unless(makers.n()), on: unless(makers.b()), tags: unless(some(word)) });
  const rowFields = {
    name: 'string',
    size: input({ type: 'number', optional: true }),
    on: input({ default: true }),
    tags: input({ type: 'list', of: 'string', optional: true }),
  } as const;
  const inputs: Values = {
    maybe: input('maybe', { type: 'string', optional: true }),
    flag: input('flag', { type: 'boolean', optional: true }),
    words: input('words', { type: 'list', of: 'string', default: [] }),
    rows: input('rows', { type: 'list', of: rowFields, default: [] }),
    m0: input('m0', { type: 'map', of: 'string', default: {} }),
    m1: input('m1', { type: 'map', of: 'string', optional: true }),
    ...Object.fromEntries(names.map((name) => [name, input(name, { default: makers[name[0]!]() })])),
    stage: input('stage', { oneOf: STAGES, default: 'dev' }),
    size: input('size', { oneOf: [0, 1.5, 1e21], default: 0 }),
  };
  const values = (): Values => ({
    ...JSON.parse(
      JSON.stringify({
        maybe: unless(odd()),
        flag: unless(makers.b()),
        words: some(word),
        rows: some(row),
        m0: map(),
        m1: unless(map()),
      }),
    ),
    ...Object.fromEntries(names.map((name) => [name, makers[name[0]!]()])),
    stage: random.pick(STAGES),
    size: random.pick([0, 1.5, 1e21]),
  });

  const named = (name: string): Tree => ({ given: inputs[name], plain: (all) => all[name] });
  const constant = (value): Tree => ({ given: value, plain: () => value });
  const leaf = (type: string) => (random.chance(0.25) ? constant(makers[type]()) : named(type + random.int(0, 2)));
  const made = (ours: (...args: any[]) => any, plain: (...args: any[]) => any, ...args: Tree[]): Tree => ({
    given: ours(...args.map(({ given }) => given)),
    plain: (all) => plain(...args.map((each) => each.plain(all))),
  });
  const choice = (depth: number, then: Tree, otherwise: Tree) =>
    made(when, (holds, a, b) => (isSet(holds) ? a : b), test(depth - 1), then, otherwise);
  function mapped(type: string): Tree {
    const name = random.pick(['stage', 'size', 'b0']);
    const results = new Map<unknown, unknown>(
      [...STAGES, 0, 1.5, 1e21, true, false].map((value) => [value, makers[type]()]),
    );
    const change = (value) => results.get(value);
    return made((each) => each.map(change), change, named(name));
  }

  function string(depth: number): Tree {
    if (depth <= 0) return random.chance(0.1) ? named('stage') : leaf('s');
    // A constant is text of the program's own, and these would work on it at once.
    const inner = () => {
      const tree = random.chance(0.15) ? optional(depth - 1) : any(depth - 1);
      return typeof tree.given === 'number' ? constant(digits(tree.given)) : tree;
    };
    const length = random.int(0, 8);
    return random.pick([
      () =>
        made(
          (a, b, c) => `${a}${b}${c}`,
          (...all) => all.map(digits).join(''),
          inner(),
          constant(odd()),
          inner(),
        ),
      () => made(text.base64, (a) => Buffer.from(digits(a)).toString('base64'), inner()),
      () => made(text.sha256, (a) => createHash('sha256').update(digits(a)).digest('hex'), inner()),
      () => made(text.urlEncode, (a) => encodeURIComponent(digits(a)), inner()),
      () =>
        made(
          (a) => encodeURIComponent(`${a}`),
          (a) => encodeURIComponent(digits(a)),
          inner(),
        ),
      () => made(text.fallback, (a, b) => digits(a) || digits(b), inner(), inner()),
      () =>
        made(
          (a) => text.truncate(a, length),
          (a) => [...digits(a)].slice(0, length).join(''),
          inner(),
        ),
      () =>
        made(
          (a) => env.literal(`${a}`),
          (a) => String(env.literal(digits(a))),
          inner(),
        ),
      () =>
        made(
          (a, b) => JSON.stringify([a, { b }]),
          (a, b) => `[${json(a)},{"b":${json(b)}}]`,
          string(depth - 1),
          named(random.pick(names)),
        ),
      () =>
        made(
          (a) => text.json({ a: `<${a}>` }),
          (a) => JSON.stringify({ a: `<${digits(a)}>` }),
          inner(),
        ),
      () => choice(depth, string(depth - 1), string(depth - 1)),
      () => mapped('s'),
      () =>
        made(
          text.trimSuffix,
          (a, b) =>
            digits(a).endsWith(digits(b)) ? digits(a).slice(0, digits(a).length - digits(b).length) : digits(a),
          inner(),
          string(0),
        ),
      () => made(text.json, sortedJson, named(random.pick(['words', 'rows', 'm0']))),
      () =>
        made(
          internal('hashable'),
          (a) => sortedJson(a).replace(/"(-?[\d.]+)"/g, '$1'),
          named(random.pick(['words', 'rows', 'm0'])),
        ),
    ])();
  }
  const number = (depth: number): Tree =>
    depth <= 0 ? leaf('n') : random.chance(0.8) ? choice(depth, number(depth - 1), number(depth - 1)) : mapped('n');
  function boolean(depth: number): Tree {
    if (depth <= 0) return leaf('b');
    const alike = random.pick([string, number, boolean, any]);
    return random.pick([
      () => made(not, (a) => !a, any(depth - 1)),
      () => made(and, (...all) => all.every(Boolean), any(depth - 1), optional(depth - 1), any(0)),
      () => made(or, (...all) => all.some(Boolean), any(depth - 1), any(depth - 1)),
      () => made(equals, (a, b) => a === b, alike(depth - 1), alike(random.int(0, depth - 1))),
      () => choice(depth, boolean(depth - 1), boolean(depth - 1)),
      () => mapped('b'),
      () => made(text.contains, (a, b) => a.includes(b), string(depth - 1), string(0)),
      () => made(not, (a) => !isSet(a), test(depth - 1)),
      () =>
        made(
          internal('hasItem'),
          (rows) => rows.some(({ name }) => name === 'a'),
          named('rows'),
          constant('name'),
          constant('a'),
        ),
    ])();
  }
  /** Its type may depend on the values. */
  const any = (depth: number): Tree =>
    depth > 0 && random.chance(0.1)
      ? choice(depth, any(depth - 1), any(depth - 1))
      : random.pick([string, string, number, boolean])(depth);
  function optional(depth: number): Tree {
    if (random.chance(0.3)) return named(random.pick(['maybe', 'flag']));
    return random.chance(0.5)
      ? choice(depth, any(depth - 1), constant(undefined))
      : choice(depth, constant(undefined), any(depth - 1));
  }
  const test = (depth: number): Tree =>
    random.chance(0.15) ? named(random.pick(['maybe', 'flag', 'words', 'rows', 'm0', 'm1'])) : any(depth);

  function entries(depth: number): Tree {
    if (depth <= 0) return named('m0');
    const [key, inner] = [random.pick(KEYS), () => (random.chance(0.3) ? named('m1') : entries(depth - 1))];
    const changed = (from, change) => Object.fromEntries(sorted(from).flatMap(change));
    return random.pick([
      () => made(internal('merge'), (a, b) => ({ ...a, ...b }), inner(), entries(depth - 1)),
      () =>
        made(internal('omit'), (a) => changed(a, (entry) => (entry[0] === key ? [] : [entry])), inner(), constant(key)),
      () =>
        made(
          internal('base64Entries'),
          (a) => changed(a, ([name, value]) => [[name, Buffer.from(value).toString('base64')]]),
          inner(),
        ),
    ])();
  }
  function list(depth: number): Tree {
    if (depth <= 0) return named('words');
    const [item, holds] = [any(depth - 1), test(0)];
    return random.pick([
      () =>
        made(
          (...all) => all,
          (...all) => present(all),
          optional(depth - 1),
          structure(depth - 1),
          optional(depth - 1),
        ),
      () => made(concat, (a, b) => [...a, ...b], list(depth - 1), list(depth - 1)),
      () => choice(depth, list(depth - 1), list(depth - 1)),
      () =>
        made(
          (words, a) => words.each((each) => [`<${each}>`, a]),
          (words, a) => words.flatMap((each) => [`<${each}>`, a]),
          named('words'),
          item,
        ),
      () =>
        made(
          (from, a) => from.each((value, key) => when(value, { key, value, a })),
          (from, a) => sorted(from).flatMap(([key, value]) => (value ? [{ key, value, a }] : [])),
          named(random.pick(['m0', 'm1'])),
          item,
        ),
      () =>
        made(
          (rows, a) =>
            rows.each(({ name, size, on, tags }) => ({
              size,
              on: when(a, on),
              tags: tags.each((tag) => `${name}/${tag}`),
            })),
          (rows, a) =>
            rows.map(({ name, size, on = true, tags = [] }) => ({
              size,
              on: isSet(a) ? on : undefined,
              tags: tags.map((tag) => `${name}/${tag}`),
            })),
          named('rows'),
          holds,
        ),
    ])();
  }
  function structure(depth: number): Tree {
    const fields = (a, b) => ({ a, b });
    if (depth <= 0) return named(random.pick(['words', 'rows', 'm0']));
    return random.pick([
      () => list(depth),
      () => list(depth),
      () => entries(depth),
      () => made(fields, fields, optional(depth - 1), structure(depth - 1)),
      () => choice(depth, structure(depth - 1), structure(depth - 1)),
    ])();
  }

  const tree = (): Tree =>
    random.chance(0.25) ? structure(random.int(0, 3)) : (random.chance(0.15) ? optional : any)(random.int(1, 4));
  return { inputs, values, tree };
}
