import { createHash } from 'node:crypto';
import { basename, dirname } from 'node:path';
import { Manifest } from '@cdktf/provider-kubernetes/lib/manifest';
import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import {
  bundle,
  clusterRole,
  configMap,
  cronJob,
  daemonSet,
  deployment,
  envPatch,
  existing,
  job,
  namespace,
  persistentVolumeClaim,
  priorityClass,
  secret,
  service,
  serviceAccount,
  statefulSet,
} from '@kubeloom/core';
import { DataResource, TerraformStack, Testing, TerraformVariable } from 'cdktf';
import { Construct } from 'constructs';
import { CdktfBundle } from './bundle';
import { add, configOf, main, newStack, render, resourcesOf } from './testing/synth';

const patch = envPatch('proxy', existing.daemonSet('agent', { namespace: 'kube-system' }), {
  container: 'main',
  env: { A: '1' },
});
const mapValues = (resources: Record<string, any>, read: (resource: any) => unknown) =>
  Object.fromEntries(
    Object.entries(resources).flatMap(([name, resource]) =>
      read(resource) === undefined ? [] : [[name, read(resource)]],
    ),
  );

describe('addresses', () => {
  test('come from kind, namespace and name, under the resource type for the kind', () => {
    const stack = newStack();
    add(stack, [
      deployment('web', main()),
      configMap('web.toml'),
      secret('db'),
      priorityClass('high', { value: 1 }),
      clusterRole('system:Look', {}),
      patch,
    ]);
    expect(mapValues(configOf(stack).resource, Object.keys)).toEqual({
      kubernetes_manifest: ['deployment_shop_web', 'configmap_shop_web-toml', 'clusterrole_system-look'],
      kubernetes_secret_v1: ['secret_shop_db'],
      kubernetes_priority_class_v1: ['priorityclass_high'],
      kubernetes_env: ['envpatch_kube-system_proxy'],
    });
  });

  test('do not change when the construct moves, or when a Job reruns', () => {
    const addresses = ['a', 'b'].map((id) => {
      const stack = newStack();
      const migrate = job('migrate', { ...main({ args: [id] }), rerun: 'onChange' });
      new CdktfBundle(new Construct(stack, id), id, bundle(id, {}, [migrate]), { namespace: 'shop' });
      return Object.keys(resourcesOf(stack));
    });
    expect(addresses).toEqual([['job_shop_migrate'], ['job_shop_migrate']]);
  });

  test.each(['eu', 'eu_'])('take the prefix %s, unless they are given whole', (addressPrefix) => {
    const resources = render([configMap('a'), configMap('b')], {
      addressPrefix,
      resources: { 'ConfigMap/b': { address: 'Mine' } },
    });
    expect(Object.keys(resources)).toEqual(['eu_configmap_shop_a', 'Mine']);
  });
});

describe('depends_on', () => {
  test('names the Namespace, what pods need, and what an object is after', () => {
    const settings = secret('settings');
    const first = configMap('first');
    const resources = render([
      namespace('shop'),
      settings,
      first,
      deployment('web', { ...main({ envFrom: [settings] }), after: [first] }),
      patch.with({ after: [first] }),
    ]);
    expect(resources.deployment_shop_web.depends_on.sort()).toEqual([
      'kubernetes_manifest.configmap_shop_first',
      'kubernetes_manifest.namespace_shop',
      'kubernetes_secret_v1.secret_shop_settings',
    ]);
    expect(resources['envpatch_kube-system_proxy'].depends_on).toEqual(['kubernetes_manifest.configmap_shop_first']);
    expect(resources.namespace_shop.depends_on).toBeUndefined();
  });

  test("puts a service account's token after the account", () => {
    const token = secret('ci', {
      type: 'kubernetes.io/service-account-token',
      annotations: { 'kubernetes.io/service-account.name': 'ci' },
    });
    expect(render([token, serviceAccount('ci')]).secret_shop_ci.depends_on).toEqual([
      'kubernetes_manifest.serviceaccount_shop_ci',
    ]);
  });

  test("adds an object's dependsOn to the bundle's, and takes another bundle whole", () => {
    const stack = newStack();
    const cluster = new DataResource(stack, 'cluster');
    const base = add(stack, [configMap('a'), secret('b')]);
    add(stack, [configMap('c'), configMap('d')], {
      dependsOn: [cluster],
      resources: { 'ConfigMap/shop/d': { dependsOn: [base] } },
    });
    expect(mapValues(resourcesOf(stack), (each) => each.depends_on)).toEqual({
      configmap_shop_c: ['terraform_data.cluster'],
      configmap_shop_d: [
        'terraform_data.cluster',
        'kubernetes_manifest.configmap_shop_a',
        'kubernetes_secret_v1.secret_shop_b',
      ],
    });
  });
});

