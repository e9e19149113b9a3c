import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename } from 'node:path';
import { text } from 'node:stream/consumers';

export interface RunResult {
  /** -1 when a signal ended the program. */
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
}

export interface RunOptions {
  readonly env: NodeJS.ProcessEnv;
  readonly cwd?: string;
  readonly input?: string;
  readonly signal?: AbortSignal;
}

export async function run(program: string, args: readonly string[], options: RunOptions): Promise<RunResult> {
  const { input, ...spawnOptions } = options;
  const child = spawn(program, args, { ...spawnOptions, killSignal: 'SIGKILL' });
  // A program that exits before reading its input explains itself through its status.
  child.stdin.on('error', () => undefined).end(input);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { code: child.exitCode ?? -1, stdout, stderr };
}

export function succeeded(result: RunResult, program: string, args: readonly string[]): RunResult {
  if (result.code === 0) return result;
  const output = `${result.stderr}\n${result.stdout.slice(-4000)}`;
  throw new Error(`${basename(program)} ${args.join(' ')} exited with ${result.code}:\n${output}`);
}

/** Built from nothing, so that no kubeconfig, `KUBE_*`, `TF_*` or proxy setting of the user's gets through. */
export function isolatedEnv(home: string): NodeJS.ProcessEnv {
  // A lazier garbage collector trades memory for much less CPU in these Go programs.
  return { PATH: process.env.PATH, HOME: home, GOGC: '300', CHECKPOINT_DISABLE: '1' };
}
