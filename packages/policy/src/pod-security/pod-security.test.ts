import { bundle, compile, volume } from '@kubeloom/core';
import { podSecurity } from '.';
import { broken, diagnose, LATE, web } from '../testing/judge';

const [baseline, restricted] = [podSecurity('baseline'), podSecurity('restricted')];
const inContainer = (securityContext: any) => web({ securityContext });
const inPod = (pod: any) => web().with({ pod });
const mounting = (source: any) => web({ mounts: { '/data': source } });

test('the default profile meets both levels, and no profile meets only the baseline', () => {
  const bare = web().with({ profile: 'none' });
  expect([broken(restricted, web()), broken(baseline, bare)]).toEqual([[], []]);
  expect(broken(restricted, bare)).toEqual([
    'privilege-escalation',
    'run-as-non-root',
    'seccomp-required',
    'drop-capabilities',
  ]);
});

test.each([
  ['host-namespaces', inPod({ hostPID: true })],
  ['capabilities', inContainer({ capabilities: { add: ['NET_RAW'] } })],
  ['host-path', mounting(volume.hostPath('/var'))],
  ['host-ports', web({ ports: { http: { containerPort: 80, hostPort: 80 } } })],
  ['host-probes', web({ lifecycle: { preStop: { httpGet: { host: 'other', port: 80 } } } })],
  ['host-process', inContainer({ windowsOptions: { hostProcess: true } })],
  ['apparmor', inPod({ annotations: { 'container.apparmor.security.beta.kubernetes.io/main': 'unconfined' } })],
  ['selinux', inPod({ securityContext: { seLinuxOptions: { user: 'root' } } })],
  ['proc-mount', inContainer({ procMount: 'Unmasked' })],
  ['seccomp', inContainer({ seccompProfile: { type: 'Unconfined' } })],
  ['sysctls', inPod({ securityContext: { sysctls: [{ name: 'kernel.msgmax', value: '1' }] } })],
])('%s is one finding at either level, so that one exemption covers it', (name, workload) => {
  expect([broken(baseline, workload), broken(restricted, workload)]).toEqual([[name], [name]]);
});

test.each([
  ['volume-types', mounting({ nfs: { server: 'a', path: '/' } })],
  ['drop-capabilities', inContainer({ capabilities: { add: ['CHOWN'] } })],
  ['run-as-non-root', inPod({ securityContext: { runAsNonRoot: false } })],
  ['run-as-user', inContainer({ runAsUser: 0 })],
])('%s is only for the restricted level', (name, workload) => {
  expect([broken(baseline, workload), broken(restricted, workload)]).toEqual([[], [name]]);
});

test('a finding names the container, the field and its value', () => {
  expect(diagnose(baseline, inContainer({ privileged: true }))).toMatchObject([
    { path: 'containers[main].securityContext.privileged', message: expect.stringContaining('privileged is true') },
  ]);
});

test.each([
  [inPod({ hostNetwork: LATE })],
  [inPod({ securityContext: { runAsNonRoot: LATE } })],
  [inPod({ os: { name: '<late>' } })],
  [inContainer({ runAsUser: LATE })],
  [inContainer({ allowPrivilegeEscalation: LATE })],
  [inContainer({ capabilities: { drop: ['<late>'] } })],
  [inContainer({ capabilities: { add: ['<late>'] } })],
  [inContainer({ seccompProfile: { type: '<late>' } })],
])('a late value is neither passed nor failed (%#)', (workload) => {
  expect(new Set(broken(restricted, workload))).toEqual(new Set(['unknown']));
});

test('on the host network every port is a host port, as admission sees it', () => {
  const workload = web({ ports: [{ containerPort: 80, hostPort: 0 }] }).with({ pod: { hostNetwork: true } });
  expect(broken(baseline, workload)).toEqual(['host-namespaces', 'host-ports']);
});

describe("the bundle's version", () => {
  const brokenOn = (kubernetes: string, pack: any, item: any) =>
    compile(bundle('test', { kubernetes, policies: [pack] }, [item])).diagnostics.map(({ code }) => code);
  const isolated = { pod: { hostUsers: false } };

  test('lets a pod in a user namespace run as root from 1.35', () => {
    const root = inContainer({ runAsUser: 0, runAsNonRoot: false });
    const both = ['pod-security/run-as-non-root', 'pod-security/run-as-user'];
    expect(brokenOn('1.35', restricted, root.with(isolated))).toEqual([]);
    expect(brokenOn('1.34', restricted, root.with(isolated))).toEqual(both);
    expect(brokenOn('1.35', restricted, root)).toEqual(both);
  });

  test('lets it unmask /proc from 1.35, at the baseline only', () => {
    const unmasked = inContainer({ procMount: 'Unmasked' }).with(isolated);
    expect(brokenOn('1.35', baseline, unmasked)).toEqual([]);
    expect(brokenOn('1.34', baseline, unmasked)).toEqual(['pod-security/proc-mount']);
    expect(brokenOn('1.35', restricted, unmasked)).toEqual(['pod-security/proc-mount']);
  });

  test.each([
    ['net.ipv4.tcp_rmem', 32],
    ['net.ipv4.tcp_notsent_lowat', 37],
  ])('makes %s safe from 1.%d', (name, since) => {
    const tuned = inPod({ securityContext: { sysctls: [{ name, value: '1' }] } });
    expect(brokenOn(`1.${since}`, baseline, tuned)).toEqual([]);
    expect(brokenOn(`1.${since - 1}`, baseline, tuned)).toEqual(['security/unsafe-sysctl', 'pod-security/sysctls']);
  });
});
