import { text, type Format } from './define';

const LABEL = /^[a-z0-9]([-a-z0-9]*[a-z0-9])?$/;
const SUBDOMAIN = /^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/;
const WORD = /^[A-Za-z0-9]([-\w.]*[A-Za-z0-9])?$/;
const WORD_RULE = 'at most 63 letters, digits, "-", "_" and ".", with a letter or digit at each end';

export const isDnsLabel = (name: string): boolean => name.length <= 63 && LABEL.test(name);
export const isSubdomain = (name: string): boolean => name.length <= 253 && SUBDOMAIN.test(name);
const isWord = (name: string): boolean => name.length <= 63 && WORD.test(name);

/** `name` or `example.com/name`. */
export function isQualifiedName(name: string): boolean {
  const slash = name.indexOf('/');
  return slash < 0 ? isWord(name) : isWord(name.slice(slash + 1)) && isSubdomain(name.slice(0, slash));
}

/** The server judges the start of a name with a letter in place of a last dash, and of the character before it. */
export const completed = (prefix: string): string => prefix.replace(/[^]-$/, 'a');

export function isPortName(name: string): boolean {
  return name.length <= 15 && LABEL.test(name) && /[a-z]/.test(name) && !name.includes('--');
}

export const dnsLabel = text(
  'name/invalid',
  'a valid name',
  'Use at most 63 lower-case letters, digits and "-", with a letter or digit at each end.',
  isDnsLabel,
);

export const subdomain = text(
  'name/invalid',
  'a valid name',
  'Use at most 253 lower-case letters, digits, "-" and ".", with a letter or digit at each end and next to each ".".',
  isSubdomain,
);

export const letterFirst = text(
  'name/invalid',
  'a valid name for a Service',
  'Use at most 63 lower-case letters, digits and "-". Start with a letter, and end with a letter or digit.',
  (name) => isDnsLabel(name) && /^[a-z]/.test(name),
);

export const serviceName: Format = {
  ...letterFirst,
  gated: { gate: 'RelaxedServiceNameValidation', format: dnsLabel },
};

export const pathSegment = text(
  'name/invalid',
  'a valid name',
  'Use a name without "/" or "%", other than "." and "..".',
  (name) => name !== '.' && name !== '..' && !/[/%]/.test(name),
);

const QUALIFIED_FIX = `Use ${WORD_RULE}, after an optional lower-case prefix such as "example.com/".`;

export const qualifiedName = text('name/invalid', 'a valid name', QUALIFIED_FIX, isQualifiedName);
export const labelKey = text('label/invalid-key', 'a valid label key', QUALIFIED_FIX, isQualifiedName);

export const annotationKey = text('annotation/invalid-key', 'a valid annotation key', QUALIFIED_FIX, (key) =>
  isQualifiedName(key.toLowerCase()),
);

export const labelValue = text(
  'label/invalid-value',
  'a valid label value',
  `Use ${WORD_RULE}. Free text belongs in an annotation.`,
  (value) => value === '' || isWord(value),
);

export const domainPrefixedPath = text(
  'name/invalid',
  'a name with a domain prefix',
  'Use the form "example.com/name".',
  (name) => /^[^/]+\/[\w/\-.~%!$&'()*+,;=:]+$/.test(name) && isSubdomain(name.slice(0, name.indexOf('/'))),
);

export const configKey = text(
  'config/invalid-key',
  'a valid key',
  'Use at most 253 letters, digits, "-", "_" and ".", and do not start with "..".',
  (key) => key.length <= 253 && /^[-.\w]+$/.test(key) && key !== '.' && !key.startsWith('..'),
);

export const driverName = text(
  'name/invalid',
  'a valid driver name',
  'Use a domain name of at most 63 characters.',
  (name) => name.length <= 63 && isSubdomain(name.toLowerCase()),
);
