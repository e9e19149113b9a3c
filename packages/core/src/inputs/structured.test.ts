import fc from 'fast-check';
import * as core from '..';
import {
  bundle,
  compile,
  concat,
  configMap,
  ingress,
  input,
  inputs,
  job,
  policy,
  release,
  secret,
  usualValues,
  when,
} from '..';
import { build } from '../compile/build';
import { image, web } from '../testing/model';

const said = (model, options = {}) =>
  compile(model, options).diagnostics.map(({ code, message }) => `${code}: ${message}`);
const errors = (model, options = {}) =>
  compile(model, options).diagnostics.flatMap(({ severity, code, message }) =>
    severity === 'error' ? `${code}: ${message}` : [],
  );
const spec = (model, values = {}) => compile(model, { inputs: values }).get('Deployment', 'web').spec!.template.spec!;

describe('a structured input gives what its value would as a literal', () => {
  const name = fc.constantFrom('a', 'b', 'c');
  const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
  const map = (value) => fc.dictionary(name, value, { maxKeys: 3, noNullPrototype: true });
  const text = fc.constantFrom('', 'x', 'y');
  const amounts = some({ cpu: fc.constantFrom(1, '1000m', 0.5), memory: fc.constantFrom('1024Mi', '1Gi') });
  const exists = fc.record({ key: name, operator: fc.constant('Exists') }, { noNullPrototype: true });
  const terms = fc.array(some({ matchExpressions: fc.array(exists, { minLength: 1, maxLength: 2 }) }), {
    minLength: 1,
    maxLength: 2,
  });
  const security = some({
    runAsUser: fc.constantFrom(1, 2),
    readOnlyRootFilesystem: fc.boolean(),
    privileged: fc.boolean(),
    seccompProfile: fc.constantFrom({ type: 'RuntimeDefault' }, { type: 'Localhost', localhostProfile: 'p' }),
    capabilities: some({ add: fc.constant(['CHOWN']), drop: fc.constant(['KILL']) }),
  });
  const container = (fields) => ({ containers: { main: fields } });

  const FIELDS: [string, string, fc.Arbitrary<any>, (value: any) => object, object?][] = [
    ['annotations', 'map', map(text), (annotations) => ({ annotations, pod: { annotations } })],
    ['labels', 'map', map(text), (labels) => ({ labels, pod: { labels } }), { expose: { ports: [80] } }],
    ['resources', 'object', some({ limits: amounts }), (resources) => container({ resources })],
    ['a security context', 'object', security, (securityContext) => container({ securityContext })],
    ['args', 'list', fc.array(text, { maxLength: 2 }), (args) => container({ args })],
    ['env', 'map', map(text), (env) => container({ env })],
    ['tolerations', 'list', fc.array(exists, { maxLength: 2 }), (tolerations) => ({ pod: { tolerations } })],
    [
      'an affinity beside `scheduling`',
      'object',
      some({
        nodeAffinity: some({
          requiredDuringSchedulingIgnoredDuringExecution: terms.map((nodeSelectorTerms) => ({ nodeSelectorTerms })),
        }),
      }),
      (affinity) => ({ pod: { affinity } }),
      { scheduling: { nodes: { require: { pool: 'a' } }, awayFrom: 'self' } },
    ],
  ];

  // The order of a map's keys is not that of a literal, and an input's list is not searched for repeats.
  const comparable = (objects) =>
    JSON.parse(JSON.stringify(objects), (key, value) =>
      key === 'env' || key === 'tolerations' ? [...new Set(value.map((item) => JSON.stringify(item)))].sort() : value,
    );

  test.each(FIELDS)('in %s, below and above fixed entries', (_, type, arbitrary, layerOf, own = {}) => {
    fc.assert(
      fc.property(fc.array(arbitrary, { minLength: 1, maxLength: 3 }), fc.nat(), (layers, chosen) => {
        const at = chosen % layers.length;
        const values = inputs({ value: input({ type } as any) });
        const made = (layersOf: any[], options: object, given?: object) =>
          compile(
            bundle('b', options, [layersOf.reduce((intent, value) => intent.with(layerOf(value)), web({}, own))]),
            given,
          );
        const open = made(layers.with(at, values.value), { inputs: values }, { inputs: { value: layers[at] } });
        expect(comparable(open.objects)).toEqual(comparable(made(layers, {}).objects));
      }),
      { seed: 21, numRuns: 60 },
    );
  });
});

