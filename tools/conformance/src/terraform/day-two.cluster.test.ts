import { CdktfBundle } from '@kubeloom/cdktf';
import { bundle, configMap, daemonSet, deployment, job, statefulSet } from '@kubeloom/core';
import { waitFor, type Json } from '@kubeloom/lab';
import { DataResource } from 'cdktf';
import { expectApply, expectEmptyPlan, playKubelet, terraformProject, type Outcome, type Project } from '../testing';
import { containerOf, envOf, IMAGE, main, named, typeOf, useLab } from './testing/objects';

const lab = useLab({
  controllers: ['deployment', 'replicaset', 'statefulset', 'daemonset', 'job', 'garbagecollector'],
});

const RESTARTED_AT = 'kubectl.kubernetes.io/restartedAt';

function inNamespace(namespace: string) {
  return {
    get: (key: string) => lab().get(named(key, namespace)),
    kubectl: (...args: string[]) => lab().kubectl(['--namespace', namespace, ...args]),
  };
}

describe('workloads that people and controllers also touch', () => {
  const { get, kubectl } = inNamespace('live');
  const RESTARTED = ['Deployment/plain', 'Deployment/noted', 'Deployment/scaled', 'StatefulSet/db', 'DaemonSet/agent'];
  let project: Project;
  let stopKubelet: () => Promise<void>;
  let migrationMayRun = true;

  function synth({ version = '1', label = 'a', schema = '1' }) {
    const common = { ...main({ env: { VERSION: version }, resources: { requests: { cpu: 0.1 } } }), labels: { label } };
    const noted = { ...common, pod: { annotations: { version } } };
    const autoscale = { max: 9, cpuPercent: 70 };
    const migrate = job('migrate', { ...main({ env: { SCHEMA: schema } }), rerun: 'onChange' });
    const items = [
      deployment('plain', common),
      deployment('noted', noted),
      deployment('scaled', { ...common, autoscale }),
      deployment('by-hand', common),
      statefulSet('db', { ...noted, autoscale, podManagementPolicy: 'Parallel', updateStrategy: { type: 'OnDelete' } }),
      daemonSet('agent', noted),
      migrate,
      deployment('app', { ...main({ env: { SCHEMA: schema } }), after: [migrate] }),
    ];
    project.synthBundle(bundle('live', { namespace: 'live' }, items), { wait: 'rollout' });
  }
  const replicas = async (key: string) => (await get(key)).spec.replicas;

  beforeAll(async () => {
    await lab().createNamespace('live');
    stopKubelet = playKubelet(lab(), (pod) => migrationMayRun || !pod.metadata.name.startsWith('migrate'));
    project = terraformProject(lab());
    synth({});
    await expectApply(project);
  });
  afterAll(() => stopKubelet());

  test('an apply that waits for rollouts ends with the pods available', async () => {
    expect((await get('Deployment/plain')).status.availableReplicas).toBe(1);
  });

  test('the plan is empty after a rollout restart and after scaling from outside', async () => {
    await kubectl('rollout', 'restart', ...RESTARTED);
    await kubectl('scale', '--replicas=3', 'Deployment/scaled', 'StatefulSet/db', 'Deployment/by-hand');
    await expectEmptyPlan(project);
  });

  test('a change of labels alone keeps the replicas and restarts nothing', async () => {
    const templates = () => Promise.all(RESTARTED.map(async (key) => (await get(key)).spec.template));
    const before = await templates();
    synth({ label: 'b' });
    await expectApply(project);
    expect(await templates()).toEqual(before);
    expect(await Promise.all(['Deployment/scaled', 'StatefulSet/db', 'Deployment/by-hand'].map(replicas))).toEqual([
      3, 3, 3,
    ]);
  });

  describe('a change of every template, planned before the autoscaler acts', () => {
    beforeAll(async () => {
      synth({ label: 'b', version: '2' });
      expect((await project.plan('-out=saved')).errors).toEqual([]);
      await kubectl('scale', '--replicas=4', 'Deployment/scaled', 'StatefulSet/db');
      await expectApply(project, 'saved');
    });

    test.each(RESTARTED)('reaches %s, which keeps the mark of its restart', async (key) => {
      const live = await get(key);
      expect(envOf(containerOf(live))).toEqual({ VERSION: '2' });
      expect(Object.keys(live.spec.template.metadata.annotations)).toContain(RESTARTED_AT);
    });

    test('keeps the count that the autoscaler chose', async () => {
      expect(await Promise.all(['Deployment/scaled', 'StatefulSet/db', 'Deployment/by-hand'].map(replicas))).toEqual([
        4, 4, 3,
      ]);
    });

    test('leaves no trace of the nonce in the cluster', async () => {
      expect(JSON.stringify(await Promise.all(RESTARTED.map(get)))).not.toContain('nonce');
    });
  });

  test('a new migration completes before the rollout that is after it begins', async () => {
    migrationMayRun = false;
    synth({ label: 'b', version: '2', schema: '2' });
    const applying = expectApply(project);
    const isNew = (pod: Json) =>
      pod.metadata.name.startsWith('migrate') && envOf(pod.spec.containers[0]).SCHEMA === '2';
    await Promise.race([
      applying,
      waitFor('the new migration', async () => (await lab().list(typeOf('Pod'), 'live')).some(isNew)),
    ]);
    const meanwhile = await get('Deployment/app');
    migrationMayRun = true;
    const { log } = await applying;

    expect(envOf(containerOf(meanwhile))).toEqual({ SCHEMA: '1' });
    const line = (text: string) => log.findIndex((each) => each.includes(text));
    expect(line('job_live_migrate: Creation complete')).toBeGreaterThan(0);
    expect(line('deployment_live_app: Modifying')).toBeGreaterThan(line('job_live_migrate: Creation complete'));
    const jobs = await lab().list(typeOf('Job'), 'live');
    expect(jobs.map(({ status }) => status.succeeded)).toEqual([1]);
    expect(envOf(containerOf(await get('Deployment/app')))).toEqual({ SCHEMA: '2' });
    await expectEmptyPlan(project);
  });

  test("a limit: the replaced Job's pod is left behind", async () => {
    const pods = await lab().list(typeOf('Pod'), 'live', 'app.kubernetes.io/name=migrate');
    expect(pods.filter(({ metadata }) => !metadata.ownerReferences)).toHaveLength(1);
  });
});

