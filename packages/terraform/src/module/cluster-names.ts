/**
 * The ClusterRole and binding of `clusterRules` are named `NAMESPACE:ACCOUNT`. Where the namespace is a variable, a state
 * of format version 2 holds them under the account's bare name, which every call of the module shared.
 */
import type { ObjectId } from '@kubeloom/core';
import { isReleaseNamespace, nodesIn, type Entry } from '@kubeloom/core/internal';
import { addressOf } from '../plan/settings';
import type { Item, PlannedResource } from '../plan/types';
import { NAMESPACE_VARIABLE } from '../syntax/dialect';

const isOfClusterRules = ({ subject: { namespaced, owner } }: Item): boolean => owner !== undefined && !namespaced;

export const hasOpenName = (item: Item): boolean =>
  isOfClusterRules(item) && nodesIn(item.subject.object.metadata.name).some(isReleaseNamespace);

/** @param namespace - Default: the variable's own name. */
export function openAddressOf(id: ObjectId, prefix: string | undefined, namespace = NAMESPACE_VARIABLE): string {
  return addressOf({ ...id, name: 'x' }, prefix).slice(0, -1) + `${namespace}-${addressOf(id).split('_').at(-1)}`;
}

/** Whether an earlier object is the same one, from before the namespace was fixed or left open. */
export function isSameRole(item: Item, { kind, name, protect, left }: Entry): boolean {
  const { id, owner } = item.subject;
  if (!isOfClusterRules(item) || kind !== id.kind || protect || left) return false;
  return hasOpenName(item) ? name.replace(/^[^:]+:/, '') === id.name : name === owner?.name;
}

/** The account must not be without access while they get a new name, so the old ones go only once the binding is there. */
export function withoutGap(
  resources: readonly PlannedResource[],
  hasMoved: (item: Item) => boolean,
): PlannedResource[] {
  const isRenamed = (item: Item): boolean => hasOpenName(item) || (isOfClusterRules(item) && hasMoved(item));
  const roles = resources.filter((each) => isRenamed(each) && each.subject.id.kind === 'ClusterRole');
  return resources.map((resource) => {
    if (!isRenamed(resource)) return resource;
    const role = roles.filter((each) => each !== resource && each.subject.id.name === resource.subject.id.name);
    return {
      ...resource,
      dependsOn: [...new Set([...resource.dependsOn, ...role.map(({ type, name }) => `${type}.${name}`)])],
      lifecycle: { ...resource.lifecycle, createBeforeDestroy: true },
    };
  });
}
