import type { Data } from '@kubeloom/core/adapter';
import { KUBECTL_PROVIDER } from '../plan/providers';
import type { Plan } from '../plan/types';
import type { Block } from '../syntax/print';
import { aliasFor, references } from './resources';

const PROVIDERS = {
  kubernetes: { source: 'hashicorp/kubernetes', version: '>= 2.38.0, < 4.0.0' },
  kubectl: KUBECTL_PROVIDER,
};

/** What the module needs of Terraform, and of whoever calls it. After a change of type, the state needs both providers. */
export function versionsBlock({ resources, guards }: Plan, choosesType: boolean): Block {
  const providers: Data = {};
  const aliased = [
    ...resources.map((resource) => aliasFor(resource, resource.type)),
    ...[...resources, ...guards].flatMap((served) => served.helpers.map(({ type }) => aliasFor(served, type))),
  ].filter((each) => each !== undefined);
  for (const [name, requirement] of Object.entries(PROVIDERS)) {
    const aliases = new Set(aliased.filter((each) => each.startsWith(`${name}.`)));
    if (name === 'kubernetes' || choosesType)
      providers[name] = { ...requirement, configuration_aliases: references([...aliases]) };
  }
  return {
    header: 'terraform',
    attributes: { required_version: '>= 1.7' },
    blocks: [{ header: 'required_providers', attributes: providers }],
  };
}
