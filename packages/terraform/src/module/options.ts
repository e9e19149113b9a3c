import type { TerraformApplyOptions, TerraformOptions, TerraformResourceOptions } from '../options';

/** Options of a module that can be given for the whole bundle and for one object. The object's win. */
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
  /** An expression of one line, which is written as it is. */
  readonly condition: string;
  /** Plain text. */
  readonly errorMessage: string;
}

/** Terraform's `lifecycle` block. */
export interface ModuleLifecycle {
  /** Default: the old object is deleted first. */
  readonly createBeforeDestroy?: boolean;
  /** Default: it can be destroyed. */
  readonly preventDestroy?: boolean;
  /** Arguments of the resource, such as `manifest.spec.replicas`. Default: none. */
  readonly ignoreChanges?: readonly string[] | 'all';
  /** Addresses in the module. Default: none. */
  readonly replaceTriggeredBy?: readonly string[];
  /** Default: none. */
  readonly precondition?: readonly ModuleCondition[];
  /** Default: none. */
  readonly postcondition?: readonly ModuleCondition[];
}

/** Options for one object of a module. */
export interface ModuleResourceOptions extends ModuleApplyOptions, TerraformResourceOptions {
  /** Default: none. */
  readonly lifecycle?: ModuleLifecycle;
}

/** Options of {@link terraformModule}. A model's file gives them to the command as its `terraform` export. */
export interface TerraformModuleOptions extends ModuleApplyOptions, TerraformOptions {
  /** For objects to which neither the intent nor the bundle gives a namespace. Default: the variable `namespace`. */
  readonly namespace?: string;
  /** Options by `Kind/name` or `Kind/namespace/name`; an `envPatch` has the kind `EnvPatch`. Default: none. */
  readonly resources?: Readonly<Record<string, ModuleResourceOptions>>;
  /** New defaults for the variables, by input name. Default: the inputs' own. */
  readonly inputs?: Readonly<Record<string, string | number | boolean | undefined>>;
  /**
   * What to do with a Secret that holds literal values, which would be written to the files. A value from an input is
   * never written. Default: `'refuse'`.
   */
  readonly secrets?: 'refuse' | 'omit' | 'include';
  /**
   * The name of the `module` block that calls the module, or `false` if the folder is itself the root module, as under
   * Terragrunt. `moved` and `import` blocks are written for that place. Default: the bundle's name.
   */
  readonly calledAs?: string | false;
  /** The options of the `CdktfBundle` that the module replaces, for the `moved` blocks. Default: the module's own. */
  readonly movedFrom?: { readonly namespace?: string; readonly addressPrefix?: string };
}
