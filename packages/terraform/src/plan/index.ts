import type { Scope, Subject } from '@kubeloom/core/adapter';
import type { TerraformLateValues } from '../late/late-values';
import { encodeArguments } from './encode';
import { importIdOf, isImported } from './import-id';
import { kubectlManifest } from './kubectl-manifest';
import { kubernetesManifest } from './kubernetes-manifest';
import { orderOf, protectedIn } from './order';
import { replaceTrigger, watchedPaths } from './replace-trigger';
import { addressOf } from './settings';
import { envArguments, ignoredArguments, priorityClassArguments, secretArguments } from './typed';
import type { Item, Lifecycle, Plan, PlannedResource, PlanOptions, PlanContext } from './types';
import { awaitedIn } from './wait';

function contentOf(
  item: Item,
  context: PlanContext,
  isProtected: boolean,
): Pick<PlannedResource, 'arguments' | 'hasLateManifest'> {
  const { subject, settings, patch } = item;
  if (settings.type === 'kubernetes_manifest') return kubernetesManifest(item, context, isProtected);
  if (settings.type === 'kubectl_manifest') return kubectlManifest(item, context, isProtected);
  if (patch) return { arguments: encodeArguments(envArguments(patch), context.host) };
  const typed = settings.type === 'kubernetes_secret_v1' ? secretArguments : priorityClassArguments;
  return { arguments: encodeArguments(typed(subject.object, settings), context.host) };
}

function lifecycleOf(
  { subject, settings }: Item,
  { scope }: PlanContext,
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

export function plan(
  items: readonly Item[],
  scope: Scope,
  { options, late }: { readonly options: PlanOptions; readonly late: TerraformLateValues },
  isOmitted?: (subject: Subject) => boolean,
): Plan {
  const { host } = late;
  const isReleased = ({ subject, settings }: Item): boolean => !!settings.release || !!isOmitted?.(subject);
  const managed = items.filter((item) => !isReleased(item));
  const addresses = new Map<Subject, string>(managed.map((item) => [item.subject, fullAddressOf(item)]));
  const context: PlanContext = { scope, host, awaited: awaitedIn(scope) };
  const order = orderOf(scope);
  const guarded = protectedIn(scope);

  const resources = managed.map((item): PlannedResource => {
    const { subject, settings, patch } = item;
    const content = contentOf(item, context, guarded.has(subject));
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
      lifecycle: lifecycleOf(item, context, guarded.has(subject), watched !== false),
      trigger: watched ? encodeArguments(replaceTrigger(subject.object, watched, late), host) : undefined,
      importId: id && (encodeArguments({ id }, host).id as string),
      movedFrom: formerAddressOf(item, options.addressPrefix),
    };
  });
  return { resources, released: items.filter(isReleased) };
}
