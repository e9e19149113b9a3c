import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { kubeloom } from '@kubeloom/cli';
import { compile } from '@kubeloom/core';
import { OPERATOR_CRDS } from './testing/operators';
import { scratchFolder } from './testing/project';

const folder = scratchFolder();
function file(name: string, objects: readonly unknown[]): string {
  writeFileSync(join(folder, name), objects.map((each) => JSON.stringify(each)).join('\n---\n'));
  return join(folder, name);
}
const object = (apiVersion: string, kind: string, name: string, spec: object) => ({
  apiVersion,
  kind,
  metadata: { name },
  spec,
});

test('with definitions, custom objects become typed intents, and their types are written beside them', async () => {
  const labels = { app: 'api' };
  const container = { name: 'main', image: 'a:1', envFrom: [{ secretRef: { name: 'elsewhere' } }] };
  const objects = [
    object('example.com/v1beta1', 'Queue', 'orders', { size: 1, settings: { off: null } }),
    object('example.com/v1', 'Queue', 'broken', { size: 'big' }),
    object('argoproj.io/v1alpha1', 'Rollout', 'api', {
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers: [container] } },
    }),
  ];
  const output = join(folder, 'shop.ts');
  const { stderr } = await kubeloom([
    'import',
    file('in.yaml', objects),
    '--crds',
    file('crds.yaml', OPERATOR_CRDS),
    '-o',
    output,
  ]);
  expect(stderr).toMatch(/2 as intents, 1 raw[^]*Queue\/broken .* is raw[^]*shop-kinds\.ts/);
  expect(readFileSync(output, 'utf8')).toMatch(/kinds\.queue\.v1beta1\('orders'[^]*kinds\.rollout\('api'/);
  expect(Object.keys(jest.requireActual(join(folder, 'shop-kinds.ts'))).sort()).toEqual([
    'definitions',
    'queue',
    'rollout',
  ]);
  const { objects: rendered, diagnostics } = compile(jest.requireActual(output).default);
  expect(rendered).toEqual(objects);
  expect(diagnostics.map((each) => each.object)).toEqual(['Queue/broken']);
});

test('an HTTPRoute becomes httpRoute with no definition, and diff finds no change', async () => {
  const route = (name: string, rule: object) =>
    object('gateway.networking.k8s.io/v1', 'HTTPRoute', name, { parentRefs: [{ name: 'edge' }], rules: [rule] });
  const backendRefs = [{ name: 'web', port: 80, weight: 1 }];
  const input = file('routes.yaml', [
    object('v1', 'Service', 'web', { ports: [{ port: 80 }] }),
    route('all', { backendRefs }),
    route('api', {
      backendRefs,
      matches: [{ path: { type: 'PathPrefix', value: '/api' } }, { path: { type: 'Exact' } }],
    }),
    route('experimental', { backendRefs, retry: { attempts: 2 } }),
  ]);
  const output = join(folder, 'routes.ts');
  expect((await kubeloom(['import', input, '-o', output])).stderr).toMatch(
    /3 as intents, 1 raw[^]*HTTPRoute\/experimental/,
  );
  expect(readFileSync(output, 'utf8')).toMatch(/httpRoute\('api'[^]*to: webService, port: 80[^]*path: '\/api'/);
  const rendered = file('rendered.yaml', compile(jest.requireActual(output).default).objects);
  expect((await kubeloom(['diff', input, rendered])).stdout).toMatch(/^No changes/);
});
