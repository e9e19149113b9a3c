import {
  bundle,
  exempt,
  policy,
  raw,
  rule,
  type BundleItem,
  type BundleOptions,
  type Policy,
  type PolicyOptions,
} from '..';
import { build } from '../compile/build';
import { compiled, LATE, PRIVILEGED, privilegedWeb, said, unprivileged, web } from './testing/fixtures';

const ID = 'acme/unprivileged';
const BROKEN = `error ${ID}`;
const reason = 'We need it.';
const leave = () => exempt(ID, 'Deployment/shop/web', { reason });
const acme = policy('acme', { rules: [unprivileged], lock: true });
const attempt = (options: BundleOptions, items: BundleItem[] = [privilegedWeb]) =>
  said(compiled({ policies: [acme], ...options }, items));
const ignoring = (code: string) => ({ ignore: [{ code, reason }] });
const privilegedPod = {
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name: 'p' },
  spec: { containers: [{ name: 'main', ...PRIVILEGED }] },
};
const withPrivileged = (privileged: any) =>
  web.with({ profile: 'none', containers: { main: { securityContext: { privileged } } } });

describe('a locked rule holds against', () => {
  test('a null that unsets a default, though not a mandate', () => {
    const labelled = rule('acme/tier', {
      fix: 'x',
      object: ({ object }) => (object.metadata.labels?.tier ? 'pass' : 'fail'),
    });
    const giving = (field: string) => ({
      policies: [policy('acme', { [field]: { labels: { tier: 'a' } }, rules: [labelled], lock: true })],
    });
    expect(attempt(giving('defaults'), [web.with({ labels: null })])).toEqual(['error acme/tier']);
    expect(attempt(giving('enforce'), [web.with({ labels: null })])).toEqual([]);
  });

  test('a patch', () => {
    const patch = { spec: { template: { spec: { containers: [{ name: 'main', ...PRIVILEGED }] } } } };
    expect(attempt({ profile: 'none' }, [web.with({ patch })])).toEqual([BROKEN]);
  });

  test('raw', () => expect(attempt({}, [raw(privilegedPod)])).toEqual([BROKEN]));

  test('ignore, which is an error even before it has anything to hide', () => {
    expect(attempt(ignoring(ID))).toEqual([BROKEN, 'error ignore/locked']);
    expect(attempt(ignoring(ID), [web])).toEqual(['error ignore/locked']);
  });

  test('ignoring the complaints about ignoring', () => {
    const ignore = [ID, 'ignore/locked', 'exemption/locked'].map((code) => ({ code, reason }));
    expect(attempt({ ignore, exemptions: [leave()] })).toContain(BROKEN);
  });

  test("the bundle's exemption", () => {
    const result = compiled({ policies: [acme], exemptions: [leave()] }, [privilegedWeb]);
    expect([said(result), result.exemptions]).toEqual([[BROKEN, 'error exemption/locked'], []]);
  });

  const harmless = rule(ID, { fix: 'x', object: () => 'pass' });
  test.each<[string, PolicyOptions]>([
    ['only exempts', {}],
    ['has a harmless rule of the same id, and locks it', { rules: [harmless], lock: true }],
    ['has the very same rule, and locks it', { rules: [unprivileged], lock: true }],
    ['includes it', { include: [acme] }],
    ['includes it and locks it again', { include: [acme], lock: true }],
    ['includes it and says lock: false', { include: [acme], lock: false }],
  ])("a team's policy of the same name that %s", (_, options) => {
    const own = policy('acme', { ...options, exemptions: [leave()] });
    const orders = [[own, acme], [acme, own], ...(options.include ? [[own]] : [])];
    for (const policies of orders) expect(attempt({ policies })).toEqual([BROKEN, 'error exemption/locked']);
  });

  test('a twin rule that says the same as a warning', () => {
    const twin = rule(ID, {
      severity: 'warning',
      fix: 'x',
      container: () => ({ message: 'It is privileged.', at: ['securityContext', 'privileged'] }),
    });
    const own = policy('team', { rules: [twin] });
    for (const policies of [
      [own, acme],
      [acme, own],
    ])
      expect(attempt({ policies })).toEqual([BROKEN]);
  });

  test('a late value, although the rule never asks about one', () => {
    expect(attempt(ignoring('policy/undecided'), [withPrivileged(LATE)])).toContain(BROKEN);
  });

  const pod = (spec: unknown) => raw({ ...privilegedPod, spec });
  test.each<[string, BundleItem]>([
    ['schema/wrong-type', withPrivileged('true')],
    ['value/not-data', withPrivileged(Object(true))],
    ['late/whole-collection', pod({ containers: LATE })],
    ['late/whole-collection', pod(LATE)],
    ['late/in-identity', pod({ containers: [{ name: 'a', image: 'a:1', securityContext: { '<late>': true } }] })],
    ['api/unknown-kind', raw({ ...privilegedPod, apiVersion: '/v1' })],
    [
      'policy/hidden-objects',
      raw({ apiVersion: 'example.com/v1', kind: 'Crate', metadata: { name: 'c' }, items: [privilegedPod] }),
    ],
  ])('hiding the field behind an ignored %s', (code, item) => {
    expect(attempt(ignoring(code), [item])).toEqual(expect.arrayContaining([`error ${code}`, 'error ignore/locked']));
  });

  test('making a mandate throw, and ignoring that', () => {
    const mandating = policy('org', {
      include: [acme],
      enforce: ({ labels }) => ({ labels: { team: labels.team!.toLowerCase() } }),
    });
    expect(attempt({ policies: [mandating], ...ignoring('layer/threw') }, [web])).toEqual([
      'error ignore/locked',
      'error layer/threw',
    ]);
  });
});

