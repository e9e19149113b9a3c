import { existsSync, readdirSync, readFileSync } from 'node:fs';
import {
  bundle,
  compile,
  configMap,
  deployment,
  envPatch,
  existing,
  fullname,
  job,
  namespace,
  persistentVolumeClaim,
  priorityClass,
  raw,
  secret,
} from '@kubeloom/core';
import { ApiObject, Chart, JsonPatch, Lazy, Testing } from 'cdk8s';
import { Construct } from 'constructs';
import { Cdk8sBundle } from '.';

const image = 'registry.example/app:1.0';
const web = (container = {}, props = {}) =>
  deployment('web', { containers: { main: { image, ...container } }, ...props });
const of = (...items) => bundle('test', { namespace: 'shop' }, items);
const lazy = (value) => Lazy.any({ produce: () => value });

function synth(model, options = {}, appProps = {}) {
  const chart = new Chart(Testing.app(appProps), 'chart');
  new Cdk8sBundle(chart, 'bundle', model, options);
  return Testing.synth(chart);
}

let warn;
let notices;
beforeEach(() => {
  warn = jest.spyOn(console, 'warn').mockImplementation();
  notices = jest.spyOn(process.stderr, 'write').mockImplementation();
});
afterEach(() => jest.restoreAllMocks());

test('two releases of a bundle share a chart, and one release twice does not', () => {
  const model = bundle('test', { names: fullname('web') }, [web()]);
  const chart = new Chart(Testing.app(), 'chart');
  for (const release of ['blue', 'green']) new Cdk8sBundle(chart, release, model, { release });
  expect(Testing.synth(chart).map(({ metadata }) => metadata.name)).toEqual(['blue-web', 'green-web']);
  expect(() => new Cdk8sBundle(chart, 'again', model, { release: 'blue' })).toThrow('cdk8s/duplicate-object');
});

test('renders what compile gives, in its order, wherever the construct stands', () => {
  const config = configMap('c', { data: { a: '1' } });
  const model = of(
    web({ envFrom: [config], ports: [80] }, { expose: true }),
    configMap('other'),
    config,
    namespace('shop'),
  );
  expect(synth(model)).toEqual(compile(model).objects);
  const chart = Testing.chart();
  new Cdk8sBundle(new Construct(chart, 'moved'), 'renamed', model);
  expect(Testing.synth(chart)).toEqual(synth(model));
});

test("takes the chart's namespace and labels, but a cluster-scoped object gets no namespace", () => {
  const chart = new Chart(Testing.app(), 'chart', { namespace: 'mall', labels: { team: 'a' } });
  new Cdk8sBundle(chart, 'bundle', bundle('test', {}, [configMap('a'), priorityClass('b', { value: 1 })]));
  expect(Testing.synth(chart).map(({ metadata }) => metadata)).toEqual([
    { name: 'a', namespace: 'mall', labels: { team: 'a' } },
    { name: 'b', labels: { team: 'a' } },
  ]);
  expect(
    () => new Cdk8sBundle(new Chart(Testing.app(), 'bad', { labels: { team: 'a b' } }), 'bundle', of(configMap('a'))),
  ).toThrow('label/invalid-value');
});

test('leaves the namespace out when nothing gives one', () => {
  expect(synth(bundle('test', {}, [configMap('a')]))[0].metadata).toEqual({ name: 'a' });
});

test('gives real ApiObjects, and keeps its order when others depend on them', () => {
  const chart = Testing.chart();
  const plain = (name) => new ApiObject(chart, name, { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name } });
  const early = plain('early');
  const rendered = new Cdk8sBundle(chart, 'bundle', of(namespace('shop'), configMap('a'), web()));
  early.addDependency(rendered.apiObject('Deployment/web'));
  plain('late').addDependency(rendered.apiObject('ConfigMap/shop/a'));
  rendered.apiObject('Deployment/web').addJsonPatch(JsonPatch.add('/spec/paused', true));
  const objects = Testing.synth(chart);
  expect(objects.map(({ metadata }) => metadata.name)).toEqual(['shop', 'web', 'early', 'a', 'late']);
  expect(objects[1].spec.paused).toBe(true);
  expect(() => rendered.apiObject('Deployment/wbe')).toThrow('Did you mean "Deployment/web"?');
});

