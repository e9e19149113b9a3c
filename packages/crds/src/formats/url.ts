import { isIPv6 } from 'node:net';

/** A URL as Go's `net/url` splits it, which differs much from the web's `URL`. */
export interface Url {
  readonly scheme: string;
  /** With the port. */
  readonly host: string;
  /** As written. */
  readonly path: string;
  readonly query: string;
}

export const hasBadEscape = (text: string): boolean => /%(?![0-9a-f]{2})/i.test(text);

/** One character for each byte. */
export const unescapedBytes = (text: string): string =>
  Buffer.from(text)
    .toString('latin1')
    .replace(/%([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

export const unescaped = (text: string): string => Buffer.from(unescapedBytes(text), 'latin1').toString();

/** `url.ParseRequestURI`: an absolute URL or an absolute path. It knows nothing of fragments. */
export function parseRequestUri(text: string): Url | undefined {
  // eslint-disable-next-line no-control-regex -- Go refuses these
  if (/[\0-\x1f\x7f]/.test(text)) return undefined;
  if (text === '*') return { scheme: '', host: '', path: text, query: '' };
  const [, name = '', rest = '', query = ''] = /^(?:([a-z][-+.a-z\d]*):)?([^?]*)\??(.*)$/is.exec(text) ?? [];
  const scheme = name.toLowerCase();
  if (!rest.startsWith('/')) return scheme ? { scheme, host: '', path: '', query } : undefined;

  const [, authority = '', path = rest] = (scheme && /^\/\/([^/]*)(.*)$/s.exec(rest)) || [];
  const at = authority.lastIndexOf('@');
  const user = authority.slice(0, Math.max(at, 0));
  const host = authority.slice(at + 1);
  const isSound = /^[-\w.:~!$&'()*+,;=%@]*$/.test(user) && isHost(host) && ![user, host, path].some(hasBadEscape);
  return isSound ? { scheme, host: unescaped(host), path, query } : undefined;
}

function isHost(host: string): boolean {
  if (!/^[-\w.~!$&'()*+,;=:[\]<>"%\x80-\uffff]*$/.test(host)) return false;
  if (!host.startsWith('[')) return !/%(?!25)[0-7]|\[/.test(host) && (!host.includes(':') || /:\d*$/.test(host));
  return isIPv6(/^\[([^%]*)(%25.+)?\](:\d*)?$/.exec(host)?.[1] ?? '');
}
