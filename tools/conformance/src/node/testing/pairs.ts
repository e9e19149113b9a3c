import {
  bundle,
  configMap,
  deployment,
  env,
  existing,
  hook,
  persistentVolumeClaim,
  pod,
  probe,
  raw,
  secret,
  service,
  statefulSet,
  volume,
  type Bundle,
} from '@kubeloom/core';
import { IMAGES } from '@kubeloom/lab';

/** A model that gets a diagnostic, and its twin that does not. */
export interface Pair {
  readonly code: string;
  readonly name: string;
  readonly model: (fixed: boolean) => unknown;
  /** What the cluster says of the pod that does not start. */
  readonly reason?: RegExp;
  /** Or what only the kubelet's log says of it. */
  readonly logged?: RegExp;
  /** How many pods get ready all the same. */
  readonly ready?: number;
  /** A kubectl command that brings a new pod once the first is ready. The claim is about the new one. */
  readonly next?: readonly string[];
  /** For a pod that starts either way: a script, and what it prints without the fix and with it. */
  readonly inside?: readonly [script: string, broken: string | RegExp, fixed: string | RegExp];
}

export const bundleOf = ({ model }: Pair, fixed: boolean, namespace: string): Bundle =>
  bundle('pair', { namespace }, [model(fixed)] as any);

const image = IMAGES.numeric;
const app = (main: object, more: object = {}) =>
  deployment('app', { containers: { main: { image, ...main } }, ...more });
// A Deployment would replace each pod that the kubelet refuses, without end.
const onePod = (more: object) => pod('app', { containers: { main: { image } }, ...more });
const settings = configMap('settings', { data: { mode: 'fast' } });
const token = secret('token', { stringData: { token: 'text' } });
const disk = persistentVolumeClaim('data', { storage: '1Gi' });
const recreate = { strategy: { type: 'Recreate' } };
const scripts = configMap('scripts', { data: { 'run.sh': '#!/bin/sh\nexec serve\n' }, binaryData: { BLOB: 'YQ==' } });
const onlyOnePod = persistentVolumeClaim('data', { storage: '1Gi', accessModes: ['ReadWriteOncePod'] });
const onRunc = { scheduling: { runtimeClass: existing.runtimeClass('runc') } };
// Without a probe, a container that fails at once is ready for a moment.
const serving = (port = 8080) => ({ ports: [port], readinessProbe: probe.tcp({ periodSeconds: 2 }) });
const sysctl = (name: string, value: string) => ({ pod: { securityContext: { sysctls: [{ name, value }] } } });
const limiting = (kind: string, spec: object) =>
  raw({ apiVersion: 'v1', kind, metadata: { name: 'team' }, spec } as any);
const RESTART = ['rollout', 'restart', 'deployment/app'];
const fsGroup = (fixed: boolean) => ({ pod: { securityContext: { fsGroup: fixed ? 2000 : undefined } } });

