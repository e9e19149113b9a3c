import type { Pointer } from '@kubeloom/core';
import { isData, typeOfChild, type Data, type Field, type ValueType } from '@kubeloom/core/adapter';
import type { Host } from '../late/host';
import { partsExpression, soleExpression } from '../syntax/parts';
import { interpolate, partsTemplate, quoteText, textTemplate } from '../syntax/template';
import { PROTO_KEY, type SpecialValues } from './special-values';
import type { Item, PlanContext } from './types';

/** Where a manifest holds a late value. */
export interface LateField {
  readonly pointer: Pointer;
  /** The outermost map that holds it. */
  readonly map?: Pointer;
  /** The nearest field of a struct that holds it. Absent where there is no schema. */
  readonly field?: Field;
}

function encodeKey(key: string, place: 'manifestKey' | 'argumentKey', host: Host): string {
  return key === PROTO_KEY ? interpolate(quoteText(key)) : (host.escape?.(key, place) ?? textTemplate(key));
}

/** The provider cannot convert a value that is still unknown, so Terraform has to. */
function converted(expression: string, type: ValueType | undefined, value: unknown): string {
  switch (type === undefined || type.is === 'any' ? typeof value : type.is) {
    case 'boolean':
      return `tobool(${expression})`;
    case 'int32':
    case 'int64':
    case 'number':
      return `tonumber(${expression})`;
    case 'object':
      return expression;
    default:
      return /^(?:tostring|substr|base64encode)\(/.test(expression) ? expression : `tostring(${expression})`;
  }
}

function locate(root: ValueType | undefined, pointer: Pointer): LateField & { type?: ValueType } {
  let type = root;
  let field: Field | undefined;
  let map: Pointer | undefined;
  pointer.forEach((step, index) => {
    if (type?.is === 'map') map ??= pointer.slice(0, index);
    if (type?.is !== 'list' && type?.is !== 'map')
      field = type?.is === 'struct' ? type.fields.get(String(step)) : undefined;
    type = typeOfChild(type, step);
  });
  return { pointer, map, field, type };
}

/** An object as the JSON of a Terraform configuration, in which all text stays text and every late value has its field's type. */
export function encodeManifest(
  { subject: { object, schema }, special }: Item,
  { host, scope }: PlanContext,
  keepsNull: boolean,
): { tree: Data; late: LateField[] } {
  const late: LateField[] = [];

  function encodeLate(value: unknown, pointer: Pointer): unknown {
    // Every kind has the same metadata, custom ones too.
    const root = pointer[0] === 'metadata' ? scope.catalog.kind('ConfigMap').versions[0]?.type : schema;
    const found = locate(root, pointer);
    late.push(found);
    return host.template((partsOf) => {
      const parts = partsOf([value]);
      const expression = soleExpression(parts);
      return expression === undefined ? partsTemplate(parts) : interpolate(converted(expression, found.type, value));
    }, 'manifest');
  }

  function encodeFields(fields: Data, changing: SpecialValues, pointer: Pointer): Data {
    const copy = { ...fields };
    const encoded: Data = {};
    for (const [key, inside] of changing) {
      const written = encodeKey(String(key), 'manifestKey', host);
      const isDropped = fields[key] === null && !keepsNull;
      if (written !== key || isDropped) Reflect.deleteProperty(copy, key);
      if (!isDropped) encoded[written] = encode(fields[key], inside, [...pointer, key]);
    }
    // Only now, as one key's escaped form may be another key.
    return Object.assign(copy, encoded);
  }

  function encode(value: unknown, changing: SpecialValues | undefined, pointer: Pointer): unknown {
    if (!changing) return value;
    if (host.isLate(value)) return encodeLate(value, pointer);
    if (typeof value === 'string') return host.escape?.(value, 'manifest') ?? textTemplate(value);
    if (typeof value === 'number') return host.escape?.(value, 'manifest') ?? value;
    if (Array.isArray(value)) return value.map((item, index) => encode(item, changing.get(index), [...pointer, index]));
    return isData(value) ? encodeFields(value, changing, pointer) : value;
  }

  return { tree: encode(object, special, []) as Data, late };
}

/** Arguments whose schema has Terraform convert their values. What is undefined is left out. */
export function encodeArguments(given: Data, host: Host): Data {
  function encode(value: unknown): unknown {
    if (host.isLate(value))
      return host.template((partsOf) => interpolate(partsExpression(partsOf([value]))), 'argument');
    if (typeof value === 'string') return host.escape?.(value, 'argument') ?? textTemplate(value);
    if (typeof value === 'number') return host.escape?.(value, 'argument') ?? value;
    if (Array.isArray(value)) return value.map(encode);
    return isData(value) ? encodeArguments(value, host) : value;
  }
  const encoded: Data = {};
  for (const [key, value] of Object.entries(given)) {
    if (value !== undefined) encoded[encodeKey(key, 'argumentKey', host)] = encode(value);
  }
  return encoded;
}