describe('a lock', () => {
  const other = rule('acme/other', { fix: 'x', object: () => 'fail' });
  const pack = policy('pack', { rules: [unprivileged] });

  test.each([[ID], [unprivileged], [pack]])(
    'can name an id, a rule or a pack, and leaves the rest open (%#)',
    (locked) => {
      const policies = [policy('org', { include: [pack], rules: [other], lock: [locked] })];
      expect(attempt({ policies, ...ignoring('acme/other') })).toEqual([BROKEN]);
      expect(attempt({ policies, ...ignoring(ID) })).toContain('error ignore/locked');
    },
  );

  test('honours the exemptions of its policy, and of those that it includes', () => {
    const register = policy('register', { exemptions: [leave()] });
    for (const granting of [{ exemptions: [leave()] }, { include: [register] }])
      expect(attempt({ policies: [policy('acme', { rules: [unprivileged], lock: true, ...granting })] })).toEqual([]);
  });

  test('lets its policy excuse a late value', () => {
    const policies = [policy('acme', { rules: [unprivileged], lock: true, exemptions: [leave()] })];
    expect(attempt({ policies }, [withPrivileged(LATE)])).toEqual([]);
  });

  test('is needed to keep a team from ignoring a rule or a malformed value', () => {
    expect(attempt({ policies: [pack], ...ignoring(ID) })).toEqual([]);
    expect(attempt({ policies: [pack], ...ignoring('schema/wrong-type') }, [withPrivileged('true')])).toEqual([]);
  });
});

describe('a policy imposed from outside the bundle', () => {
  const imposed = (policies: Policy[], options: BundleOptions) =>
    build(bundle('shop', { namespace: 'shop', ...options }, [privilegedWeb]), { policies });
  // As when its module is loaded a second time.
  const copy = (more: PolicyOptions = {}) => policy('acme', { rules: [unprivileged], lock: true, ...more });

  test('brings its rules but not its layers', () => {
    const result = imposed([copy({ enforce: { labels: { a: 'b' } } })], {});
    expect([said(result), result.objects[0]!.metadata.labels]).toEqual([[BROKEN], undefined]);
  });

  test('reports once when the bundle carries it too', () => {
    for (const carried of [acme, copy()]) expect(said(imposed([acme], { policies: [carried] }))).toEqual([BROKEN]);
  });

  test('grants its exemptions once when the bundle carries it too', () => {
    const result = imposed([copy({ exemptions: [leave()] })], { policies: [copy({ exemptions: [leave()] })] });
    expect([said(result), result.exemptions.length]).toEqual([[], 1]);
  });

  test('is not shadowed by a copy with one more exemption', () => {
    expect(said(imposed([acme], { policies: [copy({ exemptions: [leave()] })] }))).toEqual([
      BROKEN,
      'error exemption/locked',
    ]);
  });
});
