import { Readable } from 'node:stream';
import { run } from './run';
import { Terminal } from './terminal/terminal';

export interface Captured {
  readonly status: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs a command line in this process, on streams of its own. */
export async function kubeloom(
  args: readonly string[],
  stdin: string | Buffer = '',
  env: NodeJS.ProcessEnv = {},
): Promise<Captured> {
  let [stdout, stderr] = ['', ''];
  const terminal = new Terminal({
    stdin: () => Readable.from([Buffer.from(stdin)]),
    stdout: { write: (text) => (stdout += text) },
    stderr: { write: (text) => (stderr += text) },
    env,
  });
  const status = await run(args, terminal);
  return { status, stdout, stderr };
}
