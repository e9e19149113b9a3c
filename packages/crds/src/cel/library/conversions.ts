import { isUtf8 } from 'node:buffer';
import { fail, type Meter } from '../values/failure';
import { bytes, int, Tagged, typeName, uint, type Value } from '../values/value';
import type { Overloads } from './overloads';

export const cannotConvert = (type: string): never => fail(`a string cannot be converted to ${type}`);
const same = (value: Value): Value => value;

function truncated(value: number, least: number, limit: number): bigint {
  return value > least && value < limit ? BigInt(Math.trunc(value)) : fail('integer overflow');
}

function parseDouble(given: string): number {
  const text = given.replace(/(?<=\d)_(?=\d)/g, '');
  if (/^[-+]?inf(inity)?$/i.test(text)) return text.startsWith('-') ? -Infinity : Infinity;
  if (/^nan$/i.test(text)) return NaN;
  if (/^[-+]?0x.*p/i.test(text)) fail('it reads a double in hex', 'unsupported');
  const value = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text) : NaN;
  return Number.isFinite(value) ? value : cannotConvert('double');
}

/** As Go's `%g` writes it. */
export function doubleText(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'NaN' : value > 0 ? '+Inf' : '-Inf';
  const size = Math.abs(value);
  return size === 0 || (size >= 1e-4 && size < 1e6)
    ? String(value)
    : value.toExponential().replace(/(?<=e.)\d$/, '0$&');
}

function parseBool(text: string): boolean {
  if (/^(1|t|T|true|True|TRUE)$/.test(text)) return true;
  return /^(0|f|F|false|False|FALSE)$/.test(text) ? false : cannotConvert('bool');
}

function decoded({ value }: Tagged<string>): string {
  const buffer = Buffer.from(value, 'latin1');
  return isUtf8(buffer) ? buffer.toString() : fail('the bytes are not UTF-8');
}

export const conversions: Overloads = {
  'int(int)': same,
  'int(uint)': ({ value }: Tagged<bigint>) => int(value),
  'int(double)': (value: number) => truncated(value, -(2 ** 63), 2 ** 63),
  'int(string)': (text: string) => (/^[-+]?\d+$/.test(text) ? int(BigInt(text)) : cannotConvert('int')),
  'uint(uint)': same,
  'uint(int)': uint,
  'uint(double)': (value: number) => uint(truncated(value, -Number.MIN_VALUE, 2 ** 64)),
  'uint(string)': (text: string) => (/^\d+$/.test(text) ? uint(BigInt(text)) : cannotConvert('uint')),
  'double(double)': same,
  'double(int)': (value: bigint) => Number(value),
  'double(uint)': ({ value }: Tagged<bigint>) => Number(value),
  'double(string)': parseDouble,
  'bool(bool)': same,
  'bool(string)': parseBool,
  'bytes(bytes)': same,
  'bytes(string)': (text: string) => bytes(Buffer.from(text).toString('latin1')),
  'string(string)': same,
  'string(bool)': (value: boolean) => String(value),
  'string(int)': (value: bigint) => String(value),
  'string(uint)': ({ value }: Tagged<bigint>) => String(value),
  'string(double)': doubleText,
  'string(bytes)': decoded,
  'type(any)': (value: Value) => new Tagged('type', typeName(value)),
  'dyn(any)': (value: Value, meter: Meter) => {
    meter.sawDynamic = true;
    return value;
  },
};
