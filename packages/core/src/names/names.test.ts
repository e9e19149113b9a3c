import { bundle, clusterRole, compile, configMap, cronJob, customKind, deployment, envPatch, existing } from '..';
import { fullname, ingress, input, job, nameOf, namespace, networkPolicy, policy, raw, ref, release, rule } from '..';
import { roleBinding, secret, service, serviceAccount, statefulSet, text, when } from '..';
import { inputs, persistentVolumeClaim } from '..';
import { build } from '../adapter';
import { describeValue, RELEASE_NAME, rewriter, type Value } from '../expressions';
import { image, web } from '../testing/model';

const prefixed = (name: string) => `${release.name}-${name}`;
const shop = (items: any, options = {}) => bundle('shop', { namespace: 'shop', names: prefixed, ...options }, [items]);
const containers = (main = {}): any => ({ main: { image, ...main } });
const custom = (apiVersion: string, kind: string, name: string, spec: object): any =>
  raw({ apiVersion, kind, metadata: { name }, spec });

/** The release `blue`, which has no diagnostic. */
function blue(items: any, options = {}, inputs = {}): any {
  const compiled = compile(shop(items, options), { release: 'blue', inputs });
  expect(compiled.diagnostics).toEqual([]);
  return compiled;
}
const codesOf = (items: any, options = {}, given = 'blue') =>
  compile(shop(items, options), { release: given }).diagnostics.map(({ code }) => code);
const podOf = (compiled: any, name = 'web', kind = 'Deployment') => compiled.get(kind, name).spec.template.spec;
const envOf = (compiled: any) => podOf(compiled).containers[0].env.map(({ value }) => value);
const api = deployment('api', { containers: containers({ ports: { http: 8080 } }), expose: true });

