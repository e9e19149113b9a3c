import { bundle, cronJob, daemonSet, input, job, raw, statefulSet } from '@kubeloom/core';
import { build } from '@kubeloom/core/adapter';
import { readSnapshot } from '..';
import { against, clusterOf, cpus, image, inShop, node, podsOf, quota, said, web } from '../testing/cluster';

const ZONE = 'topology.kubernetes.io/zone';
const zones = ['a', 'b', 'c'].flatMap((zone) => [1, 2].map((index) => node(`${zone}${index}`, 8, { [ZONE]: zone })));
const apart = (topologyKey: string) => ({
  podAntiAffinity: {
    requiredDuringSchedulingIgnoredDuringExecution: [
      { topologyKey, labelSelector: { matchLabels: { 'app.kubernetes.io/name': 'web' } } },
    ],
  },
});
const withPod = (spec: object) => ({ patch: { spec: { template: { spec } } } });

describe('nodes', () => {
  test('12 CPUs do not fit on nodes of 8, and the diagnostic is at the request', () => {
    const [only, ...others] = against([clusterOf(zones)], web(cpus(12))).diagnostics;
    expect(others).toEqual([]);
    expect(only).toMatchObject({
      code: 'cluster/unschedulable',
      severity: 'warning',
      message: 'There is no room for its pod: none of 6 nodes takes it (6 with less than 12 cpu free).',
      path: 'containers[main].resources.requests.cpu',
      file: expect.stringContaining('cluster.ts'),
    });
    expect(said(zones, web(cpus(8)))).toEqual([]);
  });

  test('3 of 5 replicas find a zone to themselves', () => {
    expect(said(zones, web({}, { replicas: 5, ...withPod({ affinity: apart(ZONE) }) }))).toEqual([
      `cluster/unschedulable: 3 of its 5 pods fit. For the next, none of 6 nodes takes it (6 with a pod {app.kubernetes.io/name=web} in the same ${ZONE}).`,
    ]);
  });

  test('each reason is counted', () => {
    const nodes = [
      node('small', 1),
      node('spot', 8, {}, { taints: [{ key: 'spot', effect: 'NoSchedule' }] }),
      node('off', 8, {}, { unschedulable: true }),
    ];
    expect(said(nodes, web(cpus(2)))[0]).toContain(
      '(1 with less than 2 cpu free; 1 with the taint spot; 1 with a cordon)',
    );
  });

  test('a workload is not blamed for the nodes that we gave to another', () => {
    const nodes = [node('a', 4, { disk: 'ssd' }), node('b', 4), node('c', 4)];
    const once = { strategy: { type: 'Recreate' } };
    const picky = web(cpus(4), { ...once, ...withPod({ nodeSelector: { disk: 'ssd' } }) }, 'picky');
    for (const order of [nodes, nodes.toReversed()])
      expect(said(order, [web(cpus(4), { ...once, replicas: 2 }), picky])).toEqual([]);
  });

  test('a pod may wait for a neighbour that is listed later', () => {
    const labelSelector = { matchLabels: { 'app.kubernetes.io/name': 'cache' } };
    const podAffinity = { requiredDuringSchedulingIgnoredDuringExecution: [{ topologyKey: ZONE, labelSelector }] };
    const near = web({}, withPod({ affinity: { podAffinity } }));
    expect(said(zones, [near, web({}, {}, 'cache')])).toEqual([]);
    expect(said(zones, near)).toEqual([expect.stringContaining('no pod {app.kubernetes.io/name=cache}')]);
  });

  test('old pods on a cordoned node let a rollout keep its spread', () => {
    const nodes = [node('a', 8, { [ZONE]: 'a' }, { unschedulable: true }), node('b', 8, { [ZONE]: 'b' })];
    const labelSelector = { matchLabels: { 'app.kubernetes.io/name': 'web' } };
    const topologySpreadConstraints = [
      { topologyKey: ZONE, maxSkew: 1, whenUnsatisfiable: 'DoNotSchedule', labelSelector },
    ];
    const spread = web({}, { replicas: 2, ...withPod({ topologySpreadConstraints }) });
    expect(said(nodes, spread)).toEqual([expect.stringContaining('1 of its 2 pods fits')]);
    expect(said([...nodes, ...podsOf('web', ['a', 'b'], {})], spread)).toEqual([]);
  });

  test('a higher priority makes room', () => {
    const high = { apiVersion: 'scheduling.k8s.io/v1', kind: 'PriorityClass', metadata: { name: 'high' }, value: 9 };
    const full = [node('a', 4), high, ...podsOf('other', ['a'], cpus(4))];
    expect(said(full, web(cpus(2)))).toHaveLength(1);
    expect(said(full, web(cpus(2), withPod({ priorityClassName: 'high' })))).toEqual([]);
  });

  test('a DaemonSet needs room on each of its nodes', () => {
    const agent = daemonSet('agent', { containers: { main: { image, ...cpus(2) } } });
    expect(said([node('a'), node('b', 1), node('c')], agent)).toEqual([
      'cluster/unschedulable: 2 of its 3 pods fit. For the next, the node b has less than 2 cpu free.',
    ]);
  });

  test("a DaemonSet's old pods can keep a new one away, and so stop its rollout", () => {
    const labels = { 'app.kubernetes.io/name': 'web' };
    const old = podsOf('web', ['a1', 'a2'], { image: 'registry.example/web:1.0.0' }).map((pod) => ({
      ...pod,
      metadata: { ...pod.metadata, labels, ownerReferences: [{ kind: 'DaemonSet', name: 'web', controller: true }] },
      spec: { ...pod.spec, affinity: apart(ZONE) },
    }));
    const agent = (maxUnavailable: number) =>
      daemonSet('web', {
        containers: { main: { image } },
        patch: { spec: { updateStrategy: { rollingUpdate: { maxUnavailable } } } },
      });
    const cluster = [...zones.slice(0, 2), ...old];
    expect(said(cluster, agent(1))).toEqual([
      expect.stringContaining('A rollout stalls with 0 of its 2 pods replaced'),
    ]);
    expect(said(cluster, agent(2))).toEqual([]);
  });

  test("a StatefulSet's pod stays in the zone of its volume", () => {
    const spec = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
    const volume = {
      apiVersion: 'v1',
      kind: 'PersistentVolume',
      metadata: { name: 'disk', labels: { [ZONE]: 'a' } },
      spec: {},
    };
    const cluster = [
      ...zones,
      volume,
      inShop('PersistentVolumeClaim', 'data-db-0', { spec: { ...spec, volumeName: 'disk' } }),
    ];
    const inZone = (zone: string) =>
      statefulSet('db', {
        containers: { main: { image } },
        patch: {
          spec: {
            volumeClaimTemplates: [{ metadata: { name: 'data' }, spec }],
            template: { spec: { nodeSelector: { [ZONE]: zone } } },
          },
        },
      } as never);
    const ours = (lines: string[]) => lines.filter((line) => line.startsWith('cluster/'));
    expect(ours(said(cluster, inZone('a')))).toEqual([]);
    expect(ours(said(cluster, inZone('b')))).toEqual([
      expect.stringContaining('2 with no access to the volume of the claim data-db-0'),
    ]);
  });

  test('the pods of another scheduler get a note', () => {
    const { diagnostics, notes } = against([clusterOf(zones)], web(cpus(12), withPod({ schedulerName: 'batch' })));
    expect([diagnostics, notes]).toEqual([[], [expect.stringContaining('another scheduler')]]);
  });
});

