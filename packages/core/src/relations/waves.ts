import { asData } from '../values/data';
import { groupBy } from '../values/group-by';
import type { ObjectId } from '../values/objects';
import type { Scope } from './scope';
import type { Subject } from './subject';

/** The annotation that holds an object's Argo CD sync wave. */
export const SYNC_WAVE = 'argocd.argoproj.io/sync-wave';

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
  const { dependencies, relations } = scope;
  const needs = groupBy(dependencies, ({ object }) => object);
  const given = ({ object }: Subject): unknown => asData(object.metadata.annotations)[SYNC_WAVE];

  const earliest = new Map<ObjectId, number>();
  const waveOf = (id: ObjectId): number => earliest.get(id) ?? 0;
  for (const subject of subjects) {
    const after = (needs.get(subject.id) ?? []).map(({ on, reason }) => waveOf(on) + Number(reason === 'after'));
    earliest.set(subject.id, given(subject) === undefined ? Math.max(0, ...after) : Number(given(subject)) || 0);
  }

  /** Argo CD ends a wave when all in it is healthy, and these are not healthy until their workload is there. */
  function served(subject: Subject): Subject[] {
    const builtIn = subject.info.builtIn && subject.id.kind;
    if (builtIn === 'PersistentVolumeClaim') return relations.needs.to(subject).map(({ from }) => from);
    if (builtIn === 'PodDisruptionBudget')
      return relations.selects.from(subject).flatMap(({ selected }) => selected.map((pods) => pods.subject));
    return relations.scales.from(subject).flatMap(({ target }) => target ?? []);
  }

  const waves = new Map<Subject, number>();
  for (const subject of subjects) {
    const workloads = served(subject).map(({ id }) => waveOf(id));
    const wave = Math.max(waveOf(subject.id), workloads.length > 0 ? Math.min(...workloads) : 0);
    if (wave !== 0 && given(subject) === undefined) waves.set(subject, wave);
  }
  return waves;
}
