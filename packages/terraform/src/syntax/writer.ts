import type { Value } from '@kubeloom/core/adapter';
import type { Hcl } from './dialect';

/** Where a literal stands: in a manifest, or in another argument of a resource. */
export type Place = 'manifest' | 'manifestKey' | 'argument' | 'argumentKey';

/** What writes a plan down: a module at once, and a cdktf stack at its synth, when its tokens have expressions. */
export interface Writer {
  /** What to put among a resource's arguments for the template, or the tree of them, that `print` makes of a late value. */
  write(value: Value, place: Place, print: (hcl: Hcl, value: Value) => unknown): unknown;
  /** Text that is the same for two values only if they are sure to be. Default: a late value's own marker. */
  identify?(value: Value): string;
  /** A template for a literal that would not be carried in its usual form. Default: all are. */
  escape?(literal: string | number, place: Place): string | undefined;
}
