import { execFile } from 'node:child_process';
import type { Get, Reply } from '@kubeloom/cluster/internal';
import { UsageError } from '../terminal/errors';

const AT_ONCE = 4;
const PATIENCE = '2m';
/** A page of Secrets can be large. */
const MOST_BYTES = 500 * 2 ** 20;

/** What concerns one path. Anything else means that there is no talking to the server. */
const REFUSED =
  /^Error from server \((Forbidden|Expired|NotFound|ServiceUnavailable|MethodNotAllowed|InternalError)\)/m;

function ask(args: readonly string[], env: NodeJS.ProcessEnv): Promise<Reply> {
  return new Promise((resolve, reject) => {
    execFile('kubectl', args, { env, maxBuffer: MOST_BYTES }, (error, stdout, stderr) => {
      const refusal = REFUSED.exec(stderr)?.[1];
      if (error?.code === 'ENOENT')
        reject(
          new UsageError('kubectl is not on the PATH.', [
            'Fix: Install it, or take the snapshot where it is installed.',
          ]),
        );
      else if (error && refusal) resolve({ refusal });
      else if (error) {
        const said = stderr.trim().split('\n').at(-1) || error.message;
        reject(
          new UsageError(`kubectl failed: ${said}`, [
            'Fix: See that `kubectl get namespaces` works, or name another --context.',
          ]),
        );
      } else {
        try {
          resolve({ body: JSON.parse(stdout) });
        } catch {
          // The parser's message would quote the reply.
          reject(
            new UsageError(`The reply to \`kubectl ${args.join(' ')}\` is not JSON.`, [
              'Fix: See whether a proxy answers in place of the cluster.',
            ]),
          );
        }
      }
    }).stdin?.end();
  });
}

/** Reads paths of the API with the user's kubectl, which has their credentials. It sends nothing but GET. */
export function kubectlGet(env: NodeJS.ProcessEnv, context: string | undefined): Get {
  const flags = [`--request-timeout=${PATIENCE}`, ...(context === undefined ? [] : [`--context=${context}`])];
  const lanes: Promise<unknown>[] = Array.from({ length: AT_ONCE }, () => Promise.resolve());
  return (path) => {
    // After a failure, those that wait in its lane fail too.
    const reply = (lanes.shift() as Promise<unknown>).then(() => ask(['get', `--raw=${path}`, ...flags], env));
    lanes.push(reply);
    return reply;
  };
}
