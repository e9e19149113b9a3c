import { CdktfBundle } from '@kubeloom/cdktf';
import { HELM_VERSIONS, startLab, type Engine, type Json, type Lab } from '@kubeloom/lab';
import { renderFolder, toYaml } from '@kubeloom/manifests';
import { terraformModule, type ResourceType } from '@kubeloom/terraform';
import { TerraformVariable, Token, type TerraformStack } from 'cdktf';
import { chartIn, unmarked } from '../helm/testing/release';
import { writeFiles } from '../module/testing/project';
import { terraformProject, type Project } from '../testing';
import { installCrds } from '../testing/crds';
import { SEED, seeded } from '../testing/random';
import { getAt, KINDS, nextValues, randomModel, setAt, WIDGET_CRD, type Leaf, type Model } from './testing/models';

const STEPS = Number(process.env.KUBELOOM_STEPS ?? 12);
/** A step changes one model's values. Many share an apply, which spends most of its time starting. */
const ROUNDS = Math.min(10, Math.max(3, Math.floor(STEPS / 8)));
const ONLY = process.env.KUBELOOM_ONLY?.split(',');
const RELEASE = 'blue';
const ENGINES: readonly Engine[] = ['tofu', 'terraform'];
const TYPES: readonly ResourceType[] = ['kubernetes_manifest', 'kubectl_manifest'];

const models = Array.from({ length: Math.ceil(STEPS / ROUNDS) }, (_, index) => ({
  ...randomModel(`m${index}`, () => seeded(`${SEED}/model/${index}`)),
  // Every model goes through both resource types, and any four through every pair of program and type.
  helm: HELM_VERSIONS[index % 2]!,
  engine: ENGINES[index % 2]!,
  types: { module: TYPES[(index >> 1) % 2]!, cdktf: TYPES[1 - ((index >> 1) % 2)]! },
})).filter(({ name }) => ONLY?.includes(name) ?? true);
type Values = ReadonlyMap<Model, Json>;

const optionsOf = ({ isFreeForm }: Model, resourceType: ResourceType) => ({
  resourceType,
  resources: isFreeForm ? { 'Widget/w': { resourceType: 'kubectl_manifest' as const } } : undefined,
});

let lab: Lab;
beforeAll(async () => {
  lab = await startLab({ controllers: ['garbagecollector'] });
  await installCrds(lab, [WIDGET_CRD]);
  for (const { name } of models)
    for (const route of ['folder', 'chart', 'module', 'cdktf']) await lab.createNamespace(`${name}-${route}`);
});
afterAll(() => lab?.stop());

/** As a deployer that applies server-side, and prunes. */
async function applyFolders(values: Values): Promise<void> {
  const texts = models.flatMap((model) => {
    const options = {
      namespace: `${model.name}-folder`,
      release: RELEASE,
      inputs: values.get(model),
      secrets: 'include',
    } as const;
    const files = Object.entries(renderFolder(model.app, options).files);
    return files.flatMap(([path, text]) => (/(?<!kustomization)\.yaml$/.test(path) ? [text] : []));
  });
  const { stdout } = await lab.kubectl(['apply', '--server-side', '-o', 'json', '-f', '-'], texts.join('---\n'));
  const applied = JSON.parse(stdout);
  const uids = new Set((applied.items ?? [applied]).map(({ metadata }: Json) => metadata.uid));
  for (const object of await everything())
    if (object.metadata.namespace.endsWith('-folder') && !uids.has(object.metadata.uid)) await lab.delete(object);
}

async function everything(): Promise<Json[]> {
  const lists = await Promise.all(
    KINDS.map(async (type) => (await lab.list(type)).map((each) => ({ ...type, ...each }))),
  );
  return lists.flat().filter((each) => !each.metadata.deletionTimestamp && each.type !== 'helm.sh/release.v1');
}

/** The server drops an object that a server-side apply empties, and keeps one that was empty before. These mean nothing then. */
const SAME_IF_EMPTY = /\/(affinity|nodeAffinity|podAntiAffinity|securityContext|capabilities)$/;

function leavesOf(value: Json, path: string): Json {
  const entries = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  if (entries.length === 0) return SAME_IF_EMPTY.test(path) ? {} : { [path]: value };
  return Object.assign({}, ...entries.map(([key, inner]) => leavesOf(inner, `${path}/${key}`)));
}

function tokenFor(stack: TerraformStack, id: string, { type, isSensitive }: Leaf): unknown {
  const isScalar = ['string', 'number', 'boolean'].includes(type);
  const variable = new TerraformVariable(stack, id, {
    type: isScalar ? type.replace('ean', '') : 'any',
    sensitive: isSensitive,
  });
  if (type === 'map') return Token.asStringMap(variable.value);
  return type === 'object' ? variable.value : variable[`${type}Value`];
}

const variableOf = ({ name }: Model, { path }: Leaf): string => `${name}_${path.at(-1)}`;

