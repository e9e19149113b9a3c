import {
  bundle,
  configMap,
  deployment,
  env,
  hook,
  persistentVolumeClaim,
  probe,
  secret,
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
  /** How many pods get ready all the same. */
  readonly ready?: number;
  /** For a pod that starts either way: a script, and what it prints without the fix and with it. */
  readonly inside?: readonly [script: string, broken: string | RegExp, fixed: string | RegExp];
}

export const bundleOf = ({ model }: Pair, fixed: boolean, namespace: string): Bundle =>
  bundle('pair', { namespace }, [model(fixed)] as any);

const image = IMAGES.numeric;
const app = (main: object, more: object = {}) =>
  deployment('app', { containers: { main: { image, ...main } }, ...more });
const settings = configMap('settings', { data: { mode: 'fast' } });
const token = secret('token', { stringData: { token: 'text' } });
const disk = persistentVolumeClaim('data', { storage: '1Gi' });
const recreate = { strategy: { type: 'Recreate' } };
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
];
