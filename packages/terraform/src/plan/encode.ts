import type { Pointer } from '@kubeloom/core';
import { isData, typeOfChild, type Data, type Field, type Subject, type ValueType } from '@kubeloom/core/adapter';
import type { Host } from '../late/host';
import { partsExpression, soleExpression } from '../syntax/parts';
import { interpolate, partsTemplate, quoteText, textTemplate } from '../syntax/template';
import type { Surroundings } from './types';

/** Where a manifest holds a late value. */
export interface LateField {
  readonly pointer: Pointer;
  /** The outermost map that holds it. */
  readonly map?: Pointer;
  /** The nearest field of a struct that holds it. Absent where there is no schema. */
  readonly field?: Field;
}

function encodeKey(key: string, place: 'manifestKey' | 'argumentKey', host: Host): string {
  // Copying an object loses this key.
  return key === '__proto__' ? interpolate(quoteText(key)) : (host.escape?.(key, place) ?? textTemplate(key));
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
  { object, schema }: Subject,
  { host, scope }: Surroundings,
  keepsNull: boolean,
): { tree: Data; late: LateField[] } {
  const late: LateField[] = [];
  const path: (string | number)[] = [];

  function encodeLate(value: unknown): unknown {
    // Every kind has the same metadata, custom ones too.
    const root = path[0] === 'metadata' ? scope.catalog.kind('ConfigMap').versions[0]?.type : schema;
    const found = locate(root, [...path]);
    late.push(found);
    return host.template((partsOf) => {
      const parts = partsOf([value]);
      const expression = soleExpression(parts);
      return expression === undefined ? partsTemplate(parts) : interpolate(converted(expression, found.type, value));
    }, 'manifest');
  }

  function encodeChild(value: unknown, step: string | number): unknown {
    path.push(step);
    const encoded = encode(value);
    path.pop();
    return encoded;
  }

  function encodeFields(fields: Data): Data {
    let copy: Data | undefined;
    for (const key of Object.keys(fields)) {
      const [written, value] = [encodeKey(key, 'manifestKey', host), encodeChild(fields[key], key)];
      const isDropped = value === null && !keepsNull;
      if (written === key && value === fields[key] && !isDropped) continue;
      copy ??= { ...fields };
      if (written !== key || isDropped) Reflect.deleteProperty(copy, key);
      if (!isDropped) copy[written] = value;
    }
    return copy ?? fields;
  }

  /** Most of an object needs no change, and is not copied. */
  function encode(value: unknown): unknown {
    if (host.isLate(value)) return encodeLate(value);
    if (typeof value === 'string') return host.escape?.(value, 'manifest') ?? textTemplate(value);
    if (typeof value === 'number') return host.escape?.(value, 'manifest') ?? value;
    if (isData(value)) return encodeFields(value);
    if (!Array.isArray(value)) return value;
    const items = value.map(encodeChild);
    return items.every((item, index) => item === value[index]) ? value : items;
  }

  return { tree: encode(object) as Data, late };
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
