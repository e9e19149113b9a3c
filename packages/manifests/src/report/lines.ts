import { secrecy } from '@kubeloom/core/internal';

/** The start of a line up to its first key's colon, if it starts with what looks like a key. */
export function keyOf(line: string): string | undefined {
  return /^[ -]*["']?[\w./-]+["']?:(?=\s|$)/.exec(line)?.[0];
}

export function withoutValue(line: string, key: string): string {
  return key.length < line.trimEnd().length ? `${key} ${secrecy.HIDDEN}` : key;
}
