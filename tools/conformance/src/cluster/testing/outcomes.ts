// What the real controllers, admission and scheduler make of the pairs.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Json, Lab } from '@kubeloom/lab';
import { NEW_IMAGE } from './pairs';

const WORKLOADS = [
  ...['Deployment', 'StatefulSet', 'DaemonSet'].map((kind) => ({ apiVersion: 'apps/v1', kind })),
  { apiVersion: 'batch/v1', kind: 'Job' },
];
const QUIET_MS = 1500;
const PATIENT_ROUNDS = 4;
const HANG_MS = 400_000;

function isDone({ kind, metadata, spec, status }: Json): boolean {
  if (kind === 'Job') return status.succeeded >= (spec.completions ?? 1);
  const wanted = spec.replicas ?? status.desiredNumberScheduled;
  const counts =
    kind === 'DaemonSet'
      ? [status.updatedNumberScheduled, status.numberReady]
      : [status.replicas, status.updatedReplicas, status.readyReplicas];
  return status.observedGeneration === metadata.generation && counts.every((count = 0) => count === wanted);
}

const isUnschedulable = ({ status }: Json): boolean => status.conditions[0].reason === 'Unschedulable';

export interface State {
  /** The namespaces with a rollout that has not ended. */
  readonly stuck: Set<string>;
  readonly workloads: Json[];
}

/**
 * Plays the kubelet until every rollout has ended, or has a pod that is refused or unschedulable and does not move.
 * @param expectsDone - For these namespaces it waits much longer, so that a slow machine is not taken for a verdict.
 */
export async function settle(lab: Lab, expectsDone: (namespace: string) => boolean = () => false): Promise<State> {
  const get = async (path: string): Promise<Json[]> => (await lab.request('GET', path)).body.items;
  const patch = (path: string, body: Json) => lab.request('PATCH', path, body, 'application/merge-patch+json');
  const ready = { phase: 'Running', conditions: [{ type: 'Ready', status: 'True' }] };
  /** The scheduler may wait five minutes before it tries a pod again. A new pod is tried at once, as is one with a new toleration. */
  function retry({ metadata: { namespace, name, ownerReferences }, spec }: Json): Promise<unknown> {
    // A Job would count a deleted pod as a failure.
    if (ownerReferences[0].kind !== 'Job')
      return lab.delete({ apiVersion: 'v1', kind: 'Pod', metadata: { namespace, name } });
    const tolerations = [...spec.tolerations, { key: `nothing-${spec.tolerations.length}`, operator: 'Exists' }];
    return patch(`/api/v1/namespaces/${namespace}/pods/${name}`, { spec: { tolerations } });
  }
  const deadline = Date.now() + HANG_MS;
  let [last, since, rounds] = ['', Date.now(), 0];
  while (Date.now() < deadline) {
    const pending = await get('/api/v1/pods?fieldSelector=status.phase%3DPending');
    await Promise.all(
      pending
        .filter(({ spec }) => spec.nodeName)
        .map(({ metadata: { namespace, name, ownerReferences } }) =>
          patch(`/api/v1/namespaces/${namespace}/pods/${name}/status`, {
            status: ownerReferences?.[0].kind === 'Job' ? { phase: 'Succeeded' } : ready,
          }),
        ),
    );
    if (pending.some(({ spec }) => spec.nodeName)) {
      [last, rounds] = ['', 0];
      await sleep(200);
      continue;
    }
    const workloads = (await Promise.all(WORKLOADS.map((type) => lab.list(type)))).flat();
    const open = workloads.filter((each) => !isDone(each));
    const stuck = new Set<string>(open.map(({ metadata }) => metadata.namespace));
    const now = JSON.stringify([
      pending.map(({ metadata, spec, status }) => [metadata.uid, spec.nodeName, status.conditions?.[0]?.reason]),
      open.map(({ metadata, status: { conditions: _, ...counts } }) => [metadata.uid, counts]),
    ]);
    if (now !== last) [last, since] = [now, Date.now()];
    else if (stuck.size === 0) return { stuck, workloads };
    // A pod with no condition has yet to be scheduled, or waits for its volume.
    else if (Date.now() - since > QUIET_MS && pending.every(({ status }) => status.conditions)) {
      const isJudged = (pod: Json) => isUnschedulable(pod) && !pod.status.nominatedNodeName;
      const refusals = await get('/api/v1/events?fieldSelector=reason%3DFailedCreate');
      const told = new Set([...pending, ...refusals].map(({ metadata }) => metadata.namespace));
      const isExplained = pending.every(isJudged) && [...stuck].every((each) => told.has(each));
      if (++rounds > (isExplained && ![...stuck].some(expectsDone) ? 1 : PATIENT_ROUNDS)) return { stuck, workloads };
      // A controller that has been refused waits ever longer before it tries again.
      const sets = await lab.list({ apiVersion: 'apps/v1', kind: 'ReplicaSet' });
      const waiting = [
        ...open.filter(({ kind }) => kind !== 'Deployment'),
        ...sets.filter(({ spec, status }) => spec.replicas > status.replicas),
      ];
      await Promise.all(
        waiting.map(async (each) =>
          patch(await lab.pathOf(each), { metadata: { annotations: { round: `${Date.now()}` } } }),
        ),
      );
      await Promise.all(
        pending.filter((pod) => isUnschedulable(pod) && pod.spec.containers[0].image === NEW_IMAGE).map(retry),
      );
      since = Date.now();
    }
    await sleep(700);
  }
  throw new Error('The rollouts did not come to rest.');
}
