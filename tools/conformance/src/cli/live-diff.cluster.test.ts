import { join } from 'node:path';
import { kindSchema } from '@kubeloom/core/internal';
import { bodyOf, startLab, waitFor, type Json, type Lab } from '@kubeloom/lab';
import { corpusFiles, corpusObjects } from '../testing/corpus';
import { crdsFolder, installCrds, realCrds } from '../testing/crds';
import { edited, listOf, predict } from './testing/command';
import { samples } from './testing/objects';

let lab: Lab;
beforeAll(async () => {
  lab = await startLab({
    // This plugin wants each object's namespace to be there, and a dry run creates none.
    serverFlags: ['--disable-admission-plugins=NamespaceLifecycle'],
    controllers: ['deployment', 'replicaset', 'statefulset', 'serviceaccount', 'root-ca-cert-publisher'],
  });
  await lab.create({
    apiVersion: 'networking.k8s.io/v1',
    kind: 'IngressClass',
    metadata: { name: 'usual', annotations: { 'ingressclass.kubernetes.io/is-default-class': 'true' } },
    spec: { controller: 'example.com/usual' },
  });
  const annotations = { 'storageclass.kubernetes.io/is-default-class': 'true' };
  await lab.create(edited(samples.StorageClass, { metadata: { name: 'usual', annotations } }));
});
afterAll(() => lab?.stop());

const apply = (objects: Json[], ...flags: string[]) => lab.kubectl(['apply', '-f', '-', ...flags], listOf(objects));
const named = (sample: keyof typeof samples, namespace: string, name: string, edits = {}) =>
  edited(samples[sample], { 'metadata.name': name, 'metadata.namespace': namespace, ...edits });
const autoscaler = (namespace: string, name: string) => ({
  apiVersion: 'autoscaling/v2',
  kind: 'HorizontalPodAutoscaler',
  metadata: { name, namespace },
  spec: { scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name }, minReplicas: 6, maxReplicas: 9 },
});
const summary = (changes: Json[]) =>
  changes
    .map(({ object, change, fields }) => [object, change, ...fields.map(({ path }: Json) => path)].join(' '))
    .sort();

function application(namespace: string, extra = true): Json[] {
  const env = [{ name: 'A', value: 'a' }, ...(extra ? [{ name: 'EXTRA', value: 'b' }] : [])];
  return [
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } },
    named('Deployment', namespace, 'web', {
      'spec.replicas': undefined,
      'spec.template.spec.containers.0.env': env,
      'metadata.labels': extra ? { team: 'shop', extra: 'yes' } : { team: 'shop' },
    }),
    named('Deployment', namespace, 'scaled', { 'spec.replicas': undefined }),
    autoscaler(namespace, 'scaled'),
    named('Claiming', namespace, 'db', { 'spec.replicas': undefined }),
    named('Job', namespace, 'once'),
    named('CronJob', namespace, 'yearly'),
    named('Service', namespace, 'web', { 'spec.type': 'NodePort' }),
    named('Service', namespace, 'pinned', {
      'spec.type': 'NodePort',
      'spec.ports.0.nodePort': 30000 + namespace.length,
    }),
    named('Secret', namespace, 'key', { data: undefined, stringData: extra ? { a: 'a', extra: 'b' } : { a: 'a' } }),
    named('PersistentVolumeClaim', namespace, 'data', { 'spec.storageClassName': undefined }),
    named('PersistentVolumeClaim', namespace, 'chosen', { 'spec.storageClassName': 'usual' }),
    {
      apiVersion: 'networking.k8s.io/v1',
      kind: 'Ingress',
      metadata: { name: 'web', namespace },
      spec: { defaultBackend: { service: { name: 'web', port: { number: samples.Service.spec.ports[0].port } } } },
    },
    ...(extra ? [named('ConfigMap', namespace, 'extra')] : []),
  ];
}

// First, as later Services get random node ports, and some files pin theirs.
test.each(corpusFiles())('%s is no change from what the server makes of it', async (file) => {
  const objects = corpusObjects(file).filter(({ apiVersion, kind }) => kindSchema(apiVersion, kind));
  const live = [];
  for (const object of objects) live.push(bodyOf(await lab.dryRun(object), `create ${object.metadata.name}`));
  const unrecorded = live.map((object) => edited(object, { 'metadata.managedFields': undefined }));
  for (const dump of [live, unrecorded])
    expect(summary(await predict(listOf(dump), listOf(objects), '-n', 'default'))).toEqual([]);
});

