import { addTo, groupBy } from '../values/group-by';
import type { Subject } from './subject';
import type { RelationIndex } from './types';

const NONE: readonly never[] = [];

/** Each direction is indexed when it is first asked for. */
export function relationIndex<R extends { readonly from: Subject }>(
  all: readonly R[],
  targetsOf: (relation: R) => readonly (Subject | undefined)[],
): RelationIndex<R> {
  let outgoing: Map<Subject, R[]> | undefined;
  let incoming: Map<Subject | undefined, R[]> | undefined;
  return {
    all,
    from: (subject) => (outgoing ??= groupBy(all, ({ from }) => from)).get(subject) ?? NONE,
    to(subject) {
      if (!incoming) {
        incoming = new Map();
        for (const relation of all) for (const target of targetsOf(relation)) addTo(incoming, target, relation);
      }
      return incoming.get(subject) ?? NONE;
    },
  };
}
