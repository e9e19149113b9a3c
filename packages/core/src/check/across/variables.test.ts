import { configMap, env, existing, hook, input, probe, raw, secret, service, volume, when } from '../..';
import { codes, compiled, main, names, web } from '../../testing/model';

const variables = {
  POD_IP: env.field('status.podIP'),
  PASSWORD: existing.secret('db').key('password'),
  PLAIN: 'text',
  JOINED: '$(PLAIN)!',
};
const flags = configMap('flags', { data: { HOST: 'db' } });

describe('a reference in a probe or a hook', () => {
  const running = (words: string[]) => ({
    probe: [flags, web({ env: variables, envFrom: [flags], livenessProbe: probe.exec(words) })],
    hook: [flags, web({ env: variables, envFrom: [flags], lifecycle: { preStop: hook.exec(words) } })],
  });

  test.each([
    ['POD_IP', '$(POD_IP) is empty'],
    ['PASSWORD', '$(PASSWORD) is empty'],
    ['HOST', '$(HOST) stays as it is'],
    ['JOINED', 'unexpanded'],
  ])('to %s is a warning in both', (name, fate) => {
    const { probe: probed, hook: hooked } = running(['ping', `$(${name})`]);
    expect(compiled(probed).diagnostics).toMatchObject([
      { code: 'env/not-expanded', message: expect.stringContaining(fate), fix: expect.stringContaining(`"$${name}"`) },
    ]);
    expect(codes(hooked)).toEqual(['env/not-expanded']);
  });

  test('to a literal works in a probe alone', () => {
    expect(Object.values(running(['ping', '$(PLAIN)'])).map((each) => codes(each))).toEqual([[], ['env/not-expanded']]);
  });

  test.each([[['sh', '-c', 'ping "$POD_IP" $(hostname) $((1 + 1))']], [['grep', 'ok$', '/tmp/state']]])(
    '%j is fine in both',
    (words) => expect(Object.values(running(words)).flatMap((each) => codes(each))).toEqual([]),
  );

  test('to a variable with an open value is not judged', () => {
    const host = input('host', { type: 'string', optional: true });
    const workload = web({ env: { HOST: `db-${host}` }, livenessProbe: probe.exec(['ping', '$(HOST)']) });
    expect(codes(workload, { inputs: [host] })).toEqual([]);
  });
});

test.each([
  { command: ['server', '--ip=$POD_IP'] },
  { command: ['server'], args: ['--ip', '${POD_IP}'] },
  { livenessProbe: probe.exec(['ping', '$POD_IP']) },
  { ports: [8080], livenessProbe: probe.http('/health/$(PLAIN)') },
  { ports: [8080], livenessProbe: probe.http('/', { httpHeaders: [{ name: 'Key', value: '$(PASSWORD)' }] }) },
  { mounts: { '/logs': { volume: volume.emptyDir(), subPath: '$(POD_IP)' } } },
  { workingDir: '/srv/$(PLAIN)' },
])('nothing expands the variable in %j', (container) => {
  expect(codes(web({ env: variables, ...container }))).toEqual(['env/not-expanded']);
});

test.each([{ args: ['--ip=$POD_IP'] }, { command: ['/entrypoint', '$POD_IP'] }, { command: ['sed', 's/$other//'] }])(
  'something may expand it in %j',
  (container) => expect(codes(web({ env: variables, ...container }))).toEqual([]),
);

describe('a variable that envFrom gives and env sets again', () => {
  const order = (given: object, envFrom: unknown[] = [flags], options = {}) => {
    const items = [flags, web({ env: given, envFrom })];
    expect(codes(items, options)).toEqual([]);
    return names(main(items, options).env).join(' ');
  };

  test.each([
    [flags],
    [{ configMapRef: { name: 'flags' } }],
    [existing.secret('db', { keys: ['HOST'] })],
    [env.from(existing.secret('db', { keys: ['ST'] }), { prefix: 'HO' })],
  ])('stays below those that read the first value (%#)', (source) => {
    expect(order({ UPSTREAM: '$(HOST)', HOST: 'proxy' }, [source])).toBe('UPSTREAM HOST');
    expect(order({ UPSTREAM: '$(HOST)', HOST: 'proxy-$(UPSTREAM)' }, [source])).toBe('UPSTREAM HOST');
  });

  test('also when another variable pulls it up', () => {
    expect(order({ X: '$(Y)', UPSTREAM: '$(HOST)', HOST: 'proxy', Y: '$(HOST)' })).toBe('UPSTREAM HOST Y X');
  });

  test('other variables still move', () => {
    expect(order({ URL: '$(HOST):$(PORT)', HOST: 'proxy', PORT: '80' })).toBe('PORT URL HOST');
    expect(order({ URL: '$(HOST)', HOST: 'proxy' }, [env.from(flags, { prefix: 'DB_' })])).toBe('HOST URL');
  });

  test('a source with unknown keys may start a circle, and one with known keys may not', () => {
    const circle = { URL: '$(PORT)', PORT: '80', A: '$(B)', B: 'x-$(A)' };
    expect(order(circle, [existing.secret('db')])).toBe('PORT URL A B');
    expect(codes([flags, web({ env: circle, envFrom: [flags] })])).toEqual(['env/cycle']);
  });

  test.each([
    [true, 'UPSTREAM HOST'],
    [false, 'HOST UPSTREAM'],
  ])('with its source switched to %s, the order is %s', (value, expected) => {
    const on = input('on', { default: value });
    expect(order({ UPSTREAM: '$(HOST)', HOST: 'proxy' }, [when(on, flags)], { inputs: [on] })).toBe(expected);
  });
});

