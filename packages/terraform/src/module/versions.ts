import type { Data } from '@kubeloom/core/adapter';
import { KUBECTL_PROVIDER } from '../plan/providers';
import type { PlannedResource } from '../plan/types';
import type { Block } from './hcl';
import { providerOf, references } from './resources';

const PROVIDERS = {
  kubernetes: { source: 'hashicorp/kubernetes', version: '>= 2.38.0, < 4.0.0' },
  kubectl: KUBECTL_PROVIDER,
};

/** What the module needs of Terraform, and of whoever calls it. After a change of type, the state needs both providers. */
export function versionsBlock(resources: readonly PlannedResource[], choosesType: boolean): Block {
  const providers: Data = {};
  for (const [name, requirement] of Object.entries(PROVIDERS)) {
    const served = resources.filter(({ type }) => providerOf(type) === name);
    const aliases = new Set(
      served.flatMap(({ settings }) => (settings.provider ? `${name}.${settings.provider.alias}` : [])),
    );
    if (name === 'kubernetes' || choosesType)
      providers[name] = { ...requirement, configuration_aliases: references([...aliases]) };
  }
  return {
    header: 'terraform',
    attributes: { required_version: '>= 1.7' },
    blocks: [{ header: 'required_providers', attributes: providers }],
  };
}
