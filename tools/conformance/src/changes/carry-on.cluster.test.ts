import {
  bundle,
  compile,
  configMap,
  deployment,
  namespace,
  persistentVolumeClaim,
  priorityClass,
  raw,
  secret,
  serviceAccount,
} from '@kubeloom/core';
import { helmChart } from '@kubeloom/helm';
import { HELM_VERSIONS, startLab, type Lab } from '@kubeloom/lab';
import { renderFolder } from '@kubeloom/manifests';
import { terraformModule, type ResourceType } from '@kubeloom/terraform';
import { writeFiles } from '../helm/testing/files';
import { callModule, expectFormatted } from '../module/testing/project';
import { expectApply, expectEmptyPlan, terraformProject } from '../testing';
import { installCustomKinds, runHandover, uidsOf } from './testing/deployers';

let lab: Lab;
beforeAll(async () => {
  lab = await startLab({ controllers: true });
  await installCustomKinds(lab);
});
afterAll(() => lab?.stop());

const containers = { main: { image: 'registry.example/web:1' } };
const custom = (kind: string, version = 'v1') =>
  raw({ apiVersion: `example.com/${version}`, kind, metadata: { name: 'web' }, spec: { size: 1 } });
const uidsIn = async (app, namespace?: string) => {
  const uids = await uidsOf(lab, compile(app, { namespace }).objects);
  expect(Object.values(uids)).not.toContain(undefined);
  return uids;
};

function refusalOf(render: () => unknown): string {
  try {
    render();
  } catch (error) {
    return (error as Error).message;
  }
  throw new Error('The render was not refused.');
}

const replicasIn = async (namespace: string) =>
  (await lab.get({ apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: 'web', namespace } })).spec.replicas;
const counted = deployment('web', { containers, replicas: 6 });
const scaled = deployment('web', { containers, autoscale: { max: 9, cpuPercent: 80 } });

describe.each<[ResourceType, 'tofu' | 'terraform']>([
  ['kubernetes_manifest', 'terraform'],
  ['kubectl_manifest', 'tofu'],
])('with %s on %s', (resourceType, engine) => {
  /** One module folder with one state. */
  async function stage(name: string) {
    const home = `${name}-${engine}`;
    const project = terraformProject(lab, { engine });
    let previous;
    const render = (app, options = {}) =>
      (previous = terraformModule(app, { resourceType, secrets: 'include', previous, ...options }).files);
    async function call(given = home) {
      const takesOne = previous['variables.tf'].includes('variable "namespace"');
      await callModule(
        lab,
        project,
        previous,
        { app: takesOne ? `namespace = "${given}"` : '' },
        previous['imports.tf.example'],
      );
    }
    async function apply(app, options = {}) {
      render(app, options);
      await call();
      const { changes } = await expectApply(project);
      return Object.values(changes);
    }
    return { home, project, render, call, apply };
  }

  test('the namespace goes from the variable to the bundle and back, past a namesake, with the same uids', async () => {
    const { home, project, render, call, apply } = await stage('moves');
    await lab.createNamespace(home);
    const items = [
      deployment('web', { containers }),
      persistentVolumeClaim('data', { storage: '1Gi' }),
      secret('key'),
      custom('NetworkPolicy'),
      serviceAccount('reader', { clusterRules: [{ apiGroups: [''], resources: ['nodes'], verbs: ['get'] }] }),
    ];
    const app = bundle('app', {}, items);
    await apply(app);
    const uids = await uidsIn(app, home);

    render(app, { namespace: home });
    await call('elsewhere');
    expect((await project.plan()).errors.join()).toContain(`now go into the namespace "${home}"`);

    // This stage skips two renders, and still finds its way.
    const builtIn = raw({
      apiVersion: 'networking.k8s.io/v1',
      kind: 'NetworkPolicy',
      metadata: { name: 'web' },
      spec: { podSelector: {} },
    });
    const both = bundle('app', { namespace: home }, [...items, builtIn]);
    render(both);
    await apply(both, { addressPrefix: 'eu' });
    await expectFormatted(project);
    expect(await uidsIn(both)).toMatchObject(uids);

    await apply(bundle('app', {}, [...items, builtIn]));
    await apply(app);
    await expectEmptyPlan(project);
    expect(await uidsIn(app, home)).toEqual(uids);
  });

  test('protected objects of every type outlive their removal, and a later destroy', async () => {
    const { home, project, apply } = await stage('protects');
    const protect = true;
    const kept = [configMap('a', { protect }), secret('a', { protect }), priorityClass(home, { value: 1, protect })];
    const app = (items) => bundle('app', { namespace: home }, [namespace(home), ...items]);
    await apply(app(kept));
    const uids = await uidsIn(app(kept));
    await apply(app([]), { allowDestroy: ['all'] });
    await apply(app([configMap('later')]));
    expect((await project.apply('-destroy')).errors.join()).toContain('prevent_destroy');
    expect(await uidsIn(app(kept))).toEqual(uids);
  });

  if (resourceType === 'kubernetes_manifest')
    test('a move to kubectl_manifest is refused while it would drop a count that was set by hand', async () => {
      const { home, project, render, call, apply } = await stage('counts');
      await lab.createNamespace(home);
      const app = (props) => bundle('app', { namespace: home }, [deployment('web', { containers, ...props })]);
      await apply(app({}));
      await lab.kubectl(['scale', '--namespace', home, '--replicas=3', 'Deployment/web']);
      await apply(app({ minReadySeconds: 1 }));

      const moved = { resourceType: 'kubectl_manifest' };
      // The stage skips the render that made the move.
      render(app({ minReadySeconds: 1 }), moved);
      render(app({ minReadySeconds: 1 }), moved);
      await call();
      expect((await project.plan()).errors.join()).toContain('Set its replicas to 3');
      await apply(app({ minReadySeconds: 1, replicas: 3 }), moved);
      expect(await replicasIn(home)).toBe(3);
    });

  test('the steps of two refusals work: a new version keeps its uid, and an autoscaled workload its pods', async () => {
    const { home, project, render, apply } = await stage('steps');
    await lab.createNamespace(home);
    const app = (...items) => bundle('app', { namespace: home }, items);
    await apply(app(counted, custom('Widget')));
    const uids = await uidsIn(app(counted, custom('Widget')));

    await runHandover(
      lab,
      refusalOf(() => render(app(scaled, custom('Widget')))),
    );
    await apply(app(scaled, custom('Widget')), {
      allowDestroy: ['Deployment/web'],
      resources: { 'Widget/web': { release: true } },
    });
    await apply(app(scaled, custom('Widget', 'v2')), {
      resources: { 'Widget/web': { adopt: true, fieldManager: 'Terraform' } },
    });
    await expectEmptyPlan(project);
    expect(await uidsIn(app(scaled, custom('Widget', 'v2')))).toMatchObject(uids);
    expect(await replicasIn(home)).toBe(6);
  });
});

