import { bundle, configMap, daemonSet, deployment, job, secret } from '@kubeloom/core';
import { waitFor } from '@kubeloom/lab';
import { terraformModule } from '@kubeloom/terraform';
import { callModule } from '../module/testing/project';
import { expectApply, expectEmptyPlan, kubectlApply, playKubelet, terraformProject } from '../testing';
import { main, typeOf, useLab } from './testing/objects';

const lab = useLab({ controllers: ['deployment', 'replicaset', 'job', 'garbagecollector'] });
const migrate = job('migrate', { ...main(), rerun: 'onChange', backoffLimit: 0 });
const migrated = [migrate, configMap('done', { after: [migrate] })];
const jobsIn = async (namespace: string) =>
  (await lab().list(typeOf('Job'), namespace)).map(({ metadata }) => metadata.uid);
const kubeletFor = (namespace: string) => playKubelet(lab(), ({ metadata }) => metadata.namespace === namespace);

test.each(['tofu', 'terraform'] as const)(
  "%s: leaving cdktf changes nothing, and a module's depends_on runs no Job again",
  async (engine) => {
    const namespace = `deferred-${engine}`;
    await lab().createNamespace(namespace);
    const project = terraformProject(lab(), { engine, hcl: engine === 'terraform' });
    const web = deployment('web', { ...main(), renamedFrom: 'gone', after: [migrate] });
    const model = bundle('app', { namespace }, [migrate, web, daemonSet('agent', main()), secret('key')]);
    const options = { resources: { 'Secret/key': { resourceType: 'kubectl_manifest' } } } as const;
    project.synthBundle(model, options);
    await expectApply(project).finally(kubeletFor(namespace));
    const before = await jobsIn(namespace);

    const { files } = terraformModule(model, options);
    const call = (more: string, root = '') =>
      callModule(lab(), project, files, { app: more }, files['moved.tf.example'] + root);
    await call('');
    const { changes } = await expectApply(project);
    expect(Object.entries(changes).filter(([, action]) => !['move', 'update', 'read'].includes(action))).toEqual([]);

    // The new resource makes Terraform put off every read in the module.
    await call('depends_on = [terraform_data.first]', 'resource "terraform_data" "first" {}');
    await expectApply(project);
    expect(await jobsIn(namespace)).toEqual(before);
    expect(await lab().list(typeOf('ConfigMap'), namespace)).toEqual([]);
    await expectEmptyPlan(project);
  },
);

test('a Job that outlasts its timeout is not run beside itself, and one that has failed does not stop a destroy', async () => {
  const namespace = 'running';
  await lab().createNamespace(namespace);
  const project = terraformProject(lab());
  project.synthBundle(bundle('app', { namespace }, migrated), { timeouts: { create: '2s' } });
  expect((await project.apply()).errors.join()).toContain('timed out');
  const before = await jobsIn(namespace);
  expect((await project.apply()).errors.join()).toContain('Job/migrate is still running');
  expect(await jobsIn(namespace)).toEqual(before);
  expect((await project.plan('-destroy')).errors).toEqual([]);

  const [pod] = await lab().list(typeOf('Pod'), namespace);
  await lab().patch(pod, { status: { phase: 'Failed' } }, 'status');
  await waitFor('the failure', async () => (await lab().list(typeOf('Job'), namespace))[0].status.conditions);
  await project.terraform.run(['untaint', 'kubernetes_manifest.job_running_migrate']);
  await expectApply(project, '-destroy');
  expect(await jobsIn(namespace)).toEqual([]);
});

test('adopting what kubectl still owns is refused until the field manager is named', async () => {
  const namespace = 'adopted';
  await lab().createNamespace(namespace);
  const model = bundle('app', { namespace }, [configMap('a', { data: { a: 'b' } })]);
  await kubectlApply(lab(), model, '--server-side');
  const project = terraformProject(lab());
  project.synthBundle(model, { adopt: true });
  expect((await project.plan()).errors.join()).toContain('kubectl owns fields of ConfigMap/a');
  project.synthBundle(model, { adopt: true, fieldManager: 'kubectl' });
  await expectApply(project);
});

test('releasing or moving a workload whose hand-set count only Terraform owns is refused until the model has the count', async () => {
  const namespace = 'scaled';
  await lab().createNamespace(namespace);
  const project = terraformProject(lab());
  const model = (props: object) => bundle('app', { namespace }, [deployment('a', { ...main(), ...props })]);
  project.synthBundle(model({}));
  await expectApply(project);
  await lab().kubectl(['scale', '--namespace', namespace, '--replicas=3', 'Deployment/a']);
  project.synthBundle(model({}), { release: true });
  expect((await project.plan()).errors).toEqual([]);

  project.synthBundle(model({ minReadySeconds: 1 }));
  await expectApply(project);
  project.synthBundle(model({ minReadySeconds: 1 }), { release: true });
  expect((await project.plan()).errors.join()).toContain('Set its replicas to 3');
  project.synthBundle(model({ minReadySeconds: 1 }), { resourceType: 'kubectl_manifest' });
  expect((await project.plan()).errors.join()).toContain('Set its replicas to 3');
  project.synthBundle(model({ minReadySeconds: 1, replicas: 3 }), { release: true });
  await expectApply(project);
});
