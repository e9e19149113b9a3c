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

export function isUsageError(error: unknown): error is UsageError {
  return (error as Error | undefined)?.name === 'UsageError';
}

/** Why a file could not be opened, without the call and path that Node adds. */
export function reasonOf(error: unknown): string {
  const { message } = error as Error;
  return /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}
