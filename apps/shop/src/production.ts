import { existing, httpRoute, secret, type BundleItem } from '@kubeloom/core';
import { acme } from './acme';
import { api, released } from './api';
import { clients, connection, db, expire, migrate, postgres, schema } from './database';
import { certificate, externalSecret, gateway, podMonitor, scaledObject } from './generated/kinds';
import { host } from './inputs';
import { site, web } from './web';

// The Secret is empty here, and External Secrets fills it from the company's vault. If the operator owned the Secret,
// a Terraform stack that was applied with a password would delete it.
const login = secret('db', { writtenByOthers: ['data'] });
const password = externalSecret('db', {
  spec: {
    secretStoreRef: existing.object('ClusterSecretStore', 'vault'),
    target: { name: login, creationPolicy: 'Merge' },
    data: [{ secretKey: 'password', remoteRef: { key: 'shop/db-password' } }],
  },
});

const tls = certificate('web', {
  spec: { secretName: 'web-tls', dnsNames: [host], issuerRef: existing.object('ClusterIssuer', 'letsencrypt') },
});
const edge = gateway('web', {
  spec: {
    gatewayClassName: existing.object('GatewayClass', 'public'),
    listeners: [
      { name: 'https', hostname: host, port: 443, protocol: 'HTTPS', tls: { certificateRefs: [tls.secret] } },
    ],
  },
});
const route = httpRoute('web', { parentRefs: [edge], hostnames: [host], rules: [{ backendRefs: [web] }] });

/** It stays a release behind, on bigger pods with more connections and no CPU limit. Prometheus may scrape it. */
const productionApi = api
  .with({ containers: { main: { image: 'postgrest/postgrest:v12.2.2', resources: acme.sizes.medium } } })
  .with({ containers: { main: { env: { PGRST_DB_POOL: 20 }, resources: { limits: { cpu: null } } } } })
  .with(released)
  .with({
    network: {
      allowFrom: [
        { peer: web, ports: ['http'] },
        { peer: existing.namespace('monitoring'), ports: ['admin'] },
      ],
    },
  });
const monitor = podMonitor('api', {
  spec: { selector: productionApi, podMetricsEndpoints: [{ port: 'admin', interval: '30s' }] },
});

const TAKE_ONE =
  'delete from api.reservations where ctid = (select ctid from api.reservations limit 1 for update skip locked) returning *';

/** Takes reservations off the queue, and prints each. KEDA runs a pod for every 20 that wait, and none when none do. */
const packer = acme.worker('packer', {
  ...postgres,
  tier: 'batch',
  command: ['sh', '-c', `while psql -Atq -c '${TAKE_ONE}'; do sleep 5; done`],
  env: connection,
  after: [migrate],
  network: { allowTo: [db] },
});
const backlog = {
  host: 'db.shop-prod.svc',
  port: '5432',
  sslmode: 'disable',
  dbName: connection.PGDATABASE,
  userName: connection.PGUSER,
  passwordFromEnv: 'PGPASSWORD',
  query: 'select count(*) from api.reservations',
  targetQueryValue: '20',
};
const scaler = scaledObject('packer', {
  spec: { scaleTargetRef: packer, maxReplicaCount: 10, triggers: [{ type: 'postgresql', metadata: backlog }] },
});

const productionDb = db.with({
  after: [password],
  network: { allowFrom: [...clients, packer, existing.namespace('keda')] },
});

/** The shop on a cluster that has cert-manager, External Secrets, the Gateway API, KEDA and the Prometheus operator. */
export const production: BundleItem[] = [
  [login, password],
  [productionDb, schema, migrate, expire],
  [productionApi, monitor],
  [packer, scaler],
  [site, web, tls, edge, route],
];
