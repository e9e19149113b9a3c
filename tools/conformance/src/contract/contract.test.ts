import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import { CdktfBundle } from '@kubeloom/cdktf';
import { compile } from '@kubeloom/core';
import { checkCodes, modelCodes } from '@kubeloom/core/internal';
import { TerraformStack, Testing } from 'cdktf';
import { bundles, shopOnTerraform } from './release-1';
import { golden, identities } from './testing/golden';

function fieldManagersByAddress(bundle) {
  const stack = new TerraformStack(Testing.app(), 'stack');
  new KubernetesProvider(stack, 'kubernetes');
  new CdktfBundle(stack, 'bundle', bundle, bundle.name === 'shop' ? shopOnTerraform : {});
  const managerOf = ({ field_manager: manager }: any) =>
    (typeof manager === 'string' ? manager : manager?.name) ?? 'Terraform';
  return Object.fromEntries(
    Object.entries<object>(JSON.parse(Testing.synth(stack)).resource).flatMap(([type, resources]) =>
      Object.entries(resources).map(([name, resource]) => [`${type}.${name}`, managerOf(resource)]),
    ),
  );
}

describe.each(bundles.map((bundle) => [bundle.name, bundle]))("the first release's bundle %s", (name, bundle) => {
  test('has the same names, selectors and pod templates', () => {
    expect(identities(bundle)).toEqual(golden(`release-1.${name}.objects`, identities(bundle)));
  });

  test('has the same Terraform addresses and field managers', () => {
    expect(fieldManagersByAddress(bundle)).toEqual(
      golden(`release-1.${name}.terraform`, fieldManagersByAddress(bundle)),
    );
  });
});

/** The values that the first release's core made of the shop, as a published library holds them: each before its users. */
function madeByFirstRelease() {
  const values: any[] = [];
  const revive = (value: any): any => {
    if (Array.isArray(value)) return Object.freeze(value.map(revive));
    if (typeof value !== 'object' || value === null) return value;
    if ('$value' in value) return values[value.$value];
    if ('$function' in value) return new Function(`return ${value.$function}`)();
    return Object.freeze(Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, revive(inner)])));
  };
  for (const { brand, fields } of golden('release-1.shop.intents', undefined))
    values.push(Object.freeze(Object.assign(Object.create({ [Symbol.for('kubeloom.brand')]: brand }), revive(fields))));
  return values.at(-1);
}

test("intents that the first release's core made compile to the same objects", () => {
  expect(identities(madeByFirstRelease())).toEqual(golden('release-1.shop.objects', undefined));
  expect(compile(madeByFirstRelease()).objects).toEqual(compile(bundles[0]).objects);
});

test('every diagnostic code of the first release is still there', () => {
  const codes = Object.keys({ ...checkCodes, ...modelCodes }).sort();
  expect(codes).toEqual(expect.arrayContaining(golden('release-1.codes', codes)));
});
