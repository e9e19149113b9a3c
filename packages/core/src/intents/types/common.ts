import type { Input, OrInput, WithInputsInside } from '../../inputs/types';
import type { Readiness } from '../../kinds/info/kind-info';

/**
 * Names an object by kind, namespace and name. An intent is a reference to itself; `ref` points to another object
 * of the bundle, and `existing` to one that is owned elsewhere.
 */
export interface Reference<K extends string = string> {
  /** Keeps plain objects from passing for references. */
  readonly 'kubeloom:reference': unknown;
  readonly kind: K;
  readonly name: string;
  /** Only set if the reference itself was given one. `compile` fills in the bundle's later. */
  readonly namespace?: string;
}

/** A toolchain's stand-in for a boolean that is not known yet, such as `variable.booleanValue` in cdktf. */
export interface LateBoolean {
  resolve(context: never): unknown;
}

/** A field's value within a layer. */
export type LayerValue<T> = T extends boolean
  ? T | LateBoolean
  : T extends string | number | Reference | Input<unknown> | readonly unknown[]
    ? T extends Input<unknown>
      ? T
      : WithInputsInside<T>
    : T extends object
      ? Layer<T> & NoInput<T>
      : T;

/** An input has a `name`, so it would otherwise pass for any object that has one. */
type NoInput<T> = string extends keyof T
  ? unknown
  : 'name' extends keyof T
    ? { readonly 'kubeloom:input'?: never }
    : unknown;

/** Any part of `T`. Maps merge with lower layers, lists replace them, `null` unsets and `undefined` is ignored. */
export type Layer<T> = { readonly [F in keyof T]?: OrInput<LayerValue<T[F]> | null | undefined, T[F]> };

/** A strategic merge patch of `T`. In a list with keys, an item merges with the one that has the same key. */
export type Patch<T> = T extends readonly (infer Item)[]
  ? readonly (Patch<Item> | Input<Patch<Item> | undefined>)[]
  : T extends object
    ? { readonly [F in keyof T]?: OrInput<Patch<T[F]> | null | undefined, T[F]> } & PatchDirective
    : T;

/** Overrides how a patch treats the map or list item that holds it. */
export interface PatchDirective {
  /** `'delete'` removes it, `'replace'` sets it whole, and `'first'` moves an item ahead of the others. Default: it is merged. */
  readonly $patch?: 'delete' | 'replace' | 'first';
}

/** Labels or annotations. */
export type StringMap = Readonly<Record<string, string>>;

/** An intent whose labels can be read. */
export interface Labelled {
  /** The `labels` of its own layers, to select it by. Empty when it was given none. */
  readonly labels: StringMap;
}

/** Kubernetes' own list, from an input, where a layer otherwise has a map. Its items merge with the map's by their keys. */
export type OpenList<Item> = Input<WithInputsInside<readonly Item[]> | undefined>;

/** One item, or a list of them. */
export type OneOrMore<T> = T | readonly T[];

/** What every object takes, companions too. */
export interface ObjectFields<T> {
  /** Default: only the bundle's `commonLabels`. A companion also has its owner's, which `null` removes. */
  readonly labels?: StringMap;
  /** Default: none. */
  readonly annotations?: StringMap;
  /** A strategic merge patch, applied after all layers. The patches of several layers apply in order. Default: none. */
  readonly patch?: OneOrMore<Patch<T>>;
  /**
   * How to tell that it is ready, for an output that can wait: its `conditions`, or `fields` that match a regular
   * expression. Default: what is known of its kind, and only when something needs it.
   */
  readonly readyWhen?: Readiness;
  /**
   * Fields that a webhook or controller also writes, such as `metadata.annotations["example.com/seen"]`, `pod.labels`
   * or `containers[*].resources`. Lists add up across layers. Default: only those that kubeloom knows of.
   */
  readonly writtenByOthers?: readonly string[];
  /** Tells Terraform, Helm, Argo CD and Flux never to delete the object. Default: false. */
  readonly protect?: boolean;
}

/** What every intent takes. */
export interface IntentFields<T> extends ObjectFields<T> {
  /** Default: the bundle's, then the chart's or adapter's. A cluster-scoped object takes none. */
  readonly namespace?: string | Reference<'Namespace'>;
  /** Objects to apply first. Default: only its Namespace and what its pods need to start. */
  readonly after?: readonly Reference[];
  /**
   * Its previous name. The new objects are then created before the old ones are deleted, companions included.
   * Remove it once the rename has been applied everywhere. Default: it is not being renamed.
   */
  readonly renamedFrom?: string;
}

/** The fields of a companion: an object that a workload's field adds, such as the Service from `expose`. */
export interface CompanionFields<T> extends ObjectFields<T> {
  /** Default: the workload's name. */
  readonly name?: string;
}

/** A frozen description of an object and its companions. Nothing is merged or checked until `compile`. */
export interface Intent<K extends string = string, Fields = unknown> extends Reference<K> {
  /** A new intent with one more layer on top. References to the old one resolve to whichever is listed. */
  with(layer: Layer<Fields> | Input<Layer<Fields> | undefined>): this;
}

/** A set of intents that are checked and applied together. Give it to an adapter or to `compile`. */
export interface Bundle {
  /** Keeps plain objects from passing for bundles. */
  readonly 'kubeloom:bundle': unknown;
  readonly name: string;
}
