// A company library's declaration files name the types that are exported here. So `Info` is only what `withKindInfo`
// added: what kubeloom knows of an operator is looked up by `T`, and may change in any release.
import type * as k8s from '../../generated/types';
import type { OperatorKind } from '../../kinds/catalog';
import type { KindInfo } from '../../kinds/info/kind-info';
import type { KubernetesObject } from '../../values/objects';
import type { Intent, IntentFields, Labelled, Layer, Reference } from './common';
import type { ConfigReference } from './config';
import type { Container, ContainerFields } from './container';
import type { CustomValue } from './custom-fields';
import type { Addressable, ServiceReference } from './network';
import type { Selectable } from './scheduling';
import type { Scalable, WorkloadFields } from './workload';

/** `T` without some fields. Unlike `Omit`, it keeps the named fields of a type that also takes unknown ones. */
type Without<T, Fields> = { [F in keyof T as F extends Fields ? never : F]: T[F] };

/** `T` with `Value` in place of the field at `Path`, and nothing required on the way there. */
type ReplacedAt<T, Path, Value> = Path extends readonly [infer Field extends string, ...infer Rest]
  ? Field extends keyof T
    ? Without<T, Field> & { readonly [F in Field]?: ReplacedAt<NonNullable<T[Field]>, Rest, Value> }
    : T
  : Path extends readonly []
    ? Value
    : T;

/** The type of the field at `Path`. */
type TypeAt<T, Path> = Path extends readonly [infer Field, ...infer Rest]
  ? Field extends keyof T
    ? TypeAt<NonNullable<T[Field]>, Rest>
    : unknown
  : T;

/** `Over`, with the fields of `Under` that it lacks. */
type Merged<Under, Over> = unknown extends Under ? Over : Omit<Under, keyof Over> & Over;

/** The `KindInfo` that kubeloom ships for a kind, if any. */
type ShippedInfo<T extends CustomObject> = T['apiVersion'] extends `${infer Group}/${string}`
  ? [Extract<OperatorKind, { group: Group; kind: T['kind'] }>] extends [never]
    ? unknown
    : Extract<OperatorKind, { group: Group; kind: T['kind'] }>
  : unknown;

type FullInfo<T extends CustomObject, Info> = Merged<ShippedInfo<T>, Info>;

/** An object's own top-level fields, such as `spec`. One that has the name of one of `Ours` is set through `patch`. */
type OwnFields<T, Ours> = CustomValue<Without<T, keyof CustomObject | keyof Ours>>;

/** A reference to an object that an operator makes. */
type ProvidedReference<K> = K extends 'ConfigMap' | 'Secret'
  ? ConfigReference<K>
  : K extends 'Service'
    ? ServiceReference
    : Reference<K & string>;

/** What an intent offers because of its `KindInfo`: each object that its operator makes, a `url`, and a `selector`. */
type Handles<Full> = (Full extends { readonly provides: infer Provides }
  ? { readonly [H in keyof Provides]: ProvidedReference<TypeAt<Provides[H], ['kind']>> } & ('Service' extends TypeAt<
      Provides[keyof Provides],
      ['kind']
    >
      ? Addressable
      : unknown)
  : unknown) &
  (Full extends { readonly pods: unknown } | { readonly podTemplate: unknown } ? Selectable : unknown);

/** The fields of `deployment` that make sense for a kind with this `KindInfo`. */
type PodFields<T, Full> = Without<
  WorkloadFields<FinalObject<T>>,
  | (Full extends { readonly runsToCompletion: true } ? 'expose' | 'disruption' : never)
  | (Handles<Full> extends Addressable ? 'expose' : never)
> &
  (Full extends { readonly replicas: unknown } ? Scalable & Pick<k8s.DeploymentSpec, 'replicas'> : unknown);

/** The object's own fields, without the pod template. What the kind adds to a pod's spec stays there. */
type FieldsBesidePod<T, Full> = OwnFields<
  ReplacedAt<
    ReplacedAt<T, TypeAt<Full, ['podSelector']>, never>,
    TypeAt<Full, ['podTemplate']>,
    {
      readonly spec?: Without<TypeAt<TypeAt<T, TypeAt<Full, ['podTemplate']>>, ['spec']>, keyof k8s.PodSpec> & {
        readonly [F in keyof k8s.PodSpec]?: never;
      };
    }
  >,
  PodFields<T, Full> & { containers: unknown }
>;

