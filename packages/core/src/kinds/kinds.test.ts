import { configMap, exempt, policy, raw, ref, rule, secret, serviceAccount } from '..';
import { codes, compiled, valid, web } from '../testing/model';

const custom = (apiVersion: string, kind: string, name: string, spec: any = {}, props: any = {}) =>
  raw({ apiVersion, kind, metadata: { name }, spec }, props);
const calico = custom('projectcalico.org/v3', 'NetworkPolicy', 'web', { selector: 'all()' });
const kinds = (result: any) => result.objects.map(({ kind }) => kind);

describe('two API groups that share a kind', () => {
  const ours = web({}, { network: { allowFrom: [] } });

  test('give two objects, and `after` and `get` pick the one that is meant', () => {
    const afterEach = [
      calico,
      ref.object('NetworkPolicy', 'web'),
      ref.object('NetworkPolicy.projectcalico.org', 'web'),
    ];
    const result = valid([afterEach.map((each, index) => configMap(`c${index}`, { after: [each] })), ours, calico]);
    expect(result.diagnostics).toEqual([]);
    expect(result.dependencies.map(({ on }) => on.group)).toEqual([
      'projectcalico.org',
      undefined,
      'projectcalico.org',
    ]);
    expect(result.get('NetworkPolicy', 'web').apiVersion).toBe('networking.k8s.io/v1');
    expect(result.get('NetworkPolicy.projectcalico.org', 'web').apiVersion).toBe('projectcalico.org/v3');
  });

  test('a bare kind means the only one listed', () => {
    const result = valid([configMap('c', { after: [ref.object('NetworkPolicy', 'web')] }), calico]);
    expect(kinds(result)).toEqual(['NetworkPolicy', 'ConfigMap']);
    expect(result.get('NetworkPolicy', 'web').apiVersion).toBe('projectcalico.org/v3');
  });

  test.each([(node) => node, () => ref.object('Node', 'a')])('a listed longhorn.io Node is ordered: %#', (named) => {
    const node = custom('longhorn.io/v1beta2', 'Node', 'a');
    const result = valid([configMap('c', { after: [named(node)] }), node]);
    expect(kinds(result)).toEqual(['Node', 'ConfigMap']);
    expect(result.get('Node', 'a').metadata.namespace).toBe('shop');
  });

  test("another group's Secret does not satisfy a pod", () => {
    const other = custom('vault.example/v1', 'Secret', 'db');
    expect(compiled([other, web({ envFrom: [ref.secret('db')] })]).diagnostics).toMatchObject([
      { code: 'reference/missing', fix: expect.stringContaining('"vault.example"') },
    ]);
    expect(codes([other, web({ envFrom: [other] })])).toEqual(['reference/wrong-kind']);
    expect(codes([other, web({ envFrom: [{ secretRef: { name: 'db' } }] })])).toEqual(['name/unlisted']);
  });

  test('a key, a rule and an exemption each reach one of them', () => {
    const failing = (options: any = {}, kinds?: string[]) => {
      const no = rule('acme/no', {
        fix: 'Ask.',
        kinds,
        object: ({ object }) => (object.kind === 'NetworkPolicy' ? 'fail' : 'pass'),
      });
      return compiled([ours, calico], { policies: [policy('acme', { rules: [no] })], ...options }).diagnostics.map(
        ({ object }) => object,
      );
    };
    const [builtIn, qualified] = ['NetworkPolicy/web', 'NetworkPolicy.projectcalico.org/web'];
    expect(failing()).toEqual([builtIn, qualified]);
    expect(failing({}, ['NetworkPolicy'])).toEqual([builtIn]);
    expect(failing({}, ['NetworkPolicy.projectcalico.org'])).toEqual([qualified]);
    expect(failing({ ignore: [{ code: 'acme/no', object: builtIn, reason: 'r' }] })).toEqual([qualified]);
    expect(failing({ ignore: [{ code: 'acme/no', object: qualified, reason: 'r' }] })).toEqual([builtIn]);
    expect(failing({ exemptions: [exempt('acme/no', builtIn, { reason: 'r' })] })).toEqual([qualified]);
    expect(failing({ exemptions: [exempt('acme/no', calico, { reason: 'r' })] })).toEqual([builtIn]);
  });
});

