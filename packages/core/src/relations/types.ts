import type { Value } from '../expressions';
import type { LabelSelector } from '../generated/types';
import type { Located, OfferedPort, OperatorTraffic } from '../kinds/info/kind-info';
import type { Provision } from '../kinds/provisions';
import type { PodUse } from '../pods/references';
import type { Labels, Selector } from '../pods/selectors';
import type { Pointer } from '../values/data';
import type { ObjectId } from '../values/objects';
import type { Subject } from './subject';

/** A field of one object that names another. */
export interface Edge {
  readonly from: Subject;
  /** The field of `from` that holds the name. */
  readonly pointer: Pointer;
  readonly to: ObjectId;
  /** Present when the bundle lists `to`. */
  readonly target: Subject | undefined;
  /** When the field is there, if inputs decide what `from` has. Default: always. */
  readonly condition?: Value;
}

/** `from` needs `to`. */
export interface Need extends Edge {
  /** The other objects of the bundle for which an operator makes `to`, or fills it. */
  readonly providers: readonly Subject[];
  /** The first of those. */
  readonly provider: Subject | undefined;
  /** The keys that it reads. */
  readonly keys: readonly Located<string>[];
  readonly optional: boolean;
  /** Present when it is a pod, or an env patch, that has the need. */
  readonly use: PodUse | undefined;
}

/** `from` sets the replicas of `to`. Either bound may be late, or absent when it is not known. */
export interface Scaling extends Edge {
  readonly min?: number | undefined;
  readonly max?: number | undefined;
}

/** `from` sends requests to the Service `to`. */
export interface Call extends Edge {
  /** `'address'`: its pods are given the Service's address, as by `url()`, in a variable, an argument or their config. */
  readonly statedBy: 'route' | 'address';
  /** Such as `'TCP'`. Absent when it is not known. */
  readonly protocol?: string | undefined;
  /** The Service's port. Absent when it is not known. */
  readonly port?: Located<string | number> | undefined;
  /** The URL paths that lead there. */
  readonly paths: readonly string[];
  /** The address has the Service's name alone. */
  readonly isShort?: boolean;
}

/** The controller of `from` writes these fields of `to`. */
export interface Edit extends Edge {
  readonly fields: readonly Pointer[];
}

/** An operator makes an object, or fills it, for each of `providers`. */
export interface Provided extends Provision {
  readonly providers: readonly Subject[];
  /** The first of those. */
  readonly provider: Subject;
}

/** A Service, or the pods of an object. */
export interface Labelled {
  readonly subject: Subject;
  /** `null` where they, or one of their values, are not known. */
  readonly labels: Labels | null | undefined;
  /** Of pods that an operator makes with no template, or to which it gives other ports. */
  readonly ports?: readonly OfferedPort[] | undefined;
  /** Of the same pods. */
  readonly traffic?: OperatorTraffic | undefined;
  /** How a NetworkPolicy selects pods that have no template. */
  readonly selector?: LabelSelector | undefined;
}

/** `from` selects pods or Services by their labels. */
export interface Selection {
  readonly from: Subject;
  /** The field of `from` that holds the selector. */
  readonly pointer: Pointer;
  readonly kind: 'Pod' | 'Service';
  /** `null` where a part is late or malformed. */
  readonly selector: Selector;
  readonly namespaces: readonly (string | undefined)[] | 'all';
  /** The ports that it expects there. */
  readonly ports: readonly Located<string | number>[];
  /** What it surely selects. */
  readonly selected: readonly Labelled[];
}

/** Finds pods or Services of one namespace by their labels. */
export interface LabelLookup {
  readonly all: readonly Labelled[];
  /** What the selector surely matches. */
  select(selector: Selector): Labelled[];
  /** What the selector matches, or may. */
  possible(selector: Selector): Labelled[];
  /** The first that it surely matches and that passes `test`. */
  first(selector: Selector, test: (item: Labelled) => boolean): Labelled | undefined;
  /** False only when it is certain that the selector matches nothing. */
  mayMatch(selector: Selector): boolean;
}

/** The relations of one sort, in order of declaration. */
export interface RelationIndex<R> {
  readonly all: readonly R[];
  /** Those that this object has to others. */
  from(subject: Subject): readonly R[];
  /** Those that others have to this object, or to what it provides. */
  to(subject: Subject): readonly R[];
}

/** How the objects of a bundle bear on each other. It is worked out once, from what their kinds say. */
export interface Relations {
  readonly needs: RelationIndex<Need>;
  readonly scales: RelationIndex<Scaling>;
  readonly selects: RelationIndex<Selection>;
  readonly calls: RelationIndex<Call>;
  readonly edits: RelationIndex<Edit>;
  /** Every object that an operator makes. */
  readonly provided: readonly Provided[];
  findProvided(id: ObjectId): Provided | undefined;
  labelled(kind: Selection['kind'], namespace: string | undefined): LabelLookup;
}