describe('waits', () => {
  const migrate = job('migrate', main());
  const items = [
    deployment('web', { ...main({ ports: { http: 80 } }), expose: true, after: [migrate] }),
    deployment('paused', { ...main(), paused: true }),
    statefulSet('db', { ...main(), updateStrategy: { type: 'OnDelete' } }),
    daemonSet('agent', main()),
    service('public', { type: 'LoadBalancer', selector: { a: 'b' }, ports: { http: 80 } }),
    persistentVolumeClaim('data', { storage: '1Gi' }),
    cronJob('task', { ...main(), schedule: '@daily' }),
    job('alone', main()),
    migrate,
  ];
  const complete = {
    job_shop_migrate: { fields: { 'status.conditions[0].type': expect.stringMatching(/Complete.*Failed/) } },
  };
  const waits = (options: object) => mapValues(render(items, options), (each) => each.wait);

  test('are only for a Job that something is after, unless asked for', () => {
    expect(waits({})).toEqual(complete);
  });

  test("for the bundle's rollout go to each workload that has one", () => {
    expect(waits({ wait: 'rollout' })).toEqual({
      ...complete,
      deployment_shop_web: { rollout: true },
      daemonset_shop_agent: { rollout: true },
    });
  });

  test("for the bundle's conditions or fields go to each kind that comes to have them", () => {
    const available = { condition: [{ type: 'Available', status: 'True' }] };
    expect(waits({ wait: { conditions: [{ type: 'Available' }] } })).toEqual({
      ...complete,
      deployment_shop_web: available,
      deployment_shop_paused: available,
    });
    const fields = { 'status.loadBalancer.ingress[0].ip': '*' };
    expect(waits({ wait: { fields } })).toEqual({ ...complete, service_shop_public: { fields } });
  });

  test("of one object beat the bundle's and the Job's", () => {
    const wait = { fields: { 'status.lastScheduleTime': '*' } };
    const resources = {
      'Job/migrate': { wait: false },
      'Deployment/web': { wait: false },
      'CronJob/task': { wait },
    };
    expect(waits({ wait: 'rollout', resources })).toEqual({
      daemonset_shop_agent: { rollout: true },
      cronjob_shop_task: wait,
    });
  });
});