describe('what follows', () => {
  test('a workload, its companions, its selector and all that its pods name', () => {
    const [config, db, account] = [
      configMap('app', { data: { a: 'a' } }),
      secret('db', { stringData: { p: 'p' } }),
      serviceAccount('web'),
    ];
    const workload = web(
      { ports: [80], env: { P: db.key('p') }, mounts: { '/etc/app': config }, resources: { requests: { cpu: 1 } } },
      { serviceAccount: account, expose: true, autoscale: { max: 3, cpuPercent: 50 } },
    );
    const compiled = blue([workload, config, db, account, ingress('web', { rules: [{ paths: { '/': workload } }] })]);
    const labels = { 'app.kubernetes.io/name': 'blue-web', 'kubeloom/kind': 'deployment' };
    expect(compiled.objects.map(({ metadata }) => metadata.name).sort()).toEqual([
      'blue-app',
      'blue-db',
      ...Array(5).fill('blue-web'),
    ]);
    expect(compiled.get('Deployment', 'web').spec).toMatchObject({
      selector: { matchLabels: labels },
      template: { metadata: { labels } },
    });
    expect(podOf(compiled)).toMatchObject({
      serviceAccountName: 'blue-web',
      containers: [{ env: [{ valueFrom: { secretKeyRef: { name: 'blue-db' } } }] }],
      volumes: [{ name: 'configmap-app', configMap: { name: 'blue-app' } }],
    });
    expect(compiled.get('Service', 'web').spec.selector).toEqual(labels);
    expect(compiled.get('HorizontalPodAutoscaler', 'web').spec.scaleTargetRef.name).toBe('blue-web');
    expect(compiled.get('Ingress', 'web').spec.rules[0].http.paths[0].backend.service.name).toBe('blue-web');
    expect(compiled.dependencies).toContainEqual({
      object: { kind: 'Deployment', name: 'web', namespace: 'shop' },
      on: { kind: 'Secret', name: 'db', namespace: 'shop' },
      reason: 'pod',
    });
  });

  test('text that only equals a name stays, and so does a name of another kind or namespace', () => {
    const elsewhere = existing.deployment('api', { namespace: 'other', selector: api.selector });
    const compiled = blue([
      api,
      web({ env: { APP: 'api', P: existing.secret('api').key('p') }, ports: { api: 80 } }, { labels: { app: 'api' } }),
      networkPolicy('out', { podSelector: ref.deployment('web'), allowTo: [api, elsewhere] }),
    ]);
    expect(podOf(compiled).containers[0]).toMatchObject({
      env: [{ value: 'api' }, { valueFrom: { secretKeyRef: { name: 'api' } } }],
      ports: [{ name: 'api' }],
    });
    const peers = compiled.get('NetworkPolicy', 'out').spec.egress.slice(0, 2);
    expect(peers.map(({ to }) => to[0].podSelector.matchLabels['app.kubernetes.io/name'])).toEqual(['blue-api', 'api']);
  });

  test('a name in either branch of a `when`', () => {
    const second = input('second', { default: false });
    const items = [secret('a'), secret('b'), web({ envFrom: [{ secretRef: { name: when(second, 'b', 'a') } }] })];
    const read = (value: boolean) =>
      podOf(blue(items, { inputs: [second] }, { second: value })).containers[0].envFrom[0].secretRef.name;
    expect([read(false), read(true)]).toEqual(['blue-a', 'blue-b']);
  });

  test('url(), in variables, ConfigMaps and Secrets, and encoded', () => {
    const placed = service('far', { namespace: 'shop', to: api });
    const compiled = blue([
      [api, placed],
      web({ env: { A: api.url(), B: `${placed.url()}/v1`, C: encodeURIComponent(api.url()), D: 'http://other:80' } }),
      configMap('app', { data: { 'a.json': JSON.stringify({ api: api.url() }) } }),
      secret('app', { stringData: { url: api.url() } }),
    ]);
    expect(envOf(compiled)).toEqual([
      'http://blue-api:8080',
      'http://blue-far.shop.svc:8080/v1',
      'http%3A%2F%2Fblue-api%3A8080',
      'http://other:80',
    ]);
    expect(compiled.get('ConfigMap', 'app').data['a.json']).toBe('{"api":"http://blue-api:8080"}');
    expect(atob(compiled.get('Secret', 'app').data.url)).toBe('http://blue-api:8080');
  });

  test("a URL's user keeps its name, though a Service has the same", () => {
    const [password, port] = [input('password', { default: 'pw' }), input('port', { default: 8080 })];
    const stringData = {
      open: `postgres://api:${password}@api:${port}/api`,
      escaped: `postgres://api:${text.urlEncode(password)}@api:8080`,
      literal: 'postgres://api:1a%2Fb@api:8080',
      alone: 'postgres://api@api:8080',
      encoded: encodeURIComponent(`postgres://api:${password}@db.example`),
      list: `${api.url()},ops@shop.example`,
      path: encodeURIComponent(`${api.url()}/@me`),
    };
    const { data } = blue([api, secret('app', { stringData })], { inputs: [password, port] }).get('Secret', 'app');
    expect(Object.keys(stringData).map((key) => atob(data[key]))).toEqual([
      'postgres://api:pw@blue-api:8080/api',
      'postgres://api:pw@blue-api:8080',
      'postgres://api:1a%2Fb@blue-api:8080',
      'postgres://api@blue-api:8080',
      'postgres%3A%2F%2Fapi%3Apw%40db.example',
      'http://blue-api:8080,ops@shop.example',
      'http%3A%2F%2Fblue-api%3A8080%2F%40me',
    ]);
  });

  test('a blocked connection is still found', () => {
    const items = [api.with({ network: { allowFrom: [] } }), web({ env: { A: api.url() } })];
    expect(codesOf(items)).toEqual(['network/ingress-blocked']);
  });

  test('RBAC: grants, plain resourceNames, bindings and the names of clusterRules', () => {
    const [state, jobs] = [configMap('state'), configMap('configmaps')];
    const rules = [{ apiGroups: [''], resources: ['configmaps'], resourceNames: ['state', 'theirs'], verbs: ['get'] }];
    const account = serviceAccount('web', {
      rules,
      grants: [{ on: state, verbs: ['update'] }],
      clusterRules: rules.map(({ resourceNames, ...rest }) => rest),
    } as any);
    const reader = clusterRole('reader', { rules: [] });
    const compiled = blue([
      state,
      jobs,
      account,
      reader,
      roleBinding('reader', { roleRef: reader, subjects: [account] }),
    ]);
    expect(compiled.get('Role', 'web').rules.map(({ resourceNames }) => resourceNames)).toEqual([
      ['blue-state', 'theirs'],
      ['blue-state'],
    ]);
    expect(compiled.get('RoleBinding', 'reader')).toMatchObject({
      roleRef: { name: 'blue-reader' },
      subjects: [{ name: 'blue-web' }],
    });
    expect(compiled.get('ClusterRoleBinding', 'shop:web')).toMatchObject({
      metadata: { name: 'shop:blue-web' },
      roleRef: { name: 'shop:blue-web' },
    });
  });

  test('an open namespace goes into the names of clusterRules', () => {
    const account = serviceAccount('web', {
      clusterRules: [{ apiGroups: [''], resources: ['nodes'], verbs: ['get'] }],
    });
    const { subjects } = build(shop(account, { namespace: undefined }), { openInputs: 'all', openNamespace: true });
    const {
      metadata,
      roleRef,
      subjects: bound,
    } = subjects.find(({ id }) => id.kind === 'ClusterRoleBinding')!.object as any;
    expect([metadata.name, roleRef.name, bound[0].name].map(describeValue)).toEqual([
      '${namespace}:${release.name}-web',
      '${namespace}:${release.name}-web',
      '${release.name}-web',
    ]);
  });

  test("a StatefulSet's Service, a pod's subdomain and an env patch's sources", () => {
    const db = secret('db', { stringData: { p: 'p' } });
    const compiled = blue([
      statefulSet('db', { containers: containers({ ports: [5432] }), headless: { name: 'pods' } }),
      web({}, { pod: { subdomain: 'pods' } }),
      [db, envPatch('extra', existing.deployment('theirs'), { container: 'main', env: { P: db.key('p') } })],
    ]);
    expect(compiled.get('StatefulSet', 'db').spec.serviceName).toBe('blue-pods');
    expect(podOf(compiled).subdomain).toBe('blue-pods');
    expect(compiled.envPatches).toMatchObject([
      { name: 'extra', target: { name: 'theirs' }, env: [{ valueFrom: { secretKeyRef: { name: 'blue-db' } } }] },
    ]);
  });

  test('what an operator makes, and the labels of its pods', () => {
    const cluster = (customKind([], 'postgresql.cnpg.io/v1', 'Cluster') as any)('db', { spec: { instances: 1 } });
    const compiled = blue([
      [cluster, custom('cert-manager.io/v1', 'Issuer', 'ca', { selfSigned: {} })],
      custom('cert-manager.io/v1', 'Certificate', 'web', { secretName: 'tls', issuerRef: { name: 'ca' } }),
      web(
        { env: { DB: cluster.url(), P: cluster.secret.key('password') }, mounts: { '/tls': ref.secret('tls') } },
        { network: { allowTo: [cluster] } },
      ),
    ]);
    expect(compiled.get('Certificate', 'web').spec).toMatchObject({
      secretName: 'blue-tls',
      issuerRef: { name: 'blue-ca' },
    });
    expect(podOf(compiled)).toMatchObject({
      containers: [
        { env: [{ value: 'postgresql://blue-db-rw:5432' }, { valueFrom: { secretKeyRef: { name: 'blue-db-app' } } }] },
      ],
      volumes: [{ secret: { secretName: 'blue-tls' } }],
    });
    expect(compiled.get('NetworkPolicy', 'web').spec.egress[0].to[0].podSelector.matchLabels).toEqual({
      'cnpg.io/cluster': 'blue-db',
      'cnpg.io/podRole': 'instance',
    });
  });

  test('a typed reference in a kind of which nothing is known', () => {
    const [Widget, db] = [customKind([], 'example.com/v1', 'Widget') as any, secret('db')];
    const spec = { secretName: db, login: { name: db } };
    expect(blue([db, Widget('a', { spec })]).get('Widget', 'a').spec).toEqual({
      secretName: 'blue-db',
      login: { name: 'blue-db' },
    });
  });

  test('renamedFrom, in the subject and among network peers', () => {
    const renamed = api.with({ renamedFrom: 'old' });
    const built = build(shop([renamed, web({}, { network: { allowTo: [renamed] } })]), { release: 'blue' });
    expect(built.subjects.find(({ id }) => id.name === 'api')).toMatchObject({
      renamedFrom: { name: 'old' },
      formerName: 'blue-old',
      renderedName: 'blue-api',
    });
    const peers = built.get('NetworkPolicy', 'web').spec!.egress![0]!.to!;
    expect(peers.map(({ podSelector }) => podSelector!.matchLabels!['app.kubernetes.io/name'])).toEqual([
      'blue-api',
      'blue-old',
    ]);
  });

  test('a claim that waits for a StatefulSet', () => {
    const db = statefulSet('db', { containers: containers(), volumeClaimTemplates: { data: { storage: '1Gi' } } });
    const { objects } = blue([persistentVolumeClaim('data-db-0', { storage: '1Gi' }), db]);
    expect(objects.map(({ metadata }) => metadata.name)).toEqual(['data-blue-db-0', 'blue-db']);
  });

  test('inside loops, and beside structured inputs', () => {
    const values = inputs({
      hosts: input({ type: 'list', of: 'string', default: ['a.example'] }),
      labels: input({ type: 'map', default: { a: 'a' } }),
    }) as any;
    const routes = ingress('web', { rules: values.hosts.each((host) => ({ host, paths: { '/': api } })) });
    const args = values.hosts.each((host) => `${host}=${api.url()}`);
    const compiled = blue([api.with({ pod: { labels: values.labels } }), routes, web({ args })], { inputs: values });
    expect(compiled.get('Ingress', 'web').spec.rules[0].http.paths[0].backend.service.name).toBe('blue-api');
    expect(podOf(compiled).containers[0].args).toEqual(['a.example=http://blue-api:8080']);
    expect(compiled.get('Deployment', 'api').spec.template.metadata.labels).toMatchObject({
      'app.kubernetes.io/name': 'blue-api',
      a: 'a',
    });
  });

  test('a rule finds an object by the name that it reads', () => {
    const object = ({ object, find }: any) =>
      find('ServiceAccount', object.spec.template.spec.serviceAccountName) ? 'fail' : 'pass';
    const rules = [rule('acme/no', { kinds: ['Deployment'], fix: 'No.', object })];
    const account = serviceAccount('web');
    expect(codesOf([account, web({}, { serviceAccount: account })], { policies: [policy('acme', { rules })] })).toEqual(
      ['acme/no'],
    );
  });

  test('rules judge the rendered name', () => {
    const rules = [
      rule('acme/no', { fix: 'No.', object: ({ object }) => (object.metadata.name === 'blue-a' ? 'fail' : 'pass') }),
    ];
    expect(codesOf(configMap('a'), { policies: [policy('acme', { rules })] })).toEqual(['acme/no']);
  });
});

