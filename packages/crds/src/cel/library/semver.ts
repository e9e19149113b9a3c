import { difference } from '../values/compare';
import { Tagged } from '../values/value';
import { cannotConvert } from './conversions';
import type { Overloads } from './overloads';

/** The major, minor and patch numbers, then the parts of the pre-release. */
type Version = Tagged<readonly (bigint | string)[]>;

const SYNTAX = /^(\d+\.\d+\.\d+)(?:-([-.\dA-Za-z]+))?(?:\+[-\dA-Za-z]+(?:\.[-\dA-Za-z]+)*)?$/;

/** Without a leading `v` or leading zeros, and with all three numbers. */
function normalized(text: string): string {
  const [major = '', minor = '0', ...rest] = text.replace(/^v/, '').split('.');
  const parts = [major, minor, rest.length > 0 ? rest.join('.') : '0'];
  return parts.map((part) => (part.length > 1 ? part.replace(/^0*/, '').replace(/^(?!\d)/, '0') : part)).join('.');
}

function parse(text: string, normalize = false): Version | undefined {
  const [, numbers, preRelease] = SYNTAX.exec(normalize ? normalized(text) : text) ?? [];
  if (!numbers) return undefined;
  const written = [...numbers.split('.'), ...(preRelease?.split('.') ?? [])];
  const parts = written.map((part) => (/^\d+$/.test(part) ? BigInt(part) : part));
  const isSound = parts.every((part, index) =>
    typeof part === 'string' ? part !== '' : part < 2n ** 64n && String(part) === written[index],
  );
  return isSound ? new Tagged('semver', parts, parts.join('.')) : undefined;
}

function order({ value: a }: Version, { value: b }: Version): number {
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    const [x, y] = [a[index], b[index]];
    // A release follows its pre-releases, and a longer pre-release follows a shorter one.
    if (x === undefined || y === undefined) return difference(a.length, b.length) * (index === 3 ? -1 : 1);
    if (x !== y) return typeof x === typeof y ? difference(x, y) : typeof x === 'string' ? 1 : -1;
  }
  return 0;
}

export const semver: Overloads = {
  'isSemver(string)': (text: string) => parse(text) !== undefined,
  'isSemver(string, bool)': (text: string, normalize: boolean) => parse(text, normalize) !== undefined,
  'semver(string)': (text: string) => parse(text) ?? cannotConvert('semver'),
  'semver(string, bool)': (text: string, normalize: boolean) => parse(text, normalize) ?? cannotConvert('semver'),
  'semver.major()': ({ value }: Version) => value[0] as bigint,
  'semver.minor()': ({ value }: Version) => value[1] as bigint,
  'semver.patch()': ({ value }: Version) => value[2] as bigint,
  'semver.isGreaterThan(semver)': (a: Version, b: Version) => order(a, b) > 0,
  'semver.isLessThan(semver)': (a: Version, b: Version) => order(a, b) < 0,
  'semver.compareTo(semver)': (a: Version, b: Version) => BigInt(order(a, b)),
};
