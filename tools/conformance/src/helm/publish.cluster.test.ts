import { join } from 'node:path';
import {
  bundle,
  configMap,
  deployment,
  input,
  inputs,
  job,
  pod,
  release,
  secret,
  serviceAccount,
  when,
} from '@kubeloom/core';
import { helmChart, type HelmChartOptions } from '@kubeloom/helm';
import { HELM_VERSIONS, startLab, waitFor, type Helm, type Lab } from '@kubeloom/lab';
import { parse } from 'yaml';
import { playKubelet } from '../testing';
import { writeFiles } from './testing/files';
import { chartIn } from './testing/release';
import { rendered } from './testing/rendered';

const values = inputs({
  global: { image: { registry: 'registry.example' } },
  greeting: 'hello',
  debug: false,
});
const image = `${values.global.image.registry}/web:1`;
const settings = configMap('settings', { data: { greeting: values.greeting, debug: `${values.debug}` } });
const web = deployment('web', { containers: { main: { image, ports: { http: 8080 } } }, expose: true });
const app = bundle('web', { inputs: values }, [settings, web]);

const FIELDS = {
  version: '1.2.3-rc.1+4',
  appVersion: '1.10',
  description: 'A: {{ web }}',
  kubeVersion: '>= 1.29.0-0, < 2 || ~0.9.x',
  keywords: ['web', 'no'],
  home: 'https://web.example/',
  icon: 'https://web.example/icon.svg',
  sources: ['https://git.example/web'],
  maintainers: [{ name: 'Ops', email: 'ops@web.example', url: 'https://web.example/ops' }],
  annotations: { 'artifacthub.io/changes': '- One\n- Two\n' },
} satisfies HelmChartOptions;

let lab: Lab;
beforeAll(async () => void (lab = await startLab({ controllers: true })));
afterAll(() => lab?.stop());

describe.each(HELM_VERSIONS)('Helm %s', (version) => {
  let helm: Helm;
  beforeAll(async () => void (helm = await lab.helm(version)));
  const into = (name: string) => ['-n', `${name}-${version[0]}`, '--create-namespace'];

  test('lints a chart, and reads every field of it', async () => {
    const chart = chartIn(lab, app, { ...FIELDS, deprecated: true });
    await helm.run(['lint', '--strict', chart]);
    expect(parse((await helm.run(['show', 'chart', chart])).stdout)).toMatchObject({ ...FIELDS, deprecated: true });
    expect((await helm.attempt(['template', chart, '--kube-version', '1.28.0'])).stderr).toContain('kubeVersion');
  });

  test('prints the notes, in which text stays text', async () => {
    const notes = `{{ .Values.debug }} {${values.greeting}} from ${release.name}${when(values.debug, ' {{ debug', '')}\n  ${web.url()}`;
    const args = ['install', 'first', chartIn(lab, app, { notes }), ...into('notes'), '-f', '-'];
    const { stdout } = await helm.run(args, 'greeting: "{{ fail }}"\ndebug: true');
    expect(stdout).toContain('NOTES:\n{{ .Values.debug }} {{{ fail }}} from first {{ debug\n  http://web:8080\n');
  });

  test('runs the tests only for `helm test`, each after what it needs', async () => {
    const account = serviceAccount('probe');
    const containers = { main: { image, args: [web.url()] } };
    const first = job('z-first', { containers, serviceAccount: account });
    const second = pod('a-second', { containers, pod: { restartPolicy: 'Never' }, after: [first, web] });
    const chart = chartIn(lab, app, {
      tests: [second, first, account, when(values.debug, job('never', { containers }))],
    });
    const namespace = `tests-${version[0]}`;
    const find = (apiVersion: string, kind: string, name: string) =>
      lab.get({ apiVersion, kind, metadata: { name, namespace } });

    await helm.run(['install', 'web', chart, ...into('tests')]);
    expect([await find('v1', 'ServiceAccount', 'probe'), await find('batch/v1', 'Job', 'z-first')]).toEqual([
      undefined,
      undefined,
    ]);
    const stop = playKubelet(lab, ({ metadata }) => metadata.name !== 'a-second');
    const run = helm.run(['test', 'web', '-n', namespace]);
    const running = await waitFor('the second test', () => find('v1', 'Pod', 'a-second'));
    expect((await find('batch/v1', 'Job', 'z-first')).status.succeeded).toBe(1);
    await lab.patch(running, { status: { phase: 'Succeeded' } }, 'status');
    expect((await run).stdout).toMatch(/a-second\n.*\n.*\nPhase: +Succeeded/);
    await stop();
    expect(await find('batch/v1', 'Job', 'never')).toBeUndefined();
  });

  test("takes it as a subchart, with a condition and the parent's globals", async () => {
    const owner = input('owner', { default: 'ops' });
    const parent = chartIn(lab, bundle('parent', { inputs: [owner] }, [configMap('parent', { data: { owner } })]), {
      dependencies: [{ name: 'web', version: '^0.1.0', alias: 'front', condition: 'front.enabled', tags: ['ui'] }],
    });
    writeFiles(join(parent, 'charts/web'), helmChart(app).files);
    const objects = (given: object) => rendered(lab, helm, ['a', parent], given);

    const global = { image: { registry: 'mirror.example', pullPolicy: 'Always' }, other: [1] };
    const on = await objects({ global, front: { enabled: true, greeting: 'hi' } });
    expect(on.find(({ kind }) => kind === 'Deployment').spec.template.spec.containers[0].image).toBe(
      'mirror.example/web:1',
    );
    expect(on.find(({ metadata }) => metadata.name === 'settings').data.greeting).toBe('hi');
    expect(await objects({ front: { enabled: false } })).toHaveLength(1);
    expect(await objects({ tags: { ui: false } })).toHaveLength(1);
    await expect(objects({ front: { greting: 'hi' } })).rejects.toThrow('greting');
    await expect(objects({ ower: 'hi' })).rejects.toThrow('ower');
    await expect(objects({ global: { image: { registry: 1 } } })).rejects.toThrow('registry');
  });

  test('prints no part of a sensitive map that it refuses', async () => {
    const keys = input('keys', { type: 'map', default: {} });
    const chart = chartIn(lab, bundle('keys', { inputs: [keys] }, [secret('keys', { stringData: keys })]));
    for (const given of [
      'keys: hunter2',
      'keys: [hunter2]',
      'keys: { a: [hunter2] }',
      'keys: { a: { b: hunter2 } }',
      'keys: { a: 20202 }',
    ]) {
      const { stdout, stderr } = await helm.attempt(['template', chart, '-f', '-'], given);
      expect(stderr).toContain('schema');
      expect(stdout + stderr).not.toMatch(/hunter2|20202/);
    }
  });
});
