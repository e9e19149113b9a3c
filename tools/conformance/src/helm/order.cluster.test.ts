import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { bundle, compile, configMap, deployment, input, job, persistentVolumeClaim, raw, secret } from '@kubeloom/core';
import { helmChart } from '@kubeloom/helm';
import { INSTALL_ORDER } from '@kubeloom/helm/internal';
import { HELM_VERSIONS, startLab, waitFor, type Helm, type Json, type Lab } from '@kubeloom/lab';
import { toYaml } from '@kubeloom/manifests';
import { playKubelet } from '../testing';
import { writeFiles } from './testing/files';
import { chartIn } from './testing/release';
import { definitionOf } from './testing/stored';

let lab: Lab;
let stopKubelet: () => Promise<void>;
const held = new Set<string>();
beforeAll(async () => {
  lab = await startLab({ controllers: true });
  stopKubelet = playKubelet(lab, ({ metadata }) => !held.has(metadata.labels['app.kubernetes.io/name']));
});
afterAll(async () => {
  await stopKubelet?.();
  await lab?.stop();
});

const tag = input('tag', { default: '1' });
const greeting = input('greeting', { default: 'hello' });
const containers = { main: { image: `registry.example/shop:${tag}` } };
const settings = configMap('settings', { data: { greeting }, restartOnChange: true });
const migrate = job('migrate', { containers, rerun: 'onChange' });
const web = deployment('web', { containers: { main: { ...containers.main, envFrom: [settings] } }, after: [migrate] });
const smoke = job('smoke', { containers, rerun: 'onChange', after: [web] });
const warm = job('warm', {
  containers: { main: { image: 'registry.example/warm:1', envFrom: [settings] } },
  rerun: 'onChange',
});
const app = bundle('app', { inputs: [tag, greeting] }, [settings, migrate, web, smoke, warm]);

async function uids(apiVersion: string, kind: string, namespace: string): Promise<Record<string, string>> {
  const { stdout } = await lab.kubectl(['get', `${kind}.${apiVersion}`, '-n', namespace, '-o', 'json']);
  return Object.fromEntries(JSON.parse(stdout).items.map(({ metadata }: Json) => [metadata.name, metadata.uid]));
}
const jobsIn = (namespace: string) => uids('batch', 'jobs', namespace);
const stemsOfNew = (before: object, after: object) =>
  Object.entries(after).flatMap(([name, uid]) => (before[name] === uid ? [] : name.split('-')[0]));

