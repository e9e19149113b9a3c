// What the controllers of workloads do with the room that there is. Where they or the scheduler have a choice, it is made
// in the workload's favour, so that what falls short here falls short in the cluster.
import { asData } from '@kubeloom/core/internal';
import type { Host, Pod, Shape } from '../scheduler/board';
import { nodeObstacle } from '../scheduler/nodes';
import { fillEachNode, rollOnEachNode } from './daemons';
import type { Leaving, Outcome, Room, Wish } from './room';
import type { Workload } from './workload';

/** No cluster that Kubernetes supports has more. */
const MOST_PODS = 150_000;
const MOST_TRIALS = 32;
/** Trials times nodes. In a large cluster, one choice seldom matters. */
const MOST_WORK = 2000;

/** The node of each old pod. */
export type Homes = ReadonlyMap<Pod, Host | undefined>;

/** Leaves the room as the first trial without a stop did, or else as the last, and gives the best outcome. */
function bestOf(room: Room, workload: Workload, trial: (isFirst: boolean) => Outcome): Outcome {
  const undo = room.board.journal.mark();
  let best = trial(true);
  if (!best.stop || !workload.isScheduled) return best;
  const { dependsOnChoice, hosts } = room.schedulerOf(workload.shape);
  const isOpen = dependsOnChoice || workload.isChanged || workload.set?.volumeClaimTemplates;
  const trials = isOpen ? Math.min(MOST_TRIALS, 1 + MOST_WORK / hosts.length) : 1;
  for (let count = 1; count < trials && best.stop?.by === 'nodes'; count++) {
    undo();
    const outcome = trial(false);
    if (outcome.pods.length > best.pods.length) best = outcome;
  }
  return best;
}

/**
 * Adds pods until there are `count`.
 * @param homes - The nodes of the old pods, where the new ones fit if nothing has changed.
 */
export function scale(
  room: Room,
  workload: Workload,
  running: readonly Pod[],
  count: number,
  homes: readonly Host[] = [],
): Outcome {
  const { shape } = workload;
  if (workload.demand.runs === 'on-each-node') return fillEachNode(room, workload);
  const wanted = Math.min(count, MOST_PODS);
  return bestOf(room, workload, (isFirst) => {
    const pods = [...running];
    const preferred =
      isFirst && workload.isScheduled ? homes.filter(({ node }) => !nodeObstacle(node, shape.spec)) : [];
    while (pods.length < wanted) {
      const wish: Wish = { workload, shape, index: pods.length, preferred };
      const pod = room.add(wish);
      if (!pod) return { pods, wanted, stop: room.stopOf(wish) };
      pods.push(pod);
      if (pod.host && preferred.includes(pod.host)) preferred.splice(preferred.indexOf(pod.host), 1);
    }
    return { pods, wanted };
  });
}

/** The last pod of a Job. It gets on while one at a time fits. */
export function complete(room: Room, workload: Workload): Outcome {
  const { completions } = asData(workload.demand.subject.object.spec);
  if (typeof completions === 'number' && completions > 1) room.keepEnded(workload.shape, completions - 1);
  return scale(room, workload, [], 1);
}

/** Replaces `old` by pods of `shape`, with no more of them missing than the strategy allows. */
export function roll(room: Room, workload: Workload, old: readonly Leaving[], shape: Shape): Outcome {
  const { unavailable = 0 } = workload;
  if (workload.demand.runs === 'on-each-node') return rollOnEachNode(room, workload, old, shape, unavailable);
  const wanted = Math.min(workload.replicas, MOST_PODS);
  const kept = new Set(old.map(({ index }) => index));
  // A StatefulSet adds the pods that it lacks, and then replaces from the last to the first.
  const indexes = Array.from({ length: wanted }, (_, index) => index);
  const order = [
    ...indexes.filter((index) => !kept.has(index)),
    ...indexes.filter((index) => kept.has(index)).reverse(),
  ];
  return bestOf(room, workload, () => {
    const [pods, leaving]: [Pod[], Leaving[]] = [[], old.toSorted((a, b) => b.index - a.index)];
    const drop = (each: Leaving): void => room.remove(leaving.splice(leaving.indexOf(each), 1)[0]?.pod as Pod);
    while (pods.length < wanted) {
      const wish: Wish = { workload, shape, index: order[pods.length] ?? 0 };
      const mayDrop = leaving.length > 0 && leaving.length + pods.length > wanted - unavailable;
      const isTaken = workload.set && leaving.some(({ index }) => index >= wanted || index === wish.index);
      const pod = isTaken ? undefined : room.add(wish);
      if (pod) pods.push(pod);
      else if (!mayDrop && !isTaken) return { pods, wanted, stop: room.stopOf(wish) };
      else drop(workload.set ? (leaving[0] as Leaving) : nextToGo(room, leaving, wish));
    }
    for (const { pod } of leaving) room.remove(pod);
    return { pods, wanted };
  });
}

/** Puts a workload's old pods back where they were, and replaces them. */
export function rollFromLive(room: Room, workload: Workload, homes: Homes): Outcome {
  const leaving = workload.old.map((pod, index): Leaving => {
    room.restore(pod, homes.get(pod));
    return { pod, index: workload.set ? workload.indexOf(pod) : index, isReady: pod.isReady };
  });
  return roll(room, workload, leaving, workload.shape);
}

/** A pod that is not ready goes first. Then one that makes room, if any does. */
function nextToGo(room: Room, leaving: readonly Leaving[], wish: Wish): Leaving {
  const unready = leaving.find(({ pod, isReady }) => !isReady || (wish.workload.isScheduled && !pod.host));
  return (
    unready ??
    leaving.find(({ pod }) => room.fitsWithout(pod, wish)) ??
    (leaving[room.dice.next() % leaving.length] as Leaving)
  );
}
