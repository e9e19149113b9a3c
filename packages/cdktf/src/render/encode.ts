import type { KubernetesObject } from '@kubeloom/core';
import { isData, kindSchema, type Data, type Field, type Pointer, type ValueType } from '@kubeloom/core/internal';
import { deferred, deferredExpression } from '../late/deferred';
import { expressionOf, isLate, partsOf, soleExpression } from '../late/tokens';
import { typeOfChild } from '../plan/field-paths';
import { interpolate, partsTemplate, portableTemplate, quoteText, textTemplate } from '../syntax/template';

/** Where a manifest holds a late value. */
export interface LateField {
  readonly pointer: Pointer;
  /** The outermost map that holds it. */
  readonly map?: Pointer;
  /** The nearest field of a struct that holds it. Absent where there is no schema. */
  readonly field?: Field;
}

/** Keys that cdktf would lose, or take as the sign of a construct. */
const UNSAFE_KEYS = new Set(['__proto__', '_children']);

/** cdktf throws on this number, its placeholder for the values of a map token. */
const NUMBER_PLACEHOLDER = -123456789;

function encodeKey(key: string): string {
  return UNSAFE_KEYS.has(key) ? interpolate(quoteText(key)) : textTemplate(key);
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

/** An object as the JSON of a Terraform configuration, in which all text stays text and every token has its field's type. */
export function encodeManifest(object: KubernetesObject): { tree: Data; late: LateField[] } {
  const late: LateField[] = [];
  const path: (string | number)[] = [];

  function encodeLate(value: unknown): unknown {
    // Every kind has the same metadata, custom ones too.
    const schema = path[0] === 'metadata' ? kindSchema('v1', 'ConfigMap') : kindSchema(object.apiVersion, object.kind);
    const found = locate(schema?.type, [...path]);
    late.push(found);
    return deferred((context) => {
      const parts = partsOf([value], context);
      const expression = soleExpression(parts);
      return expression === undefined ? partsTemplate(parts) : interpolate(converted(expression, found.type, value));
    });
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
      const [written, value] = [encodeKey(key), encodeChild(fields[key], key)];
      if (written === key && value === fields[key]) continue;
      copy ??= { ...fields };
      if (written !== key) Reflect.deleteProperty(copy, key);
      copy[written] = value;
    }
    return copy ?? fields;
  }

  /** Most of an object needs no change, and is not copied. */
  function encode(value: unknown): unknown {
    if (isLate(value)) return encodeLate(value);
    if (typeof value === 'string') return textTemplate(value);
    if (isData(value)) return encodeFields(value);
    if (!Array.isArray(value)) return value === NUMBER_PLACEHOLDER ? interpolate(String(value)) : value;
    const items = value.map(encodeChild);
    return items.every((item, index) => item === value[index]) ? value : items;
  }

  return { tree: encode(object) as Data, late };
}

/** A value for an argument of a typed resource, whose schema has Terraform convert it. */
export function encodeArgument<T>(value: T): T {
  if (isLate(value) || value === NUMBER_PLACEHOLDER) {
    return deferredExpression((context) => expressionOf([value], context)) as T;
  }
  return typeof value === 'string' ? (portableTemplate(value) as T) : value;
}

export function encodeMap(map: unknown): Record<string, string> | undefined {
  if (!isData(map)) return undefined;
  // cdktf's HCL writer leaves a key unquoted when it looks like a name, even where HCL reads it otherwise.
  const keyOf = (key: string): string =>
    UNSAFE_KEYS.has(key) || /^(?:for$|-)/.test(key) ? interpolate(quoteText(key)) : portableTemplate(key);
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [keyOf(key), encodeArgument(value as string)]));
}
