import type { ObjectId } from '@kubeloom/core';
import { isLate, type Scope, type Subject } from '@kubeloom/core/adapter';
import type { FieldManager, ResourceType } from '../options';
import type { Writer } from '../syntax/writer';
import { isKind } from './kinds';
import { specialValuesIn } from './special-values';
import type { Item, PlannedType, PlanOptions, ResourceOptions } from './types';

/** The resource type of an object that is no `envPatch`. */
export function plannedTypeOf(
  subject: Pick<Subject, 'info'>,
  chosen: ResourceType = 'kubernetes_manifest',
): PlannedType {
  if (chosen === 'kubectl_manifest') return chosen;
  if (isKind(subject, 'Secret')) return 'kubernetes_secret_v1';
  return isKind(subject, 'PriorityClass') ? 'kubernetes_priority_class_v1' : chosen;
}

/** Whether resources of this type apply a whole manifest, of any kind. */
export const isManifest = (type: string): boolean => type.endsWith('_manifest');

const wordFor = (text: string): string => `${text}`.toLowerCase().replace(/[^a-z0-9]/g, '-');

/**
 * Terraform's state is keyed by this, so it must never change.
 * @param withGroup - For a custom object whose address would be that of an object of another group.
 */
export function addressOf({ kind, group, namespace, name }: ObjectId, prefix = '', withGroup = false): string {
  const address = `${wordFor(withGroup ? `${kind}.${group}` : kind)}_${namespace === undefined ? '' : `${wordFor(namespace)}_`}${wordFor(name)}`;
  return prefix === '' || /[_-]$/.test(prefix) ? prefix + address : `${prefix}_${address}`;
}

function asFieldManager(given: ResourceOptions['fieldManager']): FieldManager | undefined {
  return typeof given === 'string' || isLate(given) ? { name: given as string } : given;
}

function overlay<T extends object>(lower: T | undefined, upper: T | undefined): T {
  return {
    ...lower,
    ...Object.fromEntries(Object.entries(upper ?? {}).filter(([, value]) => value !== undefined)),
  } as T;
}

function merged(lower: ResourceOptions, upper: ResourceOptions | undefined): ResourceOptions {
  if (!upper) return lower;
  return {
    ...overlay(lower, upper),
    dependsOn: upper.dependsOn ? [...(lower.dependsOn ?? []), ...upper.dependsOn] : lower.dependsOn,
    fieldManager: upper.fieldManager
      ? overlay(asFieldManager(lower.fieldManager), asFieldManager(upper.fieldManager))
      : lower.fieldManager,
    timeouts: upper.timeouts ? overlay(lower.timeouts, upper.timeouts) : lower.timeouts,
  };
}

/** The options of an object that its companions follow. */
function forCompanions({ release, adopt, provider, fieldManager, resourceType }: ResourceOptions): ResourceOptions {
  // `kubernetes_manifest` cannot take an object over, so a companion leaves the bundle's type for it only by an import.
  const follows = resourceType === 'kubectl_manifest' || adopt;
  return { release, adopt, provider, fieldManager, resourceType: follows ? resourceType : undefined };
}

/** The custom objects whose address is also that of an object of another group. */
function collisions(items: readonly Item[]): Set<Item> {
  const custom = items.filter(({ subject, settings }) => subject.id.group && settings.own.address === undefined);
  if (custom.length === 0) return new Set();
  const groups = new Map<string, Set<unknown>>();
  for (const { subject, settings } of items)
    groups.set(settings.address, (groups.get(settings.address) ?? new Set()).add(subject.id.group));
  return new Set(custom.filter(({ settings }) => groups.get(settings.address)?.size !== 1));
}

/** The objects and then the env patches, each with the bundle's options and its own on top. */
export function itemsOf(scope: Scope, options: PlanOptions, writer: Writer): Item[] {
  const { provider, dependsOn, fieldManager, timeouts, wait, adopt, resourceType, addressPrefix } = options;
  const release = options.release === true;
  const shared = { provider, dependsOn, fieldManager, timeouts, wait, adopt, release, resourceType };
  const byKey = new Map(Object.entries(options.resources ?? {}));
  const ownOptions = (id: ObjectId): ResourceOptions =>
    (byKey.size === 0 ? [] : scope.keysOf(id).map((key) => byKey.get(key))).reduce<ResourceOptions>(merged, {});

  function itemOf(subject: Subject, patch?: Item['patch']): Item {
    const own = ownOptions(subject.id);
    const all = [subject.owner && forCompanions(ownOptions(subject.owner)), own].reduce<ResourceOptions>(
      merged,
      shared,
    );
    // In V8, a spread that adds keys is many times slower.
    const settings = Object.assign({}, all, {
      type: patch ? 'kubernetes_env' : plannedTypeOf(subject, all.resourceType),
      address: own.address ?? addressOf(subject.id, addressPrefix),
      fieldManager: asFieldManager(all.fieldManager) ?? {},
      own,
    } as const);
    return { subject, patch, settings, special: specialValuesIn(patch?.env ?? subject.object, writer) };
  }

  const items = [
    ...scope.subjects.map((subject) => itemOf(subject)),
    ...scope.envPatches.map(({ subject, patch }) => itemOf(subject, patch)),
  ];
  const colliding = collisions(items);
  return items.map((item) => {
    if (!colliding.has(item)) return item;
    const address = addressOf(item.subject.id, addressPrefix, true);
    return { ...item, settings: { ...item.settings, address, hasGroupInAddress: true } };
  });
}

/** Once any option names a `resourceType`, objects may be in the state under either. */
export function namesResourceType(options: PlanOptions): boolean {
  return [options, ...Object.values(options.resources ?? {})].some((each) => each?.resourceType !== undefined);
}

/** The options as core reads them, to which `release` is only ever a name. */
export function forCore<Options extends PlanOptions>(
  options: Options,
): Omit<Options, 'release'> & { release?: string } {
  return { ...options, release: typeof options.release === 'string' ? options.release : undefined };
}
