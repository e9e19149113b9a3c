import { isIPv6 } from 'node:net';
import { parseCidr, parseIp } from '@kubeloom/core/internal';
import { isEmail } from './email';
import { isDateTime, parseDate, parseDuration } from './time';
import { parseRequestUri } from './url';

export interface Format {
  /** Ends the sentence "... which is not". */
  readonly what: string;
  readonly example: string;
  test(text: string): boolean;
}

function format(what: string, example: string, test: RegExp | ((text: string) => unknown)): Format {
  return { what, example, test: (text) => Boolean(typeof test === 'function' ? test(text) : test.test(text)) };
}

function uuid(version?: 3 | 4 | 5): Format {
  const variant = version && version > 3 ? '[89ab]' : 'x';
  const form = `^x{8}-?x{4}-?${version ?? 'x'}x{3}-?${variant}x{3}-?x{12}$`.replaceAll('x', '[0-9a-f]');
  const example = `0b6f1c2e-7d3a-${version ?? 4}c58-9e41-5a7b8c9d0e1f`;
  return format(version ? `a UUID of version ${version}` : 'a UUID', example, new RegExp(form, 'i'));
}

function isHostname(text: string): boolean {
  const labels = text.split('.');
  if (Buffer.byteLength(text) > 255 || labels.some((label) => Buffer.byteLength(label) > 63)) return false;
  if (labels.length === 1) return /^[\d\p{S}\p{L}]-?[\d\p{S}\p{L}]*$/u.test(text);
  const top = labels.pop() ?? '';
  return /^\p{L}{2,}$/u.test(top) && labels.every((label) => /^(?!-)[-\d\p{S}\p{L}]+(?<!-)$/u.test(label));
}

/** Of 6, 8 or 20 bytes. */
const isMac = (text: string): boolean =>
  /^(\w\w(:\w\w)+|\w\w(-\w\w)+|\w{4}(\.\w{4})+)$/.test(text) &&
  /^([\da-f]{12}|[\da-f]{16}|[\da-f]{40})$/i.test(text.replace(/[-:.]/g, ''));

const sumOf = (digits: string, weigh: (digit: number, index: number) => number): number =>
  [...digits].reduce((sum, digit, index) => sum + weigh(digit === 'X' ? 10 : Number(digit), index), 0);

function isIsbn(text: string, length: 10 | 13): boolean {
  const digits = text.replace(/[- \t\n\f\r]/g, '');
  if (length === 10) return /^\d{9}[\dX]$/.test(digits) && sumOf(digits, (digit, at) => digit * (at + 1)) % 11 === 0;
  return /^\d{13}$/.test(digits) && sumOf(digits, (digit, at) => digit * (at % 2 ? 3 : 1)) % 10 === 0;
}

const CARD_ISSUERS =
  /^(4\d{12}(\d{3})?|5[1-5]\d{14}|6(011|5\d\d)\d{12}|3[47]\d{13}|3(0[0-5]|[68]\d)\d{11}|(2131|1800|35\d{3})\d{11})$/;

function isCardNumber(text: string): boolean {
  const digits = text.replace(/\D/g, '');
  const luhn = (digit: number, at: number): number =>
    (digits.length - at) % 2 ? digit : digit * 2 - (digit > 4 ? 9 : 0);
  return CARD_ISSUERS.test(digits) && sumOf(digits, luhn) % 10 === 0;
}

const isBase64 = (text: string): boolean => text.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(text);
const CHANNEL = '\\s*(1?\\d|[1-9]\\d|1\\d\\d|2[0-4]\\d|25[0-5])\\s*';

const FORMATS = new Map<string, Format>(
  Object.entries({
    bsonobjectid: format('a BSON object ID', '64b7f0c2a1d3e4f5a6b7c8d9', /^[\da-f]{24}$/i),
    byte: format('base64 text', 'aGVsbG8=', isBase64),
    cidr: format('a CIDR block', '10.0.0.0/8', parseCidr),
    creditcard: format('a card number', '4111 1111 1111 1111', isCardNumber),
    date: format('a date', '2030-01-31', (text) => parseDate(text) !== undefined),
    datetime: format('a date and time', '2030-01-31T12:00:00Z', isDateTime),
    duration: format('a duration', '1h30m', (text) => parseDuration(text) !== undefined),
    email: format('an email address', 'team@example.com', isEmail),
    hexcolor: format('a colour in hex', '#336699', /^#?([\da-f]{3}){1,2}$/i),
    hostname: format('a host name', 'shop.example.com', isHostname),
    ipv4: format('an IPv4 address', '10.0.0.1', (text) => text.includes('.') && parseIp(text)),
    ipv6: format('an IPv6 address', 'fd00::1', (text) => isIPv6(text) && !text.includes('%')),
    isbn: format('an ISBN', '978-3-16-148410-0', (text) => isIsbn(text, 10) || isIsbn(text, 13)),
    isbn10: format('an ISBN of 10 digits', '3-16-148410-X', (text) => isIsbn(text, 10)),
    isbn13: format('an ISBN of 13 digits', '978-3-16-148410-0', (text) => isIsbn(text, 13)),
    mac: format('a MAC address', '02:00:5e:10:00:01', isMac),
    password: format('a password', 'any text', () => true),
    rgbcolor: format('an RGB colour', 'rgb(51, 102, 153)', new RegExp(`^rgb\\(${CHANNEL},${CHANNEL},${CHANNEL}\\)$`)),
    ssn: format('a social security number', '000-12-3456', /^\d{3}[- ]\d\d[- ]\d{4}$/),
    uri: format('an absolute URL or path', 'https://example.com/path', parseRequestUri),
    uuid: uuid(),
    uuid3: uuid(3),
    uuid4: uuid(4),
    uuid5: uuid(5),
  }),
);

/** `undefined` for a format that the server does not check. It passes over the dashes in a name. */
export const formatOf = (name: string): Format | undefined => FORMATS.get(name.replaceAll('-', ''));
