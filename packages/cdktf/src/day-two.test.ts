import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import {
  configMap,
  customKind,
  deployment,
  job,
  persistentVolumeClaim,
  raw,
  secret,
  serviceAccount,
  persistentVolumeClaim,
} from '@kubeloom/core';
import { DataResource, TerraformVariable } from 'cdktf';
import { add, configOf, main, newStack, render, warningCodes } from './testing/synth';

const KUBECTL = { resourceType: 'kubectl_manifest' } as const;
const object = (apiVersion: string, kind: string, name: string, fields: object = {}, props: object = {}) =>
  raw({ apiVersion, kind, metadata: { name }, ...fields }, props);
const suspended = job('held', { ...main(), suspend: true });
const warnings = (items, options?) => warningCodes(add(newStack(), items, options));

describe('kinds that share a name', () => {
  const calico = object('projectcalico.org/v3', 'NetworkPolicy', 'web', { spec: {} });
  const web = deployment('web', { ...main(), network: { allowFrom: [] } });

  test("a custom object's address has its group only beside a namesake", () => {
    expect(Object.keys(render(calico))).toEqual(['networkpolicy_shop_web']);
    const resources = render([web, calico, configMap('last', { after: [calico] })], {
      resources: { 'NetworkPolicy.projectcalico.org/web': { fieldManager: 'calico' } },
    });
    expect(resources.networkpolicy_shop_web).toMatchObject({ manifest: { apiVersion: 'networking.k8s.io/v1' } });
    expect(resources.networkpolicy_shop_web.field_manager.name).toBeUndefined();
    expect(resources['networkpolicy-projectcalico-org_shop_web'].field_manager.name).toBe('calico');
    expect(resources.configmap_shop_last.depends_on).toEqual([
      'kubernetes_manifest.networkpolicy-projectcalico-org_shop_web',
    ]);
  });

  test('resource() tells them apart', () => {
    const shop = add(newStack(), [web, calico]);
    const versionOf = (key: `${string}/${string}`) => shop.resource(key).manifestInput?.apiVersion;
    expect([versionOf('NetworkPolicy/web'), versionOf('NetworkPolicy.projectcalico.org/web')]).toEqual([
      'networking.k8s.io/v1',
      'projectcalico.org/v3',
    ]);
  });

  test("a Node or Secret of another group is ordered as itself, and is not Kubernetes' own", () => {
    const node = object('longhorn.io/v1beta2', 'Node', 'a');
    const stack = newStack();
    add(stack, [configMap('c', { after: [node] }), node, object('example.com/v1', 'Secret', 'db')]);
    const { resource } = configOf(stack);
    expect(Object.keys(resource)).toEqual(['terraform_data', 'kubernetes_manifest']);
    expect(resource.kubernetes_manifest.configmap_shop_c.depends_on).toEqual(['kubernetes_manifest.node_shop_a']);
  });
});

test('a null in Helm values is carried by kubectl_manifest, and refused by kubernetes_manifest', () => {
  const release = object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'a', { spec: { values: { probe: null, a: 1 } } });
  expect(render(release, KUBECTL).helmrelease_shop_a.yaml_body).toContain('"probe" = null');
  expect(warnings(release, KUBECTL)).toEqual([]);
  expect(() => render(release)).toThrow('cdktf/dropped-null');
});

describe('readiness', () => {
  const spec = { secretName: 'tls', dnsNames: ['a.example'], issuerRef: { name: 'a', kind: 'ClusterIssuer' } };
  const user = deployment('web', main({ mounts: { '/tls': { secret: { secretName: 'tls' } } } }));
  const certificate = (props = {}) => object('cert-manager.io/v1', 'Certificate', 'tls', { spec }, props);
  const condition = [{ type: 'Ready', status: 'True' }];

  test('of a raw object is not waited for, though it is ordered', () => {
    const resources = render([user, certificate()]);
    expect(resources.certificate_shop_tls.wait).toBeUndefined();
    expect(resources.deployment_shop_web.depends_on).toEqual(['kubernetes_manifest.certificate_shop_tls']);
  });

  test('of a typed object is waited for on both types, when something needs it', () => {
    const typed = customKind<any>([], 'cert-manager.io/v1', 'Certificate')('tls', { spec });
    expect(render([user, typed]).certificate_shop_tls.wait).toEqual({ condition });
    expect(render([user, typed], KUBECTL).certificate_shop_tls__wait.wait_for).toEqual({ condition });
    expect(render(typed).certificate_shop_tls.wait).toBeUndefined();
  });

  test('that an intent states reaches both types, and gives way to its own option', () => {
    const stated = certificate({ readyWhen: { conditions: [{ type: 'Ready' }] } });
    expect(render(stated).certificate_shop_tls.wait).toEqual({ condition });
    expect(render(stated, KUBECTL).certificate_shop_tls__wait.wait_for).toEqual({ condition });
    expect(
      render(stated, { resources: { 'Certificate/tls': { wait: false } } }).certificate_shop_tls.wait,
    ).toBeUndefined();
  });

  test("holds back the stack's own resources too, where a helper waits", () => {
    const stack = newStack();
    const shop = add(stack, certificate({ readyWhen: { conditions: [{ type: 'Ready' }] } }), KUBECTL);
    new DataResource(stack, 'mine', { dependsOn: [shop.resource('Certificate/tls')] });
    expect(configOf(stack).resource.terraform_data.mine.depends_on).toEqual([
      'kubectl_manifest.certificate_shop_tls',
      'kubectl_manifest.certificate_shop_tls__wait',
    ]);
  });

  test('of a database is left to a kubectl_manifest, or else not waited for, with a warning where `after` asks for it', () => {
    const db = customKind<any>([], 'postgresql.cnpg.io/v1', 'Cluster')('db', { spec: { instances: 1 } });
    const items = [db, configMap('a', { after: [db] })];
    expect(render(items).cluster_shop_db.wait).toBeUndefined();
    expect(warnings(items)).toEqual(['cdktf/unused-wait']);
    const mixed = render(items, { resources: { 'ConfigMap/a': KUBECTL } });
    expect([mixed.cluster_shop_db.wait, mixed.cluster_shop_db__wait.wait_for]).toEqual([undefined, { condition }]);
  });
});

