import { Manifest } from '@cdktf/provider-kubernetes/lib/manifest';
import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import {
  configMap,
  daemonSet,
  deployment,
  env,
  envPatch,
  existing,
  job,
  pod,
  priorityClass,
  raw,
  secret,
  serviceAccount,
  volume,
  type BundleItem,
} from '@kubeloom/core';
import { App, DataResource, TerraformVariable, type TerraformStack } from 'cdktf';
import { add, configOf, main, newStack, warningCodes } from './testing/synth';

const web = deployment('web', main());
const agent = existing.daemonSet('agent');
const patch = envPatch('proxy', agent, { container: 'main', env: { A: '1' } });
const withVolume = pod('a', main({ mounts: { '/tmp': volume.emptyDir() } }));
const object = (apiVersion: string, kind: string, fields: object) =>
  raw({ apiVersion, kind, metadata: { name: 'a' }, ...fields });
const own = (key: string, options: object) => ({ resources: { [key]: options } });
const high = priorityClass('high', { value: 1 });
const variable = (stack: TerraformStack) => new TerraformVariable(stack, 'v', {});

type Case = [title: string, items: BundleItem | ((stack: TerraformStack) => BundleItem), options?: object];

function build([, items, options]: Case) {
  const stack = newStack();
  return add(stack, typeof items === 'function' ? items(stack) : items, options);
}

const REFUSED: Record<string, Case[]> = {
  'cdktf/invalid-option': [
    ['a timeout with no unit', web, { timeouts: { create: '5' } }],
    ['a misspelt option', web, { waits: 'rollout' }],
    ["an object's option on the bundle", web, { replaceOnChange: true }],
    ['two kinds of wait', web, { wait: { fields: { 'status.a': '*' }, conditions: [{ type: 'Ready' }] } }],
    ['a wait for nothing', web, { wait: { conditions: [] } }],
    ['an address with a dot', web, own('Deployment/web', { address: 'a.b' })],
    ['a prefix that starts with a digit', web, { addressPrefix: '1x' }],
    ['an empty field manager', web, { fieldManager: '' }],
    ['a provider by name', web, { provider: 'west' }],
    ['a dependency by name', web, { dependsOn: ['a.b'] }],
    ['a computed field that the kind lacks', web, own('Deployment/web', { computedFields: ['spec.replica'] })],
    ['a watched path that the kind lacks', web, own('Deployment/web', { replaceOnChange: ['selector'] })],
  ],
  'cdktf/unknown-resource': [['options for an object that is not there', web, own('Deployment/wbe', {})]],
  'cdktf/unsupported-option': [
    ['a wait on a Secret', secret('a'), own('Secret/a', { wait: 'rollout' })],
    ["a Secret's update timeout", secret('a'), own('Secret/a', { timeouts: { update: '1m' } })],
    ['computed fields on a PriorityClass', high, own('PriorityClass/high', { computedFields: ['value'] })],
    ['adopting a patch', patch, own('EnvPatch/proxy', { adopt: true })],
  ],
  'cdktf/duplicate-address': [['names that differ only in punctuation', [configMap('a.b'), configMap('a-b')]]],
  'cdktf/unsupported-wait': [
    ["a ConfigMap's rollout", configMap('a'), own('ConfigMap/a', { wait: 'rollout' })],
    [
      'a rollout on OnDelete',
      daemonSet('a', { ...main(), updateStrategy: { type: 'OnDelete' } }),
      own('DaemonSet/a', { wait: 'rollout' }),
    ],
  ],
  'cdktf/create-before-destroy': [
    ['on a PriorityClass', high, own('PriorityClass/high', { lifecycle: { createBeforeDestroy: true } })],
    [
      'with replaceOnChange',
      web,
      own('Deployment/web', { lifecycle: { createBeforeDestroy: true }, replaceOnChange: true }),
    ],
  ],
  'cdktf/repeated-key': [
    ['one port under two names', deployment('a', main({ ports: { http: 80, metrics: 80 } }))],
    [
      'one variable twice',
      object('v1', 'Pod', { spec: { containers: [{ name: 'a', image: 'a:1', env: [{ name: 'A' }, { name: 'A' }] }] } }),
    ],
  ],
  'cdktf/pod-volumes': [
    ['a Pod with a volume and a token', withVolume.with({ pod: { automountServiceAccountToken: true } })],
  ],
  'cdktf/unsupported-field': [
    ['null in a list', deployment('a', main({ args: [null] }))],
    ["a Secret's finalizers", secret('a', { patch: { metadata: { finalizers: ['example.com/a'] } } })],
    ["a custom resource's status", object('example.com/v1', 'Widget', { status: 'fine' })],
  ],
  'cdktf/unwritable-text': [
    ['a decomposed accent', configMap('a', { data: { a: 'e\u0301' } })],
    ['a next-line character', configMap('a', { data: { a: '\u0085' } })],
    ['half of a surrogate pair', configMap('a', { data: { a: '\ud83d' } })],
    [
      'a decomposed accent beside a token in a Secret',
      (stack) => secret('a', { stringData: { a: `e\u0301${variable(stack).stringValue}` } }),
    ],
    ['a decomposed accent in a patch', patch.with({ env: { A: 'e\u0301' } })],
  ],
  'cdktf/late-collection': [
    ['an item of a list token', (stack) => secret('a', { stringData: { a: variable(stack).listValue[0]! } })],
    ['a list token among other items', (stack) => deployment('a', main({ args: ['a', ...variable(stack).listValue] }))],
  ],
  'cdktf/env-patch-source': [
    ['a field reference', patch.with({ env: { A: env.field('metadata.name') } })],
    ['a resource reference', patch.with({ env: { A: env.resource('limits.cpu') } })],
  ],
  'cdktf/env-patch-manager': [
    [
      'two patches under one manager',
      [patch, envPatch('more', agent, { container: 'main', env: { B: '1' }, fieldManager: 'kubeloom-proxy' })],
    ],
  ],
};

