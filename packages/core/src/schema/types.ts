/** The shape of a value, as the API server's OpenAPI describes it. */
export type ValueType = ScalarType | ListType | MapType | StructType;

export interface ScalarType {
  readonly is:
    'string' | 'boolean' | 'int32' | 'int64' | 'number' | 'quantity' | 'intOrString' | 'time' | 'bytes' | 'any';
  readonly enum?: readonly string[];
}

export interface ListType {
  readonly is: 'list';
  readonly item: ValueType;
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
}

export interface StructType {
  readonly is: 'struct';
  /** The name of the generated TypeScript type, such as `PodSpec`. */
  readonly name: string;
  readonly fields: ReadonlyMap<string, Field>;
}

export interface Field {
  readonly type: ValueType;
  readonly required?: boolean;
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
  /** The oldest minor version of Kubernetes known to serve the kind at this version, where a supported one does not. */
  readonly since?: number;
}
