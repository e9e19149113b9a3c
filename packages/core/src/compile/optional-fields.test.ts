import {
  bundle,
  compile,
  configMap,
  deployment,
  concat,
  formatDiagnostic,
  httpRoute,
  ingress,
  env,
  existing,
  networkPolicy,
  probe,
  ref,
  role,
  service,
  serviceAccount,
  statefulSet,
  unlessScaled,
  volume,
  input,
  persistentVolumeClaim,
  policy,
  raw,
  rule,
  secret,
  when,
} from '..';
import { keyOf } from '../expressions';
import { build } from './build';
import { image, web } from '../testing/model';

const on = input('on', { default: false });
const other = input('other', { default: false });

type Maybe = (value: any, otherwise?: any) => any;

/** A literal list has no `undefined` items. */
const list = (...items: any[]) => items.filter((item) => item !== undefined);
process.env.ESCAPED = '/a$(B)';
const cpu = { resources: { requests: { cpu: 1 } } };
const settings = configMap('settings', { data: { a: 'a' }, restartOnChange: true });
const flags = configMap('flags', { data: { b: 'b' }, restartOnChange: true });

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
  'as variables': (first, second) => [
    web({
      env: {
        B: first('$(A)'),
        A: second(1),
        C: first({ valueFrom: { fieldRef: { fieldPath: 'metadata.name' } } }, 'c'),
      },
    }),
  ],
  "over a lower layer's source": (first, second) => [
    web({ env: { A: { valueFrom: { fieldRef: { fieldPath: 'metadata.name' } } }, B: 'b' } }).with({
      containers: { main: { env: { A: first('a'), B: second(null) } } },
    }),
  ],
  'as whole maps': (first, second) => [
    web(
      { env: first({ A: 'a' }, { B: 'b' }) },
      { labels: second({ a: 'a' }), pod: first({ annotations: second({ b: 'b' }) }) },
    ),
  ],
  'as arguments': (first, second) => [
    web({ args: list(first('-a'), second('-b', '-c')), command: first(['x'], ['y', 'z']) }),
  ],
  'in joined lists': (first, second) => [
    web({ args: concat(first(['-a', '-b']) ?? [], ['-c'], second(['-d']) ?? []) }),
  ],
  'as ports that a Service follows': (first, second) => {
    const app = web(
      { ports: { http: 80, debug: first(81), dns: second({ containerPort: 53, protocol: 'UDP' }) } },
      { expose: true },
    );
    return [[app, service('other', { to: app })]];
  },
  'as the first port of a probe': (first) => [
    web({ ports: { http: 80, b: first(81) }, readinessProbe: first(probe.http('/')) }),
  ],
  'as probes and hooks': (first, second) => [
    web({
      ports: { http: 80 },
      livenessProbe: first(probe.tcp(), probe.http('/')),
      lifecycle: second({ preStop: first({ httpGet: { path: '/' } }) }),
    }),
  ],
  'as mounts that share a volume': (first, second) => [
    [
      settings,
      flags,
      web({
        mounts: { '/a': first(settings), '/b': second(settings), '/c': first(flags), '/d': second(volume.emptyDir()) },
      }),
    ],
  ],
  'as three sources of one mount': (first, second) => [
    web({
      mounts: {
        '/a': first(volume.emptyDir(), second(volume.emptyDir({ medium: 'Memory' }), { hostPath: { path: '/' } })),
      },
    }),
  ],
  'as the only direction of a policy': (first, second) => [
    web({}, { network: { allowTo: first([]), allowFrom: second(['self']) } }),
  ],
  'as sources of variables': (first, second) => [
    [settings, flags, web({ envFrom: list(first(settings), second(flags)) })],
  ],
  'as declared volumes': (first, second) => [
    web(
      { mounts: { '/a': { volume: 'a' } } },
      { volumes: { a: first(volume.emptyDir(), existing.secret('s')), b: second(volume.emptyDir()) } },
    ),
  ],
  'as containers under the profile and `enforce`': (first, second) => [
    web({}, { initContainers: { a: first({ image }), b: second({ image, mounts: { '/a': volume.emptyDir() } }) } }),
    { policies: [policy('p', { enforce: { eachContainer: { env: { Z: 'z' } } } })] },
  ],
  'as default sidecars': (first, second) => [
    web(),
    { defaults: { sidecars: { proxy: first({ image }) }, eachContainer: second({ livenessProbe: probe.tcp(80) }) } },
  ],
  'as text from the process': (first, second) => [
    web({
      env: first({ A: env.process('ESCAPED') }),
      args: list(second(env.process('ESCAPED'))),
      workingDir: second(env.process('ESCAPED')),
    }),
  ],
  'as whole layers': (first, second) => [
    web()
      .with(first({ replicas: 2, pod: { tolerations: [{ key: 'a', operator: 'Exists' }] } }) ?? {})
      .with(second({ replicas: 3, labels: { a: 'b' } }) ?? {}),
  ],
  'as a privilege that the profile follows': (first, second) => [
    [web({ securityContext: first({ privileged: true }) }, { serviceAccount: second(existing.serviceAccount('a')) })],
  ],
  'as companions': (first, second) => [
    web(
      { ...cpu, ports: { http: 80 } },
      { replicas: 2, expose: first(true), disruption: second({ minAvailable: 1 }, { maxUnavailable: 1 }) },
    ).with({
      autoscale: second({ max: 3, cpuPercent: first(50) }),
    }),
  ],
  'as metrics': (first, second) => [
    web(
      { resources: { requests: { cpu: 1, memory: '1Gi' } } },
      { autoscale: { max: 3, cpuPercent: first(50), memoryPercent: second(60) } },
    ),
  ],
  'as a scaler beside `unlessScaled`': (first) => [
    web(cpu, { replicas: unlessScaled(2), autoscale: first({ max: 3 }) }),
  ],
  'as a governing Service': (first) => [
    statefulSet('db', { containers: { main: { image, ports: { db: 5432 } } }, headless: first(true) }),
  ],
  'as a strategy': (first, second) => [
    web({}, { strategy: first({ type: 'Recreate' }, second({ rollingUpdate: { maxSurge: 1 } })) }),
  ],
  'as scheduling': (first, second) => [
    web(
      {},
      {
        scheduling: {
          spread: { zone: first('prefer') },
          nodes: { require: { pool: 'a', arch: second('arm64', ['a', 'b']) } },
          tolerations: first([{ key: 'a', operator: 'Exists' }]),
          awayFrom: second('self'),
        },
      },
    ),
  ],
  'as peers and ports': (first, second) => [
    web(
      { ports: { http: 80 } },
      {
        network: {
          allowFrom: list(
            first('anywhere'),
            { peer: list(first('self'), second({ ipBlock: { cidr: '10.0.0.0/8' } })), ports: ['http'] },
            { peer: 'self', ports: list(first(1), second(2)) },
          ),
        },
      },
    ),
  ],
  'as directions': (first, second) => [
    [
      web(),
      networkPolicy('n', { allowFrom: [], allowTo: first(list(second('anywhere'))) }),
      networkPolicy('m', { egress: list(first({}), second({ ports: [{ port: 1 }] })) }),
    ],
  ],
  'as routes': (first, second) => {
    const app = web({ ports: { http: 80 } }, { expose: true });
    const rules = list({ host: 'a.example', paths: { '/': app, '/b': first(app) } }, second({ paths: { '/': app } }));
    const route = httpRoute('r', {
      parentRefs: [existing.gateway('g')],
      rules: list({ matches: first([{ path: '/a' }]), backendRefs: [app] }, second({ backendRefs: [app] })),
    });
    return [[app, ingress('i', { rules, defaultBackend: first(app), tls: second([{ hosts: ['a.example'] }]) }), route]];
  },
  'as access': (first, second) => [
    [
      settings,
      serviceAccount('a', { rules: first([{ apiGroups: [''], resources: ['pods'], verbs: ['get'] }]) }),
      role('r', { grants: list(second({ on: settings, verbs: ['get'] })) }),
    ],
  ],
  'as objects': (first, second) => [
    [
      first([settings, second(flags)], configMap('neither')),
      web({ envFrom: list(first(settings)) }, { after: [ref.configMap('used')] }),
    ],
  ],
  'as patches': (first, second) => [
    web(
      { env: { A: 'a', B: second('b') } },
      {
        patch: list(
          first({
            spec: {
              template: {
                spec: {
                  containers: [
                    {
                      name: 'main',
                      env: [
                        { name: 'A', value: 'c' },
                        { name: 'D', value: 'd' },
                      ],
                    },
                  ],
                },
              },
            },
          }),
          {
            spec: {
              template: {
                spec: {
                  containers: [{ name: 'main', env: list(second({ name: 'E', value: 'e' })) }],
                  hostname: second('h'),
                },
              },
            },
          },
        ),
      },
    ),
  ],
  "as a Secret's data": (first, second) => [
    secret('s', { data: first({ a: 'YQ==' }), stringData: second({ a: 'b', c: 'd' }) }),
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
      expect(diagnostics.filter(({ severity }) => severity === 'error').map(formatDiagnostic)).toEqual([]);
      return objects;
    };
    const plain = made(
      (value, otherwise) => (first ? value : otherwise),
      (value, otherwise) => (second ? value : otherwise),
      [],
      {},
    );
    expect(
      made(
        (value, otherwise) => when(on, value, otherwise),
        (value, otherwise) => when(other, value, otherwise),
        [on, other],
        { on: first, other: second },
      ),
    ).toEqual(plain);
    expect(
      made(
        (value, otherwise) => when(first, value, otherwise),
        (value, otherwise) => when(second, value, otherwise),
        [],
        {},
      ),
    ).toEqual(plain);
  });
});

