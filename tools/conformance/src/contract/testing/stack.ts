import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import { CdktfBundle } from '@kubeloom/cdktf';
import { TerraformStack, Testing } from 'cdktf';
import { isHelper } from './golden';

export function fieldManagersByAddress(bundle, options) {
  const stack = new TerraformStack(Testing.app(), 'stack');
  new KubernetesProvider(stack, 'kubernetes');
  new CdktfBundle(stack, 'bundle', bundle, options);
  const managerOf = ({ field_manager: manager }: any) =>
    (typeof manager === 'string' ? manager : manager?.name) ?? 'Terraform';
  return Object.fromEntries(
    Object.entries<object>(JSON.parse(Testing.synth(stack)).resource).flatMap(([type, resources]) =>
      Object.entries(resources).flatMap(([name, resource]) =>
        isHelper(name) ? [] : [[`${type}.${name}`, managerOf(resource)]],
      ),
    ),
  );
}