test("companions follow an object's options, but leave kubectl_manifest only by an import", () => {
  const web = deployment('web', { ...main({ ports: { http: 80 } }), expose: true });
  const serviceOf = (own: object, options: object = {}) => {
    const stack = newStack();
    const west = new KubernetesProvider(stack, 'west', { alias: 'west', host: 'https://west.example' });
    add(stack, web, { ...options, resources: { 'Deployment/web': { provider: west, fieldManager: 'a', ...own } } });
    const { resource, import: imports = [] } = configOf(stack);
    const type = Object.keys(resource).find((each) => resource[each].service_shop_web)!;
    const { provider, field_manager: manager } = resource[type].service_shop_web;
    return [provider, manager.name ?? manager, imports.length];
  };
  expect(serviceOf({ adopt: true })).toEqual(['kubernetes.west', 'a', 2]);
  expect(serviceOf(KUBECTL)).toEqual(['kubectl.kubeloom_west', 'a', 0]);
  expect(serviceOf({ resourceType: 'kubernetes_manifest' }, KUBECTL)).toEqual(['kubectl.kubeloom_west', 'a', 0]);
  expect(serviceOf({ resourceType: 'kubernetes_manifest', adopt: true }, KUBECTL)).toEqual(['kubernetes.west', 'a', 2]);
});

test.each<[string, object, boolean[]]>([
  ['nothing', {}, [true, true]],
  ['labels that others add to', { writtenByOthers: ['pod.labels'] }, [true, true]],
  ['a count of its own', { replicas: 2, writtenByOthers: ['spec.replicas'] }, [true, false]],
  [
    'an image, inside a computed spec',
    { autoscale: { max: 2 }, writtenByOthers: ['containers[*].image'] },
    [false, false],
  ],
])('where others write %s, the two types force conflicts: %j %j', (_title, props, expected) => {
  const web = deployment('web', { ...main(), ...props });
  const [typed, applied] = [render(web).deployment_shop_web, render(web, KUBECTL).deployment_shop_web];
  expect([!!typed.field_manager?.force_conflicts, !!applied.force_conflicts]).toEqual(expected);
});

describe('an awaited Job', () => {
  const items = (props: object) => {
    const migrate = job('migrate', { ...main(), rerun: 'onChange', ...props });
    return [migrate, configMap('done', { after: [migrate] })];
  };
  const own = (create: string) => ({ resources: { 'Job/migrate': { timeouts: { create } } } });

  test.each([
    [{ activeDeadlineSeconds: 3600 }, {}, '3720s'],
    [{ activeDeadlineSeconds: 3600 }, { timeouts: { create: '5m' } }, '3720s'],
    [{ activeDeadlineSeconds: 3600 }, { timeouts: { create: '7200000ms' } }, '7200000ms'],
    [{ activeDeadlineSeconds: 3600 }, own('1h30m'), '1h30m'],
    [{ activeDeadlineSeconds: 3600 }, own('30m'), '30m'],
    [{ activeDeadlineSeconds: 60 }, {}, undefined],
    [{}, {}, undefined],
    [{}, KUBECTL, undefined],
  ])('with %j and the options %j has the timeout %s', (props, options, create) => {
    expect(render(items(props), options).job_shop_migrate.timeouts?.create).toBe(create);
  });

  test('has a timeout that follows a late deadline', () => {
    const made = render((stack) => items({ activeDeadlineSeconds: new TerraformVariable(stack, 'v', {}).numberValue }));
    expect(made.job_shop_migrate.timeouts.create).toBe('${"${var.v + 120}s"}');
  });
});

