// A listed definition reaches this file unchecked, so it takes whatever it cannot read for a free-form value.
import { cached } from '../values/cached';
import { asData, asList, isData, type Data } from '../values/data';
import { structSchema } from './built-in';
import type { DefinitionData } from './definition';
import { ANY } from './fields';
import type { Field, KindSchema, ListType, StructType, ValueType } from './types';

export const KEEPS_UNKNOWN = 'x-kubernetes-preserve-unknown-fields';
const TEXT: ValueType = { is: 'string' };
/** Of lists and maps directly inside each other. A struct expands only when it is read. */
const DEEPEST = 100;

const stringsOf = (list: unknown): string[] => asList(list).filter((each) => typeof each === 'string');
const takesNull = (schema: Data): boolean => schema.nullable === true || schema.default != null;

/** @param inOpenList - The items of a list that keeps unknown fields keep theirs. */
function typeOf(schema: Data, depth = 0, inOpenList = false): ValueType {
  if (schema['x-kubernetes-int-or-string'] === true) return { is: 'intOrString' };
  const keepsUnknown = inOpenList || schema[KEEPS_UNKNOWN] === true;
  switch (depth < DEEPEST && schema.type) {
    case 'string': {
      const { format } = schema;
      const allowed = stringsOf(schema.enum);
      return {
        is: 'string',
        ...(allowed.length > 0 && { enum: allowed }),
        ...(typeof format === 'string' && { format }),
      };
    }
    case 'integer':
      // The server does not hold a value to the format `int32`.
      return { is: 'int64' };
    case 'number':
      return { is: 'number' };
    case 'boolean':
      return { is: 'boolean' };
    case 'array':
      return listType(schema, typeOf(asData(schema.items), depth + 1, keepsUnknown));
    case 'object': {
      const { additionalProperties: others } = schema;
      const isEmbedded = schema['x-kubernetes-embedded-resource'] === true;
      if (!others || Object.keys(asData(schema.properties)).length > 0) {
        return structType(schema, keepsUnknown || others === true, isEmbedded);
      }
      return { is: 'map', value: typeOf(asData(others), depth + 1), nullable: !isData(others) || takesNull(others) };
    }
    default:
      return ANY;
  }
}

function listType(schema: Data, item: ValueType): ListType {
  const list: ListType = { is: 'list', item, nullable: takesNull(asData(schema.items)) };
  const keys = stringsOf(schema['x-kubernetes-list-map-keys']);
  if (schema['x-kubernetes-list-type'] !== 'map' || keys.length === 0) return list;
  // A patch must give the merge key, so it is one that has no default if there is such a key.
  const mergeKey = keys.find((key) => item.is === 'struct' && item.fields.get(key)?.default === undefined) ?? keys[0];
  return { ...list, merges: true, mergeKey, keys };
}

function fieldsOf(schema: Data, isResource: boolean): Map<string, Field> {
  const required = stringsOf(schema.required);
  const fields = new Map<string, Field>();
  for (const [name, given] of Object.entries(asData(schema.properties))) {
    const field = asData(given);
    const { default: filled, nullable } = field;
    fields.set(name, {
      type: typeOf(field),
      required: required.includes(name),
      default: filled ?? undefined,
      nullable: nullable === true,
    });
  }
  if (!isResource) return fields;
  for (const name of ['apiVersion', 'kind']) fields.set(name, { type: TEXT, ...fields.get(name), required: true });
  return fields.set('metadata', { ...fields.get('metadata'), type: structSchema('ObjectMeta') });
}

function structType(schema: Data, keepsUnknown: boolean, isResource: boolean): StructType {
  let fields: ReadonlyMap<string, Field> | undefined;
  return {
    is: 'struct',
    name: '',
    keepsUnknown,
    get fields() {
      return (fields ??= fieldsOf(schema, isResource));
    },
  };
}

const schemasOfDefinition = new WeakMap<DefinitionData, readonly KindSchema[]>();

/** A custom kind's schema at each version that is served, the stored one first. */
export function customSchemas(definition: DefinitionData): readonly KindSchema[] {
  return cached(schemasOfDefinition, definition, () => {
    const { group, kind, scope, versions, check } = definition;
    const served = versions.filter(({ served }) => served).sort((a, b) => Number(b.storage) - Number(a.storage));
    return served.map((version) => {
      let type: StructType | undefined;
      return {
        apiVersion: `${group}/${version.name}`,
        kind,
        namespaced: scope === 'namespaced',
        custom: { version, check },
        get type() {
          const schema = version.schema as Data;
          return (type ??= structType(schema, schema[KEEPS_UNKNOWN] === true || schema.type !== 'object', true));
        },
      };
    });
  });
}
