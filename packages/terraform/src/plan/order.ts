import type { Scope, Subject } from '@kubeloom/core/internal';
import { valuesAt } from './cases';
import { isKind } from './kinds';
import type { Waits } from './types';

/** What each object is applied after. */
export type Order = ReadonlyMap<Subject, ReadonlySet<Subject>>;

/** These objects, and all that they are applied after, however indirectly. */
export function withPrerequisites(subjects: Iterable<Subject>, order: Order): Set<Subject> {
  const found = new Set(subjects);
  for (const subject of found) for (const on of order.get(subject) ?? []) found.add(on);
  return found;
}

/** Pods may need such a Service to find each other before they are ready. */
function isForDiscovery(service: Subject): boolean {
  const may = (field: string, value: unknown): boolean => valuesAt(service, ['spec', field]).includes(value);
  return may('clusterIP', 'None') || may('publishNotReadyAddresses', true);
}

/** The bundle's own order, and that traffic comes to a workload only once Terraform has no more cause to replace it. */
export function orderOf(scope: Scope, waits: Waits): Order {
  const order = new Map<Subject, Set<Subject>>();
  function add(subject: Subject | undefined, on: Subject | undefined): void {
    if (subject && on) order.set(subject, (order.get(subject) ?? new Set<Subject>()).add(on));
  }
  for (const { object, on } of scope.dependencies) add(scope.find(object), scope.find(on));

  function prefer(subject: Subject, on: Subject): void {
    if (!withPrerequisites([on], order).has(subject)) add(subject, on);
  }

  const { selects, calls } = scope.relations;
  for (const subject of scope.subjects) {
    const { renamedFrom } = subject;
    if (!renamedFrom && (waits.get(subject)?.by !== 'resource' || subject.info.runsToCompletion)) continue;
    for (const { from } of selects.to(subject)) {
      if (isKind(from, 'Service')) {
        if (renamedFrom || !isForDiscovery(from)) prefer(from, subject);
      } else if (renamedFrom && from.owner && scope.find(from.owner) === subject) {
        // The old pods keep their policy and budget: one that is renamed too is destroyed last, and any other switches late.
        if (from.renamedFrom) prefer(subject, from);
        else prefer(from, subject);
      }
    }
    if (renamedFrom) for (const { from } of calls.to(subject)) prefer(from, subject);
  }
  return order;
}
