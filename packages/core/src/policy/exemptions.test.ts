import { exempt, policy, type Exemption } from '..';
import { compiled, PRIVILEGED, privilegedWeb, said, unprivileged, web } from './testing/fixtures';

const reason = 'It drives the loom.';
const acme = policy('acme', { rules: [unprivileged] });
const ofBundle = (exemption: Exemption, items = [privilegedWeb], date?: string) =>
  compiled({ policies: [acme], exemptions: [exemption] }, items, { date });

test.each([['Deployment/web'], ['Deployment/shop/web'], [web], [web.with({ namespace: 'shop' })]])(
  'an exemption names its object by key or reference (%#)',
  (object) => {
    expect(said(ofBundle(exempt(unprivileged, object, { reason })))).toEqual([]);
  },
);

test('those in force are returned for audit, with the policy that grants them', () => {
  const terms = { reason, owner: 'looms', expires: '2030-01-31', container: 'main' };
  const granting = policy('acme', {
    rules: [unprivileged],
    exemptions: [exempt('acme/unprivileged', 'Deployment/shop/web', terms)],
  });
  expect(compiled({ policies: [granting] }, [privilegedWeb]).exemptions).toEqual([
    { rule: 'acme/unprivileged', object: 'Deployment/shop/web', policy: 'acme', ...terms },
  ]);
});

test('an exemption for one container leaves the others held to the rule', () => {
  const two = privilegedWeb.with({ initContainers: { setup: PRIVILEGED } });
  const { diagnostics } = ofBundle(exempt(unprivileged, web, { reason, container: 'setup' }), [two]);
  expect(diagnostics).toMatchObject([{ path: 'containers[main].securityContext.privileged' }]);
});

test('an exemption holds through its last day, and the rule is back on the next', () => {
  const on = (date?: string) => ofBundle(exempt(unprivileged, web, { reason, expires: '2030-01-31' }), undefined, date);
  expect([said(on()), said(on('2030-01-31'))]).toEqual([[], []]);
  expect(said(on('2030-02-01'))).toEqual(['error acme/unprivileged', 'warning exemption/expired']);
  expect(on('2030-02-01').exemptions).toEqual([]);
  expect(said(on('1 Feb 2030'))).toEqual(['error policy/invalid']);
});

test('one that excuses nothing is reported at its own line, and is not in force', () => {
  const result = ofBundle(exempt(unprivileged, 'Deployment/other/web', { reason }), [web]);
  expect(result).toMatchObject({ exemptions: [], diagnostics: [{ code: 'exemption/unused', file: __filename }] });
});

test('one from a rule that no policy has suggests the nearest', () => {
  expect(ofBundle(exempt('acme/unpriviliged', web, { reason }), [web]).diagnostics).toMatchObject([
    { code: 'exemption/unknown-rule', fix: expect.stringContaining('"acme/unprivileged"') },
  ]);
});

test.each([
  ['Deployment/payments/web', []],
  ['ClusterRole/reader', []],
  ['Deployment/shop/gone', ['warning exemption/unused']],
  ['Deployment/gone', ['warning exemption/unused']],
])("a policy's idle exemption for %s troubles this bundle only if it may be this bundle's", (object, expected) => {
  const shared = policy('acme', { rules: [unprivileged], exemptions: [exempt(unprivileged, object, { reason })] });
  expect(said(compiled({ policies: [shared] }, [web]))).toEqual(expected);
});

test.each<[string, any]>([
  ['no options', exempt(unprivileged, web, undefined as any)],
  ['a blank reason', exempt(unprivileged, web, { reason: ' ' })],
  ['no kind', exempt(unprivileged, 'web', { reason })],
  ['a wildcard', exempt(unprivileged, 'Deployment/*', { reason })],
  ['a day that does not exist', exempt(unprivileged, web, { reason, expires: '2030-02-30' })],
  ['a Date', exempt(unprivileged, web, { reason, expires: new Date() as any })],
  ['a mistyped option', exempt(unprivileged, web, { reason, until: '2030-01-01' } as any)],
])('an exemption with %s is an error', (_, exemption) => {
  expect(said(ofBundle(exemption))).toContain('error policy/invalid');
});
