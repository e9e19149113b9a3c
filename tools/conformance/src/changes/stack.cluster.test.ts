import { bundle, compile, configMap, deployment, namespace, priorityClass, raw, secret } from '@kubeloom/core';
import { terraformModule } from '@kubeloom/terraform';
import { callModule } from '../module/testing/project';
import { useLab } from '../terraform/testing/objects';
import { expectApply, expectEmptyPlan, terraformProject } from '../testing';
import { installCustomKinds, runHandover, uidsOf } from './testing/deployers';

// A stack has no record of its last synth, so its plan refuses what a module's render would.

const lab = useLab({ controllers: true });
beforeAll(() => installCustomKinds(lab()));

const containers = { main: { image: 'registry.example/web:1' } };
const object = (apiVersion: string, kind: string, spec: object) =>
  raw({ apiVersion, kind, metadata: { name: 'web' }, spec });
const namesake = object('example.com/v1', 'NetworkPolicy', { size: 1 });
const builtIn = object('networking.k8s.io/v1', 'NetworkPolicy', { podSelector: {} });
const widget = (version: string) => object(`example.com/${version}`, 'Widget', { size: 1 });

describe.each([
  ['kubernetes_manifest', { engine: 'tofu', hcl: true }],
  ['kubectl_manifest', { engine: 'terraform' }],
] as const)('%s, with %j', (resourceType, route) => {
  function stack(name: string) {
    const [home, project] = [`${name}-${route.engine}`, terraformProject(lab(), route)];
    const app = (items) => bundle('app', { namespace: home }, [namespace(home), ...items]);
    const synth = (items, options = {}) => project.synthBundle(app(items), { resourceType, ...options });
    return {
      home,
      project,
      app,
      uids: (items) => uidsOf(lab(), compile(app(items)).objects),
      async apply(items, options = {}) {
        synth(items, options);
        await expectApply(project);
      },
      async refusal(items, options = {}) {
        synth(items, options);
        return (await project.apply()).errors.join().replace(/\s+/g, ' ');
      },
    };
  }

  test('an approved new version waits for the end of a rename, which would create it beside the old one', async () => {
    const { uids, apply, refusal } = stack('renamed');
    const renamed = (version: string) => [widget(version).with({ renamedFrom: 'old' })];
    const approved = { allowDestroy: ['Widget/web'] };
    await apply(renamed('v1'));
    expect(await refusal(renamed('v2'), approved)).toContain('remove any `renamedFrom`');
    await apply([widget('v2')], approved);
    expect(Object.values(await uids([widget('v2')]))).not.toContain(undefined);
  });

  test('a new version, a namesake and an autoscaler are refused at plan, and go through as the message says', async () => {
    const { home, project, uids, apply, refusal } = stack('identity');
    const [counted, scaled] = [{ replicas: 6 }, { autoscale: { max: 9, cpuPercent: 80 } }].map((props) =>
      deployment('web', { containers, ...props }),
    );
    await apply([widget('v1'), namesake, counted]);
    const before = await uids([widget('v1'), namesake, counted]);

    const next = [widget('v2'), namesake, builtIn, scaled];
    const refused = await refusal(next);
    expect(refused).toContain('was applied as example.com/v1 and is now example.com/v2');
    expect(refused).toContain('was applied as example.com/v1 and is now networking.k8s.io/v1');
    await runHandover(lab(), refused);

    const resources = (own: object) => ({ 'NetworkPolicy/web': { address: 'built_in' }, 'Widget/web': own });
    await apply(next, { resources: resources({ release: true }) });
    await apply(next, { resources: resources({ adopt: true, fieldManager: 'Terraform' }) });
    await expectEmptyPlan(project);
    expect(await uids(next)).toMatchObject(before);
    expect(
      (await lab().get({ apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: 'web', namespace: home } })).spec
        .replicas,
    ).toBe(6);

    const back = [widget('v1'), ...next.slice(1)];
    await apply(back, { resources: resources({}), allowDestroy: ['Widget/web'] });
    await apply(back, { resources: resources({}) });
  });

  test('a protected object leaves only once it is released or no longer protected', async () => {
    const { home, project, uids, apply, refusal } = stack('protect');
    const items = (protect: boolean) => [
      secret('a', { protect }),
      priorityClass(home, { value: 1, protect }),
      configMap('a', { protect }),
    ];
    await apply(items(true));
    const before = await uids(items(true));
    expect(await refusal([])).toContain('has_protect_so_first_remove_that_or_release_it');
    expect((await project.apply('-destroy')).errors).not.toEqual([]);
    expect(await uids(items(true))).toEqual(before);

    const [released, ...others] = items(true);
    await apply([released, ...items(false).slice(1)], { resources: { 'Secret/a': { release: true } } });
    await apply([]);
    expect(Object.values(await uids([released, ...others])).map(Boolean)).toEqual([true, true, false, false]);
  });

  test('a module takes over from a stack that has guards, and destroys nothing', async () => {
    const { project, app, apply } = stack('module');
    const items = [secret('a', { protect: true }), widget('v1')];
    await apply(items);
    const { files } = terraformModule(app(items), { resourceType });
    await callModule(lab(), project, files, { app: '' }, files['moved.tf.example']);
    expect(Object.values((await expectApply(project)).changes)).not.toContain('delete');
  });
});
