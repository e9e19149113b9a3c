import { asData, didYouMean, type Data } from '@kubeloom/core/adapter';

export const HIDDEN = '(hidden)';

/** The built-in kinds, beside Secret, that have a `data` field. */
const HAS_OWN_DATA = /^(conf\w*map|controllerrevision)s?$/i;

/** Whether it is a Secret or was meant as one: a Secret with a mistake in it is no less secret. */
export function isSecret(object: Data): boolean {
  const kind = String(typeof object.kind === 'string' && object.kind);
  if (/^secrets?(\W|$)/i.test(kind) || 'stringData' in object) return true;
  if (isCustom(object) || HAS_OWN_DATA.test(kind)) return false;
  return 'data' in object || didYouMean(kind, ['Secret']) !== '';
}

/** A custom kind's group has a dot. */
export function isCustom({ apiVersion }: Data): boolean {
  return typeof apiVersion === 'string' && /^[\w-]+(\.[\w-]+)+\/\w+$/.test(apiVersion);
}

/** The start of a line up to its first key's colon, if it starts with what looks like a key. */
export function keyOf(line: string): string | undefined {
  return /^[ -]*["']?[\w./-]+["']?:(?=\s|$)/.exec(line)?.[0];
}

export function withoutValue(line: string, key: string): string {
  return key.length < line.trimEnd().length ? `${key} ${HIDDEN}` : key;
}

/** Where a Secret has lost its `data:` line, the values belong to the field above. */
export function hasData({ data, stringData }: Data): boolean {
  return Object.keys({ ...asData(data), ...asData(stringData) }).length > 0;
}
