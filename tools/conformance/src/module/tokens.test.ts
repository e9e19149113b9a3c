import { CdktfBundle } from '@kubeloom/cdktf';
import { bundle, configMap, deployment, input, policy } from '@kubeloom/core';
import { supplyChain } from '@kubeloom/policy';
import { App, TerraformStack, TerraformVariable } from 'cdktf';

const locked = policy('acme', { include: [supplyChain({ registries: ['registry.example'] })], lock: true });
const registry = input('registry', { type: 'string', prefix: 'registry.example/' });

function synth(image: (token: string) => string) {
  const stack = new TerraformStack(new App(), 'test');
  const token = new TerraformVariable(stack, 'value', { type: 'string' }).stringValue;
  const web = deployment('web', { containers: { main: { image: image(token) } } });
  const app = bundle('shop', { namespace: 'shop', policies: [locked], inputs: [registry] }, [
    web,
    configMap('c', { data: { registry } }),
  ]);
  return new CdktfBundle(stack, 'shop', app, { inputs: { registry: token } }).compiled.diagnostics;
}

test.each([
  (token) => `registry.example/web:v${token}`,
  (token) => `registry.example/${token}:1.2`,
  () => `${registry}/web:1.2`,
])('locked rules on images pass a token behind literal text or a constraint: %s', (image) => {
  expect(synth(image)).toEqual([]);
});

test.each([
  [(token) => `${token}/web:1.2`, 'supply-chain/registries'],
  [(token) => `registry.example/web:${token}`, 'supply-chain/pinned-image'],
])('and fail one that could be anything: %s', (image, rule) => expect(() => synth(image)).toThrow(rule));
