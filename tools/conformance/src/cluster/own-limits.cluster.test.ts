import { readSnapshot } from '@kubeloom/cluster';
import { compile, raw, type Bundle } from '@kubeloom/core';
import { startLab, waitFor, type Json, type Lab } from '@kubeloom/lab';
import { definePlatform } from '@kubeloom/platform';
import { playKubelet } from '../testing';

const image = 'registry.example/app:1';
const acme = definePlatform({ name: 'acme' });
const said = (model: Bundle) =>
  compile(model).diagnostics.map(({ severity, code, message }) => `${severity} ${code}: ${message}`);

let lab: Lab;
let stop: () => Promise<void>;

beforeAll(async () => {
  lab = await startLab({ controllers: ['deployment', 'replicaset', 'serviceaccount', 'resourcequota'] });
  stop = playKubelet(lab);
  for (const object of compile(acme.cluster).objects) await lab.create(object);
});
afterAll(async () => {
  await stop?.();
  await lab?.stop();
});

/** Creates the Deployments last, once the quota is in force. */
async function deploy(model: Bundle): Promise<Json> {
  const { objects, get } = compile(model);
  for (const object of objects) if (object.kind !== 'Deployment') await lab.create(object);
  await waitFor('the quota', async () => (await lab.get(get('ResourceQuota', 'team'))).status.used);
  return lab.create(objects.find(({ kind }) => kind === 'Deployment')!);
}

/** Waits until the server has refused a pod with these words, and has taken that many. */
async function expectRefusal(namespace: string, words: string, count: number): Promise<void> {
  const all = (kind: string) => lab.list({ apiVersion: 'v1', kind }, namespace);
  await waitFor('a refusal', async () => (await all('Event')).some(({ message }) => message.includes(words)));
  await waitFor('the pods', async () => (await all('Pod')).length >= count);
  expect(await all('Pod')).toHaveLength(count);
}

test('of 12 large pods under a quota of 20 CPUs, those that we say fit are made', async () => {
  const model = acme.team('twelve', {}, [acme.worker('web', { image, size: 'large', replicas: 12 })]);
  expect(said(model)).toEqual([expect.stringMatching(/^error quota\/exceeded: 10 of its 12 pods fit/)]);
  await deploy(model);
  await expectRefusal('twelve', 'exceeded quota', 10);
});

test('3 pods of 6.5 CPUs fit, and the surge pod of their rollout is refused', async () => {
  const big = acme
    .worker('web', { image, replicas: 3 })
    .with({ containers: { main: { resources: { requests: { cpu: 6.5 } } } } });
  const model = acme.team('surge', {}, [big]);
  expect(said(model)).toEqual([
    expect.stringMatching(/^warning quota\/no-room-to-roll: A rollout stalls with 0 of its 3/),
  ]);
  const live = await deploy(model);
  await waitFor('the pods', async () => (await lab.get(live)).status.readyReplicas === 3);
  await lab.patch(live, { spec: { template: { metadata: { annotations: { again: 'yes' } } } } });
  await expectRefusal('surge', 'exceeded quota', 3);
});

test("a limit above the bundle's own LimitRange stops every pod", async () => {
  const range = raw({
    apiVersion: 'v1',
    kind: 'LimitRange',
    metadata: { name: 'team' },
    spec: { limits: [{ type: 'Container', max: { memory: '2Gi' } }] },
  });
  const sized = (size: 'medium' | 'large') => acme.team('ranged', {}, [range, acme.worker('web', { image, size })]);
  expect(said(sized('medium'))).toEqual([]);
  expect(said(sized('large'))).toEqual([
    expect.stringMatching(/^error quota\/outside-limit-range: .*4Gi.*at most 2Gi/),
  ]);
  await deploy(sized('large'));
  await expectRefusal('ranged', 'maximum memory usage per Container', 0);
});

test("a platform's snapshot reaches each team's bundle", async () => {
  const node = {
    apiVersion: 'v1',
    kind: 'Node',
    metadata: { name: 'a' },
    status: { allocatable: { cpu: 1, memory: '8Gi', pods: 9 } },
  };
  const carrying = definePlatform({ name: 'acme', snapshot: readSnapshot(node) });
  const sized = (size: 'small' | 'large') => said(carrying.team('red', {}, [carrying.task('report', { image, size })]));
  expect([sized('small'), sized('large')]).toEqual([[], [expect.stringContaining('cluster/unschedulable')]]);
});
