import { daemonSet, existing, raw, ref, volume } from '@kubeloom/core';
import { against, clusterOf, image, inShop, node, said, web } from '../testing/cluster';

const nodes = [node('a')];
const stripe = existing(ref.secret('stripe'));
const reader = web({ env: { KEY: stripe.key('apiKey') } });

test('an existing Secret must be there, with the key that is read', () => {
  const secret = (name: string, key: string) => inShop('Secret', name, { data: { [key]: null } });
  expect(said([...nodes, secret('stripe', 'apiKey')], [stripe, reader])).toEqual([]);
  expect(against([clusterOf([...nodes, secret('stripe', 'apikey')])], [stripe, reader]).diagnostics).toMatchObject([
    { code: 'cluster/missing-key', fix: expect.stringContaining('Did you mean "apikey"?') },
  ]);
  expect(against([clusterOf([...nodes, secret('strip', 'apiKey')])], [stripe, reader]).diagnostics).toMatchObject([
    {
      code: 'cluster/missing-object',
      message: 'Secret/stripe is not in the namespace shop, so its pods cannot start.',
      fix: expect.stringContaining('"strip"'),
    },
  ]);
});

test('what the bundle may make later is only a warning', () => {
  const maker = raw(
    inShop(
      'Role',
      'maker',
      { rules: [{ apiGroups: [''], resources: ['secrets'], verbs: ['create'] }] },
      'rbac.authorization.k8s.io/v1',
    ),
  );
  expect(said(nodes, [stripe, reader, maker])).toEqual([
    expect.stringMatching(/^cluster\/unmet-reference: .* until something makes it/),
  ]);
});

test('a workload that makes no pod here has no error', () => {
  const containers = { main: { image, env: { KEY: stripe.key('apiKey') } } };
  const agent = daemonSet('agent', { containers, pod: { nodeSelector: { pool: 'gpu' } } });
  for (const idle of [reader.with({ replicas: 0 }), agent])
    expect(said(nodes, [stripe, idle])).toEqual([
      'cluster/unmet-reference: Secret/stripe is not in the namespace shop.',
    ]);
  expect(said([node('a', 8, { pool: 'gpu' })], [stripe, agent])).toEqual([
    expect.stringMatching(/^cluster\/missing-object/),
  ]);
});

test('an existing object that no pod needs is a warning', () => {
  expect(said(nodes, stripe)).toEqual(['cluster/unmet-reference: Secret/stripe is not in the namespace shop.']);
});

test.each([
  [{ serviceAccountName: 'app' }, 'cluster/missing-object: ServiceAccount/app'],
  [{ priorityClassName: 'critcal' }, 'cluster/missing-object: PriorityClass/critcal'],
  [{ runtimeClassName: 'sandbox' }, 'cluster/missing-object: RuntimeClass/sandbox'],
  [
    { volumes: [{ name: 'a', persistentVolumeClaim: { claimName: 'files' } }] },
    'cluster/missing-object: PersistentVolumeClaim/files',
  ],
  [{ imagePullSecrets: [{ name: 'pull' }] }, 'cluster/unmet-reference: Secret/pull'],
])('a pod with %j', (spec, start) => {
  const lines = said(nodes, web({}, { patch: { spec: { template: { spec } } } }));
  expect(lines.filter((line) => line.startsWith('cluster/'))).toEqual([expect.stringContaining(start)]);
});

test('an optional source may be missing', () => {
  const volumes = { '/etc/app': volume.secret(stripe, { optional: true }) };
  expect(
    against([clusterOf(nodes)], [stripe, web({ mounts: volumes })]).diagnostics.map(({ severity }) => severity),
  ).not.toContain('error');
});

test('a missing namespace is reported once', () => {
  expect(said(nodes, [web(), web({}, {}, 'api')], { namespace: 'shpo' })).toEqual([
    'cluster/missing-object: Namespace/shpo is not in the cluster, so the server refuses what goes in it.',
  ]);
});

test('a claim needs its class, or a volume of that class', () => {
  const spec = {
    storageClassName: 'fast',
    accessModes: ['ReadWriteOnce'],
    resources: { requests: { storage: '1Gi' } },
  };
  const claim = raw(inShop('PersistentVolumeClaim', 'files', { spec }));
  expect(said([], claim)).toEqual([expect.stringContaining('StorageClass/fast is not in the cluster')]);
  expect(
    said(
      [{ apiVersion: 'v1', kind: 'PersistentVolume', metadata: { name: 'disk' }, spec: { storageClassName: 'fast' } }],
      claim,
    ),
  ).toEqual([]);
});

describe('kinds', () => {
  const crd = (properties: object) => ({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'queues.example.com' },
    spec: {
      group: 'example.com',
      scope: 'Namespaced',
      names: { kind: 'Queue', plural: 'queues' },
      versions: [
        {
          name: 'v1',
          served: true,
          storage: true,
          schema: { openAPIV3Schema: { type: 'object', properties: { spec: { type: 'object', properties } } } },
        },
      ],
    },
  });
  const served = [{ apiVersion: 'example.com/v1', kind: 'Queue', resource: 'queues', namespaced: true }];
  const queue = (version: string) => raw(inShop('Queue', 'orders', { spec: { depth: 9 } }, `example.com/${version}`));
  const found = (objects: object[], head: object, ...items: ReturnType<typeof raw>[]) =>
    against([clusterOf(objects, head)], items).diagnostics;

  test('a kind must be served at its version, unless the bundle brings it', () => {
    expect(found([], {}, queue('v1'))).toMatchObject([
      { code: 'cluster/unserved-kind', fix: expect.stringContaining('operator') },
    ]);
    expect(found([], { served }, queue('v2'))).toMatchObject([
      { code: 'cluster/unserved-kind', fix: 'Use example.com/v1.' },
    ]);
    const silentGroups = ['apiextensions.k8s.io'];
    expect(found([], { silentGroups }, queue('v1'), raw(crd({ depth: { type: 'integer' } })))).toEqual([]);
  });

  test("the cluster's CRD judges the object", () => {
    expect(found([crd({ depth: { type: 'integer' } })], { served }, queue('v1'))).toEqual([]);
    expect(found([crd({ depth: { type: 'integer', maximum: 5 } })], { served }, queue('v1'))).toMatchObject([
      { code: 'cluster/invalid-for-crd', path: 'spec.depth' },
    ]);
  });

  test('a field that the cluster is too old for', () => {
    const sleeper = web({ lifecycle: { preStop: { sleep: { seconds: 5 } } } });
    const codes = (kubernetes: string) =>
      against([clusterOf(nodes, { kubernetes })], sleeper).diagnostics.map(({ code }) => code);
    expect([codes('1.25'), codes('1.33')]).toEqual([['cluster/newer-field'], []]);
  });
});
