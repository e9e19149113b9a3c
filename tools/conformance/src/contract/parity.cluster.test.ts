import { bundle, compile, daemonSet, deployment, existing, httpRoute, namespace } from '@kubeloom/core';
import { startLab, type Lab } from '@kubeloom/lab';
import { expectApply, expectEmptyPlan, kubectlApply, liveObjects, playKubelet, terraformProject } from '../testing';
import { installCrds, realCrds } from '../testing/crds';
import { bundles, shopOnTerraform } from './release-1';

const WIDGETS = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'widgets.example.com' },
  spec: {
    group: 'example.com',
    scope: 'Cluster',
    names: { kind: 'Widget', plural: 'widgets' },
    versions: [
      {
        name: 'v1',
        served: true,
        storage: true,
        schema: {
          openAPIV3Schema: {
            type: 'object',
            properties: { spec: { type: 'object', properties: { size: { type: 'string' } } } },
          },
        },
      },
    ],
  },
};

const image = 'registry.example/app:1.0';
const labs: Lab[] = [];

beforeAll(async () => {
  jest.spyOn(console, 'warn').mockImplementation();
  jest.spyOn(process.stderr, 'write').mockImplementation();
  for (let count = 0; count < 2; count++) {
    const lab = await startLab({ controllers: ['job', 'serviceaccount'] });
    labs.push(lab);
    await installCrds(lab, [WIDGETS, ...realCrds('gateway-api').filter(({ spec }) => spec.names.kind === 'HTTPRoute')]);
    await kubectlApply(
      lab,
      bundle('others', { namespace: 'system' }, [
        namespace('system'),
        daemonSet('logs', { containers: { logs: { image } } }),
      ]),
    );
  }
});
afterAll(() => Promise.all(labs.map((lab) => lab.stop())));

async function expectParity(model, project, options = {}) {
  const [byKubectl, byTerraform] = labs as [Lab, Lab];
  const { objects } = compile(model);
  await kubectlApply(byKubectl, model);
  project.synthBundle(model, options);
  await expectApply(project);
  expect(await liveObjects(byTerraform, objects)).toEqual(await liveObjects(byKubectl, objects));
  await expectEmptyPlan(project);
}

test('a bundle with every kind of intent gives the same objects on both toolchains, and an empty second plan', async () => {
  const stopKubelet = playKubelet(labs[1]!);
  try {
    await expectParity(bundles[0], terraformProject(labs[1]!), shopOnTerraform);
  } finally {
    await stopKubelet();
  }
});

test('an HTTPRoute does too when rules and backends are put ahead of others', async () => {
  const app = deployment('app', { containers: { main: { image, ports: { http: 80 } } }, expose: true });
  const api = {
    matches: [{ path: { type: 'Exact', value: '/api' }, headers: [{ name: 'a', value: 'b' }] }],
    backendRefs: [{ to: app, weight: 5 }],
  } as const;
  const project = terraformProject(labs[1]!);
  for (const rules of [[api], [{ backendRefs: [app] }, api]]) {
    const route = httpRoute('app', { parentRefs: [existing.gateway('edge')], rules });
    await expectParity(bundle('routes', { namespace: 'default' }, [app, route]), project);
  }
});
