import type { Json } from '@kubeloom/lab';

// Also a ReplicationController's selector and a Pod's requests, which it copies from the labels and the limits.
const LEFT_TO_THE_SERVER = /^\.(metadata\.|spec\.(replicas$|selector\.a$|(\w+\.\d\.)?resources\.requests\.))/;

/** An object as storage would give it back: that keeps no null, and cannot tell an empty list from none. */
export function asStored(object: Json): Json {
  const { status, metadata, ...rest } = object;
  const { managedFields, uid, creationTimestamp, ...declared } = metadata;
  const text = JSON.stringify({ ...rest, metadata: declared });
  return JSON.parse(text, (_, value) =>
    value === null || (Array.isArray(value) && value.length === 0) ? undefined : value,
  );
}

/** Each value that was sent and did not come back exactly: what makes the Terraform provider fail an apply. */
export function notEchoed(sent: Json, echo: Json, path = ''): string[] {
  if (typeof sent !== 'object' || sent === null || typeof echo !== 'object' || echo === null) {
    return sent === echo ? [] : [`${path}: sent ${JSON.stringify(sent)}, got ${JSON.stringify(echo)}`];
  }
  return Object.keys(sent).flatMap((key) => notEchoed(sent[key], echo[key], `${path}.${key}`));
}

/** The paths of the values, other than zeros, that are in the echo and were not sent. */
export function unforeseen(echo: Json, sent: Json, path = ''): string[] {
  if (typeof echo === 'object')
    return Object.keys(echo).flatMap((key) => unforeseen(echo[key], sent?.[key], `${path}.${key}`));
  return echo && sent === undefined && !LEFT_TO_THE_SERVER.test(path) ? [path] : [];
}
