import type { Code } from '../../diagnostics/check-codes';
import type { Cursor } from '../walk/cursor';
import type { Format, Key, Constraint, Seen } from '../walk/spec';
import { formatOn } from '../walk/gates';
import { reportFormat } from '../walk/scalars';
import { listOf, show } from '../../diagnostics/wording';

const read = (node: unknown, key: string): unknown => (node as Record<string, unknown>)[key];

export function atMostOne<T>(...keys: Key<T>[]): Constraint<T> {
  return (node, at) => {
    let count = 0;
    for (const key of keys) if (read(node, key) !== undefined) count++;
    if (count < 2) return;
    const given = keys.filter((key) => read(node, key) !== undefined);
    at.report(
      'schema/one-of',
      `${at.field} sets ${listOf(given, 'and')}, but only one of them is allowed.`,
      'Keep one of them.',
    );
  };
}

export function atLeastOne<T>(...keys: Key<T>[]): Constraint<T> {
  return (node, at) => {
    if (keys.some((key) => read(node, key) !== undefined)) return;
    at.report('schema/one-of', `${at.field} is missing a required field.`, `Set ${listOf(keys)}.`);
  };
}

export function exactlyOne<T>(...keys: Key<T>[]): Constraint<T> {
  const [most, least] = [atMostOne(...keys), atLeastOne(...keys)];
  return (node, at) => {
    most(node, at);
    least(node, at);
  };
}

/** A field, and the values of it for which a rule holds. `undefined` among them stands for its default. */
type Condition<T> = readonly [Key<T>, ...(string | boolean | undefined)[]];

/** `keys` may be set only when the condition holds. */
export function onlyWhen<T>([switchKey, ...values]: Condition<T>, ...keys: Key<T>[]): Constraint<T> {
  const wanted = listOf(values.filter((value) => value !== undefined).map(show));
  return (node, at) => {
    const value = read(node, switchKey) as (typeof values)[number] | null;
    if (value === null || values.includes(value)) return;
    for (const key of keys) {
      if (read(node, key) === undefined) continue;
      const message = `${key} is not allowed when ${switchKey} is ${value === undefined ? 'not set' : show(value)}.`;
      at.report('schema/conflicting-fields', message, `Remove it, or set ${switchKey} to ${wanted}.`, key);
    }
  };
}

/** `key` must be set when the condition holds. */
export function neededWhen<T>([switchKey, ...values]: Condition<T>, key: Key<T>): Constraint<T> {
  return (node, at) => {
    const value = read(node, switchKey) as (typeof values)[number];
    if (!values.includes(value) || !isEmpty(read(node, key))) return;
    at.report('schema/missing-field', `${switchKey} is ${show(value)}, which needs ${key}.`, `Set ${key}.`, key);
  };
}

/** `key` must be set when the condition holds, and only then. */
export function exactlyWhen<T>(condition: Condition<T>, key: Key<T>): Constraint<T>[] {
  return [onlyWhen(condition, key), neededWhen(condition, key)];
}

export function isEmpty(value: unknown): boolean {
  return value === undefined || value === '' || (Array.isArray(value) && value.length === 0);
}

/** No two items of a list have the same `key`, or, without one, the same value. */
export function unique<T>(list: Key<T>, key?: string, code: Code = 'schema/duplicate-item'): Constraint<T> {
  return (node, at) => {
    const items = read(node, list) as readonly unknown[] | null | undefined;
    if (!items || items.length < 2) return;
    repeats(items, key ? (item) => read(item, key) : (item) => item, (index, value) => {
      const message = `${list} has two items with the ${key ?? 'value'} ${show(value)}.`;
      at.report(code, message, 'Change or remove one of them.', list, index, ...(key ? [key] : []));
    });
  };
}

/** Calls `found` for each item whose identity an earlier item has. Unknown identities match nothing. */
export function repeats<I, K>(
  items: readonly I[],
  identify: (item: I) => K | null | undefined,
  found: (index: number, identity: K) => void,
): void {
  const seen = new Set<K>();
  items.forEach((item, index) => {
    const identity = identify(item);
    if (identity === null || identity === undefined) return;
    if (seen.has(identity)) found(index, identity);
    seen.add(identity);
  });
}

/** An identity made of several fields, unknown if any of them is. */
export function joined(...parts: (string | number | null | undefined)[]): string | null {
  return parts.includes(null) ? null : parts.join('/');
}

export function atMostItems<T>(list: Key<T>, most: number): Constraint<T> {
  return (node, at) => {
    const length = (read(node, list) as readonly unknown[] | null | undefined)?.length ?? 0;
    if (length > most)
      at.report('value/out-of-range', `${list} has ${length} items, which is too many.`, `Use at most ${most}.`, list);
  };
}

/** A field's value, or the server's default where it is left out. Unlike `??`, it leaves an unknown value unknown. */
export function withDefault<V, const D>(value: V | undefined, fallback: D): V | D {
  return value === undefined ? fallback : value;
}

/** Holds a value to a format that applies only in some places. */
export function checkFormat(
  value: string | number | null | undefined,
  usual: Format,
  at: Cursor,
  ...steps: (string | number)[]
): boolean {
  const format = formatOn(usual, at.scope);
  if (value === null || value === undefined || format.test(value)) return true;
  at.within(steps, () => reportFormat(`${at.field} is ${at.show(value)}`, value, format, at));
  return false;
}

/** Reports each of `keys` that is set as not allowed `where`, such as "on a Windows pod". */
export function forbid<N extends object>(
  node: N | null | undefined,
  keys: readonly Key<N>[],
  where: string,
  at: Cursor,
  ...steps: (string | number)[]
): void {
  for (const key of keys) {
    if (node?.[key] === undefined) continue;
    at.report('schema/conflicting-fields', `${key} is not allowed ${where}.`, 'Remove it.', ...steps, key);
  }
}

/** For references that the server validates only in some places. */
export function checkNamed(
  reference: Seen<{ kind: string; name: string }> | null | undefined,
  at: Cursor,
  field: string,
): void {
  for (const key of ['kind', 'name'] as const) {
    if (reference && isEmpty(reference[key]))
      at.report('schema/missing-field', `${field} needs ${key}.`, `Set ${key}.`, field, key);
  }
}
