import { isSameValue, type Expr, type Value } from '../expressions';
import type { InputDefinition } from '../inputs/types';
import type { InputUse } from '../inputs/uses';
import { identity, type Catalog, type KnownKind } from '../kinds/catalog';
import { asked } from '../kinds/info/asked';
import type { Link, Readiness } from '../kinds/info/kind-info';
import { podTemplateOf, type PodTemplate } from '../pods/templates';
import type { StructType } from '../schema/types';
import { valueAt, type Pointer } from '../values/data';
import type { KubernetesObject, ObjectId } from '../values/objects';

/** One final object, as checks and adapters see it. */
export interface Subject {
  /** Patched and canonical, but unchecked: any field may hold anything, a late value included. */
  readonly object: KubernetesObject;
  /** With the bundle's `names`: the same object with the declared names in the fields that name one. */
  readonly declared?: KubernetesObject | undefined;
  /** With the bundle's `names`: its name in the cluster, less the hash of a Job with `rerun`. Otherwise see `id`. */
  readonly renderedName?: Value;
  /** With the bundle's `names`: the name in the cluster of `renamedFrom`, which is as declared. */
  readonly formerName?: Value;
  /** As declared: the name of a Job with `rerun` has no hash here. */
  readonly id: ObjectId;
  readonly namespaced: boolean;
  /** `'raw'` for `raw(...)` and for manifests, where a name that points outside the input is at most a warning. */
  readonly origin: 'intent' | 'raw';
  /** The chart or the files that it comes from, as they stand in a sentence. Absent for the bundle's own. */
  readonly includedFrom?: string | undefined;
  /** Whether kubeloom made its pod template, from an intent's `containers`. Default: false. */
  readonly hasModelledPods?: boolean;
  /** What is known of its kind. */
  readonly info: KnownKind;
  /** The schema of its kind at its version. Absent when that is not known. */
  readonly schema?: StructType | undefined;
  /** Absent when it has no pods. */
  readonly podTemplate?: PodTemplate | undefined;
  /** Of a companion, such as the Service of `expose`: the object that it came with. */
  readonly owner?: ObjectId | undefined;
  /** How its intent says to tell that it is ready. Otherwise see `info.readyWhen`. */
  readonly readyWhen?: Readiness | undefined;
  /**
   * The fields that its intent or the bundle says others write. The object may lack them. For those that kubeloom
   * knows of itself, see `info.writtenByOthers` and `relations.edits`.
   */
  readonly writtenByOthers?: readonly Pointer[] | undefined;
  /** Whether the pods that read it carry a hash of its content. */
  readonly restartOnChange?: boolean | undefined;
  /** When it exists, if that depends on values that are not known yet. */
  readonly condition?: Expr | undefined;
  /** Its fields that depend on inputs, as they were before those had values. */
  readonly uses?: readonly InputUse[] | undefined;
  /** The inputs on which it depends, also through a hash. */
  readonly inputs?: readonly InputDefinition[] | undefined;
  /** Whether it must never be deleted. */
  readonly protect?: boolean | undefined;
  /** Its identity until now. */
  readonly renamedFrom?: ObjectId | undefined;
}

export const isBuiltIn = ({ info, id }: Subject, kind: string): boolean => info.builtIn && id.kind === kind;

export const HELM_HOOK = 'helm.sh/hook';

/** Whether only `helm test` creates it, anew each time. */
export const isHelmTest = ({ object }: Subject): boolean =>
  valueAt(object, ['metadata', 'annotations', HELM_HOOK]) === 'test';

/** The object whose names are those of `ObjectId`s. */
export const declaredOf = ({ declared, object }: Subject): KubernetesObject => declared ?? object;

/** The same for its pod template. */
export const declaredTemplate = ({ declared, podTemplate, info }: Subject): PodTemplate | undefined =>
  declared ? podTemplateOf(declared, info) : podTemplate;

/** Whether the object's name has more in it than the bundle gave it, as that of a Job with `rerun` has a hash. */
export const hasDerivedName = ({ object, renderedName, id }: Subject): boolean =>
  !isSameValue(object.metadata.name, renderedName ?? id.name);

/** What some links of an object's kind name. Nothing if `links` throws. */
export function linkedIds(
  from: Subject,
  catalog: Catalog,
  links: (object: KubernetesObject) => readonly Link[] | undefined,
): ObjectId[] {
  return (asked(() => links(declaredOf(from))) ?? []).flatMap(({ kind, group, name, namespace = from.id.namespace }) =>
    typeof name === 'string' && name !== '' ? identity(catalog.kind(kind, group), name, namespace) : [],
  );
}

/** The objects whose relations are to be worked out. */
export interface Listing {
  readonly subjects: readonly Subject[];
  readonly catalog: Catalog;
  find(id: ObjectId): Subject | undefined;
}
