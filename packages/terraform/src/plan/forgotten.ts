/** A `removed` block makes Terraform forget a resource and leave its object in the cluster. */
import { plannedTypeOf } from './settings';
import type { Item, Plan, PlannedType } from './types';

/** One address for a `removed` block: the item's name under this type. */
export interface Forgotten {
  readonly item: Item;
  readonly type: PlannedType;
}

function underOtherType(item: Item): Forgotten[] {
  const { subject, settings, patch } = item;
  if (patch) return [];
  return [{ item, type: settings.type === 'kubectl_manifest' ? plannedTypeOf(subject) : 'kubectl_manifest' }];
}

/** The released objects, which the state may hold under either resource type. */
export function releasedIn({ released }: Plan): Forgotten[] {
  return released.flatMap((item) => [{ item, type: item.settings.type }, ...underOtherType(item)]);
}

/** Each object under the resource type that it does not have, so that a change of type deletes nothing. */
export function formerTypesIn({ resources }: Plan): Forgotten[] {
  return resources.flatMap(underOtherType);
}

export function forgottenAddress({ item, type }: Forgotten): string {
  return `${type}.${item.settings.address}`;
}
