import { groupBy } from '../values/group-by';
import { idKey, qualifiedKind, type ObjectId } from '../values/objects';

type Earlier = ObjectId & { readonly left?: true | undefined };

/**
 * The earlier object that each present one stands for: the one of its identity, or else the only one of its kind and name
 * that has gone from another namespace.
 */
export function predecessors<Old extends Earlier, New extends ObjectId>(
  olds: readonly Old[],
  news: readonly New[],
): Map<New, Old> {
  const unpaired = new Map(olds.map((old) => [idKey(old), old]));
  const pairs = new Map<New, Old>();
  for (const next of news) {
    const old = unpaired.get(idKey(next));
    if (old) pairs.set(next, old);
    unpaired.delete(idKey(next));
  }
  const nameOf = (id: ObjectId): string => `${qualifiedKind(id)}/${id.name}`;
  const gone = groupBy([...unpaired.values()], nameOf);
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
export function carriedOn<Old extends Earlier>(olds: readonly Old[], news: readonly ObjectId[]): Map<ObjectId, Old> {
  const pairs = [...predecessors(olds, news)];
  return new Map(pairs.filter(([id, old]) => !id.namespace || !old.namespace || id.namespace === old.namespace));
}
