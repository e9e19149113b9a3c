import { bundle, configMap, deployment, ingress, job, namespace as namespaceIntent } from '@kubeloom/core';
import { waitFor } from '@kubeloom/lab';
import { expectApply, playKubelet, terraformProject } from '../testing';
import { main, named, typeOf, useLab } from './testing/objects';

const lab = useLab({ controllers: ['deployment', 'replicaset', 'job', 'garbagecollector'] });

describe.each(['kubernetes_manifest', 'kubectl_manifest'] as const)('with %s', (resourceType) => {
  const prefix = resourceType.replace('_manifest', '');
  const namesOf = async (kind: string, namespace: string) =>
    (await lab().list(typeOf(kind), namespace)).map(({ metadata }) => metadata.name);

  test('a renamed workload is created and ready, then switched to, and only then is the old one destroyed', async () => {
    const namespace = `${prefix}-rename`;
    await lab().createNamespace(namespace);
    const project = terraformProject(lab(), { hcl: resourceType === 'kubectl_manifest' });
    function synth(name: string, renamedFrom?: string): void {
      const web = deployment(name, { ...main({ ports: { http: 80 } }), expose: true, renamedFrom });
      project.synthBundle(bundle('app', { namespace }, [web, ingress('edge', { defaultBackend: web })]), {
        resourceType,
      });
    }
    synth('old');
    await expectApply(project);

    synth('new', 'old');
    const applying = expectApply(project);
    await waitFor('the new pod', async () => (await namesOf('Pod', namespace)).some((name) => name.startsWith('new')));
    expect([await namesOf('Deployment', namespace), await namesOf('Service', namespace)]).toEqual([
      ['new', 'old'],
      ['old'],
    ]);
    const stopKubelet = playKubelet(lab(), (pod) => pod.metadata.namespace === namespace);
    const { log } = await applying.finally(stopKubelet);

    const steps = log
      .filter((line) => !/__\w+(\[0\])?: Creation/.test(line))
      .flatMap(
        (line) =>
          /\.(\w+?)_.*: (Creation complete|Modifications complete|Destroying)/.exec(line)?.slice(1).join(' ') ?? [],
      );
    expect(steps).toEqual([
      'deployment Creation complete',
      'service Creation complete',
      'ingress Modifications complete',
      'service Destroying',
      'deployment Destroying',
    ]);
    expect([await namesOf('Deployment', namespace), await namesOf('Service', namespace)]).toEqual([['new'], ['new']]);
  });

  test('a protected object and its Namespace outlive a destroy, and their removal from the bundle', async () => {
    const namespace = `${prefix}-protect`;
    const project = terraformProject(lab());
    const items = [namespaceIntent(namespace), configMap('kept', { protect: true })];
    project.synthBundle(bundle('app', { namespace }, items), { resourceType });
    await expectApply(project);
    expect((await project.plan('-destroy')).errors.join()).toMatch(/prevent_destroy/);

    project.synthBundle(bundle('app', { namespace }, []), { resourceType });
    const { errors } = await project.apply();
    expect(errors).not.toEqual([]);
    for (const object of [named('ConfigMap/kept', namespace), named(`Namespace/${namespace}`)])
      expect((await lab().get(object)).metadata.deletionTimestamp).toBeUndefined();
  });
});

test('a wait for a Job lasts until its deadline, and kubectl_manifest never runs a retry beside it', async () => {
  const namespace = 'jobs';
  await lab().createNamespace(namespace);
  const project = terraformProject(lab());
  const migrate = job('migrate', { ...main(), rerun: 'onChange', activeDeadlineSeconds: 3600 });
  const model = bundle('app', { namespace }, [migrate, configMap('done', { after: [migrate] })]);
  const pods = async () => (await lab().list(typeOf('Pod'), namespace)).map(({ metadata }) => metadata.name);

  project.synthBundle(model, {
    resourceType: 'kubectl_manifest',
    resources: { 'Job/migrate': { timeouts: { create: '2s' } } },
  });
  expect((await project.apply()).errors).toHaveLength(1);
  const [first] = await pods();

  // The bundle's timeout would end this apply too, but for the deadline.
  project.synthBundle(model, { resourceType: 'kubectl_manifest', timeouts: { create: '2s' } });
  const applying = expectApply(project);
  await waitFor('the retry', async () => {
    const running = await pods();
    expect(running.length).toBeLessThan(2);
    return running.length === 1 && running[0] !== first;
  });
  await new Promise((resolve) => setTimeout(resolve, 3000));
  await applying.finally(playKubelet(lab(), (pod) => pod.metadata.namespace === namespace));
});
