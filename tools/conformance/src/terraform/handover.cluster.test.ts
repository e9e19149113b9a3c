import type { CdktfBundleOptions } from '@kubeloom/cdktf';
import {
  bundle,
  compile,
  configMap,
  daemonSet,
  deployment,
  namespace,
  priorityClass,
  secret,
  type Bundle,
} from '@kubeloom/core';
import { waitFor, type Json } from '@kubeloom/lab';
import { expectApply, expectEmptyPlan, kubectlApply, liveObjects, terraformProject, type Project } from '../testing';
import { containerOf, envOf, main, named, typeOf, useLab } from './testing/objects';

const lab = useLab({ controllers: ['deployment', 'serviceaccount'] });

const AS_TERRAFORM = ['--server-side', '--field-manager=Terraform'];

/** Each edit takes away one more of `keys`, and so changes the value of the others. */
function model(home: string, keys: readonly string[]): Bundle {
  const data = Object.fromEntries(keys.map((key) => [key, keys.join('')]));
  const container = main({ env: data, ports: { http: 8080 }, resources: { requests: { cpu: 0.1 } } });
  const priority = priorityClass(home, { value: 10, labels: data });
  return bundle('shop', { namespace: home }, [
    namespace(home),
    priority,
    configMap('web', { data, labels: data }),
    secret('web', { stringData: data }),
    deployment('web', {
      ...container,
      scheduling: { priority },
      expose: { type: 'NodePort' },
      autoscale: { max: 9, cpuPercent: 70 },
    }),
    deployment('pinned', { ...container, replicas: 2, expose: true }),
    daemonSet('agent', container),
  ]);
}

interface Route {
  /** kubectl's flags for the first apply and for the step before the import, where it has those, and for the way back. */
  readonly first?: string[];
  readonly before?: string[];
  readonly back: string[];
  readonly options: CdktfBundleOptions;
  readonly hcl?: boolean;
}

const ROUTES: Record<string, Route> = {
  'client-side-apply': { first: [], before: AS_TERRAFORM, back: [], options: {} },
  'server-side-apply': {
    first: ['--server-side'],
    back: ['--server-side'],
    options: { fieldManager: 'kubectl' },
    hcl: true,
  },
  terraform: { back: AS_TERRAFORM, options: {} },
};

describe.each(Object.entries(ROUTES))('objects that were first applied by %s', (home, route) => {
  const get = (key: string) => lab().get(named(key, home));
  let project: Project;

  /** What a handover must not disturb, once the controller has caught up. */
  async function identity() {
    const deployments = await waitFor('the Deployment controller', async () => {
      const all = await lab().list(typeOf('Deployment'), home);
      return all.every(({ metadata, status }) => status.observedGeneration === metadata.generation) && all;
    });
    const uidOf = (live: Json) => live.metadata.uid;
    const { objects } = compile(model(home, ['A']));
    return {
      uids: (await Promise.all(objects.map((object) => lab().get(object)))).map(uidOf),
      replicaSets: (await lab().list(typeOf('ReplicaSet'), home)).map(uidOf),
      replicas: deployments.map(({ spec }) => spec.replicas),
      agent: (await get('DaemonSet/agent')).metadata.generation,
      nodePort: (await get('Service/web')).spec.ports[0].nodePort,
      objects: await liveObjects(lab(), objects),
    };
  }

  async function expectOnly(keys: string[]) {
    const workloads = await Promise.all(['Deployment/web', 'Deployment/pinned', 'DaemonSet/agent'].map(get));
    const [settings, password, priority] = await Promise.all(
      ['ConfigMap/web', 'Secret/web', `PriorityClass/${home}`].map(get),
    );
    const maps = [
      ...workloads.map((live) => envOf(containerOf(live))),
      settings.data,
      settings.metadata.labels,
      password.data,
      priority.metadata.labels,
    ];
    expect(maps.map(Object.keys)).toEqual(maps.map(() => keys));
    expect(workloads.slice(0, 2).map(({ spec }) => spec.replicas)).toEqual([3, 2]);
  }

  beforeAll(async () => {
    project = terraformProject(lab(), { hcl: route.hcl });
    if (route.first) await kubectlApply(lab(), model(home, ['A', 'B', 'C']), ...route.first);
    else {
      project.synthBundle(model(home, ['A', 'B']));
      await expectApply(project);
    }
    await lab().kubectl(['scale', '--namespace', home, '--replicas=3', 'Deployment/web']);
  });

  if (route.first) {
    test('pass to Terraform with the same uids, ReplicaSets and replicas', async () => {
      const before = await identity();
      if (route.before) await kubectlApply(lab(), model(home, ['A', 'B', 'C']), ...route.before);
      const { resources } = project.synthBundle(model(home, ['A', 'B', 'C']), { ...route.options, adopt: true });
      const { log } = await expectApply(project);
      expect(log).toContainEqual(
        expect.stringMatching(`${resources.length} imported, \\d+ added, \\d+ changed, 0 destroyed`),
      );
      expect(await identity()).toEqual(before);
      expect(before.replicas).toEqual([2, 3]);
      await expectEmptyPlan(project);
    });

    test('then lose a field that Terraform no longer sets', async () => {
      project.synthBundle(model(home, ['A', 'B']), route.options);
      await expectApply(project);
      await expectOnly(['A', 'B']);
    });
  }

  test('pass to kubectl with the same uids, ReplicaSets and replicas', async () => {
    const before = await identity();
    const addresses = (await project.terraform.run(['state', 'list'])).stdout.trim().split('\n');
    expect((await project.terraform.run(['state', 'rm', ...addresses])).code).toBe(0);
    if (route.back.length > 0) await kubectlApply(lab(), model(home, ['A', 'B']), '--field-manager=HashiCorp');
    await kubectlApply(lab(), model(home, ['A', 'B']), ...route.back);
    expect(await identity()).toEqual(before);
  });

  test('then lose a field that kubectl no longer sets', async () => {
    await kubectlApply(lab(), model(home, ['A']), ...route.back);
    await expectOnly(['A']);
  });
});
