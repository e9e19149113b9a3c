import type { Build, Subject } from '@kubeloom/core/adapter';
import type { TerraformLateValues } from '../late/late-values';
import { encodeArguments } from './encode';
import { importIdOf, isImported } from './import-id';
import { kubectlManifest } from './kubectl-manifest';
import { kubernetesManifest } from './kubernetes-manifest';
import { orderOf, protectedIn } from './order';
import { replaceTrigger, watchedPaths } from './replace-trigger';
import { addressOf, itemsOf, plannedTypeOf } from './settings';
import { envArguments, ignoredArguments, priorityClassArguments, secretArguments } from './typed';
import type { Item, Lifecycle, Plan, PlannedResource, PlanOptions, Surroundings } from './types';
import { awaitedIn } from './wait';

function contentOf(
  item: Item,
  around: Surroundings,
  isProtected: boolean,
): Pick<PlannedResource, 'arguments' | 'hasLateManifest'> {
  const { subject, settings, patch } = item;
  if (settings.type === 'kubernetes_manifest') return kubernetesManifest(item, around, isProtected);
  if (settings.type === 'kubectl_manifest') return kubectlManifest(item, around, isProtected);
  if (patch) return { arguments: encodeArguments(envArguments(patch), around.host) };
  const typed = settings.type === 'kubernetes_secret_v1' ? secretArguments : priorityClassArguments;
  return { arguments: encodeArguments(typed(subject.object, settings), around.host) };
}

function lifecycleOf(
  { subject, settings }: Item,
  { scope }: Surroundings,
  isProtected: boolean,
  hasTrigger: boolean,
): Lifecycle {
  const ignoreChanges = settings.type.endsWith('_v1') ? ignoredArguments(subject, scope) : [];
  return {
    ...(isProtected && { preventDestroy: true }),
    ...(subject.renamedFrom && { createBeforeDestroy: true }),
    ...(ignoreChanges.length > 0 && { ignoreChanges }),
    ...(hasTrigger && { replaceTriggeredBy: [`terraform_data.${settings.address}`] }),
  };
}

function fullAddressOf({ settings: { type, address } }: Item): string {
  return `${type}.${address}`;
}

function formerAddressOf({ subject: { renamedFrom }, settings }: Item, prefix: string | undefined): string | undefined {
  if (!renamedFrom || settings.own.address !== undefined) return undefined;
  const former = addressOf(renamedFrom, prefix, settings.hasGroupInAddress);
  return former === settings.address ? undefined : `${settings.type}.${former}`;
}

function twinOf({ subject, settings: { type, address }, patch }: Item): string | undefined {
  return patch ? undefined : `${type === 'kubectl_manifest' ? plannedTypeOf(subject) : 'kubectl_manifest'}.${address}`;
}

/** The Terraform resources for a build that has passed `terraformCheck` with the same options. */
export function plan({ subjects, scope }: Build, options: PlanOptions, late: TerraformLateValues): Plan {
  const { host } = late;
  const items = itemsOf(subjects, scope, options);
  const managed = items.filter(({ settings }) => !settings.release);
  const addresses = new Map<Subject, string>(managed.map((item) => [item.subject, fullAddressOf(item)]));
  const around: Surroundings = { scope, host, awaited: awaitedIn(scope) };
  const order = orderOf(scope);
  const guarded = protectedIn(scope);

  const resources = managed.map((item): PlannedResource => {
    const { subject, settings, patch } = item;
    const content = contentOf(item, around, guarded.has(subject));
    const watched = watchedPaths(item, content.hasLateManifest);
    const id = isImported(item) ? importIdOf(subject.object, settings.type) : undefined;
    return {
      subject,
      settings,
      patch,
      type: settings.type,
      name: settings.address,
      arguments: content.arguments,
      hasLateManifest: content.hasLateManifest,
      dependsOn: [...(order.get(subject) ?? [])].flatMap((on) => addresses.get(on) ?? []),
      lifecycle: lifecycleOf(item, around, guarded.has(subject), watched !== false),
      trigger: watched ? encodeArguments(replaceTrigger(subject.object, watched, late), host) : undefined,
      importId: id && (encodeArguments({ id }, host).id as string),
      movedFrom: formerAddressOf(item, options.addressPrefix),
      twin: twinOf(item),
    };
  });
  const released = items.filter(({ settings }) => settings.release);
  return { resources, removed: released.flatMap((item) => [fullAddressOf(item), twinOf(item) ?? []].flat()) };
}
