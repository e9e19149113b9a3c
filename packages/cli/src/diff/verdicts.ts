// What `render --out` would refuse, for the changes that `diff` shows.
import { entryMaker, idKey, idOf, inCluster, judge, type Build, type Entry, type Loss } from '@kubeloom/core/internal';
import type { Objects, Pair, Sides } from './sides/types';

function entriesOf(objects: Objects, { scope }: Build): Entry[] {
  const entryOf = entryMaker(scope);
  return [...objects.values()].map(({ subject, object }) => {
    // The relations know a subject by its identity, and the comparison may have narrowed or moved its object.
    const { makes, behind, selector } = entryOf(subject);
    const id = idOf(object, scope.catalog);
    const entry = entryOf({ ...subject, id, object, renderedName: undefined, condition: undefined });
    return { ...entry, makes, behind, selector, ...(subject.declared && { name: subject.id.name, named: id.name }) };
  });
}

/** @param replaced - The objects whose change takes a new object, by `idKey`. */
export function lossesBetween(
  { olds, news }: Pick<Sides, 'olds' | 'news'>,
  { old, next, recorded = [] }: Pair,
  replaced: ReadonlySet<string>,
): Loss[] {
  // Files do not say what the model's own `kinds` knew of their objects.
  const known = new Map(recorded.map((entry) => [idKey(inCluster(entry)), entry]));
  const before = entriesOf(olds, old.build).map((entry) => {
    const {
      holds = entry.holds,
      fields = entry.fields,
      makes = entry.makes,
      name,
      named,
    } = known.get(idKey(inCluster(entry))) ?? {};
    return { ...entry, holds, fields, makes, ...(name && named && { name, named }) };
  });
  const applier = { replaces: (entry: Entry): boolean => replaced.has(idKey(inCluster(entry))) };
  return judge(before, entriesOf(news, next.build), next.build.scope, applier);
}
