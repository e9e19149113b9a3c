import { bundle, deployment, existing, namespace, pod, priorityClass, raw, statefulSet } from '@kubeloom/core';
import { startLab, waitFor, type Lab } from '@kubeloom/lab';
import { kubectlApply, playKubelet } from '../testing';

const POD = { apiVersion: 'v1', kind: 'Pod' };
const image = 'registry.example/app:1.0';

// Zone a has most of the hosts, so an even split over zones cannot come from the scheduler's own taste for empty hosts.
const NODES = {
  a1: { zone: 'a', labels: { rack: '1', disk: 'ssd', arch: 'arm' } },
  a2: { zone: 'a', labels: { rack: '1', disk: 'ssd' } },
  a3: { zone: 'a', labels: { rack: '1', arch: 'arm' } },
  a4: { zone: 'a', labels: { rack: '1' } },
  b1: { zone: 'b', labels: { rack: '1' } },
  c1: { zone: 'c', labels: { rack: '2' } },
  gpu: { zone: 'd', labels: { pool: 'gpu' }, taint: 'gpu' },
  sandbox: { zone: 'd', labels: { runtime: 'sandbox' }, taint: 'sandbox' },
  small: { zone: 'd', labels: { pool: 'small' }, taint: 'small', cpu: '1' },
};

let lab: Lab;
let stopKubelet;

beforeAll(async () => {
  lab = await startLab({ scheduler: true, controllers: true });
  for (const [name, { zone, labels, taint, cpu = '64' }] of Object.entries<any>(NODES)) {
    await lab.create({
      apiVersion: 'v1',
      kind: 'Node',
      metadata: { name, labels: { 'kubernetes.io/hostname': name, 'topology.kubernetes.io/zone': zone, ...labels } },
      spec: { taints: taint ? [{ key: taint, effect: 'NoSchedule' }] : [] },
      status: { allocatable: { cpu, memory: '256Gi', pods: '110' } },
    });
  }
  stopKubelet = playKubelet(lab, ({ spec }) => spec.nodeName !== undefined);
});

afterAll(async () => {
  await stopKubelet?.();
  await lab?.stop();
});

// With no grace period a pod goes at once; otherwise it would wait for a kubelet.
const defaults = { pod: { terminationGracePeriodSeconds: 0 } };
const apply = (space, ...items) =>
  kubectlApply(lab, bundle(space, { namespace: space, defaults }, [namespace(space), items]), '--server-side');
const app = (name, replicas, scheduling, container = {}) =>
  deployment(name, { replicas, scheduling, containers: { main: { image, ...container } } });
const isRefused = ({ status }) => status.conditions?.some(({ reason }) => reason === 'Unschedulable');

/** Where the pods of a workload are, once there are `count` and the scheduler has decided on each. */
async function placed(space, name, count, settled = (_pod) => true) {
  const pods = await waitFor(`${count} pods of ${name}`, async () => {
    const found = await lab.list(POD, space, `app.kubernetes.io/name=${name}`);
    return (
      found.length === count && found.every((each) => (each.spec.nodeName || isRefused(each)) && settled(each)) && found
    );
  });
  return pods.map(({ spec }) => spec.nodeName ?? 'Pending').sort();
}

const zones = (nodes) => nodes.map((node) => NODES[node]?.zone ?? node).join('');

describe('spread', () => {
  test('6 replicas over 3 zones are 2, 2 and 2, with none Pending, through three rollouts', async () => {
    for (const version of [1, 2, 3, 4]) {
      const next = `registry.example/app:${version}.0`;
      await apply('zones', app('web', 6, { spread: { zone: 'require' } }, { image: next }));
      expect(
        zones(await placed('zones', 'web', 6, ({ spec }) => spec.containers[0].image === next && spec.nodeName)),
      ).toBe('aabbcc');
    }
  });

  test('a preferred spread balances too, and places more pods than there are hosts', async () => {
    await apply(
      'prefer',
      app('zones', 6, { spread: { zone: 'prefer' } }),
      app('hosts', 8, { spread: { host: 'prefer' } }),
    );
    expect(zones(await placed('prefer', 'zones', 6))).toBe('aabbcc');
    expect([...new Set(await placed('prefer', 'hosts', 8))]).toEqual(['a1', 'a2', 'a3', 'a4', 'b1', 'c1']);
  });

  test('a required spread over hosts does not wait for hosts that are tainted', async () => {
    await apply('hosts', app('web', 12, { spread: { host: 'require' } }));
    expect(await placed('hosts', 'web', 12)).toEqual(
      ['a1', 'a2', 'a3', 'a4', 'b1', 'c1'].flatMap((node) => [node, node]),
    );
  });

  test('any node label is a topology, for a StatefulSet too', async () => {
    await apply(
      'racks',
      statefulSet('db', { replicas: 4, scheduling: { spread: { rack: 'require' } }, containers: { main: { image } } }),
    );
    expect((await placed('racks', 'db', 4)).map((node) => NODES[node].labels.rack).sort()).toEqual([
      '1',
      '1',
      '2',
      '2',
    ]);
  });
});