test('some objects keep their names', () => {
  const sealed = (name: string, annotations = {}) =>
    raw({
      apiVersion: 'bitnami.com/v1alpha1',
      kind: 'SealedSecret',
      metadata: { name, annotations },
      spec: { encryptedData: {} },
    });
  const items = [
    namespace('shop'),
    serviceAccount('default'),
    sealed('strict'),
    sealed('loose', { 'sealedsecrets.bitnami.com/namespace-wide': 'true' }),
  ];
  const compiled = blue([
    items,
    web({ envFrom: [{ secretRef: { name: 'strict' } }, { secretRef: { name: 'loose' } }] }),
  ]);
  expect(compiled.objects.map(({ metadata }) => metadata.name)).toEqual([
    'shop',
    'default',
    'strict',
    'blue-loose',
    'blue-web',
  ]);
  expect(podOf(compiled).containers[0].envFrom.map(({ secretRef }) => secretRef.name)).toEqual([
    'strict',
    'blue-loose',
  ]);
});

describe('hashes', () => {
  const config = configMap('app', { data: { api: api.url() }, restartOnChange: true });
  const migrate = job('migrate', {
    rerun: 'onChange',
    containers: containers({ envFrom: [{ configMapRef: { name: 'app' } }] }),
  });
  const items = [api, config, migrate];
  const jobOf = (names: unknown) => blue(items, { names }).get('Job', 'migrate');

  test('a Job reruns when a name in its spec or in its config changes', () => {
    const only = (changed: string) => (name: string) => (name === changed ? 'other' : name);
    const names = [undefined, only('app'), only('api')].map((each) => jobOf(each).metadata.name);
    expect(new Set(names).size).toBe(3);
    expect(jobOf(prefixed).metadata.name).toMatch(/^blue-migrate-[0-9a-f]{8}$/);
  });

  test('names that come out as declared give the objects of a bundle without them', () => {
    const names = (name: string) => text.trimSuffix(`${name}${release.name}`, 'blue');
    expect(blue(items, { names }).objects).toEqual(blue(items, { names: undefined }).objects);
  });

  test('an open name comes to the one that is rendered', () => {
    const { name } = build(shop(items), { openInputs: 'all' }).subjects.find(({ id }) => id.kind === 'Job')!.object
      .metadata;
    const inRelease = (given: string) => rewriter((leaf) => (leaf === RELEASE_NAME ? given : leaf))(name as Value);
    for (const given of ['blue', 'b'.repeat(53)])
      expect(inRelease(given)).toBe(compile(shop(items), { release: given }).get('Job', 'migrate').metadata.name);
  });

  test('nameOf gives the whole name, except to the Job itself', () => {
    const compiled = blue([items, web({ env: { JOB: nameOf(migrate) } })]);
    expect(envOf(compiled)).toEqual([compiled.get('Job', 'migrate').metadata.name]);
    expect(codesOf([api, config, migrate.with({ containers: { main: { env: { A: nameOf(migrate) } } } })])).toEqual([
      'names/invalid',
    ]);
  });
});

