import type { CompiledEnvPatch } from '@kubeloom/core';
import type { Data, Scope, Subject } from '@kubeloom/core/adapter';
import type { FieldManager, ResourceType, TerraformOptions, TerraformResourceOptions, Wait } from '../options';
import type { Writer } from '../syntax/writer';
import type { SpecialValues } from './special-values';

export type PlannedType = ResourceType | 'kubernetes_secret_v1' | 'kubernetes_priority_class_v1' | 'kubernetes_env';

/** Options that name things of the module's or the stack's. The plan merges them and passes them on. */
interface OuterOptions {
  readonly provider?: { readonly alias?: string };
  readonly dependsOn?: readonly unknown[];
}

export interface ResourceOptions extends TerraformResourceOptions, OuterOptions {
  readonly lifecycle?: { readonly createBeforeDestroy?: boolean; readonly replaceTriggeredBy?: readonly unknown[] };
}

export interface PlanOptions extends TerraformOptions, OuterOptions {
  readonly resources?: Readonly<Record<string, ResourceOptions>>;
}

/** How one object is to be rendered: the bundle's options with the object's own on top. */
export interface Settings extends ResourceOptions {
  readonly type: PlannedType;
  readonly address: string;
  readonly hasGroupInAddress?: boolean;
  /** The address of the object that `renamedFrom` names, or `null` for none. Default: the usual one of that name. */
  readonly renamedAddress?: string | null;
  readonly fieldManager: FieldManager;
  /** What was given for this object alone, which it must support. */
  readonly own: ResourceOptions;
}

/** An object or an `envPatch`, with its options. */
export interface Item {
  readonly subject: Subject;
  readonly settings: Settings;
  /** Present when the subject stands for an `envPatch`. */
  readonly patch?: CompiledEnvPatch | undefined;
  /** Where the object, or the patch's `env`, has special values. Absent if it has none. */
  readonly special?: SpecialValues | undefined;
}

/** What the plan puts in a `lifecycle` block. The user's own is in `settings`, and adds to it. */
export interface Lifecycle {
  readonly preventDestroy?: true;
  readonly createBeforeDestroy?: true;
  /** References, to be written without quotes. */
  readonly ignoreChanges?: readonly string[];
  /** Addresses. */
  readonly replaceTriggeredBy?: readonly string[];
}

/** A resource or data source that serves an object's own resource, with the same provider alias. */
export interface Helper {
  readonly isData?: true;
  readonly type: PlannedType | 'kubernetes_resources' | 'kubernetes_annotations' | 'terraform_data';
  /** The name of the object's resource, and a suffix. */
  readonly name: string;
  /** As those of a {@link PlannedResource}. */
  readonly arguments: Data;
  readonly dependsOn?: readonly string[];
  readonly lifecycle?: {
    readonly create_before_destroy?: true;
    readonly replace_triggered_by?: readonly string[];
    readonly ignore_changes?: readonly string[];
    readonly postcondition?: Data;
  };
  /** Of a `terraform_data`: its provider configuration. Default: the one with no alias. */
  readonly alias?: string;
  /** The address that moves to its first instance. */
  readonly movedFrom?: string;
}

/** An object's options, and its helpers. */
export type Served = Pick<PlannedResource, 'settings' | 'helpers'>;

/** The helpers for one purpose, by how the object's resource stands to them. */
export interface Assistance {
  /** It is applied after these. */
  readonly before?: readonly Helper[];
  /** A change of one of these replaces it. */
  readonly triggers?: readonly Helper[];
  /** It is ready once this is applied. */
  readonly gate?: Helper;
  readonly others?: readonly Helper[];
}

/** One `resource` block. */
export interface PlannedResource extends Item {
  readonly type: PlannedType;
  readonly name: string;
  /** The template of its `count`, and of its trigger's, if the object exists only for some values. */
  readonly count?: string | undefined;
  /**
   * In Terraform's JSON syntax, where each string and map key is a template. `withNonce` finishes them.
   * `yaml_body` is a tree, to be written inside `jsonencode(...)`.
   */
  readonly arguments: Data;
  /** Whether the manifest holds a late value. */
  readonly hasLateManifest?: boolean;
  /** The addresses of the plan's resources that it is applied after. */
  readonly dependsOn: readonly string[];
  readonly lifecycle: Lifecycle;
  /** The arguments of a `terraform_data` of the same name, which `lifecycle` refers to. */
  readonly trigger?: Data;
  /** What the trigger's name has after the resource's. Default: nothing. */
  readonly triggerSuffix?: string | undefined;
  /** Of a resource with a trigger: whether it has an input that only a Secret makes sensitive. */
  readonly hasUnmarkedInput?: boolean | undefined;
  /** The template of the id to import it by. It is empty while `count` is 0. */
  readonly importId?: string;
  /** The address that it had under the object's old name, for a `moved` block. */
  readonly movedFrom?: string;
  readonly helpers: readonly Helper[];
  /** The address of the helper that waits for it. Whatever depends on the resource must depend on that too. */
  readonly gate?: string | undefined;
  /** Annotations that `withNonce` adds, as templates. */
  readonly marks?: Data | undefined;
  /** The expression for the live object, where `withNonce` needs it. */
  readonly live?: string | undefined;
}

/** The part of a resource that its type decides. */
export type Content = Pick<PlannedResource, 'arguments' | 'hasLateManifest' | 'marks' | 'live'> &
  Partial<Pick<PlannedResource, 'helpers'>>;

/** A wait, and what carries it out. */
export interface PlannedWait {
  readonly wait: Exclude<Wait, false>;
  /**
   * - `resource`: the object's own, which a timeout on create taints.
   * - `outcome`: a Job's own until the Job has ended, and then a check of how.
   * - `helper`: a `kubectl_manifest` that owns nothing.
   * - `nothing`: a taint would cost too much, and there is no kubectl provider.
   */
  readonly by: 'resource' | 'outcome' | 'helper' | 'nothing';
  /** Whether the user asked for it. */
  readonly isAsked: boolean;
}

export type Waits = ReadonlyMap<Subject, PlannedWait>;

/** What the plan of one resource needs to know of the others. */
export interface PlanContext {
  readonly scope: Scope;
  readonly writer: Writer;
  readonly waits: Waits;
}

export interface Plan {
  /** The objects in the order of the build, then the env patches. */
  readonly resources: readonly PlannedResource[];
  /** What Terraform is to forget, and not delete. */
  readonly released: readonly Item[];
  /** What checks each of those first. */
  readonly guards: readonly Served[];
}
