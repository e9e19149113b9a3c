import { idKey, type Build, type Data } from '@kubeloom/core/internal';
import type { TerraformLateValues } from '../late/late-values';
import { encodeArguments } from './encode';
import { importIdOf } from './import-id';
import { kubernetesManifest } from './kubernetes-manifest';
import { relationsOf } from './relations';
import { replaceTrigger } from './replace-trigger';
import { settingsOf } from './settings';
import { envArguments, priorityClassArguments, secretArguments } from './typed';
import type { Item, Plan, PlannedResource, PlanOptions } from './types';

function typedArguments({ subject: { object }, settings, patch }: Item): Data {
  if (patch) return envArguments(patch);
  return settings.type === 'kubernetes_secret_v1' ? secretArguments(object, settings) : priorityClassArguments(object);
}

/** The Terraform resources for a build that has passed `terraformCheck` with the same options. */
export function plan(built: Build, options: PlanOptions, late: TerraformLateValues): Plan {
  const { host } = late;
  const items: Item[] = [...built.subjects.map((subject) => ({ subject })), ...built.scope.envPatches].map((item) => ({
    ...item,
    settings: settingsOf(item.subject, options),
  }));
  const addresses = new Map(
    items.map(({ subject, settings }) => [idKey(subject.id), `${settings.type}.${settings.address}`]),
  );
  const relations = relationsOf(built.subjects, built.dependencies);

  const resources = items.map((item): PlannedResource => {
    const { subject, settings, patch } = item;
    const { type, address: name, replaceOnChange, adopt } = settings;
    const id = adopt && !patch ? importIdOf(subject.object, type) : undefined;
    return {
      subject,
      settings,
      patch,
      type,
      name,
      ...(type === 'kubernetes_manifest'
        ? kubernetesManifest(item, relations, host)
        : { arguments: encodeArguments(typedArguments(item), host) }),
      dependsOn: [...relations.prerequisites(subject.id)].flatMap((key) => addresses.get(key) ?? []),
      lifecycle: replaceOnChange ? { replaceTriggeredBy: [`terraform_data.${name}`] } : {},
      trigger: replaceOnChange
        ? encodeArguments(replaceTrigger(subject.object, replaceOnChange, late), host)
        : undefined,
      importId: id && (encodeArguments({ id }, host).id as string),
    };
  });
  return { resources };
}
