import { bundle, configMap, daemonSet, deployment, input, priorityClass, secret } from '@kubeloom/core';
import type { TerraformOptions } from '@kubeloom/terraform';
import { expectApply, expectEmptyPlan, playKubelet } from '../testing';
import { containerOf, IMAGE, main, named, useLab } from './testing/objects';
import { routedProject, ROUTES, type RoutedProject } from './testing/routes';

const lab = useLab({ controllers: ['deployment', 'replicaset', 'garbagecollector'] });
const level = input('level', { type: 'string' });

describe.each(ROUTES)('$name', (route) => {
  const namespace = route.name;
  const isKubectl = route.resourceType === 'kubectl_manifest';
  const get = (key: string) => lab().get(named(key, namespace));
  const kubectl = (...args: string[]) => lab().kubectl(['--namespace', namespace, ...args]);
  const namesIn = (changes: object) => Object.keys(changes).map((address) => address.split(/(?<!_)_(?!_)/).at(-1));
  let project: RoutedProject;
  let stopKubelet: () => Promise<void>;
  afterAll(() => stopKubelet());

  function write(release: 1 | 2): Promise<void> {
    const data = release === 1 ? { a: '1', b: '2' } : { a: '1' };
    const pods = main({ env: { RELEASE: `${release}` } });
    const items = [
      deployment('pinned', { ...main(), replicas: 2 }),
      deployment('awaited', main()),
      daemonSet('agent', main()),
      deployment('scaled', { ...pods, autoscale: { min: 1, max: 9, cpuPercent: 70 } }),
      deployment('shared', { ...(isKubectl ? main() : pods), replicas: 2, writtenByOthers: ['spec.replicas'] }),
      deployment('leaving', { ...main({ ports: { http: 80 } }), expose: true, network: { allowFrom: [] } }),
      configMap('settings', { data: { level, mode: 'ours' } }),
      secret('moving', { stringData: data }),
      priorityClass(namespace, { value: 1, labels: data }),
    ];
    // The kubectl routes start with the typed resources.
    const typed = release === 1 ? ({ resourceType: 'kubernetes_manifest' } as const) : {};
    const resources: TerraformOptions['resources'] = {
      'Deployment/awaited': { wait: isKubectl ? { conditions: [{ type: 'Available' }] } : 'rollout' },
      'Secret/moving': typed,
      [`PriorityClass/${namespace}`]: typed,
      ...(release === 2 && { 'Deployment/leaving': { release: true }, 'Service/leaving': { release: false } }),
    };
    return project.write(bundle('app', { inputs: [level] }, items), { resources }, { level: `${release}` });
  }

  beforeAll(async () => {
    await lab().createNamespace(namespace);
    stopKubelet = playKubelet(lab());
    project = routedProject(lab(), route);
    await write(1);
    await expectApply(project);
    await kubectl('scale', '--replicas=5', 'Deployment/pinned', 'Deployment/scaled', 'Deployment/shared');
  });

  test('an apply puts back what was edited by hand, also beside an input', async () => {
    await kubectl('set', 'image', 'Deployment/awaited', 'DaemonSet/agent', 'main=registry.example/other:1');
    await lab().patch(named('ConfigMap/settings', namespace), { data: { mode: 'theirs' } });
    const { changes } = await expectApply(project);
    expect(namesIn(changes).sort()).toEqual([
      'agent',
      'awaited',
      ...(isKubectl ? ['awaited__wait'] : []),
      'pinned',
      'settings',
    ]);
    expect((await get('Deployment/pinned')).spec.replicas).toBe(2);
    for (const key of ['Deployment/awaited', 'DaemonSet/agent']) expect(containerOf(await get(key)).image).toBe(IMAGE);
    expect((await get('ConfigMap/settings')).data).toEqual({ level: '1', mode: 'ours' });
    await expectEmptyPlan(project);
  });

  describe('the next release', () => {
    beforeAll(async () => {
      await kubectl('set', 'image', 'Deployment/scaled', 'main=registry.example/other:1');
      await write(2);
      await expectApply(project);
    });

    test('overwrites a hand edit, and not what an autoscaler or writtenByOthers owns', async () => {
      const [scaled, shared] = await Promise.all(['Deployment/scaled', 'Deployment/shared'].map(get));
      expect([containerOf(scaled).image, scaled.spec.replicas, shared.spec.replicas]).toEqual([IMAGE, 5, 5]);
    });

    test('applies a value that its plan did not know', async () => {
      expect((await get('ConfigMap/settings')).data).toEqual({ level: '2', mode: 'ours' });
    });

    test('removes a key, also of what a typed resource had written', async () => {
      const [{ data, metadata }, priority] = await Promise.all(
        ['Secret/moving', `PriorityClass/${namespace}`].map(get),
      );
      expect([data, metadata.annotations, priority.metadata.labels]).toEqual([{ a: 'MQ==' }, undefined, { a: '1' }]);
    });

    test("releases a workload's companions with it, but for one with an entry of its own", async () => {
      const { stdout } = await project.terraform.run(['state', 'list']);
      expect(stdout.match(/(?<=\.)[a-z]+(?=_[^.\s]*leaving$)/gm)).toEqual(['service']);
      await kubectl('get', 'Deployment/leaving', 'NetworkPolicy/leaving');
    });

    test('leaves an empty plan', () => expectEmptyPlan(project));
  });
});
