import { fail } from '../values/failure';
import { bytes, uint, type Value } from '../values/value';

export interface Token {
  /** A name or a sign. Empty for a literal. */
  readonly text: string;
  readonly literal?: Value;
}

const quoted = (character: string): string =>
  [`"""${character}*?"""`, `'''${character}*?'''`, `"${character}*?"`, `'${character}*?'`].join('|');

const TOKEN = new RegExp(
  [
    '(?<space>\\s+|//[^\\n]*)',
    `(?<binary>[bB])?(?:[rR](?<raw>${quoted('[^]')})|(?<string>${quoted('(?:\\\\[^]|[^\\\\])')}))`,
    '(?<double>\\d*\\.\\d+(?:[eE][-+]?\\d+)?|\\d+[eE][-+]?\\d+)',
    '(?<whole>0[xX][\\da-fA-F]+|\\d+)(?<unsigned>[uU])?',
    '[A-Za-z_]\\w*|[=!<>]=|&&|\\|\\||[-+*/%!<>?:.,()[\\]{}]',
  ].join('|'),
  'gy',
);

const WORDS = new Map<string, Value>(Object.entries({ true: true, false: false, null: null }));
const CONTROLS: Readonly<Record<string, string>> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };
const ESCAPE = /\\(?:([xX][\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|([0-3][0-7]{2})|([^]))/g;

export const cannotParse = (): never => fail('kubeloom cannot parse it', 'unsupported');

function unescape(_: string, hex?: string, octal?: string, letter = ''): string {
  if (hex) return String.fromCodePoint(parseInt(hex.slice(1), 16));
  if (octal) return String.fromCodePoint(parseInt(octal, 8));
  return CONTROLS[letter] ?? ('\\\'"`?'.includes(letter) ? letter : cannotParse());
}

function literalOf(text: string, groups: Partial<Record<string, string>>): Value | undefined {
  const { binary, raw, string = raw, double, whole, unsigned } = groups;
  if (double) return Number(double);
  if (whole) return unsigned ? uint(BigInt(whole)) : BigInt(whole);
  if (!string) return WORDS.get(text);
  const quotes = /^("""|''')/.test(string) ? 3 : 1;
  const written = string.slice(quotes, -quotes);
  const units = binary ? Buffer.from(written).toString('latin1') : written;
  const content = raw ? units : units.replace(ESCAPE, unescape);
  return binary ? bytes(content) : content;
}

export function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  let read = 0;
  for (const { 0: text, groups = {} } of source.matchAll(TOKEN)) {
    read += text.length;
    if (groups.space) continue;
    const literal = literalOf(text, groups);
    tokens.push(literal === undefined ? { text } : { text: '', literal });
  }
  return read === source.length ? tokens : cannotParse();
}
