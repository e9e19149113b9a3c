import { probe, ref } from '@kubeloom/core';
import { acme } from './acme';
import { connection, db, migrate } from './database';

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

/** Production stays a release behind, on bigger pods with more connections and no CPU limit. */
export const productionApi = api
  .with({ containers: { main: { image: 'postgrest/postgrest:v12.2.2', resources: acme.sizes.medium } } })
  .with({ containers: { main: { env: { PGRST_DB_POOL: 20 }, resources: { limits: { cpu: null } } } } });
