// A program against the second release. Never edit it: a later release adds a file of its own beside this one.
import {
  bundle,
  clusterRole,
  configMap,
  deployment,
  input,
  job,
  persistentVolumeClaim,
  priorityClass,
  raw,
  secret,
  type Bundle,
} from '@kubeloom/core';
import { definePlatform } from '@kubeloom/platform';

const tag = input('tag', { default: '1.4.2' });
const registry = input('registry', { type: 'string', prefix: 'registry.example/' });
const replicas = input('replicas', { default: 2, min: 1, max: 9 });
const level = input('log-level', { default: 'info', oneOf: ['debug', 'info'] });
const tracing = input('tracing', { default: false });
const password = input('db_password', { type: 'string', sensitive: true });

/** For the inputs that have no default. */
export const values = { registry: 'registry.example/mail', db_password: 'example' };

/** It has no namespace, so a module takes one as a variable. */
function portable(): Bundle {
  const image = `${registry}/app:${tag}`;
  const settings = configMap('web.settings', { data: { level }, restartOnChange: true });
  const db = secret('db', { stringData: { password }, restartOnChange: true });
  const migrate = job('migrate', { containers: { main: { image } }, rerun: 'onChange' });
  const web = deployment('web', {
    after: [migrate],
    replicas,
    containers: {
      main: {
        image,
        ports: { http: 8080 },
        env: { PASSWORD: db.key('password'), TRACING: `${tracing}` },
        mounts: { '/etc/web': settings },
      },
    },
    expose: true,
    scrape: true,
    network: { allowTo: [] },
  });
  const worker = deployment('worker', {
    containers: { main: { image } },
    keda: { triggers: [{ type: 'cron', metadata: { desiredReplicas: '1' } }] },
  });
  return bundle('mail', { inputs: [tag, registry, replicas, level, tracing, password] }, [
    [settings, db, migrate, web, worker],
    configMap('elsewhere', { namespace: 'other' }),
    configMap('x'.repeat(250)),
    persistentVolumeClaim('spool', { storage: '1Gi', protect: true }),
    priorityClass('high', { value: 1000 }),
    clusterRole('mail:viewer', { rules: [{ apiGroups: [''], resources: ['pods'], verbs: ['get'] }] }),
    raw({ apiVersion: 'projectcalico.org/v3', kind: 'NetworkPolicy', metadata: { name: 'web' } }),
  ]);
}

function onPlatform(): Bundle {
  const acme = definePlatform({ name: 'acme' });
  const rollout = { canary: { steps: [{ setWeight: 20 }] } };
  return acme.team('billing', {}, [acme.webService('api', { image: 'registry.example/api:1.4.2', rollout })]);
}

export const bundles: readonly Bundle[] = [portable(), onPlatform()];

function definition(group: string, kind: string, scope: string, versions: readonly string[]): object {
  const spec = {
    type: 'object',
    required: ['size'],
    properties: { size: { type: 'integer', minimum: 1 }, mode: { type: 'string', enum: ['fast', 'safe'] } },
    'x-kubernetes-validations': [{ rule: 'self.size % 2 == 1' }],
  };
  const schema = { openAPIV3Schema: { type: 'object', properties: { spec } } };
  const plural = `${kind.toLowerCase()}s`;
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      names: { kind, plural },
      scope,
      versions: versions.map((name, index) => ({ name, served: true, storage: index === 0, schema })),
    },
  };
}

/** With two versions, an initialism, one kind in two groups, and a reserved word. */
export const crds: readonly object[] = [
  definition('acme.example', 'Queue', 'Namespaced', ['v1', 'v1beta1']),
  definition('acme.example', 'DNSZone', 'Cluster', ['v1']),
  definition('acme.example', 'Function', 'Namespaced', ['v1']),
  definition('gateway.networking.k8s.io', 'Gateway', 'Namespaced', ['v1']),
  definition('networking.istio.io', 'Gateway', 'Namespaced', ['v1']),
];
