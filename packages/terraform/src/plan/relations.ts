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
  function addEdge(key: string, on: string): void {
    prerequisites.set(key, (prerequisites.get(key) ?? new Set<string>()).add(on));
  }
  for (const { object, on, reason } of dependencies) {
    addEdge(idKey(object), idKey(on));
    if (reason === 'after' || reason === 'definition') awaited.add(idKey(on));
  }

  // The token controller deletes a token whose account does not exist yet.
  for (const { id, object } of subjects) {
    if (id.kind !== 'Secret' || object.type !== 'kubernetes.io/service-account-token') continue;
    const name = String(object.metadata.annotations?.['kubernetes.io/service-account.name']);
    const [token, account] = [idKey(id), idKey({ kind: 'ServiceAccount', name, namespace: id.namespace })];
    if (!prerequisites.get(account)?.has(token)) addEdge(token, account);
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
