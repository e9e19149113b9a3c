import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import { CdktfBundle } from '@kubeloom/cdktf';
import { checkCodes, modelCodes } from '@kubeloom/core/internal';
import { TerraformStack, Testing } from 'cdktf';
import { bundles, shopOnTerraform } from './release-1';
import { corrected } from './testing/corrections';
import { golden, identities, isHelper } from './testing/golden';

function fieldManagersByAddress(bundle) {
  const stack = new TerraformStack(Testing.app(), 'stack');
  new KubernetesProvider(stack, 'kubernetes');
  new CdktfBundle(stack, 'bundle', bundle, bundle.name === 'shop' ? shopOnTerraform : {});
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

describe.each(bundles.map((bundle) => [bundle.name, bundle]))("the first release's bundle %s", (name, bundle) => {
  test('has the same names, selectors and pod templates', () => {
    expect(identities(bundle)).toEqual(corrected(golden(`release-1.${name}.objects`, identities(bundle))));
  });

  test('has the same Terraform addresses and field managers', () => {
    expect(fieldManagersByAddress(bundle)).toEqual(
      golden(`release-1.${name}.terraform`, fieldManagersByAddress(bundle)),
    );
  });
});

test('every diagnostic code of the first release is still there', () => {
  const codes = Object.keys({ ...checkCodes, ...modelCodes }).sort();
  expect(codes).toEqual(expect.arrayContaining(golden('release-1.codes', codes)));
});
