import { dirname, resolve } from 'node:path';
import { groupBy } from '../group-by';
import { identityOf, namespaceOf } from '../input/identity';
import type { Manifest } from '../input/manifests';

/** Manifests that can be in one cluster at once. */
export interface Alternative {
  readonly own: readonly Manifest[];
  /** What it shares with the first alternative: read by the checks across objects, and not reported again. */
  readonly shared: readonly Manifest[];
}

/**
 * Folders such as `dev` and `prod` hold the same objects and are never applied together, so each is checked apart.
 * Two copies in one folder stay together, and are reported.
 */
export function alternativesOf(manifests: readonly Manifest[]): Alternative[] {
  const sets: Manifest[][] = [];
  const nextFree = new Map<string, number>();
  for (const folder of groupBy(manifests, ({ file }) => resolve(dirname(file))).values()) {
    const identities = folder.map(({ object }) => identityOf(object));
    const index = identities.reduce((most, identity) => Math.max(most, nextFree.get(identity) ?? 0), 0);
    for (const identity of identities) nextFree.set(identity, index + 1);
    for (const manifest of folder) (sets[index] ??= []).push(manifest);
  }

  const base = groupBy(sets[0] ?? [], ({ object }) => namespaceOf(object));
  return sets.map((own, index) => {
    if (index === 0) return { own, shared: [] };
    const identities = new Set(own.map(({ object }) => identityOf(object)));
    const namespaces = new Set(['', ...own.map(({ object }) => namespaceOf(object))]);
    const nearby = [...namespaces].flatMap((namespace) => base.get(namespace) ?? []);
    return { own, shared: nearby.filter(({ object }) => !identities.has(identityOf(object))) };
  });
}
