import { getOwn, idKey, type Subject } from '@kubeloom/core/internal';
import type { ObjectId } from '@kubeloom/core';
import type { FieldManager, ResourceType } from '../options';
import type { PlanOptions, ResourceOptions, PlannedType, Settings } from './types';

export const ENV_PATCH = 'EnvPatch';

export function plannedTypeOf({ id, object }: Subject, chosen: ResourceType | undefined): PlannedType {
  if (id.kind === ENV_PATCH) return 'kubernetes_env';
  if (chosen === 'kubectl_manifest') return chosen;
  if (id.kind === 'Secret' && object.apiVersion === 'v1') return 'kubernetes_secret_v1';
  if (id.kind === 'PriorityClass' && object.apiVersion === 'scheduling.k8s.io/v1')
    return 'kubernetes_priority_class_v1';
  return 'kubernetes_manifest';
}

/** The keys by which a user can name an object, the less specific first. */
export function keysOf(id: ObjectId): string[] {
  return [`${id.kind}/${id.name}`, idKey(id)];
}

/** Terraform's state is keyed by this, so it must never change. */
function addressOf({ kind, namespace, name }: ObjectId, prefix = ''): string {
  const words = namespace === undefined ? [kind, name] : [kind, namespace, name];
  const address = words.map((word) => `${word}`.toLowerCase().replace(/[^a-z0-9]/g, '-')).join('_');
  return prefix === '' || /[_-]$/.test(prefix) ? prefix + address : `${prefix}_${address}`;
}

function asFieldManager(given: ResourceOptions['fieldManager']): FieldManager | undefined {
  return typeof given === 'string' ? { name: given } : given;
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

export function settingsOf(subject: Subject, options: PlanOptions): Settings {
  const { provider, dependsOn, fieldManager, timeouts, wait, adopt, release, resourceType, resources } = options;
  const given = resources ? keysOf(subject.id).map((key) => getOwn(resources, key) as ResourceOptions | undefined) : [];
  const own = given.reduce<ResourceOptions>(merged, {});
  const all = given.reduce<ResourceOptions>(merged, {
    provider,
    dependsOn,
    fieldManager,
    timeouts,
    wait,
    adopt,
    release,
    resourceType,
  });
  return {
    ...all,
    type: plannedTypeOf(subject, all.resourceType),
    address: own.address ?? addressOf(subject.id, options.addressPrefix),
    fieldManager: asFieldManager(all.fieldManager) ?? {},
    own,
  };
}
