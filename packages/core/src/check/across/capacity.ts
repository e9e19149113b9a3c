import {
  demandOf,
  podCharges,
  podRefusal,
  Quota,
  roomOf,
  shortageFix,
  shortageMessage,
  shortageOf,
  take,
  unstatedRefusal,
  withDefaultResources,
  type Charge,
  type Demand,
  type Moment,
} from '../../capacity';
import { holdsLate } from '../../expressions';
import type { LimitRange, ResourceQuota } from '../../generated/types';
import { groupBy } from '../../values/group-by';
import type { Cursor } from '../walk/cursor';
import type { Workload, World } from './world';

const CODES = { apply: 'quota/exceeded', roll: 'quota/no-room-to-roll', scale: 'quota/no-room-to-scale' } as const;

interface Charged {
  readonly demand: Demand;
  readonly charges: readonly Charge[];
  readonly at: Cursor;
}

/** Holds the pods to the bundle's own LimitRanges and quotas, as if their namespace had nothing else. */
export function podsFitTheirNamespace(world: World): void {
  const [ranges, quotas] = ['LimitRange', 'ResourceQuota'].map((kind) =>
    groupBy(world.all(kind), ({ id }) => id.namespace),
  );
  if (!ranges?.size && !quotas?.size) return;
  for (const [namespace, workloads] of groupBy(world.workloads, ({ id }) => id.namespace)) {
    const [own = [], limiting = []] = [ranges, quotas].map((kind) => kind?.get(namespace) ?? []);
    const isKnown = ({ at }: { at: Cursor }): boolean =>
      !at.hasError && !at.subject.condition && !holdsLate(at.subject.object.spec);
    if (own.length + limiting.length === 0 || !own.every(isKnown)) continue;
    const limits = own.map(({ at }) => at.subject.object as LimitRange);
    const ledger = limiting.filter(isKnown).map(({ at }) => new Quota(at.subject.object as ResourceQuota));
    checkRoom(workloads.flatMap((workload) => admitted(workload, limits, ledger) ?? []));
  }
}

function admitted({ at, podPointer }: Workload, ranges: LimitRange[], quotas: Quota[]): Charged | undefined {
  const demand = at.hasError ? undefined : demandOf(at.subject, at.scope);
  const pod = demand && withDefaultResources(demand.spec, ranges);
  if (!demand || !pod) return undefined;
  const refusal = podRefusal(pod, ranges) ?? unstatedRefusal(quotas, pod);
  if (!refusal) return { demand, charges: podCharges(quotas, pod), at };
  const { pointer, reason, fix, isUnstated } = refusal;
  const message = `The server refuses its pods${isUnstated ? ', unless the cluster fills in a default' : ''}: ${reason}.`;
  at.report(
    isUnstated ? 'quota/unstated-amount' : 'quota/outside-limit-range',
    message,
    fix,
    ...podPointer,
    ...pointer,
  );
  return undefined;
}

function checkRoom(workloads: readonly Charged[]): void {
  function fits({ demand, charges, at }: Charged, moment: Moment, has: number, more: number, wanted: number): boolean {
    const room = roomOf(charges);
    if (room >= more) return true;
    const message = shortageMessage(demand, moment, has + room, wanted, shortageOf(charges));
    at.report(CODES[moment], message, shortageFix(demand, moment, 'have the quota raised'), ...demand.pointer);
    return false;
  }

  // What ends may run before the rest starts.
  const once = workloads.filter((each) => each.demand.runs === 'once' && fits(each, 'apply', 0, 1, 1));
  const lasting = workloads.filter((each) => {
    const { runs, replicas } = each.demand;
    if (runs !== 'always' || !fits(each, 'apply', 0, replicas, replicas)) return false;
    take(each.charges, replicas);
    return true;
  });
  for (const each of once) fits(each, 'roll', 0, 1, 1);
  for (const each of lasting) {
    const { replicas, most, unavailable } = each.demand;
    if (replicas > 0 && unavailable?.(replicas) === 0) fits(each, 'roll', 0, 1, replicas);
    fits(each, 'scale', replicas, most - replicas, most);
  }
}
