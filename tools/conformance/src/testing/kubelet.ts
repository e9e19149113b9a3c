import { setTimeout as sleep } from 'node:timers/promises';
import type { Json, Lab } from '@kubeloom/lab';

const POD = { apiVersion: 'v1', kind: 'Pod' };

/**
 * Plays the kubelet until the returned function is awaited: a Job's pod succeeds, and any other becomes ready.
 * @param mayStart - Holds back the pods for which it is false. Left out: every pod starts.
 */
export function playKubelet(lab: Lab, mayStart: (pod: Json) => boolean = () => true): () => Promise<void> {
  let playing = true;

  async function start(pod: Json): Promise<void> {
    const ready = { phase: 'Running', conditions: [{ type: 'Ready', status: 'True' }] };
    const status = pod.metadata.ownerReferences?.[0]?.kind === 'Job' ? { phase: 'Succeeded' } : ready;
    // A controller may have deleted the pod since it was listed, which is no failure.
    await lab.request('PATCH', `${await lab.pathOf(pod)}/status`, { status }, 'application/merge-patch+json');
  }

  const done = (async () => {
    while (playing) {
      const { body } = await lab.request('GET', '/api/v1/pods?fieldSelector=status.phase%3DPending');
      await Promise.all(body.items.filter(mayStart).map((pod: Json) => start({ ...POD, ...pod })));
      await sleep(250);
    }
  })();

  return async () => {
    playing = false;
    await done;
  };
}
