import { bundle, compile, raw } from '@kubeloom/core';
import { podTemplateOf } from '@kubeloom/core/internal';
import { startLab, type Json, type Lab } from '@kubeloom/lab';
import { podSecurity, type PodSecurityLevel, type PodSecurityRule } from '@kubeloom/policy';
import { corpusFiles, corpusObjects } from '../testing/corpus';
import { generatedPods } from './testing/pods';

const LEVELS = ['baseline', 'restricted'] as const;

/** How the admission plugin words each of its controls. At the restricted level, three of them stand for two rules. */
const CONTROLS: Record<PodSecurityRule, [baseline: string | undefined, restricted?: string]> = {
  'host-namespaces': ['host namespaces'],
  privileged: ['privileged'],
  capabilities: ['non-default capabilities', 'unrestricted capabilities'],
  'host-path': ['hostPath volumes', 'restricted volume types'],
  'host-ports': ['hostPort'],
  'host-probes': ['probe or lifecycle host'],
  'host-process': ['hostProcess'],
  apparmor: ['forbidden AppArmor profile'],
  selinux: ['seLinuxOptions'],
  'proc-mount': ['procMount'],
  seccomp: ['seccompProfile'],
  sysctls: ['forbidden sysctls'],
  'volume-types': [undefined, 'restricted volume types'],
  'privilege-escalation': [undefined, 'allowPrivilegeEscalation != false'],
  'run-as-non-root': [undefined, 'runAsNonRoot != true'],
  'run-as-user': [undefined, 'runAsUser=0'],
  'seccomp-required': [undefined, 'seccompProfile'],
  'drop-capabilities': [undefined, 'unrestricted capabilities'],
};

function controlOf(rule: string, level: PodSecurityLevel): string | undefined {
  const [baseline, restricted = baseline] = CONTROLS[rule as PodSecurityRule];
  return level === 'baseline' ? baseline : restricted;
}

let lab: Lab;
beforeAll(async () => {
  lab = await startLab({
    serverFlags: [
      '--feature-gates=ImageVolume=true',
      // These would refuse a corpus pod for what it refers to, before Pod Security has seen it.
      '--disable-admission-plugins=ServiceAccount,Priority,RuntimeClass',
    ],
  });
  for (const level of LEVELS) await lab.createNamespace(level, { 'pod-security.kubernetes.io/enforce': level });
});
afterAll(() => lab?.stop());

/** The controls by which the server refuses a workload's pod, or `undefined` when the pod is not even valid. */
async function serverVerdict(workload: Json, level: PodSecurityLevel): Promise<string[] | undefined> {
  const { metadata, spec }: Json = podTemplateOf(workload);
  const claims = (workload.spec.volumeClaimTemplates ?? []).map(({ metadata: { name } }: Json) => ({
    name,
    persistentVolumeClaim: { claimName: name },
  }));
  const { ok, status, body } = await lab.dryRun({
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: 'pod', namespace: level, annotations: metadata?.annotations },
    // What the StatefulSet controller and the ServiceAccount plugin would do.
    spec: {
      serviceAccountName: 'default',
      ...spec,
      volumes: [...new Map([...(spec.volumes ?? []), ...claims].map((each) => [each.name, each])).values()],
    },
  });
  if (ok) return [];
  if (status === 422) return undefined;
  const reasons = /violates PodSecurity "[^"]+": (.*)$/s.exec(body.message)?.[1];
  if (!reasons) throw new Error(body.message);
  return reasons
    .replace(/ \([^)]*\)/g, '')
    .replace('AppArmor profiles', 'AppArmor profile')
    .split(', ')
    .sort();
}

/** The rules that each workload breaks. */
function ourVerdicts(workloads: Json[], level: PodSecurityLevel): Set<string>[] {
  const items = workloads.map((each, index) => raw({ ...each, metadata: { ...each.metadata, name: `w${index}` } }));
  const verdicts = workloads.map(() => new Set<string>());
  for (const { code, object } of compile(bundle('pods', { policies: [podSecurity(level)] }, items)).diagnostics) {
    if (code.startsWith('pod-security/')) verdicts[Number(object!.split('/w')[1])]!.add(code.split('/')[1]!);
  }
  return verdicts;
}

/** Fails unless both name the same controls for every valid pod. Returns the rules that each of those breaks. */
async function expectAgreement(workloads: Json[], level: PodSecurityLevel): Promise<Set<string>[]> {
  const ours = ourVerdicts(workloads, level);
  const theirs = await Promise.all(workloads.map((each) => serverVerdict(each, level)));
  const differences = workloads.flatMap((workload, index) => {
    const said = [...new Set([...ours[index]!].map((rule) => controlOf(rule, level)))].sort();
    return theirs[index] && String(said) !== String(theirs[index])
      ? { ours: said, server: theirs[index], workload: JSON.stringify(workload) }
      : [];
  });
  expect(differences.slice(0, 5)).toEqual([]);
  return ours.filter((_, index) => theirs[index]);
}

describe.each(LEVELS)('podSecurity(%j) names the same controls as the admission plugin', (level) => {
  test('on every workload of the corpus', async () => {
    const workloads = corpusFiles().flatMap(corpusObjects).filter(podTemplateOf);
    const judged = await expectAgreement(workloads, level);
    expect(judged).toHaveLength(workloads.length);
    expect(new Set(judged.map((rules) => rules.size === 0))).toEqual(new Set([true, false]));
  });

  test('on at least 2,000 seeded pods, among which every rule is broken and many pods pass', async () => {
    const judged = await expectAgreement(generatedPods('pod-security', 2200), level);
    expect(judged.length).toBeGreaterThanOrEqual(2000);
    expect(judged.filter((rules) => rules.size === 0).length).toBeGreaterThan(400);
    const rules = Object.keys(CONTROLS).filter((rule) => controlOf(rule, level));
    expect(new Set(judged.flatMap((each) => [...each]))).toEqual(new Set(rules));
  });
});
