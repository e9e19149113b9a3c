import type { InputValues } from '@kubeloom/core';
import type { ReplaceOptions } from '@kubeloom/core/adapter';
import type { TerraformApplyOptions, TerraformOptions, TerraformResourceOptions } from '../options';

/** Options that you can set for a whole module, and override for one object under `resources`. */
export interface ModuleApplyOptions extends TerraformApplyOptions {
  /** A provider configuration that the caller passes in under this alias. Default: the one with no alias. */
  readonly provider?: { readonly alias: string };
  /**
   * Addresses to apply first, such as `helm_release.ingress`, from files of your own in the module's folder. An object's
   * list adds to the bundle's. Default: only the bundle's own order.
   */
  readonly dependsOn?: readonly string[];
}

/** A `precondition` or `postcondition` block. */
export interface ModuleCondition {
  /** A Terraform expression on one line, such as `var.replicas > 0`. */
  readonly condition: string;
  /** What Terraform prints when the condition is false. It is plain text, not a template. */
  readonly errorMessage: string;
}

/** Terraform's `lifecycle` block. */
export interface ModuleLifecycle {
  /** Whether to create a replacement first. Default: the old object is deleted first. */
  readonly createBeforeDestroy?: boolean;
  /** Whether a plan that would destroy the object fails. Default: only if the intent has `protect`. */
  readonly preventDestroy?: boolean;
  /** Arguments whose changes Terraform ignores, such as `manifest.spec.replicas`. Default: none. */
  readonly ignoreChanges?: readonly string[] | 'all';
  /** Addresses in the module whose changes replace the object. Default: none. */
  readonly replaceTriggeredBy?: readonly string[];
  /** Checked before the object is planned. Default: none. */
  readonly precondition?: readonly ModuleCondition[];
  /** Checked after the object is planned or applied. Default: none. */
  readonly postcondition?: readonly ModuleCondition[];
}

/** Options for one object of a module. */
export interface ModuleResourceOptions extends ModuleApplyOptions, TerraformResourceOptions {
  /** Terraform's `lifecycle` block. Default: none. */
  readonly lifecycle?: ModuleLifecycle;
}

/** Options of {@link terraformModule}. A model's file gives them to the command as its `terraform` export. */
export interface TerraformModuleOptions extends Omit<ModuleApplyOptions, 'release'>, TerraformOptions, ReplaceOptions {
  /** The namespace of objects that get none from their intent or the bundle. Default: the variable `namespace`. */
  readonly namespace?: string;
  /** Options for single objects, by `Kind/name` or `Kind/namespace/name`. An `envPatch` has the kind `EnvPatch`. Default: none. */
  readonly resources?: Readonly<Record<string, ModuleResourceOptions>>;
  /** New defaults for the variables, by input name. A group is an object. Default: the inputs' own. */
  readonly inputs?: InputValues | undefined;
  /**
   * What to do with a Secret's literal values and a sensitive input's default: fail, leave them out, or write them to the
   * files. If Terraform already manages an omitted Secret, it forgets it and does not delete it. Default: `'refuse'`.
   */
  readonly secrets?: 'refuse' | 'omit' | 'include';
  /** The Secrets whose values are written whatever `secrets` says, as `NAME` or `NAMESPACE/NAME`. Default: none. */
  readonly allowSecrets?: readonly string[] | undefined;
  /**
   * The name of the `module` block that calls the module, or `false` if the folder is itself the root module, as under
   * Terragrunt. `moved` and `import` blocks are written for that place. Default: the bundle's name.
   */
  readonly calledAs?: string | false;
  /**
   * The options of the `CdktfBundle` that the module replaces, for the `moved` blocks. Give `false` for a
   * `namespace` that was a token. Default: the module's own.
   */
  readonly movedFrom?: { readonly namespace?: string | false; readonly addressPrefix?: string };
}
