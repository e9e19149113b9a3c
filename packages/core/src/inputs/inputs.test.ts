import { bundle, compile, configMap, deployment, envPatch, existing, input, job, raw, secret, text } from '..';
import { build } from '../compile/build';
import { image, thisLine, web } from '../testing/model';
import { parseInputValue } from './values';

const tag = input('tag', { default: '1.4.2', description: 'The release' });
const replicas = input('replicas', { default: 2, min: 0 });
const registry = input('registry', { type: 'string', prefix: 'registry.example/' });
const password = input('password', { type: 'string', sensitive: true });
const debug = input('debug', { default: false });

const shop = (inputs, items, more = {}) => bundle('shop', { namespace: 'shop', inputs, ...more }, [items]);
const said = (inputs, items, values?, more?) =>
  compile(shop(inputs, items, more), { inputs: values }).diagnostics.map(({ code, message }) => `${code}: ${message}`);

function objects(inputs, items, values?) {
  const compiled = compile(shop(inputs, items), { inputs: values });
  expect(compiled.diagnostics).toEqual([]);
  return compiled.objects as any[];
}

describe('an input becomes its value', () => {
  const model = (v) => [
    deployment('web', {
      replicas: v.replicas,
      paused: v.debug,
      labels: { version: v.tag },
      containers: {
        main: {
          image: `${v.registry}/web:${v.tag}`,
          args: [v.tag, `--workers=${v.replicas}`],
          ports: { http: v.port },
          env: { N: v.replicas, DEBUG: v.debug, NOTE: v.note, JSON: JSON.stringify({ tag: v.tag }) },
          resources: { limits: { cpu: v.cpu, memory: `${v.memory}Mi` } },
        },
      },
      expose: { type: v.type },
    }),
    secret('db', { stringData: { password: v.password, url: `pg://u:${v.password}@db` } }),
    raw({
      apiVersion: 'example.com/v1',
      kind: 'Widget',
      metadata: { name: 'w' },
      spec: { n: v.replicas, on: v.debug },
    }),
  ];
  const inputs = {
    ...{ tag, replicas, registry, password, debug },
    port: input('port', { default: 8080 }),
    note: input('note', { default: '' }),
    cpu: input('cpu', { default: 0.5 }),
    memory: input('memory', { default: 1024 }),
    type: input('type', { default: 'ClusterIP', oneOf: ['ClusterIP', 'LoadBalancer'] }),
  };
  const required = { registry: 'registry.example/shop', password: 'pä$$' };
  const defaults = { tag: '1.4.2', replicas: 2, debug: false, port: 8080, note: '', cpu: 0.5, memory: 1024 };

  test.each([
    {},
    { tag: 'latest', replicas: 0, debug: true, port: 80, note: '${x} {{y}} $& \n', cpu: 2, type: 'LoadBalancer' },
  ])('the objects are those of the same program with literals: %j', (given) => {
    expect(objects(Object.values(inputs), model(inputs), { ...required, ...given })).toEqual(
      objects([], model({ ...defaults, type: 'ClusterIP', ...required, ...given })),
    );
  });

  test.each(['web', 'web:1', 'web:latest', 'r.io:5000/web', 'r.io:5000/web:2', `web@sha256:${'a'.repeat(64)}`])(
    'the pull policy of %s is the one that a literal gets',
    (value) => {
      const whole = input('image', { default: value });
      expect(compile(shop([whole], web({ image: whole }))).objects).toEqual(
        compile(shop([], web({ image: value }))).objects,
      );
    },
  );

  test('in a patch, a shared layer and an env patch', () => {
    const agent = existing.daemonSet('agent');
    const items = [
      web({}, { patch: { spec: { replicas } } }),
      envPatch('p', agent, { container: 'c', env: { replicas } }),
    ];
    const compiled: any = compile(shop([tag, replicas], [agent, items], { defaults: { annotations: { tag } } }));
    expect(compiled.objects[0]).toMatchObject({ metadata: { annotations: { tag: '1.4.2' } }, spec: { replicas: 2 } });
    expect(compiled.envPatches[0].env).toEqual([{ name: 'replicas', value: '2' }]);
  });

  test.each(['zone', 'example.com/rack'])('the topology %s means what the literal does', (value) => {
    const topology = input('topology', { default: value });
    const apart = (given) => web({}, { scheduling: { awayFrom: { workload: 'self', topology: given, weight: 1 } } });
    expect(objects([topology], apart(topology))).toEqual(objects([], apart(value)));
  });

  test("a strategy's type keeps a lower layer's `rollingUpdate`", () => {
    const type = input('type', { oneOf: ['RollingUpdate', 'Recreate'], default: 'RollingUpdate' });
    const item = web({}, { strategy: { rollingUpdate: { maxSurge: 3 } } }).with({ strategy: { type } });
    expect(objects([type], item)[0].spec.strategy.rollingUpdate.maxSurge).toBe(3);
    expect(said([type], item, { type: 'Recreate' })).toEqual([expect.stringContaining('rollingUpdate')]);
  });

  test('a number in text has no exponent', () => {
    const n = input('n', { default: 1e-7 });
    expect(objects([n], configMap('c', { data: { n: `${n}` } }))[0].data).toEqual({ n: '0.0000001' });
  });

  test('another copy of core can compile it', () => {
    let other;
    jest.isolateModules(() => (other = jest.requireActual('..')));
    expect(other.compile(shop([tag], web({ image: `web:${tag}` }))).objects).toEqual(
      objects([], web({ image: 'web:1.4.2' })),
    );
  });
});

