/**
 * A typed variable holds null for each attribute that is not set, and text for each int-or-string. These expressions
 * make of such a value what its field takes. They ask nothing of a scalar, so one that is unknown leaves the rest known.
 */
import { groupBy, type ValueType } from '@kubeloom/core/internal';
import { around, callOf, printInline } from './print';
import { interpolate, quoteText } from './template';
import { fieldsOf } from './variable-types';

const STRING = String.raw`"(?:[^"\\]|\\.)*"`;

/** Replaced with `$1$2`, it takes the null fields out of JSON. It matches every other string too, so as to skip it. */
export const NULL_FIELDS = String.raw`/(?:,${STRING}:null)+|(\{)(?:${STRING}:null,?)+|(${STRING})/`;

interface Rewriting {
  /** Whether a field of this type is left out when it is null. */
  dropsNull(type: ValueType): boolean;
  scalar(type: ValueType, code: string): unknown;
}

const isAmong = (names: readonly string[]): string =>
  names.length === 1 ? `key == ${quoteText(String(names[0]))}` : `contains([${names.map(quoteText).join(', ')}], key)`;

/** The rewritten value of `code`, or nothing where it needs none. */
function rewritten(code: string, type: ValueType, how: Rewriting, outer: readonly ValueType[] = []): unknown {
  if (outer.includes(type)) return undefined;
  const inside = (name: string, inner: ValueType): unknown => rewritten(name, inner, how, [...outer, type]);
  if (type.is === 'list') {
    const item = inside('item', type.item);
    return item && around(`[for item in ${code} : `, item, ']');
  }
  if (type.is === 'map') {
    const value = inside('value', type.value);
    return value && around(`{ for key, value in ${code} : key => `, value, ' if value != null }');
  }
  if (type.is !== 'struct') return how.scalar(type, code);

  const fields = fieldsOf(type).map(([name, field]) => ({ name, ...field, value: inside('value', field.type) }));
  const dropped = fields.filter((field) => how.dropsNull(field.type)).map(({ name }) => name);
  // A conditional skips its other branch, where `&&` would be unknown if either side is.
  const rest =
    dropped.length === 0
      ? interpolate(code)
      : interpolate(`{ for key, value in ${code} : key => value if ${isAmong(dropped)} ? value != null : true }`);
  const alike = groupBy(
    fields.filter(({ value }) => value),
    ({ value }) => printInline(value),
  );
  const changed = [...alike.values()].map((group) => {
    const test = `${isAmong(group.map(({ name }) => name))} ? value != null : false`;
    return around(`{ for key, value in ${code} : key => `, group[0]?.value, ` if ${test} }`);
  });
  return changed.length > 0 ? callOf('merge', rest, ...changed) : dropped.length > 0 ? rest : undefined;
}

/**
 * For `kubernetes_manifest`, which sends an empty object for a null one whenever it sends a computed field's live value.
 * Going through JSON would make the whole unknown while one scalar is, which it cannot plan inside a list.
 */
export const withoutNullObjects = (code: string, type: ValueType): unknown =>
  rewritten(code, type, { dropsNull: ({ is }) => is === 'struct', scalar: () => undefined });

/** For JSON, in which a port or a count must not be text. */
export const withNumbers = (code: string, type: ValueType): unknown =>
  rewritten(code, type, {
    dropsNull: () => false,
    scalar: ({ is }, text) => is === 'intOrString' && interpolate(`try(parseint(${text}, 10), ${text})`),
  }) || undefined;