describe.each([
  ['kubectl apply', 'a', ['apply'], [], true],
  [
    'a server-side apply',
    'bb',
    ['apply', '--server-side', '--field-manager=Terraform'],
    ['--show-managed-fields'],
    true,
  ],
  ['a create, as Helm 3 does it', 'ccc', ['create', '--field-manager=helm'], ['--show-managed-fields'], true],
  ['a server-side apply, dumped with no record', 'dddd', ['apply', '--server-side'], [], false],
])('a live dump after %s', (_, namespace, verb, dumpFlags, hasRecord) => {
  const kubectl = async (...args: string[]) => (await lab.kubectl(['--namespace', namespace, ...args])).stdout;
  let dump: string;

  beforeAll(async () => {
    await lab.kubectl([...verb, '-f', '-'], listOf(application(namespace)));
    // What autoscalers, controllers and people do afterwards.
    await kubectl('scale', 'deploy/scaled', '--replicas=7');
    await kubectl('annotate', 'deploy/web', 'svc/web', 'secret/key', 'example.com/seen=yes');
    await kubectl('label', 'ns', namespace, 'example.com/mesh=on');
    await kubectl('rollout', 'restart', 'deploy/web');
    if (hasRecord) {
      await kubectl('create', 'secret', 'generic', 'by-hand');
      await kubectl('patch', 'secret/key', '-p', '{"stringData":{"injected":"c"}}');
      await kubectl('set', 'env', 'deploy/web', 'INJECTED=c');
    }
    await waitFor("the StatefulSet's claim", async () => (await kubectl('get', 'pvc')).includes('-db-0'));
    const kinds = 'deploy,rs,sts,job,cj,hpa,svc,ing,cm,secret,pvc,sa';
    const dumps = [
      await kubectl('get', kinds, '-o=yaml', ...dumpFlags),
      await kubectl('get', 'ns', namespace, '-o=yaml', ...dumpFlags),
    ];
    dump = dumps.join('---\n');
  });

  test('has no change against what was applied, on either side', async () => {
    expect(summary(await predict(dump, listOf(application(namespace))))).toEqual([]);
    expect(summary(await predict(listOf(application(namespace)), dump))).toEqual([]);
  });

  test('shows what is no longer given', async () => {
    const changes = summary(await predict(dump, listOf(application(namespace, false))));
    expect(changes.map((line) => line.replace(/containers\[\w+\]\./, ''))).toEqual([
      'ConfigMap/extra removed',
      `Deployment/web changed ${hasRecord ? 'metadata.labels[extra] ' : ''}env[EXTRA]`,
      'Secret/key changed data[extra]',
    ]);
  });

  test('shows a field that we set and someone has changed', async () => {
    const scaled = named('Deployment', namespace, 'scaled', { 'spec.replicas': 2 });
    const changes = await predict(dump, listOf([scaled]));
    expect(changes.find(({ change }) => change === 'changed').fields).toEqual([
      { path: 'spec.replicas', old: 7, new: 2 },
    ]);
  });
});

