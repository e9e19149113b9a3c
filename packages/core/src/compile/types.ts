import type { Diagnostic } from '../diagnostics/diagnostic';
import type { Kinds } from '../generated/types';
import type { InputValues } from '../inputs/collection-types';
import type { Snapshot } from '../intents/snapshot';
import type { ExemptionInForce, ObjectOfKind } from '../intents/types/rules';
import type { CompiledEnvPatch, Dependency } from '../relations/scope';
import type { KubernetesObject } from '../values/objects';

/** Options of `compile`. */
export interface CompileOptions {
  /** The namespace of objects to which neither the intent nor the bundle gives one. Default: they get none. */
  readonly namespace?: string;
  /** Labels for every object, below the bundle's `commonLabels`. Default: none. */
  readonly labels?: Readonly<Record<string, string>>;
  /** Today, as `YYYY-MM-DD`, against which exemptions expire. Default: none expires. Adapters pass the date of the synth. */
  readonly date?: string;
  /** The values of the bundle's inputs, by name. Default: each has its `default`, and one with none is an error. */
  readonly inputs?: InputValues;
  /** What `release.name` comes to. Default: the bundle's name. */
  readonly release?: string | undefined;
  /** A cluster, or images, to check the bundle against. Default for each: that of the bundle's own `snapshot`. */
  readonly snapshot?: Snapshot | undefined;
}

/** What a bundle comes to. */
export interface Compiled {
  /** The final objects, each after those that it depends on, and otherwise as listed. */
  readonly objects: readonly KubernetesObject[];
  readonly envPatches: readonly CompiledEnvPatch[];
  /** Every problem found. With an error among them, the objects are not fit to apply. */
  readonly diagnostics: readonly Diagnostic[];
  /** What a snapshot could not judge, each in a sentence. */
  readonly notes: readonly string[];
  readonly dependencies: readonly Dependency[];
  /** The exemptions that have excused something, for audit. */
  readonly exemptions: readonly ExemptionInForce[];
  /**
   * One final object, by its declared name. Throws when there is none.
   * @param kind - `Kind`, or `Kind.group` where two groups share it.
   * @param namespace - Default: the name must be unique among objects of that kind.
   */
  get<K extends string>(kind: K, name: string, namespace?: string): K extends keyof Kinds ? Kinds[K] : ObjectOfKind<K>;
}
