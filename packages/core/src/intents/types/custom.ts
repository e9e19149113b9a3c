import type * as k8s from '../../generated/types';
import type { KindInfo } from '../../kinds/info/kind-info';
import type { KubernetesObject } from '../../values/objects';
import type { Intent, IntentFields, Labelled, Layer, Reference } from './common';
import type { ConfigReference } from './config';
import type { Container, ContainerFields } from './container';
import type { CustomValue, ReplacedAt, TypeAt, Without } from './custom-fields';
import type { Addressable, ServiceReference } from './network';
import type { KnownOperatorKind, Selectable } from './scheduling';
import type { Scalable, WorkloadFields } from './workload';

/** An object of a custom kind at one version, less its metadata, as `kubeloom types` declares it. */
export interface CustomObject {
  readonly apiVersion: string;
  readonly kind: string;
}

/** A whole object of a custom kind, as a rule sees it. */
export type FinalObject<T> = T & Pick<KubernetesObject, 'metadata'>;

/** `Kind.group`. Wherever a kind is named, such as in a rule's `kinds`, it gives the objects their type. */
export type KindName<T> = string & { readonly 'kubeloom:object': T };

/** What kubeloom itself knows about a kind. */
export type KnownInfo<T extends CustomObject> = T['apiVersion'] extends `${infer Group}/${string}`
  ? [Extract<KnownOperatorKind, { group: Group; kind: T['kind'] }>] extends [never]
    ? unknown
    : Extract<KnownOperatorKind, { group: Group; kind: T['kind'] }>
  : unknown;

/** An object's own top-level fields, such as `spec`. One that has the name of one of `Ours` is set through `patch`. */
export type CustomBody<T, Ours> = CustomValue<Without<T, keyof CustomObject | keyof Ours>>;

/** What a typed custom intent takes: the object's own top-level fields, beside those that every intent takes. */
export type CustomProps<T> = Layer<IntentFields<FinalObject<T>>> & CustomBody<T, IntentFields<T>>;

/** A reference to an object that an operator makes. */
export type Provided<K> = K extends 'ConfigMap' | 'Secret'
  ? ConfigReference<K>
  : K extends 'Service'
    ? ServiceReference
    : Reference<K & string>;

/** What an intent offers because of its `KindInfo`: each object that its operator makes, a `url`, and a `selector`. */
export type Handles<Info> = (Info extends { readonly provides: infer Provides }
  ? { readonly [H in keyof Provides]: Provided<TypeAt<Provides[H], ['kind']>> } & ('Service' extends TypeAt<
      Provides[keyof Provides],
      ['kind']
    >
      ? Addressable
      : unknown)
  : unknown) &
  (Info extends { readonly pods: unknown } | { readonly podTemplate: unknown } ? Selectable : unknown);

/** An object of a custom kind. */
export type CustomIntent<T extends CustomObject, Info = KnownInfo<T>> = Intent<T['kind'], CustomProps<T>> &
  Labelled &
  Handles<Info>;

/** The fields of `deployment` that make sense for a kind with this `KindInfo`. */
export type CustomWorkloadFields<T, Info> = Without<
  WorkloadFields<FinalObject<T>>,
  | (Info extends { readonly runsToCompletion: true } ? 'expose' | 'disruption' : never)
  | (Handles<Info> extends Addressable ? 'expose' : never)
> &
  (Info extends { readonly replicas: unknown } ? Scalable & Pick<k8s.DeploymentSpec, 'replicas'> : unknown);

/** The object's own fields, less the pod template. What the kind adds to a pod's spec stays there. */
export type CustomWorkloadBody<T, Info> = CustomBody<
  ReplacedAt<
    ReplacedAt<T, TypeAt<Info, ['podSelector']>, never>,
    TypeAt<Info, ['podTemplate']>,
    {
      readonly spec?: Without<TypeAt<TypeAt<T, TypeAt<Info, ['podTemplate']>>, ['spec']>, keyof k8s.PodSpec> & {
        readonly [F in keyof k8s.PodSpec]?: never;
      };
    }
  >,
  CustomWorkloadFields<T, Info> & { containers: unknown }
>;

/** The first layer of a custom workload whose containers are named `N`. */
export type CustomWorkloadProps<T, Info, N extends string = string> = Layer<CustomWorkloadFields<T, Info>> &
  CustomWorkloadBody<T, Info> & {
    /** By name, in order. */
    readonly containers: Readonly<Record<N, Container>>;
  };

/** The methods of a custom workload. */
export interface CustomWorkloadMethods<T extends CustomObject, Info, N extends string> {
  /** A new intent with one more layer on top. To add a container, name it: `api.with<'proxy'>({ containers })`. */
  with<Added extends string = never>(
    layer: Layer<CustomWorkloadFields<T, Info> & CustomWorkloadBody<T, Info>> & {
      readonly containers?: { readonly [Name in N | NoInfer<Added>]?: Layer<ContainerFields> | null | undefined };
    },
  ): CustomWorkload<T, Info, N | NoInfer<Added>>;
}

/** An object of a custom kind that is written as a `deployment` is, and whose containers are named `N`. */
export type CustomWorkload<T extends CustomObject, Info = KnownInfo<T>, N extends string = string> = Reference<
  T['kind']
> &
  CustomWorkloadMethods<T, Info, N> &
  Labelled &
  Addressable &
  Handles<Info>;

/** The function for a kind that has a pod template. */
export interface CustomWorkloadFunction<T extends CustomObject, Info> {
  /** With the pod template as the kind has it. As with `raw`, no profile or `defaults` touches it. */
  (name: string, props: CustomProps<T> & { readonly containers?: never }): CustomIntent<T, Info>;
  /** With `containers` and the rest as on a `deployment`. */
  <N extends string>(name: string, props: CustomWorkloadProps<T, Info, N>): CustomWorkload<T, Info, N>;
}

/** What the function for any custom kind has. */
export interface CustomKindMembers<T extends CustomObject, Info> {
  /** `Kind.group`, typed: `rule(id, { kinds: [certificate.kindName], object: ({ object }) => ... })`. */
  readonly kindName: KindName<T>;
  /**
   * The same function, for a kind of which kubeloom knows more. Its intents carry `info` into any bundle, and offer
   * what it `provides`. Throws when a name under `provides` is one that every intent has.
   */
  withKindInfo<const More extends Omit<KindInfo<FinalObject<T>>, 'group' | 'kind'>>(
    info: More,
  ): CustomKind<T, Without<Info, keyof More> & More>;
}

/** Makes the intents of one custom kind, at one version. */
export type CustomKind<T extends CustomObject, Info = KnownInfo<T>> = (Info extends { readonly podTemplate: unknown }
  ? CustomWorkloadFunction<T, Info>
  : (name: string, props: CustomProps<T>) => CustomIntent<T, Info>) &
  CustomKindMembers<T, Info>;

/** The function for a kind's main version, with one for each served version under that version's name. */
export type CustomKindVersions<T extends CustomObject, Others> = CustomKind<T> & {
  readonly [V in T['apiVersion'] extends `${string}/${infer Version}` ? Version : never]: CustomKind<T>;
} & { readonly [V in keyof Others]: Others[V] extends CustomObject ? CustomKind<Others[V]> : never };
