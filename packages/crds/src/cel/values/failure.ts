/**
 * Why an expression has no value.
 *
 * - `error`: it fails on the server too, which then refuses the object.
 * - `late`: it reads a value that is not known yet.
 * - `unsupported`: it needs something that we lack.
 * - `costly`: it takes more work than we allow.
 */
export type Reason = 'error' | 'late' | 'unsupported' | 'costly';

/** Thrown, but not an `Error`: `||` and `&&` catch these as a matter of course, and a stack trace is slow to take. */
export class Failure {
  constructor(
    readonly reason: Reason,
    readonly message: string,
  ) {}
}

export function fail(message: string, reason: Reason = 'error'): never {
  throw new Failure(reason, message);
}

/** The state of one evaluation. */
export class Meter {
  /** Whether a value was read whose type the server cannot know until it runs the rule. */
  sawDynamic = false;

  constructor(public steps: number) {}

  spend(steps: number): void {
    if ((this.steps -= steps) < 0) fail('it takes too many steps', 'costly');
  }
}