describe.each(Object.entries(REFUSED))('%s refuses', (code, cases) => {
  test.each(cases.map((each) => [each[0], each] as const))('%s', (_title, each) => {
    expect(() => build(each)).toThrow(code);
  });
});

test.each<Case>([
  ['a port number in quotes', object('v1', 'Service', { spec: { ports: [{ port: 80, targetPort: '8080' }] } }), {}],
  ['a number in ConfigMap data', object('v1', 'ConfigMap', { data: { a: 1 } }), {}],
  ['an unknown field', object('v1', 'ConfigMap', { date: {} }), {}],
  ['generateName with no name', object('v1', 'ConfigMap', { metadata: { generateName: 'a-' } }), {}],
  ['a priority above 1e9', high.with({ value: 1e9 + 1 }), {}],
  ['a priority that wraps round', high.with({ value: 2 ** 32 + 5 }), {}],
  ['a fractional priority', high.with({ value: 1.5 }), {}],
  ['a reserved priority name', priorityClass('system-x', { value: 1 }), {}],
  [
    'two default priorities',
    [high.with({ globalDefault: true }), priorityClass('b', { value: 2, globalDefault: true })],
    {},
  ],
  ['a patch on a Job', envPatch('a', existing.job('a') as never, { container: 'main', env: { A: '1' } }), {}],
  ['a patch with no variables', envPatch('a', agent, { container: 'main', env: {} }), {}],
  ['a list token for text', (stack) => deployment('a', main({ workingDir: variable(stack).listValue })), {}],
  ['a token in a name', (stack) => configMap(variable(stack).stringValue), {}],
  [
    'a number token that was multiplied',
    (stack) => deployment('a', { ...main(), replicas: variable(stack).numberValue * 2 }),
    {},
  ],
])('what the provider would coerce or fail on stops the synth: %s', (...each) => {
  expect(() => build(each)).toThrow(/checks\.test\.ts:\d+/);
});

