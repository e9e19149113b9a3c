import type { Dependency, ObjectId } from '@kubeloom/core';
import { asData, idKey, type Subject } from '@kubeloom/core/internal';

/** What the other objects of a bundle mean for each one. */
export interface Relations {
  /** The `idKey` of each object that `id` is applied after. */
  prerequisites(id: ObjectId): Iterable<string>;
  /** Whether something is `after` it. */
  isAwaited(id: ObjectId): boolean;
  /** Whether an autoscaler sets its replicas. */
  isAutoscaled(id: ObjectId): boolean;
}

export function relationsOf(subjects: readonly Subject[], dependencies: readonly Dependency[]): Relations {
  const prerequisites = new Map<string, Set<string>>();
  const awaited = new Set<string>();
  for (const { object, on, reason } of dependencies) {
    const key = idKey(object);
    prerequisites.set(key, (prerequisites.get(key) ?? new Set<string>()).add(idKey(on)));
    if (reason === 'after') awaited.add(idKey(on));
  }

  const autoscaled = new Set<string>();
  for (const { id, object } of subjects) {
    // KEDA's ScaledObject has the same field as a HorizontalPodAutoscaler, and lets the kind be left out.
    const { kind = 'Deployment', name } = asData(asData(object.spec).scaleTargetRef);
    if (typeof kind === 'string' && typeof name === 'string')
      autoscaled.add(idKey({ kind, name, namespace: id.namespace }));
  }

  return {
    prerequisites: (id) => prerequisites.get(idKey(id)) ?? [],
    isAwaited: (id) => awaited.has(idKey(id)),
    isAutoscaled: (id) => autoscaled.has(idKey(id)),
  };
}