describe('near and awayFrom', () => {
  const cache = app('cache', 1, { nodes: { require: { 'kubernetes.io/hostname': 'a4' } } }).with({
    namespace: 'peers',
  });

  beforeAll(async () => {
    await apply('peers', cache);
    await placed('peers', 'cache', 1);
  });

  test('near puts pods on the host or in the zone of a workload, in another namespace too', async () => {
    const peer = existing(cache);
    await apply(
      'near',
      app('host', 3, { near: peer }),
      app('zone', 6, { near: { workload: peer, topology: 'zone' } }),
      app('liking', 1, { near: { workload: peer, weight: 100 } }),
    );
    expect(await placed('near', 'host', 3)).toEqual(['a4', 'a4', 'a4']);
    expect(zones(await placed('near', 'zone', 6))).toBe('aaaaaa');
    expect(await placed('near', 'liking', 1)).toEqual(['a4']);
  });

  test('awayFrom keeps pods apart: when required some stay Pending, and when weighted none do', async () => {
    const self = { workload: 'self', topology: 'zone' };
    await apply(
      'away',
      app('other', 4, { awayFrom: { workload: existing(cache), topology: 'zone' } }),
      app('strict', 4, { awayFrom: self }),
      app('loose', 4, { awayFrom: { ...self, weight: 100 } }),
    );
    expect(zones(await placed('away', 'other', 4))).toMatch(/^[bc]{4}$/);
    expect(zones(await placed('away', 'strict', 4))).toBe('Pendingabc');
    expect(zones(await placed('away', 'loose', 4))).toMatch(/^a+b+c+$/);
  });
});

test('two node requirements both hold, and a preference is followed but not needed', async () => {
  const both = app('both', 3, { nodes: { require: { disk: 'ssd' } } }).with({
    scheduling: { nodes: { require: { arch: ['arm', 'riscv'] } } },
  });
  await apply(
    'nodes',
    both,
    app('liking', 1, { nodes: { prefer: { rack: '2' } } }),
    app('wishing', 1, { nodes: { prefer: { rack: '9' } } }),
  );
  expect(await placed('nodes', 'both', 3)).toEqual(['a1', 'a1', 'a1']);
  expect(await placed('nodes', 'liking', 1)).toEqual(['c1']);
  expect(await placed('nodes', 'wishing', 1)).not.toEqual(['Pending']);
});

test('a tainted node takes only the pods that tolerate it', async () => {
  const nodes = { require: { pool: 'gpu' } };
  await apply(
    'taints',
    app('plain', 1, { nodes }),
    app('tolerant', 1, { nodes, tolerations: [{ key: 'gpu', operator: 'Exists' }] }),
  );
  expect([await placed('taints', 'plain', 1), await placed('taints', 'tolerant', 1)]).toEqual([['Pending'], ['gpu']]);
});

test('a runtime class takes pods to the nodes that have it', async () => {
  const scheduling = { nodeSelector: { runtime: 'sandbox' }, tolerations: [{ key: 'sandbox', operator: 'Exists' }] };
  const runtimeClass = raw({
    apiVersion: 'node.k8s.io/v1',
    kind: 'RuntimeClass',
    metadata: { name: 'sandbox' },
    handler: 'runsc',
    scheduling,
  });
  await apply('runtime', app('web', 2, { runtimeClass }), runtimeClass);
  expect(await placed('runtime', 'web', 2)).toEqual(['sandbox', 'sandbox']);
});

test('a higher priority preempts a lower one, unless its class says never; the global default is the lower', async () => {
  const usual = priorityClass('usual', { value: 10, globalDefault: true, description: 'For pods that name no class.' });
  const patient = priorityClass('patient', { value: 2000, preemptionPolicy: 'Never' });
  const urgent = priorityClass('urgent', { value: 1000 });
  const filling = (name, priority?) =>
    pod(name, {
      containers: { main: { image, resources: { requests: { cpu: 1 } } } },
      scheduling: {
        priority,
        nodes: { require: { pool: 'small' } },
        tolerations: [{ key: 'small', operator: 'Exists' }],
      },
    });

  await apply('priority', usual, patient, urgent);
  await waitFor(
    'the classes to reach admission',
    async () =>
      (
        await lab.dryRun({
          ...POD,
          metadata: { name: 'p', namespace: 'priority' },
          spec: { priorityClassName: 'urgent', containers: [{ name: 'c', image }] },
        })
      ).status === 201,
  );
  await apply('priority', filling('first'));
  expect(await placed('priority', 'first', 1)).toEqual(['small']);
  expect((await lab.list(POD, 'priority'))[0].spec).toMatchObject({ priorityClassName: 'usual', priority: 10 });

  await apply('priority', filling('waiting', existing(patient)));
  expect([await placed('priority', 'waiting', 1), await placed('priority', 'first', 1)]).toEqual([
    ['Pending'],
    ['small'],
  ]);
  await lab.delete({ ...POD, metadata: { name: 'waiting', namespace: 'priority' } });

  await apply('priority', filling('pushing', existing(urgent)));
  expect(await placed('priority', 'pushing', 1, ({ spec }) => spec.nodeName)).toEqual(['small']);
  expect(await placed('priority', 'first', 0)).toEqual([]);
});
