import type { Finding, Scope } from '@kubeloom/core/internal';
import type { TerraformStack } from 'cdktf';
import type { TerraformLateValues } from '../late/late-values';
import type { CdktfBundleOptions } from '../options';
import type { StackIndex } from '../plan/stack-index';
import type { Item } from '../render/resource';
import type { Code } from './codes';

/** Where a bundle is being rendered, and how. */
export interface Target {
  readonly options: CdktfBundleOptions;
  readonly stack: TerraformStack;
  readonly index: StackIndex;
  readonly late: TerraformLateValues;
}

export interface Context extends Target {
  readonly scope: Scope;
  /** The objects, then the env patches. */
  readonly items: readonly Item[];
  report(code: Code, finding: Omit<Finding, 'code' | 'severity'>): void;
}
