import { isIP } from 'node:net';
import { networkContains, parseCidr, parseIp, type Address, type Network } from '@kubeloom/core/internal';
import { Tagged } from '../values/value';
import { cannotConvert } from './conversions';
import type { Overloads } from './overloads';

type Ip = Tagged<Address>;
type Cidr = Tagged<Network>;

/** Stricter than a field's format: no leading zero, no zone, and no IPv4 address written as IPv6. */
function strictIp(text: string): Address | undefined {
  const address = isIP(text) ? parseIp(text) : undefined;
  return address?.bits === (text.includes(':') ? 128 : 32) ? address : undefined;
}

function strictCidr(text: string): Network | undefined {
  return strictIp(/^(.*)\/(0|[1-9]\d*)$/.exec(text)?.[1] ?? '') && parseCidr(text);
}

function textOf({ bits, value }: Address): string {
  if (bits === 32) return [24n, 16n, 8n, 0n].map((shift) => (value >> shift) & 255n).join('.');
  const groups = value.toString(16).padStart(32, '0').match(/..../g) ?? [];
  return new URL(`http://[${groups.join(':')}]`).hostname.slice(1, -1);
}

const ipValue = (address: Address): Ip => new Tagged('ip', address, textOf(address));
const cidrValue = (network: Network): Cidr => new Tagged('cidr', network, `${textOf(network)}/${network.prefix}`);
const toIp = (text: string): Ip => ipValue(strictIp(text) ?? cannotConvert('IP'));
const toCidr = (text: string): Cidr => cidrValue(strictCidr(text) ?? cannotConvert('CIDR'));

const within =
  (...blocks: string[]) =>
  ({ value }: Ip): boolean =>
    blocks.some((block) => networkContains(parseCidr(block) as Network, value));

const isNotGlobal = within(
  ...['0.0.0.0/32', '255.255.255.255/32', '127.0.0.0/8', '224.0.0.0/4', '169.254.0.0/16'],
  ...['::/127', 'ff00::/8', 'fe80::/10'],
);

const covers = ({ value: outer }: Cidr, { value: inner }: Cidr): boolean =>
  outer.prefix <= inner.prefix && networkContains(outer, inner);

function masked({ value: network }: Cidr): Cidr {
  const hostBits = BigInt(network.bits - network.prefix);
  return cidrValue({ ...network, value: (network.value >> hostBits) << hostBits });
}

export const network: Overloads = {
  'isIP(string)': (text: string) => strictIp(text) !== undefined,
  'ip(string)': toIp,
  'ip.isCanonical(string)': (text: string) => toIp(text).identity === text,
  'string(ip)': ({ identity }: Ip) => String(identity),
  'ip.family()': ({ value }: Ip) => (value.bits === 32 ? 4n : 6n),
  'ip.isUnspecified()': ({ value }: Ip) => value.value === 0n,
  'ip.isLoopback()': within('127.0.0.0/8', '::1/128'),
  'ip.isLinkLocalUnicast()': within('169.254.0.0/16', 'fe80::/10'),
  'ip.isLinkLocalMulticast()': (ip: Ip) =>
    within('224.0.0.0/24')(ip) || ((ip.value.value >> 112n) & 0xff0fn) === 0xff02n,
  'ip.isGlobalUnicast()': (ip: Ip) => !isNotGlobal(ip),

  'isCIDR(string)': (text: string) => strictCidr(text) !== undefined,
  'cidr(string)': toCidr,
  'string(cidr)': ({ identity }: Cidr) => String(identity),
  'cidr.containsIP(ip)': (cidr: Cidr, ip: Ip) => networkContains(cidr.value, ip.value),
  'cidr.containsIP(string)': (cidr: Cidr, text: string) => networkContains(cidr.value, toIp(text).value),
  'cidr.containsCIDR(cidr)': covers,
  'cidr.containsCIDR(string)': (cidr: Cidr, text: string) => covers(cidr, toCidr(text)),
  'cidr.ip()': ({ value }: Cidr) => ipValue(value),
  'cidr.masked()': masked,
  'cidr.prefixLength()': ({ value }: Cidr) => BigInt(value.prefix),
};