test.each<[string, any, object]>([
  ['cdktf/shared-field', deployment('a', { ...main(), writtenByOthers: ['pod.volumes'] }), {}],
  ['cdktf/shared-field', deployment('a', { ...main(), replicas: 2, writtenByOthers: ['spec.replicas'] }), KUBECTL],
  ['cdktf/job-ttl', job('a', { ...main(), rerun: 'onChange', ttlSecondsAfterFinished: 60 }), {}],
])('%s warns', (code, items, options) => {
  expect(warnings(items, options)).toEqual([code]);
});

test.each<[string, any, object]>([
  ['cdktf/unsupported-field', secret('a', { labels: { a: 'b' }, writtenByOthers: ['metadata.labels'] }), {}],
  ['cdktf/adopt-ownership', configMap('a'), { ...KUBECTL, adopt: true }],
  [
    'cdktf/unsupported-wait',
    persistentVolumeClaim('a', { storage: '1Gi' }),
    { wait: { fields: { 'status.phase': 'Bound' } } },
  ],
  ['cdktf/unsupported-wait', [suspended, configMap('a', { after: [suspended] })], {}],
  ['cdktf/invalid-option', configMap('a'), { resourceType: 'kubectl' }],
  [
    'cdktf/unsupported-option',
    configMap('a'),
    { ...KUBECTL, resources: { 'ConfigMap/a': { timeouts: { update: '1m' } } } },
  ],
  ['cdktf/unsupported-option', configMap('a', { protect: true, renamedFrom: 'b' }), {}],
  ['cdktf/unsupported-wait', secret('a', { readyWhen: { fields: { 'data.token': '*' } } }), {}],
  ['cdktf/unsupported-wait', configMap('a', { readyWhen: { fields: { 'data["a.b"]': '*' } } }), KUBECTL],
  [
    'cdktf/create-before-destroy',
    [serviceAccount('a'), deployment('a', { ...main(), pod: { serviceAccountName: 'a' }, renamedFrom: 'b' })],
    { resources: { 'ServiceAccount/a': { replaceOnChange: true } } },
  ],
])('%s refuses', (code, items, options) => {
  expect(() => add(newStack(), items, options)).toThrow(code);
});

describe('the kubectl provider', () => {
  test('is not in a stack that names no resourceType, and neither is a removed block', () => {
    const stack = newStack();
    add(stack, configMap('a'));
    expect(JSON.stringify(configOf(stack))).not.toMatch(/kubectl|removed/);
  });

  test('connects as each Kubernetes provider does, and reads no file that that does not', () => {
    const stack = newStack();
    const west = new KubernetesProvider(stack, 'west', {
      alias: 'west',
      host: 'https://west.example',
      token: 'a',
      ignoreLabels: ['b'],
    });
    add(stack, configMap('a'), { ...KUBECTL, provider: west });
    const { provider, resource } = configOf(stack);
    expect(provider.kubectl).toEqual([
      { alias: 'kubeloom_west', host: 'https://west.example', token: 'a', config_path: '', load_config_file: false },
    ]);
    expect(resource.kubectl_manifest.configmap_shop_a.provider).toBe('kubectl.kubeloom_west');
  });
});

test('a released object has no resource, and nothing depends on it', () => {
  const stack = newStack();
  const first = configMap('a');
  add(stack, [first, configMap('b', { after: [first] })], { resources: { 'ConfigMap/a': { release: true } } });
  const { resource, removed } = configOf(stack);
  expect(Object.keys(resource.kubernetes_manifest)).toEqual(['configmap_shop_b']);
  expect(resource.kubernetes_manifest.configmap_shop_b.depends_on).toBeUndefined();
  expect(removed).toContainEqual({ from: 'kubernetes_manifest.configmap_shop_a', lifecycle: { destroy: false } });
});

test('an approval that fits namesakes in two namespaces approves neither', () => {
  const renamed = ['a', 'b'].map((namespace) =>
    persistentVolumeClaim('uploads', { namespace, storage: '1Gi', renamedFrom: 'files' }),
  );
  const approving = (...names: string[]) =>
    add(newStack(), renamed, { allowDestroy: names.map((name) => `PersistentVolumeClaim/${name}`) });
  expect(() => approving('uploads')).toThrow(/Claim\/a\/uploads'[^]*Claim\/b\/uploads'/);
  expect(approving('a/uploads', 'b/uploads').resources).toHaveLength(2);
});

test('a rename that loses data needs approval', () => {
  const renamed = persistentVolumeClaim('uploads', { storage: '1Gi', renamedFrom: 'files' });
  expect(() => add(newStack(), renamed)).toThrow(/error rename\/loses-data[^]*allowDestroy/);
  expect(add(newStack(), renamed, { allowDestroy: ['PersistentVolumeClaim/uploads'] }).resources).toHaveLength(1);
});