describe('`inputs`', () => {
  const values = inputs({
    image: { repository: 'registry.example/web', tag: '1' },
    class: input({ type: 'string', optional: true }),
  });
  const model = bundle('b', { inputs: values }, [
    web({ image: `${values.image.repository}:${values.image.tag}` }, { pod: { runtimeClassName: values.class } }),
  ]);

  test('merges given values into a group key by key, and leaves out what is optional', () => {
    expect(spec(model, { image: { tag: '2' } }).containers[0]!.image).toBe('registry.example/web:2');
    expect(spec(model)).not.toHaveProperty('runtimeClassName');
    expect(spec(model, { class: null })).not.toHaveProperty('runtimeClassName');
    expect(spec(model, { class: 'gvisor' }).runtimeClassName).toBe('gvisor');
  });

  test.each([
    [{ image: { tga: '2' } }, 'input/unknown: The bundle has no input "image.tga".'],
    [{ 'image.tag': '2' }, 'input/unknown: The bundle has no input "image.tag".'],
    [{ image: 'web:2' }, 'input/wrong-value: The group "image" was given a string.'],
    [{ image: { tag: 2 } }, 'input/wrong-value: The input "image.tag" was given 2.'],
  ])('refuses %j', (given, message) => expect(said(model, { inputs: given })).toEqual([message]));

  test.each([
    [{ type: 'string', optional: true, default: 'a' }, 'is optional and has a default'],
    [{ type: 'list', of: 'text' }, 'has in its `of` a member that has no type'],
    [{ type: 'list', of: { port: input({ type: 'number', min: 1 }) } }, 'a member that has the unknown option "min"'],
    [{ type: 'list', default: {} }, 'has an object as its default'],
  ])('refuses the options %j', (options: any, message) => {
    expect(said(bundle('b', { inputs: [input('a', options)] }, []))).toEqual([expect.stringContaining(message)]);
  });

  test('`release.name` is the option, or the name of the bundle', () => {
    const named = bundle('shop', { namespace: 'prod' }, [
      configMap('c', { data: { a: `${release.name}.${release.namespace}` } }),
    ]);
    expect(compile(named).get('ConfigMap', 'c').data).toEqual({ a: 'shop.prod' });
    expect(compile(named, { release: 'blue' }).get('ConfigMap', 'c').data).toEqual({ a: 'blue.prod' });
    expect(said(named, { release: 'Blue' })).toEqual(['input/wrong-value: The release cannot be named "Blue".']);
    expect(said(bundle('shop', {}, [configMap('c', { data: { a: release.namespace } })]))).toEqual([
      expect.stringContaining('input/missing-value'),
    ]);
  });
});

describe('a shape', () => {
  const values = inputs({
    resources: input({ type: 'object', default: {} }),
    tolerations: input({ type: 'list', default: [] }),
  });
  const model = bundle('b', { inputs: values }, [
    web({ resources: values.resources }, { pod: { tolerations: values.tolerations } }),
  ]);

  test.each([
    [{ resources: { limts: {} } }, '`resources.limts` is no field of that object'],
    [{ resources: { limits: { cpu: '1K' } } }, '`resources.limits.cpu` is a string that does not fit'],
    [{ resources: { claims: [{}] } }, '`resources.claims[0]` lacks "name"'],
    [{ tolerations: [{ operator: 'Maybe' }] }, '`tolerations[0].operator` is not one of the allowed values'],
    [{ tolerations: {} }, 'was given an object'],
  ])('comes from the field, and refuses %j', (given, message) => {
    expect(said(model, { inputs: given })).toEqual([expect.stringContaining(message)]);
  });

  test('says where a wrong value was written', () => {
    const siteOfValue = (pointer) => ({ file: 'values.yaml', line: pointer.length, column: 1 });
    const { diagnostics } = build(model, { inputs: { resources: { limits: { cpu: true } } }, siteOfValue });
    expect(diagnostics).toMatchObject([{ file: 'values.yaml', line: 3 }]);
  });

  test.each([
    ['a list in a map', () => web({}, { labels: values.tolerations as any }), 'schema/wrong-type'],
    ['a list in a string', () => web({ workingDir: values.tolerations as any }), 'schema/wrong-type'],
    [
      'two shapes',
      () => web({ resources: values.resources, securityContext: values.resources, lifecycle: values.resources }),
      undefined,
    ],
    [
      'two kinds of items',
      () => web({ args: values.tolerations }, { pod: { tolerations: values.tolerations } }),
      'schema/wrong-type',
    ],
    [
      'a field that is not Kubernetes’ own',
      () => web({}, { scheduling: values.resources as any }),
      'late/whole-collection',
    ],
    [
      'containers that the profile cannot reach',
      () => web({}, { initContainers: values.tolerations }),
      'late/whole-collection',
    ],
  ])('with %s', (_, item, code) => {
    const found = errors(
      bundle('b', { inputs: values, ignore: [{ code: 'input/unused', reason: 'One of two.' }] }, [item()]),
    );
    expect(found.map((each) => each.split(':')[0])).toEqual(code ? [code] : []);
  });
});

