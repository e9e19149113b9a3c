/** A place in a file. */
export interface FilePosition {
  /** As it was given to `readManifests`. */
  readonly file: string;
  /** From 1. */
  readonly line: number;
  /** From 1. */
  readonly column: number;
}

/** Why something cannot be read, and what to do about it. */
export interface Problem {
  readonly cause: string;
  readonly fix: string;
}

/** A file that cannot be read as manifests. It never holds a Secret's value. Test for it by `name`. */
export class ManifestError extends Error {
  override readonly name = 'ManifestError';

  constructor(
    /** What is wrong. `message` has this, the place and the fix. */
    readonly problem: string,
    /** What to do about it. */
    readonly fix?: string,
    /** Absent when the problem is with a whole file, which `problem` then names. */
    readonly place?: FilePosition,
    /** The line at `place`, as far as it is safe to show. */
    readonly sourceLine?: string,
  ) {
    super(`${place ? `${place.file}:${place.line}:${place.column}: ` : ''}${problem}${fix ? `\n  Fix: ${fix}` : ''}`);
  }
}

/** Why a file could not be opened, without the call and path that Node adds. */
export function reasonOf(error: unknown): string {
  const { message } = error as Error;
  return /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}
