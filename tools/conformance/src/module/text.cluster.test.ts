import { bundle, compile, configMap, deployment, input, secret } from '@kubeloom/core';
import { startLab, type Lab } from '@kubeloom/lab';
import { terraformModule } from '@kubeloom/terraform';
import { expectApply, expectEmptyPlan, liveObjects, terraformProject } from '../testing';
import { SEED, seeded } from '../testing/random';
import { callModule, expectFormatted, writeFiles } from './testing/project';

const TEXTS = Number(process.env.KUBELOOM_TEXTS ?? 150);

/** What HCL, its heredocs, JSON or YAML would read as something other than text. */
const PIECES = [
  ...[
    '${',
    '%{',
    '$${',
    '%%{',
    '$',
    '%',
    '{',
    '}',
    '~}',
    '${var.v0}',
    '%{ if true }',
    '{{',
    '"',
    "'",
    '\\',
    '\\n',
    '\\u0041',
  ],
  ...[
    '\n',
    '\n',
    '\n',
    '\n\n',
    '\n  ',
    '\n\t',
    ' \n',
    '\r',
    '\r\n',
    '\t',
    ' ',
    '  ',
    'EOT',
    '\nEOT\n',
    '\n  EOT_',
    '<<-EOT',
  ],
  ...[
    '#',
    '//',
    '/*',
    '=',
    ',',
    ')',
    '007',
    'no',
    'null',
    'for',
    '1e3',
    'a',
    'word',
    'é',
    '日本',
    '😀',
    '\u00a0',
    '\u2028',
  ],
  ...['\ufeff', '\u200d', '\u0000', '\u001b'],
];

let lab: Lab;
beforeAll(async () => void (lab = await startLab()));
afterAll(() => lab?.stop());

test.each(['tofu', 'terraform'] as const)('%s: literal text, defaults and values all stay text', async (engine) => {
  const random = seeded(`${SEED}/${engine}`);
  const text = (most = 8) => Array.from({ length: random.int(0, most) }, () => random.pick(PIECES)).join('');
  const inputs = Array.from({ length: Math.ceil(TEXTS / 5) }, (_, index) =>
    input(`v${index}`, {
      default: text(),
      description: text(),
      sensitive: false,
      ...(index % 4 === 0 && { prefix: '' }),
    }),
  );
  const fenced = text();
  const listed = [
    ...inputs,
    input('fenced', { prefix: fenced, oneOf: [fenced, fenced + text()], default: fenced, sensitive: false }),
  ];
  const values = Object.fromEntries(inputs.filter(() => random.chance(0.5)).map(({ name }) => [name, text()]));
  const mixed = () => `${text(4)}${random.pick(listed)}${text(4)}`;
  const any = () => random.pick([text, text, mixed, () => random.pick(listed)])();
  const map = (size: number, key = (index: number) => `k${index}`) =>
    Object.fromEntries(Array.from({ length: size }, (_, index) => [key(index), any()]));

  const keys = ['for', 'null', 'true', 'if', '-a', '0', 'a.b', '_'];
  const config = configMap('text', {
    data: {
      ...Object.fromEntries(listed.map((each) => [each.name, each])),
      ...map(TEXTS),
      ...map(keys.length, (index) => keys[index]!),
    },
    restartOnChange: true,
  });
  const hidden = secret('text', { stringData: map(TEXTS / 5), annotations: map(TEXTS / 10) });
  const main = { image: 'web:1', args: Object.values(map(TEXTS / 5)), envFrom: [config] };
  const app = bundle('text', { namespace: engine, inputs: listed }, [
    config,
    hidden,
    deployment('web', { containers: { main } }),
  ]);

  await lab.createNamespace(engine);
  const project = terraformProject(lab, { engine });
  const given = Object.keys(values).map((name) => `${name} = jsondecode(file("values.json")).${name}`);
  writeFiles(project.folder, { 'values.json': JSON.stringify(values) });
  await callModule(lab, project, terraformModule(app, { secrets: 'include' }).files, { text: given.join('\n') });
  await expectFormatted(project);
  await expectApply(project);

  const { objects } = compile(app, { inputs: values });
  const live = await liveObjects(lab, objects);
  expect(live[`ConfigMap/${engine}/text`].data).toEqual(objects[0]!.data);
  expect(Object.values(live)).toMatchObject(objects);
  await expectEmptyPlan(project);
});