describe('nameOf', () => {
  const items = [
    api,
    web({ env: { A_HOST: nameOf(ref.service('api')), B: `${nameOf(existing.secret('theirs'))}/x` } }),
  ];

  test('gives the rendered name, or without `names` the declared one', () => {
    expect(envOf(blue(items))).toEqual(['blue-api', 'theirs/x']);
    expect(envOf(blue(items, { names: undefined }))).toEqual(['api', 'theirs/x']);
  });

  test('selects the pods of a default selector', () => {
    blue([api, service('front', { selector: { 'app.kubernetes.io/name': nameOf(api) }, ports: [8080] })]);
  });

  test('may be mapped, and cannot switch an object', () => {
    const mapped = (change) => [api, web({ env: { A: nameOf(api).map(change) } })];
    expect(envOf(blue(mapped((name) => name.toUpperCase())))).toEqual(['BLUE-API']);
    expect(codesOf(mapped(JSON.parse), { names: undefined })).toEqual(['input/map']);
    expect(codesOf([api, when(nameOf(api), configMap('a'))])).toEqual(['names/invalid']);
  });

  test('of an object that is not listed is an error', () => {
    expect(codesOf(items[1])).toEqual(['reference/missing']);
  });

  test('in a Secret does not make the inputs of a name sensitive', () => {
    const [prefix, password] = [input('prefix', { default: 'a' }), input('password', { type: 'string' })];
    const db = secret('db', { stringData: { url: `postgres://app:${password}@${nameOf(api)}:5432/shop` } });
    const model = shop([api, db], { inputs: [prefix, password], names: (name: string) => `${prefix}-${name}` });
    const { diagnostics, scope } = build(model, { openInputs: 'all' });
    expect([diagnostics, scope.inputs.map(({ sensitive }) => sensitive)]).toEqual([[], [false, true]]);
  });
});