describe('hashes', () => {
  const model = (release, word) => {
    const db = secret('db', { stringData: { word }, restartOnChange: true });
    const main = { image: `web:${release}`, envFrom: [db] };
    return [db, web(main), job('migrate', { containers: { main }, rerun: 'onChange' })];
  };

  test('equal those of literals, and so follow the values', () => {
    const names = [{ password: 'a' }, { password: 'b' }, { password: 'a', tag: '2' }].map((values) => {
      const made = objects([tag, password], model(tag, password), values);
      expect(made).toEqual(objects([], model(values.tag ?? '1.4.2', values.password)));
      return made.at(-1).metadata.name;
    });
    expect(new Set(names).size).toBe(3);
  });
});

describe('a mistake names the input', () => {
  test.each([
    [{}, 'input/missing-value: The input "registry" has no default, and was given no value.'],
    [{ registry: 'evil.example/' }, 'input/wrong-value: The input "registry" was given "evil.example/".'],
    [{ registry: 7 }, 'input/wrong-value: The input "registry" was given 7.'],
    [{ registry: null }, 'input/wrong-value: The input "registry" was given null.'],
    [{ registry: 'registry.example/a', replicas: '3' }, 'input/wrong-value: The input "replicas" was given "3".'],
    [{ registry: 'registry.example/a', replicas: -1 }, 'input/wrong-value: The input "replicas" was given -1.'],
    [{ registry: 'registry.example/a', replicas: NaN }, 'input/wrong-value: The input "replicas" was given NaN.'],
    [{ registry: 'registry.example/a', replica: 1 }, 'input/unknown: The bundle has no input "replica".'],
  ])('%j', (values, message) => {
    expect(said([registry, replicas], web({ image: `${registry}/web:1` }, { replicas }), values)).toEqual([message]);
  });

  test.each([
    ['a b', { default: 'x' }, 'a name that is not allowed'],
    ['a', undefined, 'has no type'],
    ['a', { default: null }, 'has no type'],
    ['a', { type: 'number', default: '1' }, 'has "1" as its default'],
    ['a', { default: 'x', min: 1 }, 'unknown option "min"'],
    ['a', { default: 1, min: 2 }, 'has 1 as its default'],
    ['a', { type: 'number', min: 2, max: 1 }, 'allows no value'],
    ['a', { type: 'string', oneOf: [] }, 'no values in its `oneOf`'],
    ['a', { oneOf: ['x', 1] }, 'has 1 in its `oneOf`'],
    ['a', { default: 'x', sensitive: 'yes' }, 'has "yes" as its sensitive'],
  ])('the input %s with %j', (name, options: any, message) => {
    expect(said([input(name, options)], [])).toEqual([expect.stringContaining(message)]);
  });

  test('two inputs may share a name only when they are the same', () => {
    expect(said([tag, input('tag', { default: '1.4.2', description: 'The release' })], web({ args: [tag] }))).toEqual(
      [],
    );
    expect(said([tag, input('tag', { default: '2' })], [])).toEqual([
      'input/invalid: Two different inputs are named "tag".',
    ]);
  });

  test('a missing value points at the declaration', () => {
    const [host, line] = [input('host', { type: 'string' }), thisLine()];
    expect(compile(shop([host], [])).diagnostics).toMatchObject([{ file: __filename, line }]);
  });

  test('an input that the bundle does not list, which `ignore` cannot silence', () => {
    const ignore = [{ code: 'input/unlisted', reason: 'none' }];
    expect(said([], web({ image: `web:${tag}` }), {}, { ignore })).toContain(
      'input/unlisted: The input "tag" is not in the bundle\'s `inputs`.',
    );
  });

  test.each([
    ['alone', deployment('web', { replicas, containers: { main: { image } } }), {}],
    ['in a patch', configMap('c', { patch: { data: { tag: `v${tag}` } } }), {}],
    [
      'in a custom object',
      raw({ apiVersion: 'a.example/v1', kind: 'A', metadata: { name: 'a' }, spec: [{ tag }] }),
      {},
    ],
    ['in a Secret, which encodes it', secret('s', { stringData: { url: `db:${tag}` } }), {}],
    ['in a common label', configMap('c'), { commonLabels: { version: tag } }],
    ["in a function's layer", web(), { defaults: () => ({ pod: { annotations: { version: tag } } }) }],
  ])('an unlisted input is found %s', (_, item, options) => {
    expect(said([], [configMap('first'), item], {}, options).join()).toContain('input/unlisted');
  });

  test.each([
    ['a name', configMap(`c-${tag}`)],
    ['a whole name', configMap(tag)],
    ['a namespace', configMap('c', { namespace: tag })],
    ['a key', configMap('c', { data: { [`${tag}`]: 'x' } })],
    ['the name of a variable', web({ env: { [`A${tag}`]: 'x' } })],
    ['Base64 that the program made', secret('s', { data: { a: btoa(`user:${tag}`) } })],
    ['a switch of the model', configMap('c', { restartOnChange: input('tag', { default: true }) })],
  ])('in %s', (_, item) => {
    const errors = compile(shop([tag], item)).diagnostics.filter(({ severity }) => severity === 'error');
    expect(errors.map(({ message }) => message)).toContainEqual(expect.stringContaining('input "tag"'));
  });

  test('arithmetic throws', () => {
    expect(() => (replicas as any) * 2).toThrow('the input "replicas", which has no value until deploy time');
  });

  test('checks run on the values', () => {
    expect(said([replicas], web({}, { replicas }), { replicas: 1.5 })).toEqual([expect.stringContaining('1.5')]);
  });
});

