import {
  configMap,
  cronJob,
  daemonSet,
  deployment,
  existing,
  job,
  pod,
  priorityClass,
  secret,
  serviceAccount,
  statefulSet,
} from '@kubeloom/core';
import type { Reference, WorkloadKind } from '@kubeloom/core';
import { autoscale, disruption, expose, neighbour, network } from './companions';
import { container, FLAG, seccompProfile, stringMap, TEXTS, volumeSource, type Sources } from './containers';
import type { Choices } from './genome';

export const KINDS: readonly WorkloadKind[] = ['Deployment', 'StatefulSet', 'DaemonSet', 'Job', 'CronJob', 'Pod'];

const PORTS: Record<string, number> = { main: 8000, proxy: 8010, setup: 8020, logs: 8030 };

const account = (name: string) => serviceAccount(name, {});
const high = priorityClass('high', { value: 1000 });

/** What every model may refer to. */
export const COMMON: readonly Reference[] = [account('one'), account('two'), high, existing.service('web')];

function scheduling(c: Choices): any {
  const affinity = (a: Choices) => ({ workload: 'self', ...a.fields({ topology: ['zone', 'host'], weight: [1, 50] }) });
  const nodes = (name: string) =>
    c.map(name, ['disk', 'pool'], (each) => each.pick('match', ['a', ['a', 'b'], { operator: 'Exists' }]));
  return {
    priority: c.some('priority', [high]),
    spread: c.map('spread', ['zone', 'host'], (each) =>
      each.pick('mode', ['prefer', 'require', { mode: 'require', maxSkew: 2, minDomains: 2 }]),
    ),
    near: c.maybe('near', affinity),
    awayFrom: c.maybe('awayFrom', affinity),
    nodes: { require: nodes('require'), prefer: nodes('prefer') },
    tolerations: c.list('tolerations', ['a', 'b', 'c'], (each, key) =>
      each.pick('form', [
        { key, operator: 'Exists', effect: '' },
        { key, value: 'v' },
        { key, value: '', effect: 'NoExecute', tolerationSeconds: 0 },
      ]),
    ),
  };
}

function podFields(c: Choices, sources: Sources): any {
  const volumes = c.map('volumes', ['one', 'two', 'three'], (each) => volumeSource(each, sources));
  const make = (of: Choices, name: string, runsOn: boolean) =>
    container(of, sources, Object.keys(volumes), PORTS[name]!, runsOn);
  const containers = c.map('containers', ['main', 'proxy'], (each, name) => make(each, name, true), 1);
  return {
    profile: c.some('profile', ['none', 'restricted']),
    labels: stringMap(c, 'labels'),
    annotations: stringMap(c, 'annotations', TEXTS),
    volumes,
    containers: { ...containers, main: containers.main ?? { image: 'nginx:1.27', ports: { p8000: 8000 } } },
    initContainers: c.map('initContainers', ['setup', 'logs'], (each, name) =>
      name === 'logs' ? { ...make(each, name, true), restartPolicy: 'Always' } : make(each, name, false),
    ),
    serviceAccount: c.some('serviceAccount', COMMON.slice(0, 2)),
    scheduling: scheduling(c),
    pod: {
      labels: stringMap(c, 'podLabels'),
      annotations: stringMap(c, 'podAnnotations', TEXTS),
      nodeSelector: stringMap(c, 'nodeSelector'),
      hostAliases: c.list('hostAliases', ['192.0.2.1', '192.0.2.2'], (each, ip) => ({
        ip,
        hostnames: each.pick('names', [['a'], ['b', 'a']]),
      })),
      dnsConfig: c.maybe('dnsConfig', (dns) => ({
        options: dns.list('options', ['ndots', 'edns0'], (each, name) => ({
          name,
          ...each.fields({ value: ['', '2'] }),
        })),
      })),
      securityContext: c.fields({
        runAsUser: [1000],
        fsGroup: [0, 2000],
        supplementalGroups: [[], [0, 5]],
        sysctls: [[{ name: 'net.ipv4.tcp_syncookies', value: '1' }]],
        seccompProfile,
      }),
      ...c.fields({
        dnsPolicy: ['ClusterFirst', 'Default'],
        enableServiceLinks: FLAG,
        hostIPC: FLAG,
        hostname: ['', 'a'],
        imagePullSecrets: [[], [{ name: 'a' }], [{ name: 'b' }, { name: 'a' }]],
        schedulerName: ['', 'other'],
        shareProcessNamespace: FLAG,
        terminationGracePeriodSeconds: [1, 30, 60],
      }),
    },
    network: c.maybe('network', network),
  };
}