test('a field that may leave an autoscaler in place displaces it only when it is there', () => {
  const scaled = web(cpu, { autoscale: { max: 3, cpuPercent: 80 } }).with({ replicas: when(on, 2) });
  const kinds = (value) =>
    compile(bundle('b', { inputs: [on] }, [scaled]), { inputs: { on: value } }).objects.map(({ kind }) => kind);
  expect(kinds(true)).toEqual(['Deployment']);
  expect(kinds(false)).toEqual(['Deployment', 'HorizontalPodAutoscaler']);
});

test('`replicas` and an autoscaler that can be there together are refused', () => {
  const both = web(cpu, { replicas: when(on, 2), autoscale: when(other, { max: 3 }) });
  expect(compile(bundle('b', { inputs: [on, other] }, [both])).diagnostics.map(({ code }) => code)).toContain(
    'autoscale/with-replicas',
  );
});

test('conditional layers on the same fields make a tree that grows with their number', () => {
  const sizeFor = (count: number) => {
    const flags = Array.from({ length: count }, (_, index) => input(`flag${index}`, { default: false }));
    const layered = flags.reduce(
      (intent, flag, index) =>
        intent.with({
          replicas: when(flag, when(on, index)),
          pod: when(flag, { annotations: when(on, { a: `${index}`, [`b${index}`]: 'b' }) }),
          containers: { main: { resources: when(flag, { limits: { cpu: index + 1 } }) } },
        }),
      web(),
    );
    const { subjects, diagnostics } = build(bundle('b', { inputs: [on, ...flags] }, [layered]), { openInputs: 'all' });
    expect(diagnostics).toEqual([]);
    return keyOf(subjects[0]!.object).length;
  };
  expect(sizeFor(20) / sizeFor(10)).toBeLessThan(2.5);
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