describe('changes from outside, and edits that the provider cannot make', () => {
  const { get, kubectl } = inNamespace('limits');
  let drift: Outcome;
  let edited: Outcome;
  const errorsOf = (name: string) => edited.errors.filter((error) => error.includes(`_limits_${name}`)).join('\n');

  beforeAll(async () => {
    await lab().createNamespace('limits');
    const project = terraformProject(lab());
    function synth(isEdit: boolean) {
      const data = { a: isEdit ? '2' : '1' };
      const items = (count: number) => [
        daemonSet('restored', main()),
        deployment('counted', { ...main(), replicas: isEdit ? count : undefined }),
        deployment('pinned', { ...main(), replicas: 2 }),
        deployment('forced', { ...main(), replicas: 2 }),
        deployment('tampered', main()),
        deployment('unpinned', { ...main(), replicas: isEdit ? undefined : 3 }),
        deployment('reselected', { ...main(), selector: data }),
        configMap('strict', { data: { a: '1' } }),
        configMap('shared', { data }),
        job('deleted', main()),
        isEdit && deployment('stuck', main()),
      ];
      project.synth((stack) => {
        const count = new DataResource(stack, 'count', { input: { count: isEdit ? 2 : 1 } }).getNumberAttribute(
          'output.count',
        );
        new CdktfBundle(stack, 'limits', bundle('limits', { namespace: 'limits' }, items(count)), {
          resources: {
            'Deployment/pinned': { fieldManager: { forceConflicts: false } },
            'ConfigMap/shared': { computedFields: ['data'] },
            ...(isEdit && { 'Deployment/stuck': { wait: 'rollout', timeouts: { create: '2s' } } }),
          },
        });
      });
    }

    synth(false);
    await expectApply(project);
    await kubectl('scale', '--replicas=5', 'Deployment/pinned', 'Deployment/forced');
    await kubectl('set', 'image', 'Deployment/tampered', 'DaemonSet/restored', 'main=registry.example/other:1');
    for (const name of ['strict', 'shared'])
      await lab().patch(named(`ConfigMap/${name}`, 'limits'), { data: { outside: 'x' } });
    await lab().delete(named('Job/deleted', 'limits'));
    drift = await project.plan();
    synth(true);
    edited = await project.apply();
  });

  test('the plan shows the drift, except in a computed field', () => {
    expect(drift.changes).toEqual({
      'kubernetes_manifest.deployment_limits_pinned': 'update',
      'kubernetes_manifest.deployment_limits_forced': 'update',
      'kubernetes_manifest.deployment_limits_tampered': 'update',
      'kubernetes_manifest.daemonset_limits_restored': 'update',
      'kubernetes_manifest.configmap_limits_strict': 'update',
      'kubernetes_manifest.job_limits_deleted': 'create',
    });
  });

  test('an apply puts back replicas and an image that were changed from outside', async () => {
    expect(errorsOf('forced') + errorsOf('tampered') + errorsOf('restored')).toBe('');
    expect((await get('Deployment/forced')).spec.replicas).toBe(2);
    for (const key of ['Deployment/tampered', 'DaemonSet/restored'])
      expect(containerOf(await get(key)).image).toBe(IMAGE);
  });

  test("computed data takes the bundle's edits and keeps a key from outside", async () => {
    expect(errorsOf('shared')).toBe('');
    expect((await get('ConfigMap/shared')).data).toEqual({ a: '2', outside: 'x' });
  });

  test.each([
    ['without forceConflicts, replicas that were scaled from outside conflict', 'pinned', 'field manager conflict'],
    ['a key from outside fails the apply unless data is computed', 'strict', 'inconsistent result'],
    ['replicas cannot first be set to an unknown value', 'counted', 'inconsistent final plan'],
    ['a selector cannot change in place', 'reselected', 'field is immutable'],
    ['a wait ends at its timeout', 'stuck', 'timed out'],
  ])('a limit: %s', (_title, name, message) => {
    expect(errorsOf(name)).toContain(message);
  });

  test('a limit: replicas that are no longer given fall to 1', async () => {
    expect((await get('Deployment/unpinned')).spec.replicas).toBe(1);
  });

  test('a limit: a Job that was deleted is created again', async () => {
    expect(await get('Job/deleted')).toBeDefined();
  });
});
