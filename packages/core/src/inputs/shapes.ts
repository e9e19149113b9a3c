// The shape of a structured input: what its declaration says, narrowed by each field that it stands in.
import { isCall, isLate, type Loop, type Value } from '../expressions';
import { ANY } from '../schema/fields';
import type { Field, ScalarType, StructType, ValueType } from '../schema/types';
import { asList, type Data } from '../values/data';
import { memberOf, typeIn } from './declaration';

const struct = (fields: Iterable<readonly [string, Field]>, keepsUnknown = false): StructType => ({
  is: 'struct',
  name: '',
  fields: new Map(fields),
  ...(keepsUnknown && { keepsUnknown }),
});

/** The shape that the options of an input, or of a member of its `of`, give by themselves. */
export function declaredShape(options: Data): ValueType {
  const type = typeIn(options);
  const inner = options.of === undefined ? ANY : memberShape(options.of);
  if (type === 'list') return { is: 'list', item: inner };
  if (type === 'map') return { is: 'map', value: inner };
  if (type === 'object') return struct([], true);
  const isEnum = type === 'string' && options.oneOf !== undefined;
  return { is: type as ScalarType['is'], ...(isEnum && { enum: asList(options.oneOf) as string[] }) };
}

function memberShape(spec: unknown): ValueType {
  const member = memberOf(spec);
  if ('options' in member) return declaredShape(member.options);
  return struct(
    Object.entries(member.fields).map(([key, inner]) => {
      const field = memberOf(inner);
      const mayLack = 'options' in field && (field.options.optional || field.options.default !== undefined);
      return [key, { type: memberShape(inner), required: !mayLack }];
    }),
  );
}

/** For each scalar type, the wider ones that take all its values. */
const WIDER: Partial<Record<ScalarType['is'], readonly ScalarType['is'][]>> = {
  int32: ['int64', 'number', 'intOrString', 'quantity'],
  int64: ['number', 'quantity'],
  number: ['quantity'],
  string: ['intOrString', 'quantity'],
  time: ['string'],
  bytes: ['string'],
};

function commonScalar(a: ScalarType, b: ScalarType): ScalarType | undefined {
  const allowed = a.enum && b.enum ? a.enum.filter((each) => b.enum?.includes(each)) : (a.enum ?? b.enum);
  const narrower = a.is === b.is || WIDER[a.is]?.includes(b.is) ? a : WIDER[b.is]?.includes(a.is) ? b : undefined;
  if (narrower) return { ...narrower, ...(allowed && { enum: allowed }) };
  return [a.is, b.is].sort().join() === 'intOrString,number' ? { is: 'int32' } : undefined;
}

function commonStruct(a: StructType, b: StructType): StructType | undefined {
  if (a.fields.size === 0 && a.keepsUnknown) return b;
  if (b.fields.size === 0 && b.keepsUnknown) return a;
  const fields = new Map<string, Field>();
  for (const key of new Set([...a.fields.keys(), ...b.fields.keys()])) {
    const [first, second] = [a, b].map(
      (each) => each.fields.get(key) ?? (each.keepsUnknown ? { type: ANY } : undefined),
    );
    const required = first?.required || second?.required;
    const type = first && second && commonShape(first.type, second.type);
    if (type) fields.set(key, { ...second, ...first, type, required });
    else if (required || (first && second)) return undefined;
  }
  return struct(fields, a.keepsUnknown && b.keepsUnknown);
}

/** What both shapes allow. Nothing if they have no value in common. */
export function commonShape(a: ValueType, b: ValueType): ValueType | undefined {
  if (a === b || b.is === 'any') return a;
  if (a.is === 'any') return b;
  if (a.is === 'list' || b.is === 'list') {
    const item = a.is === 'list' && b.is === 'list' && commonShape(a.item, b.item);
    return item ? { is: 'list', item } : undefined;
  }
  if (a.is === 'map') {
    if (b.is === 'struct') return commonShape(b, a);
    const value = b.is === 'map' && commonShape(a.value, b.value);
    return value ? { is: 'map', value } : undefined;
  }
  if (a.is !== 'struct') return b.is === 'map' || b.is === 'struct' ? undefined : commonScalar(a, b);
  if (b.is !== 'map') return b.is === 'struct' ? commonStruct(a, b) : undefined;
  const asMap = [...a.fields.values()].reduce<ValueType | undefined>(
    (value, { type }) => value && (commonShape(value, type) ? value : undefined),
    b.value,
  );
  return !asMap ? undefined : a.keepsUnknown ? b : a;
}

/**
 * A struct of which a value need not have these fields, nor all of what they hold, as other layers may give them.
 * @param keys - Default: all. `'own'` is all of them too, but leaves what they hold as it is.
 */
function loosened(type: ValueType, keys?: readonly unknown[] | 'own', within: readonly ValueType[] = []): ValueType {
  if (type.is !== 'struct' || within.includes(type)) return type;
  const fields = [...type.fields].map(([key, field]): [string, Field] => {
    if (Array.isArray(keys) && !keys.includes(key)) return [key, field];
    const inner = keys === 'own' ? field.type : loosened(field.type, undefined, [...within, type]);
    return [key, { ...field, required: false, type: inner }];
  });
  const isSame = fields.every(
    ([key, each]) => each.type === type.fields.get(key)?.type && !type.fields.get(key)?.required,
  );
  return isSame ? type : struct(fields, type.keepsUnknown);
}

/**
 * What it asks of structured inputs that a value stands in a field of this type.
 * @param sources - What each loop around the field goes over.
 */
export function demandsOf(value: Value, type: ValueType, sources: ReadonlyMap<Loop, Value>): [string, ValueType][] {
  const of = (inner: Value, wanted = type): [string, ValueType][] => demandsOf(inner, wanted, sources);
  if (!isLate(value)) return [];
  if (value.is === 'input') return [[value.name, type]];
  if (value.is === 'item' && value.part === 'value')
    return of(
      sources.get(value.loop),
      value.loop.over === 'list' ? { is: 'list', item: type } : { is: 'map', value: type },
    );
  if (isCall(value, 'when')) {
    // An object that is its own test may be empty.
    const [test, then, otherwise] = value.args;
    return [
      ...of(then, isCall(test, 'isSet') && test.args[0] === then ? loosened(type, 'own') : type),
      ...of(otherwise),
    ];
  }
  if (isCall(value, 'merge')) return value.args.flatMap((each) => of(each, loosened(type)));
  if (isCall(value, 'omit')) return of(value.args[0], loosened(type, value.args.slice(1)));
  if (isCall(value, 'field')) return of(value.args[0], struct([[value.args[1], { type }]], true));
  if (isCall(value, 'base64Entries')) return of(value.args[0], { is: 'map', value: { is: 'string' } });
  // In a field of text, a number is text too.
  return [];
}
