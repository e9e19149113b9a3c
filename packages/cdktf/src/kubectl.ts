import type { TerraformApplyOptions } from '@kubeloom/terraform';
import type { TerraformProvider, TerraformStack } from 'cdktf';
import { kubectlProviderFor } from './constructs/kubectl-provider';
import { RemovedBlocks } from './constructs/removed-blocks';

type Layer = TerraformApplyOptions & { readonly provider?: TerraformProvider };

const FORMER_TYPES = 'kubeloom-other-resource-types';

/**
 * Once any option names a `resourceType`, objects may be in the state under either. So the stack gets the kubectl
 * provider, and forgets each object's address of the other type. Returns that provider for each `provider` option.
 */
export function prepareForKubectl(
  stack: TerraformStack,
  options: Layer & { readonly resources?: Readonly<Record<string, Layer>> },
  formerTypes: readonly string[],
): Map<TerraformProvider | undefined, TerraformProvider> {
  const providers = new Map<TerraformProvider | undefined, TerraformProvider>();
  const layers = [options, ...Object.values(options.resources ?? {})];
  if (layers.every((given) => given?.resourceType === undefined)) return providers;
  if (!stack.node.tryFindChild(FORMER_TYPES)) new RemovedBlocks(stack, FORMER_TYPES, formerTypes);
  for (const provider of new Set(layers.map((given) => given?.provider ?? options.provider))) {
    providers.set(provider, kubectlProviderFor(stack, provider));
  }
  return providers;
}
