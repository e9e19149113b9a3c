import type { TerraformApplyOptions, TerraformOptions, TerraformResourceOptions } from '@kubeloom/terraform';
import type { IResolvable, ITerraformDependable, TerraformProvider, TerraformResourceLifecycle } from 'cdktf';
import type { CdktfBundle } from './bundle';

/** Options that can be given for a whole bundle and for one object. The object's win. */
export interface ApplyOptions extends TerraformApplyOptions {
  /** The provider, which picks the cluster. Default: the one with no alias. */
  readonly provider?: TerraformProvider;
  /** What to apply first, in the same stack. An object's list adds to the bundle's. Default: only the bundle's own order. */
  readonly dependsOn?: readonly (ITerraformDependable | CdktfBundle)[];
}

/** Options for one object. */
export interface ResourceOptions extends ApplyOptions, TerraformResourceOptions {
  /** Terraform's `lifecycle` block. Default: none. */
  readonly lifecycle?: TerraformResourceLifecycle;
}

/** Options of {@link CdktfBundle}. */
export interface CdktfBundleOptions extends ApplyOptions, TerraformOptions {
  /**
   * The values of the bundle's inputs, by name. For a token, the input's constraints become preconditions.
   * Default: each has its `default`, and one with none is an error.
   */
  readonly inputs?: Readonly<Record<string, string | number | boolean | IResolvable | undefined>>;
  /** Options by `Kind/name` or `Kind/namespace/name`; an `envPatch` has the kind `EnvPatch`. Default: none. */
  readonly resources?: Readonly<Record<string, ResourceOptions>>;
}
