import { configMap, deployment, input, policy, release, rule } from '@kubeloom/core';
import { TerraformVariable, Token } from 'cdktf';
import { add, main, newStack, render } from './testing/synth';

const variable = (stack, name = 'given') => new TerraformVariable(stack, name, {});

test('an object token merges with the profile, and a map token with the selector’s labels', () => {
  const { manifest } = render((stack) =>
    deployment('a', {
      ...main({ securityContext: variable(stack).value }),
      pod: { labels: Token.asStringMap(variable(stack, 'labels').value) },
    }),
  ).deployment_shop_a;
  const { metadata, spec } = manifest.spec.template;
  expect(spec.containers[0].securityContext).toMatch(/var\.given.*allowPrivilegeEscalation/);
  expect(metadata.labels).toMatch(/var\.labels.*"app\.kubernetes\.io\/name" = "a"/);
});

test('under a rule, a token for a list must come through an input', () => {
  const policies = [policy('org', { rules: [rule('org/any', { fix: 'None.', object: () => 'pass' })] })];
  const args = input('args', { type: 'list' });
  const [direct, through] = [newStack(), newStack()];
  expect(() =>
    add(direct, deployment('a', main({ args: variable(direct).listValue })), {}, { namespace: 'shop', policies }),
  ).toThrow(/late\/whole-collection[^]*Give the token to a list, map or object input/);
  const options = { inputs: { args: variable(through).listValue } };
  add(through, deployment('a', main({ args })), options, { namespace: 'shop', policies, inputs: [args] });
});

test.each(['namespace', 'release'])(
  'two bundles hold one object only if they have the same token as their %s',
  (option) => {
    const stack = newStack();
    const [first, second] = ['first', 'second'].map((name) => variable(stack, name).stringValue);
    const addWith = (token, addressPrefix) =>
      add(
        stack,
        configMap('a'),
        { namespace: 'shop', [option]: token, addressPrefix },
        { names: (name) => `${release.name}-${name}` },
      );
    addWith(first, 'a');
    addWith(second, 'b');
    expect(() => addWith(first, 'c')).toThrow('cdktf/duplicate-object');
  },
);
