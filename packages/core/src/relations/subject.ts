import type { KnownKind } from '../kinds/catalog';
import type { PodTemplate } from '../pods/templates';
import type { StructType } from '../schema/types';
import type { KubernetesObject, ObjectId } from '../values/objects';

/** One final object, as checks and adapters see it. */
export interface Subject {
  /** Patched and canonical, but unchecked: any field may hold anything, a late value included. */
  readonly object: KubernetesObject;
  /** As declared: the name of a Job with `rerun` has no hash here. */
  readonly id: ObjectId;
  readonly namespaced: boolean;
  /** `'raw'` for `raw(...)` and for manifests, where a name that points outside the input is at most a warning. */
  readonly origin: 'intent' | 'raw';
  /** What is known of its kind. */
  readonly info: KnownKind;
  /** The schema of its kind at its version. Absent when that is not known. */
  readonly schema?: StructType | undefined;
  /** Absent when it has no pods. */
  readonly podTemplate?: PodTemplate | undefined;
  /** Of a companion, such as the Service of `expose`: the object that it came with. */
  readonly owner?: ObjectId | undefined;
}
