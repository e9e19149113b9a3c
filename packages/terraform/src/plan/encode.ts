import type { Pointer } from '@kubeloom/core';
import {
  isCall,
  isData,
  isLate,
  isOptional,
  isVariableItem,
  spelledStrategy,
  spreadIn,
  type Data,
  type Value,
  type ValueType,
} from '@kubeloom/core/internal';
import { isStructure, Layout, unlessEmpty } from '../syntax/layout';
import { partsExpression } from '../syntax/parts';
import { MERGED } from '../syntax/print';
import { interpolate, keyTemplate, PROTO_KEY, textTemplate } from '../syntax/template';
import type { Writer } from '../syntax/writer';
import { isWrittenEmpty, locate } from './late-fields';
import type { SpecialValues } from './special-values';
import type { Item, PlanContext } from './types';

function encodeKey(key: string, place: 'manifestKey' | 'argumentKey', writer: Writer): string {
  return (key === PROTO_KEY ? undefined : writer.escape?.(key, place)) ?? keyTemplate(key);
}

/**
 * An object as the JSON of a Terraform configuration, in which all text stays text and every late value has its field's type.
 * @param isJson - Whether the provider sends it as it is, so that a null is no field left out.
 */
export function encodeManifest(
  { subject, special }: Item,
  { writer, scope }: PlanContext,
  isJson: boolean,
): { tree: Data; isLate: boolean } {
  let hasLate = false;

  type Lay = (layout: Layout, value: Value, type: ValueType | undefined) => unknown;
  const asItIs: Lay = (layout, value, type) => layout.value(value, type);
  const asMap: Lay = (layout, value, type) => layout.orEmpty(value, type, {});

  function encodeLate(value: Value, pointer: Pointer, lay: Lay): unknown {
    hasLate = true;
    const { type } = locate(subject, scope, pointer);
    return writer.write(value, 'manifest', (hcl, given) =>
      lay(new Layout(hcl, isJson ? 'json' : 'manifest'), given, type),
    );
  }

  function encodeFields(fields: Data, changing: SpecialValues, pointer: Pointer): Data {
    const copy = { ...fields };
    const encoded: Data = {};
    const optional: unknown[] = [];
    for (const [key, inside] of changing) {
      const [written, at] = [encodeKey(String(key), 'manifestKey', writer), [...pointer, key]];
      const strategy = pointer.length === 1 && key === 'strategy' && spelledStrategy(subject.object);
      if (strategy) {
        encoded[written] = encodeLate(strategy, at, asItIs);
        continue;
      }
      const place = isLate(fields[key]) ? locate(subject, scope, at) : undefined;
      const value = unlessEmpty(fields[key], place?.type);
      if (place && !isJson && isWrittenEmpty(subject, place, value)) {
        encoded[written] = encodeLate(value as Value, at, asMap);
        continue;
      }
      // The one provider would send a null, and the other would plan an update for ever.
      const isApart = isOptional(value) || isCall(value, 'spread') || (value === null && !isJson);
      if (written !== key || isApart) Reflect.deleteProperty(copy, key);
      if (!isApart) encoded[written] = encode(value, inside, at);
      else if (isCall(value, 'spread')) optional.push(encodeLate(value.args[0], pointer, asMap));
      else if (isLate(value))
        optional.push(encodeLate(value, at, (layout, given, type) => layout.optionalEntry(written, given, type)));
    }
    // Only now, as one key's escaped form may be another key.
    return Object.assign(copy, encoded, optional.length > 0 && { [MERGED]: optional });
  }

  function encode(value: unknown, changing: SpecialValues | undefined, pointer: Pointer): unknown {
    if (!changing) return value;
    if (isLate(value) || (Array.isArray(value) && value.some(isVariableItem)))
      return encodeLate(value, pointer, asItIs);
    if (typeof value === 'string') return writer.escape?.(value, 'manifest') ?? textTemplate(value);
    if (typeof value === 'number') return writer.escape?.(value, 'manifest') ?? value;
    if (Array.isArray(value)) return value.map((item, index) => encode(item, changing.get(index), [...pointer, index]));
    return isData(value) ? encodeFields(value, changing, pointer) : value;
  }

  const tree = encode(subject.object, special, []) as Data;
  return { tree, isLate: hasLate };
}

/** An argument whose schema has Terraform convert its value. */
export function encodeArgument(value: unknown, writer: Writer): unknown {
  if (isLate(value) ? isStructure(value, undefined) : isData(value) && spreadIn(value))
    return writer.write(value as Value, 'argument', (hcl, given) => new Layout(hcl, 'terraform').value(given));
  if (isLate(value))
    return writer.write(value, 'argument', (hcl, given) => interpolate(partsExpression(hcl.fieldParts(given))));
  if (typeof value === 'string') return writer.escape?.(value, 'argument') ?? textTemplate(value);
  if (typeof value === 'number') return writer.escape?.(value, 'argument') ?? value;
  if (Array.isArray(value)) return value.map((item) => encodeArgument(item, writer));
  return isData(value) ? encodeArguments(value, writer) : value;
}

/** Several, by name. What is undefined is left out. */
export function encodeArguments(given: Data, writer: Writer): Data {
  const encoded: Data = {};
  for (const key of Object.keys(given)) {
    if (given[key] !== undefined) encoded[encodeKey(key, 'argumentKey', writer)] = encodeArgument(given[key], writer);
  }
  return encoded;
}
