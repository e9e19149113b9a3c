import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { waitFor, type Json, type Lab, type Terraform } from '@kubeloom/lab';
import { isHelper } from '../contract/testing/golden';
import { liveObjects } from '../testing';
import { objects, PARTS, productionCluster, synth } from './testing/cluster';

const POD = { apiVersion: 'v1', kind: 'Pod' };

const stacks: Terraform[] = [];
let byKubectl: Lab;
let byTerraform: Lab;
let applyLog: string;
let release: string;

beforeAll(async () => {
  byKubectl = await productionCluster();
  const charts = await synth('shop-cdk8s', byKubectl.tempFolder());
  for (const part of PARTS) await byKubectl.kubectl(['apply', '-f', join(charts, 'dist', `${part}.k8s.yaml`)]);

  byTerraform = await productionCluster();
  const project = await synth('shop-cdktf', byTerraform.tempFolder());
  for (const part of PARTS) {
    const env = { TF_VAR_kubeconfig: byTerraform.kubeconfig };
    const stack = byTerraform.terraform(join(project, 'cdktf.out/stacks', part), { env });
    await stack.init();
    applyLog = (await stack.apply()).stdout;
    stacks.push(stack);
  }
  const { resources } = JSON.parse(readFileSync(join(project, 'terraform.shop.tfstate'), 'utf8'));
  release = resources.find(({ type, name }: Json) => type === 'terraform_data' && !isHelper(name)).instances[0]
    .attributes.id;
});

afterAll(() => Promise.all([byKubectl?.stop(), byTerraform?.stop()]));

test("the operators' real definitions accept the custom objects, and keep every field", async () => {
  const custom = objects.filter(({ apiVersion }) =>
    /cert-manager|external-secrets|gateway|keda|coreos/.test(apiVersion),
  );
  expect(custom.map(({ kind }) => kind).sort()).toEqual([
    'Certificate',
    'ExternalSecret',
    'Gateway',
    'HTTPRoute',
    'PodMonitor',
    'ScaledObject',
  ]);
  for (const object of custom) expect(await byKubectl.get(object)).toMatchObject(object);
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
  for (const lab of [byKubectl, byTerraform]) {
    const { metadata } = await lab.get({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop-prod' } });
    expect(metadata.labels['pod-security.kubernetes.io/enforce']).toBe('restricted');
    await lab.kubectl(['--namespace=shop-prod', 'create', 'job', 'expire-now', '--from=cronjob/expire']);
    const names = await waitFor('a pod of each workload', async () => {
      const found = new Set(
        (await lab.list(POD, 'shop-prod')).map((pod) => pod.metadata.labels['app.kubernetes.io/name']),
      );
      return found.size === 6 && found;
    });
    expect(names).toEqual(new Set(['db', 'migrate', 'expire', 'api', 'packer', 'web']));
  }
});
