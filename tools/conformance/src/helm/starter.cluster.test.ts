import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { comparable, HELM_VERSIONS, startLab, waitFor, type Helm, type Json, type Lab } from '@kubeloom/lab';
import starter, { helm as options } from '@kubeloom/starter';
import { parse } from 'yaml';
import { installCrds, realCrds } from '../testing/crds';
import { SEED, seeded } from '../testing/random';
import { chartIn } from './testing/release';
import { rendered } from './testing/rendered';
import { starterValues } from './testing/starter-values';

const SETS = Number(process.env.KUBELOOM_VALUES ?? 4);

const KINDS = Object.entries({
  ServiceAccount: 'v1',
  Service: 'v1',
  Deployment: 'apps/v1',
  HorizontalPodAutoscaler: 'autoscaling/v2',
  Ingress: 'networking.k8s.io/v1',
  HTTPRoute: 'gateway.networking.k8s.io/v1',
});

let lab: Lab;
let ours: string;
beforeAll(async () => {
  lab = await startLab();
  await installCrds(
    lab,
    realCrds('gateway-api').filter(({ spec }) => spec.names.kind === 'HTTPRoute'),
  );
  ours = chartIn(lab, starter, options);
});
afterAll(() => lab?.stop());

async function stored(namespace: string): Promise<Json[]> {
  return (await Promise.all(KINDS.map(([kind, apiVersion]) => lab.list({ apiVersion, kind }, namespace)))).flat();
}
const alike = (objects: Json[]) =>
  objects.map((object) => JSON.parse(JSON.stringify(comparable(object)).replaceAll(object.metadata.namespace, '')));

describe.each(HELM_VERSIONS)('Helm %s', (version) => {
  let helm: Helm;
  let original: string;
  beforeAll(async () => {
    helm = await lab.helm(version);
    original = join(lab.tempFolder(), 'web');
    await helm.run(['create', original]);
  });

  test("the example has the defaults and the test of `helm create`'s chart, and passes its lint", async () => {
    const defaults = (chart: string) => parse(readFileSync(join(chart, 'values.yaml'), 'utf8'));
    expect(defaults(ours)).toEqual(defaults(original));
    await helm.run(['lint', '--strict', ours]);
    const testOf = async (chart: string) => {
      const pod = (await rendered(lab, helm, ['shop', chart])).find(({ kind }) => kind === 'Pod');
      return comparable((await lab.dryRun({ ...pod, metadata: { ...pod.metadata, namespace: 'default' } })).body);
    };
    await lab.request('POST', '/api/v1/namespaces/default/serviceaccounts', { metadata: { name: 'default' } });
    const theirs = await testOf(original);
    expect(theirs.metadata.name).toBe('shop-web-test-connection');
    theirs.metadata.labels['app.kubernetes.io/name'] = 'web-test';
    expect(await testOf(ours)).toEqual(theirs);
  });

  test.each(Array.from({ length: SETS }, (_, index) => index))(
    'values %d give the same objects from both charts, and an upgrade to the example changes none',
    async (index) => {
      const random = seeded(`${SEED}/${version}/${index}`);
      const values = JSON.stringify(index === 0 ? {} : starterValues(random));
      const release = random.pick(['shop', 'web', 'my-web-1', 'r'.repeat(53)]);
      const [first, second] = [`first-${version[0]}-${index}`, `second-${version[0]}-${index}`];
      const deploy = (chart: string, namespace: string) =>
        helm.run(['upgrade', '--install', release, chart, '-n', namespace, '--create-namespace', '-f', '-'], values);

      await deploy(original, first);
      await deploy(ours, second);
      const before = await stored(first);
      expect(before.length).toBeGreaterThan(1);
      expect(alike(await stored(second))).toEqual(alike(before));

      await deploy(ours, first);
      // The generation counts the changes of a spec, so with the same one no pod restarts.
      const kept = (objects: Json[]) =>
        objects.map(({ kind, metadata: { uid, generation }, spec }) => ({ kind, uid, generation, spec }));
      const after = await stored(first);
      expect(kept(after)).toEqual(kept(before));
      expect(alike(after)).toEqual(alike(before));
    },
  );
});

describe.each(HELM_VERSIONS)('with the controllers, under Helm %s', (version) => {
  let cluster: Lab;
  let helm: Helm;
  beforeAll(async () => {
    cluster = await startLab({ controllers: true });
    helm = await cluster.helm(version);
  });
  afterAll(() => cluster?.stop());
  const all = (apiVersion: string, kind: string, namespace: string) => cluster.list({ apiVersion, kind }, namespace);

  test('two releases share a namespace, and each selects only its own pods', async () => {
    for (const [release, count] of Object.entries({ blue: 1, green: 2 }))
      await helm.run([
        'install',
        release,
        ours,
        '-n',
        'both',
        '--create-namespace',
        '--set',
        `replicaCount=${count},ingress.enabled=true`,
      ]);
    await waitFor('three pods', async () => (await all('v1', 'Pod', 'both')).length === 3);

    async function selected(labels: Record<string, string>): Promise<string[]> {
      const selector = encodeURIComponent(
        Object.entries(labels)
          .map((pair) => pair.join('='))
          .join(),
      );
      const { body } = await cluster.request('GET', `/api/v1/namespaces/both/pods?labelSelector=${selector}`);
      return body.items.map(({ spec }: Json) => spec.serviceAccountName);
    }
    const own = [['blue-web'], ['green-web', 'green-web']];
    expect(await Promise.all((await all('v1', 'Service', 'both')).map(({ spec }) => selected(spec.selector)))).toEqual(
      own,
    );
    expect(
      await Promise.all(
        (await all('apps/v1', 'Deployment', 'both')).map(({ spec }) => selected(spec.selector.matchLabels)),
      ),
    ).toEqual(own);
    const routes = await all('networking.k8s.io/v1', 'Ingress', 'both');
    expect(routes.map(({ spec }) => spec.rules[0].http.paths[0].backend.service.name)).toEqual([
      'blue-web',
      'green-web',
    ]);

    await helm.run(['uninstall', 'green', '-n', 'both']);
    expect((await all('apps/v1', 'Deployment', 'both')).map(({ metadata }) => metadata.name)).toEqual(['blue-web']);
  });

  test('the pods stay when a value hands the count to the autoscaler', async () => {
    const deploy = (values: string) =>
      helm.run(['upgrade', '--install', 'web', ours, '-n', 'scaled', '--create-namespace', '--set', values]);
    const count = async () => (await all('apps/v1', 'Deployment', 'scaled'))[0].spec.replicas;
    await deploy('replicaCount=3');
    await deploy('autoscaling.enabled=true');
    expect(await count()).toBe(3);
    await deploy('replicaCount=2');
    expect(await count()).toBe(2);
  });
});
