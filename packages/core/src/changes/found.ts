// Objects that an earlier render wrote and that its record lacks: those of format version 2, and any that a merge lost.
import { mapEntries } from '../canonical/rewrite';
import { foreign } from '../expressions';
import { identity, STANDARD_CATALOG, type Catalog } from '../kinds/catalog';
import { podTemplateOf } from '../pods/templates';
import { relate } from '../relations';
import { asksToBeKept } from '../relations/protection';
import type { Scope } from '../relations/scope';
import type { Subject } from '../relations/subject';
import { isData } from '../values/data';
import { idKey, type KubernetesObject, type ObjectId } from '../values/objects';
import { entryMaker, UNKNOWN } from './entries';
import type { Entry } from './record';

/** An object as an output reads it back from its files. */
export interface Found extends Pick<Entry, 'file' | 'notes'> {
  /** Default: whether its annotations ask to keep it. */
  readonly protect?: boolean;
  /** Text that is filled in at deploy time holds the output's own code for it. An open namespace is left out. */
  readonly object: KubernetesObject;
}

export const isProtected = ({ object, protect }: Found): boolean => protect ?? asksToBeKept(object);

export function idOf(object: KubernetesObject, catalog: Catalog = STANDARD_CATALOG): ObjectId {
  return identity(catalog.kindOf(object), String(object.metadata.name), object.metadata.namespace);
}

/** @param isOpen - Whether text of a found object is filled in at deploy time. */
export function foundEntries(found: readonly Found[], scope: Scope, isOpen: (text: string) => boolean): Entry[] {
  const { catalog } = scope;
  const opened = (value: unknown): unknown => {
    if (typeof value === 'string') return value === UNKNOWN || isOpen(value) ? foreign(value) : value;
    return Array.isArray(value) ? value.map(opened) : isData(value) ? mapEntries(value, opened) : value;
  };
  const subjects = found.map((each): Subject => {
    const object = opened(each.object) as KubernetesObject;
    const [info, id] = [catalog.kindOf(object), idOf(each.object, catalog)];
    // A record has the declared name of a Job that reruns, which has no hash.
    const declared = id.kind === 'Job' ? { ...id, name: id.name.replace(/-(?:[0-9a-f]{8}|[$({].*)$/, '') } : id;
    return {
      object,
      id: scope.find(id) ? id : declared,
      info,
      protect: isProtected(each),
      origin: 'raw',
      namespaced: info.scope !== 'cluster',
      podTemplate: podTemplateOf(object, info),
    };
  });
  const byId = new Map(subjects.map((subject) => [idKey(subject.id), subject]));
  const find = (id: ObjectId): Subject | undefined => byId.get(idKey(id));
  const relations = relate({ subjects, envPatches: [], catalog, find }, () => undefined);
  const entryOf = entryMaker({ relations });
  return subjects.map((subject, index) => ({
    ...entryOf(subject),
    file: found[index]?.file,
    notes: found[index]?.notes,
  }));
}
