import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  KUBECTL_PROVIDER_VERSION,
  kubectlProviderBinary,
  PLATFORM,
  providerBinary,
  toolBinary,
  type Engine,
  type ProviderVersion,
} from './binaries';
import { isolatedEnv, run, succeeded, type RunResult } from './run';

export interface TerraformOptions {
  /** Left out: OpenTofu. */
  readonly engine?: Engine;
  /** The one version in the mirror, which the configuration must accept. Left out: 2.38.0. */
  readonly provider?: ProviderVersion;
  /** More variables, such as `TF_VAR_image`. */
  readonly env?: Readonly<Record<string, string>>;
}

export interface Plan extends RunResult {
  /** Whether there is nothing to change. */
  readonly empty: boolean;
}

/** One working folder, whose provider block must set `config_path` to the lab's kubeconfig. All but `run` throw on failure. */
export interface Terraform {
  init(...args: string[]): Promise<RunResult>;
  apply(...args: string[]): Promise<RunResult>;
  plan(...args: string[]): Promise<Plan>;
  destroy(...args: string[]): Promise<RunResult>;
  run(args: readonly string[]): Promise<RunResult>;
}

const UNATTENDED = ['-input=false', '-no-color'];

export function terraformIn(cwd: string, options: TerraformOptions, home: string, signal: AbortSignal): Terraform {
  const { engine = 'tofu', provider = '2.38.0' } = options;
  let config: Promise<string> | undefined;

  async function execute(args: readonly string[]): Promise<RunResult> {
    config ??= writeMirror(home, provider);
    const env = { ...isolatedEnv(home), TF_CLI_CONFIG_FILE: await config, TF_IN_AUTOMATION: '1', ...options.env };
    return run(await toolBinary(engine), args, { cwd, env, signal });
  }
  const checked = async (...args: string[]): Promise<RunResult> => succeeded(await execute(args), engine, args);

  return {
    run: execute,
    init: (...args) => checked('init', ...UNATTENDED, ...args),
    apply: (...args) => checked('apply', ...UNATTENDED, '-auto-approve', ...args),
    destroy: (...args) => checked('destroy', ...UNATTENDED, '-auto-approve', ...args),
    async plan(...args) {
      const result = await execute(['plan', ...UNATTENDED, '-detailed-exitcode', ...args]);
      if (result.code !== 2) succeeded(result, engine, ['plan', ...args]);
      return { ...result, empty: result.code === 0 };
    },
  };
}

/** Returns a CLI configuration whose only source of providers is a local folder, so no registry is ever asked. */
async function writeMirror(home: string, version: ProviderVersion): Promise<string> {
  const providers = [
    ['hashicorp/kubernetes', version, await providerBinary(version)],
    ['alekc/kubectl', KUBECTL_PROVIDER_VERSION, await kubectlProviderBinary()],
  ] as const;
  const mirror = mkdtempSync(join(home, 'mirror-'));
  for (const registry of ['registry.opentofu.org', 'registry.terraform.io']) {
    for (const [source, release, binary] of providers) {
      const folder = join(mirror, registry, source, release, PLATFORM);
      mkdirSync(folder, { recursive: true });
      symlinkSync(binary, join(folder, basename(binary)));
    }
  }
  const file = `${mirror}.tfrc`;
  writeFileSync(file, `provider_installation {\n  filesystem_mirror {\n    path = ${JSON.stringify(mirror)}\n  }\n}\n`);
  return file;
}
