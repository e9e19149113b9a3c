import { bundle, configMap, rule, policy, secret } from '.';
import { build, errorCode, throwOnErrors, warningCode, type Check } from './adapter';
import { web } from './testing/model';

// An adapter as a stranger would write one, with its own codes.
const codes = {
  'plain/secret': errorCode('A Secret would be written as plain text.'),
  'plain/rollout': warningCode('Nothing waits for a rollout.'),
};
const check: Check = ({ subjects }, report) => {
  for (const subject of subjects) {
    const said = { subject, message: 'It cannot be done.', fix: 'Leave it out.' };
    if (subject.id.kind === 'Secret') report({ code: 'plain/secret', ...said });
    if (subject.info.rolls) report({ code: 'plain/rollout', ...said });
  }
};
const built = (items: any[], options = {}) =>
  build(bundle('shop', { namespace: 'shop', ...options }, items), { codes, checks: [check] });
const said = (items: any[], options = {}) =>
  built(items, options).diagnostics.map(({ severity, code }) => `${severity} ${code}`);
const ignoring = (code: string) => ({ ignore: [{ code, reason: 'It is known.' }] });

test("an adapter's findings take their severity from its table, and get the user's line", () => {
  expect(said([secret('db'), web()])).toEqual(['error plain/secret', 'warning plain/rollout']);
  expect(() => throwOnErrors('shop', built([secret('db')]).diagnostics)).toThrow(
    /adapter\.test\.ts:\d+:\d+: error plain\/secret/,
  );
});

test("`ignore` knows an adapter's codes, and leaves another adapter's alone", () => {
  expect(said([secret('db')], ignoring('plain/secret'))).toEqual([]);
  expect(said([], ignoring('plain/secrte'))).toEqual(['warning ignore/unused']);
  expect(said([], ignoring('other/secret'))).toEqual([]);
});

test("a rule cannot take one of an adapter's codes", () => {
  const rules = [rule('plain/secret', { fix: 'None.', object: () => 'pass' })];
  expect(said([], { policies: [policy('acme', { rules })] })).toEqual(['error policy/invalid']);
});

test('an adapter reads order and relations from the build', () => {
  const settings = configMap('settings', { data: { a: 'b' } });
  const { subjects, scope } = built([web({ envFrom: [settings], ports: [80] }, { expose: true }), settings]);
  const [config, workload, service] = subjects as any[];
  expect(subjects.map(({ id }) => id.kind)).toEqual(['ConfigMap', 'Deployment', 'Service']);
  expect(scope.relations.needs.to(config).map(({ from }) => from)).toEqual([workload]);
  expect(scope.relations.selects.to(workload).map(({ from }) => from)).toEqual([service]);
});
