import { CdktfBundle } from '@kubeloom/cdktf';
import { bundle, configMap, secret, type Bundle } from '@kubeloom/core';
import type { Engine } from '@kubeloom/lab';
import { terraformModule, type TerraformModuleOptions } from '@kubeloom/terraform';
import { TerraformProvider, type TerraformStack } from 'cdktf';
import { named, useLab } from '../terraform/testing/objects';
import { expectApply, expectEmptyPlan, terraformProject } from '../testing';
import { callModule, rootOf, writeFiles } from './testing/project';

const lab = useLab();
const KUBECTL = { resourceType: 'kubectl_manifest' } as const;
const KEYS = ['ConfigMap/a', 'ConfigMap/b', 'Secret/c'];
const app: Bundle = bundle('shop', {}, [configMap('a'), configMap('b'), secret('c', { stringData: { c: 'd' } })]);

async function projectIn(namespace: string, engine: Engine) {
  await lab().createNamespace(namespace);
  const project = terraformProject(lab(), { engine });
  const uids = () => Promise.all(KEYS.map(async (key) => (await lab().get(named(key, namespace)))?.metadata.uid));
  async function call(options: TerraformModuleOptions, sample = '') {
    const { files } = terraformModule(app, { secrets: 'include', ...options });
    await callModule(lab(), project, files, { shop: `namespace = "${namespace}"` }, files[sample], true);
  }
  return { project, uids, call };
}

test.each([
  ['tofu', KUBECTL],
  ['terraform', { resources: { 'ConfigMap/a': KUBECTL } }],
] as const)('%s: taking %j out of the options of a module deletes nothing', async (engine, options) => {
  const { project, uids, call } = await projectIn(`back-${engine}`, engine);
  await call(options);
  await expectApply(project);
  const before = await uids();

  await call({});
  const { errors } = await project.apply();
  expect(await uids()).toEqual(before);
  expect(errors.join()).toContain('already exists');

  await call({ adopt: true }, 'imports.tf.example');
  await expectApply(project);
  await expectEmptyPlan(project);
  expect(await uids()).toEqual(before);
});

test.each([
  ['tofu', 'shop'],
  ['terraform', false],
] as const)('%s, called as %j: leaving cdktf can also release, retype and omit objects', async (engine, calledAs) => {
  const namespace = `leaving-${engine}`;
  const { project, uids, call } = await projectIn(namespace, engine);
  project.synthBundle(app, { namespace });
  await expectApply(project);
  const before = await uids();

  const resources = { 'ConfigMap/a': { release: true }, 'ConfigMap/b': KUBECTL };
  const options = { calledAs, movedFrom: { namespace }, resources, secrets: 'omit' } as const;
  if (calledAs) await call(options, 'moved.tf.example');
  else {
    const root = rootOf(lab(), project, true).replace(/required_providers \{[^]*?\n\}/, '');
    writeFiles(project.folder, { ...terraformModule(app, options).files, 'cdk.tf.json': '{}', 'root.tf': root });
    project.setVariables({ namespace });
    await project.terraform.init();
  }
  await expectApply(project);
  expect(await uids()).toEqual(before);
  await expectEmptyPlan(project);
});

test('a stack with a kubectl provider of its own uses it, and stops when resourceType is taken out', async () => {
  class OwnProvider extends TerraformProvider {
    constructor(stack: TerraformStack) {
      super(stack, 'own', {
        terraformResourceType: 'kubectl',
        terraformProviderSource: 'alekc/kubectl',
        terraformGeneratorMetadata: { providerName: 'kubectl', providerVersion: '>= 2.0.0' },
      });
    }
    protected override synthesizeAttributes() {
      return { config_path: lab().kubeconfig, apply_retry_count: 2 };
    }
  }
  const { project, uids } = await projectIn('own', 'tofu');
  const synth = (options: object) =>
    project.synth((stack) => {
      new OwnProvider(stack);
      new CdktfBundle(stack, 'shop', app, { namespace: 'own', ...options });
      return stack;
    });
  const { provider, terraform } = synth(KUBECTL).toTerraform();
  await expectApply(project);
  const before = await uids();

  synth({});
  const { errors } = await project.apply();
  expect(await uids()).toEqual(before);
  expect(errors.join()).toContain('Provider configuration not present');
  expect(provider.kubectl.map((each) => each.apply_retry_count)).toEqual([2, 2]);
  expect(terraform.required_providers.kubectl.version).toBe('>= 2.0.0');
});