test.each<[string | undefined, ...Case]>([
  ['cdktf/immutable', 'a Job', job('a', main()), {}],
  ['cdktf/immutable', 'a Pod', withVolume, {}],
  ['cdktf/immutable', 'an immutable ConfigMap', configMap('a', { immutable: true }), {}],
  ['cdktf/already-exists', 'the default ServiceAccount', serviceAccount('default'), {}],
  ['cdktf/unused-wait', 'a wait that fits nothing', web, { wait: { conditions: [{ type: 'Complete' }] } }],
  [undefined, 'a Job that reruns', job('a', { ...main(), rerun: 'onChange' }), {}],
  [undefined, 'a Job that is replaced', job('a', main()), own('Job/a', { replaceOnChange: true })],
  [undefined, 'the default ServiceAccount, adopted', serviceAccount('default'), { adopt: true }],
  [undefined, "adoption under kubectl's name", web, { adopt: true, fieldManager: 'kubectl' }],
  [
    undefined,
    'composed text, and decomposed bytes in a Secret',
    [configMap('a', { data: { a: 'é 😀 한' } }), secret('a', { stringData: { a: 'e\u0301' } })],
    {},
  ],
])('the warning is %s for %s', (code, ...each) => {
  expect(warningCodes(build(each))).toEqual(code ? [code] : []);
});

test("a warning is an annotation with the user's line, unless it is ignored", () => {
  const annotations = (ignore: { code: string; reason: string }[]) =>
    add(newStack(), job('a', main()), {}, { namespace: 'shop', ignore }).node.metadata.filter(
      ({ type }) => type === '@cdktf/warn',
    );
  expect(annotations([]).map(({ data }) => data)).toEqual([
    expect.stringMatching(/^(?=[^]*cdktf\/immutable)[^]*checks\.test\.ts:\d+/),
  ]);
  expect(annotations([{ code: 'cdktf/immutable', reason: 'It never changes.' }])).toEqual([]);
});

test('an object needs a namespace, which the adapter may give', () => {
  expect(() => add(newStack(), [web, high], {}, {})).toThrow('cdktf/namespace-required');
  expect(
    add(newStack(), [web, high], { namespace: 'given' }, {}).compiled.objects.map(({ metadata }) => metadata.namespace),
  ).toEqual(['given', undefined]);
});

test("one error lists the adapter's problems beside core's", () => {
  expect(() =>
    add(newStack(), [configMap('Bad_Name'), configMap('a', { data: { a: 'e\u0301' } })], { timeouts: { create: '5' } }),
  ).toThrow(/^(?=[^]*Bad_Name)(?=[^]*cdktf\/unwritable-text)(?=[^]*cdktf\/invalid-option)/);
});

describe('in a stack with other constructs', () => {
  test('a second bundle with the same address or the same object is refused', () => {
    const stack = newStack();
    add(stack, web);
    expect(() => add(stack, web)).toThrow(/cdktf\/duplicate-address[^]*addressPrefix/);
    expect(() => add(stack, web, { addressPrefix: 'again' })).toThrow('cdktf/duplicate-object');
    const provider = new KubernetesProvider(stack, 'west', { alias: 'west' });
    expect(warningCodes(add(stack, web, { addressPrefix: 'west', provider }))).toEqual([]);
  });

  test("the user's own resource at one of our addresses fails the synth", () => {
    const stack = newStack();
    add(stack, web);
    new Manifest(stack, 'deployment_shop_web', { manifest: {} });
    expect(() => configOf(stack)).toThrow('cdktf/duplicate-address');
  });

  test('a dependency on another stack is refused', () => {
    const stack = newStack();
    const elsewhere = new DataResource(newStack(App.of(stack), 'other'), 'a');
    expect(() => add(stack, web, { dependsOn: [elsewhere] })).toThrow(/cdktf\/cross-stack-dependency[^]*addDependency/);
  });

  test("a patch on another bundle's workload is warned of, whichever comes first", () => {
    for (const [first, second] of [
      [daemonSet('agent', main()), patch],
      [patch, daemonSet('agent', main())],
    ]) {
      const stack = newStack();
      add(stack, first);
      expect(warningCodes(add(stack, second))).toEqual(['cdktf/env-patch-managed-target']);
    }
  });
});
