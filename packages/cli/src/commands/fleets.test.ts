import * as fs from 'node:fs';
import { join } from 'node:path';
import { bundle, configMap, deployment, persistentVolumeClaim, policy, raw, ref, cronJob } from '@kubeloom/core';
import { kubeloom } from '../captured';
import { fromCommonJs } from '../input/exports';
import { contentsOf, fileOf, folderOf } from '../testing/files';

// A default export that is an object: its keys are the paths, on every command.

let mockExports: object;
jest.mock('../input/loader', () => ({ withLoader: async (_file, _terminal, use) => use(mockExports) }));

const MODEL = fileOf('', 'fleet.ts');
const main = { image: 'registry.example/web:1' };
const team = (name: string, props = {}, more: any[] = []) =>
  bundle(name, { namespace: name }, [deployment(name, { containers: { main }, ...props }), more]);
const [checkout, search] = [team('checkout'), team('search')];
const fleet = { prod: { eu: { checkout, search }, us: { checkout } }, dev: { checkout } };
const PATHS = ['dev/checkout', 'prod/eu/checkout', 'prod/eu/search', 'prod/us/checkout'];

function run(exported: object, ...args: string[]) {
  mockExports = 'default' in exported ? exported : { default: exported };
  return kubeloom(args);
}
const render = (exported: object, out: string, ...flags: string[]) =>
  run(exported, 'render', MODEL, '--out', out, ...flags);
const pathsIn = (out: string, file = 'kustomization.yaml') =>
  Object.keys(contentsOf(out)).flatMap((path) => (path.endsWith(file) ? path.slice(0, -file.length - 1) : []));
async function rendered(exported: object = fleet, ...flags: string[]) {
  const out = folderOf();
  expect((await render(exported, out, ...flags)).stderr).toMatch(/^Wrote/m);
  return out;
}
async function changes(exported: object, old: string, ...flags: string[]) {
  const { stdout, stderr } = await run(exported, 'diff', old, MODEL, '--format', 'json', ...flags);
  return stdout ? JSON.parse(stdout).changes.map((each) => `${each.bundle} ${each.object} ${each.change}`) : stderr;
}

