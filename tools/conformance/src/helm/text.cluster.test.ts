import { bundle, compile, configMap, deployment, input, job, raw, secret } from '@kubeloom/core';
import { HELM_VERSIONS, startLab, type Lab } from '@kubeloom/lab';
import { toYaml } from '@kubeloom/manifests';
import { terraformModule } from '@kubeloom/terraform';
import { prepareFor } from '../corpus/testing/cluster';
import { callModule } from '../module/testing/project';
import { expectApply, terraformProject } from '../testing';
import { SEED, seeded } from '../testing/random';
import { writeFiles } from './testing/files';
import { NUMBERS, PIECES, WORDS } from './testing/odd';
import { chartIn, unmarked } from './testing/release';

const TEXTS = Number(process.env.KUBELOOM_TEXTS ?? 150);

let lab: Lab;
beforeAll(async () => void (lab = await startLab()));
afterAll(() => lab?.stop());

test('odd text and numbers, as literals, defaults and values, give the same objects on every output', async () => {
  const random = seeded(SEED);
  const pieces = (most: number) => Array.from({ length: random.int(0, most) }, () => random.pick(PIECES)).join('');
  const text = () => (random.chance(0.2) ? random.pick(WORDS) : pieces(6));
  const lines = () =>
    `${random.pick(['a', '{{ a }}', '# a'])}\n${pieces(4).replace(/[^ -~\n]/g, '')}b${random.pick(['', '\n'])}`;

  const samples = [...WORDS, ...Array.from({ length: TEXTS / 3 }, text), ...NUMBERS, false, true];
  const other = (value) =>
    typeof value === 'string' ? text() : typeof value === 'number' ? random.pick(NUMBERS) : !value;
  // Each sample is one input's default, and another's value. The names include those that `.Values` cannot take bare.
  const nameOf = (index: number) => ['YAML', 'a-b', '_x', 'no'][index] ?? `v${index}`;
  const defaulted = samples.map((value, index) =>
    input(nameOf(index), { default: value as string, description: text(), sensitive: false }),
  );
  const given = samples.map((value, index) =>
    input(`g${index}`, { default: other(value) as string, sensitive: false }),
  );
  const [replicas, paused, tag] = [
    input('replicas', { default: 3 }),
    input('paused', { default: true }),
    input('tag', { default: '1' }),
  ];
  const values = {
    ...Object.fromEntries(samples.map((value, index) => [`g${index}`, value])),
    replicas: 0,
    paused: false,
    tag: 'latest',
  };
  const inputs = [...defaulted, ...given];

  const mixed = () => `${pieces(3)}${random.pick(inputs)}${pieces(3)}`;
  const any = () => random.pick([text, text, lines, mixed])();
  const some = (count: number) => Array.from({ length: count }, any);
  const mapOf = (list: unknown[]) => Object.fromEntries(list.map((value, index) => [`k${index}`, `${value}`]));
  const keys = Object.fromEntries(['no', 'y', 'null', '007', '1.10', '-', 'a.b'].map((key) => [key, any()]));

  const config = configMap('text', {
    data: { ...mapOf([...inputs, ...samples, ...some(TEXTS)]), ...keys },
    restartOnChange: true,
  });
  const hidden = secret('text', { stringData: mapOf([...given, ...some(TEXTS / 5)]), restartOnChange: true });
  const main = { image: `registry.example/web:${tag}`, args: some(TEXTS / 5), envFrom: [config, hidden] };
  const spec = {
    text: some(10),
    numbers: [
      0,
      7,
      0.5,
      ...given.slice(-2 - NUMBERS.length).filter((_, index) => Math.abs(NUMBERS[index] ?? 0) < 2 ** 53),
    ],
    '{{ key }}': [[any()]],
  };
  const app = bundle('text', { inputs: [...inputs, replicas, paused, tag], commonLabels: { suite: 'text' } }, [
    [config, hidden, configMap('last', { data: { emptied: `a\nb\n${defaulted[0]}`, ends: 'in a\nline break\n' } })],
    deployment('web', { replicas, paused, containers: { main }, annotations: mapOf(some(TEXTS / 10)) }),
    job('once', { containers: { main }, rerun: 'onChange' }),
    raw({ apiVersion: 'text.example/v1', kind: 'Sample', metadata: { name: 'free' }, spec }),
  ]);

  const { objects, diagnostics } = compile(app, { namespace: 'yaml', inputs: values });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  await prepareFor(lab, objects);
  await lab.kubectl(['apply', '--server-side', '-f', '-'], toYaml(objects));
  const expected = await unmarked(lab, objects, 'yaml');
  expect(expected['ConfigMap/text'].data).toEqual(objects[0]!.data);

  const chart = chartIn(lab, app, { secrets: 'include' });
  for (const version of HELM_VERSIONS) {
    const [helm, namespace] = [await lab.helm(version), `helm-${version[0]}`];
    await helm.run(['lint', '--strict', chart]);
    await helm.run(['install', 'text', chart, '-n', namespace, '--create-namespace', '-f', '-'], toYaml([values]));
    expect(await unmarked(lab, objects, namespace)).toEqual(expected);
  }

  await lab.createNamespace('module');
  const project = terraformProject(lab);
  writeFiles(project.folder, { 'values.json': JSON.stringify(values) });
  const call = Object.keys(values).map((name) => `${name} = jsondecode(file("values.json")).${name}`);
  const { files } = terraformModule(app, { secrets: 'include' });
  await callModule(lab, project, files, { text: [...call, 'namespace = "module"'].join('\n') });
  await expectApply(project);
  expect(await unmarked(lab, objects, 'module')).toEqual(expected);
});

// The server reads a server-side apply as YAML, which refuses or folds these. That holds for every output.
test.each(HELM_VERSIONS)(
  'Helm %s keeps the control characters that only a client-side apply can carry',
  async (version) => {
    const odd = 'a\x7f \x85 \x9f \ufffe b';
    const value = input('value', { default: odd, description: odd });
    const app = bundle('odd', { inputs: [value] }, [configMap(`odd-${version[0]}`, { data: { literal: odd, value } })]);
    const helm = await lab.helm(version);
    await helm.run([
      'install',
      `odd-${version[0]}`,
      chartIn(lab, app),
      ...(version >= '4' ? ['--server-side=false'] : []),
    ]);
    expect((await lab.get(compile(app, { namespace: 'default' }).objects[0]!)).data).toEqual({
      literal: odd,
      value: odd,
    });
  },
);
