import { configMap } from '@kubeloom/core';
import { supplyChain } from '.';
import { broken, LATE, web } from '../testing/judge';

const DIGEST = `@sha256:${'a'.repeat(64)}`;
const registries = supplyChain({
  registries: ['ghcr.io/acme/', 'r.example', 'docker.io/library', 'quay.io/one/repo'],
  rules: { 'pinned-image': 'off' },
});

test.each([
  'ghcr.io/acme/web:1',
  'r.example/a/b',
  'nginx',
  'nginx:1.27',
  'docker.io/nginx',
  'index.docker.io/library/nginx',
  'library/nginx',
  'quay.io/one/repo:1',
  `quay.io/one/repo${DIGEST}`,
  'ghcr.io/acme/<late>',
  'quay.io/one/repo:<late>',
])('%s is from an allowed registry', (image) => expect(broken(registries, web({ image }))).toEqual([]));

test.each([
  'ghcr.io/acme-evil/web',
  'r.example.evil.io/web',
  'r.example:5000/web',
  'evil.io/r.example/web',
  'bitnami/nginx',
  'localhost/nginx',
  'quay.io/one/repository',
  'evil.io/<late>',
])('%s is not', (image) => expect(broken(registries, web({ image }))).toEqual(['registries']));

test.each([
  LATE,
  '<late>/web',
  'ghcr.io/<late>',
  'ghcr.io/acme<late>',
  'r.example<late>/web',
  'nginx:<late>',
  'docker.io/<late>',
])('%p could be either', (image) => expect(broken(registries, web({ image }))).toEqual(['unknown']));

test('an image that is mounted as a volume is judged too', () => {
  expect(broken(registries, web({ mounts: { '/m': { image: { reference: 'evil.io/model:1' } } } }))).toEqual([
    'registries',
  ]);
});

test.each([
  ['web', false, false],
  ['web:latest', false, false],
  ['r.example:5000/web', false, false],
  ['web:1.2', true, false],
  [`web:latest${DIGEST}`, true, true],
])('%s is pinned by tag: %s, by digest: %s', (image, byTag, byDigest) => {
  const passes = (pin: 'tag' | 'digest') => broken(supplyChain({ pin }), web({ image })).length === 0;
  expect([passes('tag'), passes('digest')]).toEqual([byTag, byDigest]);
});

test('a late tag might be latest', () =>
  expect(broken(supplyChain(), web({ image: 'web:<late>' }))).toEqual(['unknown']));

test('every object needs each required label, with a value', () => {
  const pack = supplyChain({ requiredLabels: ['team', 'constructor'] });
  expect(broken(pack, configMap('a', { labels: { team: '' } }))).toEqual(['required-labels', 'required-labels']);
  expect(broken(pack, configMap('a', { labels: { team: 'a', constructor: 'b' } }))).toEqual([]);
});
