import {
  bundle,
  cronJob,
  deployment,
  ingress,
  job,
  persistentVolumeClaim,
  raw,
  secret,
  serviceAccount,
  statefulSet,
} from '..';
import { build, syncWaves } from '../adapter';
import { checkJobsUnderArgoCd } from '../check/across/waves';
import { codes, image, web } from '../testing/model';
import { SYNC_WAVE } from './waves';

const main = (fields: any = {}) => ({ containers: { main: { image, ...fields } } });
const migrate = job('migrate', main());
const built = (items: any) => build(bundle('shop', { namespace: 'shop' }, [items]), { checks: [checkJobsUnderArgoCd] });
const wavesOf = (...items: any[]) =>
  Object.fromEntries([...syncWaves(built(items))].map(([{ id }, wave]) => [`${id.kind}/${id.name}`, wave]));
const inWave = (wave: number) => ({ annotations: { [SYNC_WAVE]: String(wave) } });

test("a budget is in its workload's wave, whatever its name", () => {
  const guarded = web({}, { after: [migrate], disruption: { name: 'budget', maxUnavailable: 1 } });
  const smoke = job('smoke', { ...main(), after: [guarded] });
  expect(wavesOf(migrate, guarded, smoke)).toEqual({
    'Deployment/web': 1,
    'PodDisruptionBudget/budget': 1,
    'Job/smoke': 2,
  });
});

test('what nothing waits for cannot hold up a later wave', () => {
  const backups = persistentVolumeClaim('backups', { storage: '1Gi' });
  const worker = deployment('worker', { ...main({ ports: [80] }), expose: true });
  const others = [
    backups,
    cronJob('backup', { ...main({ mounts: { '/b': backups } }), schedule: '@daily' }),
    job('seed', main()),
    ingress('worker', { defaultBackend: worker }),
    raw({
      apiVersion: 'keda.sh/v1alpha1',
      kind: 'ScaledObject',
      metadata: { name: 'worker' },
      spec: { scaleTargetRef: { name: 'worker' } },
    }),
  ];
  const moved = ['Deployment/web', ...others.map(({ kind, name }) => `${kind}/${name}`)];
  expect(wavesOf(migrate, worker, others, web({}, { after: [migrate] }))).toEqual(
    Object.fromEntries(moved.map((key) => [key, 1])),
  );
});

test('what an early Job may use without naming it stays early', () => {
  const data = persistentVolumeClaim('data', { storage: '1Gi' });
  const database = statefulSet('db', { ...main({ ports: [5432], mounts: { '/d': data } }), expose: true });
  const account = serviceAccount('migrate', { rules: [{ apiGroups: [''], resources: ['pods'], verbs: ['get'] }] });
  expect(wavesOf(data, database, account, migrate, web({}, { after: [migrate] }))).toEqual({ 'Deployment/web': 1 });
});

describe('a wave or hook set by hand', () => {
  const password = secret('db', { stringData: { password: 'x' } });
  const reader = (props: any) => job('migrate', { ...main({ envFrom: [password] }), ...props });
  const preSync = { annotations: { 'argocd.argoproj.io/hook': 'PreSync' } };

  test.each<[string, any[], boolean]>([
    ['puts a Job ahead of its Secret', [password, reader(inWave(-1))], true],
    ['puts both early', [password.with(inWave(-1)), reader(inWave(-1))], false],
    ['cancels an `after`', [migrate, web({}, { after: [migrate], ...inWave(0) })], true],
    ['keeps an `after`', [migrate, web({}, { after: [migrate], ...inWave(5) })], false],
    ['runs a hook before its Secret', [password, reader(preSync)], true],
    ['makes both hooks', [password.with(preSync), reader(preSync)], false],
  ])('%s', (_, items, isWarned) => expect(codes(items)).toEqual(isWarned ? ['sync-wave/out-of-order'] : []));
});

test('a Job with a TTL would run again, unless it is a hook', () => {
  const brief = migrate.with({ ttlSecondsAfterFinished: 60 });
  expect(built([brief]).diagnostics).toMatchObject([{ code: 'argocd/job-ttl', severity: 'warning' }]);
  expect(built([brief.with({ annotations: { 'argocd.argoproj.io/hook': 'Sync' } })]).diagnostics).toEqual([]);
});
