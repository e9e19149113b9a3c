import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { withLock } from './lock';
import { run, succeeded } from './run';

/** The version that the lab runs unless asked for another. */
export const KUBERNETES_VERSION = '1.34.3';

/** Every server version that the lab can run, oldest first. */
export const KUBERNETES_VERSIONS = [
  '1.25.3',
  '1.29.4',
  '1.30.3',
  '1.31.4',
  '1.32.3',
  '1.33.4',
  KUBERNETES_VERSION,
] as const;

export type KubernetesVersion = (typeof KUBERNETES_VERSIONS)[number];
export type ProviderVersion = '2.38.0' | '3.1.0';
export type Engine = 'tofu' | 'terraform';

export const PLATFORM = `${process.platform}_${process.arch === 'x64' ? 'amd64' : process.arch}`;

const TOOLS = {
  etcd: 'etcd=3.4.16',
  kubectl: `kubernetes-client=${KUBERNETES_VERSION}`,
  kubelet: `kubernetes-node=${KUBERNETES_VERSION}`,
  'kube-proxy': `kubernetes-node=${KUBERNETES_VERSION}`,
  coredns: 'coredns=1.8.4',
  crane: 'crane=0.21.6',
  tofu: 'opentofu=1.11.5',
  terraform: 'terraform=1.15.5',
};

export function toolBinary(name: keyof typeof TOOLS): Promise<string> {
  return locate(name, TOOLS[name], (prefix) => join(prefix, 'bin', name));
}

export function serverBinary(name: string, version: KubernetesVersion): Promise<string> {
  const file = version === KUBERNETES_VERSION ? name : join(version, name);
  return locate(file, `kubernetes-server=${version}`, (prefix) => join(prefix, 'bin', name));
}

export const HELM_VERSIONS = ['3.19.0', '4.2.0'] as const;
export type HelmVersion = (typeof HELM_VERSIONS)[number];

export function helmBinary(version: HelmVersion): Promise<string> {
  return locate(`helm_v${version}`, `kubernetes-helm=${version}`, (prefix) => join(prefix, 'bin', 'helm'));
}

export function providerBinary(version: ProviderVersion): Promise<string> {
  return providerNamed('kubernetes', version);
}

/** The version of `alekc/kubectl`, the provider of `kubectl_manifest`. */
export const KUBECTL_PROVIDER_VERSION = '2.1.3';

export function kubectlProviderBinary(): Promise<string> {
  return providerNamed('kubectl', KUBECTL_PROVIDER_VERSION);
}

// conda-forge files every provider under hashicorp.
function providerNamed(name: string, version: string): Promise<string> {
  return locate(`terraform-provider-${name}_v${version}`, `terraform-provider-${name}=${version}`, (prefix) => {
    const folder = join(prefix, 'plugins/registry.terraform.io/hashicorp', name, version, PLATFORM);
    return join(folder, ...readdirSync(folder));
  });
}

async function locate(file: string, spec: string, inPackage: (prefix: string) => string): Promise<string> {
  const folder = process.env.KUBELOOM_LAB_BIN;
  if (!folder) return inPackage(await cached(spec.replace('=', '-'), (prefix) => micromamba(prefix, spec, file)));
  const path = resolve(folder, file);
  if (existsSync(path)) return path;
  throw new Error(
    `KUBELOOM_LAB_BIN is set, but ${path} does not exist. Put it there (conda-forge has it in ${spec}), ` +
      'or unset KUBELOOM_LAB_BIN to have micromamba install it.',
  );
}

/** The folder `name` of the lab's cache, which `make` creates if it is not there. */
export async function cached(name: string, make: (folder: string) => Promise<void>): Promise<string> {
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'kubeloom', 'lab');
  const prefix = join(cache, name);
  if (existsSync(prefix)) return prefix;
  mkdirSync(cache, { recursive: true });
  await withLock(join(cache, 'install.lock'), async () => {
    if (existsSync(prefix)) return;
    // The prefix appears in one rename, so an interrupted install is never taken for a whole one.
    const staging = mkdtempSync(join(cache, 'staging-'));
    try {
      await make(join(staging, 'env'));
      if (!existsSync(prefix)) renameSync(join(staging, 'env'), prefix);
    } finally {
      rmSync(staging, { recursive: true, force: true });
    }
  });
  return prefix;
}

async function micromamba(prefix: string, spec: string, file: string): Promise<void> {
  const args = ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', '--override-channels', '--no-deps', spec];
  const result = await run('micromamba', args, { env: process.env }).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code !== 'ENOENT') throw cause;
    throw new Error(
      `The lab needs ${file}. Either put micromamba on the PATH, and the lab will install ${spec} from conda-forge, ` +
        'or set KUBELOOM_LAB_BIN to a folder that holds the binaries. See docs/lab.md.',
      { cause },
    );
  });
  succeeded(result, 'micromamba', args);
}