test('`.each` makes items of lists in lists, with defaults for their fields', () => {
  const paths = input({
    type: 'list',
    of: { path: 'string', type: input({ oneOf: ['Prefix', 'Exact'], default: 'Prefix' }) },
  });
  const values = inputs({
    hosts: input({ type: 'list', of: { name: 'string', paths } }),
    flags: input({ type: 'map', of: 'number', default: {} }),
  });
  const app = web(
    {
      ports: { http: 80 },
      args: concat(
        ['run'],
        values.flags.each((value, key) => [`--${key}`, when(value, `${value}`)]),
      ),
    },
    { expose: true },
  );
  const rules = values.hosts.each((host) => ({
    host: host.name,
    http: { paths: host.paths.each(({ path, type }) => ({ path, pathType: type, backend: app })) },
  }));
  const hosts = [{ name: 'a.example', paths: [{ path: '/' }, { path: '/b', type: 'Exact' }] }];
  const made = compile(bundle('b', { inputs: values }, [app, ingress('i', { rules })]), {
    inputs: { hosts, flags: { b: 2, a: 0 } },
  });
  expect(made.diagnostics).toEqual([]);
  expect(made.get('Deployment', 'web').spec!.template.spec!.containers[0]!.args).toEqual(['run', '--a', '--b', '2']);
  expect(made.get('Ingress', 'i').spec!.rules).toMatchObject([
    {
      host: 'a.example',
      http: {
        paths: [
          { path: '/', pathType: 'Prefix' },
          { path: '/b', pathType: 'Exact' },
        ],
      },
    },
  ]);
});

test('an empty list of addresses lets nothing in', () => {
  const values = inputs({ cidrs: input({ type: 'list', of: 'string', default: [] }) });
  const peer = values.cidrs.each((cidr) => ({ ipBlock: { cidr } }));
  const model = bundle('b', { inputs: values }, [
    web({ ports: { http: 80 } }, { network: { allowFrom: [{ peer, ports: [80] }] } }),
  ]);
  const ingressOf = (cidrs) => compile(model, { inputs: { cidrs } }).get('NetworkPolicy', 'web').spec!;
  expect(ingressOf([])).toMatchObject({ policyTypes: ['Ingress'] });
  expect(ingressOf([]).ingress).toBeUndefined();
  expect(ingressOf(['10.0.0.0/8']).ingress).toMatchObject([
    { from: [{ ipBlock: { cidr: '10.0.0.0/8' } }], ports: [{ port: 80 }] },
  ]);
});

describe('`usualValues`', () => {
  const app = web(
    { env: { A: 'own', B: 'own', C: 'own' }, mounts: { '/tmp': core.volume.emptyDir() } },
    { pod: { tolerations: [{ key: 'own', operator: 'Exists' }] } },
  );
  const enforce = {
    eachContainer: { env: { C: 'enforced', D: 'enforced' }, securityContext: { privileged: false, runAsUser: null } },
  };
  const model = (item) => bundle('b', { policies: [policy('p', { enforce })] }, [item]);

  test('changes nothing by default', () => {
    const { objects, diagnostics } = compile(model(app.with(usualValues())));
    expect([objects, diagnostics]).toEqual([compile(model(app)).objects, []]);
  });

  test("merges Kubernetes' lists by key, over the workload's own entries and under `enforce`", () => {
    const env = ['B', 'C', 'D', 'E'].map((name) => ({ name, value: 'given' }));
    const pod = spec(model(app.with(usualValues({ group: 'web' }))), {
      web: {
        env,
        securityContext: { privileged: true, runAsUser: 0, runAsGroup: 5 },
        volumes: [{ name: 'data', emptyDir: {} }],
        volumeMounts: [{ name: 'data', mountPath: '/tmp' }],
        tolerations: [{ key: 'given', operator: 'Exists' }],
      },
    });
    const [main] = pod.containers;
    expect(Object.fromEntries(main!.env!.map(({ name, value }) => [name, value]))).toEqual({
      A: 'own',
      B: 'given',
      C: 'enforced',
      D: 'enforced',
      E: 'given',
    });
    expect(main!.env).toHaveLength(5);
    expect(main!.securityContext).toEqual({
      privileged: false,
      runAsGroup: 5,
      allowPrivilegeEscalation: false,
      readOnlyRootFilesystem: true,
      capabilities: { drop: ['ALL'] },
    });
    expect([main!.volumeMounts, pod.volumes]).toEqual([
      [{ name: 'data', mountPath: '/tmp' }],
      [{ name: 'data', emptyDir: {} }],
    ]);
    expect(pod.tolerations!.map(({ key }) => key)).toEqual(['own', 'given']);
  });

  test('cannot take a selected label from the pods', () => {
    const labels = compile(model(app.with(usualValues())), {
      inputs: { podLabels: { 'app.kubernetes.io/name': 'x', a: 'b' } },
    }).get('Deployment', 'web').spec!.template.metadata!.labels;
    expect(labels).toMatchObject({ 'app.kubernetes.io/name': 'web', a: 'b' });
  });
});

