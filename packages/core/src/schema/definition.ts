import { brandOf, branded } from '../values/brand';
import type { Pointer } from '../values/data';
import type { KubernetesObject } from '../values/objects';

/** One entry of `x-kubernetes-validations`. */
export interface ValidationRule {
  readonly rule: string;
  readonly message?: string;
  readonly messageExpression?: string;
  readonly fieldPath?: string;
  readonly optionalOldSelf?: boolean;
}

/** The part of OpenAPI v3 that a CustomResourceDefinition may use. */
export interface JsonSchema {
  readonly description?: string;
  readonly type?: 'object' | 'array' | 'string' | 'integer' | 'number' | 'boolean';
  readonly format?: string;
  readonly nullable?: boolean;
  readonly default?: unknown;
  readonly enum?: readonly unknown[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly exclusiveMinimum?: boolean;
  readonly exclusiveMaximum?: boolean;
  readonly multipleOf?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly pattern?: string;
  readonly items?: JsonSchema;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly additionalProperties?: JsonSchema | boolean;
  readonly required?: readonly string[];
  readonly minProperties?: number;
  readonly maxProperties?: number;
  readonly allOf?: readonly JsonSchema[];
  readonly anyOf?: readonly JsonSchema[];
  readonly oneOf?: readonly JsonSchema[];
  readonly not?: JsonSchema;
  readonly 'x-kubernetes-preserve-unknown-fields'?: boolean;
  readonly 'x-kubernetes-embedded-resource'?: boolean;
  readonly 'x-kubernetes-int-or-string'?: boolean;
  readonly 'x-kubernetes-list-type'?: 'atomic' | 'set' | 'map';
  readonly 'x-kubernetes-list-map-keys'?: readonly string[];
  readonly 'x-kubernetes-map-type'?: 'granular' | 'atomic';
  readonly 'x-kubernetes-validations'?: readonly ValidationRule[];
}

/** One version of a custom kind. */
export interface DefinitionVersion {
  /** Such as `v1`. */
  readonly name: string;
  readonly served: boolean;
  readonly storage: boolean;
  /** Set when the version is deprecated: the definition's own warning, or `''` when it has none. */
  readonly deprecation?: string;
  /** The definition's `subresources`. With `status`, the server ignores the status of an object that is applied. */
  readonly subresources?: {
    readonly status?: object;
    readonly scale?: {
      readonly specReplicasPath?: string;
      readonly statusReplicasPath?: string;
      readonly labelSelectorPath?: string;
    };
  };
  readonly schema: JsonSchema;
}

/**
 * A custom kind, as its CustomResourceDefinition describes it. Take these from a module that `kubeloom types` wrote, or
 * from `readDefinitions` of `@kubeloom/crds`.
 */
export interface Definition {
  readonly group: string;
  readonly kind: string;
  readonly plural: string;
  readonly scope: 'namespaced' | 'cluster';
  readonly versions: readonly { readonly name: string; readonly served: boolean; readonly storage: boolean }[];
}

/** What a definition's own check may ask of core, for one object. */
export interface Inspection {
  /** Whether core found every type right and every required field there. If not, the server runs no CEL rule. */
  readonly isWellFormed: boolean;
  /** The value at `pointer`, as a message may give it. */
  show(value: unknown, pointer: Pointer): string;
  report(problem: DefinitionFinding): void;
}

export interface DefinitionFinding {
  readonly code:
    | `schema/${'unknown-field' | 'wrong-type' | 'unsupported-value' | 'missing-field' | 'one-of' | 'duplicate-item'}`
    | `value/${'out-of-range' | 'malformed'}`
    | `custom/${'broken-rule' | 'not-checked'}`;
  readonly message: string;
  readonly fix: string;
  readonly pointer: Pointer;
}

/** The checks that need a library, which core lacks: all but versions, types, and required and unknown fields. */
export type DefinitionCheck = (object: KubernetesObject, version: DefinitionVersion, inspection: Inspection) => void;

/** Throws when it cannot read the object. */
export type ReadDefinition = (crd: unknown) => Definition;

/** What a definition holds. */
export interface DefinitionData extends Definition {
  readonly versions: readonly DefinitionVersion[];
  /** Absent when core has read the definition by itself. */
  readonly check?: DefinitionCheck;
  /** Reads another CustomResourceDefinition of the kind, so that it has a `check` too. */
  readonly read?: ReadDefinition;
}

export const makeDefinition: (data: DefinitionData) => DefinitionData = branded('definition');

export const isDefinition = (value: unknown): value is DefinitionData => brandOf(value) === 'definition';
