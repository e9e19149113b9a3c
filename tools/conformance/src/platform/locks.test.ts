import { Cdk8sBundle } from '@kubeloom/cdk8s';
import { CdktfBundle } from '@kubeloom/cdktf';
import { exempt, raw, type Bundle, type BundleItem } from '@kubeloom/core';
import { definePlatform, type TeamOptions } from '@kubeloom/platform';
import { Lazy, Testing as Cdk8s } from 'cdk8s';
import { Testing as Cdktf, TerraformStack, TerraformVariable } from 'cdktf';

const image = 'ghcr.io/acme/app:1';
const acme = definePlatform({ name: 'acme', registries: ['ghcr.io/acme'] });
const web = acme.webService('web', { image });
const hostPID = web.with({ pod: { hostPID: true } });
const reason = 'We need it.';

/** Each takes what makes a bundle from one of the toolchain's late values. */
const SYNTHS: Record<string, (make: (late: any) => Bundle) => unknown> = {
  cdk8s: (make) => new Cdk8sBundle(Cdk8s.chart(), 'team', make(Lazy.any({ produce: () => true }))),
  cdktf(make) {
    const stack = new TerraformStack(Cdktf.app(), 'team');
    return new CdktfBundle(stack, 'team', make(new TerraformVariable(stack, 'late', {}).booleanValue));
  },
};

describe.each(Object.entries(SYNTHS))('on %s', (_, synth) => {
  test('a team that keeps to the rules synthesises', () => {
    expect(() => synth(() => acme.team('red', {}, [web]))).not.toThrow();
  });

  test.each<[string, string, (late: any) => BundleItem, TeamOptions?]>([
    ['null', 'pod-security/run-as-non-root', () => web.with({ pod: { securityContext: null } })],
    ['no profile', 'pod-security/drop-capabilities', () => web, { profile: 'none' }],
    [
      'patch',
      'supply-chain/registries',
      () =>
        web.with({
          patch: { spec: { template: { spec: { containers: [{ name: 'main', image: 'evil.example/app:1' }] } } } },
        }),
    ],
    [
      'raw',
      'supply-chain/registries',
      () =>
        raw({
          apiVersion: 'v1',
          kind: 'Pod',
          metadata: { name: 'p' },
          spec: { containers: [{ name: 'a', image: 'app:1' }] },
        }),
    ],
    [
      'ignore',
      'pod-security/host-namespaces',
      () => hostPID,
      { ignore: [{ code: 'pod-security/host-namespaces', reason }] },
    ],
    [
      'its own exemption',
      'pod-security/host-namespaces',
      () => hostPID,
      { exemptions: [exempt('pod-security/host-namespaces', web, { reason })] },
    ],
    ['a late value', 'pod-security/host-namespaces', (late) => web.with({ pod: { hostPID: late } })],
    ['a late image', 'supply-chain/registries', (late) => web.with({ containers: { main: { image: late } } })],
  ])('getting round a locked rule by %s fails the synth', (_way, code, item, options = {}) => {
    expect(() => synth((late) => acme.team('red', options, [item(late)]))).toThrow(`error ${code}`);
  });
});

test('tokens that no locked rule needs raise nothing, although they make the name of a task late', () => {
  const stack = new TerraformStack(Cdktf.app(), 'team');
  const token = new TerraformVariable(stack, 'late', {}).stringValue;
  const props = { image, args: [token], env: { HOST: token }, labels: { build: token } };
  const items = [acme.task('migrate', props), acme.webService('web', props)];
  expect(new CdktfBundle(stack, 'team', acme.team('red', {}, items)).compiled.diagnostics).toEqual([]);
});
