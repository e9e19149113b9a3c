// What the controllers of workloads do with the room that there is. Where they or the scheduler have a choice, it is made
// in the workload's favour, so that what falls short here falls short in the cluster.
import type { Host, Pod, Shape } from '../scheduler/board';
import { nodeObstacle } from '../scheduler/nodes';
import type { Room, Stop, Wish } from './room';
import type { Workload } from './workload';

/** No cluster that Kubernetes supports has more. */
const MOST_PODS = 150_000;
const MOST_TRIALS = 32;
/** Trials times nodes. In a large cluster, one choice seldom matters. */
const MOST_WORK = 2000;

/** The node of each old pod. */
export type Homes = ReadonlyMap<Pod, Host | undefined>;

export interface Outcome {
  /** Those that run. */
  readonly pods: readonly Pod[];
  readonly wanted: number;
  /** Absent when all do. */
  readonly stop?: Stop | undefined;
}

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

/** A DaemonSet's nodes. Where those are not known, a gap for each of its old pods. */
function nodesOf(room: Room, { isScheduled, asWritten, old }: Workload): readonly (Host | undefined)[] {
  return isScheduled ? room.board.hostsFor(asWritten) : old.map(() => undefined);
}

/** Adds each of a DaemonSet's pods. One that waits is tried again, as those on other nodes can even out a spread. */
function addEach(room: Room, wishes: readonly Wish[], onAdded?: (wish: Wish) => void): Outcome {
  const pods: Pod[] = [];
  let waiting = wishes;
  for (let before = -1; pods.length > before;) {
    before = pods.length;
    waiting = waiting.filter((wish) => {
      const pod = room.add(wish);
      if (!pod) return true;
      pods.push(pod);
      onAdded?.(wish);
      return false;
    });
  }
  return { pods, wanted: wishes.length, stop: waiting[0] && room.stopOf(waiting[0]) };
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
  if (workload.demand.runs === 'on-each-node')
    return addEach(
      room,
      nodesOf(room, workload).map((only, index) => ({ workload, shape, index, only })),
    );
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

/** An old pod in a rollout. */
export interface Leaving {
  readonly pod: Pod;
  readonly index: number;
  readonly isReady: boolean;
}

/** Replaces `old` by pods of `shape`, with no more of them missing than the strategy allows. */
export function roll(room: Room, workload: Workload, old: readonly Leaving[], shape: Shape): Outcome {
  const { unavailable = 0 } = workload;
  if (workload.demand.runs === 'on-each-node') return surgeOnEachNode(room, workload, old, shape);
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
  const makesRoom = ({ pod }: Leaving): boolean => {
    const undo = room.board.journal.mark();
    room.remove(pod);
    const fits = room.add(wish) !== undefined;
    undo();
    return fits;
  };
  return unready ?? leaving.find(makesRoom) ?? (leaving[room.dice.next() % leaving.length] as Leaving);
}

function surgeOnEachNode(room: Room, workload: Workload, old: readonly Leaving[], shape: Shape): Outcome {
  const hosts = new Set(nodesOf(room, workload));
  const staying: Pod[] = [];
  for (const { pod, isReady } of old) {
    if (isReady && hosts.has(pod.host)) staying.push(pod);
    else room.remove(pod);
  }
  const wishes = staying.map(({ host }, index) => ({ workload, shape, index, only: host }));
  const outcome = addEach(room, wishes, ({ index }) => room.remove(staying[index] as Pod));
  // Whether a spread lets the extra pod in is a matter of which other nodes have theirs just then.
  return outcome.stop?.pointer?.[0] === 'topologySpreadConstraints' ? { ...outcome, stop: undefined } : outcome;
}
