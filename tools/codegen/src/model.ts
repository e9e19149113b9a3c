/** A type, with structs by the name of their OpenAPI definition. */
export type Shape =
  | { readonly is: 'scalar'; readonly scalar: string; readonly enum?: readonly string[] }
  | { readonly is: 'struct'; readonly id: string }
  | { readonly is: 'map'; readonly value: Shape }
  | {
      readonly is: 'list';
      readonly item: Shape;
      readonly merges?: true;
      readonly mergeKey?: string;
      readonly keys?: readonly string[];
    };

export interface Field {
  readonly name: string;
  readonly shape: Shape;
  readonly required: boolean;
  /** The server writes it, so it is no part of what users declare. */
  readonly isStatus: boolean;
}

export interface Struct {
  readonly id: string;
  readonly fields: readonly Field[];
}

export interface Kind {
  readonly apiVersion: string;
  readonly kind: string;
  readonly namespaced: boolean;
  /** Its struct. */
  readonly id: string;
}

/** The kinds that one server stores, and every struct that they reach. */
export interface Api {
  /** Of kinds with one name, the preferred comes first. */
  readonly kinds: readonly Kind[];
  readonly structs: ReadonlyMap<string, Struct>;
}

export function fieldKey(struct: Struct, field: Field): string {
  return `${struct.id}.${field.name}`;
}

export function kindKey({ apiVersion, kind }: Kind): string {
  return `${apiVersion} ${kind}`;
}

export function structOf(api: Api, id: string): Struct {
  const struct = api.structs.get(id);
  if (!struct) throw new Error(`The server's OpenAPI has no definition ${id}.`);
  return struct;
}

/** What a list or map holds in the end. */
export function innermost(shape: Shape): Shape {
  if (shape.is === 'list') return innermost(shape.item);
  return shape.is === 'map' ? innermost(shape.value) : shape;
}
