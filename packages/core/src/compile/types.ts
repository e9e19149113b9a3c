import type { Severity } from '../check/types';
import type { EnvVar, Kinds } from '../generated/types';
import type { ExemptionInForce } from '../policy/types';
import type { Pointer } from '../values/data';
import type { LateValues } from '../values/late';
import type { KubernetesObject, ObjectId } from '../values/objects';

/** A problem that `compile` found. */
export interface Diagnostic {
  /** What kind of problem it is, such as `reference/missing`. Codes never change; messages may. */
  readonly code: string;
  readonly severity: Severity;
  /** What is wrong, with the bad value unless it is secret. */
  readonly message: string;
  /** What to do about it. */
  readonly fix: string;
  /** `Kind/name`. Absent when the problem is with the bundle itself. */
  readonly object?: string;
  /** The object's namespace. Absent when it has none. */
  readonly namespace?: string;
  /** The field, such as `containers[main].env[X]`. Absent when the problem is with the whole object. */
  readonly path?: string;
  /** The same field as keys and indexes from the root of the final object. Absent when it is not in that object. */
  readonly pointer?: Pointer;
  /** The file of the user's call. Absent when every caller is in `node_modules`. */
  readonly file?: string;
  /** Counted from 1. Absent with `file`. */
  readonly line?: number;
  /** Counted from 1. Absent with `file`. */
  readonly column?: number;
}

/** `object` is to be applied after `on`. Both go by their declared names. */
export interface Dependency {
  readonly object: ObjectId;
  readonly on: ObjectId;
  /** It lives in that Namespace, is of the kind defined there, has pods that need it to start, or says `after`. */
  readonly reason: 'namespace' | 'definition' | 'pod' | 'after';
}

/** Variables to set on a workload that someone else owns. */
export interface CompiledEnvPatch {
  readonly name: string;
  readonly target: ObjectId & { readonly apiVersion: string };
  /** Absent when `initContainer` is given. */
  readonly container?: string;
  /** Absent when `container` is given. */
  readonly initContainer?: string;
  readonly env: readonly EnvVar[];
  /** Whether to take over variables that another manager owns. */
  readonly force: boolean;
  /** `kubeloom-<name>` unless the patch gave its own. */
  readonly fieldManager: string;
}

/** Options of `compile`. */
export interface CompileOptions {
  /** The namespace of objects to which neither the intent nor the bundle gives one. Left out: they get none. */
  readonly namespace?: string;
  /** Labels for every object, below the bundle's `commonLabels`. Left out: none. */
  readonly labels?: Readonly<Record<string, string>>;
  /** Today, as `YYYY-MM-DD`, against which exemptions expire. Left out: none expires. Adapters pass the date of the synth. */
  readonly date?: string;
  /** How to treat the toolchain's late values. Left out: nothing is late. */
  readonly late?: LateValues;
}

/** What a bundle comes to. */
export interface Compiled {
  /** The final objects, each after those that it depends on, and otherwise as listed. */
  readonly objects: readonly KubernetesObject[];
  readonly envPatches: readonly CompiledEnvPatch[];
  /** Every problem found. With an error among them, the objects are not fit to apply. */
  readonly diagnostics: readonly Diagnostic[];
  readonly dependencies: readonly Dependency[];
  /** The exemptions that have excused something, for audit. */
  readonly exemptions: readonly ExemptionInForce[];
  /**
   * One final object, by its declared name. Throws when there is none.
   * @param namespace - Left out: the name must be unique among objects of that kind.
   */
  get<K extends string>(kind: K, name: string, namespace?: string): K extends keyof Kinds ? Kinds[K] : KubernetesObject;
}
