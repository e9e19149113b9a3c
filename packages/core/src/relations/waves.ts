import { asData } from '../values/data';
import { groupBy } from '../values/group-by';
import type { ObjectId } from '../values/objects';
import { dependenciesFirst } from '../values/order';
import type { Dependency, Scope } from './scope';
import type { Subject } from './subject';

/** The annotation that holds an object's Argo CD sync wave. */
export const SYNC_WAVE = 'argocd.argoproj.io/sync-wave';

/** The wave that the user has given an object, if any. */
export function givenWave({ object }: Subject): number | undefined {
  const given = asData(object.metadata.annotations)[SYNC_WAVE];
  return given === undefined ? undefined : Number(given) || 0;
}

/** Each object's own wave or, where it has none, the first in which all that it depends on is there. */
export function earliestWaves(scope: Scope): Map<ObjectId, number> {
  const prerequisites = groupBy(scope.dependencies, ({ object }) => object);
  const of = (id: ObjectId): readonly Dependency[] => prerequisites.get(id) ?? [];
  const ids = scope.subjects.map(({ id }) => id);
  const waves = new Map<ObjectId, number>();
  // A circle has been reported.
  for (const id of dependenciesFirst(
    ids,
    (each) => of(each).map(({ on }) => on),
    () => undefined,
  )) {
    const subject = scope.find(id);
    const least = of(id).reduce(
      (most, { on, reason }) => Math.max(most, (waves.get(on) ?? 0) + Number(reason === 'after')),
      0,
    );
    waves.set(id, (subject && givenWave(subject)) ?? least);
  }
  return waves;
}

/**
 * Argo CD starts a wave only when all before it is healthy. These may stay unhealthy through no fault of the release: a
 * claim until its pod comes, a route until it has an address, a CronJob after a failed run, a scaler with no metric.
 * No other object uses one without naming it, so each can wait until it is needed.
 */
function mayStall({ id, info }: Subject): boolean {
  const made = Object.values(info.provides ?? {});
  const makesOnlySecrets = made.length > 0 && made.every(({ kind }) => kind === 'Secret');
  const isClaim = info.builtIn && id.kind === 'PersistentVolumeClaim';
  return isClaim || makesOnlySecrets || !!(info.runsToCompletion ?? info.scales ?? info.calls);
}

/**
 * The Argo CD sync wave of each object that needs one: one behind its `after`, and no earlier than what else it needs.
 * Objects in wave 0, and those whose wave the user has set, are left out.
 */
export function syncWaves({
  subjects,
  scope,
}: {
  readonly subjects: readonly Subject[];
  readonly scope: Scope;
}): Map<Subject, number> {
  const dependents = groupBy(scope.dependencies, ({ on }) => on);
  const waves = earliestWaves(scope);
  const waveOf = (id: ObjectId): number => waves.get(id) ?? 0;
  const last = [...waves.values()].reduce((most, wave) => Math.max(most, wave), 0);

  const movable = subjects.filter((subject) => givenWave(subject) === undefined);
  const delay = ({ id }: Subject, until: readonly number[]): void =>
    void waves.set(
      id,
      Math.max(
        waveOf(id),
        until.reduce((least, wave) => Math.min(least, wave), last),
      ),
    );
  const usersOf = ({ id }: Subject): number[] =>
    (dependents.get(id) ?? []).map(({ object, reason }) => (reason === 'after' ? -Infinity : waveOf(object)));
  for (const subject of movable.toReversed()) if (mayStall(subject)) delay(subject, usersOf(subject));
  // A budget is not healthy without its pods, and should be there as soon as they are.
  for (const subject of movable.filter(({ id, info }) => info.builtIn && id.kind === 'PodDisruptionBudget')) {
    const pods = scope.relations.selects
      .from(subject)
      .flatMap(({ selected }) => selected.map((each) => waveOf(each.subject.id)));
    if (pods.length > 0) delay(subject, [...pods, ...usersOf(subject)]);
  }
  return new Map(movable.flatMap((subject) => (waveOf(subject.id) === 0 ? [] : [[subject, waveOf(subject.id)]])));
}
