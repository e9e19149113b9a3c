import { and, env, equals, input, not, or, text, when } from '@kubeloom/core';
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

export function forest(random: Random) {
  const odd = () => Array.from({ length: random.int(0, 5) }, () => random.pick(PIECES)).join('');
  const makers = { s: odd, n: () => random.pick(NUMBERS), b: () => random.chance(0.5) };
  const names = Object.keys(makers).flatMap((type) => [0, 1, 2].map((index) => type + index));
  const inputs: Values = {
    ...Object.fromEntries(names.map((name) => [name, input(name, { default: makers[name[0]!]() })])),
    stage: input('stage', { oneOf: STAGES, default: 'dev' }),
    size: input('size', { oneOf: [0, 1.5, 1e21], default: 0 }),
  };
  const values = (): Values => ({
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
    made(when, (holds, a, b) => (holds ? a : b), any(depth - 1), then, otherwise);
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
          (a) => env.literal(digits(a)),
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
    ])();
  }
  /** Its type may depend on the values. */
  const any = (depth: number): Tree =>
    depth > 0 && random.chance(0.1)
      ? choice(depth, any(depth - 1), any(depth - 1))
      : random.pick([string, string, number, boolean])(depth);
  const optional = (depth: number): Tree =>
    random.chance(0.5)
      ? choice(depth, any(depth - 1), constant(undefined))
      : choice(depth, constant(undefined), any(depth - 1));

  return { inputs, values, tree: () => (random.chance(0.15) ? optional : any)(random.int(1, 4)) };
}
