import type { KubernetesObject } from '../../values/objects';
import type { KindInfo, Link, ProvidedObject } from '../info/kind-info';
import { fieldAt, fieldsAt, namesAt, READY, secretsAt } from '../info/links';
import { whenDeleted } from '../info/update';

const group = 'postgresql.cnpg.io';
const POSTGRES = 5432;
const STATUS = 8000;
const BOOTSTRAP_SECRETS = ['initdb', 'recovery', 'pg_basebackup'].map((way) => `spec.bootstrap.${way}.secret`);
const CREDENTIALS = 'username user password dbname host hostname port pgpass uri jdbc-uri fqdn-uri fqdn-jdbc-uri'.split(
  ' ',
);
const KEY_PAIR = ['tls.crt', 'tls.key'];

const clusterLabel = ({ metadata }: KubernetesObject): Record<string, string> => ({ 'cnpg.io/cluster': metadata.name });
const poolerLabel = ({ metadata }: KubernetesObject): Record<string, string> => ({
  'cnpg.io/poolerName': metadata.name,
});
const ofCluster = (object: KubernetesObject): Link[] =>
  namesAt(object, 'spec.cluster.name', { kind: 'Cluster', group });
const givesNone =
  (...paths: string[]) =>
  (cluster: KubernetesObject): boolean =>
    paths.every((path) => fieldAt(cluster, path) === undefined);

function secret(
  ending: string,
  keys: readonly string[],
  isMade: (cluster: KubernetesObject) => boolean,
): ProvidedObject<KubernetesObject, 'Secret'> {
  return {
    kind: 'Secret',
    name: (cluster) => (isMade(cluster) ? `${cluster.metadata.name}-${ending}` : undefined),
    keys: () => keys,
  };
}

function service(type: string): ProvidedObject<KubernetesObject, 'Service'> {
  const isDisabled = (cluster: KubernetesObject): boolean =>
    fieldsAt(cluster, 'spec.managed.services.disabledDefaultServices.*').some(({ value }) => value === type);
  return {
    kind: 'Service',
    name: (cluster) => (isDisabled(cluster) ? undefined : `${cluster.metadata.name}-${type}`),
    ports: () => [{ name: 'postgres', port: POSTGRES, scheme: 'postgresql' }],
    selector: clusterLabel,
  };
}

export const cloudNativePg = [
  {
    group,
    kind: 'Cluster',
    pods: (cluster) => ({
      labels: clusterLabel(cluster),
      ports: [
        { name: 'postgresql', port: POSTGRES },
        { name: 'metrics', port: 9187 },
        { name: 'status', port: STATUS },
      ],
      traffic: {
        operatorPort: STATUS,
        peerPort: (fieldAt(cluster, 'spec.instances') ?? 1) === 1 ? undefined : POSTGRES,
        callsApiServer: true,
      },
    }),
    needs: (cluster) =>
      secretsAt(cluster, ...BOOTSTRAP_SECRETS, 'spec.superuserSecret', 'spec.managed.roles.*.passwordSecret'),
    provides: {
      secret: secret('app', CREDENTIALS, givesNone(...BOOTSTRAP_SECRETS)),
      superuserSecret: secret(
        'superuser',
        CREDENTIALS,
        (cluster) => !!fieldAt(cluster, 'spec.enableSuperuserAccess') && givesNone('spec.superuserSecret')(cluster),
      ),
      caSecret: secret(
        'ca',
        ['ca.crt', 'ca.key'],
        (cluster) =>
          !fieldAt(cluster, 'spec.certificates.serverCASecret') ||
          !fieldAt(cluster, 'spec.certificates.clientCASecret'),
      ),
      serverSecret: secret('server', KEY_PAIR, givesNone('spec.certificates.serverTLSSecret')),
      replicationSecret: secret('replication', KEY_PAIR, givesNone('spec.certificates.replicationTLSSecret')),
      rw: service('rw'),
      ro: service('ro'),
      r: service('r'),
    },
    readyWhen: READY,
    dataLoss: whenDeleted('its databases'),
  },
  {
    group,
    kind: 'Pooler',
    pods: (pooler) => ({
      labels: poolerLabel(pooler),
      ports: [
        { name: 'pgbouncer', port: POSTGRES },
        { name: 'metrics', port: 9127 },
      ],
      traffic: { callsApiServer: true },
    }),
    needs: ofCluster,
    provides: {
      service: {
        kind: 'Service',
        name: ({ metadata }) => metadata.name,
        ports: () => [{ name: 'pgbouncer', port: POSTGRES, scheme: 'postgresql' }],
        selector: poolerLabel,
      },
    },
  },
  { group, kind: 'Database', needs: ofCluster, readyWhen: { fields: { 'status.applied': 'true' } } },
  { group, kind: 'Publication', needs: ofCluster },
  { group, kind: 'Subscription', needs: ofCluster },
  { group, kind: 'Backup', needs: ofCluster },
  { group, kind: 'ScheduledBackup', needs: ofCluster },
  { group, kind: 'ClusterImageCatalog', scope: 'cluster' },
] as const satisfies readonly KindInfo[];