function jobFields(c: Choices): any {
  return {
    ...c.fields({ backoffLimit: [0, 6], parallelism: [1, 2], activeDeadlineSeconds: [600], suspend: FLAG }),
    ...c.some('completions', [
      { completions: 3 },
      { completions: 2, completionMode: 'Indexed', backoffLimitPerIndex: 1 },
    ]),
    podFailurePolicy: c.maybe('failurePolicy', (policy) => ({
      rules: policy.list(
        'rules',
        ['Ignore', 'FailJob'],
        (rule, action) => ({
          action,
          ...rule.pick('on', [
            { onExitCodes: { operator: 'In', values: [1] } },
            { onPodConditions: [{ type: 'DisruptionTarget' }] },
          ]),
        }),
        1,
      ),
    })),
  };
}

function serving(c: Choices): any {
  return { ...c.fields({ minReadySeconds: [0, 5], revisionHistoryLimit: [0, 10] }), expose: c.maybe('expose', expose) };
}

function scaled(c: Choices): any {
  return {
    ...serving(c),
    ...c.oneOf('scale', [(s) => s.fields({ replicas: [0, 1, 3] }), (s) => ({ autoscale: autoscale(s) })]),
    disruption: c.maybe('disruption', disruption),
  };
}

const WORKLOADS: Record<WorkloadKind, (name: string, c: Choices, shared: any) => Reference<WorkloadKind>> = {
  Deployment: (name, c, shared) =>
    deployment(name, {
      ...shared,
      ...scaled(c),
      ...c.fields({ paused: FLAG, progressDeadlineSeconds: [60, 600] }),
      strategy: c.oneOf('strategy', [
        () => undefined,
        () => ({ type: 'Recreate' }),
        (s) => ({ rollingUpdate: s.fields({ maxSurge: [1, '50%'], maxUnavailable: [0, '10%'] }) }),
      ]),
    }),
  StatefulSet: (name, c, shared) =>
    statefulSet(name, {
      ...shared,
      ...scaled(c),
      // A headless one would set `serviceName`, which cannot change.
      expose: c.maybe('expose', (each) => expose(each, false)),
      ...c.fixed.fields({ podManagementPolicy: ['Parallel'], headless: [{ name: `${name}-pods` }] }),
      ...c.fields({
        ordinals: [{ start: 0 }, { start: 2 }],
        persistentVolumeClaimRetentionPolicy: [{ whenDeleted: 'Delete' }, { whenScaled: 'Delete' }],
      }),
      updateStrategy: c.pick('strategy', [
        undefined,
        { type: 'OnDelete' },
        { type: 'RollingUpdate' },
        { rollingUpdate: { partition: 1 } },
      ]),
      volumeClaimTemplates: c.fixed.map('claims', ['data', 'wal'], (claim) => ({
        storage: claim.pick('storage', ['1.5Gi', '1000M']),
        accessModes: ['ReadWriteOnce'],
        labels: stringMap(claim, 'labels'),
      })),
    }),
  DaemonSet: (name, c, shared) =>
    daemonSet(name, {
      ...shared,
      ...serving(c),
      updateStrategy: c.pick('strategy', [
        undefined,
        { type: 'OnDelete' },
        { rollingUpdate: { maxUnavailable: '10%' } },
        { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } },
      ]),
    }),
  Job: (name, c, shared) =>
    job(name, {
      ...shared,
      ...jobFields(c),
      pod: { ...shared.pod, restartPolicy: 'Never' },
      rerun: c.fixed.pick('rerun', ['onChange', 'never']),
    }),
  CronJob: (name, c, shared) =>
    cronJob(name, {
      ...shared,
      pod: { ...shared.pod, restartPolicy: 'Never' },
      schedule: c.pick('schedule', ['0 3 * * *', '@hourly']),
      ...c.fields({
        concurrencyPolicy: ['Allow', 'Forbid'],
        suspend: FLAG,
        successfulJobsHistoryLimit: [0, 3],
        timeZone: ['Etc/UTC'],
      }),
      job: c.maybe('job', (each) => ({ ...jobFields(each), labels: stringMap(each, 'labels') })),
    }),
  // The provider cannot create a Pod that has both volumes and a mounted token.
  Pod: (name, _, shared) => pod(name, { ...shared, pod: { ...shared.pod, automountServiceAccountToken: false } }),
};

/** One workload with its companions, its ConfigMap, its Secret and one neighbour. */
export function model(kind: WorkloadKind, name: string, c: Choices): Reference[] {
  const data = (key: string) => ({
    a: 'a',
    b: 'b',
    ...c.map(key, ['a', 'c', 'd.toml'], (each) => each.pick('text', TEXTS)),
  });
  const sources = {
    config: configMap(name, {
      data: data('config'),
      ...c.fields({ restartOnChange: FLAG, binaryData: [{}, { raw: 'AAE=' }] }),
    }),
    secret: secret(name, { stringData: data('secret'), ...c.fields({ restartOnChange: FLAG }) }),
  };
  const workload = WORKLOADS[kind](name, c, podFields(c, sources));
  return [sources.config, sources.secret, workload, neighbour(`${name}-other`, workload, c.within('neighbour'))];
}
