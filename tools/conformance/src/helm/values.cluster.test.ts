import {
  bundle,
  compile,
  concat,
  configMap,
  deployment,
  existing,
  input,
  inputs,
  job,
  namespace,
  not,
  raw,
  secret,
  text,
  when,
} from '@kubeloom/core';
import { HELM_VERSIONS, startLab, type Helm, type Lab } from '@kubeloom/lab';
import { playKubelet } from '../testing';
import { SEED, seeded } from '../testing/random';
import { NUMBERS, PIECES, WORDS } from './testing/odd';
import { chartIn } from './testing/release';
import { rendered } from './testing/rendered';

const SETS = Number(process.env.KUBELOOM_VALUES ?? 4) * 4;

const containers = { main: { image: 'registry.example/web:1' } };

let lab: Lab;
beforeAll(async () => void (lab = await startLab({ controllers: true })));
afterAll(() => lab?.stop());

describe.each(HELM_VERSIONS)('Helm %s', (version) => {
  let helm: Helm;
  beforeAll(async () => void (helm = await lab.helm(version)));

  test('renders lists, maps and objects of odd text and numbers as `compile` gives them', async () => {
    const values = inputs({
      on: true,
      free: input({ type: 'object', default: {} }),
      'odd-Group': { Items: input({ type: 'list', default: [] }), maybe: input({ type: 'list', optional: true }) },
      words: input({ type: 'map', of: 'string', default: {} }),
      more: input({ type: 'map', of: 'string', default: {} }),
      data: input({ type: 'map', default: {}, sensitive: false }),
      count: input({ type: 'number', optional: true }),
      hosts: input({
        type: 'list',
        default: [],
        of: {
          name: 'string',
          'The-note': input({ type: 'string', optional: true }),
          ports: input({ type: 'list', of: 'number', default: [] }),
          secure: input({ default: false }),
        },
      }),
    });
    const { on, free, words, more, hosts, count, data } = values;
    const { Items: items, maybe } = values['odd-Group'];
    const routes = hosts.each((host) => [
      {
        note: host['The-note'],
        urls: host.ports.each((port) => `${host.name}:${port}`),
        json: text.json(host.ports.each((port) => [port, host.name])),
      },
      when(host.secure, { only: when(on, host.name) }),
    ]);
    const spec = {
      free,
      maybe,
      count,
      routes,
      nested: [items, free, [when(on, 1)]],
      joined: concat([when(on, 'first')], items, ['a\nblock\n'], maybe),
      pairs: words.each((value, key) => ({ key, value })),
      chosen: when(on, words, when(count, [count], 'neither')),
      asJson: text.json({ free, items, routes, count, all: concat(items, [when(on, 1)]) }),
      merged: { fixed: 'below' },
    };
    const sample = raw({ apiVersion: 'text.example/v1', kind: 'Sample', metadata: { name: 'a' }, spec });
    const config = configMap('a', { data: { a: 'below' }, restartOnChange: true }).with({ data });
    const hidden = secret('a', { stringData: data, restartOnChange: true });
    const main = {
      ...containers.main,
      envFrom: [config, hidden],
      env: { A: 'below' },
      args: hosts.each(({ name }) => `-${name}`),
    };
    const app = bundle('odd', { inputs: values }, [
      sample.with({
        patch: [
          { spec: { merged: words } },
          { spec: { merged: more } },
          { spec: { merged: { top: 'above' } } },
        ] as never,
      }),
      [config, hidden],
      deployment('a', { containers: { main } }),
      job('a', { containers: { main }, rerun: 'onChange' }).with({ containers: { main: { env: data } } }),
    ]);
    const chart = chartIn(lab, app, { secrets: 'include' });

    const { pick, int, chance } = seeded(`${SEED}/${version}`);
    const few = <T>(make: () => T) => Array.from({ length: int(0, 3) }, make);
    const word = () => (chance(0.3) ? pick(WORDS) : few(() => pick([...PIECES, '\x7f', '\x85'])).join(''));
    const mapOf = (make: () => unknown, key = word) =>
      Object.fromEntries(few(() => [key(), chance(0.1) ? null : make()]));
    const any = (depth = 2): unknown =>
      pick([
        word,
        word,
        () => pick(NUMBERS),
        () => chance(0.5),
        ...(depth > 0 ? [() => few(() => any(depth - 1)), () => mapOf(() => any(depth - 1))] : []),
      ])();
    const some = (fields: object) => Object.fromEntries(Object.entries(fields).filter(() => chance(0.7)));
    const key = () => pick(['fixed', 'top', word()]);

    for (let round = 0; round < SETS; round++) {
      const given = some({
        on: chance(0.5),
        free: mapOf(any),
        'odd-Group': some({ Items: few(any), maybe: few(any) }),
        words: mapOf(word, key),
        more: mapOf(word, key),
        data: mapOf(
          () => `x${word()}`,
          () => pick(['a', 'A', 'no', 'b_1']),
        ),
        count: pick([0, 7, 1e21, null]),
        hosts: few(() => ({
          name: word(),
          ...some({ 'The-note': pick([word(), null]), ports: few(() => pick(NUMBERS)), secure: chance(0.5) }),
        })),
      });
      const { objects, diagnostics } = compile(app, { namespace: 'default', inputs: given as never });
      expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
      const essentials = (all: readonly any[]) => {
        const of = (kind: string) => all.find((object) => object.kind === kind);
        return [
          given,
          of('Sample').spec,
          of('ConfigMap').data,
          of('Secret').data,
          of('Deployment').spec.template,
          of('Job').metadata.name,
        ];
      };
      expect(essentials(await rendered(lab, helm, ['odd', chart], given))).toEqual(essentials(objects));
    }
  });

  test('refuses a value that the field would not take, by its path', async () => {
    const values = inputs({
      pods: { tolerations: input({ type: 'list', default: [] }), affinity: input({ type: 'object', default: {} }) },
      probe: input({ type: 'object', default: { tcpSocket: { port: 80 } } }),
    });
    const web = deployment('web', {
      containers: { main: { ...containers.main, livenessProbe: values.probe } },
      pod: { ...values.pods },
    });
    const chart = chartIn(lab, bundle('web', { inputs: values }, [web]));
    const refusals: [object, RegExp][] = [
      [{ pods: { tolerations: [{ efect: 'NoSchedule' }] } }, /tolerations.0.*efect/],
      [{ pods: { tolerations: [{ effect: 'Never' }] } }, /tolerations.0.effect/],
      [{ pods: { tolerations: [null] } }, /tolerations.0/],
      [
        { pods: { affinity: { podAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [{}] } } } },
        /topologyKey/,
      ],
      [{ pods: { toleration: [] } }, /toleration/],
      [{ probe: { httpGet: { port: true } } }, /httpGet.port/],
    ];
    for (const [given, words] of refusals)
      await expect(rendered(lab, helm, ['web', chart], given)).rejects.toThrow(words);
    const [{ spec }] = await rendered(lab, helm, ['web', chart], {
      pods: { tolerations: null, affinity: { podAffinity: null } },
    });
    expect([spec.template.spec.tolerations, spec.template.spec.affinity]).toEqual([undefined, {}]);
  });

  test('lets an open strategy become Recreate, and roll again', async () => {
    const home = `strategy-${version[0]}`;
    const values = inputs({ strategy: input({ type: 'object', default: {} }) });
    const chart = chartIn(lab, bundle('web', { inputs: values }, [deployment('web', { containers, ...values })]));
    async function deployed(...options: string[]): Promise<unknown> {
      await helm.run([
        'upgrade',
        '--install',
        'web',
        chart,
        '-n',
        home,
        '--create-namespace',
        '--reset-values',
        ...options,
      ]);
      return (await lab.request('GET', `/apis/apps/v1/namespaces/${home}/deployments/web`)).body.spec.strategy;
    }
    const rolling = { type: 'RollingUpdate', rollingUpdate: { maxSurge: '25%', maxUnavailable: '25%' } };
    expect(await deployed()).toEqual(rolling);
    expect(await deployed('--set', 'strategy.type=Recreate')).toEqual({ type: 'Recreate' });
    expect(await deployed()).toEqual(rolling);
    expect(await deployed('--set', 'strategy.rollingUpdate.maxSurge=2')).toMatchObject({
      rollingUpdate: { maxSurge: 2 },
    });
  });

  test('turns Jobs, hooks, Namespaces and protected objects on and off', async () => {
    const home = `switch-${version[0]}`;
    const values = inputs({ on: false, notes: input({ type: 'map', default: {} }) });
    const { on, notes: annotations } = values;
    const migrate = job('migrate', { containers, annotations, rerun: 'onChange' });
    const items = [
      namespace(`${home}-more`, { annotations }),
      configMap('plain'),
      configMap('kept', { protect: true, annotations }),
      configMap('hook', { annotations: { 'helm.sh/hook': 'pre-install,pre-upgrade' } }),
      configMap('lent'),
      job('seed', { containers, annotations }),
      migrate,
    ];
    const web = deployment('web', { containers, after: [when(on, migrate)] });
    const chart = chartIn(
      lab,
      bundle('app', { inputs: values }, [web, when(on, items), when(not(on), existing.configMap('lent'))]),
    );
    const deploy = (isOn: boolean) =>
      helm.run([
        'upgrade',
        '--install',
        'app',
        chart,
        '-n',
        home,
        '--create-namespace',
        '--set',
        `on=${isOn},notes.team=a`,
      ]);
    async function there(): Promise<Record<string, any>> {
      const paths = [
        `/api/v1/namespaces/${home}/configmaps`,
        `/apis/batch/v1/namespaces/${home}/jobs`,
        `/api/v1/namespaces?fieldSelector=metadata.name%3D${home}-more`,
      ];
      const all = (await Promise.all(paths.map((path) => lab.request('GET', path)))).flatMap(({ body }) => body.items);
      const own = all
        .map(({ metadata }) => metadata)
        .filter(({ name, deletionTimestamp }) => !name.startsWith('kube-') && !deletionTimestamp);
      return Object.fromEntries(
        own.map((metadata) => [metadata.name.replace(/^switch-\d-|-[0-9a-f]{8}$/, ''), metadata]),
      );
    }
    const stop = playKubelet(lab);

    await deploy(false);
    expect(await there()).toEqual({});
    await deploy(true);
    const first = await there();
    expect(Object.keys(first).sort()).toEqual(['hook', 'kept', 'lent', 'migrate', 'more', 'plain', 'seed']);
    for (const name of ['kept', 'migrate', 'more', 'seed']) expect(first[name].annotations.team).toBe('a');
    await deploy(false);
    expect(Object.keys(await there()).sort()).toEqual(['hook', 'kept', 'lent', 'migrate', 'more']);
    await deploy(true);
    const second = await there();
    for (const name of ['kept', 'lent', 'migrate', 'more']) expect(second[name].uid).toBe(first[name].uid);
    await stop();
  });
});
