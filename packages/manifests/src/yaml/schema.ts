import { FAILSAFE_SCHEMA, Type, type Schema } from 'js-yaml';

const words = (text: string, value: unknown): [string, unknown][] => text.split(' ').map((word) => [word, value]);
const WORDS = new Map([
  ...words('y Y yes Yes YES true True TRUE on On ON', true),
  ...words('n N no No NO false False FALSE off Off OFF', false),
  ...words('~ null Null NULL', null),
  ...words('.nan .NaN .NAN', NaN),
  ...words('.inf .Inf .INF +.inf +.Inf +.INF', Infinity),
  ...words('-.inf -.Inf -.INF', -Infinity),
]);
const INTEGER = /^([-+]?)(0x[\da-f]+|0o[0-7]+|0b[01]+|0[0-7]*|[1-9]\d*)$/i;
/** No 64-bit integer is longer, even in binary, and `BigInt` is slow on long text. */
const LONGEST_INTEGER = 100;
const SIGNED_BINARY = /^0b([-+])([01]+)$/;
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i;
const FRACTION = /^\.\d+(_\d+)*(e[-+]?\d+(_\d+)*)?$/i;

/** A `bigint` stands for an integer that a JavaScript number would round. */
function integerOf(text: string): number | bigint | undefined {
  const [, sign, digits] = INTEGER.exec(text.replace(SIGNED_BINARY, '$10b$2')) ?? [];
  if (digits === undefined || digits.length > LONGEST_INTEGER) return undefined;
  const size = BigInt(digits.replace(/^0(?=\d)/, '0o'));
  if (size >= (sign === '' ? 2n ** 64n : 2n ** 63n + (sign === '-' ? 1n : 0n))) return undefined;
  const value = sign === '-' ? -size : size;
  return String(Number(value)) === String(value) ? Number(value) : value;
}

/** What kubectl takes an unquoted scalar for: YAML 1.1 with Go's numbers, and without times or base 60. */
export function plainScalar(text: string): unknown {
  if (WORDS.has(text)) return WORDS.get(text);
  if (!/^[-+\d]/.test(text) && !FRACTION.test(text)) return text;
  const bare = text.replaceAll('_', '');
  return integerOf(bare) ?? (FLOAT.test(bare) && Number.isFinite(Number(bare)) ? Number(bare) + 0 : text);
}

const MERGE_MARK = '\0<<';

export function isMergeKey(key: unknown): boolean {
  return typeof key === 'string' && key.startsWith(MERGE_MARK);
}

function tagged(name: string, construct: (text: string) => unknown, fits: (value: unknown) => boolean): Type {
  return new Type(`tag:yaml.org,2002:${name}`, {
    kind: 'scalar',
    resolve: (text: string | null) => fits(construct(text ?? '~')),
    construct: (text: string | null) => construct(text ?? '~'),
  });
}

/** Leaves each `<<` as a key of its own for `expand`, since kubectl does not merge as the parser would. */
export function readingSchema(): Schema {
  let merges = 0;
  const construct = (text: string): unknown => (text === '<<' ? `${MERGE_MARK}${merges++}` : plainScalar(text));
  const isNumber = (value: unknown): boolean => typeof value === 'number' || typeof value === 'bigint';
  return FAILSAFE_SCHEMA.extend({
    implicit: [new Type('tag:kubeloom:plain', { kind: 'scalar', construct })],
    explicit: [
      tagged('null', plainScalar, (value) => value === null),
      tagged('bool', plainScalar, (value) => typeof value === 'boolean'),
      tagged('int', plainScalar, isNumber),
      tagged('float', plainScalar, isNumber),
      tagged('merge', construct, isMergeKey),
      tagged('timestamp', String, Boolean),
      tagged(
        'binary',
        (text) => Buffer.from(text, 'base64').toString(),
        () => true,
      ),
    ],
  });
}
