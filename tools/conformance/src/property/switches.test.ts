// Random layers with `when` at random depths, against the same program with each choice made by hand.
import {
  and,
  bundle,
  compile,
  configMap,
  deployment,
  existing,
  input,
  not,
  or,
  policy,
  probe,
  service,
  volume,
  when,
} from '@kubeloom/core';
import fc from 'fast-check';
import { SEED, seeded } from '../testing/random';

const RUNS = Number(process.env.KUBELOOM_MODELS ?? 30);

const image = 'registry.example/web:1.4.2';
const settings = configMap('settings', { data: { a: 'a' }, restartOnChange: true });
const flags = [0, 1, 2].map((index) => input(`flag${index}`, { default: false }));
const TESTS: [late: unknown, holds: (on: boolean[]) => boolean][] = [
  ...flags.map((flag, index): (typeof TESTS)[number] => [flag, (on) => on[index]!]),
  [not(flags[0]!), (on) => !on[0]],
  [and(flags[0]!, flags[1]!), (on) => on[0]! && on[1]!],
  [or(flags[1]!, flags[2]!), (on) => on[1]! || on[2]!],
];

class Choice {
  constructor(
    readonly test: number,
    readonly then: unknown,
    readonly otherwise: unknown,
  ) {}
}

/** Any of `values`, or a choice between two of them. */
function maybe(values: fc.Arbitrary<unknown>): fc.Arbitrary<unknown> {
  const choice = fc.tuple(fc.nat(TESTS.length - 1), values, fc.option(values, { nil: undefined, freq: 2 }));
  return fc.oneof(
    { weight: 2, arbitrary: values },
    choice.map((parts) => new Choice(...parts)),
  );
}
const among = (...values: unknown[]) => maybe(fc.constantFrom(...values));
const some = (fields: Record<string, fc.Arbitrary<unknown>>) =>
  maybe(
    fc
      .subarray(Object.keys(fields), { maxLength: Math.min(3, Object.keys(fields).length) })
      .chain((keys) =>
        fc.record(Object.fromEntries(keys.map((key) => [key, fields[key]!])), { noNullPrototype: true }),
      ),
  );
const list = (item: fc.Arbitrary<unknown>) => maybe(fc.array(item, { maxLength: 2 }));

const text = among('a', 'b', null);
const mount = among(settings, volume.emptyDir(), null);
const container = {
  args: list(among('-a', '-b')),
  env: some({ A: among('a', 1, settings.key('a'), null), B: text }),
  envFrom: list(among(settings, existing.secret('s'))),
  mounts: some({ '/a': mount, '/b': mount }),
  ports: some({ b: among(81, { containerPort: 53, protocol: 'UDP' }), c: among(82, null) }),
  resources: some({ limits: some({ cpu: among(2, '3000m'), memory: among('1024Mi') }) }),
  securityContext: some({
    runAsUser: among(1, 2),
    privileged: among(true, false),
    capabilities: some({ add: list(among('CHOWN')) }),
  }),
  readinessProbe: among(probe.tcp(), probe.http('/', { periodSeconds: 5 }), null),
  imagePullPolicy: among('Never', null),
};
const layer = some({
  containers: some({ main: some(container) }),
  initContainers: some({
    init: maybe(fc.record({ image: fc.constant(image), mounts: container.mounts }, { noNullPrototype: true })),
  }),
  labels: some({ a: text }),
  replicas: among(2, 3),
  autoscale: maybe(fc.record({ max: fc.constantFrom(4, 5), cpuPercent: among(50, 60) }, { noNullPrototype: true })),
  expose: among(true, false, { type: 'NodePort' }),
  disruption: among({ maxUnavailable: 1 }, { minAvailable: 1 }, null),
  strategy: among({ type: 'Recreate' }, { rollingUpdate: { maxSurge: 1 } }),
  serviceAccount: among(existing.serviceAccount('a'), null),
  network: some({ allowFrom: list(among('self', 'anywhere')), allowTo: list(among('self')) }),
  pod: some({ annotations: some({ a: text, b: text }), tolerations: list(among({ key: 'a', operator: 'Exists' })) }),
  scheduling: some({
    spread: some({ zone: among('prefer', 'require') }),
    nodes: some({ require: some({ pool: among('a', ['a', 'b']) }) }),
  }),
});

function written(value: any, choose: (choice: Choice, inner: (value: unknown) => unknown) => unknown): any {
  const inner = (each: unknown) => written(each, choose);
  if (value instanceof Choice) return choose(value, inner);
  if (Array.isArray(value)) return value.map(inner).filter((item) => item !== undefined);
  if (value?.constructor !== Object || Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, inner(each)]));
}

function compiled(layers: any[], options: object, inputs?: object) {
  const [defaults, enforce, ...own] = layers;
  const first = deployment('web', {
    containers: { main: { image, ports: { a: 80 }, resources: { requests: { cpu: 1 } } } },
  });
  const web = own.reduce((intent, each) => intent.with(each ?? {}), first);
  const policies = [policy('acme', { enforce })];
  const items = [settings, web, service('other', { to: web })];
  return compile(bundle('b', { defaults, policies, ...options }, items), { inputs: inputs as any });
}

// Lists that are maps in the model may be in another order, and an empty object is as good as none.
const UNORDERED = ['env', 'ports', 'volumeMounts', 'volumes', 'tolerations'];
const sorted = (items: unknown[]) => [...new Set(items.map((item) => JSON.stringify(item)))].sort();
const comparable = (objects: unknown) =>
  JSON.parse(JSON.stringify(objects), (key, value) => {
    if (UNORDERED.includes(key)) return sorted(value);
    if (value?.constructor !== Object) return value;
    return Object.keys(value).length === 0 && !['emptyDir', 'podSelector'].includes(key) && isNaN(Number(key))
      ? undefined
      : Object.fromEntries(Object.entries(value).sort());
  });

test('switches give the objects of the program that has their branches written out', () => {
  let [compared, refused] = [0, 0];
  fc.assert(
    fc.property(fc.array(layer, { minLength: 3, maxLength: 5 }), (layers) => {
      const open = written(
        layers.map((each) => [each]),
        ({ test, then, otherwise }, inner) => when(TESTS[test]![0] as any, inner(then), inner(otherwise)),
      ).map(([each]) => each);
      for (let bits = 0; bits < 8; bits++) {
        const on = flags.map((_, index) => Boolean(bits & (1 << index)));
        const plain = compiled(
          written(
            layers.map((each) => [each]),
            ({ test, then, otherwise }, inner) => inner(TESTS[test]![1](on) ? then : otherwise),
          ).map(([each]) => each),
          {},
        );
        const made = compiled(
          open,
          { inputs: flags },
          Object.fromEntries(flags.map(({ name }, index) => [name, on[index]])),
        );
        const errors = (result) =>
          result.diagnostics.filter(({ severity, code }) => severity === 'error' && code !== 'input/unused');
        if (errors(plain).length > 0) continue;
        if (errors(made).length > 0) {
          // These two hold for all values at once, so they may refuse values that are fine by themselves.
          for (const { code } of errors(made)) expect(['autoscale/with-replicas', 'reference/no-port']).toContain(code);
          refused++;
        } else {
          expect(comparable(made.objects)).toEqual(comparable(plain.objects));
          compared++;
        }
      }
    }),
    { seed: seeded(SEED).int(1, 2 ** 31), numRuns: RUNS },
  );
  expect(compared).toBeGreaterThan(refused * 5);
});
