import * as fs from 'node:fs';
import { join } from 'node:path';
import { bundle, configMap, deployment, existing, job, namespace, persistentVolumeClaim } from '@kubeloom/core';
import { fullname, input, raw, release, secret, statefulSet, when } from '@kubeloom/core';
import { kubeloom } from '../captured';
import { contentsOf, fileOf, folderOf } from '../testing/files';

// What `render --out` and `diff` make of a change to a folder that is in use.

let mockExports: object;
jest.mock('../input/loader', () => ({ withLoader: async (_file, _terminal, use) => use(mockExports) }));

const MODEL = fileOf('', 'model.ts');
const RECORD = '.kubeloom-files';
const FORMATS = ['yaml', 'json', 'terraform', 'helm'];

const containers = (main = {}) => ({ main: { image: 'registry.example/web:1', ...main } });
const web = deployment('web', { containers: containers() });
const claim = persistentVolumeClaim('data', { storage: '1Gi' });
const shop = (items: any[], options: object = { namespace: 'shop' }) => bundle('shop', options, items);
const custom = (apiVersion: string, kind: string, name: string, spec = {}) =>
  raw({ apiVersion, kind, metadata: { name }, spec });
const crd = custom('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'widgets.example.com', {
  group: 'example.com',
  scope: 'Namespaced',
  names: { kind: 'Widget', plural: 'widgets' },
  versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: { type: 'object' } } }],
});

