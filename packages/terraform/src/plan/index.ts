import { idKey, type Build } from '@kubeloom/core/internal';
import type { Host } from '../late/host';
import type { TerraformLateValues } from '../late/late-values';
import { encodeArguments } from './encode';
import { importIdOf, isImported } from './import-id';
import { kubectlManifest } from './kubectl-manifest';
import { kubernetesManifest } from './kubernetes-manifest';
import { relationsOf, type Relations } from './relations';
import { replaceTrigger, watchedPaths } from './replace-trigger';
import { plannedTypeOf, settingsOf } from './settings';
import { envArguments, priorityClassArguments, secretArguments } from './typed';
import type { Item, Plan, PlannedResource, PlanOptions } from './types';

function contentOf(
  item: Item,
  relations: Relations,
  host: Host,
): Pick<PlannedResource, 'arguments' | 'hasLateManifest'> {
  const { subject, settings, patch } = item;
  if (settings.type === 'kubernetes_manifest') return kubernetesManifest(item, relations, host);
  if (settings.type === 'kubectl_manifest') return kubectlManifest(item, relations, host);
  if (patch) return { arguments: encodeArguments(envArguments(patch), host) };
  const typed = settings.type === 'kubernetes_secret_v1' ? secretArguments : priorityClassArguments;
  return { arguments: encodeArguments(typed(subject.object, settings), host) };
}

function addressOf({ settings: { type, address } }: Item): string {
  return `${type}.${address}`;
}

function twinOf({ subject, settings: { type, address }, patch }: Item): string | undefined {
  if (patch) return undefined;
  return `${type === 'kubectl_manifest' ? plannedTypeOf(subject, undefined) : 'kubectl_manifest'}.${address}`;
}

/** The Terraform resources for a build that has passed `terraformCheck` with the same options. */
export function plan(built: Build, options: PlanOptions, late: TerraformLateValues): Plan {
  const { host } = late;
  const items: Item[] = [...built.subjects.map((subject) => ({ subject })), ...built.scope.envPatches].map((item) => ({
    ...item,
    settings: settingsOf(item.subject, options),
  }));
  const managed = items.filter(({ settings }) => !settings.release);
  const addresses = new Map(managed.map((item) => [idKey(item.subject.id), addressOf(item)]));
  const relations = relationsOf(built.subjects, built.dependencies);

  const resources = managed.map((item): PlannedResource => {
    const { subject, settings, patch } = item;
    const { type, address: name } = settings;
    const content = contentOf(item, relations, host);
    const watched = watchedPaths(item, content.hasLateManifest);
    const id = isImported(item) ? importIdOf(subject.object, type) : undefined;
    return {
      subject,
      settings,
      patch,
      type,
      name,
      ...content,
      dependsOn: [...relations.prerequisites(subject.id)].flatMap((key) => addresses.get(key) ?? []),
      lifecycle: watched ? { replaceTriggeredBy: [`terraform_data.${name}`] } : {},
      trigger: watched ? encodeArguments(replaceTrigger(subject.object, watched, late), host) : undefined,
      importId: id && (encodeArguments({ id }, host).id as string),
      twin: twinOf(item),
    };
  });
  const released = items.filter(({ settings }) => settings.release);
  return { resources, removed: released.flatMap((item) => [addressOf(item), twinOf(item) ?? []].flat()) };
}
