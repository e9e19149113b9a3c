import { CommanderError } from 'commander';
import { asUsageError } from './terminal/errors';
import { createProgram } from './program';
import { styled, Terminal, type Io } from './terminal/terminal';

/** Runs one command line, and gives its exit status: 0 fine, 1 errors found, 2 bad usage or unreadable input. */
export async function run(args: readonly string[], io: Io): Promise<number> {
  const terminal = new Terminal(io);
  let status = 0;
  try {
    await createProgram(terminal, (result) => (status = result)).parseAsync(args, { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    const usage = asUsageError(error);
    const [message, ...details] = usage
      ? [usage.message, ...usage.details.map((line) => `  ${line}`)]
      : ['kubeloom failed. This is a bug in it, not in your input.', ...String((error as Error).stack).split('\n')];
    terminal.warn([[styled('red', 'error:'), ` ${message}`], ...details]);
    return 2;
  } finally {
    terminal.clearProgress();
  }
}
