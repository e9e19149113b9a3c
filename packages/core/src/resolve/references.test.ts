import {
  bundle,
  compile,
  configMap,
  deployment,
  existing,
  namespace,
  priorityClass,
  raw,
  ref,
  secret,
  volume,
} from '..';
import { codes, compiled, image, main, podSpec, valid, web } from '../testing/model';

const settings = configMap('settings', { data: { a: '1' } });

test('a reference survives .with()', () => {
  const result = valid([settings.with({ data: { b: '2' } }), web({ env: { B: settings.key('b') } })]);
  expect(result.diagnostics).toEqual([]);
  expect(result.dependencies).toMatchObject([
    { object: { kind: 'Deployment' }, on: { name: 'settings' }, reason: 'pod' },
  ]);
});

test('a reference to something neither listed nor existing is one error that offers both mends', () => {
  const { diagnostics } = compiled(web({ env: { A: settings.key('a') } }));
  expect(diagnostics).toMatchObject([{ code: 'reference/missing', object: 'Deployment/web', severity: 'error' }]);
  expect(diagnostics[0].path).toMatch(/^containers\[main]\.env\[A]/);
  expect(diagnostics[0].fix).toMatch(/List it.*existing/);
});

test('an existing object is used and not rendered', () => {
  const result = valid(web({ envFrom: [existing.secret('db'), existing(settings)] }));
  expect(result.objects.map(({ kind }) => kind)).toEqual(['Deployment']);
  expect(result.diagnostics).toEqual([]);
});

test('listing an existing object lets plain references and intents reach it', () => {
  expect(codes([existing(settings), web({ envFrom: [settings, ref.configMap('settings')] })])).toEqual([]);
});

test('the keys of an existing object are checked where they are known', () => {
  for (const source of [existing.secret('db', { keys: ['password'] }), existing(settings)]) {
    expect(compiled(web({ env: { A: source.key('nope') } })).diagnostics).toMatchObject([{ severity: 'error' }]);
  }
});

test('a pod cannot use a Secret in another namespace', () => {
  const db = secret('db', { namespace: 'data', stringData: { password: 'x' } });
  expect(codes([db, web({ env: { A: db.key('password') } })])).toEqual(['reference/other-namespace']);
  expect(codes(web({ mounts: { '/a': existing.secret('db', { namespace: 'data' }) } }))).toEqual([
    'reference/other-namespace',
  ]);
});

test('a reference of the wrong kind is refused', () => {
  expect(codes([settings, web({ mounts: { '/a': volume.secret(settings as any) } })])).toEqual([
    'reference/wrong-kind',
  ]);
  expect(codes([settings, web({}, { serviceAccount: settings })])).toEqual(['reference/wrong-kind']);
});

test('ref points ahead, so two workloads can name each other', () => {
  const api = deployment('api', { containers: { main: { image } }, network: { allowFrom: [ref.deployment('web')] } });
  expect(valid([api, web({}, { network: { allowTo: [api] } })]).dependencies).toEqual([]);
  expect(compiled([api, web({}, { after: [ref.deployment('apo')] })]).diagnostics[0].fix).toContain('"api"');
});

test('a raw object serves as a reference', () => {
  const config = raw({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'c' } });
  expect(podSpec([config, web({ mounts: { '/c': config } })]).volumes[0].configMap.name).toBe('c');
});

test('the namespace comes from the intent, then the bundle, then the adapter', () => {
  const namespaces = (options, adapter) =>
    compile(
      bundle('b', options, [configMap('a', { namespace: 'own' }), configMap('b'), priorityClass('c', { value: 1 })]),
      adapter,
    ).objects.map(({ metadata }) => metadata.namespace);
  expect(namespaces({ namespace: 'bundle' }, { namespace: 'chart' })).toEqual(['own', 'bundle', undefined]);
  expect(namespaces({}, { namespace: 'chart' })).toEqual(['own', 'chart', undefined]);
  expect(namespaces({}, {})).toEqual(['own', undefined, undefined]);
});

test('a Namespace intent may stand for its name, and must be listed', () => {
  const shop = namespace('mall');
  expect(valid([shop, settings], { namespace: shop }).get('ConfigMap', 'settings').metadata.namespace).toBe('mall');
  expect(codes(settings, { namespace: shop })).toEqual(['reference/missing']);
});

test('a custom kind is namespaced unless its scope or its listed definition says otherwise', () => {
  const issuer = { apiVersion: 'example.com/v1', kind: 'Issuer', metadata: { name: 'a' } };
  const definition = raw({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'issuers.example.com' },
    spec: { group: 'example.com', scope: 'Cluster', names: { kind: 'Issuer', plural: 'issuers' }, versions: [] },
  });
  expect(valid(raw(issuer)).objects[0].metadata.namespace).toBe('shop');
  expect(valid(raw(issuer, { scope: 'cluster' })).objects[0].metadata.namespace).toBeUndefined();
  expect(compiled([raw(issuer), definition]).objects.map(({ kind, metadata }) => [kind, metadata.namespace])).toEqual([
    ['CustomResourceDefinition', undefined],
    ['Issuer', undefined],
  ]);
});

test('items may be nested or falsy, and one intent listed twice counts once', () => {
  expect(valid([[settings, [false, null]], undefined, 0, '', settings]).objects).toHaveLength(1);
  expect(codes([settings, settings.with({})])).toEqual(['bundle/duplicate-object']);
});

test('two API groups may each have a kind of one name', () => {
  const knative = raw({ apiVersion: 'serving.knative.dev/v1', kind: 'Service', metadata: { name: 'web' } });
  expect(codes([knative, web({ ports: { http: 80 } }, { expose: true })])).toEqual([]);
});

test('intents from another copy of core compile as our own do', () => {
  let other;
  jest.isolateModules(() => (other = jest.requireActual('..')));
  const theirs = other.configMap('settings', { data: { a: '1' } });
  expect(other.configMap).not.toBe(configMap);
  expect(main([theirs, web({ env: { A: theirs.key('a') } })])).toEqual(
    main([settings, web({ env: { A: settings.key('a') } })]),
  );
  expect(other.compile(bundle('b', {}, [web()])).objects).toEqual(compile(other.bundle('b', {}, [web()])).objects);
});
