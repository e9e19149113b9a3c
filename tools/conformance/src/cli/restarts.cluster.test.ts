import { startLab, waitFor, type Json, type Lab } from '@kubeloom/lab';
import { playKubelet } from '../testing/kubelet';
import { edited, listOf, predict } from './testing/command';
import { samples, type Case } from './testing/objects';

const POD = 'spec.template.spec';
const MAIN = `${POD}.containers.0`;
const IMAGE = { [`${MAIN}.image`]: 'app:2' };
const ON_DELETE = { 'spec.updateStrategy.type': 'OnDelete' };

const RESTARTING: Case[] = [
  ['Deployment', IMAGE],
  ['Deployment', IMAGE, { 'spec.strategy.type': 'Recreate' }],
  [
    'Deployment',
    {
      [`${MAIN}.env`]: [
        { name: 'B', value: '2' },
        { name: 'A', value: '1' },
      ],
    },
  ],
  ['Deployment', { 'spec.template.metadata.annotations': { a: 'b' } }],
  ['Deployment', { [`${MAIN}.securityContext`]: {} }],
  ['Deployment', { [`${MAIN}.securityContext.privileged`]: false }, { [`${MAIN}.securityContext`]: {} }],
  ['Deployment', { [`${POD}.enableServiceLinks`]: true }],
  ['Deployment', { [`${POD}.serviceAccountName`]: 'default' }],
  ['StatefulSet', IMAGE],
  ['StatefulSet', { ...IMAGE, 'spec.updateStrategy.rollingUpdate.partition': 1 }, { 'spec.replicas': 2 }],
  ['DaemonSet', IMAGE],
];

const QUIET: Case[] = [
  ['Deployment', { 'spec.replicas': 2, 'metadata.labels': { a: 'b' }, 'spec.minReadySeconds': 1 }],
  ['Deployment', { 'spec.strategy.rollingUpdate.maxSurge': 2 }],
  [
    'Deployment',
    {
      [`${MAIN}.imagePullPolicy`]: 'IfNotPresent',
      [`${POD}.dnsPolicy`]: 'ClusterFirst',
      [`${POD}.securityContext`]: {},
    },
  ],
  ['Deployment', { [`${POD}.hostNetwork`]: false, [`${MAIN}.args`]: [], [`${MAIN}.resources`]: {} }],
  [
    'Deployment',
    { [`${MAIN}.resources.limits`]: { cpu: '100m', memory: '512Mi' } },
    { [`${MAIN}.resources.limits`]: { cpu: 0.1, memory: '0.5Gi' } },
  ],
  ['Deployment', { ...IMAGE, 'spec.paused': true }],
  ['Deployment', IMAGE, { 'spec.replicas': 0 }],
  ['StatefulSet', IMAGE, ON_DELETE],
  ['StatefulSet', { ...IMAGE, 'spec.updateStrategy.rollingUpdate.partition': 1 }, { 'spec.replicas': 1 }],
  ['DaemonSet', IMAGE, ON_DELETE],
  ['ReplicaSet', IMAGE],
];

const cases = [...RESTARTING, ...QUIET].map(([sample, edit, before = {}], index) => {
  const name = `case-${index}`;
  const own = {
    'metadata.name': name,
    'spec.selector.matchLabels.app': name,
    'spec.template.metadata.labels.app': name,
  };
  const old = edited(samples[sample], { ...own, ...before });
  return {
    title: `${sample} ${JSON.stringify(edit)} after ${JSON.stringify(before)}`,
    name,
    old,
    next: edited(old, edit),
    restarts: index < RESTARTING.length,
  };
});

let lab: Lab;
let stopKubelet: () => Promise<void>;
let predictions: Json[];
const lost = new Set<string>();

const pods = (): Promise<Json[]> => lab.list({ apiVersion: 'v1', kind: 'Pod' }, 'default');

/** Notes whose pods of `first` have been told to go. With no kubelet, such a pod may linger. */
async function noteLosses(first: readonly Json[]): Promise<void> {
  const staying = new Set(
    (await pods()).filter(({ metadata }) => !metadata.deletionTimestamp).map(({ metadata }) => metadata.uid),
  );
  for (const { metadata } of first) if (!staying.has(metadata.uid)) lost.add(metadata.labels.app);
}

async function allObserved(): Promise<boolean> {
  const live = await Promise.all(cases.map(({ old }) => lab.get(old)));
  return live.every(({ metadata, status }) => status.observedGeneration === metadata.generation);
}

beforeAll(async () => {
  lab = await startLab({ controllers: ['deployment', 'replicaset', 'statefulset', 'daemonset'] });
  await lab.create({ apiVersion: 'v1', kind: 'Node', metadata: { name: 'node' } });
  stopKubelet = playKubelet(lab);
  const [olds, nexts] = [listOf(cases.map(({ old }) => old)), listOf(cases.map(({ next }) => next))];
  predictions = await predict(olds, nexts);

  await lab.kubectl(['apply', '-f', '-'], olds);
  const wanted = cases.reduce((sum, { old }) => sum + (old.spec.replicas ?? 1), 0);
  await waitFor(
    'the first pods',
    async () => (await pods()).filter(({ status }) => status.phase === 'Running').length === wanted,
  );
  const first = await pods();

  await lab.kubectl(['apply', '-f', '-'], nexts);
  await waitFor('the controllers to see every edit', allObserved);
  await waitFor('the rollouts', () =>
    noteLosses(first).then(() => cases.every(({ name, restarts }) => !restarts || lost.has(name))),
  );
  // A Deployment adds a pod before it removes one, so a second ReplicaSet tells of a restart that is still to come.
  for (const { metadata, spec } of await lab.list({ apiVersion: 'apps/v1', kind: 'ReplicaSet' }, 'default'))
    if (metadata.annotations['deployment.kubernetes.io/revision'] === '2' && spec.replicas > 0)
      lost.add(metadata.labels.app);
});
afterAll(async () => {
  await stopKubelet?.();
  await lab?.stop();
});

test.each(cases)('diff and the controllers agree on $title', ({ name, old, restarts }) => {
  const predicted = predictions.find(({ object }) => object === `${old.kind}/${name}`)?.restarts ?? false;
  expect({ predicted, cluster: lost.has(name) }).toEqual({ predicted: restarts, cluster: restarts });
});
