import { bundle, compile, existing, httpRoute, raw } from '../..';
import { codes, compiled } from '../../testing/model';
import { late, lateNumber, lateString } from '../testing/late';

const backend = { to: existing.service('web'), port: 80 };
const route = (rule: object, props: object = {}) =>
  httpRoute('web', { rules: [{ backendRefs: [backend], ...rule }], ...props });

test.each([
  ['spec.hostnames[0]', route({}, { hostnames: ['https://shop.example'] })],
  ['spec.hostnames[0]', route({}, { hostnames: [5] })],
  ['spec.rules[0].matches[0].path.value', route({ matches: [{ path: 'api' }] })],
  ['spec.rules[0].matches[0].path.value', route({ matches: [{ path: '/api?v=1' }] })],
  ['spec.rules[0].matches[0].path.type', route({ matches: [{ path: { type: 'Prefix', value: '/' } }] })],
  ['spec.rules[0].matches[0].method', route({ matches: [{ method: 'get' }] })],
  ['spec.rules[0].backendRefs[web].weight', route({ backendRefs: [{ ...backend, weight: 0.5 }] })],
  ['spec.rules[0].backendRefs[web].port', route({ backendRefs: [{ ...backend, port: 80800 }] })],
  ['spec.rules[0].timeouts.request', route({ timeouts: { request: '1.5s' } })],
  [
    'spec.rules[0].backendRefs',
    route({ filters: [{ type: 'RequestRedirect', requestRedirect: { scheme: 'https' } }] }),
  ],
])('an HTTPRoute is refused at %s', (path, item) => {
  expect(compiled(item).diagnostics).toEqual([expect.objectContaining({ severity: 'error', path })]);
});

test('a Service backend in a manifest needs a port', () => {
  const spec = { rules: [{ backendRefs: [{ name: 'web' }] }] };
  const object = { apiVersion: 'gateway.networking.k8s.io/v1', kind: 'HTTPRoute', metadata: { name: 'web' }, spec };
  expect(codes(raw(object))).toEqual(['schema/missing-field']);
});

test('wildcards, expressions and late values pass', () => {
  const rule = {
    matches: [{ path: { type: 'RegularExpression', value: '^/v[0-9]+' } }, { path: '/a%20b' }, { path: lateString }],
    backendRefs: [{ ...backend, weight: lateNumber }],
    timeouts: { request: '1m30s' },
  };
  const item = route(rule, { hostnames: ['*.shop.example', lateString] });
  expect(compile(bundle('shop', {}, [item]), { late }).diagnostics).toEqual([]);
});