describe("a custom kind, with the Gateway API's definitions", () => {
  const crds = () => ['--crds', join(crdsFolder(), 'gateway-api/definitions.yaml')];
  const apiVersion = 'gateway.networking.k8s.io/v1';
  beforeAll(() =>
    installCrds(
      lab,
      realCrds('gateway-api').filter(({ spec }) => /^(HTTPRoute|GatewayClass)$/.test(spec.names.kind)),
    ),
  );

  test.each([
    ['client-side', []],
    ['server-side', ['--server-side']],
  ])("has no change in the server's defaults after a %s apply", async (name, flags) => {
    const spec = { parentRefs: [{ name: 'public' }], rules: [{ backendRefs: [{ name: 'web', port: 80 }] }] };
    const route = { apiVersion, kind: 'HTTPRoute', metadata: { name, namespace: 'default' }, spec };
    await apply([route], ...flags);
    const live = await lab.get(route);
    expect(live.spec.rules[0].backendRefs[0].weight).toBe(1);
    expect(await predict(JSON.stringify(live), listOf([route]), ...crds())).toEqual([]);
    // A server-side apply owns the whole list, so only the definition can tell its defaults.
    if (flags.length === 0) expect(await predict(JSON.stringify(live), listOf([route]))).toEqual([]);
  });

  test.each([
    ['controllerName', 'example.com/other', true],
    ['description', 'Other', false],
  ])('a new %s is refused as the server says', async (field, value, isRefused) => {
    const old = {
      apiVersion,
      kind: 'GatewayClass',
      metadata: { name: field.toLowerCase() },
      spec: { controllerName: 'example.com/a' },
    };
    const next = edited(old, { [`spec.${field}`]: value });
    await apply([old]);
    const [{ refused }] = await predict(listOf([old]), listOf([next]), ...crds());
    const failed = await apply([next]).then(
      () => false,
      () => true,
    );
    expect([refused.length > 0, failed]).toEqual([isRefused, isRefused]);
  });
});

describe("kubectl's client-side apply", () => {
  const PORTS = {
    udp: { name: 'udp', port: 5353, protocol: 'UDP', targetPort: 5353 },
    tcp: { name: 'tcp', port: 5353, protocol: 'TCP', targetPort: 5353 },
    moved: { name: 'tcp', port: 5353, protocol: 'TCP', targetPort: 53 },
    web: { name: 'web', port: 80, protocol: 'TCP', targetPort: 80 },
  };
  const SETS = ['udp', 'tcp', 'udp tcp', 'tcp udp', 'udp moved', 'udp web', 'udp tcp web', 'web'];

  test('gets a change of ports wrong only where diff warns', async () => {
    const cases = SETS.flatMap((from) => SETS.filter((to) => to !== from).map((to) => [from, to] as const));
    const services = (side: 0 | 1) =>
      cases.map((each, index) =>
        named('Service', 'default', `ports-${index}`, {
          'spec.clusterIP': 'None',
          'spec.ports': each[side].split(' ').map((name) => PORTS[name as keyof typeof PORTS]),
        }),
      );
    const [olds, nexts] = [services(0), services(1)];
    const changes = await predict(listOf(olds), listOf(nexts));
    await apply(olds);
    // It goes on after an object that fails.
    await apply(nexts).catch(() => {});

    const shown = (ports: Json[] = []) =>
      JSON.stringify(ports.map(({ name, protocol, targetPort }) => [name, protocol, targetPort]));
    const wrong: string[] = [];
    const warned: string[] = [];
    for (const [index, next] of nexts.entries()) {
      const title = cases[index]!.join(' -> ');
      if (shown((await lab.get(next)).spec.ports) !== shown(next.spec.ports)) wrong.push(title);
      if (changes.find(({ object }) => object === `Service/ports-${index}`).warnings.length > 0) warned.push(title);
    }
    expect(wrong).toEqual(expect.arrayContaining(['udp -> udp tcp', 'udp tcp -> udp']));
    expect(wrong.filter((title) => !warned.includes(title))).toEqual([]);
    expect(warned.filter((title) => !wrong.includes(title))).toEqual([]);
  });

  test('drops to one pod when an autoscaler replaces `replicas`, unless the advice is followed', async () => {
    const replicasAfter = async (name: string, prepare?: (next: Json) => Promise<unknown>) => {
      const old = named('Deployment', 'default', name, { 'spec.replicas': 6 });
      const next = [edited(old, { 'spec.replicas': undefined }), autoscaler('default', name)];
      await apply([old]);
      await prepare?.(next[0]);
      const dump = JSON.stringify(await lab.get(old));
      const losses = (await predict(dump, listOf(next))).flatMap(({ destructive }) => destructive);
      await apply(next);
      return [(await lab.get(old)).spec.replicas, losses];
    };
    expect(await replicasAfter('hasty')).toEqual([1, [expect.stringMatching(/from 6 pods to 1.*edit-last-applied/)]]);
    const editRecord = (next: Json) => lab.kubectl(['apply', 'set-last-applied', '-f', '-'], JSON.stringify(next));
    expect(await replicasAfter('careful', editRecord)).toEqual([6, []]);
  });
});
