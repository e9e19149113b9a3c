import { parseQuantity } from '@kubeloom/core/internal';
import { difference } from '../values/compare';
import { fail } from '../values/failure';
import { Tagged } from '../values/value';
import { cannotConvert } from './conversions';
import type { Overloads } from './overloads';

interface Amount {
  readonly nanos: bigint;
  /** The server goes by how it holds the number, so `1000m` and `1.5Gi` are not integers. */
  readonly isHeldWhole: boolean;
}

type Quantity = Tagged<Amount>;

const UNIT = 10n ** 9n;
const POWERS = 'num kMGTPE';

const quantity = (nanos: bigint, isHeldWhole: boolean): Quantity =>
  new Tagged('quantity', { nanos, isHeldWhole }, nanos);

function isHeldWhole(text: string): boolean {
  const [, whole = '', fraction = '', suffix = ''] = /^[-+]?0*(\d*)\.?(\d*)(.*)$/.exec(text) ?? [];
  const step = POWERS.indexOf(suffix[0] ?? ' ') - 3;
  const digits = (whole.length || 1) + fraction.length;
  if (suffix.endsWith('i')) return fraction === '' && digits + 3 * (suffix === 'Ki' ? 1 : step) <= 14;
  return digits <= 18 && (suffix.length > 1 ? Number(suffix.slice(1)) : step * 3) >= fraction.length;
}

const nanosOf = (text: string): bigint | undefined => (text.includes(' ') ? undefined : parseQuantity(text)?.nanos);
const toQuantity = (text: string): Quantity => quantity(nanosOf(text) ?? cannotConvert('quantity'), isHeldWhole(text));
const isInteger = ({ value }: Quantity): boolean =>
  value.isHeldWhole && BigInt.asIntN(64, value.nanos / UNIT) === value.nanos / UNIT;

function add({ value: a }: Quantity, other: Quantity | bigint, sign: 1n | -1n): Quantity {
  const b = typeof other === 'bigint' ? { nanos: other * UNIT, isHeldWhole: true } : other.value;
  return quantity(a.nanos + sign * b.nanos, a.isHeldWhole && b.isHeldWhole);
}

export const quantities: Overloads = {
  'isQuantity(string)': (text: string) => nanosOf(text) !== undefined,
  'quantity(string)': toQuantity,
  'sign(quantity)': ({ value }: Quantity) => BigInt(difference(value.nanos, 0n)),
  'quantity.sign()': ({ value }: Quantity) => BigInt(difference(value.nanos, 0n)),
  'quantity.isInteger()': isInteger,
  'quantity.asInteger()': (amount: Quantity) =>
    isInteger(amount) ? amount.value.nanos / UNIT : fail('cannot convert value to integer'),
  'quantity.asApproximateFloat()': ({ value }: Quantity) => Number(`${value.nanos}e-9`),
  'quantity.add(quantity)': (a: Quantity, b: Quantity) => add(a, b, 1n),
  'quantity.add(int)': (a: Quantity, b: bigint) => add(a, b, 1n),
  'quantity.sub(quantity)': (a: Quantity, b: Quantity) => add(a, b, -1n),
  'quantity.sub(int)': (a: Quantity, b: bigint) => add(a, b, -1n),
  'quantity.isGreaterThan(quantity)': (a: Quantity, b: Quantity) => a.value.nanos > b.value.nanos,
  'quantity.isLessThan(quantity)': (a: Quantity, b: Quantity) => a.value.nanos < b.value.nanos,
  'quantity.compareTo(quantity)': (a: Quantity, b: Quantity) => BigInt(difference(a.value.nanos, b.value.nanos)),
};
