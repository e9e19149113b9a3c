import {
  bundle,
  compile,
  configMap,
  existing,
  ingress,
  input,
  inputs,
  job,
  persistentVolumeClaim,
  ref,
  secret,
  when,
} from '..';
import { image, web } from '../testing/model';

const values = inputs({
  a: false,
  b: false,
  host: '',
  resources: input({ type: 'object', default: {} }),
  hosts: input({ type: 'list', of: 'string', default: [] }),
});
const { a, b } = values;
const ignore = [{ code: 'input/unused', reason: 'Each test takes some.' }];
const said = (items, given = {}) =>
  compile(bundle('b', { inputs: values, ignore }, items), { inputs: given })
    .diagnostics.filter(({ code }) => code !== 'ignore/unused')
    .map(({ severity, code, message }) => `${severity} ${code}: ${message}`);

test('a mistake behind a switch is an error that names the switch', () => {
  expect(said([web({ mounts: { '/a': when(a, { volume: 'none' }) } })])).toEqual([
    expect.stringMatching(/^error mount\/unknown-volume: .* This happens with the input "a" set to true\.$/),
  ]);
});

test('one behind two switches, or behind a text, is found too', () => {
  const wrong = { ports: { 'Not a name': 80 } };
  expect(said([when(a, web().with(when(b, { containers: { main: wrong } }) as any))])).toEqual([
    expect.stringMatching(/^error port\/invalid-name: .*"a" set to true and .*"b" set to true/),
  ]);
  expect(said([when(values.host, web(wrong))])).toEqual([
    expect.stringMatching(/^error port\/invalid-name: .*"host" set\.$/),
  ]);
});

test('a switch that has been given a value is not turned', () => {
  expect(said([web({ mounts: { '/a': when(a, { volume: 'none' }) } })], { a: false })).toEqual([]);
});

test('what other values can put right is a warning, and what they cannot stays an error', () => {
  const route = (host) =>
    when(a, ingress('i', { rules: [{ host, paths: { '/': existing.service('s', { ports: [80] }) } }] }));
  expect(said([route(`${values.host}.example`)])).toEqual([expect.stringMatching(/^warning .*"a" set to true/)]);
  expect(said([route('.example')])).toEqual([expect.stringMatching(/^error /)]);
});

test('a misspelt field is found in a loop that has no turn by default', () => {
  const hostAliases = values.hosts.each((ip) => ({ ip, hostnmes: ['a'] }));
  expect(said([web({}, { pod: { hostAliases } })])).toEqual([
    expect.stringMatching(/^error schema\/unknown-field: .*hostnmes/),
  ]);
});

describe('an object that can exist while what it needs does not', () => {
  const key = secret('key');
  test.each([
    ['always there', [when(a, key), web({ envFrom: [key] })], '"a" set to false'],
    [
      'under another switch',
      [when(a, key), when(b, web({ envFrom: [key] }))],
      '"b" set to true and the input "a" set to false',
    ],
    [
      'needing it in the other branch',
      [when(a, key), web({ envFrom: [when(a, existing.secret('other'), key)] })],
      '"a" set to false',
    ],
    [
      'needing it by a plain name',
      [when(a, configMap('c')), web({ envFrom: [{ configMapRef: { name: 'c' } }] })],
      '"a" set to false',
    ],
  ])('is an error: %s', (_, items, settings) => {
    expect(said(items)).toEqual([expect.stringMatching(new RegExp(`^error when/needs-missing: .*${settings}`))]);
  });

  test('is one where a route outlives a Service', () => {
    const app = web({ ports: { http: 80 } }, { expose: a });
    expect(said([app, when(b, ingress('i', { defaultBackend: app }))])).toEqual([
      expect.stringContaining('It needs Service/web'),
    ]);
  });

  test.each([
    ['the object has the same test', [when(a, [key, web({ envFrom: [key] })])]],
    ['the field has it', [when(a, key), web({ envFrom: [when(a, key)] })]],
    [
      'the key is optional',
      [
        when(a, secret('key', { stringData: { k: 'v' } })),
        web({ env: { K: ref.secret('key').key('k', { optional: true }) } }),
      ],
    ],
    ['someone else makes it otherwise', [when(a, key), existing.secret('key'), web({ envFrom: [key] })]],
    ['it only waits for it', [when(a, key), web({}, { after: [key] })]],
  ])('is none where %s', (_, items) => expect(said(items)).toEqual([]));

  test('is judged on the values that are given', () => {
    expect(said([when(a, key), web({ envFrom: [key] })], { a: true })).toEqual([]);
    expect(said([when(a, key), web({ envFrom: [key] })], { a: false })).toEqual([
      expect.stringContaining('when/needs-missing'),
    ]);
  });
});

test.each([
  ['a class', persistentVolumeClaim('c', { storage: '1Gi', storageClassName: when(a, 'a', 'b') }), true],
  ['a size, which may grow', persistentVolumeClaim('c', { storage: when(a, '2Gi', '1Gi') }), false],
  ['a Job', job('j', { containers: { main: { image, resources: values.resources } } }), true],
  [
    'a Job that reruns',
    job('j', { rerun: 'onChange', containers: { main: { image, resources: values.resources } } }),
    false,
  ],
  ['a Deployment', web({ resources: values.resources }), false],
])('an input in %s is warned of as immutable: %s', (_, item, isWarned) => {
  expect(said([item])).toEqual(isWarned ? [expect.stringMatching(/^warning input\/immutable/)] : []);
});
