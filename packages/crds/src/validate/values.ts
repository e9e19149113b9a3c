import {
  didYouMean,
  getOwn,
  holdsLate,
  isData,
  isLate,
  listOf,
  show,
  type Data,
  type JsonSchema,
} from '@kubeloom/core/internal';
import { formatOf } from '../formats';
import { childSchema } from '../read/shape';
import { checkAlternatives } from './alternatives';
import { checkEmbedded } from './embedded';
import { checkUnique, fingerprint } from './lists';
import { checkCount, checkNumber, checkString } from './scalars';
import { oneLine, type Walk } from './walk';

function hasType(value: unknown, { type, nullable }: JsonSchema): boolean {
  if (value === null) return nullable === true || type === undefined;
  if (type === 'object') return isData(value);
  if (type === 'array') return Array.isArray(value);
  return type === 'integer' ? Number.isInteger(value) : type === undefined || typeof value === type;
}

/** Every keyword but the CEL rules. Core reports wrong types and missing fields, so those are only passed over. */
export function checkValue(value: unknown, schema: JsonSchema, walk: Walk): void {
  if (isLate(value)) return void (walk.isUnsure = true);
  if (!hasType(value, schema)) {
    // Core leaves a list in place of a formatted string to the server, which refuses it if it ignores that format.
    if (walk.isNested || (Array.isArray(value) && schema.format !== undefined && !formatOf(schema.format)))
      walk.report(
        'schema/wrong-type',
        `${walk.opening(value)}, which has the wrong type.`,
        `Use a value of type ${schema.type}.`,
      );
    return;
  }
  if (!schema.type && !walk.isNested && (schema.properties || schema.items || schema.additionalProperties)) {
    // Core takes a value with no type for a free-form one, and has not looked into it.
    const nested = walk.nested();
    checkValue(value, schema, nested);
    return void walk.problems.push(...nested.problems);
  }
  if (schema.enum?.length) checkEnum(value, schema.enum, walk);
  if (value === null) return;
  if (typeof value === 'string') checkString(value, schema, walk);
  else if (typeof value === 'number') checkNumber(value, schema, walk);
  else if (Array.isArray(value)) checkList(value, schema, walk);
  else if (isData(value)) checkObject(value, schema, walk);
  else if (typeof value !== 'boolean') return;
  checkAlternatives(value, schema, walk, checkValue);
}

function checkEnum(value: unknown, allowed: readonly unknown[], walk: Walk): void {
  if (typeof value !== 'object' && allowed.includes(value)) return;
  if (holdsLate(value)) return void (walk.isUnsure = true);
  // The server finds null in no enum, not even in one that lists it.
  const others = allowed.filter((each) => each !== null);
  if (others.map(fingerprint).includes(fingerprint(value))) return;
  const words = others.filter((each) => typeof each === 'string');
  const guess = typeof value === 'string' ? didYouMean(value, words) : '';
  const fix = `${guess}Use ${listOf(others.map((each) => oneLine(JSON.stringify(each))))}.`;
  walk.report('schema/unsupported-value', `${walk.opening(value)}, which the CRD does not allow.`, fix);
}

function checkList(list: readonly unknown[], schema: JsonSchema, walk: Walk): void {
  checkCount(list.length, schema.minItems, schema.maxItems, 'item', walk);
  checkUnique(list, schema, walk);
  const { items } = schema;
  if (!items) return;
  for (let index = 0; index < list.length; index++) {
    walk.path.push(index);
    checkValue(list[index], items, walk);
    walk.path.pop();
  }
}

function checkObject(object: Data, schema: JsonSchema, walk: Walk): void {
  let count = 0;
  for (const key in object) {
    const value = object[key];
    if (value === undefined) continue;
    count++;
    const child = childSchema(schema, key);
    walk.path.push(key);
    if (child) checkValue(value, child, walk);
    else if (schema.additionalProperties === true) checkShapeless(value, walk);
    walk.path.pop();
  }
  checkCount(count, schema.minProperties, schema.maxProperties, 'field', walk);
  if (schema['x-kubernetes-embedded-resource']) checkEmbedded(object, walk);
  for (const key of schema.required ?? []) {
    if (!walk.isNested && schema.properties && Object.hasOwn(schema.properties, key)) continue;
    if (getOwn(object, key) === undefined)
      walk.report('schema/missing-field', `${walk.field} needs ${key}.`, `Set ${key}.`, key);
  }
}

/** Under `additionalProperties: true` a value may be anything, but the server knows no field in it. */
function checkShapeless(value: unknown, walk: Walk): void {
  if (isLate(value)) return;
  if (Array.isArray(value)) return value.forEach((item) => checkShapeless(item, walk));
  const [key] = isData(value) ? Object.keys(value) : [];
  if (key === undefined) return;
  const message = `${walk.field} has the field ${show(key)}, but the CRD allows no fields there.`;
  walk.report('schema/unknown-field', message, 'Use a string, a number, a boolean or a list of those.');
}
