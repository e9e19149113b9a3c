import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { helmBinary, type HelmVersion } from './binaries';
import { isolatedEnv, run, succeeded, type RunResult } from './run';

/** One version of Helm, with folders of its own and the lab as its only cluster. */
export interface Helm {
  /** The path of a program that is this Helm, for code under test to call. It takes nothing from its environment. */
  readonly program: string;
  /** Throws, with Helm's output, when it fails. */
  run(args: readonly string[], input?: string): Promise<RunResult>;
  attempt(args: readonly string[], input?: string): Promise<RunResult>;
}

const shellWord = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

export async function helmIn(
  version: HelmVersion,
  folder: string,
  kubeconfig: string,
  signal: AbortSignal,
): Promise<Helm> {
  // Helm keeps its settings, cache and plugins under HOME.
  const home = mkdtempSync(join(folder, 'helm-'));
  const env = { ...isolatedEnv(home), KUBECONFIG: kubeconfig };
  const command = [...Object.entries(env).map(([name, value]) => `${name}=${value}`), await helmBinary(version)];
  const program = join(home, 'helm');
  writeFileSync(program, `#!/bin/sh\nexec /usr/bin/env -i ${command.map(shellWord).join(' ')} "$@"\n`, { mode: 0o755 });

  const attempt: Helm['attempt'] = (args, input) => run(program, args, { env, input, signal });
  return { program, attempt, run: async (args, input) => succeeded(await attempt(args, input), 'helm', args) };
}
