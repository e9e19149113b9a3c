import { Cdk8sBundle } from '@kubeloom/cdk8s';
import {
  bundle,
  configMap,
  cronJob,
  daemonSet,
  deployment,
  envPatch,
  existing,
  secret,
  statefulSet,
  type Bundle,
} from '@kubeloom/core';
import type { Json } from '@kubeloom/lab';
import { App, Chart } from 'cdk8s';
import { DataResource } from 'cdktf';
import { CdktfBundle } from '@kubeloom/cdktf';
import { expectApply, expectEmptyPlan, kubectlApply, terraformProject, type Project } from '../testing';
import { numbered, TEMPLATE_TRAPS, YAML_TRAPS } from './testing/core-scenarios';
import { envOf, IMAGE, main, named, useLab } from './testing/objects';

const lab = useLab({});

const TARGETS = ['Deployment/web', 'StatefulSet/db', 'DaemonSet/agent', 'CronJob/task'];
const TEXT = numbered([...TEMPLATE_TRAPS, ...YAML_TRAPS]);

function targets(namespace: string): Bundle {
  const props = {
    ...main({ env: { OWN: 'kept', TAKEN: 'theirs' } }),
    initContainers: { setup: { image: IMAGE, env: { OWN: 'kept' } } },
  };
  return bundle('theirs', { namespace }, [
    deployment('web', props),
    statefulSet('db', props),
    daemonSet('agent', props),
    cronJob('task', { ...props, schedule: '0 3 * * *' }),
  ]);
}

function patches(namespace: string, value: string): Bundle {
  const settings = configMap('settings', { data: { a: '1' } });
  const password = secret('password', { stringData: { b: '2' } });
  const env = {
    VALUE: `is ${value}`,
    EMPTY: '',
    MAP: settings.key('a'),
    SECRET: password.key('b', { optional: true }),
  };
  return bundle('ours', { namespace }, [
    settings,
    password,
    envPatch('web', existing.deployment('web'), { container: 'main', env }),
    envPatch('text', existing.deployment('web'), { container: 'main', env: TEXT }),
    envPatch('setup', existing.deployment('web'), { initContainer: 'setup', env }),
    envPatch('db', existing.statefulSet('db'), { container: 'main', env }),
    envPatch('agent', existing.daemonSet('agent'), { container: 'main', env: { ...env, TAKEN: 'ours' }, force: true }),
    envPatch('task', existing.cronJob('task'), { container: 'main', env }),
  ]);
}

/** The variables of each container of each target, by name: the two toolchains put new ones in different places. */
async function variables(namespace: string): Promise<Record<string, Json>> {
  const entries = TARGETS.map(async (key) => {
    const { spec } = await lab().get(named(key, namespace));
    const pod = (spec.jobTemplate?.spec ?? spec).template.spec;
    return [key, { main: envOf(pod.containers[0]), setup: envOf(pod.initContainers[0]) }];
  });
  return Object.fromEntries(await Promise.all(entries));
}

async function patchWithKubectl(value: string): Promise<void> {
  const model = patches('by-kubectl', value);
  const app = new App({ outdir: lab().tempFolder() });
  const { envPatchFiles } = new Cdk8sBundle(new Chart(app, 'ours'), 'ours', model);
  // The synth prints each patch's command.
  const write = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  app.synth();
  write.mockRestore();
  await lab().kubectl(['apply', '-f', app.outdir]);
  for (const { kubectlArgs } of envPatchFiles) await lab().kubectl(kubectlArgs);
}

describe.each([
  ['JSON', false],
  ['HCL', true],
])('env patches, with Terraform reading %s,', (syntax, hcl) => {
  const namespace = `by-${syntax.toLowerCase()}`;
  let project: Project;

  async function patchBothWays(value: string): Promise<void> {
    project.synth((stack) => {
      const late = new DataResource(stack, 'source', { input: { text: value } }).getStringAttribute('output.text');
      new CdktfBundle(stack, 'ours', patches(namespace, late));
    });
    await expectApply(project);
    await patchWithKubectl(value);
  }

  beforeAll(async () => {
    project = terraformProject(lab(), { hcl });
    for (const home of [namespace, 'by-kubectl']) {
      await lab().createNamespace(home);
      await kubectlApply(lab(), targets(home));
    }
  });

  test('set the same variables as kubectl does, on each kind and beside one another', async () => {
    await patchBothWays('one');
    const live = await variables(namespace);
    expect(live).toEqual(await variables('by-kubectl'));
    expect(live['Deployment/web']).toMatchObject({
      main: { OWN: 'kept', VALUE: 'is one', ...TEXT },
      setup: { OWN: 'kept', VALUE: 'is one' },
    });
    expect(live['DaemonSet/agent'].main.TAKEN).toBe('ours');
    await expectEmptyPlan(project);
  });

  if (hcl) return;

  test('change a variable', async () => {
    await patchBothWays('two');
    const live = await variables(namespace);
    expect(live).toEqual(await variables('by-kubectl'));
    expect(live['CronJob/task'].main.VALUE).toBe('is two');
  });

  test('take only their own variables away when destroyed, but leave a forced one empty', async () => {
    await project.terraform.destroy();
    const live = await variables(namespace);
    expect(live['Deployment/web']).toEqual({ main: { OWN: 'kept', TAKEN: 'theirs' }, setup: { OWN: 'kept' } });
    expect(Object.entries(live['DaemonSet/agent'].main)).toEqual([
      ['OWN', 'kept'],
      ['TAKEN', undefined],
    ]);
  });

  test("fail without force on a variable that is someone else's, and on a missing target", async () => {
    project.synthBundle(
      bundle('ours', { namespace }, [
        envPatch('taken', existing.deployment('web'), { container: 'main', env: { TAKEN: 'ours' } }),
        envPatch('missing', existing.deployment('missing'), { container: 'main', env: { A: '1' } }),
      ]),
    );
    expect((await project.apply()).errors.sort()).toEqual([
      expect.stringMatching(/_missing .*does not exist/),
      expect.stringMatching(/_taken Field manager conflict/),
    ]);
  });
});
