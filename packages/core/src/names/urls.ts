// `url()` gives plain text, as it runs before there is a bundle. So its addresses are found again by their form.
import querystring from 'node:querystring';
import { apply, isCall, isLate, isReleaseNamespace, joined, nodesIn, type Value } from '../expressions';
import { objectId } from '../values/objects';
import type { Naming } from './naming';
import type { Place } from './walk';

/** A URL's host before a port, which may be late. `encodeURIComponent` may have been at it. */
const HOST = /(?<=:\/\/|%3A%2F%2F|@)([a-z0-9][a-z0-9-]*)(?=(?:\.([a-z0-9-]+)\.svc[a-z.]*)?(?::|%3A)(?:\d|$))/g;
const BEFORE_NAMESPACE = /(?<=:\/\/|%3A%2F%2F|@)[a-z0-9][a-z0-9-]*(?=\.$)/;
const BASE64 = /^[A-Za-z\d+/]{12,}={0,2}$/;
/** What follows a URL's user, up to its `@`. Digits before a separator are a port in a list, and no password. */
const UP_TO_HOST = /^(?!:\d+[,;&|])(?::[^\s/?#@"\\]*)?@/;

/** Stands in text for a late part. It can pass for a port or a namespace. */
export const LATE = '00000';

export const textOfParts = (parts: readonly Value[]): string =>
  parts.map((part) => (isLate(part) ? LATE : String(part))).join('');

/** Whether the word that ends at `end` is a user, as in `postgres://shop:1234@db`. */
export function isUser(text: string, end: number, { rest }: Place): boolean {
  const after = text.slice(end) + textOfParts(rest());
  return UP_TO_HOST.test(after.startsWith('%3A') ? querystring.unescape(after) : after);
}

/** The text that a value is the Base64 of, as a Secret's are. */
export function decoded(value: string): string | undefined {
  const text = BASE64.test(value) ? Buffer.from(value, 'base64').toString() : undefined;
  return text !== undefined && Buffer.from(text).toString('base64') === value ? text : undefined;
}

/** Text with both names in each URL of a renamed Service. */
export function withUrlsFollowed(text: string, place: Place, home: string | undefined, naming: Naming): Value {
  const parts: Value[] = [];
  let from = 0;
  for (const { 1: name = '', 2: namespace = home, index } of text.matchAll(HOST)) {
    const id = objectId('Service', undefined, name, namespace);
    if (!naming.isRenamed(id) || isUser(text, index + name.length, place)) continue;
    parts.push(text.slice(from, index), naming.both(id));
    from = index + name.length;
  }
  if (from > 0) return joined([...parts, text.slice(from)]);
  const plain = decoded(text);
  const followed = plain && withUrlsFollowed(plain, place, home, naming);
  return isLate(followed) ? apply('base64', followed) : text;
}

/** The same for text in which a host goes on with the namespace of the release, while that is open. */
export function withOpenUrlsFollowed(value: unknown, naming: Naming): unknown {
  if (!isCall(value, 'text')) return value;
  const parts = value.args.flatMap((part, at, all): Value[] => {
    const [next, after] = [all[at + 1], all[at + 2]];
    // `JSON.stringify` or `encodeURIComponent` may have put it in a call.
    const isHost = typeof after === 'string' && after.startsWith('.svc') && nodesIn(next).some(isReleaseNamespace);
    const found = isHost && typeof part === 'string' ? BEFORE_NAMESPACE.exec(part) : null;
    const id = found && objectId('Service', undefined, found[0], undefined);
    return id && naming.isRenamed(id) ? [found.input.slice(0, found.index), naming.both(id), '.'] : [part];
  });
  return parts.length > value.args.length ? joined(parts) : value;
}
