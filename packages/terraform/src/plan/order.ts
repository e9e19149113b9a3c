import type { Scope, Subject } from '@kubeloom/core/adapter';
import { isKind } from './kinds';

/** What each object is applied after. */
export type Order = ReadonlyMap<Subject, ReadonlySet<Subject>>;

/** These objects, and all that they are applied after, however indirectly. */
export function withPrerequisites(subjects: Iterable<Subject>, order: Order): Set<Subject> {
  const found = new Set(subjects);
  for (const subject of found) for (const on of order.get(subject) ?? []) found.add(on);
  return found;
}

/** The bundle's own order, and that whatever sends traffic to a renamed object switches only once the new one is there. */
export function orderOf(scope: Scope): Order {
  const order = new Map<Subject, Set<Subject>>();
  function add(subject: Subject | undefined, on: Subject | undefined): void {
    if (subject && on) order.set(subject, (order.get(subject) ?? new Set<Subject>()).add(on));
  }
  for (const { object, on } of scope.dependencies) add(scope.find(object), scope.find(on));

  const { selects, calls } = scope.relations;
  for (const renamed of scope.subjects.filter(({ renamedFrom }) => renamedFrom)) {
    const services = selects.to(renamed).filter(({ from }) => isKind(from, 'Service'));
    for (const { from } of [...services, ...calls.to(renamed)]) {
      if (!withPrerequisites([renamed], order).has(from)) add(from, renamed);
    }
  }
  return order;
}

/** The objects with `protect`, and the Namespaces and definitions that would take them along. */
export function protectedIn(scope: Scope): Set<Subject | undefined> {
  const found = new Set<Subject | undefined>(scope.subjects.filter(({ protect }) => protect));
  if (found.size === 0) return found;
  for (const { object, on, reason } of scope.dependencies) {
    const holds = reason === 'namespace' || reason === 'definition';
    if (holds && scope.find(object)?.protect) found.add(scope.find(on));
  }
  return found;
}
