import type { TerraformApplyOptions } from '@kubeloom/terraform';
import { namesResourceType } from '@kubeloom/terraform/internal';
import type { TerraformProvider, TerraformStack } from 'cdktf';
import { addRemoved } from './constructs/blocks';
import { kubectlProviderFor } from './constructs/kubectl-provider';

type Layer = Pick<TerraformApplyOptions, 'resourceType'> & { readonly provider?: TerraformProvider };

const FORMER_TYPES = 'kubeloom-other-resource-types';

/**
 * Once any option names a `resourceType`, objects may be in the state under either. So the stack gets the kubectl
 * provider, and forgets each object's address of the other type.
 */
export function prepareForKubectl(
  stack: TerraformStack,
  options: Layer & { readonly resources?: Readonly<Record<string, Layer>> },
  formerTypes: readonly string[],
): void {
  if (!namesResourceType(options)) return;
  if (!stack.node.tryFindChild(FORMER_TYPES)) addRemoved(stack, FORMER_TYPES, formerTypes);
  for (const given of [options, ...Object.values(options.resources ?? {})])
    kubectlProviderFor(stack, given?.provider ?? options.provider);
}
