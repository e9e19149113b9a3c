import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { compile } from '@kubeloom/core';
import { startLab, waitFor, type Json, type Lab, type Terraform } from '@kubeloom/lab';
import { acme, shop } from '@kubeloom/shop';
import { liveObjects, playKubelet } from '../testing';

const ROOT = resolve(__dirname, '../../../..');
const PARTS = ['platform', 'shop'];
const POD = { apiVersion: 'v1', kind: 'Pod' };
const objects = [acme.cluster, shop({ stage: 'prod' })].flatMap((bundle) => compile(bundle).objects);

/** Runs an example app as its toolchain's command would, and returns the folder that it wrote into. */
async function synth(app: string, lab: Lab): Promise<string> {
  const cwd = lab.tempFolder();
  const args = ['--tsconfig', join(ROOT, 'tsconfig.json'), join(ROOT, 'apps', app, 'main.ts')];
  const env = { PATH: process.env.PATH, SHOP_STAGE: 'prod' };
  await promisify(execFile)(join(ROOT, 'node_modules/.bin/tsx'), args, { cwd, env });
  return cwd;
}

const labs: Lab[] = [];
const stopKubelets: (() => Promise<void>)[] = [];
const stacks: Terraform[] = [];
let byKubectl: Lab;
let byTerraform: Lab;
let applyLog: string;
let release: string;

async function emptyCluster(): Promise<Lab> {
  const lab = await startLab({ controllers: true });
  labs.push(lab);
  stopKubelets.push(playKubelet(lab));
  return lab;
}

beforeAll(async () => {
  byKubectl = await emptyCluster();
  const charts = await synth('shop-cdk8s', byKubectl);
  for (const part of PARTS) await byKubectl.kubectl(['apply', '-f', join(charts, 'dist', `${part}.k8s.yaml`)]);

  byTerraform = await emptyCluster();
  const project = await synth('shop-cdktf', byTerraform);
  for (const part of PARTS) {
    const env = { TF_VAR_kubeconfig: byTerraform.kubeconfig };
    const stack = byTerraform.terraform(join(project, 'cdktf.out/stacks', part), { env });
    await stack.init();
    applyLog = (await stack.apply()).stdout;
    stacks.push(stack);
  }
  const { resources } = JSON.parse(readFileSync(join(project, 'terraform.shop.tfstate'), 'utf8'));
  release = resources.find(({ type }: Json) => type === 'terraform_data').instances[0].attributes.id;
});

afterAll(async () => {
  await Promise.all(stopKubelets.map((stop) => stop()));
  await Promise.all(labs.map((lab) => lab.stop()));
});

test('both apps leave equal objects, but for the value from Terraform and the sync waves', async () => {
  const fromKubectl = await liveObjects(byKubectl, objects);
  for (const { metadata } of Object.values(fromKubectl)) {
    delete metadata.annotations?.['argocd.argoproj.io/sync-wave'];
    if (Object.keys(metadata.annotations ?? {}).length === 0) delete metadata.annotations;
  }
  const { env } = fromKubectl['Deployment/shop-prod/api'].spec.template.spec.containers[0];
  env.find(({ name }: Json) => name === 'PGRST_APP_SETTINGS_RELEASE').value = release;
  expect(await liveObjects(byTerraform, objects)).toEqual(fromKubectl);
});

test('the second plan of each stack is empty', async () => {
  for (const stack of stacks) expect(await stack.plan()).toMatchObject({ empty: true });
});

test('Terraform starts the API only once the migration has completed', async () => {
  const job = await byTerraform.get(objects.find(({ kind }) => kind === 'Job')!);
  const api = await byTerraform.get(
    objects.find(({ kind, metadata }) => kind === 'Deployment' && metadata.name === 'api')!,
  );
  expect(Date.parse(job.status.completionTime)).toBeLessThanOrEqual(Date.parse(api.metadata.creationTimestamp));
  expect(applyLog).toMatch(/job_shop-prod_migrate: Creation complete.*deployment_shop-prod_api: Creating/s);
});

test('the pods of every workload are admitted where the restricted level is enforced', async () => {
  for (const lab of labs) {
    const { metadata } = await lab.get({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop-prod' } });
    expect(metadata.labels['pod-security.kubernetes.io/enforce']).toBe('restricted');
    await lab.kubectl(['--namespace=shop-prod', 'create', 'job', 'expire-now', '--from=cronjob/expire']);
    const names = await waitFor('a pod of each workload', async () => {
      const found = new Set(
        (await lab.list(POD, 'shop-prod')).map((pod) => pod.metadata.labels['app.kubernetes.io/name']),
      );
      return found.size === 5 && found;
    });
    expect(names).toEqual(new Set(['db', 'migrate', 'expire', 'api', 'web']));
  }
});
