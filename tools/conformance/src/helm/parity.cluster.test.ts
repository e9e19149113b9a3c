import { bundle, compile, input, raw, type Bundle } from '@kubeloom/core';
import { HELM_VERSIONS, startLab, type Helm, type Json, type Lab } from '@kubeloom/lab';
import { toYaml } from '@kubeloom/manifests';
import { acme, shop } from '@kubeloom/shop';
import { prepareFor } from '../corpus/testing/cluster';
import { corpusFiles, corpusObjects } from '../testing/corpus';
import { chartIn, unmarked } from './testing/release';

/** Every file is linted. `KUBELOOM_CHARTS` of them are installed, the smallest first. */
const bySize = corpusFiles().sort((a, b) => corpusObjects(a).length - corpusObjects(b).length);
const INSTALLED = bySize.slice(0, Number(process.env.KUBELOOM_CHARTS ?? 1));

let lab: Lab;
const helms: Helm[] = [];
beforeAll(async () => {
  lab = await startLab();
  for (const version of HELM_VERSIONS) helms.push(await lab.helm(version));
});
afterAll(() => lab?.stop());

const mirror = input('mirror', { default: '' });
const replicas = input('replicas', { default: 1 });
const release = input('release', { default: '007' });

/** A corpus file with inputs in its labels, images and replicas. */
function corpusBundle(file: string): Bundle {
  const items = corpusObjects(file).map((object: Json) => {
    if (object.kind === 'CustomResourceDefinition') return raw(object);
    if (object.kind !== 'Deployment') return raw(object, { labels: { release } });
    const containers = object.spec.template.spec.containers.map(({ name, image }) => ({
      name,
      image: `${mirror}${image}`,
    }));
    return raw(object, { labels: { release }, patch: { spec: { replicas, template: { spec: { containers } } } } });
  });
  const hasDeployment = items.some(({ kind }) => kind === 'Deployment');
  const ignore = hasDeployment ? [] : [{ code: 'input/unused', reason: 'Every file takes the same values.' }];
  return bundle(file.replace('.yaml', ''), { inputs: [mirror, replicas, release], ignore }, items);
}

type Revision = readonly [Bundle, Record<string, string | number>];

/** Applies two revisions and then the first again, by kubectl and by each Helm, each time from nothing. */
async function expectParity(first: Revision, second: Revision): Promise<void> {
  const namespace = `release-${first[0].name}`;
  const steps = [first, second, first].map(([app, inputs]) => compile(app, { namespace, inputs }).objects);
  const [chart, next] = [first, second].map(([app]) => chartIn(lab, app, { secrets: 'include' })) as [string, string];
  const home = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } };

  async function states(apply: (step: number) => Promise<unknown>): Promise<Json[]> {
    const clear = await prepareFor(lab, [...steps[0]!, ...steps[1]!]);
    if (!(await lab.get(home))) await lab.create(home);
    try {
      const seen: Json[] = [];
      for (const [step, objects] of steps.entries()) {
        await apply(step);
        seen.push(await unmarked(lab, objects));
      }
      return seen;
    } finally {
      await clear();
    }
  }

  // Reading the server's OpenAPI would take most of the time, and the server is the judge.
  const expected = await states((step) =>
    lab.kubectl(['apply', '--validate=false', '--openapi-patch=false', '-f', '-'], toYaml(steps[step]!)),
  );
  expect(expected[1]).not.toEqual(expected[0]);
  for (const [index, helm] of helms.entries()) {
    const [name, within] = [`app-${index}`, ['--namespace', namespace]];
    const flags = ['--disable-openapi-validation', '-f', '-'];
    const commands = [
      () => helm.run(['install', name, chart, ...within, ...flags], JSON.stringify(first[1])),
      () => helm.run(['upgrade', name, next, ...within, ...flags], JSON.stringify(second[1])),
      () => helm.run(['rollback', name, '1', ...within]),
    ];
    expect(await states((step) => commands[step]!())).toEqual(expected);
  }
}

async function expectLint(app: Bundle): Promise<void> {
  const chart = chartIn(lab, app, { secrets: 'include' });
  for (const helm of helms) expect((await helm.run(['lint', '--strict', chart])).stdout).toContain('0 chart(s) failed');
}

test.each(corpusFiles())('%s passes helm lint --strict', (file) => expectLint(corpusBundle(file)));

test.each(INSTALLED)("%s gives kubectl's objects after an install, an upgrade and a rollback", (file) => {
  const app = corpusBundle(file);
  return expectParity([app, {}], [app, { mirror: 'mirror.example/', replicas: 0, release: 'no' }]);
});

test("the shop passes helm lint --strict, and gives kubectl's objects after an install, an upgrade and a rollback", async () => {
  const app = shop({ stage: 'prod' });
  await expectLint(acme.cluster);
  await expectLint(app);
  await expectParity([app, {}], [app, { release: '1.10', host: 'store.acme.example' }]);
});