describe.each(HELM_VERSIONS)('Helm %s', (version) => {
  let helm: Helm;
  beforeAll(async () => void (helm = await lab.helm(version)));

  test('keeps `after`, rolls what a value reaches, and runs each Job once for each change', async () => {
    const namespace = `order-${version[0]}`;
    const chart = chartIn(lab, app);
    const upgrade = (...flags: string[]) =>
      helm.run(['upgrade', '--install', 'app', chart, '-n', namespace, '--create-namespace', ...flags]);
    const liveWeb = () => lab.get({ apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: 'web', namespace } });
    const hasJob = async (stem: string) => Object.keys(await jobsIn(namespace)).some((name) => name.startsWith(stem));

    held.add('migrate').add('web');
    const installed = upgrade('--wait');
    await waitFor('the migration', () => hasJob('migrate'));
    await sleep(1000);
    expect(await liveWeb()).toBeUndefined();
    held.delete('migrate');
    await waitFor('web', liveWeb);
    await sleep(1000);
    expect(await hasJob('smoke')).toBe(false);
    held.delete('web');
    await installed;

    const changes = async (...flags: string[]) => {
      const [jobs, { spec }] = [await jobsIn(namespace), await liveWeb()];
      await upgrade('--reset-values', ...flags);
      const rolled = JSON.stringify((await liveWeb()).spec.template) !== JSON.stringify(spec.template);
      return { rolled, ran: stemsOfNew(jobs, await jobsIn(namespace)) };
    };
    expect(await changes()).toEqual({ rolled: false, ran: [] });
    expect(await changes('--set', 'greeting=hi')).toEqual({ rolled: true, ran: ['warm'] });
    expect(await changes('--set-string', 'greeting=hi,tag=2')).toEqual({ rolled: true, ran: ['migrate', 'smoke'] });
    expect(await changes('--set', 'greeting=hi')).toEqual({ rolled: true, ran: ['migrate', 'smoke'] });
  });

  test.each([[[]], [['--server-side']]])('takes over from kubectl apply %j with no restart or rerun', async (flags) => {
    const namespace = `taken-${version[0]}-${flags.length}`;
    await lab.createNamespace(namespace);
    await lab.kubectl(['apply', '-f', '-', ...flags], toYaml(compile(app, { namespace }).objects));
    await lab.kubectl(['wait', '-n', namespace, '--for=condition=Complete', 'job', '--all', '--timeout=120s']);
    const running = async () => [
      await uids('', 'pods', namespace),
      await uids('apps', 'replicasets', namespace),
      await jobsIn(namespace),
    ];
    await waitFor('the pods', async () => Object.keys((await running())[0]!).length === 4);
    const before = await running();

    const command = ['upgrade', '--install', 'app', chartIn(lab, app), '-n', namespace];
    await helm.run([...command, '--take-ownership', ...(version >= '4' ? ['--force-conflicts'] : []), '--wait']);
    expect(await running()).toEqual(before);

    if (version >= '4') expect((await helm.attempt([...command, '--set', 'greeting=hi'])).stderr).toContain('conflict');
    await helm.run([...command, '--set', 'greeting=hi', ...(version >= '4' ? ['--force-conflicts'] : [])]);
    expect(
      await lab.get({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'settings', namespace } }),
    ).toMatchObject({
      data: { greeting: 'hi' },
    });
  });

  test('installs a definition before its objects, and leaves what is protected', async () => {
    const [namespace, group] = [`kept-${version[0]}`, `v${version[0]}.example`];
    const written = definitionOf(group, { greeting: { type: 'string' } });
    const [definition, { schema }] = [raw(written), written.spec.versions[0]!];
    const queue = raw({ apiVersion: `${group}/v1`, kind: 'Queue', metadata: { name: 'orders' }, spec: { greeting } });
    const data = persistentVolumeClaim('data', { storage: '1Gi', protect: true });
    const kept = bundle('kept', { inputs: [greeting] }, [queue, definition, data, settings]);
    const live = () => Promise.all(compile(kept, { namespace }).objects.map((object) => lab.get(object)));

    await helm.run(['install', 'kept', chartIn(lab, kept), '-n', namespace, '--create-namespace']);
    expect(await live()).toMatchObject([{ spec: { versions: [{ schema }] } }, { spec: { greeting: 'hello' } }, {}, {}]);
    await helm.run(['uninstall', 'kept', '-n', namespace]);
    const left = (await live()).filter((object) => object && !object.metadata.deletionTimestamp);
    expect(left.map(({ kind }) => kind)).toEqual(['CustomResourceDefinition', 'PersistentVolumeClaim']);
  });

  test.each([320_000, 370_000])('refuses a release of %d random bytes only when the writer warns', async (bytes) => {
    const name = `size-${version[0]}-${bytes}`;
    const noise = createHash('shake256', { outputLength: bytes }).digest('base64');
    const { files, diagnostics } = helmChart(bundle(name, {}, [configMap(name, { data: { noise } })]));
    const { stderr } = await helm.attempt(['install', name, writeFiles(lab.tempFolder(), files)]);
    expect([/Too long/i.test(stderr), diagnostics.length > 0]).toEqual([bytes > 345_000, bytes > 345_000]);
  });

  test('applies kinds in the order that the writer counts on', async () => {
    const kinds = [...INSTALL_ORDER, 'Aardvark'];
    const documents = kinds.toSorted().map((kind) => ({ apiVersion: 'v1', kind, metadata: { name: 'a' } }));
    const chart = writeFiles(lab.tempFolder(), {
      ...helmChart(bundle('a', {}, [])).files,
      'templates/a.yaml': toYaml(documents),
    });
    expect((await helm.run(['template', chart])).stdout.match(/(?<=^kind: )\w+/gm)).toEqual(kinds);
  });

  test('refuses a value that breaks a constraint, and does not print a sensitive one', async () => {
    const inputs = [
      input('registry', { default: 'a.example/', prefix: 'a.example/' }),
      input('replicas', { default: 1, min: 0, max: 5 }),
      input('tier', { oneOf: ['gold', 'tin'], default: 'tin' }),
      input('token', { type: 'string', prefix: 't-', sensitive: true }),
      input('pin', { type: 'number', min: 1000, max: 9999, sensitive: true }),
    ] as const;
    const [registry, replicas, tier, token, pin] = inputs;
    const items = [
      deployment('web', { replicas, labels: { tier }, containers: { main: { image: `${registry}web:1` } } }),
      secret('s', { stringData: { token, pin: `${pin}` } }),
    ];
    const chart = chartIn(lab, bundle('strict', { inputs }, items));
    const render = (values: object) =>
      helm.attempt(['template', chart, '-f', '-'], JSON.stringify({ token: 't-1', pin: 1234, ...values }));

    expect((await render({ global: { any: 1 } })).code).toBe(0);
    const wrong = {
      registry: ['aXexample/', null],
      replicas: [-1, 6, 1.5, '2'],
      tier: ['iron'],
      token: ['hunter2', null],
      pin: [777, 77777],
      tga: [1],
    };
    for (const [name, values] of Object.entries(wrong)) {
      for (const value of values) {
        const { code, stderr } = await render({ [name]: value });
        expect([value, code, stderr]).toEqual([value, 1, expect.stringContaining(name)]);
        expect(stderr).not.toMatch(/hunter2|777/);
      }
    }
  });
});
