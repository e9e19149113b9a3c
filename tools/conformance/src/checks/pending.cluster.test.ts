// Each model that we say will not get its pods is held to the real controllers and scheduler, beside a twin that does.
import { bundle, compile, deployment, namespace, persistentVolumeClaim, ref } from '@kubeloom/core';
import { startLab, waitFor, type Json, type Lab } from '@kubeloom/lab';
import { definePlatform } from '@kubeloom/platform';
import { playKubelet } from '../testing/kubelet';

const [POD, EVENT] = ['Pod', 'Event'].map((kind) => ({ apiVersion: 'v1', kind })) as Json[];
const image = 'registry.example/app:1';
const GPU = 'nvidia.com/gpu';
const NODES = { a: { pool: 'general' }, b: { pool: 'general' }, spot: { pool: 'spot' }, gpu: { pool: 'gpu' } };
// With no grace period a pod goes at once; otherwise it would wait for a kubelet.
const defaults = { pod: { terminationGracePeriodSeconds: 0 } };

const acme = definePlatform({
  name: 'acme',
  pools: {
    general: { labels: { pool: 'general' } },
    spot: { labels: { pool: 'spot' }, taints: [{ key: 'spot', effect: 'NoSchedule' }] },
    gpu: { taints: [{ key: 'gpu', effect: 'NoSchedule' }], limits: { [GPU]: 1 } },
  },
  defaults: { pool: 'general' },
});

let lab: Lab;
let stopKubelet: () => Promise<void>;
let count = 0;

beforeAll(async () => {
  const controllers = [
    'deployment',
    'replicaset',
    'serviceaccount',
    'resourcequota',
    'persistentvolume-binder',
    'attachdetach',
  ];
  lab = await startLab({ scheduler: true, controllers });
  for (const [name, { pool }] of Object.entries(NODES)) {
    const annotations = { 'volumes.kubernetes.io/controller-managed-attach-detach': 'true' };
    await lab.create({
      apiVersion: 'v1',
      kind: 'Node',
      metadata: { name, annotations, labels: { pool, 'kubernetes.io/hostname': name, 'kubernetes.io/arch': 'amd64' } },
      spec: { taints: pool === 'general' ? [] : [{ key: pool, effect: 'NoSchedule' }] },
      status: { allocatable: { cpu: '64', memory: '64Gi', pods: '110', [GPU]: pool === 'gpu' ? '8' : '0' } },
    });
  }
  for (const object of compile(acme.cluster).objects) await lab.create(object);
  stopKubelet = playKubelet(lab, ({ spec }) => spec.nodeName !== undefined);
});

afterAll(async () => {
  await stopKubelet?.();
  await lab?.stop();
});

async function created(make: (space: string) => any) {
  const space = `case-${count++}`;
  const { objects, diagnostics } = compile(make(space));
  for (const object of objects) await lab.create(object);
  return { space, codes: diagnostics.map(({ code }) => code) };
}

const plain = (...items: any[]) =>
  created((space) => bundle(space, { namespace: space, defaults }, [namespace(space), items]));
const app = (name: string, props: object, main: object = {}) =>
  deployment(name, { profile: 'none', containers: { main: { image, ...main } }, ...props });

const refusalOf = ({ status }: Json): string | undefined =>
  status.conditions?.find(({ reason }: Json) => reason === 'Unschedulable')?.message;
const pending = (space: string, pattern: RegExp) =>
  waitFor(`a pod in ${space} with ${pattern}`, async () =>
    (await lab.list(POD, space)).some((pod) => pattern.test(refusalOf(pod) ?? '')),
  );
const event = (space: string, pattern: RegExp) =>
  waitFor(`${pattern} in ${space}`, async () =>
    (await lab.list(EVENT, space)).find(({ message }) => pattern.test(message)),
  );
const running = (space: string, wanted: number, isNew = (_: Json) => true) =>
  waitFor(`${wanted} running pods in ${space}`, async () => {
    const pods = await lab.list(POD, space);
    return pods.length === wanted && pods.every((pod) => pod.status.phase === 'Running' && isNew(pod)) && pods;
  });

