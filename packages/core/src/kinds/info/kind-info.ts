import type { LabelSelector } from '../../generated/types';
import type { Pointer } from '../../values/data';
import type { KubernetesObject } from '../../values/objects';

/** A field of one object that names another. A link whose name is absent or late is passed over. */
export interface Link {
  readonly kind: string;
  /** Default: the built-in kind of that name, or else the known kind of that name. */
  readonly group?: string | undefined;
  readonly name: string | undefined;
  /** Default: the object's own, or none for a cluster-scoped kind. */
  readonly namespace?: string | undefined;
  /** The field that holds the name, for diagnostics. Default: the whole object. */
  readonly pointer?: Pointer;
}

/** A value, and the field that holds it. */
export interface Located<T> {
  readonly value: T;
  readonly pointer: Pointer;
}

/** An object that another needs, and so is applied after. */
export interface NeedLink extends Link {
  /** The keys that are read from a ConfigMap or Secret. Default: none is checked. */
  readonly keys?: readonly Located<string>[];
  /** The object can be applied first, and picks this one up when it comes. Default: false. */
  readonly optional?: boolean;
  /** A setting of the operator gives its namespace, so the bundle's only namesake is meant. Default: false. */
  readonly anyNamespace?: boolean;
}

/** The workload whose replicas an autoscaler sets. */
export interface ScaleLink extends Link {
  /** The fewest replicas. Default: not known. */
  readonly min?: number | undefined;
  /** The most replicas. Default: not known. */
  readonly max?: number | undefined;
}

/** A Service that an object sends requests to. */
export interface CallLink extends Link {
  /** The Service's port, by name or number. Default: not known. */
  readonly port?: Located<string | number> | undefined;
  /** Default: `'TCP'`. */
  readonly protocol?: 'TCP' | 'UDP' | 'SCTP';
  /** The URL paths that lead there. Default: all. */
  readonly paths?: readonly string[];
}

/** An object that a controller edits on behalf of another. */
export interface EditLink extends Link {
  /** The fields that it writes there. */
  readonly fields: readonly Pointer[];
}

/** Pods or Services that an object selects by their labels. */
export interface LabelLink {
  readonly kind: 'Pod' | 'Service';
  readonly selector: LabelSelector;
  /** Default: the object's own namespace. */
  readonly namespaces?: readonly string[] | 'all' | undefined;
  /** The ports that it expects there, by name or number. Default: none. */
  readonly ports?: readonly Located<string | number>[];
  /** The field that holds the selector, for diagnostics. Default: the whole object. */
  readonly pointer?: Pointer;
}

/** A port of a Service or pod that an operator makes. */
export interface OfferedPort {
  /** Default: it has no name. */
  readonly name?: string | undefined;
  readonly port: number;
  /** The pods' port that a Service's leads to. Default: the same number. */
  readonly targetPort?: string | number;
  /** What `url()` starts with. Default: `https` for a port named `https` or numbered 443, and otherwise `http`. */
  readonly scheme?: string;
}

/** An object that an operator makes for a custom object. */
export interface ProvidedObject<T = KubernetesObject, K extends string = string> {
  /** A built-in kind, such as `Secret` or `Service`. */
  readonly kind: K;
  /** Its name, or `undefined` when this object does not make one. */
  name(object: T): string | undefined;
  /**
   * Whether the operator only writes into one that is there, so that its owner names it. `undefined` where an input
   * decides. Default: false.
   */
  isBorrowed?(object: T): boolean | undefined;
  /** Where it is made, if that is not one namespace. `'any'`: the cluster decides. Default: in the object's own. */
  namespaces?(object: T): readonly string[] | 'any';
  /**
   * Every key that the ConfigMap or Secret may have. Default, and with `undefined`: any key is taken on trust.
   * @param find - Gives a listed object, once the bundle's are known.
   */
  keys?(object: T, find?: (link: Link) => KubernetesObject | undefined): readonly (string | undefined)[] | undefined;
  /** The ports of the Service, the usual one first. Default, and with `undefined`: not known. */
  ports?(object: T): readonly OfferedPort[] | undefined;
  /** The labels of the pods behind the Service. Default: not known. */
  selector?(object: T): Readonly<Record<string, string>>;
  /** Every label that the Service may have. Default, and with `undefined`: not known. */
  labels?(object: T): PossibleLabels | undefined;
}