describe('a fact about a kind holds everywhere', () => {
  test("a CSI volume's Secret is like any other", () => {
    const pod = web({
      mounts: { '/s': { csi: { driver: 'vault.example', nodePublishSecretRef: { name: 'vault' } } } },
    });
    expect(compiled([pod]).diagnostics).toMatchObject([
      { code: 'name/unlisted', path: expect.stringContaining('nodePublishSecretRef') },
    ]);
    expect(kinds(valid([pod, secret('vault')]))).toEqual(['Secret', 'Deployment']);
  });

  describe('a token Secret', () => {
    const token = secret('ci', {
      type: 'kubernetes.io/service-account-token',
      annotations: { 'kubernetes.io/service-account.name': 'ci' },
    });

    test('comes after its account', () => {
      expect(kinds(valid([token, serviceAccount('ci')]))).toEqual(['ServiceAccount', 'Secret']);
    });

    test('gives way to an `after` that says otherwise', () => {
      expect(kinds(valid([serviceAccount('ci', { after: [token] }), token]))).toEqual(['Secret', 'ServiceAccount']);
    });
  });

  test('a null among Helm values is kept', () => {
    const release = custom('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'web', { values: { livenessProbe: null } });
    expect(valid([release]).get('HelmRelease', 'web').spec.values).toStrictEqual({ livenessProbe: null });
  });
});

describe("a user's own operator", () => {
  const queues = {
    group: 'acme.example',
    kind: 'Queue',
    needs: (queue: any) => [{ kind: 'Secret', name: queue.spec.adminSecret, pointer: ['spec', 'adminSecret'] }],
    provides: { secret: { kind: 'Secret', name: (queue: any) => `${queue.metadata.name}-url`, keys: () => ['url'] } },
    scales: (queue: any) => [{ kind: 'Deployment', name: queue.spec.consumer }],
  };
  const queue = custom('acme.example/v1', 'Queue', 'orders', { adminSecret: 'admin', consumer: 'web' });
  const reader = (key: string, props = {}) => web({ env: { URL: ref.secret('orders-url').key(key) } }, props);

  test('gets order, checked keys and autoscaling from one declaration', () => {
    const options = { kinds: [queues] };
    expect(kinds(valid([reader('url'), queue, secret('admin')], options))).toEqual(['Secret', 'Queue', 'Deployment']);
    expect(codes([reader('uri'), queue], options)).toEqual(['config/missing-key']);
    expect(codes([reader('url', { replicas: 2 }), queue], options)).toEqual(['autoscale/fixed-replicas']);
    expect(codes([reader('url'), queue])).toEqual(['reference/missing']);
  });

  test.each([
    [{ ...queues, need: [] }, 'schema/unknown-field'],
    [{ ...queues, needs: [] }, 'schema/wrong-type'],
    [{ ...queues, provides: { secret: { kind: 'Secret', name: 'fixed' } } }, 'schema/wrong-type'],
    [{ group: 'apps', kind: 'Deployment' }, 'schema/unsupported-value'],
    [{ kind: 'Queue' }, 'schema/missing-field'],
  ])('a malformed declaration is reported: %#', (info, code) => {
    expect(codes([queue], { kinds: [info as any] })).toEqual([code]);
  });

  test('is known to one compile only', () => {
    const cluster = custom('acme.example/v1', 'Region', 'eu');
    expect(
      valid([cluster], { kinds: [{ group: 'acme.example', kind: 'Region', scope: 'cluster' }] }).objects[0].metadata,
    ).toEqual({ name: 'eu' });
    expect(valid([cluster]).objects[0].metadata.namespace).toBe('shop');
  });
});
