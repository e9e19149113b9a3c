import { compile } from '@kubeloom/core';
import { acme, shop } from '.';

const dev = compile(shop({ stage: 'dev' }));
const prod = compile(shop({ stage: 'prod' }));
const apiOf = (stage: typeof dev) => stage.get('Deployment', 'api').spec!.template.spec!.containers[0]!;

test('both stages meet every standard of the platform, with no exemption', () => {
  for (const stage of [dev, prod, compile(acme.cluster)]) {
    expect(stage.diagnostics).toEqual([]);
    expect(stage.exemptions).toEqual([]);
  }
});

test('production has its own tag and size, one more variable and no CPU limit', () => {
  expect(apiOf(dev).resources!.limits).toEqual({ cpu: '500m', memory: '256Mi' });
  expect(apiOf(prod)).toEqual({
    ...apiOf(dev),
    image: 'postgrest/postgrest:v12.2.2',
    resources: { requests: { cpu: '250m', memory: '256Mi' }, limits: { memory: '512Mi' } },
    env: expect.arrayContaining([...apiOf(dev).env!, { name: 'PGRST_DB_POOL', value: '20' }]),
  });
  expect(apiOf(prod).env).toHaveLength(apiOf(dev).env!.length + 1);
});

test('the API rolls out after the migration, and that after the database', () => {
  const waits = dev.dependencies.filter(({ reason }) => reason === 'after');
  expect(waits.map(({ object, on }) => `${object.name} after ${on.name}`)).toEqual([
    'migrate after db',
    'api after migrate',
  ]);
});

test('a new release does not run the migration again', () => {
  const next = compile(shop({ stage: 'prod' }), { inputs: { release: 'next' } });
  expect(next.get('Job', 'migrate').metadata).toEqual(prod.get('Job', 'migrate').metadata);
});

test('the storefront cannot reach the database', () => {
  const callers = prod.get('NetworkPolicy', 'db').spec!.ingress!.flatMap(({ from }) => from!);
  const names = callers.map(
    ({ podSelector, namespaceSelector }) => Object.values((podSelector ?? namespaceSelector)!.matchLabels!)[0],
  );
  expect(names).toEqual(['api', 'migrate', 'expire', 'packer', 'keda']);
});

test('production holds no password', () => {
  expect(prod.get('Secret', 'db').data).toBeUndefined();
});

test('the certificate, the gateway and the route follow the host', () => {
  const text = JSON.stringify(compile(shop({ stage: 'prod' }), { inputs: { host: 'a.example' } }).objects);
  expect(text.match(/"a\.example"/g)).toHaveLength(3);
  expect(text).not.toContain('shop.acme.example');
});