describe('a sensitive input', () => {
  test.each([
    ['a variable', web({ env: { KEY: `x${password}` } })],
    ['a ConfigMap', configMap('c', { data: { password } })],
    ['a hash', web({ env: { KEY: text.sha256(`x${password}`) } })],
    ['a field that would quote it', web({ image: password })],
    ["a Secret's annotation", secret('s', { annotations: { password } })],
    [
      'a Secret of another group',
      raw({ apiVersion: 'x.io/v1', kind: 'Secret', metadata: { name: 's' }, data: { password } }),
    ],
  ])('is refused in %s, and is not printed', (_, item) => {
    const { diagnostics, objects } = compile(shop([password], item), { inputs: { password: 'hunter 2' } });
    expect(diagnostics.map(({ code }) => code)).toEqual(['input/sensitive']);
    expect(JSON.stringify([diagnostics, objects])).not.toContain('hunter');
  });

  test('is not printed when it is refused', () => {
    const pin = input('pin', { sensitive: true, oneOf: ['hunter1'] });
    const bad = input('bad', { sensitive: true, prefix: 'x', default: 'hunter3' });
    const items = secret('s', { data: { password } });
    const { diagnostics } = compile(shop([pin, bad, password], items), {
      inputs: { pin: 'hunter2', password: 'hunter 4' },
    });
    expect(diagnostics).toHaveLength(3);
    expect(JSON.stringify(diagnostics)).not.toContain('hunter');
  });
});

