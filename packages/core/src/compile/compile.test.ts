import {
  bundle,
  compile,
  configMap,
  deployment,
  envPatch,
  existing,
  job,
  namespace,
  persistentVolumeClaim,
  priorityClass,
  raw,
  ref,
  secret,
  serviceAccount,
  env,
} from '..';
import { codes, compiled, image, valid, web } from '../testing/model';

const containers = { main: { image } };

describe('order', () => {
  test('an object follows its Namespace, what its pods need, and its after', () => {
    const [config, password, claim] = [configMap('c'), secret('s'), persistentVolumeClaim('v', { storage: '1Gi' })];
    const [account, high, migrate] = [serviceAccount('a'), priorityClass('p', { value: 1 }), job('m', { containers })];
    const workload = web(
      { envFrom: [config], mounts: { '/s': password, '/v': claim } },
      { serviceAccount: account, scheduling: { priority: high }, after: [migrate] },
    );
    const result = valid([workload, config, password, claim, account, high, migrate, namespace('shop')]);
    const needs = result.dependencies
      .filter(({ object }) => object.kind === 'Deployment')
      .map(({ on, reason }) => `${on.name}:${reason}`);
    expect(needs.sort()).toEqual(['a:pod', 'c:pod', 'm:after', 'p:pod', 's:pod', 'shop:namespace', 'v:pod']);
    expect([result.objects[0].kind, result.objects.at(-1).kind]).toEqual(['Namespace', 'Deployment']);
  });

  test('a raw pod follows what it names', () => {
    const rawPod = raw({
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { name: 'p' },
      spec: { containers: [{ name: 'c', image }], imagePullSecrets: [{ name: 's' }] },
    });
    expect(valid([rawPod, secret('s')]).objects.map(({ kind }) => kind)).toEqual(['Secret', 'Pod']);
  });

  test('a cycle is an error that names it', () => {
    const { diagnostics } = compiled([
      configMap('a', { after: [ref.configMap('b')] }),
      configMap('b', { after: [ref.configMap('a')] }),
    ]);
    expect(diagnostics).toMatchObject([
      { code: 'order/cycle', message: expect.stringContaining('ConfigMap/a -> ConfigMap/b -> ConfigMap/a') },
    ]);
  });

  test('a chain may be longer than the call stack', () => {
    const chain = Array.from({ length: 12_000 }, (_, index) =>
      configMap(`c${index}`, { after: index > 0 ? [ref.configMap(`c${index - 1}`)] : [] }),
    );
    expect(valid(chain.reverse()).objects[0].metadata.name).toBe('c0');
  });
});

describe('content hashes', () => {
  const config = configMap('c', { data: { a: '1', b: '2' }, restartOnChange: true });
  const template = (listed, container: any = { mounts: { '/c': config } }) =>
    valid([listed, web(container)]).get('Deployment', 'web').spec.template;

  test('pods restart when config data changes, and not when only its label or key order does', () => {
    expect(template(config.with({ data: { a: '3' } }))).not.toEqual(template(config));
    expect(template(config.with({ patch: { data: { a: '3' } } }))).not.toEqual(template(config));
    expect(template(config.with({ labels: { a: 'b' } }))).toEqual(template(config));
    expect(template(configMap('c', { data: { b: '2', a: '1' }, restartOnChange: true }))).toEqual(template(config));
  });

  test('only config that asks for it, and that the pods use, is watched', () => {
    expect(template(config.with({ restartOnChange: false })).metadata.annotations).toBeUndefined();
    expect(template(config, {}).metadata.annotations).toBeUndefined();
    expect(template(config, { env: { A: config.key('a') } }).metadata.annotations).toBeDefined();
  });

  test("a rerun Job's name changes with its spec alone, and it is still found by its declared name", () => {
    const migrate = job('migrate', { containers, rerun: 'onChange' });
    const nameOf = (intent) => valid([intent, web({}, { after: [migrate] })]).get('Job', 'migrate').metadata.name;
    expect(nameOf(migrate)).toMatch(/^migrate-[0-9a-f]{8}$/);
    expect(nameOf(migrate.with({ containers: { main: { args: ['up'] } } }))).not.toBe(nameOf(migrate));
    expect(nameOf(migrate.with({ pod: { dnsPolicy: 'ClusterFirst' } }))).toBe(nameOf(migrate));
    expect(nameOf(migrate.with({ labels: { a: 'b' } }))).toBe(nameOf(migrate));
    expect(valid(job('m'.repeat(63), { containers, rerun: 'onChange' })).objects[0].metadata.name).toHaveLength(63);
  });

  test('a Job that does not rerun is not stamped, as its template cannot change', () => {
    const once = job('once', { containers: { main: { image, envFrom: [config] } } });
    expect(valid([config, once]).get('Job', 'once').spec.template.metadata.annotations).toBeUndefined();
  });
});

describe('envPatch', () => {
  const agent = existing.daemonSet('agent', { namespace: 'system' });

  test('is no object, and takes its namespace from its target', () => {
    const token = secret('token', { namespace: 'system', stringData: { value: 'x' } });
    const result = valid([
      envPatch('proxy', agent, { container: 'agent', env: { URL: 'a:$(TOKEN)', TOKEN: token.key('value') } }),
      token,
    ]);
    expect(result.objects.map(({ kind }) => kind)).toEqual(['Secret']);
    expect(result.envPatches).toEqual([
      {
        name: 'proxy',
        target: { apiVersion: 'apps/v1', kind: 'DaemonSet', name: 'agent', namespace: 'system' },
        container: 'agent',
        env: [
          { name: 'TOKEN', valueFrom: { secretKeyRef: { name: 'token', key: 'value', optional: false } } },
          { name: 'URL', value: 'a:$(TOKEN)' },
        ],
        force: false,
        fieldManager: 'kubeloom-proxy',
      },
    ]);
    expect(result.dependencies).toMatchObject([{ object: { kind: 'EnvPatch' }, on: { kind: 'Secret' } }]);
  });

  test('refuses what cannot work', () => {
    const props = { container: 'a', env: { A: '1' } };
    expect(codes(envPatch('a', existing.job('j') as any, props))).toEqual(['env-patch/invalid-target']);
    expect(codes([web(), envPatch('a', web(), props)])).toEqual(['env-patch/invalid-target']);
    expect(codes(envPatch('a', agent, { ...props, initContainer: 'b' }))).toEqual(['schema/one-of']);
    expect(codes(envPatch('a', agent, { ...props, env: {} }))).toEqual(['schema/missing-field']);
    expect(codes([envPatch('a', agent, props), envPatch('b', agent, props)])).toEqual(['env-patch/conflict']);
  });

  test("its variables meet a container's checks", () => {
    const { diagnostics } = compiled(
      envPatch('a', agent, { container: 'a', env: { 'A=B': '1', F: env.field('spec.nope' as any) } }),
    );
    expect(diagnostics.map(({ object, path }) => `${object} ${path?.split('.')[0]}`)).toEqual([
      'EnvPatch/a env[A=B]',
      'EnvPatch/a env[F]',
    ]);
  });
});

test('get needs a namespace only where the name is not unique, and says what it cannot find', () => {
  const { get } = compile(
    bundle('b', {}, [
      deployment('web', { containers, namespace: 'a' }),
      deployment('web', { containers, namespace: 'b' }),
    ]),
  );
  expect(get('Deployment', 'web', 'b').metadata?.namespace).toBe('b');
  expect(() => get('Deployment', 'web')).toThrow('namespace');
  expect(() => get('Deployment', 'wbe')).toThrow('Did you mean "web"?');
});