test('fails on errors, all at once and with their lines, and shows warnings', () => {
  expect(() => synth(of(web({ ports: [80800] }, { replicas: -1 })))).toThrow(/2 errors[^]*bundle\.test\.ts:\d+/);
  synth(of(web({ env: { A: '$(NOPE)' } })));
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('NOPE'));
});

test('refuses one object from two bundles of a chart, but not of two charts', () => {
  const app = Testing.app();
  const [one, two] = [new Chart(app, 'one'), new Chart(app, 'two')];
  new Cdk8sBundle(one, 'a', of(configMap('a')));
  new Cdk8sBundle(two, 'a', of(configMap('a')));
  expect(() => new Cdk8sBundle(one, 'b', of(configMap('a')))).toThrow('cdk8s/duplicate-object');
});

test.each([{ a: 'x\u0085y' }, { constructor: 'x' }, { '0o755': 'x' }])(
  'refuses %j, which cdk8s cannot write',
  (data) => {
    expect(() => synth(of(configMap('a', { data })))).toThrow('cdk8s/unwritable-text');
  },
);

describe('late values', () => {
  function model(late) {
    const password = secret('s', { stringData: { a: late('pass') }, restartOnChange: true });
    const container = {
      image: late(image),
      imagePullPolicy: 'Always',
      env: { N: late(5), B: late(true) },
      envFrom: [password],
      resources: { limits: { memory: late('1Gi') } },
    };
    return of(
      password,
      web(container, { replicas: late(2) }),
      job('migrate', { containers: { main: container as any }, rerun: 'onChange' }),
    );
  }
  const literal = () => synth(model((value) => value));

  test('a Lazy gives the same objects as its value would, hashes included', () => {
    expect(synth(model(lazy))).toEqual(literal());
    expect(synth(model((value) => ({ resolve: () => lazy(value) })))).toEqual(literal());
  });

  test("so does a string that one of the app's resolvers replaces", () => {
    const resolve = (context) =>
      typeof context.value === 'string' &&
      context.value.startsWith('LATE:') &&
      context.replaceValue(JSON.parse(context.value.slice(5)));
    expect(
      synth(
        model((value) => `LATE:${JSON.stringify(value)}`),
        {},
        { resolvers: [{ resolve }] },
      ),
    ).toEqual(literal());
  });

  test('a Lazy is not produced before the synth', () => {
    const produce = jest.fn(() => 'x');
    new Cdk8sBundle(Testing.chart(), 'bundle', of(secret('s', { stringData: { a: Lazy.any({ produce }) } })));
    expect(produce).not.toHaveBeenCalled();
  });

  test('one inside a string, as a name, in a selector or as a whole list is an error', () => {
    expect(() => synth(of(web({ env: { A: `a${lazy('b')}` } })))).toThrow('[object Object]');
    expect(() => synth(of(configMap(lazy('a'))))).toThrow('late/in-identity');
    expect(() => synth(of(web({}, { selector: { app: lazy('a') } })))).toThrow('late/in-selector');
    expect(() => synth(of(web({ args: lazy(['a']) })))).toThrow('late/whole-collection');
    expect(() => synth(of(web({ env: lazy({}) })))).toThrow('late/whole-collection');
  });
});

describe('after', () => {
  const migrate = job('migrate', { containers: { main: { image } }, rerun: 'onChange' });
  const claim = persistentVolumeClaim('data', { storage: '1Gi' });
  const model = of(
    web({ mounts: { '/d': claim }, resources: { requests: { cpu: 1 } } }, { after: [migrate], autoscale: { max: 2 } }),
    migrate,
    claim,
  );

  test('orders the file, and warns that nothing waits', () => {
    const kinds = synth(model).map(({ kind }) => kind);
    expect(kinds.indexOf('Job')).toBeLessThan(kinds.indexOf('Deployment'));
    expect(warn).toHaveBeenCalledWith(expect.stringContaining('cdk8s/after-not-awaited'));
  });

  test('becomes sync waves, in which a claim and an autoscaler go with their workload', () => {
    const waves = synth(model, { syncWaves: true }).map(({ kind, metadata }) => [
      kind,
      metadata.annotations?.['argocd.argoproj.io/sync-wave'],
    ]);
    expect(Object.fromEntries(waves)).toEqual({
      Job: undefined,
      PersistentVolumeClaim: '1',
      Deployment: '1',
      HorizontalPodAutoscaler: '1',
    });
    expect(warn).not.toHaveBeenCalledWith(expect.stringContaining('warning cdk8s/'));
  });
});

