import { hasBadEscape, parseRequestUri, unescaped, unescapedBytes, type Url } from '../../formats/url';
import { BuiltMap, Tagged, type List } from '../values/value';
import { cannotConvert } from './conversions';
import type { Overloads } from './overloads';

type UrlValue = Tagged<Url>;

function toUrl(text: string): UrlValue {
  const [located = '', ...fragment] = text.split('#');
  const url = parseRequestUri(text) && !hasBadEscape(fragment.join('#')) && parseRequestUri(withScheme(located));
  if (!url) return cannotConvert('URL');
  return new Tagged('url', located.startsWith('/') ? { ...url, scheme: '' } : url, text.replace(/^[^:/]+/, url.scheme));
}

/** Here `//host/path` has a host, though in a request it is all path. */
const withScheme = (text: string): string => (/^\/\/(?!\/)/.test(text) ? `x:${text}` : text);

function escapedPath({ value: { path } }: UrlValue): string {
  if (/^[-\w.~!$&'()*+,;=:@[\]%/]*$/.test(path)) return path;
  const escape = (byte: string): string => `%${Buffer.from(byte, 'latin1').toString('hex').toUpperCase()}`;
  return unescapedBytes(path).replace(/[^-\w.~$&+,/:;=@]/g, escape);
}

function queryOf({ value: { query } }: UrlValue): BuiltMap {
  const map = new BuiltMap();
  for (const pair of query.replaceAll('+', ' ').split('&')) {
    if (pair === '' || pair.includes(';') || hasBadEscape(pair)) continue;
    const [key = '', ...value] = pair.split('=').map(unescaped);
    map.set(key, [...((map.get(key) ?? []) as List), value.join('=')]);
  }
  return map;
}

export const urls: Overloads = {
  'isURL(string)': (text: string) => parseRequestUri(text) !== undefined,
  'url(string)': toUrl,
  'url.getScheme()': ({ value }: UrlValue) => value.scheme,
  'url.getHost()': ({ value }: UrlValue) => value.host,
  'url.getHostname()': ({ value }: UrlValue) => value.host.replace(/:\d*$/, '').replace(/^\[(.*)\]$/, '$1'),
  'url.getPort()': ({ value }: UrlValue) => /:(\d*)$/.exec(value.host)?.[1] ?? '',
  'url.getEscapedPath()': escapedPath,
  'url.getQuery()': queryOf,
};
