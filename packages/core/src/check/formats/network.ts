import { text } from './define';
import { isSubdomain } from './names';

export interface Address {
  readonly bits: 32 | 128;
  readonly value: bigint;
}

export interface Network extends Address {
  readonly prefix: number;
}

/** As the server reads addresses: leading zeros are decimal, and an IPv4 address may be written as IPv6. */
export function parseIp(address: string): Address | undefined {
  if (/^\d+\.\d+\.\d+\.\d+$/.test(address)) {
    const bytes = address.split('.').map(Number);
    if (bytes.some((byte) => byte > 255)) return undefined;
    return { bits: 32, value: bytes.reduce((sum, byte) => (sum << 8n) + BigInt(byte), 0n) };
  }
  const url = `http://[${address}]`;
  if (!/^[\da-f:.]+$/i.test(address) || !URL.canParse(url)) return undefined;
  const [head = [], tail = []] = new URL(url).hostname
    .slice(1, -1)
    .split('::')
    .map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  const value = groups.reduce((sum, group) => (sum << 16n) + BigInt(`0x${group}`), 0n);
  return value >> 32n === 0xffffn ? { bits: 32, value: value & 0xffffffffn } : { bits: 128, value };
}

export function parseCidr(cidr: string): Network | undefined {
  const [, written = '', length = ''] = /^(.*)\/(\d+)$/.exec(cidr) ?? [];
  const address = parseIp(written);
  if (!address) return undefined;
  const width = written.includes(':') ? 128 : 32;
  return Number(length) > width
    ? undefined
    : { ...address, prefix: Math.max(0, Number(length) - width + address.bits) };
}

export function contains(network: Network, address: Address): boolean {
  const hostBits = BigInt(network.bits - network.prefix);
  return network.bits === address.bits && network.value >> hostBits === address.value >> hostBits;
}

const LOCAL = [
  '0.0.0.0/32',
  '::/128',
  '127.0.0.0/8',
  '::1/128',
  '169.254.0.0/16',
  'fe80::/10',
  '224.0.0.0/24',
  'ff02::/16',
];

function isAmbiguous(value: string): boolean {
  const network = parseCidr(value);
  const hasHostBits = !!network && network.value % (1n << BigInt(network.bits - network.prefix)) !== 0n;
  const isMapped = value.includes(':') && (network ?? parseIp(value))?.bits === 32;
  return hasHostBits || isMapped || (!value.includes(':') && /(^|[./])0\d/.test(value));
}

/** Newer servers keep an ambiguous value in an object that has it, and refuse it in a new one. */
export const unambiguous = text(
  'version/ambiguous-address',
  'accepted in a new object by Kubernetes 1.36 and later',
  'Remove leading zeros and host bits, as in "10.0.0.0/8", and do not write an IPv4 address as IPv6.',
  (value) => !isAmbiguous(value),
);

export const ip = text(
  'value/malformed',
  'an IP address',
  'Use a value such as "10.0.0.1".',
  (value) => !!parseIp(value),
);

export const routableIp = text(
  'value/malformed',
  'a routable IP address',
  'Use a value such as "10.0.0.1". Unspecified, loopback and link-local addresses are not allowed.',
  (value) => {
    const address = parseIp(value);
    return !!address && !LOCAL.map(parseCidr).some((network) => network && contains(network, address));
  },
);

export const cidr = text(
  'value/malformed',
  'a CIDR block',
  'Use a value such as "10.0.0.0/8". A single address ends in "/32".',
  (value) => !!parseCidr(value),
);

export const hostPattern = text(
  'value/malformed',
  'a host name',
  'Use a lower-case DNS name with no scheme or port. It may start with "*.".',
  (host) => host.length <= 253 && isSubdomain(host.replace(/^\*\./, '')),
);
