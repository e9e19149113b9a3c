import type { ManifestError } from '@kubeloom/manifests/internal';
import { excerpt } from './excerpt';

/** Bad usage or unreadable input. The command prints the message, with no stack, and exits with status 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError';

  /** @param details - Further lines, such as the fix. A line break inside any one text is printed escaped. */
  constructor(
    message: string,
    readonly details: readonly string[] = [],
  ) {
    super(message);
  }
}

/** The error as the command reports it, if it is the user's to fix. */
export function asUsageError(error: unknown): UsageError | undefined {
  const name = (error as Error | undefined)?.name;
  if (name !== 'ManifestError') return name === 'UsageError' ? (error as UsageError) : undefined;
  const { problem, fix, place, sourceLine } = error as ManifestError;
  return new UsageError(place ? `${place.file}:${place.line}:${place.column}: ${problem}` : problem, [
    ...(place && sourceLine
      ? excerpt(sourceLine, place.line, Math.min(place.column, sourceLine.replace(/\(hidden\)$/, '').length + 1))
      : []),
    ...(fix ? [`Fix: ${fix}`] : []),
  ]);
}

/** Runs a library's check of what the user gave, whose error is the user's to fix. */
export function asUsage(check: () => void): void {
  try {
    check();
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}
