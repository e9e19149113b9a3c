import { bundle, compile, existing, httpRoute, raw } from '../..';
import { codes, compiled } from '../../testing/model';
import { lateNumber, lateString, tokens } from '../testing/late';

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

const redirect = (requestRedirect: object) => ({ filters: [{ type: 'RequestRedirect', requestRedirect }] });
const header = { name: 'X-Team', value: 'shop' };

test.each([
  ['schema/unknown-field', 'Did you mean "statusCode"?', { rules: [redirect({ status: 301 })] }],
  ['schema/missing-field', 'Set port.', { rules: [{ backendRefs: [{ name: 'web', namespace: 'other' }] }] }],
  ['reference/no-port', 'Give the port', { rules: [{ backendRefs: [existing.service('web')] }] }],
  ['value/out-of-range', 'at most 16', { rules: Array(17).fill({ backendRefs: [backend] }) }],
  ['schema/duplicate-item', 'sectionName', { parentRefs: [{ name: 'edge' }, { name: 'edge' }] }],
  ['schema/unsupported-value', 'Did you mean "URLRewrite"?', { rules: [{ filters: [{ type: 'UrlRewrite' }] }] }],
  ['schema/duplicate-item', 'Remove one of them.', { rules: [{ matches: [{ headers: [header, header] }] }] }],
])('with no definition, one mistake is one %s: %s', (code, fix, props: any) => {
  expect(compiled([httpRoute('web', props), existing.service('web', { namespace: 'other' })]).diagnostics).toEqual([
    expect.objectContaining({ code, severity: 'error', fix: expect.stringContaining(fix) }),
  ]);
});

test('what only the experimental channel takes passes', () => {
  const rule = { retry: { attempts: 2 }, filters: [{ type: 'ExternalAuth', externalAuth: { protocol: 'HTTP' } }] };
  expect(codes(route(rule, { parentRefs: [80, 443].map((port) => ({ name: 'edge', port })) }))).toEqual([]);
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
  expect(compile(bundle('shop', {}, [item]), { tokens }).diagnostics).toEqual([]);
});
