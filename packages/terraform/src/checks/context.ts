import type { Finding, Scope, Shapes } from '@kubeloom/core/internal';
import type { Item, PlanOptions } from '../plan/types';
import type { Writer } from '../syntax/writer';
import type { Code } from './codes';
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
  readonly writer: Writer;
  /** The options that a module or a stack adds, for a bundle and for one object. Default: none. */
  readonly shapes?: { readonly bundle?: Shapes; readonly resource?: Shapes };
  /** What other bundles have put in the same configuration. Default: nothing. */
  readonly index?: StackIndex;
  /** Gives items other addresses than their usual ones. Default: none has another. */
  readonly readdress?: (items: readonly Item[], scope: Scope, options: PlanOptions) => Item[];
  /** Its own checks. Default: none. */
  readonly checks?: readonly ((context: Context) => void)[];
}

export interface Context extends Target {
  readonly scope: Scope;
  /** The objects, then the env patches. */
  readonly items: readonly Item[];
  report(code: Code, finding: Omit<Finding, 'code' | 'severity'>): void;
}
