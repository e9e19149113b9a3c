import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { cached, toolBinary } from '../binaries';
import { run, succeeded } from '../run';
import { contained } from './contained';

const RECIPE = join(__dirname, 'recipe');

/** Debian's package for each program that the node needs on this machine. */
const PACKAGES = {
  'qemu-system-x86_64': 'qemu-system-x86',
  mmdebstrap: 'mmdebstrap',
  mke2fs: 'e2fsprogs',
  ip: 'iproute2',
  unshare: 'util-linux',
  setpriv: 'util-linux',
};

/** Throws, naming what to install, unless this machine can build and run the guest. */
export function assertNodeCanRun(): void {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const missing = Object.entries(PACKAGES).filter(([name]) => !folders.some((each) => existsSync(join(each, name))));
  if (missing.length > 0) {
    const packages = new Set(missing.map(([, name]) => name));
    throw new Error(
      `The lab's node needs programs that are not on the PATH: ${missing.map(([name]) => name).join(', ')}. ` +
        `On Debian 12, run: apt-get install --no-install-recommends ${[...packages].join(' ')}`,
    );
  }
  if (process.getuid?.() !== 0 || process.arch !== 'x64')
    throw new Error("The lab's node needs root on an amd64 machine, to build its disk and to make its namespaces.");
}

/** The folder of the guest's `kernel`, `initrd` and `disk`. A change to the recipe builds a new one. */
export async function guestFolder(): Promise<string> {
  const programs = [await toolBinary('kubelet'), await toolBinary('kube-proxy'), await toolBinary('coredns')];
  const hash = createHash('sha256').update(programs.join());
  for (const name of readdirSync(RECIPE, { recursive: true, encoding: 'utf8' }).sort()) {
    if (statSync(join(RECIPE, name)).isFile()) hash.update(name).update(readFileSync(join(RECIPE, name)));
  }
  return cached(`node-${hash.digest('hex').slice(0, 12)}`, async (folder) => {
    console.log("Building the node's disk.");
    mkdirSync(folder);
    const args = [join(RECIPE, 'build.sh'), folder, ...programs];
    // In namespaces of its own, so that neither a process nor a mount outlives an interrupted build.
    succeeded(await run('setpriv', [...contained(), 'sh', ...args], { env: process.env }), 'sh', args);
  });
}
