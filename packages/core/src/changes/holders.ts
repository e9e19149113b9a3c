import type { Catalog } from '../kinds/catalog';
import { definedKind } from '../kinds/definitions';
import type { Subject } from '../relations/subject';
import { qualifiedKind, type ObjectId } from '../values/objects';
import { carriedOn } from './pairs';

/** The Namespaces and CRDs whose deletion would take a protected object along, even one that has left the bundle. */
export function holdersOfProtected(
  subjects: readonly Subject[],
  protectedBefore: readonly ObjectId[],
  catalog: Catalog,
): Subject[] {
  const listed = subjects.filter(({ protect }) => protect);
  if (listed.length + protectedBefore.length === 0) return [];
  const ids = subjects.map(({ id }) => id);
  const staying = new Set(carriedOn(protectedBefore, ids).values());
  const held = [
    ...listed,
    ...protectedBefore
      .filter((id) => !staying.has(id))
      .map((id) => ({ id, namespaced: catalog.kind(id.kind, id.group).scope !== 'cluster' })),
  ];
  const namespaces = new Set(held.filter(({ namespaced }) => namespaced).map(({ id }) => id.namespace));
  const kinds = new Set(held.map(({ id }) => qualifiedKind(id)));
  return subjects.filter(({ id, info, object }) => {
    // A namespace that is chosen at deploy time may be any that is listed.
    if (info.builtIn && id.kind === 'Namespace') return namespaces.has(id.name) || namespaces.has(undefined);
    const defined = definedKind(object);
    return defined !== undefined && kinds.has(qualifiedKind(defined));
  });
}