describe('paths', () => {
  test.each([
    ['yaml', 'kustomization.yaml'],
    ['helm', 'Chart.yaml'],
    ['terraform', 'main.tf'],
  ])('are the keys, as %s, and a second render and a diff find nothing', async (format, file) => {
    const out = await rendered(fleet, '--format', format);
    expect(pathsIn(out, file)).toEqual(PATHS);
    expect((await render(fleet, out, '--format', format, '--check')).status).toBe(0);
    expect(await changes(fleet, out)).toEqual([]);
  });

  test.each([
    [{ 'prod-shop': checkout }, ['prod-shop']],
    [{ 'prod-shop': checkout, other: search }, ['other', 'prod-shop']],
    [{ a: checkout, b: checkout, c: checkout, d: checkout }, ['a', 'b', 'c', 'd']],
    [{ 'prod/eu': [checkout, search], 7: { default: checkout, off: undefined } }, ['7/default', ...PATHS.slice(1, 3)]],
    [{ helm: { checkout }, crds: search, terraform: () => ({}) }, ['crds', 'helm/checkout']],
  ])('do not depend on what the bundles are called, or how many there are: %#', async (exported, paths) => {
    expect(pathsIn(await rendered(exported))).toEqual(paths);
  });

  test('of named exports and lists stay the names of the bundles', async () => {
    expect(pathsIn(await rendered({ default: undefined, a: checkout, b: search }))).toEqual(['checkout', 'search']);
    expect(pathsIn(await rendered({ default: [checkout, search] }))).toEqual(['checkout', 'search']);
    expect(pathsIn(await rendered({ default: undefined, ...fromCommonJs({ a: checkout }) }))).toEqual(['']);
    expect(pathsIn(await rendered(fromCommonJs(fleet)))).toEqual(PATHS);
  });

  const loop: any = { checkout };
  loop.again = loop;
  test.each([
    [{ prod: { checkout, search: team } }, '"prod/search", which is not a bundle'],
    [{ prod: checkout, dev: Promise.resolve(search) }, '"dev", which is not a bundle'],
    [{ prod: { checkout, web: configMap('a') } }, '"prod/web", which is not a bundle'],
    [{ prod: loop }, '"prod/again", which is not a bundle'],
    [{ '..': { checkout } }, 'cannot be folder names: ../checkout'],
    [{ prod: { '': checkout } }, 'cannot be folder names: prod/'],
    [{ '': checkout }, 'cannot be folder names'],
    [{ prod: { checkout }, Prod: { search } }, 'not unique or cannot be folder names: prod, Prod'],
    [{ prod: checkout, 'prod/eu': search }, 'not unique or cannot be folder names: prod'],
  ])('a key that can be none is refused: %#', async (exported, message) => {
    const out = folderOf();
    expect(await render(exported, out)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    expect(contentsOf(out)).toEqual({});
  });

  test('an option function is told the path', async () => {
    const folder = (_bundle, path) => ({ namespace: path.split('/')[0] });
    const out = await rendered({ default: { a: { web: bundle('web', {}, [configMap('c')]) } }, folder });
    expect(fs.readdirSync(join(out, 'a/web'))).toContain('configmap_a_c.yaml');
  });
});

describe('a move', () => {
  const store = team('store', {}, [persistentVolumeClaim('data', { storage: '1Gi' })]);

  test.each([
    ['from the name of the bundle', { default: [store, search] }, { 'prod-store': store, search }, 'Bundle/store'],
    ['out of the folder itself', { default: store }, { 'prod-store': store }, 'Bundle/store'],
    ['into stages', { default: store }, { dev: store, prod: store }, 'Bundle/store'],
    ['into a part', { prod: store }, { prod: { eu: store } }, 'Bundle/prod'],
    ['out of a part', { prod: { eu: store } }, { prod: store }, 'Bundle/prod/eu'],
    ['of a cluster', { a: { eu: { store, search } } }, { a: { europe: { store, search } } }, 'Bundle/a/eu'],
  ])('%s waits for approval, and then leaves nothing behind', async (_, before, after, approval) => {
    const out = await rendered(before);
    const files = contentsOf(out);
    const { status, stderr } = await render(after, out);
    expect([status, contentsOf(out)]).toEqual([1, files]);
    expect(stderr).toMatch(/among them PersistentVolumeClaim\/data/);
    const diff = (...flags) => run(after, 'diff', out, MODEL, '--fail-on-destructive', ...flags);
    expect((await diff()).status).toBe(1);
    expect((await diff('--allow-destroy', approval)).status).toBe(0);
    expect((await render(after, out, '--allow-destroy', approval)).status).toBe(0);
    expect(contentsOf(out)).toEqual(contentsOf(await rendered(after)));
  });

  test('does not hide a loss in what moves', async () => {
    const out = await rendered({ eu: { store }, us: { store } });
    const { stderr } = await render({ eu: { db: team('store') }, us: { db: store } }, out, '--allow-destroy=Bundle/eu');
    expect(stderr).toContain('PersistentVolumeClaim/data in store (eu/db)');
    expect(stderr).toMatch(/Bundle\/us\/store\n.*\n.*If it moves to .*us\/db,/);
  });
});

test("a part's path approves an object in each of its bundles, and in no other", async () => {
  const store = team('store', {}, [persistentVolumeClaim('data', { storage: '1Gi' })]);
  const fleetOf = (each: object) => ({ prod: { eu: each, us: each }, production: each });
  const [out, next] = [await rendered(fleetOf(store)), fleetOf(team('store'))];
  const approval = '--allow-destroy=prod:PersistentVolumeClaim/data';
  expect((await render(next, out, approval)).stderr).toMatch(/destroy production:PersistentVolumeClaim[^]*: 1 error/);
  for (const part of ['prod/eu', 'prod']) {
    const diff = await run(next, 'diff', out, MODEL, '--fail-on-destructive', '--bundle', part, approval);
    expect([diff.status, (await render(next, out, '--bundle', part, approval)).status]).toEqual([0, 0]);
  }
});

describe('--bundle', () => {
  const larger = team('checkout', { replicas: 3 });
  const next = { prod: { eu: { checkout: larger, cart: team('cart') }, us: { checkout: larger } } };

  test.each(['', 'prod', 'prod/eu'])('renders and compares one part, with --out at "%s"', async (at) => {
    const out = await rendered();
    const before = contentsOf(out);
    expect(await changes(next, join(out, at), '--bundle', 'prod/eu')).toEqual([
      'prod/eu/checkout Deployment/checkout changed',
      'prod/eu/cart Deployment/cart added',
      'prod/eu/search Deployment/search removed',
      expect.stringMatching(/^prod\/eu\/search Bundle\/.*search removed/),
    ]);
    expect((await render(next, join(out, at), '--bundle', 'prod/eu/', '--allow-destroy', 'all')).status).toBe(0);
    const changed = Object.entries(contentsOf(out)).filter(([path, text]) => before[path] !== text);
    expect(changed.filter(([path]) => !path.startsWith('prod/eu/'))).toEqual([]);
    const whole = { ...fleet, prod: { ...fleet.prod, eu: next.prod.eu } };
    expect(contentsOf(out)).toEqual(contentsOf(await rendered(whole)));
  });

  test('builds the folder part by part, and a later render knows every part', async () => {
    const out = folderOf();
    for (const [part, at] of [
      ['prod/us/checkout', ''],
      ['search', ''],
      ['prod/eu/checkout', 'prod/eu/checkout'],
      ['dev', 'dev'],
    ])
      expect((await render(fleet, join(out, at), '--bundle', part)).status).toBe(0);
    expect(pathsIn(out)).toEqual(PATHS);
    expect((await render({ ...fleet, dev: { search } }, out)).stderr).toContain('Bundle/dev/checkout');
  });

  test('puts a stage into the folder itself', async () => {
    expect(pathsIn(await rendered({ dev: checkout, prod: larger }, '--bundle', 'prod'))).toEqual(['']);
  });

  test("does not write one part into another's folder", async () => {
    const out = await rendered();
    expect((await render(fleet, join(out, 'prod/eu'), '--bundle', 'prod/us')).stderr).toContain('another part');
  });

  test.each([
    ['prod/e', /no bundle called "prod\/e"[^]*Did you mean "prod\/eu"/],
    ['checkout', /several bundles called "checkout"[^]*prod\/eu\/checkout, prod\/us\/checkout, dev\/checkout/],
  ])('%s picks nothing', async (pick, message) => {
    expect((await run(fleet, 'check', MODEL, '--bundle', pick)).stderr).toMatch(message);
    expect((await run(fleet, 'diff', await rendered(), MODEL, '--bundle', pick)).stderr).toMatch(message);
  });

  test('picks a part for every command', async () => {
    const picked = (...args: string[]) => run(fleet, ...args, '--bundle', 'prod/eu');
    expect((await picked('check', MODEL)).stdout).toBe('No problems in 2 objects.\n');
    expect((await picked('render', MODEL)).stdout.match(/^kind/gm)).toHaveLength(2);
    expect((await picked('explain', MODEL, 'deploy/search', 'image')).stdout).toContain('(prod/eu/search)');
    expect((await picked('graph', MODEL)).stdout.match(/prod\/\w+\/\w+/g)).toEqual(PATHS.slice(1, 3));
  });

  test('compares two clusters with --old-bundle', async () => {
    for (const old of [MODEL, await rendered()])
      expect(await changes(fleet, old, '--old-bundle', 'prod/us', '--bundle', 'prod/eu')).toEqual([
        'prod/eu/search Deployment/search added',
      ]);
  });
});

describe('diff', () => {
  const sidecar = {
    image: 'registry.example/mesh/proxy:2.4.1',
    args: ['--listen', ':15001', '--admin', ':15000'],
    env: Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`SETTING_${index}`, `value-${index}`])),
    resources: { requests: { cpu: '25m', memory: '48Mi' } },
  };
  const services = Array.from({ length: 30 }, (_, index) => `service-${index}`);
  const clusters = ['dev', 'staging', 'eu', 'us'];
  const service = (name: string, defaults: object, replicas?: number) =>
    bundle(name, { namespace: name, defaults }, [deployment(name, { replicas, containers: { main } })]);
  const large = (make: (cluster: string, name: string) => object) =>
    Object.fromEntries(clusters.map((each) => [each, services.map((name) => make(each, name))]));

  test('shows one sidecar in 120 workloads once, in full, with every place', async () => {
    const out = await rendered(large((_, name) => service(name, {})));
    const next = large((cluster, name) =>
      service(name, { sidecars: { proxy: sidecar } }, cluster === 'us' && name === 'service-7' ? 9 : undefined),
    );
    for (const format of ['markdown', 'text']) {
      const { stdout } = await run(next, 'diff', out, MODEL, '--format', format);
      for (const text of [sidecar.image, 'value-11', '48Mi', 'spec.replicas'])
        expect(stdout.split(text)).toHaveLength(2);
      for (const cluster of clusters) for (const name of services) expect(stdout).toContain(`${cluster}/${name}`);
      expect(stdout).toMatch(/120 objects: changed, (and )?restarts pods/);
      expect(stdout).not.toContain('…');
      expect(stdout.split('\n').length).toBeLessThan(100);
    }
    expect(await changes(next, out)).toHaveLength(120);
  });

  test("shows a sidecar that has each workload's name once too, whatever init containers there were", async () => {
    const model = (hasSidecar: boolean) =>
      large((cluster, name) => {
        const env = { ...sidecar.env, SERVICE: name, PEER: `${name}.${name}-${cluster}.svc`, NEAR: 'service-1x' };
        const initContainers = name === 'service-3' ? { setup: main } : undefined;
        const defaults = hasSidecar ? { sidecars: { proxy: { ...sidecar, env } } } : {};
        return bundle(name, { namespace: `${name}-${cluster}`, defaults }, [
          deployment(name, { initContainers, containers: { main } }),
        ]);
      });
    const { stdout } = await run(model(true), 'diff', await rendered(model(false)), MODEL, '--format', 'markdown');
    expect(stdout.split(sidecar.image)).toHaveLength(2);
    expect(stdout).toMatch(/120 objects[^]*value: <name>\n[^]*value: <name>\.<namespace>\.svc\n[^]*service-1x/);
  });

  test('says of each object in a list what happens to it', async () => {
    const model = (image: string, more: any[] = []) => {
      const containers = { main: { image } };
      const one = bundle('a', {}, [
        ...['a', 'b'].map((name) => deployment(name, { containers })),
        cronJob('c', { schedule: '@daily', containers }),
        more,
      ]);
      return { eu: one, us: one };
    };
    const out = await rendered(model('web:1'));
    expect((await run(model('web:2', [configMap('new')]), 'diff', out, MODEL)).stdout).toBe(`\
~ 6 objects: changed
    ~ containers[main].image: "web:1" -> "web:2"
    Changed, and restarts pods: Deployment/a (eu, us), Deployment/b (eu, us).
    Changed: CronJob/c (eu, us).
~ CronJob/c (eu, us): changed
    The next run gets the change. Running Jobs are not affected.
+ ConfigMap/new (eu, us): added

2 added, 6 changed, 0 removed, 0 unchanged.
Restarts: Deployment/a (eu, us), Deployment/b (eu, us).
`);
  });

  test('compares two rendered fleets, and a fleet with an empty folder', async () => {
    const [old, next] = [await rendered(), await rendered({ ...fleet, dev: { checkout, search } })];
    expect((await kubeloom(['diff', old, next])).stdout).toMatch(/^\+ Deployment\/search in search \(dev\/search\)/);
    expect((await kubeloom(['diff', old, next, '--bundle', 'prod/ue'])).stderr).toContain('has no bundle at prod/ue');
    expect(await changes(fleet, folderOf({ '.gitkeep': '' }))).toHaveLength(4);
  });

  const metadata = { name: 'db' };
  const sealed = (text: string) =>
    raw({ apiVersion: 'bitnami.com/v1alpha1', kind: 'SealedSecret', metadata, spec: { encryptedData: { key: text } } });
  const external = (key: string, refreshInterval = '1h') =>
    raw({
      apiVersion: 'external-secrets.io/v1',
      kind: 'ExternalSecret',
      metadata,
      spec: { refreshInterval, secretStoreRef: { name: 'vault' }, dataFrom: [{ extract: { key } }] },
    });
  test.each([
    [sealed('YQ=='), sealed('Yg=='), true],
    [external('a'), external('b'), true],
    [external('a'), external('a', '2h'), false],
  ])('names the pods that a changed Secret of an operator does not restart: %#', async (before, after, isNamed) => {
    const model = (made) => ({
      default: team('web', { containers: { main: { ...main, envFrom: [ref.secret('db')] } } }, [made]),
    });
    const { stdout } = await run(model(after), 'diff', await rendered(model(before)), MODEL);
    expect(stdout).toContain('1 changed');
    expect(stdout.includes('Read by Deployment/web, whose pods keep running')).toBe(isNamed);
  });
});