describe('options', () => {
  test('leave the field managers at Terraform and kubeloom-<name>', () => {
    expect(mapValues(render([configMap('a'), patch]), (each) => each.field_manager)).toEqual({
      configmap_shop_a: { force_conflicts: true },
      'envpatch_kube-system_proxy': 'kubeloom-proxy',
    });
  });

  test("of an object merge into the bundle's, which reach each resource type that has them", () => {
    const resources = render([configMap('a'), configMap('b'), secret('c'), priorityClass('d', { value: 1 })], {
      fieldManager: 'platform',
      timeouts: { create: '1m', delete: '2m' },
      resources: { 'ConfigMap/b': { fieldManager: { forceConflicts: false }, timeouts: { create: '3m' } } },
    });
    expect(mapValues(resources, (each) => each.field_manager)).toEqual({
      configmap_shop_a: { name: 'platform', force_conflicts: true },
      configmap_shop_b: { name: 'platform', force_conflicts: false },
    });
    expect(mapValues(resources, (each) => each.timeouts)).toEqual({
      configmap_shop_a: { create: '1m', delete: '2m' },
      configmap_shop_b: { create: '3m', delete: '2m' },
      secret_shop_c: { create: '1m' },
    });
  });

  test('pick the provider of every resource type', () => {
    const stack = newStack();
    const provider = new KubernetesProvider(stack, 'west', { alias: 'west' });
    add(stack, [configMap('a'), secret('b'), priorityClass('c', { value: 1 }), patch], { provider });
    expect(Object.values(resourcesOf(stack)).map((each) => each.provider)).toEqual(Array(4).fill('kubernetes.west'));
  });

  test('adopt each object by its id, with no terraform binary at hand', () => {
    const stack = newStack();
    const items = [
      deployment('web', main()),
      namespace('shop'),
      secret('db'),
      priorityClass('high', { value: 1 }),
      configMap('new'),
      patch,
    ];
    add(stack, items, { adopt: true, resources: { 'ConfigMap/new': { adopt: false } } });
    expect(Object.fromEntries(configOf(stack).import.map(({ to, id }: any) => [to, id]))).toEqual({
      'kubernetes_manifest.deployment_shop_web': 'apiVersion=apps/v1,kind=Deployment,namespace=shop,name=web',
      'kubernetes_manifest.namespace_shop': 'apiVersion=v1,kind=Namespace,name=shop',
      'kubernetes_secret_v1.secret_shop_db': 'shop/db',
      'kubernetes_priority_class_v1.priorityclass_high': 'high',
    });
  });
});

describe('replaceOnChange', () => {
  function trigger(props: object, replaceOnChange: true | string[] = true) {
    const stack = newStack();
    add(stack, configMap('a', props), { resources: { 'ConfigMap/a': { replaceOnChange } } });
    return configOf(stack).resource.terraform_data.configmap_shop_a.triggers_replace;
  }

  test('keeps in the state a hash whose recipe is fixed', () => {
    const text = '{"apiVersion":"v1","data":{"a":"1","b":"2"},"kind":"ConfigMap"}';
    expect(trigger({ data: { b: '2', a: '1' }, labels: { ignored: 'yes' } })).toEqual({
      sha256: createHash('sha256').update(text).digest('hex'),
    });
  });

  test('watches only the given paths', () => {
    const [first, other, changed] = [
      { a: '1', b: '1' },
      { a: '1', b: '2' },
      { a: '2', b: '1' },
    ].map((data) => trigger({ data }, ['data.a']));
    expect(other).toEqual(first);
    expect(changed).not.toEqual(first);
  });

  test("joins the user's own lifecycle", () => {
    const stack = newStack();
    const lifecycle = {
      preventDestroy: true,
      replaceTriggeredBy: [new DataResource(stack, 'mine'), 'terraform_data.mine.id'],
    };
    add(stack, configMap('a'), { resources: { 'ConfigMap/a': { replaceOnChange: true, lifecycle } } });
    expect(resourcesOf(stack).configmap_shop_a.lifecycle).toEqual({
      prevent_destroy: true,
      replace_triggered_by: ['terraform_data.mine', 'terraform_data.mine.id', 'terraform_data.configmap_shop_a'],
    });
  });
});

