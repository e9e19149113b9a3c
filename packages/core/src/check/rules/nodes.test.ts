import { deployment, input, ref } from '../..';
import { codes, compiled, image, web } from '../../testing/model';

const requiring = (require: object, nodeSelector?: object) =>
  web({}, { scheduling: { nodes: { require } }, pod: { nodeSelector } });
const terms = (...alternatives: object[][]) => ({
  affinity: {
    nodeAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: {
        nodeSelectorTerms: alternatives.map((matchExpressions) => ({ matchExpressions })),
      },
    },
  },
});
const isIn = (...values: string[]) => ({ key: 'pool', operator: 'In', values });

test.each([
  requiring({ pool: ['a', 'b'] }, { pool: 'c' }),
  requiring({ pool: { operator: 'NotIn', values: ['a'] } }, { pool: 'a' }),
  requiring({ pool: { operator: 'DoesNotExist' } }, { pool: 'a' }),
  requiring({ 'kubernetes.io/arch': 'x86_64' }),
  web({}, { pod: terms([isIn('a'), isIn('b')]) }),
  web({}, { pod: { os: { name: 'linux' }, nodeSelector: { 'kubernetes.io/os': 'windows' } } }),
])('no node has the labels (%#)', (workload) => expect(codes(workload)).toEqual(['scheduling/no-node']));

test.each([
  requiring({ pool: ['a', 'b'] }, { pool: 'b' }),
  requiring(
    { pool: { operator: 'NotIn', values: ['a'] }, size: { operator: 'Gt', values: ['2'] } },
    { pool: 'b', size: '3' },
  ),
  requiring({ 'kubernetes.io/arch': ['x86_64', 'amd64'] }),
  web({}, { pod: terms([isIn('a'), isIn('b')], [isIn('c')]) }),
  web(
    {},
    {
      pod: terms([
        { key: 'pool', operator: 'DoesNotExist' },
        { key: 'pool', operator: 'NotIn', values: ['a'] },
      ]),
    },
  ),
])('some node may (%#)', (workload) => expect(codes(workload)).toEqual([]));

test('the message gives both demands, at the selector', () => {
  expect(compiled(requiring({ pool: 'general' }, { pool: 'spot' })).diagnostics).toMatchObject([
    { path: 'nodeSelector[pool]', message: expect.stringContaining('must be "spot", and also "general"') },
  ]);
});

test('a value that is not known may fit', () => {
  const pool = input('pool', { type: 'string' });
  for (const workload of [requiring({ pool: 'a' }, { pool }), requiring({ pool }, { pool: 'a' })])
    expect(codes(workload, { inputs: [pool] })).toEqual(['input/missing-value']);
});

test('a spread counts some pods', () => {
  const spread = (name: string) => {
    const labelSelector = { matchLabels: { 'app.kubernetes.io/name': name } };
    const constraint = { maxSkew: 1, topologyKey: 'rack', whenUnsatisfiable: 'DoNotSchedule', labelSelector };
    return codes(web({}, { pod: { topologySpreadConstraints: [constraint] } }));
  };
  expect([spread('web'), spread('wbe')]).toEqual([[], ['scheduling/selects-nothing']]);
});

test('one of two workloads may require the other, and the other may prefer it', () => {
  const api = (near: any) => deployment('api', { containers: { main: { image } }, scheduling: { near } });
  const first = web({}, { scheduling: { near: ref.deployment('api') } });
  expect(codes([first, api({ workload: first, weight: 50 })])).toEqual([]);
  expect(codes([first, api('self')])).toEqual([]);
  expect(codes([first, api(first)])).toEqual(['scheduling/affinity-deadlock']);
});
