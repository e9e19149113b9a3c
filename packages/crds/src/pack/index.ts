// Generated modules hold this format, and users keep those modules, so every release must read format 1:
//   { "format": 1, "schemas": [SCHEMA, ...], "kinds": [CRD, ...] }
// Wherever a schema belongs, a number may stand for the entry of "schemas" at that index.
import type { Data, DefinitionData, DefinitionVersion, JsonSchema } from '@kubeloom/core/internal';

const FORMAT = 1;

type Packed = Data | number;

interface Pack {
  readonly format: number;
  readonly schemas: readonly Data[];
  readonly kinds: readonly (Omit<DefinitionData, 'versions'> & {
    readonly versions: readonly (Omit<DefinitionVersion, 'schema'> & { readonly schema: Packed })[];
  })[];
}

/** A copy of `schema` without its description, in which each schema directly inside it is changed. */
function mapChildren<T>(schema: object, change: (child: T) => unknown): Data {
  const { description, ...result } = schema as Data;
  for (const key of ['items', 'additionalProperties', 'not']) {
    if (result[key] !== undefined && typeof result[key] !== 'boolean') result[key] = change(result[key] as T);
  }
  for (const key of ['allOf', 'anyOf', 'oneOf']) {
    if (result[key]) result[key] = (result[key] as T[]).map((child) => change(child));
  }
  if (result.properties) {
    const properties = Object.entries(result.properties).map(([name, child]) => [name, change(child as T)]);
    result.properties = Object.fromEntries(properties);
  }
  return result;
}

/** JSON text, one entry a line, with no descriptions and with each repeated schema written once. */
export function pack(crds: readonly DefinitionData[]): string {
  interface Distinct {
    readonly id: number;
    readonly schema: JsonSchema;
    uses: number;
    index?: number;
  }
  const byText = new Map<string, Distinct>();
  const bySchema = new Map<JsonSchema, Distinct>();

  function intern(schema: JsonSchema): Distinct {
    const children: Distinct[] = [];
    const text = JSON.stringify(
      mapChildren(schema, (child: JsonSchema) => {
        const distinct = bySchema.get(child) ?? intern(child);
        children.push(distinct);
        return distinct.id;
      }),
    );
    let distinct = byText.get(text);
    if (!distinct) {
      byText.set(text, (distinct = { id: byText.size, schema, uses: 0 }));
      for (const child of children) child.uses++;
    }
    bySchema.set(schema, distinct);
    return distinct;
  }
  for (const { versions } of crds) for (const { schema } of versions) intern(schema).uses++;

  const schemas: Data[] = [];
  function write(schema: JsonSchema): Packed {
    const distinct = bySchema.get(schema) as Distinct;
    if (distinct.uses < 2) return mapChildren(schema, write);
    return (distinct.index ??= schemas.push(mapChildren(schema, write)) - 1);
  }
  const kinds = crds.map(({ group, kind, plural, scope, versions }) => ({
    ...{ group, kind, plural, scope },
    versions: versions.map((version) => ({ ...version, schema: write(version.schema) })),
  }));
  const lines = (entries: readonly unknown[]): string => entries.map((entry) => JSON.stringify(entry)).join(',\n');
  return `{"format":${FORMAT},"schemas":[\n${lines(schemas)}\n],"kinds":[\n${lines(kinds)}\n]}`;
}

/** A schema is put together when it is first read, so a kind that a program does not use costs almost nothing. */
export function unpack(text: string): DefinitionData[] {
  const { format, schemas, kinds } = JSON.parse(text) as Pack;
  if (format !== FORMAT) {
    throw new Error(
      `These definitions have format ${format}, and this release of @kubeloom/crds reads format ${FORMAT}. ` +
        'Upgrade @kubeloom/crds, or regenerate the module with kubeloom types.',
    );
  }
  const shared: JsonSchema[] = [];
  const expand = (packed: Packed): JsonSchema =>
    typeof packed === 'number' ? (shared[packed] ??= expand(schemas[packed] as Data)) : mapChildren(packed, expand);

  return kinds.map((kind) => ({
    ...kind,
    versions: kind.versions.map(({ schema: packed, ...version }) => {
      let schema: JsonSchema | undefined;
      return {
        ...version,
        get schema() {
          return (schema ??= expand(packed));
        },
      };
    }),
  }));
}
