import { CdktfBundle } from '@kubeloom/cdktf';
import { bundle, configMap, input, job, secret } from '@kubeloom/core';
import { startLab, type Lab } from '@kubeloom/lab';
import { terraformModule } from '@kubeloom/terraform';
import { TerraformVariable } from 'cdktf';
import { chartIn } from '../helm/testing/release';
import { expectApply, terraformProject, type Project } from '../testing';
import { callModule, expectFormatted } from '../module/testing/project';

const LEAK = /hunter2|aHVudGVyM/;
const pin = input('pin', { type: 'string', prefix: 'hunt' });
const note = input('note', { default: 'none' });
const items = [secret('db', { stringData: { pin } }), configMap('settings', { data: { note } })];
const app = bundle('shop', { inputs: [pin, note] }, items);

let lab: Lab;
beforeAll(async () => void (lab = await startLab()));
afterAll(() => lab?.stop());

/** What Terraform prints, without the boxes and line breaks of its errors. */
async function printed(project: Project, variables: object, ...args: string[]): Promise<string> {
  project.setVariables({ pin: 'hunter2-a', note: 'plain', hidden: 'hunter2-c', ...variables });
  const { stdout, stderr } = await project.terraform.run([...args, '-input=false', '-no-color']);
  const text = (stdout + stderr).replace(/\s+/g, ' ');
  expect(text).not.toMatch(LEAK);
  return text;
}

/** The variable `pin` is not marked as sensitive, and neither is the input. */
async function expectKeptSecret(project: Project, namespace: string): Promise<void> {
  expect(await printed(project, {}, 'apply', '-auto-approve')).toContain('Apply complete!');
  const live = await lab.get({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'db', namespace } });
  expect(live.data).toEqual({ pin: btoa('hunter2-a') });
  expect(await printed(project, { pin: 'hunter2-b' }, 'plan')).toContain('1 to change');
  expect(await printed(project, { pin: '' }, 'plan')).toContain('The input "pin" must not be empty.');
  expect(await printed(project, { pin: 'a-hunter2' }, 'plan')).toContain('The input "pin" must start with');
}

describe.each([
  ['tofu', 'kubernetes_manifest'],
  ['terraform', 'kubectl_manifest'],
] as const)('%s, %s', (engine, resourceType) => {
  test("a module prints no Secret's input, and refuses a sensitive value for a plain one", async () => {
    const namespace = `module-${engine}`;
    await lab.createNamespace(namespace);
    const project = terraformProject(lab, { engine });
    const { files } = terraformModule(app, { resourceType });
    const variables = 'variable "pin" {}\nvariable "note" {}\nvariable "hidden" { sensitive = true }';
    const call = (value: string) =>
      callModule(
        lab,
        project,
        files,
        { shop: `namespace = "${namespace}"\npin = var.pin\nnote = ${value}` },
        variables,
      );

    await call('var.note');
    await expectFormatted(project);
    await expectKeptSecret(project, namespace);
    await call('var.hidden');
    expect(await printed(project, {}, 'plan')).toContain('The input "note" was given a sensitive value');
  });

  test('an applied input that becomes sensitive replaces nothing', async () => {
    const namespace = `upgrade-${engine}`;
    await lab.createNamespace(namespace);
    const project = terraformProject(lab, { engine });
    async function call(options: object): Promise<void> {
      const key = input('key', { type: 'string', ...options });
      const db = secret('db', { stringData: { key }, restartOnChange: true });
      const migrate = job('migrate', { containers: { main: { image: 'web:1', envFrom: [db] } }, rerun: 'onChange' });
      const resources = { 'Job/migrate': { wait: false }, 'Secret/db': { replaceOnChange: true } } as const;
      const { files } = terraformModule(bundle('shop', { inputs: [key] }, [db, migrate]), { resourceType, resources });
      await callModule(lab, project, files, { shop: `namespace = "${namespace}"\nkey = "hunter2"` });
    }
    await call({ sensitive: false });
    await expectApply(project);
    await call({});
    const { errors, changes } = await project.plan();
    const lost = Object.entries(changes).filter(
      ([at, action]) => action !== 'update' && !at.includes('terraform_data'),
    );
    expect([errors, lost]).toEqual([[], []]);
  });

  test('and so does a cdktf stack, for a token in any field', async () => {
    const namespace = `cdktf-${engine}`;
    await lab.createNamespace(namespace);
    const project = terraformProject(lab, { engine, hcl: engine === 'tofu' });
    const synth = (isMisused: boolean) =>
      project.synth((stack) => {
        const [pinToken, noteToken, hidden] = ['pin', 'note', 'hidden'].map(
          (name) => new TerraformVariable(stack, name, { type: 'string', sensitive: name === 'hidden' }).stringValue,
        );
        const direct = isMisused ? [configMap('direct', { data: { url: `pg://app:${hidden}@db` } })] : [];
        const inputs = { pin: pinToken, note: isMisused ? hidden : noteToken };
        const model = bundle('shop', { inputs: [pin, note] }, [items, direct]);
        new CdktfBundle(stack, 'shop', model, { namespace, resourceType, inputs });
      });

    synth(false);
    await project.terraform.init();
    await expectKeptSecret(project, namespace);
    synth(true);
    const text = await printed(project, {}, 'plan');
    for (const key of ['note', 'url']) expect(text).toContain(`The field data.${key} was given a sensitive value`);
  });
});

test.each(['3.19.0', '4.2.0'] as const)(
  'Helm %s refuses an empty or wrong value, and prints neither',
  async (version) => {
    const helm = await lab.helm(version);
    const spare = input('spare', { default: '' });
    const chart = chartIn(
      lab,
      bundle('shop', { inputs: [pin, spare] }, [secret('db', { stringData: { pin, spare } })]),
    );
    const render = (value: string) => helm.attempt(['template', chart, '--set', `pin=${value}`]);
    expect((await render('hunter2')).stdout).toContain(btoa('hunter2'));
    expect((await render('')).stderr).toContain('The value pin must not be empty.');
    const { stderr } = await render('a-hunter2');
    expect(stderr).toContain('The value pin must start with');
    expect(stderr).not.toMatch(LEAK);
  },
);
