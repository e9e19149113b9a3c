import { CommanderError } from 'commander';
import { createProgram } from './program';
import type { Terminal } from './terminal/terminal';

/** Runs one command line, and gives its exit status: 0 fine, 1 errors found, 2 bad usage or unreadable input. */
export async function run(args: readonly string[], terminal: Terminal): Promise<number> {
  let status = 0;
  try {
    await createProgram(terminal, (result) => (status = result)).parseAsync(args, { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    terminal.fail(error);
    return 2;
  } finally {
    terminal.clearProgress();
  }
}
