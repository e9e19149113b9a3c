import type { Moment } from '@kubeloom/core/internal';
import type { Host, Pod } from '../scheduler/board';
import { complete, roll, rollFromLive, scale, type Homes } from './controllers';
import type { Outcome, Room, Stop } from './room';
import { settle } from './settle';
import type { Workload } from './workload';

const MOST_ROUNDS = 16;
/** Rounds times workloads. */
const MOST_WORK = 200;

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

/** Runs a controller, and takes back what it did. */
function trial(
  room: Room,
  workload: Workload,
  moment: Moment,
  isNow: boolean,
  run: () => Outcome,
): Shortfall | undefined {
  const undo = room.board.journal.mark();
  const { pods, wanted, stop } = run();
  undo();
  return stop && { workload, moment, isNow, fitting: pods.length, wanted, stop };
}

/** Follows the workloads through this apply, a rollout each, and their autoscalers' maximums. */
export function forecast(workloads: readonly Workload[], room: Room): Shortfall[] {
  const old = workloads.flatMap(({ old, former }) => [...old, ...former]);
  const homes = new Map<Pod, Host | undefined>(old.map((pod) => [pod, pod.host]));
  for (const pod of homes.keys()) room.remove(pod);

  const undo = room.board.journal.mark();
  let shortfalls = follow(workloads, room, homes);
  // What comes after the apply can depend on where that has put the pods, and to which volumes.
  const mayBeChance = ({ moment, stop }: Shortfall): boolean => moment !== 'apply' && stop.by === 'nodes';
  const rounds = Math.min(MOST_ROUNDS, MOST_WORK / workloads.length);
  for (let round = 1; round < rounds && shortfalls.some(mayBeChance); round++) {
    undo();
    const again = follow(workloads, room, homes);
    const recurs = ({ workload, moment }: Shortfall): boolean =>
      again.some((each) => each.workload === workload && (each.moment === moment || each.moment === 'apply'));
    shortfalls = shortfalls.filter((each) => !mayBeChance(each) || recurs(each));
  }
  return shortfalls;
}

function follow(workloads: readonly Workload[], room: Room, homes: Homes): Shortfall[] {
  const runOnce = (workload: Workload, moment: Moment): Shortfall | undefined =>
    trial(room, workload, moment, moment === 'apply', () => complete(room, workload));
  // What ends may run before the rest starts.
  const once = workloads.filter(({ demand }) => demand.runs === 'once');
  const alone = once.map((workload) => runOnce(workload, 'apply'));

  const lasting = workloads.filter(({ demand }) => demand.runs !== 'once');
  const ofLasting = [...settle(lasting, room, homes)].flatMap(([workload, outcome]) =>
    outcome.stop
      ? [trial(room, workload, 'apply', true, () => outcome)]
      : [onRollout(workload, outcome.pods, room, homes), onLoad(workload, outcome.pods, room)],
  );
  const ofOnce = once.map((workload, index) => alone[index] ?? runOnce(workload, 'roll'));
  return [...ofLasting, ...ofOnce].filter((each) => each !== undefined);
}

/** From the live pods to those of this apply, and from those to the next. */
function onRollout(workload: Workload, settled: readonly Pod[], room: Room, homes: Homes): Shortfall | undefined {
  const { old, nextShape, unavailable, isChanged } = workload;
  if (unavailable === undefined) return undefined;
  function fromLive(): Outcome {
    for (const pod of settled) room.remove(pod);
    return rollFromLive(room, workload, homes);
  }
  const fromSettled = (): Outcome =>
    roll(
      room,
      workload,
      settled.map((pod, index) => ({ pod, index, isReady: true })),
      nextShape,
    );
  const now = old.length > 0 ? trial(room, workload, 'roll', isChanged, fromLive) : undefined;
  // A pod that goes first leaves room for its like.
  return (
    now ??
    (unavailable === 0 && (old.length === 0 || isChanged)
      ? trial(room, workload, 'roll', false, fromSettled)
      : undefined)
  );
}

function onLoad(workload: Workload, settled: readonly Pod[], room: Room): Shortfall | undefined {
  const { most, replicas } = workload;
  return most > replicas
    ? trial(room, workload, 'scale', false, () => scale(room, workload, settled, most))
    : undefined;
}
