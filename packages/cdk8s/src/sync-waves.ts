import type { ObjectId } from '@kubeloom/core';
import { asData, groupBy, valueAt, type Build, type Subject } from '@kubeloom/core/internal';
import type { ApiObject } from 'cdk8s';

const SYNC_WAVE = 'argocd.argoproj.io/sync-wave';

/** Puts each object one wave behind its `after`, and no earlier than what else it needs. A wave that the user set stays. */
export function addSyncWaves({ dependencies, scope }: Build, objects: ReadonlyMap<Subject, ApiObject>): void {
  const needs = groupBy(dependencies, ({ object }) => object);
  const neededBy = groupBy(dependencies, ({ on }) => on);
  const given = ({ object }: Subject): unknown => asData(object.metadata.annotations)[SYNC_WAVE];

  const waves = new Map<ObjectId | undefined, number>();
  const waveOf = (id: ObjectId | undefined): number => waves.get(id) ?? 0;
  for (const subject of objects.keys()) {
    const earliest = (needs.get(subject.id) ?? []).map(({ on, reason }) => waveOf(on) + Number(reason === 'after'));
    waves.set(subject.id, given(subject) === undefined ? Math.max(0, ...earliest) : Number(given(subject)) || 0);
  }

  /** Argo CD ends a wave when all in it is healthy, and these are not healthy until their workload is there. */
  function servedWaves({ id, object }: Subject): number[] {
    if (id.kind === 'PersistentVolumeClaim')
      return (neededBy.get(id) ?? []).map((dependency) => waveOf(dependency.object));
    if (id.kind !== 'HorizontalPodAutoscaler' && id.kind !== 'PodDisruptionBudget') return [];
    const name = String(valueAt(object, ['spec', 'scaleTargetRef', 'name']) ?? id.name);
    return ['Deployment', 'StatefulSet']
      .flatMap((kind) => scope.find({ ...id, kind, name }) ?? [])
      .map((workload) => waveOf(workload.id));
  }

  for (const [subject, object] of objects) {
    const served = servedWaves(subject);
    const wave = Math.max(waveOf(subject.id), served.length > 0 ? Math.min(...served) : 0);
    if (wave !== 0 && given(subject) === undefined) object.metadata.addAnnotation(SYNC_WAVE, String(wave));
  }
}
