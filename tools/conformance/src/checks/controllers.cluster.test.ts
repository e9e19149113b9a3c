import { bundle, compile, deployment, statefulSet } from '@kubeloom/core';
import { startLab, waitFor, type Lab } from '@kubeloom/lab';
import { playKubelet } from '../testing/kubelet';

const NODES = ['one', 'two'];
const containers = { main: { image: 'web:1' } };
// With no grace period a pod goes at once; otherwise it would wait for a kubelet.
const defaults = { pod: { terminationGracePeriodSeconds: 0 } };

let lab: Lab;
let stopKubelet: () => Promise<void>;

beforeAll(async () => {
  lab = await startLab({ scheduler: true, controllers: ['deployment', 'replicaset', 'statefulset', 'disruption'] });
  for (const name of NODES) {
    const metadata = { name, labels: { 'kubernetes.io/hostname': name } };
    await lab.create({ apiVersion: 'v1', kind: 'Node', metadata, status: { allocatable: { pods: '110' } } });
  }
  stopKubelet = playKubelet(lab, ({ spec }) => spec.nodeName !== undefined);
});

afterAll(async () => {
  await stopKubelet?.();
  await lab?.stop();
});

async function created(intent: any) {
  const { objects, diagnostics } = compile(bundle('check', { namespace: 'default', defaults }, [intent]));
  for (const object of objects) await lab.create(object);
  return { objects: objects as any[], codes: diagnostics.map(({ code }) => code) };
}

const statusWhen = (object: any, holds: (status: any) => boolean) =>
  waitFor(`the status of ${object.kind}/${object.metadata.name}`, async () => {
    const { status } = await lab.get(object);
    return holds(status) && status;
  });

test.each([
  ['a', 1, { minAvailable: 1 }],
  ['b', 2, { minAvailable: 1 }],
  ['c', 4, { minAvailable: '80%' }],
  ['d', 5, { minAvailable: '80%' }],
  ['e', 2, { maxUnavailable: '0%' }],
  ['f', 2, { maxUnavailable: '1%' }],
])(
  '%s: with %i pods and %j, we warn exactly when the controller allows no eviction',
  async (name, replicas, disruption) => {
    const { objects, codes } = await created(deployment(name, { containers, replicas, disruption }));
    const budget = objects.find(({ kind }) => kind === 'PodDisruptionBudget');
    const status = await statusWhen(
      budget,
      ({ currentHealthy, expectedPods }) => currentHealthy === replicas && expectedPods === replicas,
    );
    expect(codes).toEqual(status.disruptionsAllowed === 0 ? ['disruption/blocks-drain'] : []);
  },
);

test('a rollout that we warn of is stuck, and the fix that we give frees it', async () => {
  const { objects, codes } = await created(
    deployment('apart', { containers, replicas: NODES.length, scheduling: { awayFrom: 'self' } }),
  );
  expect(codes).toEqual(['rollout/anti-affinity-deadlock']);
  const [apart] = objects;
  await statusWhen(apart, ({ readyReplicas }) => readyReplicas === NODES.length);

  await lab.patch(apart, { spec: { template: { metadata: { annotations: { release: '2' } } } } });
  await waitFor('a pod that has no place', async () => {
    const pods = await lab.list({ apiVersion: 'v1', kind: 'Pod' }, 'default', 'app.kubernetes.io/name=apart');
    return pods.some(({ status }) => status.conditions?.some(({ reason }: any) => reason === 'Unschedulable'));
  });

  await lab.patch(apart, { spec: { strategy: { rollingUpdate: { maxUnavailable: 1 } } } });
  await statusWhen(apart, ({ replicas, updatedReplicas, readyReplicas }) =>
    [replicas, updatedReplicas, readyReplicas].every((count) => count === NODES.length),
  );
});

test('a StatefulSet with a long name is accepted, and its pods are refused', async () => {
  const name = 'x'.repeat(60);
  expect((await created(statefulSet(name, { containers }))).codes).toEqual(['pod/cannot-be-created']);
  const failure = await waitFor('the refusal', async () => {
    const events = await lab.list({ apiVersion: 'v1', kind: 'Event' }, 'default');
    return events.find(({ reason, involvedObject }) => reason === 'FailedCreate' && involvedObject.name === name);
  });
  expect(failure.message).toContain('no more than 63');
});