describe('one cause gives one diagnostic', () => {
  const broken = (name: string) => team(name, { minReadySeconds: -1 });
  const model = { eu: [broken('a'), broken('b'), search], us: [broken('a')] };
  const WHERE = '  In: Deployment/a in a (eu/a, us/a), Deployment/b in b (eu/b).\n';

  test.each([['check'], ['render'], ['render', '--out', folderOf()], ['graph'], ['diff', MODEL]])(
    'in %s',
    async (...command) => {
      const { status, stdout, stderr } = await run(model, ...command, MODEL);
      expect([status, (stdout + stderr).match(/: error /g)]).toEqual([1, [': error ']]);
      expect(stdout + stderr).toContain(WHERE);
    },
  );

  test("where a policy's mistake is reported at each team's own line", async () => {
    const policies = [policy('acme', { defaults: { sidecars: { proxy: { image: 'No Image' } } } })];
    const own = { minReadySeconds: -1, containers: { main } };
    const a = bundle('a', { policies }, [deployment('a', own), deployment('c', { containers: { main } })]);
    const b = bundle('b', { policies }, [deployment('b', own)]);
    const { stdout } = await run({ a, b }, 'check', MODEL);
    expect(stdout.match(/(?<=: error .* at )\S+/g)!.sort()).toEqual([
      'initContainers[proxy].image',
      'spec.minReadySeconds',
      'spec.minReadySeconds',
    ]);
    expect(stdout).toMatch(
      /It comes from the policy defaults of "acme"[^]*In: Deployment\/a \(a\), Deployment\/b \(b\)/,
    );
  });

  test('in JSON, which lists the places', async () => {
    const { diagnostics } = JSON.parse((await run(model, 'check', MODEL, '--format', 'json')).stdout);
    expect(diagnostics.map(({ places }) => places.map(({ bundle }) => bundle))).toEqual([['eu/a', 'eu/b', 'us/a']]);
  });

  test('and one that a single bundle has says which', async () => {
    expect((await run({ eu: search, us: broken('a') }, 'check', MODEL)).stdout).toMatch(/minReadySeconds \(us\)\n/);
  });
});
