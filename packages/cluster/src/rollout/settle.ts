import { rollFromLive, scale, type Homes } from './controllers';
import type { Outcome, Room } from './room';
import type { Workload } from './workload';

const MOST_TRIALS = 24;
/** Trials times the workloads that find no node. Where many do, it is not for want of luck. */
const MOST_WORK = 100;

type Outcomes = Map<Workload, Outcome>;

function inOrder(order: readonly Workload[], room: Room, homes: Homes): Outcomes {
  const outcomes: Outcomes = new Map();
  function place(workload: Workload): boolean {
    const undo = room.board.journal.mark();
    const hosts = workload.old.flatMap((pod) => homes.get(pod) ?? []);
    let outcome = scale(room, workload, [], workload.replicas, hosts);
    // A spread or an affinity counts the old pods too, so a rollout can end where a fresh start does not.
    const rolls = hosts.length > 0 && workload.demand.runs === 'always' && workload.unavailable !== undefined;
    if (rolls && outcome.stop?.by === 'nodes' && room.schedulerOf(workload.shape).dependsOnChoice) {
      undo();
      const rolled = rollFromLive(room, workload, homes);
      if (!rolled.stop) outcome = rolled;
    }
    outcomes.set(workload, outcome);
    // The others are judged without it, so that one cause has one diagnostic.
    if (outcome.stop) undo();
    return !outcome.stop;
  }
  // A workload may wait for the pods of a later one.
  for (let waiting = order; waiting.length > 0;) {
    const left = waiting.filter((each) => !place(each));
    const hasProgress = left.length < waiting.length;
    waiting = left.filter(({ shape }) => hasProgress && shape.spec.affinity?.podAffinity);
  }
  return outcomes;
}

const stopped = (outcomes: Outcomes): Workload[] => [...outcomes.keys()].filter((each) => outcomes.get(each)?.stop);

/** Places the pods of every workload as they are once all rollouts have ended. */
export function settle(workloads: readonly Workload[], room: Room, homes: Homes): Outcomes {
  // What already runs keeps its room, and what grows is blamed.
  const grows = ({ isChanged, old, replicas }: Workload): number => Number(isChanged || replicas > old.length);
  const usual = workloads.toSorted((a, b) => grows(a) - grows(b) || b.shape.priority - a.shape.priority);
  const undo = room.board.journal.mark();
  const seed = room.dice.next();
  room.dice.restart(seed);
  const first = inOrder(usual, room, homes);
  const stuck = new Set(stopped(first).filter((each) => first.get(each)?.stop?.by === 'nodes'));
  if (stuck.size === 0 || usual.length === 1) return first;

  // We may have put the others on the only nodes that these can use, or far from them.
  const stuckFirst = [...stuck, ...usual.filter((each) => !stuck.has(each))];
  function trial(number: number): Outcomes {
    undo();
    room.dice.restart(seed + number);
    return inOrder(number % 2 === 0 ? usual : stuckFirst, room, number < 2 ? homes : new Map());
  }
  const trials = Math.min(MOST_TRIALS, 2 + MOST_WORK / (stuck.size * Math.sqrt(usual.length)));
  let [best, fewest] = [0, stopped(first).length];
  for (let number = 1; number < trials; number++) {
    const outcomes = trial(number);
    const { length } = stopped(outcomes);
    if (length === 0) return outcomes;
    if (length < fewest) [best, fewest] = [number, length];
  }
  return trial(best);
}
