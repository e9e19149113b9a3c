import { execFile } from 'node:child_process';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { compile } from '@kubeloom/core';
import { startLab, type Lab } from '@kubeloom/lab';
import { acme, shop } from '@kubeloom/shop';
import { playKubelet } from '../../testing';
import { installCrds, realCrds } from '../../testing/crds';

const ROOT = resolve(__dirname, '../../../../..');

export const PARTS = ['platform', 'shop'];
export const objects = [acme.cluster, shop({ stage: 'prod' })].flatMap((bundle) => compile(bundle).objects);

/** Runs an example app as its toolchain's command would, for the production stage. */
export async function synth(app: string, cwd: string): Promise<string> {
  const args = ['--tsconfig', join(ROOT, 'tsconfig.json'), join(ROOT, 'apps', app, 'main.ts')];
  const env = { PATH: process.env.PATH, SHOP_STAGE: 'prod' };
  await promisify(execFile)(join(ROOT, 'node_modules/.bin/tsx'), args, { cwd, env });
  return cwd;
}

/** Reports each ExternalSecret as ready, until the returned function is awaited. It writes no Secret. */
function playExternalSecrets(lab: Lab): () => Promise<void> {
  let playing = true;
  const status = { conditions: [{ type: 'Ready', status: 'True' }] };
  const done = (async () => {
    for (; playing; await sleep(250)) {
      const all = await lab.list({ apiVersion: 'external-secrets.io/v1', kind: 'ExternalSecret' });
      for (const each of all.filter((one) => !one.status)) await lab.patch(each, { status }, 'status');
    }
  })();
  return () => ((playing = false), done);
}

/** A lab with the real definitions of the production stage's kinds, in which pods start. */
export async function productionCluster(): Promise<Lab> {
  const lab = await startLab({ controllers: true });
  const isUsed = ({ spec }) =>
    objects.some(({ apiVersion, kind }) => kind === spec.names.kind && apiVersion.startsWith(`${spec.group}/`));
  await installCrds(lab, realCrds().filter(isUsed));
  const players = [playKubelet(lab), playExternalSecrets(lab)];
  return { ...lab, stop: () => Promise.all(players.map((stop) => stop())).then(lab.stop) };
}