describe('diagnostics', () => {
  const db = statefulSet('db', { containers: containers({ ports: [5432] }), headless: true });
  const inEnv = (env: object, options = {}) => codesOf([db, web({ env })], options);

  test.each([
    { DB_HOST: 'db' },
    { A: 'db:5432' },
    { A: 'http://db/x' },
    { A: 'u@db/x' },
    { A: 'db.shop.svc' },
    { A: 'db-0.db:5432' },
    { A: '--host=db' },
    { A: 'a: b\nhost: db' },
  ])('a declared name as a host is a warning: %j', (env) => expect(inEnv(env)).toEqual(['names/not-followed']));

  test.each([
    { DB_NAME: 'db' },
    { DB_IMAGE: 'db:17' },
    { A: 'db.example:5432' },
    { A: 'http://db.other.svc:80' },
    { A: 'the db' },
    { A: 'my-db:5432' },
    { A: 'postgres://u@db:5432/db' },
  ])('other text is none: %j', (env) => expect(inEnv(env)).toEqual([]));

  test('the warning does not wait for a release that changes the name, and covers defaults', () => {
    expect(codesOf([db, web({ env: { DB_HOST: 'db' } })], { names: fullname('db') }, 'db')).toEqual([
      'names/not-followed',
    ]);
    const url = input('url', { default: db.url() });
    expect(inEnv({ A: url }, { inputs: [url] })).toEqual(['names/not-followed']);
  });

  test("a warning about a Secret has only the object's name", () => {
    const { diagnostics } = compile(shop([db, secret('a', { stringData: { url: 'postgres://u:hunter2@db/x' } })]));
    expect(diagnostics).toMatchObject([{ code: 'names/not-followed', path: 'data[url]' }]);
    expect(JSON.stringify(diagnostics)).not.toContain('hunter2');
  });

  test('a plain name in a field that no kind describes is a warning', () => {
    expect(
      codesOf([secret('db'), custom('example.com/v1', 'Widget', 'a', { secretRef: { name: 'db' }, name: 'db' })]),
    ).toEqual(['names/not-followed']);
  });

  test('so is a selector that every release shares, or that has a declared name', () => {
    expect(codesOf(web({ ports: [80] }, { selector: { app: 'web' }, expose: true }))).toEqual([
      'names/shared-selector',
    ]);
    expect(
      codesOf([api, networkPolicy('a', { podSelector: { matchLabels: { 'app.kubernetes.io/name': 'api' } } })]),
    ).toContain('names/not-followed');
  });

  test("an input's value is not renamed, so it must be the rendered name", () => {
    const codesWith = (value: string) => {
      const name = input('name', { default: value });
      return codesOf([secret('db'), web({ envFrom: [{ secretRef: { name } }] })], { inputs: [name] });
    };
    expect([codesWith('db'), codesWith('blue-db')]).toEqual([['names/declared-value'], []]);
  });

  test('rendered names are checked', () => {
    const long = 'r'.repeat(53);
    expect(codesOf(configMap('a'), { names: (name: string) => `A_${name}` })).toEqual(['name/invalid']);
    expect(codesOf(cronJob('a', { containers: containers(), schedule: '@daily' }), {}, long)).toEqual([
      'name/too-long',
    ]);
    expect(codesOf([configMap('shop-a'), configMap('a'), secret('a')], { names: fullname('shop') })).toEqual([
      'names/collision',
    ]);
    expect(codesOf([configMap('a'), existing.configMap('blue-a')])).toEqual(['names/collision']);
    expect(codesOf(custom('postgresql.cnpg.io/v1', 'Cluster', 'database', {}), {}, long)).toEqual(['name/invalid']);
  });

  test.each([
    ['names/invalid', 'blue'],
    ['names/invalid', () => undefined],
    ['names/invalid', (): string => JSON.parse('')],
    ['names/invalid', () => nameOf(api)],
    ['input/altered', (name: string) => prefixed(name).toUpperCase()],
  ])('a faulty `names` is %s', (code, names) => expect(codesOf(configMap('a'), { names })).toEqual([code]));
});

