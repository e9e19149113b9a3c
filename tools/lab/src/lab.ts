import { setMaxListeners } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { toolBinary, type HelmVersion } from './binaries';
import type { Client } from './client';
import { startControlPlane, type ControlPlane, type LabOptions, type Launch } from './control-plane';
import { startDaemon, startSweeper, type Daemon } from './daemon';
import { helmIn, type Helm } from './helm';
import { objectsOf, type Objects } from './objects';
import { isolatedEnv, run, succeeded, type RunResult } from './run';
import { terraformIn, type Terraform, type TerraformOptions } from './terraform';

/** A real control plane on loopback. There is no kubelet: a test plays its part by patching pod status. */
export interface Lab extends Objects, Pick<Client, 'request'> {
  /** The path of a kubeconfig with full rights. */
  readonly kubeconfig: string;
  /** The server's certificate for 127.0.0.1 and its key, in PEM, which a test's webhook may serve too. */
  readonly tls: ControlPlane['tls'];
  /** A new empty folder, removed with the lab. */
  tempFolder(): string;
  /** Throws, with kubectl's output, when it fails. */
  kubectl(args: readonly string[], input?: string): Promise<RunResult>;
  terraform(folder: string, options?: TerraformOptions): Terraform;
  helm(version: HelmVersion): Promise<Helm>;
  /** Ends every process and removes every file. The same happens when this process ends first. */
  stop(): Promise<void>;
}

export function startLab(options: LabOptions = {}): Promise<Lab> {
  return labOver((folder, launch) => startControlPlane(folder, options, launch));
}

export async function labOver(start: (folder: string, launch: Launch) => Promise<ControlPlane>): Promise<Lab> {
  const folder = mkdtempSync(join(tmpdir(), 'kubeloom-lab-'));
  const sweeper = startSweeper(folder);
  const daemons: Daemon[] = [];
  const commands = new AbortController();
  const { signal } = commands;
  setMaxListeners(0, signal);

  function launch(program: string, args: readonly string[]): Daemon {
    const daemon = startDaemon(program, args, folder);
    daemons.push(daemon);
    return daemon;
  }

  async function stop(): Promise<void> {
    commands.abort();
    await Promise.all(daemons.map((daemon) => daemon.stop()));
    await sweeper.stop();
  }

  try {
    const { client, kubeconfig, tls } = await start(folder, launch);
    signal.addEventListener('abort', client.close);
    const objects = objectsOf(client);
    await objects.createNamespace('default');
    return {
      ...objects,
      request: client.request,
      kubeconfig,
      tls,
      tempFolder: () => mkdtempSync(join(folder, 'work-')),
      async kubectl(args, input) {
        const env = { ...isolatedEnv(folder), KUBECONFIG: kubeconfig };
        return succeeded(await run(await toolBinary('kubectl'), args, { env, input, signal }), 'kubectl', args);
      },
      terraform: (cwd, terraformOptions = {}) => terraformIn(cwd, terraformOptions, folder, signal),
      helm: (version) => helmIn(version, folder, kubeconfig, signal),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
