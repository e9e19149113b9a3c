/** How the server writes a quantity back: `1Gi`, `1G` or `1e9`. */
export type QuantityFormat = 'binary' | 'decimal' | 'exponent';

export interface ParsedQuantity {
  /** The amount in billionths, which is as fine as the server counts. */
  readonly nanos: bigint;
  readonly format: QuantityFormat;
}

interface Reading extends ParsedQuantity {
  /** Present where the server takes the text for canonical, as it does `+1` and `1.234`, and so keeps it. */
  readonly kept?: string;
}

const NANOS_PER_UNIT = 1_000_000_000n;
const NANOS_PER_MILLI = 1_000_000n;
const LARGEST_BINARY = (2n ** 63n - 1n) * NANOS_PER_UNIT;
// Far beyond any real amount, and small enough that no input can make the arithmetic slow.
const LARGEST_EXPONENT = 10_000;

/** From 10^-9 to 10^18. */
const DECIMAL_SUFFIXES = ['n', 'u', 'm', '', 'k', 'M', 'G', 'T', 'P', 'E'];
const BINARY_SUFFIXES = ['', 'Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei'];
const SYNTAX = /^ *(?=[^ ])(([+-]?)(\d*)(?:\.(\d*))?(?:([KMGTPE]i)|[eE]([+-]?\d+)|([numkMGTPE]?))) *$/;

/** Reads a string or number as the API server does. `undefined` where the server would refuse it. */
export function parseQuantity(value: unknown): ParsedQuantity | undefined {
  const reading = read(value);
  return reading && { nanos: reading.nanos, format: reading.format };
}

/**
 * The text that the server stores for a quantity. `undefined` where it would refuse it.
 * @param precision - `'milli'` for a list of resources, where the server rounds up to thousandths.
 */
export function canonicalQuantity(value: unknown, precision: 'nano' | 'milli' = 'nano'): string | undefined {
  const reading = read(value);
  if (!reading) return undefined;
  const nanos = precision === 'milli' ? divideUp(reading.nanos, NANOS_PER_MILLI) * NANOS_PER_MILLI : reading.nanos;
  if (reading.kept !== undefined && nanos === reading.nanos) return reading.kept;
  // The server has no suffix beyond E, and then writes the digits with none.
  const { digits, suffix = '' } = spell({ nanos, format: reading.format });
  return `${digits}${suffix}`;
}

/** The shortest exact text in the quantity's own format, or with an exponent where that format has no suffix for it. */
export function formatQuantity(quantity: ParsedQuantity): string {
  const { digits, suffix } = spell(quantity);
  return suffix === undefined ? formatQuantity({ ...quantity, format: 'exponent' }) : `${digits}${suffix}`;
}

/** Rounds away from zero, as the server does. */
export function divideUp(dividend: bigint, divisor: bigint): bigint {
  return (dividend < 0n ? dividend - divisor + 1n : dividend + divisor - 1n) / divisor;
}

function read(value: unknown): Reading | undefined {
  const match = typeof value === 'string' || typeof value === 'number' ? SYNTAX.exec(String(value)) : null;
  if (!match) return undefined;
  const [, text, sign, integer = '', fraction = '', binary, exponent, decimal = ''] = match;
  const whole = integer.replace(/^0+/, '') || '0';
  const digits = whole + fraction;
  const unsigned = BigInt(digits);
  const hasDigits = integer !== '' || fraction !== '';
  const signed = (nanos: bigint): bigint => (sign === '-' ? -nanos : nanos);

  // The server has a quick way for what fits 64 bits. Only that way keeps the text, or reads a bare suffix as zero.
  if (binary) {
    const power = BINARY_SUFFIXES.indexOf(binary);
    const quick = fraction === '' && whole.length + 3 * power <= 14;
    if (!quick && !hasDigits) return undefined;
    const nanos = shift(unsigned * 1024n ** BigInt(power), 9 - fraction.length);
    const kept = quick && unsigned % 8n !== 0n ? text : undefined;
    return { nanos: signed(nanos < LARGEST_BINARY ? nanos : LARGEST_BINARY), format: 'binary', kept };
  }
  const power = exponent === undefined ? DECIMAL_SUFFIXES.indexOf(decimal) * 3 - 9 : Number(exponent);
  const scale = power - fraction.length;
  const quick = digits.length <= 18 && scale >= -9;
  if ((!quick && !hasDigits) || Math.abs(power) > LARGEST_EXPONENT) return undefined;
  const kept = quick && scale % 3 === 0 && whole !== '0' && !digits.endsWith('000') ? text : undefined;
  return { nanos: signed(shift(unsigned, scale + 9)), format: exponent === undefined ? 'decimal' : 'exponent', kept };
}

function shift(amount: bigint, places: number): bigint {
  return places >= 0 ? amount * 10n ** BigInt(places) : divideUp(amount, 10n ** BigInt(-places));
}

function spell({ nanos, format }: ParsedQuantity): { digits: bigint; suffix: string | undefined } {
  if (nanos === 0n) return { digits: 0n, suffix: '' };
  // A binary amount that takes no suffix is read back as decimal, and from then on written so.
  if (format === 'binary' && nanos % (1024n * NANOS_PER_UNIT) === 0n) {
    const [digits, power] = factorOut(nanos / NANOS_PER_UNIT, 1024n);
    return { digits, suffix: BINARY_SUFFIXES[power] };
  }
  const [digits, power] = factorOut(nanos, 1000n);
  if (format !== 'exponent') return { digits, suffix: DECIMAL_SUFFIXES[power] };
  return { digits, suffix: power === 3 ? '' : `e${power * 3 - 9}` };
}

function factorOut(amount: bigint, base: bigint): [rest: bigint, power: number] {
  let power = 0;
  for (; amount % base === 0n; power++) amount /= base;
  return [amount, power];
}