describe("a team's worker", () => {
  const team = (props: object) => created((space) => acme.team(space, {}, [acme.worker('web', { image, ...props })]));

  test.concurrent.each([
    [{ pod: { nodeSelector: { pool: 'spot' } } }, ['scheduling/no-node', 'platform/pool'], { pool: 'spot' }],
    [{ resources: { limits: { [GPU]: 1 } } }, ['platform/pool'], { pool: 'gpu' }],
    [
      { pod: { nodeSelector: { 'kubernetes.io/arch': 'x86_64' } } },
      ['scheduling/no-node'],
      { pod: { nodeSelector: { 'kubernetes.io/arch': 'amd64' } } },
    ],
  ])('with %j stays Pending', async (props, codes, fixed) => {
    const [stuck, twin] = [await team(props), await team(fixed)];
    expect([stuck.codes, twin.codes]).toEqual([codes, []]);
    await pending(stuck.space, /0\/4 nodes are available/);
    await running(twin.space, 2);
  });

  test.concurrent.each([
    ['acme-critcal', ['platform/tier']],
    ['system-critical', ['pod/cannot-be-created', 'platform/priority']],
  ])('with the priority %s gets no pod', async (priority, expected) => {
    const { space, codes } = await team({ scheduling: { priority } });
    expect(codes).toEqual(expected);
    await event(space, /forbidden: no PriorityClass with name/);
  });

  test.concurrent("with the system's priority is let in, above every tier, so only our rule objects", async () => {
    const { space, codes } = await team({ scheduling: { priority: 'system-cluster-critical' } });
    expect(codes).toEqual(['platform/priority']);
    expect((await running(space, 2))[0]!.spec.priority).toBe(2_000_000_000);
  });
});

test.concurrent('two workloads that require each other both stay Pending', async () => {
  const near = (name: string, other: string, weight?: number) =>
    app(name, { scheduling: { near: { workload: ref.deployment(other), weight } } });
  const [stuck, twin] = [await plain(near('a', 'b'), near('b', 'a')), await plain(near('a', 'b'), near('b', 'a', 50))];
  expect([stuck.codes, twin.codes]).toEqual([['scheduling/affinity-deadlock'], []]);
  await waitFor('two refusals', async () => (await lab.list(POD, stuck.space)).filter(refusalOf).length === 2);
  await running(twin.space, 2);
});

describe('a claim', () => {
  async function mounted(mode: any, props: object) {
    const disk = `disk-${count++}`;
    const csi = { driver: 'disk.example', volumeHandle: disk };
    const spec = { accessModes: [mode], capacity: { storage: '1Gi' }, csi };
    await lab.create({ apiVersion: 'v1', kind: 'PersistentVolume', metadata: { name: disk }, spec });
    const data = persistentVolumeClaim('data', { storage: '1Gi', accessModes: [mode], volumeName: disk });
    return { disk, ...(await plain(data, app('web', props, { mounts: { '/data': data } }))) };
  }
  const roll = (space: string, spec: object = {}) =>
    lab.patch(
      { apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: 'web', namespace: space } },
      { spec: { template: { metadata: { labels: { release: '2' } }, spec } } },
    );

  test.concurrent('that is ReadWriteOncePod leaves a second replica Pending', async () => {
    const { space, codes } = await mounted('ReadWriteOncePod', { replicas: 2 });
    expect(codes).toEqual(['volume/not-shared']);
    await pending(space, /ReadWriteOncePod/);
  });

  test.concurrent('that is ReadWriteOncePod stops a rolling update, and not Recreate', async () => {
    const stuck = await mounted('ReadWriteOncePod', {});
    const twin = await mounted('ReadWriteOncePod', { strategy: { type: 'Recreate' } });
    expect([stuck.codes, twin.codes]).toEqual([['rollout/volume-deadlock'], []]);
    for (const { space } of [stuck, twin]) await running(space, 1).then(() => roll(space));
    await pending(stuck.space, /ReadWriteOncePod/);
    await running(twin.space, 1, ({ metadata }) => metadata.labels.release === '2');
  });

  test.concurrent('that is ReadWriteOnce is not attached for a new pod on another node', async () => {
    const { space, codes, disk } = await mounted('ReadWriteOnce', { minReadySeconds: 500 });
    expect(codes).toEqual(['rollout/volume-deadlock']);
    // The part of the driver.
    const attachment = await waitFor('the attachment', async () => {
      const all = await lab.list({ apiVersion: 'storage.k8s.io/v1', kind: 'VolumeAttachment' });
      return all.find(({ spec }) => spec.source.persistentVolumeName === disk);
    });
    await lab.patch(attachment, { status: { attached: true } }, 'status');
    await event(space, /Attach succeeded/);
    await roll(space, { nodeSelector: { 'kubernetes.io/hostname': attachment.spec.nodeName === 'a' ? 'b' : 'a' } });
    await event(space, /Multi-Attach error/);
  });
});