test.each([
  ['server-side', ['--server-side']],
  ['client-side', []],
])('the handover keeps the pods of a folder that is applied %s', async (home, flags) => {
  await lab.createNamespace(home);
  const render = (web, options = {}) => renderFolder(bundle('app', { namespace: home }, [web]), options).files;
  const apply = (files) => lab.kubectl(['apply', '-k', writeFiles(lab.tempFolder(), files), ...flags]);
  const previous = render(counted);
  await apply(previous);
  if (flags.length > 0)
    await runHandover(
      lab,
      refusalOf(() => render(scaled, { previous })),
    );
  else {
    // What `edit-last-applied` stores once the line is deleted.
    const {
      metadata,
      spec: { replicas, ...spec },
      ...rest
    } = JSON.parse(
      (await lab.kubectl(['apply', 'view-last-applied', 'deployment/web', '-n', home, '-o', 'json'])).stdout,
    );
    await lab.kubectl(['apply', 'set-last-applied', '-f', '-'], JSON.stringify({ ...rest, metadata, spec }));
  }
  await apply(render(scaled, { previous, allowDestroy: ['Deployment/web'] }));
  expect(await replicasIn(home)).toBe(6);
});

test.each(HELM_VERSIONS)('a chart keeps the pods by itself, on Helm %s', async (version) => {
  const [helm, home] = [await lab.helm(version), `helm-${version[0]}`];
  await lab.createNamespace(home);
  let previous;
  async function upgrade(web) {
    previous = helmChart(bundle('app', {}, [web]), { previous }).files;
    await helm.run(['upgrade', '--install', 'app', writeFiles(lab.tempFolder(), previous), '-n', home]);
    return replicasIn(home);
  }
  expect([await upgrade(counted), await upgrade(scaled)]).toEqual([6, 6]);
  await lab.kubectl(['scale', 'deployment/web', '--replicas=8', '-n', home]);
  expect(await upgrade(scaled.with({ labels: { a: 'b' } }))).toBe(8);
});
