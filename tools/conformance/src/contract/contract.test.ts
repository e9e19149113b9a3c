import { checkCodes, modelCodes } from '@kubeloom/core/internal';
import { bundles, shopOnTerraform } from './release-1';
import { corrected } from './testing/corrections';
import { golden, identities } from './testing/golden';
import { fieldManagersByAddress } from './testing/stack';

describe.each(bundles.map((bundle) => [bundle.name, bundle]))("the first release's bundle %s", (name, bundle) => {
  test('has the same names, selectors and pod templates', () => {
    expect(identities(bundle)).toEqual(corrected(golden(`release-1.${name}.objects`, identities(bundle))));
  });

  test('has the same Terraform addresses and field managers', () => {
    const now = fieldManagersByAddress(bundle, name === 'shop' ? shopOnTerraform : {});
    expect(now).toEqual(golden(`release-1.${name}.terraform`, now));
  });
});

test('every diagnostic code of the first release is still there', () => {
  const codes = Object.keys({ ...checkCodes, ...modelCodes }).sort();
  expect(codes).toEqual(expect.arrayContaining(golden('release-1.codes', codes)));
});
