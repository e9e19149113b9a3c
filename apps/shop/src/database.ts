import { configMap, nameOf, probe, ref, volume } from '@kubeloom/core';
import { acme } from './acme';
import { SCHEMA } from './schema';

/** The image's `postgres` user. */
const USER = 70;
export const postgres = { image: 'postgres:17.2-alpine', securityContext: { runAsUser: USER, runAsGroup: USER } };
const password = ref.secret('db').key('password');

/** How psql and PostgREST find the database. */
export const connection = {
  PGHOST: nameOf(ref.service('db')),
  PGUSER: 'shop',
  PGDATABASE: 'shop',
  PGPASSWORD: password,
};

export const clients = [ref.deployment('api'), ref.job('migrate'), ref.cronJob('expire')];

export const db = acme.statefulService('db', {
  ...postgres,
  size: 'medium',
  tier: 'critical',
  port: 5432,
  storage: { path: '/var/lib/postgresql/data', size: '1Gi' },
  // initdb wants an empty folder of its own, which the root of a disk is not.
  env: { POSTGRES_USER: 'shop', POSTGRES_PASSWORD: password, PGDATA: '/var/lib/postgresql/data/17' },
  mounts: { '/var/run/postgresql': volume.emptyDir() },
  readinessProbe: probe.exec(['pg_isready', '--host=127.0.0.1', '--username=shop']),
  pod: { securityContext: { fsGroup: USER, fsGroupChangePolicy: 'OnRootMismatch' } },
  network: { allowFrom: clients },
});

export const schema = configMap('schema', { data: { 'schema.sql': SCHEMA }, restartOnChange: true });

export const migrate = acme.task('migrate', {
  ...postgres,
  command: ['sh', '-c', 'until pg_isready; do sleep 2; done; psql -1 -v ON_ERROR_STOP=1 -f /sql/schema.sql'],
  env: connection,
  mounts: { '/sql': schema },
  rerun: 'onChange',
  after: [db],
  network: { allowTo: [db] },
});

export const expire = acme.cronTask('expire', {
  ...postgres,
  schedule: '*/15 * * * *',
  tier: 'batch',
  command: ['psql', '-c', "delete from api.reservations where made < now() - interval '1 hour'"],
  env: connection,
  network: { allowTo: [db] },
});
