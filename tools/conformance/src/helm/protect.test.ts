import { join } from 'node:path';
import { kubeloom } from '@kubeloom/cli';
import { bundle } from '@kubeloom/core';
import { includeManifests, renderFolder, toYaml } from '@kubeloom/manifests';
import { terraformModule } from '@kubeloom/terraform';
import { scratchFolder } from '../typed/testing/project';
import { predict } from '../cli/testing/command';
import { writeFiles } from './testing/files';

const manifest = toYaml([
  {
    apiVersion: 'v1',
    kind: 'PersistentVolumeClaim',
    metadata: { name: 'data', namespace: 'shop', annotations: { 'helm.sh/resource-policy': 'keep' } },
    spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
  },
]);

const folder = writeFiles(scratchFolder(), { 'claim.yaml': manifest });
const [file, model] = [join(folder, 'claim.yaml'), join(folder, 'model.ts')];

async function imported() {
  await kubeloom(['import', file, '-o', model]);
  return jest.requireActual(model).default;
}

const included = () => bundle('shop', {}, [includeManifests(file)]);

test.each([imported, included])('a claim that Helm keeps is protected in a folder and a module (%#)', async (make) => {
  const app = await make();
  expect(renderFolder(app).files['persistentvolumeclaim_shop_data.yaml']).toContain('Prune=false,Delete=false');
  expect(terraformModule(app).files['main.tf']).toContain('prevent_destroy = true');
});

test('it is protected when manifests are rendered, and `diff` takes the two for the same', async () => {
  const { stdout } = await kubeloom(['render', '-'], manifest);
  expect(stdout).toContain('kustomize.toolkit.fluxcd.io/prune: disabled');
  expect([await predict(manifest, stdout), await predict(stdout, manifest)]).toEqual([[], []]);
});
