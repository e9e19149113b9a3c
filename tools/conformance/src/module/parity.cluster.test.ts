import { bundle, compile, raw, type Bundle } from '@kubeloom/core';
import { startLab, type Engine, type Lab } from '@kubeloom/lab';
import { acme, shop } from '@kubeloom/shop';
import { terraformModule } from '@kubeloom/terraform';
import { isHelper } from '../contract/testing/golden';
import { getsTokenBesideVolumes, prepareFor } from '../corpus/testing/cluster';
import { expectApply, expectEmptyPlan, kubectlApply, liveObjects, terraformProject } from '../testing';
import { corpusFiles, corpusObjects } from '../testing/corpus';
import { callModule, expectFormatted } from './testing/project';

const ENGINES: Engine[] = ['tofu', 'terraform'];
const everything = process.env.KUBELOOM_MODULE_PARITY === 'all';

let lab: Lab;
beforeAll(async () => {
  jest.spyOn(console, 'warn').mockImplementation();
  lab = await startLab();
});
afterAll(() => lab?.stop());

/** The addresses of a module's resources that use a variable. A move may update Terraform's own settings for these. */
const usingVariables = (hcl: string): string[] =>
  [...hcl.matchAll(/^resource "(.*)" "(.*)" \{$([^]*?)^\}/gm)]
    .filter(([, , , body]) => /\bvar\./.test(body!))
    .map(([, type, name]) => `module.app.${type}.${name}`);

/** Each route starts from a cluster that has none of the objects. */
async function expectParity(app: Bundle, engines: readonly Engine[], options = {}): Promise<void> {
  const { objects } = compile(app);
  async function through(route: () => Promise<unknown>) {
    const clear = await prepareFor(lab, objects);
    try {
      await route();
      return await liveObjects(lab, objects);
    } finally {
      await clear();
    }
  }
  // Not `resourceVersion`: an update in place makes Terraform an owner of the server's defaults, which changes no value.
  const versions = async () =>
    (await Promise.all(objects.map((each) => lab.get(each)))).map(({ metadata }) => [
      metadata.uid,
      metadata.generation,
    ]);
  const { files } = terraformModule(app, { ...options, secrets: 'include', calledAs: 'app' });
  const expected = await through(() => kubectlApply(lab, app));

  for (const engine of engines) {
    const byCdktfThenMoved = await through(async () => {
      const project = terraformProject(lab, { engine });
      project.synthBundle(app, options);
      await expectApply(project);
      await expectEmptyPlan(project);
      const before = await versions();
      await callModule(lab, project, files, { app: '' }, files['moved.tf.example']);
      const { changes } = await expectApply(project);
      expect(await versions()).toEqual(before);
      expect(Object.keys(changes).filter((address) => !isHelper(address))).toHaveLength(objects.length);
      const mayUpdate = usingVariables(files['main.tf']!);
      const isHarmless = ([address, action]) =>
        action === 'move' ||
        (action === 'remove' && address.startsWith('terraform_data.')) ||
        (action === 'update' && mayUpdate.includes(address));
      expect(Object.entries(changes).filter((change) => !isHarmless(change))).toEqual([]);
    });
    expect(byCdktfThenMoved).toEqual(expected);

    const byModule = await through(async () => {
      const project = terraformProject(lab, { engine });
      await callModule(lab, project, files, { app: '' });
      await expectFormatted(project);
      await expectApply(project);
      await expectEmptyPlan(project);
    });
    expect(byModule).toEqual(expected);
  }
}

const LONG = 30 * 60_000;

test(
  'the shop gives the same objects through kubectl, cdktf and the module, and a cdktf stack moves with no change in the cluster',
  async () => {
    await kubectlApply(lab, acme.cluster);
    // No controller runs here that would complete the Job, or fill the Secret.
    const options = { resources: { 'Job/migrate': { wait: false }, 'ExternalSecret/db': { wait: false } } };
    await expectParity(shop({ stage: 'prod' }), ENGINES, options);
  },
  LONG,
);

test.each(everything ? corpusFiles() : corpusFiles().slice(-1))(
  'so does %s',
  async (file) => {
    const name = file.replace('.yaml', '');
    const patch = { spec: { automountServiceAccountToken: false } };
    const items = corpusObjects(file).map((object) => raw(object, getsTokenBesideVolumes(object) ? { patch } : {}));
    await expectParity(bundle(name, { namespace: name }, items), everything ? ENGINES : ['tofu']);
  },
  LONG,
);
