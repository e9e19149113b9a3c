// Terraform destroys the resource at an address that is gone, so each address follows from the one before.
import { idKey, type Entry, type History, type Scope } from '@kubeloom/core/internal';
import { conditionOf } from '../plan/count';
import { addressOf } from '../plan/settings';
import type { Item } from '../plan/types';
import { hasOpenName, isSameRole, openAddressOf } from './cluster-names';

/** What a module's record notes of an object's resource. Names are addresses without their type. */
export interface Trail {
  readonly address: string;
  /** Its earlier names, oldest first. Nothing shows when every stage has applied a move, so they stay. */
  readonly former?: readonly string[] | undefined;
  /** The names of the object that its `renamedFrom` names, for as long as it does. */
  readonly renamed?: readonly string[] | undefined;
  /** Its name when every call of the module shared the object, which `kubectl_manifest` must then not delete. */
  readonly shared?: string | undefined;
  /** Its usual name, which is or was that of another object. */
  readonly insteadOf?: string | undefined;
  /** Its resource type before the present one, which a stage may still have. */
  readonly formerType?: string | undefined;
  /** Whether it has a `count`, or has had one. */
  readonly counted?: true | undefined;
  /** Of an object that holds data: the value whose change replaces it. */
  readonly trigger?: unknown;
}

export const trailOf = ({ notes }: Pick<Entry, 'notes'>): Trail => ({ address: '', ...notes });
export const typeIn = ({ address }: Trail): string => address.slice(0, address.indexOf('.'));
export const nameIn = ({ address }: Trail): string => address.slice(address.indexOf('.') + 1);

/** Every name under which a state may hold the resource, oldest first. */
export const namesIn = (trail: Trail): string[] => namesWith(trail, trail.renamed);

/** The same, without those of the object that its `renamedFrom` names. */
export const ownNamesIn = (trail: Trail): string[] => namesWith(trail);

function namesWith(trail: Trail, renamed: readonly string[] = []): string[] {
  const { shared, former = [] } = trail;
  return [
    ...(shared === undefined || typeIn(trail) === 'kubectl_manifest' ? [] : [shared]),
    ...renamed,
    ...former,
    nameIn(trail),
  ];
}

const withAddress = (item: Item, address: string): Item => ({ ...item, settings: { ...item.settings, address } });

/** Gives each item a name that no other object of any stage's state has, and says how it came by it. */
export function addressed(
  given: readonly Item[],
  scope: Scope,
  history: History,
  prefix: string | undefined,
): Map<Item, Trail> {
  const isOpen = (item: Item): boolean => hasOpenName(item) && item.settings.own.address === undefined;
  const items = given.map((item) => (isOpen(item) ? withAddress(item, openAddressOf(item.subject.id, prefix)) : item));
  const subjects = items.map(({ subject }) => subject);
  const predecessors = history.predecessors(scope, subjects);
  const gone = history.entries(scope).filter((entry) => !scope.find(entry));
  for (const item of items.filter(
    ({ subject }) => subject.owner && !subject.namespaced && !predecessors.has(subject.id),
  )) {
    const role = gone.find((entry) => isSameRole(item, entry));
    if (role) predecessors.set(item.subject.id, role);
  }
  const entries = new Map(history.entries(scope).map((entry) => [idKey(entry), entry]));
  const staying = new Set([...predecessors.values(), ...history.leftBehind(scope, subjects)].map(idKey));
  const owners = new Map<string, Entry>();
  for (const entry of entries.values()) for (const name of ownNamesIn(trailOf(entry))) owners.set(name, entry);

  function nameFor({ settings: { address: usual, own } }: Item, old: Entry | undefined): string {
    // A new object can take the address of one that goes, as Terraform then replaces one with the other. A move cannot.
    const isFree = (name: string): boolean => {
      const owner = owners.get(name);
      return !owner || owner === old || (!old && !staying.has(idKey(owner)));
    };
    if (own.address !== undefined) return usual;
    if (old) return trailOf(old).insteadOf === usual || !isFree(usual) ? nameIn(trailOf(old)) : usual;
    let name = usual;
    for (let number = 2; !isFree(name); number++) name = `${usual}_${number}`;
    return name;
  }

  function renamedNames(item: Item, old: Entry | undefined): readonly string[] {
    const [{ renamedFrom }, settings] = [item.subject, item.settings];
    if (!renamedFrom) return [];
    const source = entries.get(idKey(renamedFrom));
    if (source && !source.left && !staying.has(idKey(source))) return namesIn(trailOf(source));
    if (source || settings.own.address !== undefined) return [];
    return (
      (old && trailOf(old).renamed) ?? [
        isOpen(item) ? openAddressOf(renamedFrom, prefix) : addressOf(renamedFrom, prefix, settings.hasGroupInAddress),
      ]
    );
  }

  const names = items.map((item) => nameFor(item, predecessors.get(item.subject.id)));
  const inUse = new Set(names);
  const unused = (list: readonly string[]): string[] | undefined => {
    if (list.length === 0) return undefined;
    const kept = [...new Set(list)].filter((name) => !inUse.has(name));
    return kept.length === 0 ? undefined : kept;
  };
  return new Map(
    items.map((item, index): [Item, Trail] => {
      const { subject, settings } = item;
      const [name, old] = [names[index] as string, predecessors.get(subject.id)];
      const bare = isOpen(item) ? addressOf(subject.id, prefix) : old && trailOf(old).shared;
      const [shared] = unused(bare === undefined ? [] : [bare]) ?? [];
      const former = old && unused(ownNamesIn(trailOf(old)).filter((each) => each !== shared));
      const renamed = unused(renamedNames(item, old).filter((each) => !former?.includes(each)));
      const insteadOf = name === settings.address ? undefined : settings.address;
      const was = old && trailOf(old);
      const formerType = was && (typeIn(was) === settings.type ? was.formerType : typeIn(was));
      const source = subject.renamedFrom && entries.get(idKey(subject.renamedFrom));
      const counted = conditionOf(item) !== true || was?.counted || (source && trailOf(source).counted);
      return [
        insteadOf === undefined && !subject.renamedFrom
          ? item
          : { ...item, settings: { ...settings, address: name, renamedAddress: renamed?.at(-1) ?? null } },
        { address: `${settings.type}.${name}`, former, renamed, shared, insteadOf, formerType, counted },
      ];
    }),
  );
}
