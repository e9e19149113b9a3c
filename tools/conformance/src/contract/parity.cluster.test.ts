import { bundle, compile, daemonSet, deployment, existing, httpRoute, namespace } from '@kubeloom/core';
import { startLab, waitFor, type Lab } from '@kubeloom/lab';
import { expectApply, expectEmptyPlan, kubectlApply, liveObjects, playKubelet, terraformProject } from '../testing';
import { bundles, shopOnTerraform } from './release-1';

const text = (fallback?) => ({ type: 'string', default: fallback });
const listOf = (items, fallback?) => ({ type: 'array', items, default: fallback });
const struct = (properties, fallback?) => ({ type: 'object', properties, default: fallback });

// The part of the Gateway API's schema that has defaults, which are what an apply can trip on.
const ROOT = { type: 'PathPrefix', value: '/' };
const objectRef = (group, kind) => ({
  group: text(group),
  kind: text(kind),
  name: text(),
  namespace: text(),
  port: { type: 'integer' },
});
const match = struct({
  path: struct({ type: text(ROOT.type), value: text(ROOT.value) }, ROOT),
  headers: listOf(struct({ type: text('Exact'), name: text(), value: text() })),
});
const ROUTE_SPEC = struct({
  parentRefs: listOf(struct({ ...objectRef('gateway.networking.k8s.io', 'Gateway'), sectionName: text() })),
  rules: listOf(
    struct({
      matches: listOf(match, [{ path: ROOT }]),
      backendRefs: listOf(struct({ ...objectRef('', 'Service'), weight: { type: 'integer', default: 1 } })),
    }),
  ),
});

async function define(lab, group, kind, scope, spec) {
  const plural = `${kind.toLowerCase()}s`;
  await lab.create({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}`, annotations: { 'api-approved.kubernetes.io': 'unapproved, for a test' } },
    spec: {
      group,
      scope,
      names: { kind, plural },
      versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: struct({ spec }) } }],
    },
  });
  await waitFor(kind, async () => (await lab.request('GET', `/apis/${group}/v1/${plural}`)).status === 200);
}

const image = 'registry.example/app:1.0';
const labs: Lab[] = [];

beforeAll(async () => {
  jest.spyOn(console, 'warn').mockImplementation();
  jest.spyOn(process.stderr, 'write').mockImplementation();
  for (let count = 0; count < 2; count++) {
    const lab = await startLab({ controllers: ['job', 'serviceaccount'] });
    labs.push(lab);
    await define(lab, 'gateway.networking.k8s.io', 'HTTPRoute', 'Namespaced', ROUTE_SPEC);
    await define(lab, 'example.com', 'Widget', 'Cluster', struct({ size: text() }));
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
