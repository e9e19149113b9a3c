/**
 * How a toolchain's late values work: those that it fills in after `compile`, such as a cdktf token or a cdk8s `Lazy`.
 * An adapter passes this to `compile`; applications have no need of it.
 */
export interface LateValues {
  /** Whether `value` is late, or is a string with something late inside it. */
  isLate(value: unknown): boolean;
  /** The late value as text, for a number or boolean that stands where Kubernetes wants a string. */
  text(value: unknown): unknown;
  /** The base64 form of a late value's text. */
  base64(value: unknown): unknown;
  /** `prefix`, then the first `length` hex digits of the SHA-256 of the parts' joined text. Some part is late. */
  hash(parts: readonly unknown[], format: { readonly prefix: string; readonly length: number }): unknown;
  /** A late value for the parts' joined text, which is written once however often it is used. Default: each use repeats them. */
  join?(parts: readonly unknown[]): unknown;
  /** One of two texts, by whether a late value matches a pattern. Default: an input cannot be given a late value. */
  match?(value: unknown, match: LateMatch): unknown;
  /** The literal text around the late values in a string: one run more than there are values. Default: only its start is known. */
  literalRuns?(text: string): readonly string[];
}

/** A choice between two texts. */
export interface LateMatch {
  /** A regular expression in the syntax that RE2 and JavaScript share. It may match anywhere. */
  readonly pattern: string;
  readonly then: string;
  readonly otherwise: string;
}

const unchanged = (value: unknown): unknown => value;

/** Without an adapter nothing is late, so only `isLate` is ever asked. */
export const noLateValues: LateValues = { isLate: () => false, text: unchanged, base64: unchanged, hash: unchanged };
