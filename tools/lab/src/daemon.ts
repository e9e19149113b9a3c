import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { basename, join } from 'node:path';
import { isolatedEnv } from './run';

export interface Daemon {
  readonly name: string;
  readonly running: boolean;
  log(): string;
  stop(): Promise<void>;
}

/**
 * Runs a shell script in a process group of its own, holding its standard input open. The input ends on `stop()` and
 * also when this process dies in any way, which an exit handler could not promise: jest kills its workers.
 */
function tether(
  script: string,
  args: readonly string[],
  folder: string,
  output: number | 'ignore',
): Omit<Daemon, 'name' | 'log'> {
  const shell = spawn('/bin/sh', ['-c', script, 'sh', ...args], {
    cwd: folder,
    env: isolatedEnv(folder),
    detached: true,
    stdio: ['pipe', output, output],
  });
  const exited = once(shell, 'exit');
  shell.unref();
  (shell.stdin as Socket).unref();
  return {
    get running() {
      return shell.exitCode === null && shell.signalCode === null;
    },
    async stop() {
      shell.ref();
      shell.stdin?.destroy();
      await exited;
    },
  };
}

// Whichever ends first, the program or the input, ends the other.
const SUPERVISE =
  'exec 3<&0; "$@" 3<&- & program=$!; (read -r _ <&3; kill -KILL $program) & wait $program; kill -KILL 0';

export function startDaemon(program: string, args: readonly string[], folder: string): Daemon {
  const name = basename(program);
  const logFile = join(folder, `${name}.log`);
  const output = openSync(logFile, 'w');
  const shell = tether(SUPERVISE, [program, ...args], folder, output);
  closeSync(output);
  return Object.assign(shell, { name, log: () => readFileSync(logFile, 'utf8') });
}

/** Removes the folder on `stop()`, or when this process dies. */
export function startSweeper(folder: string): Pick<Daemon, 'stop'> {
  // The second try is for a daemon that was still writing as it died.
  return tether('read -r _; rm -rf "$1" || { sleep 1; rm -rf "$1"; }', [folder], folder, 'ignore');
}