/** One configuration, with a module and a `CdktfBundle` for each of the engine's models. */
async function projectOf(engine: Engine): Promise<Project> {
  const project = terraformProject(lab, { engine });
  const own = models.filter((model) => model.engine === engine);
  project.synth((stack) => {
    for (const model of own) {
      const { name, app, leaves, types } = model;
      const inputs = leaves.reduce(
        (all, leaf) => setAt(all, leaf.path, tokenFor(stack, variableOf(model, leaf), leaf)),
        {},
      );
      const namespace = new TerraformVariable(stack, `${name}_namespace`, { default: `${name}-cdktf` }).stringValue;
      const release = new TerraformVariable(stack, `${name}_release`, { default: RELEASE }).stringValue;
      new CdktfBundle(stack, name, app, {
        ...optionsOf(model, types.cdktf),
        namespace,
        release,
        inputs,
        addressPrefix: name,
      });
    }
  });
  for (const model of own)
    writeFiles(
      `${project.folder}/${model.name}`,
      terraformModule(model.app, optionsOf(model, model.types.module)).files,
    );
  writeFiles(project.folder, {
    'kubectl.tf': `provider "kubectl" {\n  config_path = ${JSON.stringify(lab.kubeconfig)}\n}\n`,
  });
  const { code, stdout } = await project.terraform.run(['fmt', '-check', '-diff', '-recursive', '-no-color']);
  expect({ code, stdout }).toEqual({ code: 0, stdout: '' });
  return project;
}

/** Gives what went wrong. */
async function applyProject(project: Project, engine: Engine, values: Values): Promise<string[]> {
  const own = models.filter((model) => model.engine === engine);
  const variables = own.flatMap((model) =>
    model.leaves.map((leaf) => [variableOf(model, leaf), getAt(values.get(model), leaf.path) ?? null]),
  );
  project.setVariables(Object.fromEntries(variables));
  const calls = own.map((model) => {
    const given = Object.keys(values.get(model)).map((key) => `${key} = local.values.${model.name}.${key}`);
    if (model.usesRelease) given.push(`release_name = "${RELEASE}"`);
    return `module "${model.name}" {\nsource = "./${model.name}"\nnamespace = "${model.name}-module"\n${given.join('\n')}\n}\n`;
  });
  writeFiles(project.folder, {
    'values.json': JSON.stringify(Object.fromEntries(own.map((model) => [model.name, values.get(model)]))),
    'main.tf': ['locals { values = jsondecode(file("values.json")) }', ...calls].join('\n'),
  });
  // The plan after it has just read every object.
  const { errors } = await project.apply('-refresh=false');
  if (errors.length > 0) return errors;
  const second = await project.plan();
  return [
    ...second.errors,
    ...Object.entries(second.changes).map(([address, action]) => `${address}: second plan: ${action}`),
  ];
}

async function applyCharts(charts: ReadonlyMap<Model, string>, values: Values): Promise<string[]> {
  const errors: string[] = [];
  for (const model of models) {
    const { name } = model;
    const args = [
      'upgrade',
      '--install',
      RELEASE,
      charts.get(model)!,
      '-n',
      `${name}-chart`,
      '--reset-values',
      '-f',
      '-',
    ];
    const { code, stderr } = await (await lab.helm(model.helm)).attempt(args, toYaml([values.get(model)]));
    if (code !== 0) errors.push(`${name}: Helm ${model.helm}: ${stderr}`);
  }
  return errors;
}

test(
  `in ${models.length * ROUNDS} steps of random values (seed ${SEED}), the folder, the chart, the module and cdktf give the same objects`,
  async () => {
    const charts = new Map(models.map((model) => [model, chartIn(lab, model.app)]));
    const projects = new Map<Engine, Project>();
    for (const engine of new Set(models.map((model) => model.engine))) projects.set(engine, await projectOf(engine));
    const values = new Map<Model, Json>();

    for (let round = 0; round < ROUNDS; round++) {
      for (const model of models)
        values.set(model, nextValues(model, values.get(model), seeded(`${SEED}/${model.name}/${round}`)));
      await applyFolders(values);
      const errors = await Promise.all([
        applyCharts(charts, values),
        ...[...projects].map(([engine, project]) => applyProject(project, engine, values)),
      ]);
      expect({ round, errors: errors.flat() }).toEqual({ round, errors: [] });

      const all = await everything();
      const liveIn = (namespace: string) =>
        unmarked(
          lab,
          all.filter(({ metadata }) => metadata.namespace === namespace),
          namespace,
        );
      const [wanted, got]: Json[] = [{}, {}];
      for (const { name } of models) {
        const stored = await liveIn(`${name}-folder`);
        for (const route of ['chart', 'module', 'cdktf']) {
          // In every line of a difference, which shows little around it.
          const flat = (live: Json) => leavesOf(live, `round ${round}, ${name}, ${route}: `);
          Object.assign(wanted, flat(stored));
          Object.assign(got, flat(await liveIn(`${name}-${route}`)));
        }
      }
      expect(got).toEqual(wanted);
    }
  },
  600_000 + STEPS * 10_000,
);