describe('resource()', () => {
  test("gives the provider's own construct, by either form of key", () => {
    const shop = add(newStack(), [configMap('a'), configMap('a', { namespace: 'other' }), secret('a'), patch]);
    expect(shop.resource('ConfigMap/other/a')).toBeInstanceOf(Manifest);
    expect(shop.resource('ConfigMap/other/a').manifestInput?.metadata).toEqual({ name: 'a', namespace: 'other' });
    expect(shop.resource('Secret/a').terraformResourceType).toBe('kubernetes_secret_v1');
    expect(shop.resource('EnvPatch/proxy').containerInput).toBe('main');
    expect(() => shop.resource('ConfigMap/a')).toThrow('several namespaces');
    expect(() => shop.resource('ConfigMap/b')).toThrow('has no ConfigMap/b');
  });

  test('takes overrides inside the manifest, tokens too, in JSON and in HCL', () => {
    const stack = newStack();
    const made = add(stack, configMap('a', { data: { a: '1' } })).resource('ConfigMap/a');
    made.addOverride('manifest.data.b', new TerraformVariable(stack, 'b', {}).stringValue);
    expect(resourcesOf(stack).configmap_shop_a.manifest.data).toEqual({ a: '1', b: '${var.b}' });
    expect(stack.toHclTerraform().hcl).toMatch(/"a" = "1",\s+"b" = "\$\{var\.b\}"/);
  });

  test('takes an edit in place, which reaches no other object, and an override through the stack', () => {
    const stack = newStack();
    const labels = { a: '1' };
    const shop = add(stack, [configMap('a', { labels }), configMap('b', { labels })]);
    (shop.resource('ConfigMap/a').manifestInput as any).metadata.labels.a = new TerraformVariable(
      stack,
      'a',
      {},
    ).stringValue;
    expect(mapValues(resourcesOf(stack), (each) => each.manifest.metadata.labels.a)).toEqual({
      configmap_shop_a: '${var.a}',
      configmap_shop_b: '1',
    });
    expect(shop.compiled.get('ConfigMap', 'a').metadata?.labels).toEqual(labels);

    stack.addOverride('resource.kubernetes_manifest.configmap_shop_b.manifest.immutable', true);
    expect(resourcesOf(stack).configmap_shop_b.manifest).toMatchObject({ kind: 'ConfigMap', immutable: true });
  });

  test('takes a whole new manifest', () => {
    const stack = newStack();
    const made = add(stack, configMap('a')).resource('ConfigMap/a');
    made.manifest = { ...made.manifestInput, data: { b: '2' } };
    expect(resourcesOf(stack).configmap_shop_a.manifest).toMatchObject({ kind: 'ConfigMap', data: { b: '2' } });
  });
});

test("the provider package's root, which takes seconds to load, is never imported", () => {
  const loaded = Object.keys(require.cache).filter((file) => /provider-kubernetes\/lib\//.test(file));
  expect(loaded.map((file) => basename(dirname(file))).sort()).toEqual([
    'env',
    'manifest',
    'priority-class-v1',
    'provider',
    'secret-v1',
  ]);
});

test('a bundle in place of the id is told how to call the construct', () => {
  const make = () => new (CdktfBundle as any)(new TerraformStack(Testing.app(), 'stack'), bundle('shop', {}, []));
  expect(make).toThrow('Write `new CdktfBundle(scope, "shop", bundle)`.');
});

test('the late keys of a watched Secret are hashed in one place, however many workloads use it', () => {
  const stack = new TerraformStack(Testing.app(), 'stack');
  new KubernetesProvider(stack, 'kubernetes');
  const values = [...'abcdefghi'].map((key) => [key, new TerraformVariable(stack, key, {}).stringValue]);
  const keys = secret('keys', { stringData: Object.fromEntries(values), restartOnChange: true });
  const users = ['a', 'b'].map((name) => deployment(name, { containers: { main: { image: 'a:1', envFrom: [keys] } } }));
  new CdktfBundle(stack, 'shop', bundle('shop', { namespace: 'shop' }, [keys, users]));
  const { locals, resource } = JSON.parse(Testing.synth(stack));
  expect(JSON.stringify(locals).match(/var\.\w/g)).toHaveLength(9);
  expect(JSON.stringify(resource.kubernetes_manifest)).not.toContain('var.');
});

test('a field manager, a timeout and a pattern to wait for may be tokens', () => {
  const stack = newStack();
  const [name, create, phase] = ['name', 'create', 'phase'].map(
    (id) => new TerraformVariable(stack, id, {}).stringValue,
  );
  const resources = { 'Job/a': { wait: { fields: { 'status.phase': phase } } } };
  add(stack, job('a', { ...main(), activeDeadlineSeconds: 5 }), {
    fieldManager: name,
    timeouts: { create },
    resources,
  });
  expect(resourcesOf(stack).job_shop_a).toMatchObject({
    field_manager: { name: '${var.name}' },
    timeouts: { create: '${var.create}' },
    wait: { fields: { 'status.phase': '${var.phase}' } },
  });
});
