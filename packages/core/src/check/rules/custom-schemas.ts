import type * as K from '../../generated/types';
import { KEEPS_UNKNOWN } from '../../schema/custom';
import { asData, asList, isData, type Data } from '../../values/data';
import { among } from '../formats/define';
import type { Cursor } from '../walk/cursor';
import { struct } from '../walk/spec';
import { checkFormat } from './combinators';

const type = among('array', 'boolean', 'integer', 'number', 'object', 'string', '');
const rootType = among('object', '');
const listType = among('atomic', 'set', 'map');
const mapType = among('atomic', 'granular');

const LIST_TYPE = 'x-kubernetes-list-type';
const MAP_KEYS = 'x-kubernetes-list-map-keys';
const JUNCTORS = ['allOf', 'anyOf', 'oneOf'];

const hasEntries = (map: unknown): boolean => Object.keys(asData(map)).length > 0;
const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

function refuse(key: string, where: string, at: Cursor): void {
  at.report('schema/conflicting-fields', `A CRD's schema cannot use ${key} like this${where}.`, 'Remove it.', key);
}

function need(key: string, why: string, at: Cursor): void {
  at.report('schema/missing-field', `The schema needs ${key}, ${why}.`, `Set ${key}.`, key);
}

/** The parts of JSON Schema that Kubernetes leaves out. */
function supportedKeywords(schema: Data, at: Cursor): void {
  for (const key of ['$ref', 'additionalItems', 'dependencies']) if (schema[key] != null) refuse(key, '', at);
  for (const key of ['id', '$schema']) if (textOf(schema[key])) refuse(key, '', at);
  for (const key of ['definitions', 'patternProperties']) if (hasEntries(schema[key])) refuse(key, '', at);
  if (schema.uniqueItems === true) refuse('uniqueItems', '', at);
  if (schema[KEEPS_UNKNOWN] === false) refuse(KEEPS_UNKNOWN, '', at);
  const { additionalProperties: others } = schema;
  if (hasEntries(schema.properties) && (others === false || isData(others))) {
    refuse('additionalProperties', ' together with properties', at);
  }
  checkFormat(textOf(schema.type), type, at, 'type');
}

function topology(schema: Data, at: Cursor): void {
  for (const [key, format, holder] of [
    [LIST_TYPE, listType, 'array'],
    ['x-kubernetes-map-type', mapType, 'object'],
  ] as const) {
    const given = textOf(schema[key]);
    if (given === undefined || !checkFormat(given, format, at, key)) continue;
    if ((textOf(schema.type) ?? holder) !== holder) refuse(key, ` unless type is "${holder}"`, at);
  }
  if (asList(schema[MAP_KEYS]).length > 0 && schema[LIST_TYPE] === undefined)
    need(LIST_TYPE, `because it has ${MAP_KEYS}`, at);
  if (schema[LIST_TYPE] === 'map' && schema[MAP_KEYS] === undefined)
    need(MAP_KEYS, 'because its list type is "map"', at);
}

/** Within `allOf` and its kin a schema only narrows values, and says nothing of their shape. */
function checkSchema(schema: unknown, shapes: boolean, at: Cursor): void {
  if (!isData(schema)) return;
  supportedKeywords(schema, at);
  if (shapes) {
    const isOpen = [schema[KEEPS_UNKNOWN], schema['x-kubernetes-int-or-string']].some(
      (flag) => flag !== undefined && flag !== false,
    );
    if (!isOpen && (schema.type === undefined || schema.type === ''))
      need('type', 'because a CRD must give every field a type', at);
    if (schema.type === 'array' && schema.items === undefined) need('items', 'because its type is "array"', at);
    topology(schema, at);
  }
  for (const [name, property] of Object.entries(asData(schema.properties))) {
    at.within(['properties', name], () => checkSchema(property, shapes, at));
  }
  for (const key of ['items', 'additionalProperties', 'not']) {
    if (schema[key]) at.within([key], () => checkSchema(schema[key], shapes && key !== 'not', at));
  }
  for (const key of JUNCTORS) at.each(key, asList(schema[key]), (part) => checkSchema(part, false, at));
}

function checkRoot(schema: Data, at: Cursor): void {
  checkFormat(textOf(schema.type), rootType, at, 'type');
  if (schema.nullable === true) refuse('nullable', ' at its root', at);
  if (schema.additionalProperties != null) refuse('additionalProperties', ' at its root', at);
  checkSchema(schema, true, at);
}

/** That a definition's schema is structural. Its defaults and its CEL are left to the server. */
export const customSchemaSpecs = [
  struct<K.CustomResourceValidation>('CustomResourceValidation', {
    required: ['openAPIV3Schema'],
    rules: [({ openAPIV3Schema: root }, at) => root && at.within(['openAPIV3Schema'], () => checkRoot(root, at))],
  }),
];
