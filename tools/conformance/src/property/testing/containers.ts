import { env, existing, hook, probe, volume, type ConfigReference } from '@kubeloom/core';
import type { Choices } from './genome';

export interface Sources {
  readonly config: ConfigReference<'ConfigMap'>;
  readonly secret: ConfigReference<'Secret'>;
}

export const TEXTS = ['a', 'b', '', 'on', '0755', '${HOME} %{x}', 'two\nlines "quoted" \\', 'é 🧵'];
export const FLAG = [true, false];
const IMAGES = [
  'nginx',
  'nginx:latest',
  'nginx:1.27',
  'registry.example:5000/shop/web:2',
  `busybox@sha256:${'a'.repeat(64)}`,
];
const MODES = [0o400, 0o644, 0];

export const stringMap = (c: Choices, name: string, values: readonly string[] = ['a', 'b', '']) =>
  c.map(name, ['example.com/team', 'tier'], (entry) => entry.pick('value', values));

export function volumeSource(c: Choices, { config, secret }: Sources): any {
  const items = (of: Choices) =>
    of.list('items', ['a', 'b'], (item, key) => ({ key, path: key, ...item.fields({ mode: MODES }) }));
  const downward = (of: Choices) => ({
    items: of.list('items', ['x', 'y', 'z'], (item, path) => ({
      path,
      ...item.pick('from', [
        { fieldRef: { fieldPath: 'metadata.name' } },
        { resourceFieldRef: { containerName: 'main', resource: 'limits.cpu' } },
      ]),
    })),
  });
  return c.oneOf('source', [
    () => config,
    () => secret,
    (v) => volume.emptyDir(v.fields({ medium: ['', 'Memory'], sizeLimit: ['0.5Gi', '100M'] })),
    (v) => volume.configMap(config, { items: items(v), ...v.fields({ defaultMode: MODES, optional: FLAG }) }),
    (v) => volume.secret(secret, { items: items(v), ...v.fields({ defaultMode: MODES, optional: FLAG }) }),
    (v) => volume.hostPath('/var/log', v.fields({ type: ['', 'Directory'] })),
    (v) => volume.persistentVolumeClaim(existing.persistentVolumeClaim('data'), v.fields({ readOnly: FLAG })),
    (v) => ({ downwardAPI: downward(v) }),
    (v) =>
      volume.projected(
        v.list(
          'sources',
          ['config', 'secret', 'token', 'downward'],
          (source, key) => {
            const token = {
              serviceAccountToken: {
                path: 'token',
                ...source.fields({ expirationSeconds: [600, 3600], audience: ['', 'a'] }),
              },
            };
            return key === 'token'
              ? token
              : key === 'downward'
                ? { downwardAPI: downward(source) }
                : key === 'config'
                  ? config
                  : secret;
          },
          1,
        ),
        v.fields({ defaultMode: MODES }),
      ),
    (v) => ({
      ephemeral: {
        volumeClaimTemplate: {
          spec: {
            accessModes: ['ReadWriteOnce'],
            resources: { requests: { storage: v.pick('size', ['1.5Gi', '1G']) } },
            ...v.fields({ storageClassName: ['', 'fast'] }),
          },
        },
      },
    }),
    (v) => ({ nfs: { server: 'nfs.example', path: '/', ...v.fields({ readOnly: FLAG }) } }),
    (v) => ({
      csi: { driver: 'csi.example', volumeAttributes: stringMap(v, 'attributes'), ...v.fields({ readOnly: FLAG }) },
    }),
    () => ({ rbd: { monitors: ['ceph.example'], image: 'a' } }),
    () => ({ iscsi: { targetPortal: 'iscsi.example', iqn: 'iqn.2001-04.com.example:a', lun: 0 } }),
    () => ({ azureDisk: { diskName: 'a', diskURI: 'https://a.example/a.vhd' } }),
  ]);
}

function envValue(c: Choices, { config, secret }: Sources): any {
  return c.oneOf('value', [
    (v) => v.pick('text', [...TEXTS, 5, false]),
    (v) => v.pick('text', TEXTS),
    (v) => config.key('a', v.fields({ optional: FLAG })),
    (v) => secret.key('a', v.fields({ optional: FLAG })),
    (v) => env.field(v.pick('path', ['metadata.name', 'status.podIP'])),
    (v) => env.resource('limits.cpu', v.fields({ divisor: ['1m', '1000m', 1], container: ['main'] })),
  ]);
}

