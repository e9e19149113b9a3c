// usage: main.ts COMMAND...
// Runs the command beside the node, in a network namespace that has only loopback. See docs/lab.md.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { KUBERNETES_VERSION, kubectlProviderBinary, providerBinary, serverBinary, toolBinary } from '../binaries';
import { startSweeper } from '../daemon';
import { run, succeeded } from '../run';
import { assertNodeCanRun, guestFolder } from './build';
import { contained } from './contained';
import { startNode } from './guest';

async function statusOf([program = '', ...args]: string[], env: NodeJS.ProcessEnv): Promise<number> {
  const [status] = await once(spawn(program, args, { stdio: 'inherit', env: { ...process.env, ...env } }), 'exit');
  return status ?? 1;
}

async function outside(command: string[]): Promise<number> {
  assertNodeCanRun();
  // A script that is killed while it waits for this process passes no signal on.
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || process.exit(1), 1000);
  // Nothing can be downloaded inside.
  const guest = await guestFolder();
  for (const tool of ['etcd', 'kubectl', 'tofu'] as const) await toolBinary(tool);
  await serverBinary('kube-apiserver', KUBERNETES_VERSION);
  await providerBinary('2.38.0');
  await kubectlProviderBinary();

  const folder = mkdtempSync(join(tmpdir(), 'kubeloom-node-'));
  const sweeper = startSweeper(folder);
  const self = [process.execPath, ...process.execArgv, __filename, guest];
  const status = await statusOf(['setpriv', ...contained('--net'), ...self, ...command], {
    TMPDIR: folder,
    KUBELOOM_NODE: 'starting',
  });
  await sweeper.stop();
  return status;
}

async function inside([guest = '', ...command]: string[]): Promise<number> {
  const args = ['link', 'set', 'lo', 'up'];
  succeeded(await run('ip', args, { env: process.env }), 'ip', args);
  console.log('Starting the node.');
  const { lab, assertRunning } = await startNode(guest);
  setInterval(assertRunning, 1000);
  return statusOf(command, { KUBELOOM_NODE: lab.kubeconfig });
}

(process.env.KUBELOOM_NODE === 'starting' ? inside : outside)(process.argv.slice(2)).then(
  (status) => process.exit(status),
  (error: Error) => {
    console.error(error.message);
    process.exit(1);
  },
);