export const PAIRS: Pair[] = [
  {
    code: 'security/root-user',
    name: 'the user 0 under the default profile',
    model: (fixed) => app({ securityContext: { runAsUser: fixed ? 1000 : 0 } }),
    reason: /CreateContainerConfigError: container's runAsUser breaks non-root policy/,
  },
  {
    code: 'image/malformed',
    name: 'a capital letter',
    model: (fixed) => app({ image: fixed ? image : image.replace('lab', 'Lab') }),
    reason: /InvalidImageName: .*must be lowercase/,
  },
  {
    code: 'value/stringified-object',
    name: 'an object as a command',
    model: (fixed) => app({ command: [fixed ? 'serve' : `${{}}`] }),
    reason: /(StartError|RunContainerError): .*\[object Object\]. not found/,
  },
  {
    code: 'config/missing-key',
    name: 'a variable',
    model: (fixed) => [
      settings,
      app({ env: { MODE: { valueFrom: { configMapKeyRef: { name: 'settings', key: fixed ? 'mode' : 'mood' } } } } }),
    ],
    reason: /CreateContainerConfigError: couldn't find key mood in ConfigMap/,
  },
  {
    code: 'config/missing-key',
    name: 'an item of a volume',
    model: (fixed) => [
      token,
      app({
        mounts: { '/key': volume.secret(token, { items: [{ key: fixed ? 'token' : 'taken', path: 'a' }] } as any) },
      }),
    ],
    reason: /FailedMount: .*references non-existent secret key: taken/,
  },
  {
    code: 'mount/undefined-variable',
    name: 'a subPathExpr',
    model: (fixed) =>
      app({
        env: { POD: fixed ? env.field('metadata.name') : '' },
        mounts: { '/logs': { volume: volume.emptyDir(), subPathExpr: '$(POD)' } },
      }),
    reason: /CreateContainerConfigError: missing value for POD/,
  },
  {
    code: 'env/unknown-container',
    name: 'the limit of a container that is not there',
    model: (fixed) => app({ env: { CPUS: env.resource('limits.cpu', { container: fixed ? 'main' : 'mian' }) } }),
    reason: /CreateContainerConfigError: container mian not found/,
  },
  {
    code: 'probe/unknown-port-name',
    name: 'a readiness probe',
    model: (fixed) =>
      app({ ports: { http: 8080 }, readinessProbe: probe.tcp({ port: fixed ? 'http' : 'web', periodSeconds: 2 }) }),
    reason: /Unhealthy: Readiness probe errored.*"web"/,
  },
  {
    code: 'hook/unknown-port-name',
    name: 'a postStart hook',
    // The sidecar is serving before the hook runs.
    model: (fixed) =>
      app(
        {
          env: { PORT: 9090 },
          ports: { http: 8080 },
          lifecycle: { postStart: hook.http('/', fixed ? 'http' : 'web') },
        },
        {
          initContainers: {
            side: {
              image,
              restartPolicy: 'Always',
              startupProbe: probe.tcp({ port: 8080, periodSeconds: 1, failureThreshold: 300 }),
            },
          },
        },
      ),
    reason: /FailedPostStartHook/,
  },
  {
    code: 'volume/disabled-type',
    name: 'a gitRepo',
    model: (fixed) => app({ mounts: { '/src': fixed ? volume.emptyDir() : { gitRepo: { repository: '/src.git' } } } }),
    reason: /FailedMount: .*git-repo volume plugin has been disabled/,
  },
  {
    code: 'pod/cannot-be-created',
    name: 'a priority in a template',
    model: (fixed) => app({}, { pod: { priority: fixed ? undefined : 1000 } }),
    reason: /FailedCreate: .*priority \(1000\) must not be provided/,
  },
  {
    code: 'pod/cannot-be-created',
    name: 'a StatefulSet with a long name',
    model: (fixed) => statefulSet('a'.repeat(fixed ? 52 : 60), { containers: { main: { image } } }),
    reason: /FailedCreate: .*must be no more than 63/,
  },
  {
    code: 'name/unlisted',
    name: 'a Secret that is not there',
    model: (fixed) => [fixed && token, app({ envFrom: [{ secretRef: { name: 'token' } }] })],
    reason: /CreateContainerConfigError: secret "token" not found/,
  },
  {
    code: 'volume/not-writable',
    name: 'a new disk',
    model: (fixed) => [disk, app({ mounts: { '/data': disk } }, { ...recreate, ...fsGroup(fixed) })],
    inside: ['touch /data/a && echo written', /Permission denied/, 'written'],
  },
  {
    code: 'volume/not-readable',
    name: 'the mode 0o400',
    model: (fixed) => [
      token,
      app({ mounts: { '/key': volume.secret(token, { defaultMode: 0o400 }) } }, fsGroup(fixed)),
    ],
    inside: ['cat /key/token', /Permission denied/, 'text'],
  },
  {
    code: 'mount/missing-file',
    name: 'a subPath',
    model: (fixed) => [settings, app({ mounts: { '/mode': { volume: settings, subPath: fixed ? 'mode' : 'mood' } } })],
    inside: ['cat /mode', /Is a directory/, 'fast'],
  },
  {
    code: 'env/lost-dollar',
    name: 'a password',
    model: (fixed) => app({ env: { A: fixed ? env.literal('pa$$word') : 'pa$$word' } }),
    inside: ['echo "$A"', 'pa$word', 'pa$$word'],
  },
  {
    code: 'env/defined-later',
    name: 'the declared order',
    model: (fixed) => app({ env: { A: '$(B)', B: 'b' }, envOrder: fixed ? undefined : 'declared' }),
    inside: ['echo "$A"', '$(B)', 'b'],
  },
  {
    code: 'env/undefined-variable',
    name: 'a typo',
    model: (fixed) => app({ env: { HOST: 'db', A: fixed ? '$(HOST)' : '$(HOTS)' } }),
    inside: ['echo "$A"', '$(HOTS)', 'db'],
  },
  {
    code: 'env/undefined-variable',
    name: "a Service's variable with no service links",
    model: (fixed) => [
      service('cache', { ports: { main: 6379 } }),
      app({ env: { A: '$(CACHE_SERVICE_PORT)' } }, { pod: { enableServiceLinks: fixed } }),
    ],
    // The kubelet may hear of the first pod before it hears of the Service.
    next: RESTART,
    inside: ['echo "$A"', '$(CACHE_SERVICE_PORT)', '6379'],
  },
  {
    code: 'command/cannot-start',
    name: 'arguments in the name of the program',
    model: (fixed) => app({ command: fixed ? ['serve', 'now'] : ['serve now'] }),
    reason: /(StartError|RunContainerError): .*serve now. not found/,
  },
  {
    code: 'command/cannot-start',
    name: 'a script with the default mode',
    model: (fixed) => [
      scripts,
      app({
        command: ['/s/run.sh'],
        mounts: { '/s': fixed ? volume.configMap(scripts, { defaultMode: 0o555 }) : scripts },
      }),
    ],
    reason: /(StartError|RunContainerError): .*(ermission denied|not permitted)/,
  },
  {
    code: 'command/cannot-start',
    name: 'a script that only root may run, with fsGroup, through a shell',
    model: (fixed) => [
      scripts,
      app(
        {
          ...serving(),
          command: ['sh', '-c', '/s/run.sh'],
          mounts: { '/s': volume.configMap(scripts, { defaultMode: fixed ? 0o754 : 0o744 }) },
        },
        fsGroup(true),
      ),
    ],
    reason: /Error: .*run.sh: Permission denied/,
  },
  {
    code: 'command/cannot-start',
    name: 'a script that is not there',
    model: (fixed) => [
      scripts,
      app({
        command: [fixed ? '/s/run.sh' : '/s/rnu.sh'],
        mounts: { '/s': volume.configMap(scripts, { defaultMode: 0o555 }) },
      }),
    ],
    reason: /(StartError|RunContainerError): .*rnu.sh. not found/,
  },
  {
    code: 'command/will-fail',
    name: 'a probe',
    model: (fixed) => app({ readinessProbe: probe.exec(fixed ? ['ls', '/'] : ['ls /'], { periodSeconds: 2 }) }),
    reason: /Unhealthy: Readiness probe .*ls \//,
  },
  {
    code: 'command/lost-arguments',
    name: 'a script in two words',
    model: (fixed) =>
      app({ ...serving(), command: ['sh', '-c'], args: fixed ? ['timeout 3600 serve'] : ['timeout', '3600', 'serve'] }),
    reason: /Error: [^]*Usage: timeout/,
  },
  {
    code: 'config/missing-key',
    name: 'a variable from binaryData',
    model: (fixed) => [scripts, app({ env: { A: scripts.key(fixed ? 'run.sh' : 'BLOB') } })],
    reason: /CreateContainerConfigError: couldn't find key BLOB/,
  },
  {
    code: 'env/not-expanded',
    name: "the pod's address in a probe",
    model: (fixed) =>
      app({
        env: { IP: env.field('status.podIP') },
        readinessProbe: probe.exec(fixed ? ['sh', '-c', 'test -n "$IP"'] : ['test', '-n', '$(IP)']),
      }),
    reason: /Unhealthy: Readiness probe failed/,
  },
  {
    code: 'env/not-expanded',
    name: 'a variable in a hook',
    model: (fixed) =>
      app({
        env: { A: 'a' },
        mounts: { '/tmp': volume.emptyDir() },
        lifecycle: { postStart: hook.exec(fixed ? ['sh', '-c', 'touch /tmp/$A'] : ['touch', '/tmp/$(A)']) },
      }),
    inside: ['ls /tmp', '$(A)', 'a'],
  },
  ...(
    [
      ['a long value', { stringData: { A: 'a'.repeat(140_000) } }, /rgument list too long/],
      ['a zero byte', { data: { A: 'AAEC' } }, /(StartError|RunContainerError): .*(nul|invalid)/],
    ] as const
  ).map(([name, values, reason]) => ({
    code: 'env/unusable-value',
    name,
    model(fixed) {
      const source = secret('values', values);
      return [
        source,
        app({ ...serving(), ...(fixed ? { mounts: { '/values': source } } : { envFrom: [source] }) }, onRunc),
      ];
    },
    reason,
  })),
  ...(
    [
      ['a file inside a ConfigMap', 'token', {}],
      ["a file over a ConfigMap's key, on runc", 'mode', onRunc],
    ] as const
  ).map(([name, file, runtime]) => ({
    code: 'mount/not-a-directory',
    name,
    model: (fixed) => [
      settings,
      token,
      app(
        {
          mounts: fixed
            ? { '/etc/app': volume.projected([settings, token]), '/etc/app/keys': token }
            : { '/etc/app': settings, [`/etc/app/${file}`]: { volume: token, subPath: 'token' } },
        },
        runtime,
      ),
    ],
    reason: /(StartError|RunContainerError): .*not a directory/i,
  })),
  {
    code: 'mount/inside-read-only',
    name: 'one emptyDir in another',
    model: (fixed) =>
      app({ mounts: { '/a': { volume: volume.emptyDir(), readOnly: !fixed }, '/a/b': volume.emptyDir() } }, onRunc),
    reason: /(StartError|RunContainerError): .*read-only file system/,
  },
  {
    code: 'mount/inside-read-only',
    name: "a Secret where the account's token goes",
    model: (fixed) => [
      token,
      app(
        { mounts: { [fixed ? '/run/secrets/app' : '/run/secrets']: token } },
        { ...onRunc, serviceAccount: existing.serviceAccount('default') },
      ),
    ],
    reason: /(StartError|RunContainerError): .*read-only file system/,
  },
  {
    code: 'mount/file-as-directory',
    name: "nginx's configuration",
    model(fixed) {
      const site = configMap('site', { data: { 'default.conf': 'server { listen 8080; }' } });
      const file = { volume: site, subPath: fixed ? 'default.conf' : undefined };
      const mounts = { '/tmp': volume.emptyDir(), '/etc/nginx/conf.d/default.conf': file };
      return [site, app({ ...serving(), image: IMAGES.nginx, mounts })];
    },
    reason: /(StartError|RunContainerError): .*not a directory/i,
  },
  {
    code: 'mount/wrong-volume-mode',
    name: 'a file system as a device',
    model: (fixed) => [
      disk,
      app(
        fixed
          ? { mounts: { '/data': { volume: 'data' } } }
          : { volumeDevices: [{ name: 'data', devicePath: '/dev/data' }] },
        {
          ...recreate,
          ...fsGroup(true),
          volumes: { data: disk },
        },
      ),
    ],
    reason: /FailedMount: .*has volumeMode Filesystem, but is specified in volumeDevices/,
  },
  {
    code: 'security/missing-capability',
    name: 'chown in an init container',
    model(fixed) {
      const mounts = { '/data': disk };
      const securityContext = {
        runAsUser: 0,
        runAsNonRoot: false,
        capabilities: { add: fixed ? ['CHOWN', 'DAC_OVERRIDE'] : [] },
      };
      const own = { image, mounts, securityContext, command: ['chown', '1000', '/data'] };
      return [
        disk,
        app(
          { mounts, command: ['sh', '-c', 'touch /data/a && exec serve'], ...serving() },
          { ...recreate, initContainers: { own } },
        ),
      ];
    },
    reason: /Error: chown: \/data: Operation not permitted/,
  },
  {
    code: 'security/low-port',
    name: 'NET_BIND_SERVICE alone',
    model: (fixed) =>
      app(
        {
          ...serving(80),
          env: { PORT: 80 },
          securityContext: { capabilities: { add: fixed ? [] : ['NET_BIND_SERVICE'] } },
        },
        fixed ? sysctl('net.ipv4.ip_unprivileged_port_start', '0') : {},
      ),
    reason: /Error: httpd: bind: Permission denied/,
  },
  {
    code: 'security/unsafe-sysctl',
    name: 'net.core.somaxconn',
    model: (fixed) => onePod(sysctl(fixed ? 'net.ipv4.tcp_syncookies' : 'net.core.somaxconn', '1')),
    reason: /SysctlForbidden: .*net.core.somaxconn/,
  },
  {
    code: 'security/node-sysctl',
    name: 'vm.max_map_count',
    model: (fixed) => onePod(fixed ? {} : sysctl('vm.max_map_count', '262144')),
    reason: /SysctlForbidden: .*vm.max_map_count/,
  },
  {
    code: 'hook/outlasts-grace',
    name: 'a long sleep',
    model: (fixed) => [
      disk,
      app(
        {
          mounts: { '/data': disk },
          lifecycle: { preStop: hook.exec(['sh', '-c', `sleep ${fixed ? 1 : 600}; touch /data/done`]) },
        },
        { ...recreate, pod: { ...fsGroup(true).pod, terminationGracePeriodSeconds: fixed ? 300 : 2 } },
      ),
    ],
    next: RESTART,
    inside: ['ls /data', '', 'done'],
  },
  {
    code: 'probe/node-address',
    name: 'loopback',
    model: (fixed) =>
      app({ ports: [8080], readinessProbe: probe.tcp({ host: fixed ? undefined : '127.0.0.1', periodSeconds: 2 }) }),
    reason: /Unhealthy: Readiness probe failed: dial tcp 127.0.0.1:8080/,
  },
  {
    code: 'volume/claim-twice',
    name: 'a read-only use beside another',
    model: (fixed) => [
      disk,
      app(
        {
          mounts: {
            '/a': disk,
            '/b': fixed ? { volume: disk, readOnly: true } : volume.persistentVolumeClaim(disk, { readOnly: true }),
          },
        },
        { ...recreate, ...fsGroup(true) },
      ),
    ],
    // It makes no event, and writes this after two minutes.
    logged: /unmounted volumes=\[pvc-data.*deadline exceeded/,
  },
  {
    code: 'volume/overlapping-paths',
    name: 'a file that is also a folder',
    model(fixed) {
      const items = ['a', fixed ? 'c/b' : 'a/b'].map((path) => ({ key: 'mode', path }));
      return [settings, app({ mounts: { '/files': volume.configMap(settings, { items }) } })];
    },
    reason: /FailedMount: .*(not a directory|is a directory)/,
  },
  {
    code: 'volume/disabled-type',
    name: 'GlusterFS',
    model: (fixed) =>
      app({ mounts: { '/a': fixed ? volume.emptyDir() : { glusterfs: { endpoints: 'a', path: 'a' } } } }),
    reason: /FailedMount: .*no volume plugin matched/,
  },
  {
    code: 'api/deprecated',
    name: 'a hook that opens a socket',
    model: (fixed) => app({ lifecycle: { postStart: fixed ? hook.exec(['true']) : { tcpSocket: { port: 8080 } } } }),
    reason: /FailedPostStartHook/,
  },
  {
    code: 'volume/not-shared',
    name: 'two pods and a claim for one',
    model: (fixed) => [
      onlyOnePod,
      app({ mounts: { '/data': onlyOnePod } }, { ...recreate, ...fsGroup(true), replicas: fixed ? 1 : 2 }),
    ],
    reason: /FailedScheduling: .*ReadWriteOncePod/,
    ready: 1,
  },
  {
    code: 'rollout/volume-deadlock',
    name: 'a claim for one pod',
    model: (fixed) => [
      onlyOnePod,
      app({ mounts: { '/data': onlyOnePod } }, { ...(fixed && recreate), ...fsGroup(true) }),
    ],
    next: RESTART,
    reason: /FailedScheduling: .*ReadWriteOncePod/,
    ready: 1,
  },
  {
    code: 'quota/exceeded',
    name: 'a request above the quota',
    model: (fixed) => [
      limiting('ResourceQuota', { hard: { memory: '100Mi' } }),
      app({ resources: { requests: { memory: fixed ? '50Mi' : '200Mi' } } }),
    ],
    reason: /FailedCreate: .*exceeded quota: team/,
  },
  {
    code: 'quota/no-room-to-roll',
    name: 'a quota of one pod',
    model: (fixed) => [limiting('ResourceQuota', { hard: { pods: fixed ? 2 : 1 } }), app({})],
    next: RESTART,
    reason: /FailedCreate: .*exceeded quota: team/,
    ready: 1,
  },
  {
    code: 'quota/no-room-to-scale',
    name: 'a quota of one pod',
    model: (fixed) => [
      limiting('ResourceQuota', { hard: { pods: fixed ? 2 : 1 } }),
      app({ resources: { requests: { cpu: '10m' } } }, { ...recreate, autoscale: { max: 2, cpuPercent: 70 } }),
    ],
    next: ['scale', 'deployment/app', '--replicas=2'],
    reason: /FailedCreate: .*exceeded quota: team/,
    ready: 1,
  },
  {
    code: 'quota/outside-limit-range',
    name: 'a limit above the maximum',
    model: (fixed) => [
      limiting('LimitRange', { limits: [{ type: 'Container', max: { memory: '100Mi' } }] }),
      app({ resources: { limits: { memory: fixed ? '100Mi' : '200Mi' } } }),
    ],
    reason: /FailedCreate: .*maximum memory usage per Container is 100Mi/,
  },
  {
    code: 'quota/unstated-amount',
    name: 'no request under a quota',
    model: (fixed) => [
      limiting('ResourceQuota', { hard: { memory: '100Mi' } }),
      app(fixed ? { resources: { requests: { memory: '50Mi' } } } : {}),
    ],
    reason: /FailedCreate: .*must specify memory/,
  },
];
