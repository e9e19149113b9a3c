import { bundle, compile, raw } from '@kubeloom/core';
import { HELM_VERSIONS, startLab, type Lab } from '@kubeloom/lab';
import { readManifests, toYaml } from '@kubeloom/manifests';
import { terraformModule } from '@kubeloom/terraform';
import { chartIn } from '../helm/testing/release';
import { writeFiles } from '../module/testing/project';
import { SEED, seeded } from '../testing/random';
import { forest } from './testing/trees';

const TREES = Number(process.env.KUBELOOM_TREES ?? 400);

const { inputs, values, tree } = forest(seeded(SEED));
const trees = Array.from({ length: TREES }, tree);
const rounds = Array.from({ length: 8 }, values);

/** Each tree is a field of a map of its own, which may therefore be empty. Every other is the first field of a list's item. */
const specOf = (all: unknown[]) => ({
  trees: all.map((value, index) => (index % 2 === 0 ? { inner: { value } } : { value, index })),
});
/** An object is made once more for each test in it, so there are many small ones. */
const PER_OBJECT = 20;
const forests = Array.from({ length: Math.ceil(TREES / PER_OBJECT) }, (_, index) =>
  trees.slice(index * PER_OBJECT, (index + 1) * PER_OBJECT),
);
const app = bundle(
  'trees',
  { namespace: 'trees', inputs: Object.values(inputs) },
  forests.map((own, index) => {
    const spec = { ...specOf(own.map(({ given }) => given)), index, used: index === 0 ? Object.values(inputs) : [] };
    return raw({ apiVersion: 'trees.example/v1', kind: 'Forest', metadata: { name: `f${index}` }, spec });
  }),
);
const expectRight = (got: (readonly any[])[]) =>
  expect(
    got.map((objects) => objects.toSorted((a, b) => a.spec.index - b.spec.index).map(({ spec }) => spec.trees)),
  ).toEqual(rounds.map((all) => forests.map((own) => specOf(own.map(({ plain }) => plain(all))).trees)));

let lab: Lab;
beforeAll(async () => void (lab = await startLab()));
afterAll(() => lab?.stop());

test('random trees, evaluated, give what plain JavaScript does', () => {
  expectRight(rounds.map((all) => compile(app, { inputs: all }).objects));
});

test.each(HELM_VERSIONS)('and so they do in Helm %s', async (version) => {
  const [helm, chart] = [await lab.helm(version), chartIn(lab, app)];
  const objects: unknown[][] = [];
  for (const all of rounds) {
    const { stdout } = await helm.run(['template', 'trees', chart, '-f', '-'], toYaml([all]));
    const folder = writeFiles(lab.tempFolder(), { 'all.yaml': stdout });
    objects.push((await readManifests([folder])).map(({ object }) => object));
  }
  expectRight(objects);
});

test.each(['tofu', 'terraform'] as const)('and in %s', async (engine) => {
  const { files } = terraformModule(app, { resourceType: 'kubectl_manifest' });
  // The text that the provider would send.
  const main = files['main.tf']!;
  const bodies = main.match(/(?<=^ {2}yaml_body = )jsonencode\([^]*?^ {2}\}\)$/gm)!;
  const [locals] = /^locals \{$[^]*/m.exec(main)!;
  const given = Object.keys(inputs).map((name) => `${name} = try(local.rounds[count.index].${name}, null)`);
  const folder = writeFiles(lab.tempFolder(), {
    'module/variables.tf': files['variables.tf']!,
    'module/main.tf': `output "body" {\nvalue = [${bodies.join()}]\n}\n\n${locals}`,
    'rounds.json': JSON.stringify(rounds),
    'main.tf': `locals { rounds = jsondecode(file("rounds.json")) }
      module "trees" {\nsource = "./module"\ncount = ${rounds.length}\n${given.join('\n')}\n}
      output "bodies" { value = module.trees[*].body }`,
  });
  const terraform = lab.terraform(folder, { engine });
  await terraform.init();
  await terraform.apply();
  const { stdout } = await terraform.run(['output', '-json', 'bodies']);
  expectRight(JSON.parse(stdout).map((texts) => texts.map((each) => JSON.parse(each))));
});