describe('quota', () => {
  const cluster = (cpu: number, ...pods: object[][]) => [...zones, quota({ 'requests.cpu': cpu }), ...pods.flat()];
  const old = podsOf('web', ['a1', 'b1', 'c1'], cpus(2));
  const upgraded = { ...cpus(2), image: 'registry.example/web:2.0.0' };

  test("others' pods count, and the old version's do not", () => {
    expect(said(cluster(8, old), web(upgraded, { replicas: 3 }))).toEqual([]);
    expect(said(cluster(8, old), web(cpus(2), { replicas: 3 }, 'api'))).toEqual([
      'cluster/quota: 1 of its 3 pods fits. For the next, ResourceQuota/team allows 8 of requests.cpu, 8 would be in use, and it needs 2.',
    ]);
  });

  test('a refused surge pod is an error when the apply rolls, and a warning when a later one will', () => {
    const stalls = 'A rollout stalls with 0 of its 3 pods replaced.';
    expect(said(cluster(7, old), web(upgraded, { replicas: 3 }))).toEqual([
      expect.stringContaining(`cluster/quota: ${stalls}`),
    ]);
    for (const live of [old, []])
      expect(said(cluster(7, live), web(cpus(2), { replicas: 3 }))).toEqual([
        expect.stringContaining(`cluster/no-room-to-roll: ${stalls}`),
      ]);
    expect(
      said(cluster(7, old), web(upgraded, { replicas: 3, strategy: { rollingUpdate: { maxUnavailable: 1 } } })),
    ).toEqual([]);
  });

  test('a sidecar that a webhook has added is no change', () => {
    const meshed = old.map((pod) => ({
      ...pod,
      spec: { ...pod.spec, containers: [...pod.spec.containers, { name: 'mesh' }] },
    }));
    expect(said(cluster(7, meshed), web(cpus(2), { replicas: 3 }))).toEqual([
      expect.stringMatching(/^cluster\/no-room-to-roll/),
    ]);
  });

  test("an operator's old pods are known by their labels", () => {
    const matchLabels = { 'app.kubernetes.io/name': 'web' };
    const template = { metadata: { labels: matchLabels }, spec: { containers: [{ name: 'main', ...upgraded }] } };
    const rollout = (replicas: number) =>
      raw(
        inShop('Rollout', 'web', { spec: { replicas, selector: { matchLabels }, template } }, 'argoproj.io/v1alpha1'),
      );
    const codes = (replicas: number) =>
      against([clusterOf(cluster(7, old), { silentGroups: ['argoproj.io'] })], rollout(replicas)).diagnostics.map(
        ({ code }) => code,
      );
    expect([codes(3), codes(4)]).toEqual([[], ['cluster/quota']]);
  });

  test('what grows is blamed, wherever it is listed', () => {
    const { diagnostics } = against(
      [clusterOf(cluster(9, old))],
      [web(cpus(2), { replicas: 2 }, 'api'), web(cpus(2), { replicas: 3 })],
    );
    expect(diagnostics.map(({ code, object }) => [code, object])).toEqual([['cluster/quota', 'Deployment/api']]);
  });

  test('an autoscaler starts from the live count, and its maximum must fit', () => {
    const scaled = web(upgraded, { autoscale: { min: 1, max: 10, cpuPercent: 70 } });
    expect(said(cluster(9, old), scaled)).toEqual([
      expect.stringContaining('cluster/no-room-to-scale: It can scale to 4 of its 10 pods.'),
    ]);
    expect(said(cluster(7, old), scaled)[0]).toContain('0 of its 3 pods replaced');
  });

  test('a Job needs room for one pod, and a suspended CronJob for none', () => {
    const containers = { main: { image, ...cpus(4) } };
    expect(said(cluster(4), job('migrate', { containers, parallelism: 5 }))).toEqual([]);
    expect(said(cluster(3), job('migrate', { containers }))).toEqual([
      expect.stringContaining('cluster/quota: There is no room for its pod'),
    ]);
    expect(said(cluster(5), [job('migrate', { containers }), web(cpus(2))])).toEqual([
      expect.stringContaining('Once the other pods run'),
    ]);
    expect(said(cluster(3), cronJob('report', { containers, schedule: '@daily', suspend: true }))).toEqual([]);
  });

  test.each([
    ['migrate', true],
    ['migrate-0a1b2c3d', true],
    ['migrate-2', false],
    ['migrate-0a1b2c3d4', false],
  ])('a running pod of the Job %s is one of Job/migrate: %s', (name, isOwn) => {
    const [pod] = podsOf(name, ['a1'], cpus(4));
    const metadata = { ...pod!.metadata, labels: {}, ownerReferences: [{ kind: 'Job', name, controller: true }] };
    const migrate = job('migrate', { containers: { main: { image, ...cpus(4) } } });
    expect(said(cluster(4, [{ ...pod, metadata }]), migrate)).toEqual(
      isOwn ? [] : [expect.stringContaining('allows 4 of requests.cpu, 4 would be in use')],
    );
  });

  test("a Job's pods that have ended count as objects, and not as pods", () => {
    const thrice = job('report', { containers: { main: { image } }, completions: 3 });
    expect(said([...zones, quota({ pods: 1, 'count/pods': 3 })], thrice)).toEqual([]);
    expect(said([...zones, quota({ 'count/pods': 2 })], thrice)).toEqual([
      expect.stringContaining('allows 2 of count/pods'),
    ]);
  });

  test("the bundle's own quota replaces the live one, and its finding is not repeated", () => {
    const own = raw(quota({ 'requests.cpu': 6 }));
    expect(said(cluster(1), [own, web(cpus(2), { replicas: 3 })])).toEqual([
      expect.stringMatching(/^quota\/no-room-to-roll/),
    ]);
  });

  test('a container that states no request is refused, unless a LimitRange gives one', () => {
    const range = inShop('LimitRange', 'team', {
      spec: { limits: [{ type: 'Container', defaultRequest: { cpu: 1 } }] },
    });
    expect(said(cluster(8), web())).toEqual([
      expect.stringContaining('limits requests.cpu, which container "main" does not state'),
    ]);
    expect(said([...cluster(8), range], web())).toEqual([]);
  });

  test('only what is new counts against a quota on objects', () => {
    const full = quota({ 'services.loadbalancers': 1 }, { status: { used: { 'services.loadbalancers': 1 } } });
    const service = inShop('Service', 'edge', { spec: { type: 'LoadBalancer', ports: [{ port: 80 }] } });
    expect(said([full], raw(service))).toEqual([expect.stringContaining('allows 1 of services.loadbalancers')]);
    expect(said([full, service], raw(service))).toEqual([]);
  });

  test('an input is judged once it has a value', () => {
    const cpu = input('cpu', { type: 'string' });
    const model = bundle('shop', { namespace: 'shop', inputs: [cpu], snapshot: readSnapshot(clusterOf(cluster(1))) }, [
      web(cpus(cpu as never)),
    ]);
    const codes = (inputs = {}) => build(model, { inputs, openInputs: 'required' }).diagnostics.map(({ code }) => code);
    expect([codes(), codes({ cpu: '2' })]).toEqual([[], ['cluster/quota']]);
  });
});

test("a LimitRange's default limit can fall below the request", () => {
  const range = inShop('LimitRange', 'team', { spec: { limits: [{ type: 'Container', default: { cpu: 1 } }] } });
  expect(said([...zones, range], web(cpus(2)))).toEqual([
    'cluster/limit-range: The server refuses its pods: a LimitRange gives container "main" a cpu limit of 1, below its request of 2.',
  ]);
});
