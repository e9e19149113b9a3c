import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import { CdktfBundle, type CdktfBundleOptions } from '@kubeloom/cdktf';
import type { Bundle } from '@kubeloom/core';
import type { Lab, Terraform, TerraformOptions } from '@kubeloom/lab';
import { App, LocalBackend, TerraformStack } from 'cdktf';

export interface ProjectOptions extends TerraformOptions {
  /** Whether to synthesise HCL, as `cdktf synth --hcl` does. Left out: JSON. */
  readonly hcl?: boolean;
}

/** What one plan or apply came to. */
export interface Outcome {
  /** Each error, led by the address of its resource where it has one. */
  readonly errors: string[];
  /** The planned action, such as `update`, `replace` or `import`, by address. Empty for an empty plan. */
  readonly changes: Record<string, string>;
  /** Terraform's progress lines, in order. */
  readonly log: string[];
}

/** One stack with its own state, pointed at a lab. */
export interface Project {
  readonly folder: string;
  /** For anything that the methods here do not cover. `init` has run once `plan` or `apply` has. */
  readonly terraform: Terraform;
  /** Runs `init`, unless the last one was for the same `needs`: any text that changes with the providers and modules. */
  initFor(needs: string): Promise<void>;
  /** A stack in `app` with this project's provider and state. `collect` takes it after `app.synth()`. */
  stackIn(app: App, id: string): TerraformStack;
  collect(stack: TerraformStack): void;
  /** Replaces the configuration with what `define` adds to a new stack, and returns what `define` did. */
  synth<T>(define: (stack: TerraformStack) => T): T;
  /** Replaces the configuration with one bundle. */
  synthBundle(bundle: Bundle, options?: CdktfBundleOptions): CdktfBundle;
  setVariables(values: Record<string, unknown>): void;
  /** Never throws for an error of Terraform's, so that one bad object need not hide how the others did. */
  plan(...args: string[]): Promise<Outcome>;
  apply(...args: string[]): Promise<Outcome>;
}

function outcomeOf(output: string): Outcome {
  const events = output.split('\n').flatMap((line) => (line.startsWith('{') ? [JSON.parse(line)] : []));
  const errors = events.flatMap(({ diagnostic: found }) =>
    found?.severity === 'error' ? [`${found.address ?? ''} ${found.summary}: ${found.detail}`.trim()] : [],
  );
  const planned = events.filter(({ type }) => type === 'planned_change');
  return {
    errors,
    changes: Object.fromEntries(planned.map(({ change }) => [change.resource.addr, change.action])),
    log: events.map((event) => event['@message']),
  };
}

/** With them, every command reads the whole of each provider, though the lab's mirror never changes. */
function forgetChecksums(folder: string): void {
  const file = join(folder, '.terraform.lock.hcl');
  if (existsSync(file)) writeFileSync(file, readFileSync(file, 'utf8').replace(/^ *hashes = \[[^\]]*\]\n/gm, ''));
}

/** An app that writes into the lab's own folders. */
export function terraformApp(lab: Lab): App {
  return new App({ outdir: lab.tempFolder(), stackTraces: false });
}

export function terraformProject(lab: Lab, options: ProjectOptions = {}): Project {
  const folder = lab.tempFolder();
  // The engines and providers are short-lived, and would spend much of their time collecting garbage, and making
  // keys for the Unix socket between them.
  const env = { GOGC: '800', TF_DISABLE_PLUGIN_TLS: '1', ...options.env };
  const terraform = lab.terraform(folder, { ...options, env });
  const configFile = options.hcl ? 'cdk.tf' : 'cdk.tf.json';
  let initialisedFor: string | undefined;

  async function run(...args: string[]): Promise<Outcome> {
    const config = join(folder, configFile);
    if (existsSync(config))
      await project.initFor(readFileSync(config, 'utf8').includes('alekc/kubectl') ? 'kubectl' : '');
    else await project.initFor(initialisedFor ?? '');
    const { code, stdout, stderr } = await terraform.run(args);
    const outcome = outcomeOf(stdout);
    if (code !== 0 && outcome.errors.length === 0) outcome.errors.push(`Terraform exited with ${code}: ${stderr}`);
    return outcome;
  }

  const project: Project = {
    folder,
    terraform,
    async initFor(needs) {
      if (needs === initialisedFor) return;
      await terraform.init();
      forgetChecksums(folder);
      initialisedFor = needs;
    },
    stackIn(app, id) {
      // Read by the stack's constructor and by the app's manifest.
      process.env.SYNTH_HCL_OUTPUT = String(options.hcl === true);
      const stack = new TerraformStack(app, id);
      delete process.env.SYNTH_HCL_OUTPUT;
      new LocalBackend(stack, { path: join(folder, 'terraform.tfstate') });
      new KubernetesProvider(stack, 'kubernetes', { configPath: lab.kubeconfig });
      if (options.provider) stack.addOverride('terraform.required_providers.kubernetes.version', options.provider);
      return stack;
    },
    collect(stack) {
      const app = App.of(stack);
      const written = join(app.outdir, app.manifest.forStack(stack).synthesizedStackPath);
      copyFileSync(written, join(folder, configFile));
    },
    synth(define) {
      const app = terraformApp(lab);
      const stack = project.stackIn(app, 'test');
      const defined = define(stack);
      app.synth();
      project.collect(stack);
      return defined;
    },
    synthBundle: (bundle, bundleOptions) =>
      project.synth((stack) => new CdktfBundle(stack, 'bundle', bundle, bundleOptions)),
    setVariables: (values) => writeFileSync(join(folder, 'terraform.tfvars.json'), JSON.stringify(values)),
    plan: (...args) => run('plan', '-input=false', '-json', ...args),
    apply: (...args) => run('apply', '-input=false', '-json', '-auto-approve', ...args),
  };
  return project;
}

/** Applies, and fails the test on any error. */
export async function expectApply(project: Project, ...args: string[]): Promise<Outcome> {
  const outcome = await project.apply(...args);
  expect(outcome.errors).toEqual([]);
  return outcome;
}

export async function expectEmptyPlan(project: Project): Promise<void> {
  const { errors, changes } = await project.plan();
  expect({ errors, changes }).toEqual({ errors: [], changes: {} });
}
