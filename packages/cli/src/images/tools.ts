// The user's own programs, which know their registries and credentials.
import { execFile } from 'node:child_process';
import { UsageError } from '../terminal/errors';

const PATIENCE = 60_000;
const MOST_BYTES = 2 ** 24;

interface Dialect {
  readonly program: string;
  readonly version: readonly string[];
  manifest(image: string): string[];
  config(image: string): string[];
}

const DIALECTS: readonly Dialect[] = [
  {
    program: 'skopeo',
    version: ['--version'],
    manifest: (image) => ['inspect', '--raw', '--', `docker://${image}`],
    config: (image) => ['inspect', '--raw', '--config', '--', `docker://${image}`],
  },
  {
    program: 'crane',
    version: ['version'],
    manifest: (image) => ['manifest', '--', image],
    config: (image) => ['config', '--', image],
  },
];

/** Reads one document of an image from its registry. It throws what the program has said. */
export type Ask = (what: 'manifest' | 'config', image: string) => Promise<unknown>;

function run(program: string, args: readonly string[], env: NodeJS.ProcessEnv): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(program, args, { env, timeout: PATIENCE, maxBuffer: MOST_BYTES }, (error, stdout, stderr) => {
      if (!error) return resolve(stdout);
      const last = stderr.trim().split('\n').at(-1) ?? '';
      const said = /\bmsg="(.*)"$/.exec(last)?.[1]?.replace(/\\(.)/g, '$1') ?? last.replace(/^Error: /, '');
      // A link to a registry's storage is signed in its query.
      const message = error.killed
        ? `${program} gave no answer in ${PATIENCE / 1000} s`
        : said.replace(/\?[^\s"]+/g, '');
      reject(Object.assign(new Error(message || error.message), { code: error.code }));
    }).stdin?.end();
  });
}

export async function findTool(env: NodeJS.ProcessEnv): Promise<Ask> {
  for (const dialect of DIALECTS) {
    try {
      await run(dialect.program, dialect.version, env);
      return async (what, image) => JSON.parse(await run(dialect.program, dialect[what](image), env)) as unknown;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== 'ENOENT')
        throw new UsageError(`Cannot run ${dialect.program}: ${message}`, [
          'Fix: Install it again, or take it off the PATH.',
        ]);
    }
  }
  throw new UsageError('Neither skopeo nor crane is on the PATH.', [
    'Fix: Install one of them, and log in with it to your private registries.',
  ]);
}
