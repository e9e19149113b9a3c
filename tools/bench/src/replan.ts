// npm run bench -- replan [--rounds N]
// An empty plan of 150 objects through each resource type, against the lab.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import { CdktfBundle, type ResourceType } from '@kubeloom/cdktf';
import { bundle } from '@kubeloom/core';
import { startLab, type Lab, type Terraform } from '@kubeloom/lab';
import { App, LocalBackend, TerraformStack } from 'cdktf';
import { median } from './measure';
import { service } from './programs/model';

const SERVICES = 50;
const TARGET = 0.25;
const TICKS_PER_SECOND = 100;

interface Times {
  readonly wall: number;
  readonly cpu: number;
}

async function applied(lab: Lab, resourceType: ResourceType): Promise<Terraform> {
  const namespace = resourceType.replace('_', '-');
  const [folder, app] = [lab.tempFolder(), new App({ outdir: lab.tempFolder() })];
  const stack = new TerraformStack(app, 'bench');
  new LocalBackend(stack, { path: join(folder, 'terraform.tfstate') });
  new KubernetesProvider(stack, 'kubernetes', { configPath: lab.kubeconfig });
  const items = Array.from({ length: SERVICES }, (_, index) => service(`service-${index}`));
  // Naming the default would add the other provider to its plan.
  new CdktfBundle(
    stack,
    'bench',
    bundle('bench', { namespace }, items),
    resourceType === 'kubectl_manifest' ? { resourceType } : {},
  );
  app.synth();
  copyFileSync(join(app.outdir, 'stacks/bench/cdk.tf.json'), join(folder, 'cdk.tf.json'));

  await lab.createNamespace(namespace);
  const terraform = lab.terraform(folder);
  await terraform.init();
  await terraform.apply();
  return terraform;
}

/** The CPU time of the child processes that have ended: OpenTofu and its providers, but not the API server. */
function childSeconds(): number {
  const [user, system] = readFileSync('/proc/self/stat', 'utf8').split(') ').at(-1)?.split(' ').slice(13, 15) ?? [];
  return (Number(user) + Number(system)) / TICKS_PER_SECOND;
}

async function timePlan(terraform: Terraform): Promise<Times> {
  const [start, cpu] = [performance.now(), childSeconds()];
  if (!(await terraform.plan()).empty) throw new Error('The plan is not empty.');
  return { wall: (performance.now() - start) / 1000, cpu: childSeconds() - cpu };
}

async function main(rounds: number): Promise<void> {
  const lab = await startLab();
  try {
    const [ours, theirs] = [await applied(lab, 'kubectl_manifest'), await applied(lab, 'kubernetes_manifest')];
    const pairs: [Times, Times][] = [];
    while (pairs.length < rounds) pairs.push([await timePlan(ours), await timePlan(theirs)]);
    console.log('| Time | kubectl_manifest | kubernetes_manifest | Ratio |\n| --- | --- | --- | --- |');
    for (const clock of ['wall', 'cpu'] as const) {
      const seconds = [0, 1].map((side) => `${median(pairs.map((pair) => pair[side]?.[clock] ?? NaN)).toFixed(1)} s`);
      const ratio = median(pairs.map(([a, b]) => a[clock] / b[clock]));
      console.log(
        `| ${clock} | ${seconds.join(' | ')} | ${ratio.toFixed(2)} (${ratio <= TARGET ? 'meets' : 'MISSES'} ${TARGET}) |`,
      );
    }
  } finally {
    await lab.stop();
  }
}

void main(Number(parseArgs({ options: { rounds: { type: 'string', default: '3' } } }).values.rounds));
