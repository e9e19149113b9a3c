import type { Moment } from '@kubeloom/core/internal';
import type { Host, Pod } from '../scheduler/board';
import { roll, scale, type Leaving, type Outcome } from './controllers';
import type { Room, Stop } from './room';
import type { Workload } from './workload';

/** A workload that runs out of room. */
export interface Shortfall {
  readonly workload: Workload;
  readonly moment: Moment;
  /** Whether it comes of this apply, and not of a later rollout or of load. */
  readonly isNow: boolean;
  readonly fitting: number;
  readonly wanted: number;
  readonly stop: Stop;
}

/** Follows the workloads through this apply, a rollout each, and their autoscalers' maximums. */
export function forecast(workloads: readonly Workload[], room: Room): Shortfall[] {
  const { journal } = room.board;
  const shortfalls: Shortfall[] = [];
  const homes = new Map<Pod, Host | undefined>();
  for (const pod of workloads.flatMap(({ old, former }) => [...old, ...former])) {
    if (homes.has(pod)) continue;
    homes.set(pod, pod.host);
    room.remove(pod);
  }

  function holds(workload: Workload, moment: Moment, isNow: boolean, { pods, wanted, stop }: Outcome): boolean {
    if (stop) shortfalls.push({ workload, moment, isNow, fitting: pods.length, wanted, stop });
    return !stop;
  }
  function tried(run: () => Outcome): Outcome {
    const undo = journal.mark();
    const outcome = run();
    undo();
    return outcome;
  }

  const lasting = workloads.filter(({ demand }) => demand.runs !== 'once');
  const settled = settle(lasting, room, homes);
  for (const [workload, outcome] of settled.outcomes) {
    if (!holds(workload, 'apply', true, outcome)) continue;
    const { old, shape, nextShape, unavailable, isChanged, most } = workload;
    const fromLive = (): Outcome => {
      for (const pod of outcome.pods) room.remove(pod);
      for (const pod of old) room.restore(pod, homes.get(pod));
      const leaving = old.map((pod, index) => ({
        pod,
        index: workload.set ? workload.indexOf(pod) : index,
        isReady: pod.isReady,
      }));
      return roll(room, workload, leaving, shape, unavailable ?? 0);
    };
    const steady = outcome.pods.map((pod, index): Leaving => ({ pod, index, isReady: true }));
    const fromSteady = (): Outcome => roll(room, workload, steady, nextShape, unavailable ?? 0);
    if (unavailable !== undefined && (old.length === 0 || holds(workload, 'roll', isChanged, tried(fromLive))))
      if (unavailable === 0 && (old.length === 0 || isChanged)) holds(workload, 'roll', false, tried(fromSteady));
    if (most > outcome.wanted && workload.demand.runs === 'always')
      holds(
        workload,
        'scale',
        false,
        tried(() => scale(room, workload, outcome.pods, most)),
      );
  }

  // What ends may also run before the rest starts.
  const once = workloads.filter(({ demand }) => demand.runs === 'once');
  const crowded = once
    .map((workload) => [workload, tried(() => scale(room, workload, [], 1))] as const)
    .filter(([, { stop }]) => stop);
  if (crowded.length > 0) settled.undo();
  for (const [workload, outcome] of crowded)
    if (
      holds(
        workload,
        'apply',
        true,
        tried(() => scale(room, workload, [], 1)),
      )
    )
      holds(workload, 'roll', false, outcome);
  return shortfalls;
}

/** Places the pods of every workload as they are once all rollouts have ended. */
function settle(
  workloads: readonly Workload[],
  room: Room,
  homes: ReadonlyMap<Pod, Host | undefined>,
): { outcomes: Map<Workload, Outcome>; undo(): void } {
  const { journal } = room.board;
  const undo = journal.mark();
  const lacksNodes = (outcome: Outcome | undefined): boolean => outcome?.stop?.by === 'nodes';

  function inOrder(order: readonly Workload[]): Map<Workload, Outcome> {
    const outcomes = new Map<Workload, Outcome>();
    const place = (workload: Workload): boolean => {
      const takeBack = journal.mark();
      const hosts = workload.old.flatMap((pod) => homes.get(pod) ?? []);
      const outcome = scale(room, workload, [], workload.replicas, hosts);
      outcomes.set(workload, outcome);
      // The others are judged without it, so that one cause has one diagnostic.
      if (outcome.stop) takeBack();
      return !outcome.stop;
    };
    // A workload may wait for the pods of a later one.
    for (let waiting = order; waiting.length > 0;) {
      const left = waiting.filter((each) => !place(each));
      const hasProgress = left.length < waiting.length;
      waiting = left.filter(({ shape }) => hasProgress && shape.spec.affinity?.podAffinity);
    }
    return outcomes;
  }

  // What already runs keeps its room, and what grows is blamed.
  const grows = ({ isChanged, old, replicas }: Workload): number => Number(isChanged || replicas > old.length);
  const usual = workloads.toSorted((a, b) => grows(a) - grows(b) || b.shape.priority - a.shape.priority);
  const first = inOrder(usual);
  const stuck = usual.filter((each) => lacksNodes(first.get(each)));
  if (stuck.length === 0 || usual.length === 1) return { outcomes: first, undo };

  // The others may have been put on the only nodes that these can use.
  undo();
  const second = inOrder([...stuck, ...usual.filter((each) => !lacksNodes(first.get(each)))]);
  const failures = (outcomes: Map<Workload, Outcome>): number =>
    [...outcomes.values()].filter(({ stop }) => stop).length;
  if (failures(second) < failures(first)) return { outcomes: second, undo };
  undo();
  return { outcomes: inOrder(usual), undo };
}
