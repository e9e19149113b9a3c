// The blocks that take any earlier state to the present addresses.
import { flatMap, type Entry, type Scope } from '@kubeloom/core/internal';
import { plannedTypeOf } from '../plan/settings';
import type { PlannedResource } from '../plan/types';
import { nameIn, namesIn, ownNamesIn, trailOf, typeIn, type Trail } from './addresses';
import { printMoved, triggerNameOf } from './resources';

/** A chain, as two moves cannot end at one address. */
export function movedBlocks(resource: PlannedResource, trail: Trail): string[] {
  if (!trail.counted && namesIn(trail).length === 1) return [];
  const chain = (addresses: readonly string[]): string[] =>
    addresses.slice(1).map((to, index) => printMoved(addresses[index] as string, to));
  const triggers = resource.trigger ? namesIn(trail) : [];
  // With a placeholder, the old object moves on to that.
  const chains = resource.movedFrom ? [namesIn(trail)] : [trail.renamed ?? [], ownNamesIn(trail)];
  const { type, name, count, trigger } = resource;
  const addresses = [`${type}.${name}`, ...(trigger ? [`terraform_data.${triggerNameOf(resource)}`] : [])];
  // Terraform adds or drops the index by itself, but not for a resource that also moves.
  const indexes = trail.counted
    ? addresses.map((address) => (count ? [address, `${address}[0]`] : [`${address}[0]`, address]))
    : [];
  return [
    ...chains.flatMap((names) => chain(names.map((name) => `${resource.type}.${name}`))),
    ...chain(triggers.map((name) => `terraform_data.${triggerNameOf({ ...resource, name })}`)),
    ...indexes.flatMap(chain),
  ];
}

/**
 * The addresses to forget: all of an object that Terraform is to leave alone, and of any other those under the resource
 * type that it does not have. The writer cannot see the state, so whatever the options say, it may have had that type.
 */
export function forgottenAddresses(
  entries: readonly Pick<Entry, 'kind' | 'group' | 'left' | 'notes'>[],
  { catalog }: Scope,
): string[] {
  const managed = entries.some(({ left }) => left) ? entries.filter(({ left }) => !left) : [];
  const inUse = new Set(managed.flatMap((entry) => namesIn(trailOf(entry))));
  const addresses = flatMap(entries, (entry) => {
    const trail = trailOf(entry);
    const usual = plannedTypeOf({ info: catalog.kind(entry.kind, entry.group) });
    const types = typeIn(trail) === 'kubernetes_env' ? [typeIn(trail)] : [usual, 'kubectl_manifest'];
    const names = entry.left
      ? namesIn(trail).filter((name) => !inUse.has(name))
      : [...(trail.former ?? []), nameIn(trail)];
    const unused = types.filter((type) => entry.left ?? type !== typeIn(trail));
    const shared =
      trail.shared === undefined ? [] : ['kubectl_manifest', ...unused].map((type) => `${type}.${trail.shared}`);
    return [...flatMap(unused, (type) => names.map((name) => `${type}.${name}`)), ...shared];
  });
  return [...new Set(addresses)];
}
