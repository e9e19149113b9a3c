// What a DaemonSet's controller does, which has no choice of node.
import type { Host, Pod, Shape } from '../scheduler/board';
import type { Leaving, Outcome, Room, Stop, Wish } from './room';
import type { Workload } from './workload';

const isOfSpread = (stop: Stop | undefined): boolean => stop?.pointer?.[0] === 'topologySpreadConstraints';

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
  const stops = waiting.map((wish) => room.stopOf(wish));
  return { pods, wanted: wishes.length, stop: stops.find((stop) => !isOfSpread(stop)) ?? stops[0] };
}

export function fillEachNode(room: Room, workload: Workload): Outcome {
  const { shape } = workload;
  return addEach(
    room,
    nodesOf(room, workload).map((only, index) => ({ workload, shape, index, only })),
  );
}

export function rollOnEachNode(
  room: Room,
  workload: Workload,
  old: readonly Leaving[],
  shape: Shape,
  unavailable: number,
): Outcome {
  const hosts = nodesOf(room, workload);
  const [wanted, staying] = [new Set(hosts), new Map<number, Pod>()];
  const wishes = hosts.map((only, index): Wish => ({ workload, shape, index, only }));
  for (const { pod, isReady, index } of old) {
    if (isReady && (!workload.isScheduled || wanted.has(pod.host)))
      staying.set(workload.isScheduled ? hosts.indexOf(pod.host) : index, pod);
    else room.remove(pod);
  }
  const leave = ({ index }: Wish): void => void (staying.has(index) && room.remove(staying.get(index) as Pod));
  const outcome = unavailable === 0 ? addEach(room, wishes, leave) : replaceEach(room, wishes, staying, unavailable);
  // Whether a spread lets a pod in is a matter of which other nodes have theirs just then.
  return isOfSpread(outcome.stop) ? { ...outcome, stop: undefined } : outcome;
}

/** Takes an old pod away whenever fewer than `unavailable` nodes are without one that runs. */
function replaceEach(room: Room, wishes: readonly Wish[], old: ReadonlyMap<number, Pod>, unavailable: number): Outcome {
  const pods: Pod[] = [];
  const waiting = new Set(wishes.filter(({ index }) => !old.has(index)));
  const next = wishes.filter(({ index }) => old.has(index));
  for (;;) {
    const { pods: added, stop } = addEach(room, [...waiting], (wish) => waiting.delete(wish));
    pods.push(...added);
    const isReplaceable = (wish: Wish): boolean => room.fitsWithout(old.get(wish.index) as Pod, wish);
    const wish = waiting.size < unavailable ? (next.find(isReplaceable) ?? next[0]) : undefined;
    if (!wish) return { pods, wanted: wishes.length, stop };
    room.remove(old.get(wish.index) as Pod);
    next.splice(next.indexOf(wish), 1);
    waiting.add(wish);
  }
}
