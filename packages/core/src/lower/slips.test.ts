import { cronJob, deployment, existing, job, networkPolicy, ref, service, volume } from '..';
import { codes, compiled, image, main, valid, web } from '../testing/model';

const containers = { main: { image } };
const inPod = (spec: object) => ({ patch: { spec: { template: { spec } } } });
const inMain = (fields: object) => inPod({ containers: [{ name: 'main', ...fields }] });
const fixes = (items: unknown) => compiled(items).diagnostics.map(({ fix }) => fix);

describe('a patch that repeats a key', () => {
  const volumes = { a: volume.emptyDir(), b: volume.emptyDir() };
  const twice = (item: object) => [item, item];

  test.each([
    ['container/duplicate-name', inPod({ containers: twice({ name: 'proxy', image }) })],
    ['volume/duplicate-name', inPod({ volumes: twice({ name: 'tmp', emptyDir: {} }) })],
    ['mount/duplicate-path', inMain({ volumeMounts: ['a', 'b'].map((name) => ({ name, mountPath: '/data' })) })],
  ])('is reported as %s, and loses neither item', (code, patch) => {
    expect(codes(web({}, { volumes, ...patch }))).toEqual([code]);
  });

  test('may add one port number for UDP and then for TCP', () => {
    const ports = [{ containerPort: 53, protocol: 'UDP' }, { containerPort: 53 }];
    expect(main(web({}, inMain({ ports }))).ports.map(({ protocol }: any) => protocol)).toEqual(['UDP', 'TCP']);
  });

  test('may delete an item and add it anew', () => {
    const env = [
      { name: 'A', $patch: 'delete' },
      { name: 'A', value: '2' },
    ];
    expect(main(web({ env: { A: '1' } }, inMain({ env }))).env).toEqual([{ name: 'A', value: '2' }]);
  });
});

describe('replicas', () => {
  test('stay when a later layer turns autoscale off', () => {
    const steady = web({}, { replicas: 2 }).with({ autoscale: false as never });
    expect(valid(steady).get('Deployment', 'web').spec.replicas).toBe(2);
  });

  test('cannot be patched in under autoscale', () => {
    const props = { autoscale: { max: 3 }, patch: { spec: { replicas: 2 } } };
    expect(codes(web({ resources: { requests: { cpu: 1 } } }, props))).toEqual(['autoscale/with-replicas']);
  });
});

describe('network rules', () => {
  const api = deployment('api', {
    containers: { main: { image, ports: { http: 8080 } } },
    expose: { ports: { http: 80 } },
  });
  const calling = (peer: unknown, ports: unknown) => web({}, { network: { allowTo: [{ peer, ports }] } });
  const named = service('named', { to: api, ports: { http: 81 } });

  test('null ports are every port, as when they are left out', () => {
    expect(valid([api, calling(api, null)]).objects).toEqual(valid([api, calling(api, undefined)]).objects);
  });

  test("warn of a Service's port in place of its pods'", () => {
    expect(fixes([api, calling(api, [80])])).toEqual(['Allow "http".']);
    expect(codes([api, named, calling(named, [81])])).toEqual(['network/service-port']);
  });

  test.each([[[8080]], [['http']], [[80, 8080]], [[9090]]])('take the ports %j as they are', (ports) => {
    expect(codes([api, calling(ref.service('api'), ports)])).toEqual([]);
  });

  test('cannot be turned off by policyTypes', () => {
    expect(codes(networkPolicy('all', { allowFrom: [], policyTypes: ['Egress'] }))).toEqual([
      'schema/conflicting-fields',
    ]);
  });

  test('cannot name a Job whose pod labels override its selector', () => {
    const migrate = job('migrate', { containers, pod: { labels: { 'app.kubernetes.io/name': 'shop' } } });
    expect(codes(migrate)).toEqual([]);
    expect(codes([migrate, web({}, { network: { allowFrom: [migrate] } })])).toEqual(['reference/no-selector']);
  });

  test('of a Job with an empty selector do not close the whole namespace', () => {
    expect(codes(job('migrate', { containers, selector: {}, network: { allowFrom: [] } }))).toEqual([
      'reference/no-selector',
    ]);
  });
});

test('a topology that is no slip for one of ours is a node label', () => {
  expect(codes(web({}, { scheduling: { spread: { rack: 'prefer', node: 'prefer' } } }))).toEqual([]);
  expect(fixes(web({}, { scheduling: { spread: { hostname: 'prefer' } } }))).toEqual(['Did you mean "host"?']);
});

test.each([
  ['Put it under `pod`.', web({}, { nodeSelector: { disk: 'ssd' } })],
  ['Put it on a container.', web({}, { env: { A: '1' } })],
  ['Put it under `job`.', cronJob('report', { containers, schedule: '@daily', backoffLimit: 2 } as any)],
  ["Write it as a map, with each item's name as its key.", web({ env: [{ name: 'A', value: '1' }] })],
  ['Mount it as `{ volume: source, readOnly }`.', web({ mounts: { '/tmp': { emptyDir: {}, readOnly: true } } })],
  ["A mount's path is its key.", web({ mounts: { '/tmp': { volume: volume.emptyDir(), mountPath: '/var' } } })],
])('what is written as in a manifest is told: %s', (fix, workload) => {
  expect(fixes(workload)).toEqual([fix]);
});

test('a namespace in place of the options of `existing` is not passed over', () => {
  const db = existing.secret('db', 'other' as never);
  expect(codes(web({ env: { PASSWORD: db.key('password') } }))).toEqual(['schema/wrong-type']);
});