describe('left open', () => {
  const db = secret('db', { stringData: { password }, restartOnChange: true });
  const model = web({ image: `${registry}/web:${tag}`, envFrom: [db] }, { replicas });
  const open = (options = {}, items: any = [db, model]): any =>
    build(bundle('shop', { inputs: [tag, replicas, registry, password] }, [items]), { openInputs: 'all', ...options });

  test('a value is a tree of text, inputs and what is derived from them', () => {
    const { diagnostics, objects } = open({ openNamespace: true });
    const { metadata, spec } = objects[1];
    const [main] = spec.template.spec.containers;
    const call = (fn, ...args) => ({ is: 'call', fn, args });
    const [ofRegistry, ofTag, ofPassword] = ['registry', 'tag', 'password'].map((name) => ({ is: 'input', name }));
    const ofImage = call('text', ofRegistry, '/web:', ofTag);
    expect(diagnostics).toEqual([]);
    expect(spec.replicas).toMatchObject({ is: 'input', name: 'replicas', type: 'number' });
    expect(main.image).toMatchObject(ofImage);
    expect(main.imagePullPolicy).toMatchObject(
      call('when', call('matches', ofImage, expect.any(String)), 'Always', 'IfNotPresent'),
    );
    expect(metadata.namespace).toMatchObject({ is: 'release', field: 'namespace' });
    const line = call('text', 'Secret//db/password=', call('sha256', call('base64', ofPassword), 64), '\n');
    expect(spec.template.metadata.annotations['kubeloom/config-hash']).toMatchObject(
      call('text', 'sha256:', call('sha256', line, 16)),
    );
  });

  test('checks run on the defaults, which given values replace', () => {
    const {
      diagnostics,
      scope: { inputs },
    } = open({ inputs: { replicas: 1.5 } });
    expect(diagnostics).toMatchObject([{ path: 'spec.replicas' }]);
    expect(inputs[1]).toMatchObject({ name: 'replicas', default: 1.5 });
  });

  test('a sensitive value is refused, as it would be written down', () => {
    expect(open({ inputs: { password: 'x' } }).diagnostics).toMatchObject([{ code: 'input/sensitive' }]);
  });

  test('a required input of the wrong type for its field is found with no value', () => {
    expect(open({}, web({ image }, { replicas: registry })).diagnostics).toMatchObject([{ code: 'schema/wrong-type' }]);
  });

  test('only the required ones, for a command that renders nothing', () => {
    const { diagnostics, objects } = open({ openInputs: 'required' });
    expect(diagnostics).toEqual([]);
    expect(objects[1].spec.replicas).toBe(2);
  });
});

test.each([
  ['string', '007', '007'],
  ['string', 'true', 'true'],
  ['number', '-1.5', -1.5],
  ['number', '', ''],
  ['number', '0x10', '0x10'],
  ['number', '12345678901234567890', '12345678901234567890'],
  ['boolean', 'false', false],
  ['boolean', 'no', 'no'],
])('on a command line, the %s %j is %j', (type: any, text, value) => {
  expect(parseInputValue({ name: 'a', type, sensitive: false }, text)).toBe(value);
});

test('an input stands only where its type does', () => {
  const policy = input('policy', { oneOf: ['Always', 'Never'] });
  deployment('web', { replicas, paused: debug, containers: { main: { image: tag, imagePullPolicy: policy } } });
  // @ts-expect-error -- a string is no number
  deployment('web', { replicas: tag, containers: { main: { image } } });
  // @ts-expect-error -- any string is no pull policy
  deployment('web', { containers: { main: { image, imagePullPolicy: tag } } });
  // @ts-expect-error -- nothing says its type
  input('a', { description: 'x' });
  // @ts-expect-error -- a plain value is no input
  expect(compile(bundle('b', { inputs: ['tag'] }, [])).diagnostics).toMatchObject([{ code: 'input/invalid' }]);
});