describe("a Service's variables", () => {
  const cache = (props = {}) => service('my-cache', { ports: [6379], ...props });
  const using = (name: string, pod = {}) => web({ args: [`$(${name})`] }, { pod });

  test.each(['PORT', 'SERVICE_HOST', 'SERVICE_PORT', 'PORT_6379_TCP_ADDR'])('MY_CACHE_%s', (suffix) => {
    const name = `MY_CACHE_${suffix}`;
    expect(codes([cache(), using(name)])).toEqual([]);
    expect(codes([existing.service('my-cache'), using(name)])).toEqual([]);
    expect(codes([cache({ clusterIP: 'None' }), using(name)])).toEqual(['env/undefined-variable']);
    expect(codes([cache(), using(name, { enableServiceLinks: false })])).toEqual(['env/undefined-variable']);
  });

  test("come from the pod's own namespace, and always from the API server's Service", () => {
    expect(codes([cache({ namespace: 'other' }), using('MY_CACHE_PORT')])).toEqual(['env/undefined-variable']);
    for (const name of ['KUBERNETES_PORT', 'KUBERNETES_SERVICE_HOST'])
      expect(codes(using(name, { enableServiceLinks: false }))).toEqual([]);
  });

  test('have the name that the Service has in the cluster', () => {
    const options = { names: (name: string) => `shop-${name}` };
    expect(codes([cache(), using('SHOP_MY_CACHE_PORT')], options)).toEqual([]);
    expect(codes([cache(), using('MY_CACHE_PORT')], options)).toEqual(['env/undefined-variable']);
  });
});

describe('a key that cannot be a variable', () => {
  const mixed = configMap('mixed', { data: { TEXT: 'a' }, binaryData: { BLOB: 'YQ==' } });

  test('one of binaryData is an error, unless it is optional or mounted', () => {
    expect(compiled([mixed, web({ env: { A: mixed.key('BLOB') } })]).diagnostics).toMatchObject([
      { code: 'config/missing-key', severity: 'error', message: expect.stringContaining('binaryData') },
    ]);
    const items = [{ key: 'BLOB', path: 'blob' }];
    const mounts = { '/etc/app': volume.configMap(mixed, { items }) };
    expect(codes([mixed, web({ env: { A: mixed.key('BLOB', { optional: true }) }, mounts })])).toEqual([]);
  });

  test('envFrom passes over binaryData', () => {
    expect(codes([mixed, web({ envFrom: [mixed], args: ['$(TEXT)', '$(BLOB)'] })])).toEqual(['env/undefined-variable']);
    const binary = configMap('binary', { binaryData: { BLOB: 'YQ==' } });
    expect(codes([binary, web({ envFrom: [binary] })])).toEqual(['env/unusable-value']);
  });

  test.each([
    configMap('a', { data: { good: 'a', bad: 'x'.repeat(140_000) } }),
    secret('a', { stringData: { good: 'a', bad: 'a\0b' } }),
  ])('a large or binary value is a warning where it is read (%#)', (source) => {
    expect(codes([source, web({ envFrom: [source] })])).toEqual(['env/unusable-value']);
    expect(codes([source, web({ env: { A: source.key('bad') } })])).toEqual(['env/unusable-value']);
    expect(codes([source, web({ env: { A: source.key('good') }, mounts: { '/etc/a': source } })])).toEqual([]);
  });

  test('a manifest is held to the same', () => {
    const valueFrom = { configMapKeyRef: { name: 'mixed', key: 'BLOB' } };
    const containers = [{ name: 'main', image: 'web:1', env: [{ name: 'A', valueFrom }] }];
    const pod = raw({ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'web' }, spec: { containers } });
    expect(codes([mixed, pod])).toEqual(['config/missing-key']);
  });
});
