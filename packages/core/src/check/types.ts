import type { CompiledEnvPatch, Dependency } from '../compile/types';
import type { Site } from '../intents/site';
import type { Pointer } from '../values/data';
import type { LateValues } from '../values/late';
import type { KubernetesObject, ObjectId } from '../values/objects';

/** `'error'`: the server would refuse it, or the pod cannot start. `'warning'`: probably not what was meant. */
export type Severity = 'error' | 'warning';

/** One final object, as checks and adapters see it. */
export interface Subject {
  /** Patched and canonical, but unchecked: any field may hold anything, a late value included. */
  readonly object: KubernetesObject;
  /** As declared: the name of a Job with `rerun` has no hash here. */
  readonly id: ObjectId;
  readonly namespaced: boolean;
  /** `'raw'` for `raw(...)` and for manifests, where a name that points outside the input is at most a warning. */
  readonly origin: 'intent' | 'raw';
}

/** An object that is owned elsewhere. */
export interface ExistingObject extends ObjectId {
  /** The keys of a ConfigMap or Secret, when the user has stated them. */
  readonly keys?: readonly string[];
}

/** All that a check may read. */
export interface Scope {
  /** In order of declaration. */
  readonly subjects: readonly Subject[];
  readonly existing: readonly ExistingObject[];
  /** The listed object with this identity, in constant time. */
  find(id: ObjectId): Subject | undefined;
  findExisting(id: ObjectId): ExistingObject | undefined;
  readonly envPatches: readonly { readonly patch: CompiledEnvPatch; readonly subject: Subject }[];
  readonly dependencies: readonly Dependency[];
  readonly late: LateValues;
  /** The minor version of the bundle's `kubernetes`, when it gives one. */
  readonly kubernetesMinor?: number;
}

/** What a check found. `compile` adds the readable path and the user's file and line. */
export interface Finding {
  readonly code: string;
  readonly severity: Severity;
  /** What is wrong, with the bad value unless it is secret. */
  readonly message: string;
  readonly fix: string;
  /** Absent for a finding about the whole bundle. */
  readonly subject?: Subject;
  readonly pointer?: Pointer;
  /** For a finding about something that the user declared and that is no object, such as an exemption. */
  readonly site?: Site;
  /** `ignore` cannot silence it. */
  readonly locked?: boolean;
}

export type Check = (scope: Scope, report: (finding: Finding) => void) => void;

/** The entry of a diagnostic code in the reference. */
export interface CodeInfo {
  readonly severity: Severity;
  /** One sentence on what the code means. */
  readonly summary: string;
}