describe('open selectors', () => {
  const app = input('app', { default: 'web' });
  const selector = () => ({ app: text.fallback(app, 'web'), instance: `${release.name}` });
  const items = [
    web({ ports: [80] }, { selector: selector() }),
    api,
    service('front', { selector: selector(), ports: [80] }),
  ];

  test('select the pods whose labels are made alike', () => {
    const { scope, diagnostics } = build(shop(items, { inputs: [app] }), { openInputs: 'all' });
    expect(diagnostics.map(({ code }) => code)).toEqual(['input/immutable']);
    const selected = scope.relations.selects.all.map(({ from, selected }) => [
      from.id.name,
      selected.map(({ subject }) => subject.id.name),
    ]);
    expect(selected).toEqual([
      ['api', ['api']],
      ['front', ['web']],
    ]);
  });
});

describe('fullname', () => {
  const [nameOverride, fullnameOverride] = ['nameOverride', 'fullnameOverride'].map((name) =>
    input(name, { default: '' }),
  );
  const options = {
    inputs: [nameOverride, fullnameOverride],
    names: fullname('web', { nameOverride, fullnameOverride }),
  };
  function namesIn(given: string, inputs: object, ...items: any[]) {
    const compiled = compile(shop(items, options), { release: given, inputs: inputs as any });
    expect(compiled.diagnostics).toEqual([]);
    return compiled.objects.map(({ metadata }) => metadata.name);
  }

  test.each([
    ['blue', {}, 'blue-web'],
    ['my-website', {}, 'my-website'],
    ['blue', { nameOverride: 'app' }, 'blue-app'],
    ['web', { nameOverride: 'app' }, 'web-app'],
    ['blue', { nameOverride: 'app', fullnameOverride: 'all' }, 'all'],
  ])('the release %s with %j is %s', (given, inputs, full) => {
    expect(namesIn(given, inputs, ...['web', 'web-env', 'redis'].map((name) => configMap(name)))).toEqual([
      full,
      `${full}-env`,
      `${full}-redis`,
    ]);
  });

  test('long names are cut, and stay apart', () => {
    const nightly = cronJob('web', { containers: containers(), schedule: '@daily' });
    const items = [configMap('web'), configMap('first'), configMap('second'), nightly];
    const [full, first, second, short] = namesIn('blue', { fullnameOverride: `${'a'.repeat(62)}-b` }, items);
    expect(full).toBe('a'.repeat(62));
    expect([first, second, short].map((name) => name!.length)).toEqual([63, 63, 52]);
    expect(first).not.toBe(second);
  });
});

