import type { DefinitionCheck, DefinitionVersion } from './definition';

/** The shape of a value, as the API server's OpenAPI describes it. */
export type ValueType = ScalarType | ListType | MapType | StructType;

export interface ScalarType {
  readonly is:
    'string' | 'boolean' | 'int32' | 'int64' | 'number' | 'quantity' | 'intOrString' | 'time' | 'bytes' | 'any';
  readonly enum?: readonly string[];
  /** In a custom kind, the `format` of a string. */
  readonly format?: string;
}

export interface ListType {
  readonly is: 'list';
  readonly item: ValueType;
  /** In a custom kind: an item may be null, which the server keeps or replaces with a default. */
  readonly nullable?: boolean;
  /** Whether a strategic merge patch merges this list instead of replacing it. */
  readonly merges?: boolean;
  /** The field by which a strategic merge patch matches items. */
  readonly mergeKey?: string;
  /** The fields that together identify an item in server-side apply. */
  readonly keys?: readonly string[];
}

export interface MapType {
  readonly is: 'map';
  readonly value: ValueType;
  /** In a custom kind: a value may be null, which the server keeps or replaces with a default. */
  readonly nullable?: boolean;
}

export interface StructType {
  readonly is: 'struct';
  /** The name of the generated TypeScript type, such as `PodSpec`. Empty in a custom kind, so no built-in rule applies. */
  readonly name: string;
  /** One of Kubernetes' own. Only these have rules and defaults by their name: a custom struct may be called anything. */
  readonly builtIn?: true;
  readonly fields: ReadonlyMap<string, Field>;
  /** In a custom kind: the server keeps other fields too. With no `fields`, this is a free-form object. */
  readonly keepsUnknown?: boolean;
}

export interface Field {
  readonly type: ValueType;
  readonly required?: boolean;
  /** In a custom kind, the value that the server fills in. */
  readonly default?: unknown;
  /** In a custom kind: the server keeps a null here. Elsewhere it takes null for a field that was left out. */
  readonly nullable?: boolean;
  /** The server treats `false`, `0` or `''` here as if the field were left out. */
  readonly dropsZero?: boolean;
  /** The oldest minor version of Kubernetes known to have the field, where a supported one lacks it. */
  readonly since?: number;
}

export interface KindSchema {
  readonly apiVersion: string;
  readonly kind: string;
  readonly namespaced: boolean;
  readonly type: StructType;
  /** For a custom kind, what its definition says beyond the shape. */
  readonly custom?: { readonly version: DefinitionVersion; readonly check: DefinitionCheck | undefined };
  /** The oldest minor version of Kubernetes known to serve the kind at this version, where a supported one does not. */
  readonly since?: number;
}
