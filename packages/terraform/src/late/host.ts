import type { Part } from '../syntax/template';

/** The text and the expressions that values come to when joined. No two neighbours are both text: see `joinParts`. */
export type PartsOf = (values: readonly unknown[]) => Part[];

/** Where a literal stands: in a manifest, or in another argument of a resource. */
export type Place = 'manifest' | 'manifestKey' | 'argument' | 'argumentKey';

/**
 * What writes a plan down: cdktf, whose late values are tokens that have no expression until the synth, or the module
 * writer, whose late values are variables. So the plan never reads a late value, and says instead what to write for one.
 */
export interface Host {
  /** Whether `value` is late, or is a string with something late inside it. */
  isLate(value: unknown): boolean;
  /** A late string that stands for the expression that `write` gives. */
  expression(write: (partsOf: PartsOf) => string): string;
  /** What to put among a resource's arguments for the template that `write` gives. */
  template(write: (partsOf: PartsOf) => string, place: Place): unknown;
  /** A late string for a local value that holds `value`. Default: the host writes no locals. */
  local?(value: string): string;
  /** A template for a literal that the host would not carry in its usual form. Default: it carries all. */
  escape?(literal: string | number, place: Place): string | undefined;
  /** The literal text around the late values in a string. Default: rules know only its start. */
  literalRuns?(text: string): readonly string[];
  /** Whether `value` is a piece of a late list or map, which means nothing alone. Default: none is. */
  isCollectionMarker?(value: unknown): boolean;
}
