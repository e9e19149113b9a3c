import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { connect } from './client';
import { labOver, type Lab } from './lab';

/** The images that the node has. It can pull no other. */
export const IMAGES = {
  /** BusyBox, which serves `ok` on `$PORT` or 8080. It names no user, so it runs as root. */
  root: 'registry.example/lab/root:1',
  /** The same, as the user `app`. */
  named: 'registry.example/lab/named:1',
  /** The same, as the user 1000. */
  numeric: 'registry.example/lab/numeric:1',
  /** BusyBox and curl, as the user 1000. It only waits. */
  idle: 'registry.example/lab/idle:1',
  /** nginx, as the user 101, which serves the pod's name on 8080. It has curl too. */
  nginx: 'registry.example/lab/nginx:1',
  postgres: 'registry.example/lab/postgres:1',
  /** A stand-in for PostgREST. */
  rest: 'registry.example/lab/rest:1',
} as const;

/** The lab that has the node, which all the suites of a run share. `stop()` leaves it running. */
export function joinNode(): Promise<Lab> {
  const kubeconfig = process.env.KUBELOOM_NODE;
  if (!kubeconfig) throw new Error('This suite needs the node. Run it with: npm run test:node -- PATTERN');
  const read = (file: string): string => readFileSync(join(dirname(kubeconfig), file), 'utf8');
  const { clusters, users } = JSON.parse(readFileSync(kubeconfig, 'utf8'));
  const tls = { cert: read('apiserver.crt'), key: read('apiserver.key') };
  const client = connect(clusters[0].cluster.server, tls.cert, users[0].user.token);
  return labOver(async () => ({ client, kubeconfig, tls }));
}