describe('hashes', () => {
  const values = inputs({
    data: input({ type: 'map', default: {} }),
    args: input({ type: 'list', default: [] }),
    limits: input({ type: 'map', default: {} }),
  });
  const settings = configMap('settings', { data: values.data, restartOnChange: true });
  const migrate = job('migrate', {
    rerun: 'onChange',
    containers: { main: { image, args: values.args, resources: { limits: values.limits }, envFrom: [settings] } },
  });
  const nameFor = (given) =>
    compile(bundle('b', { inputs: values }, [settings, migrate]), { inputs: given }).get('Job', 'migrate').metadata!
      .name;

  test('follow structured values', () => {
    const given = [
      {},
      { data: { a: '1' } },
      { data: { a: '2' } },
      { args: ['a', 'b'] },
      { args: ['a,b'] },
      { limits: { cpu: 1 } },
    ];
    expect(new Set(given.map(nameFor)).size).toBe(given.length);
  });

  test('do not depend on the order of keys, nor on whether Terraform has made text of a number', () => {
    expect(nameFor({ data: { a: '1', b: '2' }, limits: { cpu: 1 } })).toBe(
      nameFor({ limits: { cpu: '1' }, data: { b: '2', a: '1' } }),
    );
  });
});

test('a map in a Secret is sensitive, and is encoded', () => {
  const values = inputs({ keys: input({ type: 'map', default: {} }) });
  const model = bundle('b', { inputs: values }, [
    secret('s', { data: { a: 'YQ==', b: 'Yg==' } }).with({ stringData: values.keys }),
  ]);
  expect(compile(model, { inputs: { keys: { b: 'c', d: 'd' } } }).get('Secret', 's')).toMatchObject({
    data: { a: 'YQ==', b: 'Yw==', d: 'ZA==' },
  });
  expect(build(model).scope.inputs).toMatchObject([{ sensitive: true }]);
  expect(JSON.stringify(compile(model, { inputs: { keys: { a: 12345 } } }).diagnostics)).not.toContain('12345');
});

test('keys that look like those of open parts are only keys', () => {
  const odd = { '...': 'a', '[...]': 'b' };
  expect(
    spec(bundle('b', {}, [web({ env: odd }).with({ containers: { main: { env: { ...odd, C: 'c' } } } })]))
      .containers[0]!.env,
  ).toEqual(Object.entries({ ...odd, C: 'c' }).map(([name, value]) => ({ name, value })));
});

test('an input that is spread into an object is refused', () => {
  const values = inputs({ labels: input({ type: 'map', default: {} }) });
  expect(
    errors(bundle('b', { inputs: values }, [configMap('c', { data: { a: 'b', ...(values.labels as object) } })])),
  ).toContainEqual(expect.stringMatching(/^input\/altered: The input "labels" was copied/));
});

test('empty text is among the allowed values only where the server takes it for none', () => {
  const values = inputs({
    tolerations: input({ type: 'list', default: [] }),
    modes: input({ type: 'list', of: input({ oneOf: ['fast', 'safe'] }), default: [] }),
  });
  const app = bundle('b', { inputs: values }, [
    web({ args: values.modes }, { pod: { tolerations: values.tolerations } }),
  ]);
  expect(errors(app, { inputs: { tolerations: [{ operator: 'Exists', effect: '' }] } })).toEqual([]);
  expect(errors(app, { inputs: { modes: [''] } })).toEqual([expect.stringContaining('is not one of the allowed')]);
});
