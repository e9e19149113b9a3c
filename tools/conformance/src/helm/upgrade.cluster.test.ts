import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { kubeloom } from '@kubeloom/cli';
import {
  bundle,
  configMap,
  deployment,
  existing,
  job,
  namespace,
  persistentVolumeClaim,
  raw,
  secret,
  type Bundle,
} from '@kubeloom/core';
import { HELM_VERSIONS, startLab, waitFor, type Helm, type Json, type Lab } from '@kubeloom/lab';
import { includeChart } from '@kubeloom/helm';
import { toYaml } from '@kubeloom/manifests';
import { named } from '../terraform/testing/objects';
import { playKubelet } from '../testing';
import { scratchFolder } from '../typed/testing/project';
import { clusterNames, cutOffDuring, hasAccess } from './testing/access';
import { writeFiles } from './testing/files';
import { chartIn } from './testing/release';
import { definitionOf, operator, queueOf, store } from './testing/stored';

const released = JSON.parse(readFileSync(join(__dirname, 'fixtures/release-2.json'), 'utf8'));
const modules = scratchFolder();
const containers = { main: { image: 'registry.example/shop:1' } };
const migrate = job('migrate', { containers, rerun: 'onChange' });

describe.each(HELM_VERSIONS)('Helm %s', (version) => {
  let lab: Lab;
  let helm: Helm;
  let stopKubelet: () => Promise<void>;
  const held = new Set<string>();
  beforeAll(async () => {
    lab = await startLab({ controllers: ['job', 'serviceaccount', 'garbagecollector'] });
    helm = await lab.helm(version);
    stopKubelet = playKubelet(lab, ({ metadata }) => !held.has(metadata.namespace));
  });
  afterAll(async () => {
    await stopKubelet?.();
    await lab?.stop();
  });

  const folderOf = (chart: Bundle | string) => (typeof chart === 'string' ? chart : chartIn(lab, chart));
  const command = (chart: Bundle | string, within: string, release = 'app') => [
    ...['upgrade', '--install', release, folderOf(chart), '-n', within],
    ...['--create-namespace', '--disable-openapi-validation'],
  ];
  const deploy = (...args: Parameters<typeof command>) => helm.run(command(...args));
  const refusal = async (...args: Parameters<typeof command>) => (await helm.attempt(command(...args))).stderr;
  const uninstall = (within: string) => helm.run(['uninstall', 'app', '-n', within]);
  const foreignChart = (objects: object[]) =>
    writeFiles(lab.tempFolder(), {
      'Chart.yaml': 'apiVersion: v2\nname: theirs\nversion: 1.0.0\n',
      'objects.yaml': toYaml(objects).replaceAll('<no value>', ''),
      'templates/all.yaml': '{{ .Files.Get "objects.yaml" }}',
    });

  /** Fails if one is missing or on its way out. */
  async function uids(objects: Json[]): Promise<string[]> {
    const live = await Promise.all(objects.map((object) => lab.get(object)));
    expect(objects.filter((_, index) => !live[index] || live[index].metadata.deletionTimestamp)).toEqual([]);
    return live.map(({ metadata }) => metadata.uid);
  }
  const jobsIn = async (within: string): Promise<Json[]> =>
    (await lab.request('GET', `/apis/batch/v1/namespaces/${within}/jobs`)).body.items;
  const finished = async (within: string): Promise<string[]> => {
    await waitFor('the Jobs', async () => (await jobsIn(within)).every(({ status }) => status.completionTime));
    return (await jobsIn(within)).map(({ metadata }) => metadata.uid);
  };

  test("an imported chart takes over someone else's release, and deletes no definition or Secret", async () => {
    const password = { ...named('Secret/db'), stringData: { password: '<hunter2>' } };
    const theirs = foreignChart([definitionOf('theirs.example'), password]);
    await deploy(theirs, 'theirs');
    await lab.kubectl(['wait', '--for=condition=established', 'crd/queues.theirs.example']);
    const queue = await lab.create(queueOf('theirs.example', 'orders', 'theirs'));
    const objects = [definitionOf('theirs.example'), queue, named('Secret/db', 'theirs')];
    const before = await uids(objects);

    const { stdout: manifest } = await helm.run(['get', 'manifest', 'app', '-n', 'theirs']);
    const model = join(modules, `helm-${version[0]}.ts`);
    await kubeloom(['import', '-', '--namespace', 'theirs', '-o', model], manifest);
    const ours = chartIn(lab, jest.requireActual(model).default);
    for (const step of [() => deploy(ours, 'theirs'), () => deploy(ours, 'theirs'), () => uninstall('theirs')]) {
      await step();
      expect(await uids(objects)).toEqual(before);
    }
    expect((await lab.get(objects[2]!)).data).toEqual({ password: btoa('<hunter2>') });
  });

  test('what becomes `existing`, or is omitted, leaves the release and stays', async () => {
    const password = secret('db', { stringData: { password: 'hunter2' } });
    const items = [persistentVolumeClaim('data', { storage: '1Gi' }), password, configMap('gone')];
    await deploy(chartIn(lab, bundle('app', {}, items), { secrets: 'include' }), 'left');
    const objects = [named('PersistentVolumeClaim/data', 'left'), named('Secret/db', 'left')];
    const before = await uids(objects);

    const next = bundle('app', {}, [existing.persistentVolumeClaim('data'), password]);
    await deploy(chartIn(lab, next, { secrets: 'omit' }), 'left');
    await deploy(chartIn(lab, next, { secrets: 'omit' }), 'left');
    expect(await uids(objects)).toEqual(before);
    expect((await helm.run(['get', 'manifest', 'app', '-n', 'left'])).stdout.trim()).toBe('');
    expect(await lab.get(named('ConfigMap/gone', 'left'))).toBeUndefined();
  });

  test('an account that may edit only its namespace can upgrade a chart that refers to objects elsewhere', async () => {
    await lab.createNamespace('tenant');
    await lab.kubectl(['create', 'rolebinding', 'ci', '-n', 'tenant', '--clusterrole=cluster-admin', '--user=ci']);
    const elsewhere = [existing.secret('far', { namespace: 'far' }), existing.priorityClass('high')];
    const app = bundle('app', {}, [existing.secret('db'), ...elsewhere, migrate]);
    for (const verb of ['install', 'upgrade'])
      await helm.run([verb, 'app', folderOf(app), '-n', 'tenant', '--kube-as-user=ci', '--disable-openapi-validation']);
  });

  test('a definition is created and upgraded where Helm can, and one that would drop a field is refused', async () => {
    const rules = { type: 'array', items: { type: 'object', properties: { name: { type: 'string' } } } };
    const more = { ...rules, items: { ...rules.items, properties: { ...rules.items.properties, ttl: rules } } };
    const app = (first: object, second?: object) =>
      bundle('app', {}, [
        raw(definitionOf('first.example', { rules: first })),
        second && raw(definitionOf('second.example', { rules: second })),
      ]);
    const versions = async (group: string) => (await lab.get(definitionOf(group))).spec.versions;

    await deploy(app(rules), 'defined');
    await deploy(app(rules, rules), 'defined');
    await deploy(app(rules, more), 'defined');
    expect(await versions('second.example')).toEqual(definitionOf('second.example', { rules: more }).spec.versions);

    const chart = chartIn(lab, app(more, more));
    const [, file] = /lacks v1\.spec\.rules\[\*\]\.ttl, .* -f (\S+)/.exec(await refusal(chart, 'defined'))!;
    await lab.kubectl(['apply', '--server-side', '--force-conflicts', '-f', join(chart, file!)]);
    await deploy(chart, 'defined');
    await helm.run([...command(app(rules, more), 'defined'), '--dry-run=client']);
  });

  test.each([
    ['is absent', 'absent', 'default'],
    ['exists', 'present', 'default'],
    ["is the release's own", 'own', 'own'],
    ["is the release's own and exists", 'present-own', 'present-own'],
  ])('a chart whose Namespace %s installs, and the Namespace stays', async (_, name, within) => {
    if (name.startsWith('present')) await lab.createNamespace(name);
    const chart = chartIn(lab, bundle('app', { namespace: name }, [namespace(name), configMap('ours')]));
    await deploy(chart, within);
    const objects = [named(`Namespace/${name}`), await lab.create(named('ConfigMap/theirs', name))];
    const before = await uids(objects);
    await deploy(chart, within);
    await uninstall(within);
    expect(await uids(objects)).toEqual(before);
    expect(await lab.get(named('ConfigMap/ours', name))).toBeUndefined();
  });

  test.each(['exists', 'own'])(
    'labels that Helm cannot put on a Namespace (%s) are refused with a cure',
    async (name) => {
      const within = `labelled-${name}`;
      if (name === 'exists') await lab.createNamespace(within);
      const app = (tier: string) => bundle('app', {}, [namespace(within, { labels: { tier } })]);
      const stderr = await refusal(app('gold'), within);
      const cure = /needs the label tier=gold, .*: (kubectl .*)/.exec(stderr)?.[1];
      expect([stderr, cure !== undefined]).toEqual([stderr, name === 'exists' || version < '4']);
      for (const step of cure?.split(' && ') ?? []) await lab.kubectl(step.split(' ').slice(1));
      for (const tier of ['gold', 'tin']) {
        await deploy(app(tier), within);
        expect((await lab.get(named(`Namespace/${within}`))).metadata.labels).toMatchObject({ tier });
      }
    },
  );

  test('a Namespace that becomes a hook stays', async () => {
    await deploy(bundle('app', {}, [namespace('hooked')]), 'default', 'hooked');
    const before = await uids([named('Namespace/hooked')]);
    const app = bundle('app', {}, [namespace('hooked', { annotations: { 'helm.sh/hook': 'pre-upgrade' } })]);
    await helm.run([...command(app, 'default', 'hooked'), '--timeout=10s']);
    expect(await uids([named('Namespace/hooked')])).toEqual(before);
  });

  test("a Namespace outlives another release's --create-namespace", async () => {
    const chart = chartIn(lab, bundle('app', {}, [namespace('shared')]));
    await deploy(chart, 'default', 'first');
    const before = await uids([named('Namespace/shared')]);
    // The server's times are whole seconds.
    await sleep(1000);
    await deploy(bundle('other', {}, [configMap('a')]), 'shared');
    await deploy(chart, 'default', 'first');
    expect(await uids([named('Namespace/shared')])).toEqual(before);
  });

  test('a claim that a chart keeps is protected, even as a hook', async () => {
    const annotations = { 'helm.sh/resource-policy': 'keep', 'helm.sh/hook': 'pre-install,pre-upgrade' };
    const spec = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
    const claim = { ...named('PersistentVolumeClaim/data'), metadata: { name: 'data', annotations }, spec };
    const app = bundle('app', {}, [includeChart('theirs', { chart: foreignChart([claim]), helm: helm.program })]);
    await deploy(app, 'kept');
    const live = await lab.get(named('PersistentVolumeClaim/data', 'kept'));
    expect(live.metadata.annotations).toMatchObject({ 'kustomize.toolkit.fluxcd.io/prune': 'disabled' });
    await helm.run([...command(app, 'kept'), '--timeout=10s']);
    expect(await uids([live])).toEqual([live.metadata.uid]);
  });

  const web = deployment('web', { containers });
  const roles = {
    plain: bundle('app', {}, [migrate, web]),
    first: bundle('app', {}, [migrate, web.with({ after: [migrate] })]),
    last: bundle('app', {}, [migrate.with({ after: [web] }), web]),
  };

  test.each([
    ['plain', 'first', 'first', 'last', 'plain'],
    ['first', 'plain', 'plain', 'last'],
  ] as const)('a Job that has run as %s does not run again as %s', async (first, ...later) => {
    const within = `from-${first}`;
    await deploy(roles[first], within);
    const before = await finished(within);
    expect(before).toHaveLength(1);
    for (const role of later) {
      await deploy(roles[role], within);
      expect([role, await finished(within)]).toEqual([role, before]);
    }
  });

  test.each([
    ['plain', 'first'],
    ['first', 'plain'],
  ] as const)('a Job that has not succeeded as %s runs as %s, once', async (first, next) => {
    const within = `unfinished-${first}`;
    await deploy(bundle('app', {}, []), within);
    held.add(within);
    await helm.attempt([...command(roles[first], within), '--timeout=1s']);
    const [{ metadata }] = await jobsIn(within);
    const upgraded = deploy(roles[next], within);
    await waitFor('a new Job', async () => (await jobsIn(within)).some((each) => each.metadata.uid !== metadata.uid));
    held.delete(within);
    await upgraded;
    const after = await finished(within);
    expect(after).toHaveLength(1);
    await deploy(roles[next], within);
    expect(await finished(within)).toEqual(after);
  });

  test("after an uninstall, only a hook that works on the release's objects runs again", async () => {
    const seed = job('seed', { containers, after: [web] });
    const app = bundle('app', {}, [migrate, web.with({ after: [migrate] }), seed]);
    await deploy(app, 'again');
    const before = await finished('again');
    await uninstall('again');
    await deploy(app, 'again');
    expect((await finished('again')).map((uid) => before.includes(uid))).toEqual([true, false]);
  });

  test("a release of the second release's chart upgrades with nothing deleted or run again", async () => {
    await deploy(writeFiles(lab.tempFolder(), released.storeChart), 'store');
    const kept = [named('Namespace/depot'), definitionOf('store.example')];
    const objects = [...kept, queueOf('store.example', 'orders', 'depot'), named('Deployment/web', 'store')];
    const state = async () => [await uids(objects), await finished('store')];
    const before = await state();
    expect(before[1]).toHaveLength(2);
    await deploy(store, 'store');
    await deploy(store, 'store');
    expect(await state()).toEqual(before);
    await uninstall('store');
    await uids(kept);
  });

  test('`clusterRules` install in two namespaces, and leave the bare name with no gap in access', async () => {
    await deploy(writeFiles(lab.tempFolder(), released.operatorChart), 'east');
    await waitFor('access', () => hasAccess(lab, 'east'));
    await deploy(operator, 'west');
    await waitFor('access', () => hasAccess(lab, 'west'));
    expect(await cutOffDuring(lab, ['east', 'west'], () => deploy(operator, 'east'))).toEqual([]);
    expect(await clusterNames(lab)).toEqual(['east:op', 'east:op', 'west:op', 'west:op']);
  });
});