test('two API groups that share a kind give two objects, each with its own key', () => {
  const calico = raw({ apiVersion: 'projectcalico.org/v3', kind: 'NetworkPolicy', metadata: { name: 'web' } });
  const both = new Cdk8sBundle(
    new Chart(Testing.app(), 'chart'),
    'bundle',
    of(calico, web({}, { network: { allowFrom: [] } })),
  );
  expect(both.apiObject('NetworkPolicy/web').apiVersion).toBe('networking.k8s.io/v1');
  expect(both.apiObject('NetworkPolicy.projectcalico.org/web').apiVersion).toBe('projectcalico.org/v3');
});

test('a null among Helm values reaches the chart', () => {
  const spec = { values: { livenessProbe: null } };
  const release = raw({
    apiVersion: 'helm.toolkit.fluxcd.io/v2',
    kind: 'HelmRelease',
    metadata: { name: 'web' },
    spec,
  });
  expect(synth(of(release))[0].spec).toEqual(spec);
});

test("an app whose resolvers no longer end with cdk8s's own is refused", () => {
  const app = Testing.app();
  app.resolvers.push({ resolve() {} });
  expect(() => new Cdk8sBundle(new Chart(app, 'chart'), 'bundle', of(web()))).toThrow(
    'cannot tell which values are late',
  );
});

describe('an envPatch', () => {
  const patch = (env) =>
    envPatch('proxy', existing.cronJob('report', { namespace: 'ops' }), { initContainer: 'setup', env });

  test('is a file beside the charts, written at synth, and is in no chart', () => {
    const app = Testing.app();
    const [file] = new Cdk8sBundle(new Chart(app, 'chart'), 'bundle', of(patch({ A: lazy('1') }))).envPatchFiles;
    expect(existsSync(file.path)).toBe(false);
    app.synth();
    expect(readdirSync(app.outdir, { recursive: true }).sort()).toEqual([
      'chart.k8s.yaml',
      'patches',
      'patches/ops.proxy.patch',
    ]);
    expect(readFileSync(`${app.outdir}/chart.k8s.yaml`, 'utf8')).toBe('');
    expect(JSON.parse(readFileSync(file.path, 'utf8')).spec.jobTemplate.spec.template.spec).toEqual({
      initContainers: [{ name: 'setup', env: [{ name: 'A', value: '1', valueFrom: null }] }],
    });
    expect(notices).toHaveBeenCalledWith(expect.stringContaining('kubectl patch cronjob report --namespace ops'));
  });

  test("warns when it expands one of the container's own variables", () => {
    synth(of(patch({ A: '$(OWN)' })));
    expect(warn).toHaveBeenCalledWith(expect.stringContaining('cdk8s/env-patch-order'));
  });
});

test('protect tells Argo CD and Flux to keep an object', () => {
  const chart = Testing.chart();
  new Cdk8sBundle(chart, 'a', bundle('a', {}, [configMap('a', { protect: true })]));
  expect(Testing.synth(chart)[0].metadata.annotations).toEqual({
    'argocd.argoproj.io/sync-options': 'Prune=false,Delete=false',
    'kustomize.toolkit.fluxcd.io/prune': 'disabled',
  });
});

test('a bundle in place of the id is told how to call the construct', () => {
  const make = () => new (Cdk8sBundle as any)(new Chart(Testing.app(), 'chart'), of(web()));
  expect(make).toThrow('Write `new Cdk8sBundle(scope, "test", bundle)`.');
});
