import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSnapshot } from '@kubeloom/cluster';
import { compile } from '@kubeloom/core';
import { acme, preview, shop } from '.';

const dev = compile(shop({ stage: 'dev' }));
const prod = compile(shop({ stage: 'prod' }));
const apiOf = (stage: typeof dev) => stage.get('Deployment', 'api').spec!.template.spec!.containers[0]!;

test('every bundle meets every standard of the platform, with no exemption', () => {
  for (const stage of [dev, prod, compile(preview), compile(acme.cluster)]) {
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

test('dev has an Ingress only when it is turned on, with a rule for each host', () => {
  expect(dev.objects.map(({ kind }) => kind)).not.toContain('Ingress');
  const ingress = { enabled: true, hosts: ['a.example', 'b.example'], annotations: { 'acme.example/login': 'staff' } };
  const { metadata, spec } = compile(shop(), { inputs: { ingress } }).get('Ingress', 'web');
  expect(spec!.rules!.map(({ host }) => host)).toEqual(ingress.hosts);
  expect(metadata!.annotations).toEqual(ingress.annotations);
});

test('a preview shares no name with dev, and calls its own database and API', () => {
  const copy = compile(preview, { release: 'pr-7' });
  expect(copy.objects.filter(({ metadata }) => !metadata.name.startsWith('pr-7-shop-'))).toEqual([]);
  expect(apiOf(copy).env).toContainEqual({ name: 'PGHOST', value: 'pr-7-shop-db' });
  expect(copy.get('ConfigMap', 'web').data!['default.conf']).toContain('http://pr-7-shop-api:80/');
});

describe('on the dev cluster', () => {
  const snapshot = readSnapshot(JSON.parse(readFileSync(join(__dirname, '../cluster.json'), 'utf8')));

  test('the pods of dev and of a preview will start', () => {
    for (const each of [shop(), preview])
      expect(compile(each, { snapshot })).toMatchObject({ diagnostics: [], notes: [] });
  });

  test('20 pods of the storefront will not', () => {
    const { diagnostics } = compile(shop(), { snapshot, inputs: { web: { replicas: 20 } } });
    expect(diagnostics).toMatchObject([{ code: 'cluster/unschedulable', object: 'Deployment/web' }]);
  });

  test('production is refused, as its operators are missing', () => {
    const { diagnostics } = compile(shop({ stage: 'prod' }), { snapshot });
    expect(diagnostics).toContainEqual(
      expect.objectContaining({ severity: 'error', code: 'cluster/unserved-kind', object: 'ScaledObject/packer' }),
    );
  });
});