describe("an ExternalSecret that writes into another's Secret", () => {
  const external = (name: string, target: object) =>
    custom('external-secrets.io/v1', 'ExternalSecret', name, { target, dataFrom: [{ extract: { key: 'a' } }] });
  const byKind = { names: (name: string, kind: string) => `${name}-${kind.toLowerCase()}` };
  /** The Secret that it writes, and the one that a pod reads. */
  function secrets(name: string, target: object, db: any, ...others: any[]) {
    const compiled = blue([external(name, target), web({ envFrom: [db] }), others], byKind);
    const { spec, metadata } = compiled.get('ExternalSecret', name);
    return [spec.target.name ?? metadata.name, podOf(compiled).containers[0].envFrom[0].secretRef.name];
  }

  describe.each([
    ['extra', { name: 'db', creationPolicy: 'Merge' }],
    ['db', { creationPolicy: 'Merge' }],
  ])('%s with %j', (name, target) => {
    test('leaves its name alone', () => {
      expect(secrets(name, target, existing.secret('db'))).toEqual(['db', 'db']);
    });

    test('follows an owner in the bundle', () => {
      const db = ref.secret('db');
      for (const owner of [secret('db', { stringData: { a: 'a' } }), external('owner', { name: 'db' })])
        expect(secrets(name, target, db, owner)).toEqual(['db-secret', 'db-secret']);
    });
  });

  test('keeps the name of a Secret that it could make, if the bundle calls that `existing`', () => {
    const [db, creationPolicy] = [existing.secret('db'), 'CreateOrMerge'];
    expect(secrets('extra', { name: 'db', creationPolicy }, ref.secret('db'))).toEqual(['db-secret', 'db-secret']);
    expect(secrets('extra', { name: 'db', creationPolicy }, db, db)).toEqual(['db', 'db']);
    const typed = customKind([], 'external-secrets.io/v1', 'ExternalSecret') as any;
    const compiled = blue([typed('extra', { spec: { target: { name: db, creationPolicy } } })]);
    expect(compiled.get('ExternalSecret', 'extra').spec.target.name).toBe('db');
  });

  test('needs to be told whose the Secret is, where an input decides whether it merges', () => {
    const [merges, free] = [input('merges', { default: true }), input('free', { default: 'Merge' })];
    const owning = input('owning', { default: 'Owner', oneOf: ['Owner', 'Orphan'] });
    const options = { inputs: [merges, free, owning] };
    const extra = (creationPolicy: unknown) => external('extra', { name: 'db', creationPolicy });
    function targetOf(...items: unknown[]) {
      const compiled: any = compile(shop(items, options), { release: 'blue' });
      const errors = compiled.diagnostics.filter(({ code }) => code !== 'input/unused');
      return errors[0]?.code ?? compiled.get('ExternalSecret', 'extra').spec.target.name;
    }
    expect(targetOf(extra(owning))).toBe('blue-db');
    for (const policy of [free, when(merges, 'Merge'), when(merges, 'Merge', owning)]) {
      expect(targetOf(extra(policy))).toBe('names/invalid');
      expect(targetOf(extra(policy), existing.secret('db'))).toBe('db');
      expect(targetOf(extra(policy), secret('db', { writtenByOthers: ['data'] }))).toBe('blue-db');
    }
  });

  test('or that writes nothing', () => {
    expect(secrets('extra', { name: 'db', creationPolicy: 'None' }, existing.secret('db'))).toEqual(['db', 'db']);
  });
});

