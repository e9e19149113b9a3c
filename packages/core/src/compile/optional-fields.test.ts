import {
  bundle,
  compile,
  configMap,
  deployment,
  input,
  persistentVolumeClaim,
  policy,
  raw,
  rule,
  secret,
  when,
} from '..';
import { image, web } from '../testing/model';

const on = input('on', { default: false });
const other = input('other', { default: false });

type Maybe = (value: any) => any;

const MODELS: Record<string, (first: Maybe, second: Maybe) => [items: any, options?: object]> = {
  'with nothing below it': (first) => [web({ workingDir: first('/srv') }, { replicas: first(3) })],
  'over the profile': (first) => [web({ securityContext: { readOnlyRootFilesystem: first(false) } })],
  'over defaults and another such field': (first, second) => [
    web({}, { replicas: first(3) }).with({ replicas: second(4) }),
    { defaults: { replicas: 2 } },
  ],
  'over a lower variable': (first) => [
    web({ env: { A: 'a' } }).with({ containers: { main: { env: { A: first('b') } } } }),
  ],
  'over a common label': (first, second) => [
    configMap('c', { labels: { a: first('own') } }),
    { commonLabels: { a: second('common') } },
  ],
  'in patches': (first, second) => [
    web({}, { replicas: 1, patch: [{ spec: { replicas: first(2) } }, { spec: { replicas: second(3) } }] }),
  ],
  'over a default that the canonical form writes': (first) => [
    web({ imagePullPolicy: first('Never'), ports: [{ containerPort: 53, protocol: first('UDP') }] }),
  ],
  'over a default of lowering': (first) => [
    web({ ports: { http: 80 } }, { expose: { ports: { http: { port: 81, targetPort: first(82) } } } }),
  ],
  'as the only entry of a map': (first, second) => [configMap('c', { data: { a: first('a'), b: second('b') } })],
  "over a Secret's data": (first) => [
    secret('s', { data: { a: 'YQ==' }, stringData: { a: first('b'), b: first('c') } }),
  ],
  'in a claim': (first) => [persistentVolumeClaim('c', { storage: '1Gi', storageClassName: first('fast') })],
  'in a raw object': (first) => [
    raw({
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { name: 'p' },
      spec: { containers: [{ name: 'a', image, imagePullPolicy: first('Never') }] },
    }),
  ],
};

describe.each(Object.entries(MODELS))('a field that `when` may leave out, %s,', (_, model) => {
  test.each([
    [false, false],
    [true, false],
    [false, true],
    [true, true],
  ])('gives what `undefined` does: %s, %s', (first, second) => {
    const made = (a: Maybe, b: Maybe, inputs: any[], values: object) => {
      const [items, options] = model(a, b);
      const used = configMap('used', { data: { values: inputs.length > 0 ? `${on} ${other}` : `${first} ${second}` } });
      const { objects, diagnostics } = compile(bundle('b', { inputs, ...options }, [items, used]), {
        inputs: { ...values },
      });
      expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
      return objects;
    };
    const plain = made(
      (value) => (first ? value : undefined),
      (value) => (second ? value : undefined),
      [],
      {},
    );
    expect(
      made(
        (value) => when(on, value),
        (value) => when(other, value),
        [on, other],
        { on: first, other: second },
      ),
    ).toEqual(plain);
    expect(
      made(
        (value) => when(first, value),
        (value) => when(second, value),
        [],
        {},
      ),
    ).toEqual(plain);
  });
});

test.each([
  ['a variable', web({ env: { DEBUG: when(on, '1') as any } })],
  ['an argument', web({ args: [when(on, '--verbose') as any] })],
  ['a port', web({ ports: { http: 80, debug: when(on, 81) } })],
  [
    "a lower layer's source",
    web({ env: { A: { valueFrom: { fieldRef: { fieldPath: 'metadata.name' } } } } }).with({
      containers: { main: { env: { A: when(on, 'a') } } },
    }),
  ],
])('`when` cannot leave out %s', (_, item) => {
  expect(compile(bundle('b', { inputs: [on] }, [item])).diagnostics).toContainEqual(
    expect.objectContaining({ code: 'input/misplaced', message: expect.stringContaining('"on"') }),
  );
});

test('it does not displace an autoscaler that it may leave in place', () => {
  const scaled = web({ resources: { requests: { cpu: 1 } } }, { autoscale: { max: 3, cpuPercent: 80 } });
  const { diagnostics } = compile(bundle('b', { inputs: [on] }, [scaled.with({ replicas: when(on, 2) })]));
  expect(diagnostics.map(({ code }) => code)).toEqual(['autoscale/with-replicas']);
});

test('every branch must fit its field, whichever the values choose', () => {
  for (const replicas of [when(on, 'many', 1), when(on, 1.5, 1)])
    expect(compile(bundle('b', { inputs: [on] }, [web({}, { replicas })])).diagnostics).toMatchObject([
      { code: 'schema/wrong-type' },
    ]);
});

test.each<[string, (labels: any, isLate: (value: unknown) => boolean) => boolean]>([
  ['reads it', (labels) => labels.team !== undefined],
  ['takes any late value', (labels, isLate) => isLate(labels.team) || Boolean(labels.team)],
  ['asks for its key', (labels) => 'team' in labels],
  ['lists the keys', (labels) => Object.keys(labels).includes('team')],
])('a locked rule that %s does not pass a field that may be left out', (_, hasTeam) => {
  const team = rule('acme/team', {
    fix: 'Add it.',
    object: ({ object, isLate }) => (hasTeam(object.metadata.labels, isLate) ? 'pass' : 'fail'),
  });
  const name = input('name', { default: 'a' });
  const codes = (inputs, value) => {
    const item = deployment('web', { labels: { team: value }, containers: { main: { image } } });
    const policies = [policy('acme', { rules: [team], lock: true })];
    return compile(bundle('b', { inputs, policies }, [item])).diagnostics.map(({ code }) => code);
  };
  expect(codes([on], when(on, undefined, 'a'))).toEqual(['acme/team']);
  expect(codes([name], when(name, name))).toEqual(['acme/team']);
  expect(codes([on], when(on, 'a', 'b'))).toEqual([]);
});
