import { cached, isData, sha256, type InputDefinition, type StructType, type ValueType } from '@kubeloom/core/internal';
import { regexFor } from '../text/regex';
import { GLOBAL, grouped, isGroup, takesNull, type Group } from './groups';
import type { ChartDependency } from './options';

interface Schema {
  readonly type?: string | readonly string[];
  readonly enum?: readonly unknown[] | undefined;
  readonly [keyword: string]: unknown;
}

const SCALARS: Readonly<Record<string, Schema['type']>> = {
  int32: 'integer',
  int64: 'integer',
  quantity: ['string', 'number'],
  intOrString: ['string', 'integer'],
  time: 'string',
  bytes: 'string',
};

/** A null means "not set", so it may stand wherever a field may be left out. */
function orNull(schema: Schema): Schema {
  if (schema.allOf) return (schema.allOf as [Schema])[0];
  return schema.type
    ? { ...schema, type: [schema.type, 'null'].flat(), enum: schema.enum && [...schema.enum, null] }
    : schema;
}

/** Turns shapes into schemas. Each struct is defined once, however many fields and inputs have it. */
class Shapes {
  readonly definitions = new Map<string, Schema>();
  private readonly names = new Map<StructType, string>();

  of(shape: ValueType, dropsZero?: boolean): Schema {
    switch (shape.is) {
      case 'any':
        return {};
      case 'list':
        return { type: 'array', items: this.of(shape.item) };
      case 'map':
        return { type: 'object', additionalProperties: orNull(this.of(shape.value)) };
      case 'struct':
        return { type: 'object', allOf: [{ $ref: `#/definitions/${this.nameOf(shape)}` }] };
      default:
        return {
          type: SCALARS[shape.is] ?? shape.is,
          enum: shape.enum && [...new Set([...shape.enum, ...(dropsZero ? [''] : [])])],
        };
    }
  }

  private nameOf(struct: StructType): string {
    return cached(this.names, struct, () => {
      const fields = [...struct.fields].map(([key, field]) => {
        const isRequired = field.required && field.default === undefined;
        const schema = this.of(field.type, field.dropsZero);
        return { key, isRequired, schema: isRequired ? schema : orNull(schema) };
      });
      const required = fields.filter(({ isRequired }) => isRequired).map(({ key }) => key);
      const schema = {
        type: ['object', 'null'],
        properties: Object.fromEntries(fields.map(({ key, schema }) => [key, schema])),
        required: required.length > 0 ? required : undefined,
        additionalProperties: struct.keepsUnknown ? undefined : false,
      };
      // An input may narrow a struct, and those of a custom kind have no names.
      const text = JSON.stringify(schema);
      const plain = struct.builtIn && struct.name;
      const isFree = plain && text === JSON.stringify(this.definitions.get(plain) ?? schema);
      const name = isFree ? plain : `${plain || 'Object'}-${sha256(text, 8)}`;
      this.definitions.set(name, schema);
      return name;
    });
  }
}

/** Helm prints a value that breaks a constraint, so those of a sensitive input are left to `sensitiveChecks`. */
function schemaOf(input: InputDefinition, shapes: Shapes): Schema {
  const { type, shape, integer, description, sensitive, prefix, oneOf, min, max } = input;
  const schema: Schema = shape
    ? { type: type === 'list' ? 'array' : 'object', ...shapes.of(shape) }
    : {
        type: integer ? 'integer' : type,
        ...(!sensitive && {
          pattern: prefix ? `^${regexFor(prefix)}` : undefined,
          enum: oneOf && [...new Set(oneOf)],
          minimum: min,
          maximum: max,
        }),
      };
  return { description, ...(takesNull(input) ? orNull(schema) : schema) };
}

/** The paths of the values that Helm itself reads or sets for the subcharts. */
function pathsFor({ name, alias, condition, tags, importValues = [] }: ChartDependency): string[][] {
  const dotted = [...(condition?.split(',') ?? []), ...importValues.map(({ parent }) => parent)];
  return [[alias ?? name], ...(tags ? [['tags']] : []), ...dotted.map((path) => path.split('.'))];
}

/** @param shared - The paths, from this group, under which other charts have values too. */
function groupSchema(group: Group, shared: readonly string[][], shapes: Shapes): Schema {
  const isOpen = shared.some((path) => path.length === 0);
  const within = (key: string): string[][] =>
    isOpen ? [[]] : shared.flatMap(([first, ...rest]) => (first === key ? [rest] : []));
  const others = isOpen ? [] : shared.map(([key]) => [key, key === GLOBAL ? { type: 'object' } : {}]);
  const own = [...group].map(([key, member]) => [
    key,
    isGroup(member) ? groupSchema(member, within(key), shapes) : schemaOf(member, shapes),
  ]);
  return {
    type: 'object',
    properties: {
      ...Object.fromEntries(own),
      ...Object.fromEntries(others.filter(([key]) => !group.has(key as string))),
    },
    // `null` removes a default, so a value that has one is required too.
    required: [...group].flatMap(([key, member]) => (isGroup(member) || !takesNull(member) ? key : [])),
    additionalProperties: isOpen ? undefined : false,
  };
}

export function schemaFile(inputs: readonly InputDefinition[], dependencies: readonly ChartDependency[] = []): string {
  const [root, shapes] = [grouped(inputs), new Shapes()];
  const enabled = { description: 'For the `condition` of a parent chart.', type: 'boolean' };
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    ...groupSchema(root, [[GLOBAL], ...dependencies.flatMap(pathsFor)], shapes),
    patternProperties: root.has('enabled') ? undefined : { '^enabled$': enabled },
    definitions: shapes.definitions.size > 0 ? Object.fromEntries(shapes.definitions) : undefined,
  };
  return `${printed(schema, '')}\n`;
}

const LONGEST_LINE = 100;

/** JSON with each short object on one line. */
function printed(value: unknown, indent: string): string {
  const line = JSON.stringify(value);
  if (!isData(value) || (indent !== '' && line.length <= LONGEST_LINE)) return line;
  const fields = Object.entries(value).filter(([, inner]) => inner !== undefined);
  const lines = fields.map(([key, inner]) => `${indent}  ${JSON.stringify(key)}: ${printed(inner, `${indent}  `)}`);
  return `{\n${lines.join(',\n')}\n${indent}}`;
}
