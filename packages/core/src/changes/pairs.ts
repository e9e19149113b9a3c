import { groupBy } from '../values/group-by';
import { idKey, qualifiedKind, type ObjectId } from '../values/objects';
import { inCluster, type Entry } from './record';

type Named = ObjectId & Pick<Entry, 'named'>;
type Earlier = Named & { readonly left?: true | undefined };

/**
 * The earlier object that each present one stands for: the one of its identity in the cluster, or of its declared
 * identity, or else the only one of its kind and name that has gone from another namespace.
 */
export function predecessors<Old extends Earlier, New extends Named>(
  olds: readonly Old[],
  news: readonly New[],
): Map<New, Old> {
  const unpaired = new Set(olds);
  const pairs = new Map<New, Old>();
  if (olds.length === 0) return pairs;
  for (const keyOf of [(id: Named): string => idKey(inCluster(id)), idKey]) {
    const byKey = new Map([...unpaired].map((old) => [keyOf(old), old]));
    for (const next of news) {
      const old = pairs.has(next) ? undefined : byKey.get(keyOf(next));
      if (old && unpaired.delete(old)) pairs.set(next, old);
    }
  }
  const nameOf = (id: ObjectId): string => `${qualifiedKind(id)}/${id.name}`;
  const gone = groupBy([...unpaired], nameOf);
  const added = news.filter((next) => !pairs.has(next));
  for (const [name, [next, other]] of groupBy(added, nameOf)) {
    // What was left in one namespace has nothing to do with a namesake in another, unless either is open.
    const [old, rival] = (gone.get(name) ?? []).filter(
      ({ left, namespace }) => !left || !namespace || !next?.namespace,
    );
    if (next && old && !other && !rival) pairs.set(next, old);
  }
  return pairs;
}

/** Of those pairs, the ones that may be one object in the cluster. */
export function carriedOn<Old extends Earlier, New extends Named>(
  olds: readonly Old[],
  news: readonly New[],
): Map<New, Old> {
  const pairs = [...predecessors(olds, news)];
  return new Map(pairs.filter(([id, old]) => !id.namespace || !old.namespace || id.namespace === old.namespace));
}
