import {
  cronJob,
  daemonSet,
  deployment,
  existing,
  input,
  job,
  persistentVolumeClaim,
  statefulSet,
  volume,
} from '../..';
import { codes, image } from '../../testing/model';

const claimOf = (mode: any) => persistentVolumeClaim('data', { storage: '1Gi', accessModes: [mode] });
const [once, onePod, many] = ['ReadWriteOnce', 'ReadWriteOncePod', 'ReadWriteMany'].map(claimOf) as any[];
const using = (claim: any, props: object = {}, kind: any = deployment, name = 'web') =>
  kind(name, { profile: 'none', containers: { main: { image, mounts: { '/data': claim } } }, ...props });
const recreate = { strategy: { type: 'Recreate' } };

describe.each([once, onePod])('a claim for one node or pod (%#)', (claim) => {
  test.each([
    [{}, deployment, 'rollout/volume-deadlock'],
    [recreate, deployment, undefined],
    [{ strategy: { rollingUpdate: { maxSurge: 0, maxUnavailable: 1 } } }, deployment, undefined],
    [{ strategy: { rollingUpdate: { maxUnavailable: 1 } } }, deployment, undefined],
    [{ replicas: 0 }, deployment, undefined],
    [{ replicas: 2, ...recreate }, deployment, 'volume/not-shared'],
    [{ autoscale: { max: 3, metrics: [] }, ...recreate }, deployment, 'volume/not-shared'],
    [{}, statefulSet, undefined],
    [{ replicas: 2 }, statefulSet, 'volume/not-shared'],
    [{}, daemonSet, 'volume/not-shared'],
    [{ completions: 3 }, job, undefined],
    [{ parallelism: 3, completions: 1 }, job, undefined],
    [{ schedule: '@daily', job: { parallelism: 2 } }, cronJob, 'volume/not-shared'],
  ])('with %j', (props, kind, code) => {
    const found = codes([claim, using(claim, props, kind)]).filter((each) => !each.startsWith('autoscale/'));
    expect(found).toEqual(code ? [code] : []);
  });
});

test.each([{ scheduling: { near: 'self' } }, { pod: { nodeSelector: { 'kubernetes.io/hostname': 'a' } } }])(
  'pods on one node share ReadWriteOnce, and not ReadWriteOncePod: %j',
  (props) => {
    expect(codes([once, using(once, { replicas: 2, ...props })])).toEqual([]);
    expect(codes([onePod, using(onePod, { replicas: 2, ...props })])).toEqual(['volume/not-shared']);
  },
);

test('two workloads cannot share ReadWriteOncePod', () => {
  expect(codes([onePod, using(onePod, recreate), using(onePod, recreate, deployment, 'api')])).toEqual([
    'volume/not-shared',
  ]);
});

test('a shared claim, an unlisted one and an open count are not judged', () => {
  expect(codes([many, using(many, { replicas: 2 })])).toEqual([]);
  expect(codes(using(existing.persistentVolumeClaim('data'), { replicas: 2 }))).toEqual([]);
  const replicas = input('replicas', { type: 'number' });
  expect(codes([once, using(once, { replicas })], { inputs: [replicas] })).toEqual(['input/missing-value']);
});

test('a claim is one volume of a pod, however it is mounted', () => {
  const twice = (second: unknown) => using(many).with({ containers: { main: { mounts: { '/copy': second } } } });
  expect(codes([many, twice(volume.persistentVolumeClaim(many, { readOnly: true }))])).toEqual(['volume/claim-twice']);
  expect(codes([many, twice({ volume: many, readOnly: true })])).toEqual([]);
});
