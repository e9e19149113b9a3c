import type { Loop } from '@kubeloom/core/adapter';

/** A variable with one of these names would hide Terraform's own, or be hidden by one that we write inside its loop. */
const TAKEN = /^(?:var|local|data|module|path|terraform|self|count|each|for|in|if|true|false|null|key|value|item)$/;

/** The name for an item of a loop, such as `host` for `ingress.hosts`. */
export function loopVariable({ name }: Loop, outer: readonly string[]): string {
  const plural = (name.split('.').at(-1) ?? '').replace(/\W/g, '_').replace(/^(?![A-Za-z_])/, '_');
  const singular = /[^su]s$/.test(plural) && !/(?:ie|sse)s$/.test(plural) ? plural.slice(0, -1) : `${plural}_item`;
  const usual = TAKEN.test(singular) ? `${singular}_item` : singular;
  return outer.includes(usual) ? `${usual}_${outer.length + 1}` : usual;
}
