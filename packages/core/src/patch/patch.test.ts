import { deployment, raw } from '..';
import { codes, image, main, names, podSpec, valid, web } from '../testing/model';

const onPod = (spec) => ({ spec: { template: { spec } } });
const onMain = (fields) => onPod({ containers: [{ name: 'main', ...fields }] });

test('a patch still hits its container after a sidecar is added ahead of it', () => {
  const { containers } = podSpec(
    deployment('web', { containers: { proxy: { image }, main: { image } }, patch: onMain({ tty: true }) }),
  );
  expect(containers.map(({ name, tty }) => [name, tty])).toEqual([
    ['proxy', undefined],
    ['main', true],
  ]);
});

test('rendering twice, with a patch, gives the same bytes', () => {
  const workload = web({ env: { A: '1' } }, { patch: onMain({ env: [{ name: 'B', value: '2' }] }) });
  expect(JSON.stringify(valid(workload).objects)).toBe(JSON.stringify(valid(workload).objects));
  expect(names(main(workload).env)).toEqual(['A', 'B']);
});

test('patches apply in sequence, across layers', () => {
  const workload = web(
    {},
    { patch: [{ spec: { replicas: 1, paused: true } }, { spec: { replicas: 2, minReadySeconds: 4 } }] },
  );
  expect(valid(workload.with({ patch: { spec: { paused: null } } })).get('Deployment', 'web').spec).toMatchObject({
    replicas: 2,
    minReadySeconds: 4,
  });
  expect(valid(workload.with({ patch: { spec: { paused: null } } })).get('Deployment', 'web').spec).not.toHaveProperty(
    'paused',
  );
});

test('a list with no key is replaced, and directives delete or replace', () => {
  const patched = (fields) => main(web({ args: ['a'], env: { A: '1', B: '2' } }, { patch: onMain(fields) }));
  expect(patched({ args: ['b'] }).args).toEqual(['b']);
  expect(
    names(
      patched({
        env: [
          { name: 'A', $patch: 'delete' },
          { name: 'Z', $patch: 'delete' },
        ],
      }).env,
    ),
  ).toEqual(['B']);
  expect(names(patched({ env: [{ $patch: 'replace' }, { name: 'C' }] }).env)).toEqual(['C']);
  expect(patched({ securityContext: { $patch: 'replace', runAsUser: 5 } }).securityContext).toEqual({ runAsUser: 5 });
});

test('a port is matched by its number and protocol', () => {
  const ports = { udp: { containerPort: 53, protocol: 'UDP' }, tcp: 53 };
  const patch = onMain({
    ports: [
      { containerPort: 53, hostPort: 1 },
      { containerPort: 53, protocol: 'UDP', hostPort: 2 },
    ],
  });
  expect(main(web({ ports }, { patch })).ports.map(({ hostPort }) => hostPort)).toEqual([2, 1]);
});

test('a patched value is made canonical and is checked', () => {
  expect(main(web({}, { patch: onMain({ resources: { limits: { cpu: '1000m' } } }) })).resources.limits.cpu).toBe('1');
  expect(codes(web({}, { patch: { spec: { replicsa: 1 } } }))).toEqual(['schema/unknown-field']);
});

test("a companion has its own patch, and the workload's does not reach it", () => {
  const result = valid(
    web(
      { ports: [80] },
      { patch: { metadata: { labels: { a: 'b' } } }, expose: { patch: { spec: { type: 'NodePort' } } } },
    ),
  );
  expect([result.get('Service', 'web').spec.type, result.get('Service', 'web').metadata.labels]).toEqual([
    'NodePort',
    undefined,
  ]);
});

test('a custom kind is patched as plain JSON', () => {
  const widget = raw(
    { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a' }, spec: { list: [1], keep: true, drop: 1 } },
    { patch: { spec: { list: [2], drop: null } } },
  );
  expect(valid(widget).objects[0].spec).toEqual({ list: [2], keep: true });
});

test.each([
  { metadata: { name: 'other' } },
  { metadata: { namespace: 'other' } },
  { kind: 'Job' },
  { spec: { selector: { matchLabels: { a: 'b' } } } },
  { metadata: null },
  { $patch: 'delete' },
])('%j cannot change identity', (patch) => expect(codes(web({}, { patch }))).toEqual(['patch/changes-identity']));

test('an item without its key, or an unknown directive, is an error', () => {
  expect(codes(web({}, { patch: onPod({ containers: [{ tty: true }] }) }))).toEqual(['patch/invalid']);
  expect(codes(web({}, { patch: { spec: { $patch: 'merge' } } }))).toEqual(['patch/invalid']);
});

test('a list that is replaced is taken as given, even where a key repeats', () => {
  const env = [{ $patch: 'replace' }, { name: 'A', value: '1' }, { name: 'A', value: '2' }];
  expect(main(web({}, { patch: onMain({ env }) })).env).toEqual(env.slice(1));
});