/** An object of a custom kind at one version, without its metadata, as `kubeloom types` declares it. */
export interface CustomObject {
  readonly apiVersion: string;
  readonly kind: string;
}

/** A whole object of a custom kind, as a rule sees it. */
export type FinalObject<T> = T & Pick<KubernetesObject, 'metadata'>;

/** `Kind.group`. Wherever a kind is named, such as in a rule's `kinds`, it gives the objects their type. */
export type KindName<T> = string & { readonly 'kubeloom:object': T };

/** What a typed custom intent takes: the object's own top-level fields, beside those that every intent takes. */
export type CustomProps<T> = Layer<IntentFields<FinalObject<T>>> & OwnFields<T, IntentFields<T>>;

/**
 * An object of a custom kind. It has a member for each object that its operator creates, such as `secret`.
 * @typeParam Info - What `withKindInfo` was given.
 */
export type CustomIntent<T extends CustomObject, Info = unknown> = Intent<T['kind'], CustomProps<T>> &
  Labelled &
  Handles<FullInfo<T, Info>>;

/** The first layer of a custom workload whose containers are named `N`. */
export type CustomWorkloadProps<T extends CustomObject, N extends string = string, Info = unknown> = Layer<
  PodFields<T, FullInfo<T, Info>>
> &
  FieldsBesidePod<T, FullInfo<T, Info>> & {
    /** By name, in order. */
    readonly containers: Readonly<Record<N, Container>>;
  };

/** A further layer of a custom workload whose containers are named `N`. */
export type CustomWorkloadLayer<T extends CustomObject, N extends string = string, Info = unknown> = Layer<
  PodFields<T, FullInfo<T, Info>> & FieldsBesidePod<T, FullInfo<T, Info>>
> & {
  /** Default: they stay as they are. */
  readonly containers?: { readonly [Name in N]?: Layer<ContainerFields> | null | undefined };
};

/** The methods of a custom workload. */
export interface CustomWorkloadMethods<T extends CustomObject, N extends string, Info> {
  /** A new intent with one more layer on top. To add a container, name it: `api.with<'proxy'>({ containers })`. */
  with<Added extends string = never>(
    layer: CustomWorkloadLayer<T, N | NoInfer<Added>, Info>,
  ): CustomWorkload<T, N | NoInfer<Added>, Info>;
}

/** An object of a custom kind that is written as a `deployment` is, and whose containers are named `N`. */
export type CustomWorkload<T extends CustomObject, N extends string = string, Info = unknown> = Reference<T['kind']> &
  CustomWorkloadMethods<T, N, Info> &
  Labelled &
  Addressable &
  Handles<FullInfo<T, Info>>;

/** The function for a kind that has a pod template. */
export interface CustomWorkloadFunction<T extends CustomObject, Info> {
  /** With the pod template as the kind has it. As with `raw`, the profile and `defaults` do not apply. */
  (name: string, props: CustomProps<T> & { readonly containers?: never }): CustomIntent<T, Info>;
  /** With `containers` and the rest as on a `deployment`. */
  <N extends string>(name: string, props: CustomWorkloadProps<T, N, Info>): CustomWorkload<T, N, Info>;
}

/** What the function for any custom kind has. */
export interface CustomKindMembers<T extends CustomObject, Info> {
  /** `Kind.group`, typed: `rule(id, { kinds: [certificate.kindName], object: ({ object }) => ... })`. */
  readonly kindName: KindName<T>;
  /**
   * Returns the same function, with a description of what the operator does. Its intents get a member for each
   * entry of `provides`. Throws when a name under `provides` is one that every intent has.
   */
  withKindInfo<const More extends Omit<KindInfo<FinalObject<T>>, 'group' | 'kind'>>(
    info: More,
  ): CustomKind<T, Merged<Info, More>>;
}

/** Makes the intents of one custom kind, at one version. */
export type CustomKind<T extends CustomObject, Info = unknown> = (FullInfo<T, Info> extends {
  readonly podTemplate: unknown;
}
  ? CustomWorkloadFunction<T, Info>
  : (name: string, props: CustomProps<T>) => CustomIntent<T, Info>) &
  CustomKindMembers<T, Info>;

/** The function for a kind's main version, with one for each served version under that version's name. */
export type CustomKindVersions<T extends CustomObject, Others> = CustomKind<T> & {
  readonly [V in T['apiVersion'] extends `${string}/${infer Version}` ? Version : never]: CustomKind<T>;
} & { readonly [V in keyof Others]: Others[V] extends CustomObject ? CustomKind<Others[V]> : never };