function someProbe(c: Choices, port: number): any {
  const timing = c.fields({
    initialDelaySeconds: [0, 5],
    timeoutSeconds: [0, 1, 3],
    periodSeconds: [10, 20],
    failureThreshold: [3, 6],
  });
  const headers = (p: Choices) =>
    p.list('headers', ['A', 'B'], (header, name) => ({ name, value: header.pick('value', ['', 'a']) }));
  return c.oneOf('action', [
    (p) =>
      probe.http(p.pick('path', ['', '/', '/healthz']), {
        port,
        httpHeaders: headers(p),
        ...p.fields({ scheme: ['HTTP', 'HTTPS'] }),
        ...timing,
      }),
    () => probe.tcp({ port, ...timing }),
    (p) => probe.grpc({ port, ...p.fields({ service: ['', 'health'] }), ...timing }),
    () => probe.exec(['true'], timing),
  ]);
}

function someHook(c: Choices, port: number): any {
  return c.oneOf('action', [
    () => hook.exec(['true']),
    () => hook.http('/quit', { port }),
    (h) => hook.sleep(h.pick('seconds', [0, 1])),
  ]);
}

export const seccompProfile = [{ type: 'RuntimeDefault' }, { type: 'Localhost', localhostProfile: 'a.json' }];

/** @param port - A port that no other container of the pod uses. Only a container that runs on has probes and hooks. */
export function container(
  c: Choices,
  sources: Sources,
  volumes: readonly string[],
  port: number,
  runsOn: boolean,
): any {
  const amounts = (name: string, cpu: readonly unknown[], memory: readonly string[]) =>
    c.map(name, ['cpu', 'memory', 'ephemeral-storage'], (each, key) =>
      each.pick('amount', key === 'cpu' ? cpu : memory),
    );
  const extraPorts = c.map('ports', [`a${port}`, `b${port}`], (each, name) => ({
    containerPort: port + (name.startsWith('a') ? 1 : 2),
    ...each.fields({ protocol: ['TCP', 'UDP'], hostPort: [0] }),
  }));
  return {
    image: c.pick('image', IMAGES),
    ...c.fields({
      imagePullPolicy: ['Always', 'IfNotPresent', 'Never'],
      command: [[], ['run'], ['sh', '-c', '']],
      args: [[], ['a'], ['b', 'a']],
      workingDir: ['', '/srv'],
      stdin: FLAG,
      terminationMessagePath: ['/tmp/last'],
      terminationMessagePolicy: ['File', 'FallbackToLogsOnError'],
    }),
    ports: { ...extraPorts, [`p${port}`]: port },
    env: c.map('env', ['A', 'B', 'C', 'D', 'E'], (each) => envValue(each, sources)),
    envFrom: c.list('envFrom', ['config', 'secret'], (each, key) =>
      env.from(sources[key as keyof Sources], each.fields({ prefix: ['', 'X_'], optional: FLAG })),
    ),
    mounts: c.map('mounts', ['/a', '/b', '/c'], (mount) => ({
      volume:
        volumes.length > 0 && mount.pick('declared', FLAG)
          ? mount.pick('volume', volumes)
          : volumeSource(mount, sources),
      ...mount.fields({ readOnly: FLAG, subPath: ['', 'a'], mountPropagation: ['None', 'HostToContainer'] }),
    })),
    resources: {
      requests: amounts('requests', [0.25, '100m', '0.0005'], ['0.5Gi', '100M']),
      limits: amounts('limits', ['1000m', 2], ['1024Mi', '1.5Gi']),
    },
    securityContext: c.maybe('securityContext', (s) =>
      s.fields({
        runAsUser: [1000, 2000],
        runAsGroup: [0, 1000],
        readOnlyRootFilesystem: FLAG,
        privileged: [false],
        capabilities: [{ add: ['NET_BIND_SERVICE'] }, { add: [], drop: ['ALL'] }],
        seccompProfile,
        appArmorProfile: [{ type: 'RuntimeDefault' }],
        seLinuxOptions: [{ level: 's0', user: '' }],
      }),
    ),
    ...(runsOn && {
      readinessProbe: c.maybe('readiness', (p) => someProbe(p, port)),
      livenessProbe: c.maybe('liveness', (p) => someProbe(p, port)),
      startupProbe: c.maybe('startup', (p) => someProbe(p, port)),
      lifecycle: c.maybe('lifecycle', (l) => ({
        postStart: l.maybe('postStart', (h) => someHook(h, port)),
        preStop: l.maybe('preStop', (h) => someHook(h, port)),
      })),
    }),
  };
}
