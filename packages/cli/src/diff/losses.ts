// What a change destroys.
import type { KubernetesObject } from '@kubeloom/core';
import { groupBy, idKey, identity, type Build, type Subject } from '@kubeloom/core/internal';
import { fullTitleOf, namespaceOf, titleOf } from '../input/identity';
import { someOf } from '../terminal/words';

/** @param isReplaced - Whether the change takes a new object. */
export function lossesOfChange(
  { info }: Subject,
  before: KubernetesObject,
  after: KubernetesObject,
  isReplaced: boolean,
): string[] {
  const inPlace = info.dataLoss?.(before, after);
  if (inPlace) return [`This change loses ${inPlace}.`];
  const whole = isReplaced && info.dataLoss?.(before, undefined);
  return whole ? [`This change needs a new object, and deleting the old one loses ${whole}.`] : [];
}

/** Gives a function that tells what is lost, and what breaks, when an object of `old` is no longer in `next`. */
export function removalLosses(old: Build, next: Build): (removed: Subject, object: KubernetesObject) => string[] {
  const { relations, catalog } = next.scope;
  const named = next.subjects.flatMap((from) =>
    (from.info.names?.(from.object) ?? []).flatMap(({ kind, group, name, namespace = from.id.namespace }) =>
      typeof name === 'string' && name !== '' ? { from, to: identity(catalog.kind(kind, group), name, namespace) } : [],
    ),
  );
  // A pod starts without an optional source.
  const needed = relations.needs.all.filter(({ optional, use }) => !(optional && use));
  const uses = groupBy([...needed, ...relations.calls.all, ...relations.scales.all, ...named], ({ to }) => idKey(to));
  const residents = groupBy(next.subjects, ({ id }) => id.namespace);

  function usersOf(removed: Subject, { metadata }: KubernetesObject): Subject[] {
    const own = identity(removed.info, metadata.name, metadata.namespace);
    const made = old.scope.relations.provided.filter(({ provider }) => provider === removed);
    const gone = [own, ...made.map(({ id }) => ({ ...id, namespace: own.namespace }))].filter(
      (id) =>
        !relations.findProvided(id) &&
        !next.scope.find(id) &&
        !catalog.kind(id.kind, id.group).preexisting?.includes(id.name),
    );
    const emptied = old.scope.relations.selects.to(removed).flatMap(({ from }) => {
      const service =
        from.info.kind === 'Service' ? next.scope.find({ ...from.id, namespace: own.namespace }) : undefined;
      return service && relations.selects.from(service).some(({ selected }) => selected.length === 0) ? service : [];
    });
    const inside = removed.info.builtIn && own.kind === 'Namespace' ? (residents.get(own.name) ?? []) : [];
    return [...gone.flatMap((id) => uses.get(idKey(id)) ?? []).map(({ from }) => from), ...emptied, ...inside];
  }

  return (removed, object) => {
    const lost = removed.info.dataLoss?.(object, undefined);
    const users = usersOf(removed, object).map((user) =>
      (namespaceOf(user.object) === namespaceOf(object) ? titleOf : fullTitleOf)(user.object),
    );
    return [
      ...(lost ? [`Deleting it loses ${lost}.`] : []),
      ...(users.length > 0 ? [`It is still used by ${someOf([...new Set(users)])}.`] : []),
    ];
  };
}