describe('the Secret that cert-manager makes for an `ingress`', () => {
  const annotations = { 'cert-manager.io/cluster-issuer': 'acme' };
  const served = (secretName: any, props = {}) =>
    ingress('api', { defaultBackend: api, tls: [{ hosts: ['shop.example'], secretName }], ...props });
  const secrets = (compiled: any) => [
    compiled.get('Ingress', 'api').spec.tls[0].secretName,
    podOf(compiled).volumes[0].secret.secretName,
  ];
  const reader = (tls: any) => web({ mounts: { '/tls': tls } });

  test.each(['tls', ref.secret('tls')])('is a `ref.secret`, and is renamed (%#)', (tls) => {
    const items = [api, served(tls, { annotations }), reader(ref.secret('tls'))];
    expect(secrets(blue(items))).toEqual(['blue-tls', 'blue-tls']);
    expect(secrets(blue(items, { names: undefined }))).toEqual(['tls', 'tls']);
    expect(codesOf([api, served(tls), reader(ref.secret('tls'))])).toContain('reference/missing');
  });

  test('keeps its name if the Ingress calls it `existing`', () => {
    const tls = existing.secret('tls');
    expect(secrets(blue([api, served(tls, { annotations }), reader(tls)]))).toEqual(['tls', 'tls']);
  });
});