/** Labels, with `null` for one that may be absent or have any value. */
export type PossibleLabels = Readonly<Record<string, string | null>>;

/** The connections without which an operator's pods do not work, whatever uses them. */
export interface OperatorTraffic {
  /** The TCP port on which the operator calls them. Default: it does not. */
  readonly operatorPort?: number | undefined;
  /** The TCP port on which they call each other. Default: they do not. */
  readonly peerPort?: number | undefined;
  /** Default: false. */
  readonly callsApiServer?: boolean | undefined;
}

/** Pods that an operator makes with no template. */
export interface OperatorPods {
  /** The labels that select them, and no others. */
  readonly labels: Readonly<Record<string, string>>;
  /** Default: none is known. */
  readonly otherLabels?: PossibleLabels;
  /** Selects them and the pods that work for them, as a NetworkPolicy must. Default: `labels` does. */
  readonly withHelpers?: LabelSelector;
  /** Default: not known. */
  readonly ports?: readonly OfferedPort[];
  /** What network policies must allow. Default: nothing is known of it. */
  readonly traffic?: OperatorTraffic;
}

/** How the pods that an operator makes differ from their template. */
export interface PodChanges {
  /** The workload that has the template. Default: the object itself. */
  readonly templateOf?: Link | undefined;
  /** The keys of the labels that it sets on some of them, or for a time. Default: none. */
  readonly labels?: readonly string[];
  /** All their ports, the one that serves first. Default: those of the template. */
  readonly ports?: readonly OfferedPort[] | undefined;
  /** What network policies must allow. Default: nothing is known of it. */
  readonly traffic?: OperatorTraffic;
}

/** An image that a custom object names outside a pod's spec. */
export interface NamedImage {
  readonly image: string;
  readonly pointer: Pointer;
  /** The operator adds the tag of a release. Default: false. */
  readonly lacksTag?: boolean;
  /** No pod may ever pull it, as with an entry of a catalog. Default: false. */
  readonly mayBeUnused?: boolean;
}

/** A condition in an object's `status.conditions`. */
export interface ReadyCondition {
  /** Such as `'Ready'`. */
  readonly type: string;
  /** Default: `'True'`. */
  readonly status?: 'True' | 'False' | 'Unknown';
}

/** How to tell that an object is ready: it has all the conditions, or each field, such as `status.phase`, matches. */
export type Readiness =
  | { readonly conditions: readonly ReadyCondition[]; readonly fields?: undefined }
  | { readonly fields: Readonly<Record<string, string>>; readonly conditions?: undefined };

/** A change that the server will not take. */
export interface RefusedChange {
  readonly pointer: Pointer;
  /** What follows the field's path in a sentence, such as `'is immutable'`. */
  readonly reason: string;
}

/**
 * What kubeloom knows about a kind, beyond its schema. Give one to a bundle's `kinds` to teach it an operator.
 * Its functions get the object before it is checked: one that throws on a malformed object is passed over.
 */
export interface KindInfo<T = KubernetesObject> {
  readonly group: string;
  readonly kind: string;
  /** Default: what its definition says, and otherwise `'namespaced'`. */
  readonly scope?: 'namespaced' | 'cluster';

