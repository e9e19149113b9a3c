import { dirname, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { groupBy, type Data } from '@kubeloom/core/internal';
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
  const holders = new Map<string, { readonly index: number; readonly object: Data }>();
  for (const folder of groupBy(manifests, ({ file }) => resolve(dirname(file))).values()) {
    const holderOf = ({ object }: Manifest): ReturnType<typeof holders.get> => holders.get(identityOf(object));
    // Folders that each declare the same Namespace are not alternatives for that.
    const isRepeat = (each: Manifest): boolean =>
      holderOf(each)?.index === 0 && isDeepStrictEqual(holderOf(each)?.object, each.object);
    const fresh = folder.filter((each) => !isRepeat(each));
    const clashes = fresh.some(holderOf);
    const index = clashes ? folder.reduce((most, each) => Math.max(most, (holderOf(each)?.index ?? 0) + 1), 0) : 0;
    for (const manifest of clashes ? folder : fresh) {
      holders.set(identityOf(manifest.object), { index, object: manifest.object });
      (sets[index] ??= []).push(manifest);
    }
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
