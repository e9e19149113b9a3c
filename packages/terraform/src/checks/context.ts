import type { Finding, Scope } from '@kubeloom/core/adapter';
import type { TerraformLateValues } from '../late/late-values';
import type { Item, PlanOptions } from '../plan/types';
import type { Code } from './codes';
import type { Shapes } from './shapes';
import type { StackIndex } from './stack-index';

/** The usual fix for what `kubernetes_manifest` cannot do, to follow a comma or end a sentence. */
export const USE_KUBECTL = "use resourceType: 'kubectl_manifest' (--resource-type on the command line)";

/** The shortest key under `resources` that names this object. */
export function keyOf({ scope }: Context, { subject }: Item): string {
  return String(scope.keysOf(subject.id)[0]);
}

/** Where a bundle is being rendered, and how. */
export interface Target {
  readonly options: PlanOptions;
  readonly late: TerraformLateValues;
  /** The options that the host adds, for a bundle and for one object. Default: none. */
  readonly shapes?: { readonly bundle?: Shapes; readonly resource?: Shapes };
  /** What other bundles have put in the same configuration. Default: nothing. */
  readonly index?: StackIndex;
  /** The host's own checks. Default: none. */
  readonly checks?: readonly ((context: Context) => void)[];
}

export interface Context extends Target {
  readonly scope: Scope;
  /** The objects, then the env patches. */
  readonly items: readonly Item[];
  report(code: Code, finding: Omit<Finding, 'code' | 'severity'>): void;
}
