import type { CompiledEnvPatch } from '@kubeloom/core';
import type { Data, Scope, Subject } from '@kubeloom/core/adapter';
import type { Host } from '../late/host';
import type { FieldManager, ResourceType, TerraformOptions, TerraformResourceOptions } from '../options';
import type { SpecialValues } from './special-values';

export type PlannedType = ResourceType | 'kubernetes_secret_v1' | 'kubernetes_priority_class_v1' | 'kubernetes_env';

/** Options that name things of the host's. The plan merges them and passes them on. */
interface HostOptions {
  readonly provider?: { readonly alias?: string };
  readonly dependsOn?: readonly unknown[];
}

export interface ResourceOptions extends TerraformResourceOptions, HostOptions {
  readonly lifecycle?: { readonly createBeforeDestroy?: boolean; readonly replaceTriggeredBy?: readonly unknown[] };
}

export interface PlanOptions extends TerraformOptions, HostOptions {
  readonly resources?: Readonly<Record<string, ResourceOptions>>;
}

/** How one object is to be rendered: the bundle's options with the object's own on top. */
export interface Settings extends ResourceOptions {
  readonly type: PlannedType;
  readonly address: string;
  readonly hasGroupInAddress?: boolean;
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

/** One `resource` block. */
export interface PlannedResource extends Item {
  readonly type: PlannedType;
  readonly name: string;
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
  /** The template of the id to import it by. */
  readonly importId?: string;
  /** The address that it had under the object's old name, for a `moved` block. */
  readonly movedFrom?: string;
}

/** What the plan of one resource needs to know of the others. */
export interface PlanContext {
  readonly scope: Scope;
  readonly host: Host;
  /** The objects whose readiness something waits for. */
  readonly awaited: ReadonlySet<Subject>;
}

export interface Plan {
  /** The objects in the order of the build, then the env patches. */
  readonly resources: readonly PlannedResource[];
  /** What Terraform is to forget, and not delete. */
  readonly released: readonly Item[];
}
