// A program against the first release. Never edit it: a later release adds a file of its own beside this one.
import {
  bundle,
  clusterRole,
  clusterRoleBinding,
  configMap,
  cronJob,
  daemonSet,
  deployment,
  env,
  envPatch,
  existing,
  hook,
  httpRoute,
  ingress,
  job,
  namespace,
  networkPolicy,
  persistentVolumeClaim,
  pod,
  policy,
  priorityClass,
  probe,
  raw,
  role,
  roleBinding,
  secret,
  service,
  serviceAccount,
  statefulSet,
  volume,
  type Bundle,
} from '@kubeloom/core';
import { definePlatform } from '@kubeloom/platform';

const image = 'registry.example/app:1.4.2';
const containers = { main: { image } };
const rules = [{ apiGroups: [''], resources: ['pods'], verbs: ['get'] }];

function model(): Bundle {
  const settings = configMap('web.settings', {
    data: { 'web.toml': 'greeting = "é ${USER}"\n', b: '' },
    binaryData: { c: 'AAE=' },
    restartOnChange: true,
  });
  const clashing = configMap('web-settings');
  const long = configMap('x'.repeat(70));
  const password = secret('db', { stringData: { password: 'example' }, restartOnChange: true });
  const claim = persistentVolumeClaim('uploads', { storage: '1Gi' });
  const high = priorityClass('high', { value: 1000 });
  const account = serviceAccount('web', { rules, grants: [{ on: settings, verbs: ['get'] }], clusterRules: rules });
  const reader = role('reader', { rules });
  const viewer = clusterRole('shop:viewer', { rules });

  const db = statefulSet('db', {
    containers: {
      main: { image, ports: { sql: 5432 }, mounts: { '/data': { volume: 'data' } }, readinessProbe: probe.tcp() },
    },
    volumeClaimTemplates: { data: { storage: '0.5Gi', labels: { backup: 'daily' } } },
    headless: true,
    scheduling: { spread: { host: 'require' } },
  });
  const migrate = job('migrate', {
    rerun: 'onChange',
    after: [db],
    backoffLimit: 0,
    containers: {
      main: {
        image,
        args: ['up'],
        ports: [9000],
        env: { PASSWORD: password.key('password'), POD: env.field('metadata.name'), CPU: env.resource('limits.cpu') },
        mounts: { '/etc/web': settings, '/p': volume.projected([password, { serviceAccountToken: { path: 't' } }]) },
        resources: { limits: { cpu: 0.5 } },
        livenessProbe: probe.http('/'),
      },
    },
  });
  const web = deployment('web', {
    after: [migrate],
    serviceAccount: account,
    initContainers: { setup: { image: 'busybox' } },
    containers: {
      main: {
        image,
        ports: { http: 8080, dns: { containerPort: 53, protocol: 'UDP' } },
        env: {
          URL: `${db.url('sql', { scheme: 'postgres' })}?p=$(PASSWORD)`,
          EMPTY: '',
          COUNT: 3,
          PASSWORD: password.key('password'),
          APP: env.label('app'),
        },
        envFrom: [env.from(clashing, { prefix: 'A_' })],
        mounts: {
          '/etc/web': settings,
          '/etc/other': clashing,
          '/etc/long': long,
          '/etc/strict': volume.configMap(settings, { defaultMode: 0o400 }),
          '/run/db': { volume: password, readOnly: true },
          '/srv/uploads': claim,
          '/var/My_Cache': volume.emptyDir(),
        },
        resources: { requests: { cpu: 0.25, memory: '128Mi' }, limits: { memory: '0.5Gi' } },
        readinessProbe: probe.http('/healthz'),
        startupProbe: probe.grpc('http'),
        lifecycle: { preStop: hook.sleep(5) },
      },
    },
    volumes: { spare: volume.emptyDir() },
    scheduling: {
      priority: high,
      spread: { zone: 'prefer', rack: { mode: 'require', maxSkew: 2 } },
      near: { workload: db, topology: 'region', weight: 10 },
      awayFrom: db,
      nodes: { require: { pool: ['a', 'b'] }, prefer: { disk: 'ssd' } },
      tolerations: [{ key: 'spot', operator: 'Exists' }],
    },
    expose: { ports: { http: 80 } },
    autoscale: { min: 2, max: 4, cpuPercent: 70 },
    disruption: { maxUnavailable: 1 },
    network: { allowFrom: ['self'], allowTo: [db] },
  }).with({
    containers: { main: { env: { COUNT: 4, LAST: true } } },
    patch: { spec: { template: { spec: { containers: [{ name: 'main', env: [{ name: 'PATCHED', value: '1' }] }] } } } },
  });

  const standards = policy('standards', {
    defaults: { byKind: { Deployment: { sidecars: { log: { image } } } } },
    enforce: ({ name }) => ({ eachContainer: { env: { SERVICE: name } } }),
  });
  return bundle('shop', { namespace: 'shop', commonLabels: { team: 'shop' }, policies: [standards] }, [
    [namespace('shop'), settings, clashing, long, password, claim, high, account, reader, viewer, db, migrate, web],
    roleBinding('reader', { roleRef: reader, subjects: [account] }),
    clusterRoleBinding('shop:viewer', { roleRef: viewer, subjects: [account] }),
    deployment('y'.repeat(70), { containers, profile: 'none' }),
    daemonSet('agent', {
      containers: { main: { image, securityContext: { privileged: true } } },
      selector: { app: 'agent' },
    }),
    cronJob('web', { schedule: '@daily', containers }),
    job('once', { containers, selector: null }),
    pod('debug', { containers, serviceAccount: account, pod: { automountServiceAccountToken: false } }),
    service('front', { to: web, ports: [8080] }),
    ingress('web', { defaultBackend: web }),
    httpRoute('web', { parentRefs: [existing.gateway('edge')], rules: [{ backendRefs: [web] }] }),
    networkPolicy('deny', { allowFrom: [] }),
    raw({ apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a.b' } }, { scope: 'cluster' }),
    envPatch('proxy', existing.daemonSet('logs', { namespace: 'system' }), { container: 'logs', env: { A: '1' } }),
  ]);
}

function onPlatform(): Bundle[] {
  const acme = definePlatform({ name: 'acme' });
  const items = [
    acme.webService('web', { image }),
    acme.webService('large', { image, port: 3000, health: '/ready', size: 'large', pool: 'spot', tier: 'critical' }),
    acme.worker('mail', { image, pool: 'gpu' }),
    acme.task('seed', { image, pool: 'arm64', size: 'medium' }),
    acme.cronTask('report', { image, schedule: '@daily', tier: 'batch' }),
    acme.statefulService('db', { image, port: 5432, storage: { path: '/data', size: '1Gi' } }),
  ];
  return [acme.cluster, acme.team('orders', {}, items)];
}

/** `web.settings` and `web-settings` come to one address. */
export const shopOnTerraform = { resources: { 'ConfigMap/web-settings': { address: 'other_settings' } } };

export const bundles: readonly Bundle[] = [model(), ...onPlatform()];