  /** Where it keeps the `metadata` and `spec` of its pods. Default: it has no pod template. */
  readonly podTemplate?: Pointer;
  /** Where it keeps the label selector of its own pods. Default: it has none. */
  readonly podSelector?: Pointer;
  /** Where it keeps the number of its pods, which an autoscaler can set. Default: it cannot be scaled. */
  readonly replicas?: Pointer;
  /** Whether a change of the pod template replaces the running pods. Default: false. */
  readonly rolls?: boolean;
  /** Whether its pods end when their work is done. Default: false. */
  readonly runsToCompletion?: boolean;
  /** The label that tells the pods of one revision from those of another. Default: none. */
  readonly revisionLabel?: string;
  /** The other labels that controllers add to its pods. Default: none. */
  readonly addedLabels?: readonly string[];
  /** Whether it refuses a pod's `securityContext`, so that the profile must set each container's. Default: false. */
  readonly refusesPodSecurityContext?: boolean;
  /** The pods that its operator makes with no template. Default: none. */
  pods?(object: T): OperatorPods | undefined;
  /** How its pods differ from their template, which declares these ports. Default: they do not. */
  podChanges?(object: T, declared: readonly OfferedPort[]): PodChanges;
  /** Whether its requests go through a shared gateway, which needs the namespace in their host. Default: false. */
  readonly viaGateway?: boolean;
  /** The images that it names outside a pod's spec. Default: none. */
  images?(object: T): readonly NamedImage[];
  /** Whether its operator makes pods and objects that are not described here. Default: only if nothing is described. */
  readonly makesMore?: boolean;

  /** What must be there before it works, beyond what its pod template names. Default: nothing. */
  needs?(object: T): readonly NeedLink[];
  /** What its operator makes, by the name under which a typed intent offers it. Default: nothing. */
  readonly provides?: Readonly<Record<string, ProvidedObject<T>>>;
  /** What else its operator makes, which no member of an intent offers. Default: nothing. */
  alsoProvides?(object: T): readonly ProvidedObject<T>[];
  /** The workload that it scales. Default: none. */
  scales?(object: T): readonly ScaleLink[];
  /** What it selects by labels, other than its own pods. Default: nothing. */
  selects?(object: T): readonly LabelLink[];
  /** The Services that it routes to. Default: none. */
  calls?(object: T): readonly CallLink[];
  /** The other objects that its controller edits. Default: none. */
  edits?(object: T): readonly EditLink[];

  /** Whether it works only under the name that it was declared with, so that `names` leaves it alone. Default: false. */
  keepsName?(object: T): boolean;

  /** How to tell that it is ready. Default: it is ready once it is stored. */
  readonly readyWhen?: Readiness;
  /** Its fields that a controller writes. Default: none. */
  writtenByOthers?(object: T): readonly Pointer[];
  /**
   * Why the server will refuse an update. Both objects are without the server's defaults. Default: it takes any.
   * @param kubernetesMinor - The minor version of the bundle's `kubernetes`, when it gives one.
   */
  immutable?(before: T, after: T, kubernetesMinor?: number): readonly RefusedChange[];
  /**
   * The data that goes with an update, or with deleting it when `after` is `undefined`, such as `'its databases'`.
   * Default: it holds none.
   */
  dataLoss?(before: T, after: T | undefined): string | undefined;
}

/** What is known of built-in kinds alone. */
export interface BuiltInFacts {
  /** The conditions that a healthy object comes to have. */
  readonly conditions?: readonly string[];
  /** The conditions of one that has failed for good. */
  readonly failures?: readonly string[];
  /** The fields that it comes to have under `status`, which the schema leaves untyped. */
  readonly statusFields?: readonly string[];
  /** The names of those that Kubernetes makes itself. */
  readonly preexisting?: readonly string[];
  /** What it works with and need not wait for, such as the Secret of an Ingress. Default: nothing. */
  names?(object: KubernetesObject): readonly Link[];
  /** The other names in it, which follow the bundle's `names` and are not judged. Default: none. */
  mentions?(object: KubernetesObject, kindOfResource: (resource: string, group: string) => string): readonly Link[];
  /** The kind of the object whose name it must have. Default: none. */
  readonly namedAs?: string;
}

export type BuiltInKind = KindInfo & BuiltInFacts;
