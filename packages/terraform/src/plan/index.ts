import { apply, flatMap, type Scope, type Subject } from '@kubeloom/core/internal';
import type { Writer } from '../syntax/writer';
import { conditionOf, countWhile } from './count';
import { encodeArgument, encodeArguments } from './encode';
import { formerManagers, keepsCount } from './former-managers';
import { fullAddressOf, helperAddress } from './helpers';
import { importIdOf, isImported } from './import-id';
import { jobOutcome, withoutOverlap } from './job-outcome';
import { kubectlManifest, waitHelper } from './kubectl-manifest';
import { kubernetesManifest } from './kubernetes-manifest';
import { orderOf } from './order';
import { formerAddressOf, placeholderFor, withPlaceholders } from './rename';
import { replaceTrigger, watchedPaths } from './replace-trigger';
import { switchGuard } from './switch-guard';
import { envArguments, ignoredArguments, priorityClassArguments, secretArguments } from './typed';
import type { Assistance, Content, Item, Lifecycle, Plan, PlanContext, PlannedResource, PlanOptions } from './types';
import { waitsOf } from './wait';

function contentOf(item: Item, context: PlanContext): Content {
  const { subject, settings, patch } = item;
  if (settings.type === 'kubernetes_manifest') return kubernetesManifest(item, context);
  if (settings.type === 'kubectl_manifest') return kubectlManifest(item, context);
  if (patch) return { arguments: envArguments(patch, context.writer) };
  const typed = settings.type === 'kubernetes_secret_v1' ? secretArguments : priorityClassArguments;
  return { arguments: encodeArguments(typed(subject.object, settings), context.writer) };
}

function waitAssistance(item: Item, context: PlanContext): Assistance {
  const { wait, by } = context.waits.get(item.subject) ?? {};
  if (by === 'outcome') return jobOutcome(item, context.writer);
  if (by === 'helper' && wait) return { gate: waitHelper(item, wait, context) };
  return by === 'resource' && item.subject.info.failures ? withoutOverlap(item, context.writer) : {};
}

function lifecycleOf(
  { subject, settings }: Item,
  scope: Scope,
  hasPlaceholder: boolean,
  triggers: readonly string[],
): Lifecycle {
  const ignoreChanges = settings.type.endsWith('_v1') ? ignoredArguments(subject, scope) : [];
  return {
    ...(subject.protect && { preventDestroy: true }),
    ...(subject.renamedFrom && !hasPlaceholder && { createBeforeDestroy: true }),
    ...(ignoreChanges.length > 0 && { ignoreChanges }),
    ...(triggers.length > 0 && { replaceTriggeredBy: triggers }),
  };
}

export function plan(
  items: readonly Item[],
  scope: Scope,
  { options, writer }: { readonly options: PlanOptions; readonly writer: Writer },
  isOmitted?: (subject: Subject) => boolean,
): Plan {
  const isReleased = ({ subject, settings }: Item): boolean => !!settings.release || !!isOmitted?.(subject);
  const managed = items.filter((item) => !isReleased(item));
  const waits = waitsOf(managed, scope);
  const context: PlanContext = { scope, writer, waits };
  const order = orderOf(scope, waits);
  const waiting = new Map(managed.map((item) => [item.subject, waitAssistance(item, context)]));
  const addresses = new Map(managed.map((item) => [item.subject, fullAddressOf(item)]));
  const addressesOf = (subject: Subject): string[] => {
    const gate = waiting.get(subject)?.gate;
    return [addresses.get(subject), gate && helperAddress(gate)].filter((address) => address !== undefined);
  };
  const placeheld = withPlaceholders(managed, waits, options.addressPrefix);

  const resources = managed.map((item): PlannedResource => {
    const { subject, settings, patch } = item;
    const content = contentOf(item, context);
    const watched = watchedPaths(item, content.hasLateManifest);
    const trigger = watched ? replaceTrigger(subject, watched) : undefined;
    const condition = conditionOf(item);
    const id = isImported(item) ? apply('when', condition, importIdOf(subject.object, settings.type), '') : undefined;
    const former = formerAddressOf(item, options.addressPrefix);
    const placeholder =
      former && placeheld.has(item) ? placeholderFor(item, former, placeheld, order, addressesOf, writer) : undefined;
    const { triggers = [], gate } = waiting.get(subject) ?? {};
    const assistance = [placeholder, formerManagers(item, writer), waiting.get(subject)];
    const before = flatMap(assistance, (each) => each?.before ?? []);
    const others = flatMap(assistance, (each) => each?.others ?? []);
    return {
      subject,
      settings,
      patch,
      type: settings.type,
      name: settings.address,
      count: encodeArgument(countWhile(condition).count, writer) as string | undefined,
      arguments: content.arguments,
      hasLateManifest: content.hasLateManifest,
      dependsOn: [...flatMap([...(order.get(subject) ?? [])], addressesOf), ...before.map(helperAddress)],
      lifecycle: lifecycleOf(item, scope, !!placeholder, [
        ...(watched ? [`terraform_data.${settings.address}${trigger?.suffix ?? ''}`] : []),
        ...triggers.map(helperAddress),
      ]),
      trigger: trigger && encodeArguments(trigger.arguments, writer),
      triggerSuffix: trigger?.suffix,
      hasUnmarkedInput: trigger && subject.inputs?.some(({ unmarked }) => unmarked),
      importId: encodeArgument(id, writer) as string | undefined,
      movedFrom: placeholder ? undefined : former,
      helpers: [
        ...(content.helpers ?? []),
        ...before,
        ...triggers,
        ...others,
        ...switchGuard(item, writer),
        ...(gate ? [gate] : []),
      ],
      gate: gate && helperAddress(gate),
      marks: content.marks,
      live: content.live,
    };
  });
  const released = items.filter(isReleased);
  const guards = released.map((item) => ({
    settings: item.settings,
    helpers: item.settings.type === 'kubernetes_manifest' ? keepsCount(item, scope, writer) : [],
  }));
  return { resources, released, guards };
}
