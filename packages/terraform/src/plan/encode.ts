import type { InputType, Pointer } from '@kubeloom/core';
import {
  isData,
  isLate,
  isOptional,
  partsOf,
  presenceOf,
  typeOfChild,
  typeOfValue,
  whenPresent,
  type Data,
  type Expr,
  type Field,
  type Value,
  type ValueType,
} from '@kubeloom/core/internal';
import { converted, type Hcl } from '../syntax/dialect';
import { partsExpression, soleExpression } from '../syntax/parts';
import { MERGED } from '../syntax/print';
import { interpolate, partsTemplate, quoteTemplate, quoteText, textTemplate, type Part } from '../syntax/template';
import type { Writer } from '../syntax/writer';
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

function encodeKey(key: string, place: 'manifestKey' | 'argumentKey', writer: Writer): string {
  return key === PROTO_KEY ? interpolate(quoteText(key)) : (writer.escape?.(key, place) ?? textTemplate(key));
}

const TYPES: Partial<Record<ValueType['is'], InputType>> = {
  boolean: 'boolean',
  int32: 'number',
  int64: 'number',
  number: 'number',
};

/** The provider cannot convert a value that is still unknown, so Terraform has to. */
function fieldParts(hcl: Hcl, value: Value, wanted: InputType | undefined): Part[] {
  const parts = hcl.parts(value);
  const [expression, [sole]] = [soleExpression(parts), partsOf(value)];
  const isVariable = isLate(sole) && (sole.is === 'input' || sole.is === 'release');
  if (expression === undefined || !wanted || (isVariable && typeOfValue(sole) === wanted)) return parts;
  return [{ expression: converted(expression, wanted) }];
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

/**
 * An object as the JSON of a Terraform configuration, in which all text stays text and every late value has its field's type.
 * @param isJson - Whether the provider sends it as it is, so that a null is no field left out.
 */
export function encodeManifest(
  { subject: { object, schema }, special }: Item,
  { writer, scope }: PlanContext,
  isJson: boolean,
): { tree: Data; late: LateField[] } {
  const late: LateField[] = [];

  function encodeLate(value: Expr, pointer: Pointer, key?: string): unknown {
    // Every kind has the same metadata, custom ones too.
    const root = pointer[0] === 'metadata' ? scope.catalog.kind('ConfigMap').versions[0]?.type : schema;
    const found = locate(root, pointer);
    late.push(found);
    const { is = 'any' } = found.type ?? {};
    // The one provider takes a number or a name as text, and tells them apart itself.
    const isOwn = is === 'any' || (is === 'intOrString' && isJson);
    const wanted = isOwn ? (typeOfValue(value) as InputType | undefined) : (TYPES[is] ?? 'string');
    return writer.write(value, 'manifest', (hcl, given) => {
      if (key === undefined) return partsTemplate(fieldParts(hcl, given, wanted));
      // `fmt` would line up an `=` here with those of the next lines, and put a space after the last brace.
      const entry = `${quoteTemplate(key)} : ${partsExpression(fieldParts(hcl, whenPresent(given), wanted))}`;
      return interpolate(`(${hcl.test(presenceOf(given))} ? { ${entry} } : {})`);
    });
  }

  function encodeFields(fields: Data, changing: SpecialValues, pointer: Pointer): Data {
    const copy = { ...fields };
    const encoded: Data = {};
    const optional: unknown[] = [];
    for (const [key, inside] of changing) {
      const [written, value] = [encodeKey(String(key), 'manifestKey', writer), fields[key]];
      // The one provider would send a null, and the other would plan an update for ever.
      const isApart = isOptional(value) || (value === null && !isJson);
      if (written !== key || isApart) Reflect.deleteProperty(copy, key);
      if (!isApart) encoded[written] = encode(value, inside, [...pointer, key]);
      else if (isLate(value)) optional.push(encodeLate(value, [...pointer, key], written));
    }
    // Only now, as one key's escaped form may be another key.
    return Object.assign(copy, encoded, optional.length > 0 && { [MERGED]: optional });
  }

  function encode(value: unknown, changing: SpecialValues | undefined, pointer: Pointer): unknown {
    if (!changing) return value;
    if (isLate(value)) return encodeLate(value, pointer);
    if (typeof value === 'string') return writer.escape?.(value, 'manifest') ?? textTemplate(value);
    if (typeof value === 'number') return writer.escape?.(value, 'manifest') ?? value;
    if (Array.isArray(value)) return value.map((item, index) => encode(item, changing.get(index), [...pointer, index]));
    return isData(value) ? encodeFields(value, changing, pointer) : value;
  }

  return { tree: encode(object, special, []) as Data, late };
}

/** Arguments whose schema has Terraform convert their values. What is undefined is left out. */
export function encodeArguments(given: Data, writer: Writer): Data {
  function encode(value: unknown): unknown {
    if (isLate(value)) return writer.write(value, 'argument', (hcl, given) => interpolate(hcl.text(given)));
    if (typeof value === 'string') return writer.escape?.(value, 'argument') ?? textTemplate(value);
    if (typeof value === 'number') return writer.escape?.(value, 'argument') ?? value;
    if (Array.isArray(value)) return value.map(encode);
    return isData(value) ? encodeArguments(value, writer) : value;
  }
  const encoded: Data = {};
  for (const [key, value] of Object.entries(given)) {
    if (value !== undefined) encoded[encodeKey(key, 'argumentKey', writer)] = encode(value);
  }
  return encoded;
}