/** A folder that holds the first model. A model is a bundle, or all that its file exports. */
async function deployed(first: object, ...usual: string[]) {
  const out = folderOf();
  function run(model: any, args: string[]) {
    mockExports = 'items' in model ? { default: model } : model;
    return kubeloom(args);
  }
  const render = (model: object, ...flags: string[]) => run(model, ['render', MODEL, '--out', out, ...usual, ...flags]);
  async function accepts(model: object, ...flags: string[]) {
    const { status, stderr } = await render(model, ...flags);
    expect([status, status === 0 ? '' : stderr]).toEqual([0, '']);
    expect((await render(model, ...flags, '--check')).stdout).toBe('');
  }
  await accepts(first);
  return {
    out,
    render,
    accepts,
    diff: (model: object, ...flags: string[]) => run(model, ['diff', out, MODEL, '--fail-on-destructive', ...flags]),
    text: (path: string) => fs.readFileSync(join(out, path), 'utf8'),
    async refuses(model: object, message: RegExp, ...flags: string[]) {
      const before = contentsOf(out);
      expect(await render(model, ...flags)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
      expect(contentsOf(out)).toEqual(before);
    },
  };
}

describe.each(FORMATS)('as %s', (format) => {
  const inUse = (first: object) => deployed(first, '--format', format);

  test('an empty bundle, another bundle and another format are refused until approved', async () => {
    const { refuses, accepts } = await inUse(shop([web]));
    await refuses(shop([]), /The bundle is empty[^]*--allow-destroy Bundle\/shop/);
    await refuses(bundle('blog', { namespace: 'shop' }, [web]), /holds the bundle "shop".*with "blog"/);
    for (const other of FORMATS.filter((each) => each !== format))
      await refuses(shop([web]), new RegExp(`Or add \`--format ${format}\``), '--format', other);
    await accepts(bundle('blog', { namespace: 'shop' }, [web]), '--allow-destroy', 'Bundle/shop');
    await accepts(shop([]), '--allow-destroy', 'all');
  });

  test.each([
    ['PersistentVolumeClaim/data', claim, /the data on its volume/],
    ['Namespace/tools', namespace('tools'), /everything in it/],
    ['CustomResourceDefinition/widgets.example.com', crd, /every object of its kind/],
    ['Cluster/db', custom('postgresql.cnpg.io/v1', 'Cluster', 'db'), /its databases/],
    ['ConfigMap/keep', configMap('keep', { protect: true }), /It is protected/],
  ])('%s leaves only with its own approval, in render and in diff', async (key, object, loss) => {
    const { refuses, accepts, diff } = await inUse(shop([web, object]));
    await refuses(shop([web]), new RegExp(`${loss.source}[^]*--allow-destroy ${key}\``));
    await refuses(shop([web]), loss, '--allow-destroy', 'Deployment/web');
    expect(await diff(shop([web]))).toMatchObject({ status: 1, stdout: expect.stringMatching(loss) });
    expect((await diff(shop([web]), '--allow-destroy', key)).status).toBe(0);
    await accepts(shop([web]), '--allow-destroy', key.toLowerCase());
  });

  test('ordinary changes need no flag, and diff shows their fields', async () => {
    const { accepts, diff } = await inUse(shop([web, claim, deployment('old', { containers: containers() })]));
    const next = shop([
      web.with({ containers: containers({ image: 'registry.example/web:2' }) }),
      claim,
      configMap('a'),
    ]);
    const { status, stdout } = await diff(next);
    expect(status).toBe(0);
    expect(stdout).toContain('containers[main].image: "registry.example/web:1" -> "registry.example/web:2"');
    expect(stdout).toContain('1 added, 1 changed, 1 removed, 1 unchanged.');
    await accepts(next);
    expect((await diff(next)).stdout).toBe('No changes in 3 objects.\n');
  });

  test('what stays keeps what it uses, even when that becomes `existing`', async () => {
    const reader = (config: any) => shop([config, web.with({ containers: containers({ envFrom: [config] }) })]);
    const { refuses } = await inUse(reader(configMap('flags')));
    await refuses(reader(existing.configMap('flags')), /ConfigMap\/flags[^]*still used by Deployment\/web/);
  });

  test('a change that needs a new claim is refused, and growth is not', async () => {
    const db = (storageClassName: string, name = 'db') =>
      statefulSet(name, {
        containers: containers(),
        patch: {
          spec: {
            volumeClaimTemplates: [
              {
                metadata: { name: 'data' },
                spec: { storageClassName, accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
              },
            ],
          },
        },
      });
    const fast = claim.with({ storageClassName: 'fast' });
    const { refuses, accepts } = await inUse(shop([fast, db('fast')]));
    await refuses(shop([claim.with({ storageClassName: 'slow' }), db('fast')]), /needs a new object/);
    await refuses(shop([fast, db('slow')]), /StatefulSet\/db[^]*its pods need new claims/);
    await refuses(shop([fast, db('fast', 'store').with({ renamedFrom: 'db' })]), /starts with empty ones/);
    await accepts(shop([fast.with({ storage: '2Gi' }), db('fast')]));
  });

  test("a kind of the user's own is known to hold data after its KindInfo has gone", async () => {
    const kinds = [
      { group: 'example.com', kind: 'Queue', dataLoss: (_, after) => (after ? undefined : 'its messages') },
    ];
    const { refuses, diff } = await inUse(
      shop([web, custom('example.com/v1', 'Queue', 'q')], { namespace: 'shop', kinds }),
    );
    await refuses(shop([web]), /loses its messages/);
    expect((await diff(shop([web]))).status).toBe(1);
  });

  test('a new selector is refused where a Service would take it and lose its pods', async () => {
    const served = web.with({ containers: containers({ ports: [8080] }), expose: true, selector: { app: 'web' } });
    const { refuses, accepts, diff } = await inUse(shop([served]));
    for (const selector of [{ app: 'shop' }, { app: 'web', tier: 'front' }]) {
      const next = shop([served.with({ selector })]);
      await refuses(next, /Deployment\/web in shop\n.*refuses its new selector but takes that of Service\/web/);
      expect((await diff(next)).status).toBe(1);
    }
    const relabelled = shop([served.with({ pod: { labels: { tier: 'front' } } })]);
    expect((await diff(relabelled)).status).toBe(0);
    await accepts(relabelled);
    await accepts(shop([served.with({ selector: { app: 'shop' } })]), '--allow-destroy', 'Deployment/web');
    const site = deployment('site', { containers: containers({ ports: [8080] }), expose: { name: 'web' } });
    await accepts(shop([site.with({ renamedFrom: 'web' })]));
  });

  test('an approval that fits namesakes approves none, and each has a spelling of its own', async () => {
    const claimIn = (namespace: string) => claim.with({ namespace });
    const [left, flags] = [shop([web]), (...keys: string[]) => keys.map((key) => `--allow-destroy=${key}`)];
    const kind = 'PersistentVolumeClaim';
    for (const [before, after, vague, exact] of [
      [shop([web, claimIn('a'), claimIn('b')]), left, `${kind}/data`, [`${kind}/a/data`, `${kind}/b/data`]],
      [
        { default: { dev: shop([web, claimIn('a')]), prod: shop([web, claimIn('b')]) } },
        { default: { dev: left, prod: left } },
        `${kind}/data`,
        [`${kind}/a/data`, `${kind}/b/data`],
      ],
      [
        { default: { dev: shop([web, claim]), prod: shop([web, claim]) } },
        { default: { dev: left, prod: left } },
        `${kind}/shop/data`,
        [`dev:${kind}/data`, `prod:${kind}/data`],
      ],
    ] as const) {
      const { refuses, accepts, diff } = await inUse(before);
      const spelt = new RegExp(exact.map((key) => `--allow-destroy ${key}\`.*fits several objects`).join('[^]*'));
      await refuses(after, spelt, ...flags(vague));
      expect(await diff(after, ...flags(vague))).toMatchObject({ status: 1, stderr: expect.stringMatching(spelt) });
      await refuses(after, /1 error/, ...flags(exact[0]));
      expect((await diff(after, ...flags(...exact))).status).toBe(0);
      await accepts(after, ...flags(...exact));
    }
  });

  test('a move to where a protected namesake was left is still a move', async () => {
    const { accepts, refuses } = await inUse(shop([configMap('a', { protect: true })]));
    await accepts(shop([configMap('a')], { namespace: 'other' }), '--allow-destroy', 'ConfigMap/a');
    await refuses(shop([configMap('a')]), /moves from other to shop/);
  });

  test('a move to another namespace is refused, even of what holds no data', async () => {
    const { refuses } = await inUse(shop([web]));
    await refuses(shop([web], { namespace: 'shpo' }), /moves from shop to shpo, so it is deleted and created again/);
  });

  test('a Namespace stays protected after the protected object inside it has left', async () => {
    const { accepts, refuses, out } = await inUse(shop([namespace('shop'), web, claim.with({ protect: true })]));
    await accepts(shop([namespace('shop'), web]), '--allow-destroy', 'PersistentVolumeClaim/data');
    await accepts(shop([namespace('shop'), web, configMap('later')]));
    const texts = Object.entries(contentsOf(out)).flatMap(([path, text]) =>
      /namespace_|main.tf/.test(path) ? text : [],
    );
    expect(texts.join()).toMatch(/Prune=false|prevent_destroy = true/);
    await refuses(shop([web]), /Namespace\/shop\n.*It is protected/);
  });

  test('a stage keeps its path when the others go, and one that would move is refused', async () => {
    const [dev, prod] = [shop([web]), shop([web, claim])];
    const several = await inUse({ dev, prod });
    await several.refuses({ prod }, /No bundle goes into .*dev any more[^]*Bundle\/dev/);
    await several.refuses({ dev, prod: dev }, /PersistentVolumeClaim\/data in shop \(prod\)/);
    await several.accepts({ prod }, '--allow-destroy', 'Bundle/dev');
    expect(fs.readdirSync(several.out).sort()).toEqual([RECORD, 'prod']);

    const one = await inUse({ prod });
    await one.refuses({ dev, prod }, /moves to a subfolder.*among them PersistentVolumeClaim\/data/);
    await one.accepts({ dev, prod }, '--allow-destroy', 'all');
    expect(fs.readdirSync(one.out).sort()).toEqual([RECORD, 'dev', 'prod']);
  });

  test('a line that a merge drops from the record loses nothing, and one that it adds deletes nothing', async () => {
    const { out, text, render, refuses, accepts } = await inUse(shop([web, claim]));
    const whole = text(RECORD);
    fs.writeFileSync(join(out, RECORD), whole.replace(/^.*PersistentVolumeClaim.*\n/m, ''));
    expect((await render(shop([web]), '--check')).status).not.toBe(0);
    await refuses(shop([web]), /the data on its volume/);
    await accepts(shop([web, claim]));
    expect(text(RECORD)).toBe(whole);

    fs.writeFileSync(join(out, 'my_own.yaml'), 'mine');
    fs.appendFileSync(join(out, RECORD), 'my_own.yaml\n');
    expect((await render(shop([web, claim]), '--check')).status).toBe(1);
    await accepts(shop([web, claim]));
    expect([text('my_own.yaml'), text(RECORD)]).toEqual(['mine', whole]);
  });

  test('every file that can hold a comment says that it is generated, and a new image leaves the record alone', async () => {
    const { out, text, accepts } = await inUse(shop([web, claim]));
    for (const [path, content] of Object.entries(contentsOf(out)))
      if (content !== null && !path.endsWith('.json')) expect(content.split('\n')[0]).toMatch(/kubeloom/);
    const before = text(RECORD);
    await accepts(shop([web.with({ containers: containers({ image: 'registry.example/web:2' }) }), claim]));
    expect(text(RECORD)).toBe(before);
  });
});

test.each(['yaml', 'terraform'])('an autoscaler takes over from 6 pods only when approved, as %s', async (format) => {
  const scaled = shop([web.with({ autoscale: { max: 9, cpuPercent: 80 } })]);
  const { refuses, accepts, diff } = await deployed(shop([web.with({ replicas: 6 })]), '--format', format);
  await refuses(scaled, /from 6 pods to 1[^]*--field-manager=handover/);
  expect((await diff(scaled)).status).toBe(1);
  await accepts(scaled, '--allow-destroy', 'Deployment/web');
});

test.each(['yaml', 'helm'])(
  'a forgotten namespace is refused, and the export cannot be forgotten, as %s',
  async (format) => {
    const model = shop([web], {});
    const { refuses, accepts, diff } = await deployed(
      { default: model, folder: { namespace: 'shop' }, helm: () => ({ namespace: 'shop' }) },
      '--format',
      format,
    );
    await refuses(model, /moves from shop to the namespace that is chosen at deploy time/);
    await accepts(model, '-n', 'shop');
    const exported = { default: model, folder: { namespace: 'shop' }, helm: { namespace: 'shop' } };
    expect((await diff(exported)).stdout).toBe('No changes in 1 object.\n');
  },
);

test('sync waves live in the model, and do not go unasked', async () => {
  const migrate = job('migrate', { containers: containers() });
  const model = shop([migrate, web.with({ after: [migrate] })]);
  const { refuses, accepts, text } = await deployed({ default: model, folder: { syncWaves: true } });
  expect(text('deployment_shop_web.yaml')).toContain('sync-wave');
  await refuses(model, /export const folder = \{ syncWaves: true \}/);
  await accepts({ default: model, folder: { syncWaves: false } });
  expect(text('deployment_shop_web.yaml')).not.toContain('sync-wave');
});

test('the `helm` export gives the options of a chart, under the flags', async () => {
  const model = { default: shop([web]), helm: { version: '1.2.3', description: 'The shop' } };
  const { accepts, text } = await deployed(model, '--format', 'helm');
  expect(text('Chart.yaml')).toMatch(/version: "1.2.3"\ndescription: "The shop"/);
  await accepts(model, '--chart-version', '2.0.0');
  expect(text('Chart.yaml')).toMatch(/version: "2.0.0"\ndescription: "The shop"/);
});

test.each(['yaml', 'helm'])('a Secret in use is not left out of a folder that prunes, as %s', async (format) => {
  const db = secret('db', { stringData: { password: 'hunter2' } });
  const model = shop([db, web.with({ containers: containers({ envFrom: [db] }) })]);
  const { refuses, text } = await deployed(model, '--format', format, '--secrets', 'include');
  expect(text(RECORD)).not.toMatch(/hunter2|aHVudGVy|[0-9a-f]{8}/);
  await refuses(model, /Secret\/db[^]*still used by Deployment\/web/, '--secrets', 'omit');
});

test("one stage is not rendered into another's folder, though their bundles share a name", async () => {
  const stages = { dev: shop([web]), prod: shop([web.with({ replicas: 3 })]) };
  const { refuses, out } = await deployed(stages);
  await refuses(stages, /holds the bundle "prod"/, '--bundle', 'dev', '--out', join(out, 'prod'));
});

test.each([
  [{ folder: { syncwaves: true } }, [], /no option syncwaves. Did you mean "syncWaves"/],
  [{ folder: 'deploy' }, [], /The `folder` export does not give options/],
  [{ folder: { allowDestroy: 'all' } }, [], /does not name what may be destroyed/],
  [{}, ['--allow-destroy', 'data'], /"data" does not name what may be destroyed/],
])('a bad option is bad usage: %j %j', async (exports, flags, message) => {
  const { render } = await deployed(shop([web]));
  expect(await render({ default: shop([web]), ...exports }, ...flags)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

describe('a module', () => {
  const widget = (version: string) => shop([custom(`example.com/${version}`, 'Widget', 'a')]);

  test.each(['kubernetes_manifest', 'kubectl_manifest'])(
    'takes a new API version only when approved, on %s',
    async (type) => {
      const { refuses, diff } = await deployed(widget('v1'), '--format', 'terraform', '--resource-type', type);
      await refuses(widget('v2'), /deletes and creates it to go from example.com\/v1 to example.com\/v2/);
      expect(await diff(widget('v2'))).toMatchObject({
        status: 1,
        stdout: expect.stringContaining('Destructive: Terraform'),
      });
    },
  );

  test('takes no new version of a renamed object, whatever is approved, as the old one would hold its name', async () => {
    const renamed = (version: string) =>
      shop([custom(`example.com/${version}`, 'Widget', 'w').with({ renamedFrom: 'old' })]);
    const { accepts, refuses } = await deployed(renamed('v1'), '--format=terraform');
    await refuses(renamed('v2'), /Stay on example.com\/v1 until you have removed renamedFrom/, '--allow-destroy=all');
    await accepts(shop([custom('example.com/v2', 'Widget', 'w')]), '--allow-destroy=Widget/w');
  });

  test('is alone in that: a folder changes the version in place, and diff says who would not', async () => {
    const { accepts, diff } = await deployed(widget('v1'));
    expect(await diff(widget('v2'))).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Terraform would delete'),
    });
    await accepts(widget('v2'));
  });

  test('is not taken back from kubectl_manifest by a forgotten flag', async () => {
    const { refuses } = await deployed(
      { default: shop([web]), terraform: { resourceType: 'kubectl_manifest' } },
      '--format=terraform',
    );
    await refuses(shop([web]), /would forget its kubectl_manifest/);
  });

  test('does not replace a claim for `replaceOnChange`, or swap two addresses', async () => {
    const model = (storage: string, resources: object) => ({
      default: shop([web, claim.with({ storage })]),
      terraform: { resources },
    });
    const replaced = { 'PersistentVolumeClaim/data': { replaceOnChange: true } };
    const { refuses } = await deployed(model('1Gi', replaced), '--format=terraform');
    await refuses(model('2Gi', replaced), /needs a new object/);
    await refuses(
      model('1Gi', {
        'Deployment/web': { address: 'persistentvolumeclaim_shop_data' },
        'PersistentVolumeClaim/data': { address: 'data' },
      }),
      /cannot move it/,
    );
  });

  test('does not give the address of a protected object that has left to another', async () => {
    const model = (name: string, protect: boolean) => ({
      default: shop([web, configMap(name, { protect })]),
      terraform: { resources: { [`ConfigMap/${name}`]: { address: 'settings' } } },
    });
    const { refuses } = await deployed(model('a', true), '--format=terraform');
    await refuses(model('b', false), /that of ConfigMap\/a, which is protected/, '--allow-destroy', 'all');
  });

  test('keeps its moves when its stage gets another path', async () => {
    const { accepts, text } = await deployed({ dev: shop([web]), prod: shop([web], {}) }, '--format=terraform');
    await accepts({ dev: shop([web]), live: shop([web]) }, '--allow-destroy', 'Bundle/prod');
    expect(text('live/main.tf')).toContain('from = kubernetes_manifest.deployment_web');
  });

  test('cannot be the NEW of a diff', async () => {
    const { out } = await deployed(shop([web]), '--format=terraform');
    expect(await kubeloom(['diff', MODEL, out])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('as OLD'),
    });
  });
});

test.each(FORMATS)('only its owner can read a file with the values of a Secret, as %s', async (format) => {
  const model = shop([
    web,
    secret('db', { stringData: { password: 'hunter2' } }),
    secret('other', { stringData: { a: 'b' } }),
  ]);
  const { out, accepts, diff } = await deployed(model, '--format', format, '--secrets', 'omit', '--allow-secret', 'db');
  const paths = Object.entries(contentsOf(out)).flatMap(([path, text]) =>
    text?.includes('aHVudGVy') ? join(out, path) : [],
  );
  const modes = () => paths.map((path) => fs.statSync(path).mode & 0o777);
  expect(modes()).toEqual([0o600]);
  fs.chmodSync(paths[0]!, 0o644);
  await accepts(model);
  expect(modes()).toEqual([0o600]);
  expect((await diff(model)).stdout).toBe('No changes in 2 objects.\n');
});

test.each(['terraform', 'helm'])('diff does not pass over a new default of an input, as %s', async (format) => {
  const model = (tag: any) => shop([web.with({ containers: containers({ image: `web:${tag}` }) })], { inputs: [tag] });
  const { diff } = await deployed(model(input('tag', { default: '1' })), '--format', format);
  expect((await diff(model(input('tag', { default: '1' })))).stderr).toBe('');
  expect((await diff(model(input('tag', { default: '2' })))).stderr).toMatch(/(variables.tf|values.yaml) changes too/);
});

describe('names and switches', () => {
  const prefixed = (name: string) => `${release.name}-${name}`;
  const named = (names: unknown, items: any[] = [web, claim], inputs: any[] = []) =>
    shop(items, { namespace: 'shop', names, inputs });
  const db = statefulSet('db', { containers: containers(), volumeClaimTemplates: { data: { storage: '1Gi' } } });

  describe.each(FORMATS)('as %s', (format) => {
    const inUse = (first: object) => deployed(first, '--format', format);

    test('new names replace a workload, and a claim only if that is approved, by either name', async () => {
      const { refuses, accepts, diff } = await inUse(named(undefined));
      await accepts(named((name: string) => (name === 'data' ? name : prefixed(name))));
      await refuses(
        named(prefixed),
        /PersistentVolumeClaim\/data[^]*renamed from "data" to "(shop|release-name)-data"\. Deleting the old one loses/,
      );
      expect(await diff(named(prefixed))).toMatchObject({
        status: 1,
        stdout: expect.stringContaining('Destructive: PersistentVolumeClaim/data'),
      });
      await accepts(named(prefixed), '--allow-destroy', 'PersistentVolumeClaim/data');
      expect(await diff(named(prefixed))).toMatchObject({ status: 0, stdout: 'No changes in 2 objects.\n' });
      await accepts(
        named(prefixed, [web]),
        '--allow-destroy',
        `PersistentVolumeClaim/${format === 'helm' ? 'release-name' : 'shop'}-data`,
      );
    });

    test("a StatefulSet's claims do not follow it", async () => {
      await (await inUse(named(prefixed, [db]))).refuses(named(fullname('app'), [db]), /starts with empty ones/);
    });

    test('a changed default can rename, and a new input that changes nothing does not', async () => {
      const withPrefix = (value: string) => {
        const prefix = input('prefix', { default: value });
        return named((name: string) => `${prefix}-${name}`, undefined, [prefix]);
      };
      const { refuses, accepts } = await inUse(named((name: string) => `a-${name}`));
      await accepts(withPrefix('a'));
      await refuses(withPrefix('b'), /renamed from "a-data" to "b-data"/);
    });

    test('another declared name for the same object loses nothing', async () => {
      const { accepts } = await inUse(named(undefined));
      const files = persistentVolumeClaim('files', { storage: '1Gi' });
      await accepts(named((name: string) => (name === 'files' ? 'data' : name), [web, files]));
    });

    test('a claim may become optional, unless it is off by default', async () => {
      const optional = (isOn: boolean) => {
        const keep = input('keep', { default: isOn });
        return named(undefined, [web, when(keep, claim)], [keep]);
      };
      const { refuses, accepts } = await inUse(named(undefined));
      await refuses(optional(false), /PersistentVolumeClaim\/data[^]*Deleting it loses the data/);
      await accepts(optional(true));
      await refuses(optional(false), /Deleting it loses the data/);
    });

    test("so may a StatefulSet's claim template", async () => {
      const keep = input('keep', { default: false });
      const optional = statefulSet('db', {
        containers: containers(),
        volumeClaimTemplates: { data: when(keep, { storage: '1Gi' }) },
      } as any);
      await (
        await inUse(named(undefined, [db]))
      ).refuses(named(undefined, [optional], [keep]), /loses the data in data/);
    });
  });

  test.each(['terraform', 'helm'])('as %s, values other than the defaults are judged too', async (format) => {
    const [override, first, second] = [
      input('override', { default: '' }),
      input('first', { default: false }),
      input('second', { default: false }),
    ];
    const model = (keep: any, names = fullname('shop', { fullnameOverride: override })) =>
      named(names, [web, when(keep, claim)], [override, keep]);
    const switched = await deployed(model(first), '--format', format);
    await switched.refuses(model(second), /With first=true, it is now switched off/);
    await switched.refuses(named(fullname('shop'), [web]), /Deleting it loses/);

    const overridden = await deployed(
      named(fullname('shop', { fullnameOverride: override }), undefined, [override]),
      '--format',
      format,
    );
    await overridden.refuses(named(fullname('shop')), /With override="other", it is renamed from "other-data"/);
  });

  test('a release that is changed is judged, and one that is forgotten is refused', async () => {
    const { refuses, accepts, diff } = await deployed(named(prefixed, [web]));
    await accepts(named(prefixed, [web]), '--release', 'blue');
    await refuses(named(prefixed, [web]), /holds the release "blue"[^]*--allow-destroy Bundle\/shop/);
    await accepts({ default: named(prefixed), folder: { release: 'blue' } });
    await refuses(named(prefixed), /renamed from "blue-data" to "green-data"/, '--release', 'green');
    expect((await diff(named(prefixed), '--release', 'green')).stdout).toContain(
      'Destructive: PersistentVolumeClaim/blue-data',
    );
  });
});
