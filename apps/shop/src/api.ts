import { probe, ref } from '@kubeloom/core';
import { acme } from './acme';
import { connection, db, migrate } from './database';
import { release } from './inputs';

/** PostgREST, which serves the schema `api` as JSON. */
export const api = acme.webService('api', {
  image: 'postgrest/postgrest:v12.2.3',
  securityContext: { runAsUser: 1000 },
  port: 3000,
  ports: { admin: 3001 },
  env: {
    ...connection,
    PGRST_DB_URI: 'postgresql://',
    PGRST_DB_SCHEMAS: 'api',
    PGRST_DB_ANON_ROLE: 'visitor',
    PGRST_ADMIN_SERVER_PORT: 3001,
  },
  readinessProbe: probe.http('/ready', { port: 'admin' }),
  after: [migrate],
  network: { allowFrom: [{ peer: ref.deployment('web'), ports: ['http'] }], allowTo: [db] },
});

/** Each stage's last layer. Variables keep the order of their layers, and another order would restart the pods. */
export const released = { containers: { main: { env: { PGRST_APP_SETTINGS_RELEASE: release } } } };
