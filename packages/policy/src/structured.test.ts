import {
  bundle,
  compile,
  deployment,
  input,
  inputs,
  policy,
  raw,
  rule,
  usualValues,
  volume,
  when,
} from '@kubeloom/core';
import { podSecurity, reliability, supplyChain } from '.';

const image = 'registry.example/web:1.4.2';
const web = (container = {}, props = {}) =>
  deployment('web', { containers: { main: { image, ...container } }, ...props });
const restricted = podSecurity('restricted');
const values = inputs({
  on: false,
  other: false,
  text: '',
  list: input({ type: 'list', default: [] }),
  object: input({ type: 'object', default: {} }),
});
const ignore = [{ code: 'input/unused', reason: 'Each test takes some.' }];

function refused(items, options: object = { include: [restricted] }, more: any[] = []) {
  const policies = [policy('acme', { ...options, lock: true })];
  const { diagnostics } = compile(bundle('b', { inputs: [values, ...more], policies, ignore }, items));
  return [...new Set(diagnostics.flatMap(({ severity, code }) => (severity === 'error' ? code : [])))];
}

const hostPath = { hostPath: { path: '/' } };
const pod = (spec) => raw({ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'p' }, spec });
const gadget = (spec) => raw({ apiVersion: 'a.example/v1', kind: 'Gadget', metadata: { name: 'g' }, spec });
const privileged = { name: 'a', image, securityContext: { privileged: true } };

test.each<[string, unknown, string]>([
  ['an open security context', web({ securityContext: values.object }), 'privileged'],
  ['open volumes', web({}, { volumes: values.list }), 'host-path'],
  ['open ports', web({ ports: values.list }), 'host-ports'],
  ['open annotations', web({}, { pod: { annotations: values.object } }), 'apparmor'],
  ['open containers', web({}, { profile: 'none', initContainers: values.list }), 'privileged'],
  ['an open pod', pod(values.object), 'privileged'],
  ['an open custom object', gadget({ anything: values.object }), 'privileged'],
  ['an open patch', web({}, { patch: { spec: { template: { spec: values.object } } } }), 'host-namespaces'],
  ['an optional volume', web({ mounts: { '/a': when(values.on, hostPath) } }), 'host-path'],
  ['one under a text', web({ mounts: { '/a': when(values.text, hostPath) } }), 'host-path'],
  ['the other branch', web({ mounts: { '/a': when(values.on, hostPath, volume.emptyDir()) } }), 'host-path'],
  ['a loop', web({}, { volumes: values.list.each((name) => ({ name, ...hostPath })) }), 'host-path'],
  ['an optional object', when(values.on, web({ securityContext: { privileged: true } })), 'privileged'],
  [
    'an optional container',
    web({}, { initContainers: { a: when(values.on, { image, securityContext: { privileged: true } }) } }),
    'privileged',
  ],
  [
    'a choice of whole pods',
    pod(when(values.on, { containers: [privileged] }, { containers: [{ name: 'a', image }] })),
    'privileged',
  ],
  ['a pod in a custom object', gadget({ jobs: [when(values.on, { containers: [privileged] })] }), 'privileged'],
  [
    'an unset field',
    web({ securityContext: { allowPrivilegeEscalation: when(values.on, null) } }),
    'privilege-escalation',
  ],
])('a locked rule is not escaped through %s', (_, item, id) => {
  expect(refused([item])).toContain(`pod-security/${id}`);
});

test('`enforce` makes the rules hold for open values', () => {
  const unset = { runAsUser: null, seLinuxOptions: null, windowsOptions: null, appArmorProfile: null };
  const confined = { ...unset, runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } };
  const capabilities = { add: null, drop: ['ALL'] };
  const enforce = {
    pod: {
      securityContext: { ...confined, sysctls: null },
      annotations: { 'container.apparmor.security.beta.kubernetes.io/main': null },
    },
    eachContainer: {
      securityContext: {
        ...confined,
        privileged: false,
        allowPrivilegeEscalation: false,
        procMount: null,
        capabilities,
      },
    },
  };
  const open = web().with(usualValues({ omit: ['volumes'] }));
  expect(refused([open]).length).toBeGreaterThan(5);
  expect(refused([open], { include: [restricted], enforce })).toEqual([]);
});

test('a rule that needs another object does not count on an optional one', () => {
  const hasBudget = rule('acme/budget', {
    kinds: ['Deployment'],
    fix: 'Add one.',
    object: ({ attached }) => (attached('PodDisruptionBudget').length > 0 ? 'pass' : 'fail'),
  });
  const budget = { maxUnavailable: 1 };
  expect(refused([web({}, { disruption: when(values.on, budget) })], { rules: [hasBudget] })).toEqual(['acme/budget']);
  expect(refused([when(values.on, web({}, { disruption: budget }))], { rules: [hasBudget] })).toEqual([]);
});

test('a list that may be empty is not taken to be there', () => {
  const tolerates = rule('acme/tolerates', {
    fix: 'Add one.',
    pod: ({ pod }) => (pod.spec.tolerations ? 'pass' : 'fail'),
  });
  const tolerations = [values.on, values.other].map((test) => when(test, { key: test.name, operator: 'Exists' }));
  expect(refused([web({}, { pod: { tolerations } })], { rules: [tolerates] })).toEqual(['acme/tolerates']);
});

test('forty switches are judged one by one, and not in combination', () => {
  const flags = Array.from({ length: 40 }, (_, index) => input(`flag${index}`, { default: false }));
  const each = (make) => Object.fromEntries(flags.map((flag, index) => make(flag, index)));
  const model = (last) =>
    web({
      env: each((flag, index) => [`V${index}`, when(flag, 'a')]),
      ports: each((flag, index) => [`p${index}`, when(flag, 1000 + index)]),
      mounts: each((flag, index) => [`/m${index}`, when(flag, index === 39 ? last : volume.emptyDir())]),
    });
  const include = [restricted, supplyChain({ registries: ['registry.example'] })];
  expect(refused([model(volume.emptyDir())], { include }, flags)).toEqual([]);
  expect(refused([model(hostPath)], { include }, flags)).toContain('pod-security/host-path');
});

test('a replica count that gives way to an autoscaler is judged in both cases', () => {
  const scaled = (min) =>
    web(
      {},
      { replicas: when(values.on, undefined, 2), autoscale: when(values.on, { min, max: 5, metrics: values.list }) },
    );
  const codes = (min) => refused([scaled(min)], { include: [reliability()] });
  expect(codes(2)).not.toContain('reliability/replicas');
  expect(codes(1)).toContain('reliability/replicas');
});
