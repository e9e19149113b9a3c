import { bundle, compile, deployment, input, policy, rule } from '@kubeloom/core';
import { podSecurity, reliability, supplyChain } from '.';

const text = (options) => input('v', { default: options.prefix ?? options.oneOf?.[0], ...options }) as any;
const web = (main = {}, props = {}) =>
  deployment('web', { containers: { main: { image: 'r.example/web:1', ...main } }, ...props });

/** The codes of what the pack says of an input `v`, and the messages. */
function judge(pack, v, item, inputs?) {
  const { diagnostics } = compile(bundle('b', { namespace: 'n', policies: [pack], inputs: [v] }, [item]), { inputs });
  return diagnostics.filter(({ code }) => code.startsWith(`${pack.name}/`) || code.startsWith('policy/'));
}
const verdict = (...given: Parameters<typeof judge>) =>
  judge(...given)
    .map(({ code }) => code.split('/')[1])
    .join() || 'pass';

test.each([
  [{ prefix: 'r.example/' }, (v) => `${v}/web:1`, 'pass'],
  [{ prefix: 'r.example/' }, (v) => v, 'pass'],
  [{ default: 'web' }, (v) => `r.example/${v}`, 'pass'],
  [{ oneOf: ['r.example', 'ghcr.io/acme'] }, (v) => `${v}/web:1`, 'pass'],
  [{ default: 'r.example' }, (v) => `${v}/web:1`, 'undecided'],
  [{ prefix: 'r.example' }, (v) => `${v}/web:1`, 'undecided'],
  [{ prefix: 'ghcr.io/acme' }, (v) => `${v}/web:1`, 'undecided'],
  [{ default: 'evil.io' }, (v) => `${v}/web:1`, 'registries'],
  [{ prefix: 'evil.io/' }, (v) => `${v}web:1`, 'registries'],
  [{ oneOf: ['r.example', 'evil.io'] }, (v) => `${v}/web:1`, 'registries'],
])('registries: %j in %s is %s', (options, image, expected) => {
  const pack = supplyChain({ registries: ['r.example', 'ghcr.io/acme'], rules: { 'pinned-image': 'off' } });
  const v = text(options);
  expect(verdict(pack, v, web({ image: image(v) }))).toBe(expected);
});

test.each([
  [{ prefix: 'v' }, (v) => `web:${v}`, 'pass'],
  [{ prefix: '1' }, (v) => `r.example/web:${v}`, 'pass'],
  [{ default: '1' }, (v) => `web:v${v}`, 'pass'],
  [{ default: 'r.example' }, (v) => `${v}/web:1`, 'pass'],
  [{ default: 'a'.repeat(64) }, (v) => `web@sha256:${v}`, 'pass'],
  [{ default: '1.4' }, (v) => `web:${v}`, 'undecided'],
  [{ prefix: 'la' }, (v) => `web:${v}`, 'undecided'],
  [{ prefix: '5' }, (v) => `host:${v}`, 'undecided'],
  [{ default: 'latest' }, (v) => `web:${v}`, 'pinned-image'],
])('pinned-image: %j in %s is %s', (options, image, expected) => {
  const v = text(options);
  expect(verdict(supplyChain(), v, web({ image: image(v) }))).toBe(expected);
});

test.each([
  [{ default: 3, min: 2 }, 'pass'],
  [{ default: 3, oneOf: [0, 3] }, 'pass'],
  [{ default: 3 }, 'undecided'],
  [{ default: 3, min: 1 }, 'replicas'],
])('replicas: %j is %s', (options, expected) => {
  const v = input('v', options);
  const found = judge(reliability(), v, web({}, { replicas: v })).filter(({ path }) => path === 'spec.replicas');
  expect(found.map(({ code }) => code.split('/')[1]).join() || 'pass').toBe(expected);
});

test('an amount with a least value above zero is set', () => {
  const paths = (v) =>
    judge(reliability(), v, web({ resources: { limits: { memory: `${v}Mi` } } }))
      .map(({ path }) => path)
      .filter((path) => path?.endsWith('limits.memory'));
  expect(paths(input('v', { default: 256, min: 64 }))).toEqual([]);
  expect(paths(input('v', { default: 256 }))).not.toEqual([]);
});

describe('pod security', () => {
  const pack = podSecurity('restricted');

  test('a boolean is judged both ways, and the message says which fails', () => {
    const v = input('v', { default: false });
    expect(judge(pack, v, web({}, { pod: { hostPID: v } }))).toMatchObject([
      { code: 'pod-security/host-namespaces', message: expect.stringContaining('the input "v" set to true') },
    ]);
  });

  test('a value that is given is the only one', () => {
    const v = input('v', { default: false });
    expect(verdict(pack, v, web({}, { pod: { hostPID: v } }), { v: false })).toBe('pass');
  });

  test.each([
    [1, 'pass'],
    [0, 'run-as-user'],
  ])('a user of at least %d is %s', (min, expected) => {
    const v = input('v', { default: 1000, min });
    expect(verdict(pack, v, web({ securityContext: { runAsUser: v } }))).toBe(expected);
  });
});

describe('a rule that knows nothing of inputs', () => {
  const ours = rule('own/tag', {
    fix: 'x',
    container: ({ container }) => (container.image!.endsWith('1') ? 'pass' : 'fail'),
  });

  test.each([
    [{ oneOf: ['web:1', 'web:11'] }, [], 'pass'],
    [{ oneOf: ['web:1', 'web:2'] }, [], 'tag'],
    [{ default: 'web:2' }, [], 'tag'],
    [{ default: 'web:1' }, [], 'undecided'],
    [{ default: 'web:1' }, ['own/tag'], 'tag'],
  ])('with %j, locked by %j, is %s', (options, lock, expected) => {
    const v = text(options);
    expect(verdict(policy('own', { rules: [ours], lock }), v, web({ image: v }))).toBe(expected);
  });
});
