import { show } from '../../diagnostics/wording';
import { isLate } from '../../expressions';
import { ANY } from '../../schema/fields';
import type { ListType, MapType, StructType, ValueType } from '../../schema/types';
import { asData, getOwn, isData, setOwn, type Data } from '../../values/data';
import type { Cursor } from './cursor';
import type { Plans } from './plans';
import { reportWrongType } from './scalars';
import { hint, isPartlyKnown, reportUnknownField, screen } from './screen';

const INT64: ValueType = { is: 'int64' };

/**
 * `screen` for the schema of a custom kind. There a field may have a default or be null, an object may keep unknown
 * fields, and a late value may stand for anything.
 */
export function screenDefined(value: unknown, type: ValueType, at: Cursor, plans: Plans): unknown {
  if (isLate(value) || isPartlyKnown(value)) return screen(value, ANY, at, plans);
  if (type.is === 'struct' && !type.builtIn && isData(value)) return screenStruct(value, type, at, plans);
  if (type.is === 'map' && isData(value)) return screenMap(value, type, at, plans);
  if (type.is === 'list' && Array.isArray(value)) return screenList(value, type, at, plans);
  if (type.is === 'intOrString' && Number.isInteger(value)) return screen(value, INT64, at, plans);
  // The server's check of a format passes over a list, and stands in for its check of the type.
  if (
    type.is === 'string' &&
    type.format &&
    Array.isArray(value) &&
    value.every((item) => Object.keys(asData(item)).length === 0)
  ) {
    const message = `${at.field} is a list, but must be a string in the format ${show(type.format)}.`;
    at.report('custom/unenforced-type', message, 'Use a string.');
    return null;
  }
  return screen(value, type, at, plans);
}

function screenChild(
  value: unknown,
  step: string | number,
  type: ValueType,
  nullable: boolean | undefined,
  at: Cursor,
  plans: Plans,
): unknown {
  if (value === undefined || (value === null && (nullable || type.is === 'any'))) return value;
  at.path.push(step);
  if (value === null) reportWrongType(value, type.is, at);
  const seen = value === null ? value : screenDefined(value, type, at, plans);
  at.path.pop();
  return seen;
}

function screenList(list: readonly unknown[], type: ListType, at: Cursor, plans: Plans): unknown {
  let copy: unknown[] | undefined;
  for (let index = 0; index < list.length; index++) {
    const seen = screenChild(list[index] ?? null, index, type.item, type.nullable, at, plans);
    if (seen !== list[index]) (copy ??= [...list])[index] = seen;
  }
  return copy ?? list;
}

function screenMap(map: Data, type: MapType, at: Cursor, plans: Plans): Data {
  let copy: Data | undefined;
  for (const key in map) {
    const seen = screenChild(map[key], key, type.value, true, at, plans);
    if (seen !== map[key]) setOwn((copy ??= { ...map }), key, seen);
  }
  return copy ?? map;
}

function screenStruct(node: Data, type: StructType, at: Cursor, plans: Plans): Data {
  const { fields, required } = plans(type);
  let copy: Data | undefined;
  for (const key in node) {
    const field = fields.get(key);
    if (field || type.keepsUnknown) {
      const seen = screenChild(node[key], key, field?.type ?? ANY, true, at, plans);
      if (seen !== node[key]) setOwn((copy ??= { ...node }), key, seen);
    } else if (node[key] !== undefined) {
      at.path.push(key);
      const meant = reportUnknownField(key, node, type, at);
      if (meant) setOwn((copy ??= { ...node }), meant, null);
      at.path.pop();
    }
  }
  for (const key of required) {
    if (getOwn(copy ?? node, key) !== undefined || type.fields.get(key)?.default !== undefined) continue;
    at.report('schema/missing-field', `${at.field} needs ${key}.`, `Set ${key}${hint(type, key)}.`, key);
    setOwn((copy ??= { ...node }), key, null);
  }
  return copy ?? node;
}
