import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { kubeloom } from '@kubeloom/cli';
import { compile } from '@kubeloom/core';
import { corpusFolder, toolBinary } from '@kubeloom/lab';
import { readManifests } from '@kubeloom/manifests';
import { listOf, predict } from '../cli/testing/command';
import { writeFiles } from '../helm/testing/files';
import { programOf, scratchFolder, typeErrors } from '../typed/testing/project';

// Real applications under overlays that the real Kustomize builds.

const scratch = scratchFolder();
const modules: string[] = [];

function overlaysOf(file: string, prefixed: boolean): string {
  const text = readFileSync(join(corpusFolder(), file), 'utf8');
  const { metadata, spec } = readManifests({ file, content: text }).find(({ object }) => object.kind === 'Deployment')!
    .object as any;
  const [{ name, image }] = spec.template.spec.containers;
  const patch = (...containers: object[]) => ({
    patch: JSON.stringify({
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      metadata,
      spec: { template: { spec: { containers } } },
    }),
  });
  const overlays = {
    dev: { patches: [patch({ name, env: [{ name: 'DEBUG', value: '1' }] })] },
    staging: { images: [{ name: image.replace(/[:@][^/]*$/, ''), newTag: 'next' }] },
    prod: {
      replicas: [{ name: metadata.name, count: 5 }],
      patches: [patch({ name: 'proxy', image: 'registry.example/proxy:1' })],
    },
  };
  const root = mkdtempSync(join(scratch, 'app-'));
  writeFiles(root, { 'base/all.yaml': text, 'base/kustomization.yaml': 'resources: [all.yaml]' });
  for (const [stage, changes] of Object.entries(overlays)) {
    const usual = {
      resources: ['../../base'],
      namespace: `app-${stage}`,
      labels: [{ pairs: { stage } }],
      ...(prefixed
        ? { namePrefix: `${stage}-` }
        : { configMapGenerator: [{ name: 'flags', literals: [`A=${stage}`] }] }),
    };
    writeFiles(root, { [`overlays/${stage}/kustomization.yaml`]: JSON.stringify({ ...usual, ...changes }) });
  }
  return join(root, 'overlays');
}

test.each([
  ['online-boutique.yaml', false],
  ['online-boutique.yaml', true],
  ['istio-bookinfo.yaml', true],
  ['bank-of-anthos.yaml', false],
  ['voting-app.yaml', false],
])('three overlays of %s become one base that renders each exactly (name prefix: %s)', async (file, prefixed) => {
  const kubectl = await toolBinary('kubectl');
  const folder = overlaysOf(file, prefixed);
  const importing = async (input: string) => {
    const result = await kubeloom(['import', input, '--include-secrets'], '', { PATH: dirname(kubectl) });
    expect([result.status, result.status && result.stderr]).toEqual([0, 0]);
    return result.stdout;
  };
  const source = await importing(folder);
  const module = join(dirname(folder), 'stages.ts');
  writeFileSync(module, source);
  const stages = jest.requireActual<any>(module).default;
  expect(Object.keys(stages)).toEqual(['dev', 'prod', 'staging']);
  for (const stage of Object.keys(stages)) {
    const built = execFileSync(kubectl, ['kustomize', join(folder, stage)], { encoding: 'utf8' });
    expect(await predict(built, listOf([...compile(stages[stage]).objects]))).toEqual([]);
  }
  const single = await importing(join(folder, 'prod'));
  expect(source.split('\n').length).toBeLessThan(single.split('\n').length + 70);
  modules.push(module);
});

test('the modules pass tsc --strict', () => {
  expect(modules).not.toEqual([]);
  expect(typeErrors(programOf(...modules))).toEqual([]);
});
