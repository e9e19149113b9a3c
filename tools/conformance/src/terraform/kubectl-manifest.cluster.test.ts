import { CdktfBundle, type CdktfBundleOptions } from '@kubeloom/cdktf';
import { bundle, configMap, deployment, job, pod, secret, volume } from '@kubeloom/core';
import type { Json } from '@kubeloom/lab';
import { DataResource, TerraformVariable } from 'cdktf';
import { expectApply, expectEmptyPlan, kubectlApply, playKubelet, terraformProject } from '../testing';
import { containerOf, main, named, rawObject, typeOf, useLab } from './testing/objects';

const lab = useLab({ controllers: ['deployment', 'replicaset', 'job', 'garbagecollector'] });
const KUBECTL = { resourceType: 'kubectl_manifest' } as const;
const TEXT = '${a} %{b} "c" \\ \n---\n0o755 😀 <&>\r';

test.each([
  ['OpenTofu and HCL', { hcl: true }],
  ['Terraform and JSON', { engine: 'terraform' }],
] as const)(
  'with %s, a change of type, there and back, and a release leave every object as it was',
  async (_title, toolchain) => {
    const namespace = 'hcl' in toolchain ? 'switch-hcl' : 'switch-json';
    await lab().createNamespace(namespace);
    const project = terraformProject(lab(), toolchain);
    const model = bundle('app', { namespace }, [
      deployment('web', { ...main({ ports: { http: 80 } }), expose: true }),
      secret('db', { stringData: { a: TEXT } }),
      configMap('text', { data: { a: TEXT } }),
    ]);
    async function after(options: CdktfBundleOptions): Promise<unknown[]> {
      project.synthBundle(model, options);
      await expectApply(project);
      const keys = ['Deployment/web', 'Service/web', 'Secret/db', 'ConfigMap/text'];
      const live = await Promise.all(keys.map((key) => lab().get(named(key, namespace))));
      return live.map(({ metadata: { uid, generation }, spec, data }) => ({ uid, generation, spec, data }));
    }

    const first = await after({});
    expect(await after(KUBECTL)).toEqual(first);

    // Taking the option out is not the way back, and Terraform stops before it deletes anything.
    project.synthBundle(model);
    expect((await project.plan()).errors.join()).toContain('Provider configuration not present');

    expect(await after({ resourceType: 'kubernetes_manifest', adopt: true })).toEqual(first);
    expect(await after({ resourceType: 'kubernetes_manifest', release: true })).toEqual(first);
    expect((await project.terraform.run(['state', 'list'])).stdout).not.toMatch(/^(?!data\.)./m);
  },
);

test('a definition, its resources and the shapes that kubernetes_manifest cannot take go in with one apply', async () => {
  await lab().createNamespace('shapes');
  const project = terraformProject(lab());
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
  const definition = rawObject('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'widgets.example.com', {
    spec: {
      group: 'example.com',
      scope: 'Namespaced',
      names: { kind: 'Widget', plural: 'widgets' },
      versions: [{ name: 'v1', served: true, storage: true, schema }],
    },
  });
  const widget = { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a', namespace: 'shapes' } };
  const bare = pod('bare', {
    ...main({ mounts: { '/tmp': volume.emptyDir() } }),
    pod: { automountServiceAccountToken: true },
  });
  const uids = new Set<string>();
  for (const port of ['8080', 8080]) {
    const spec = { port, steps: [{ tasks: [{ a: 1 }, { b: [] }] }], text: TEXT, for: { '${key}': {} } };
    project.synthBundle(
      bundle('app', { namespace: 'shapes' }, [rawObject('example.com/v1', 'Widget', 'a', { spec }), definition, bare]),
      KUBECTL,
    );
    await expectApply(project);
    const live = await lab().get(widget);
    expect(live.spec).toEqual(spec);
    uids.add(live.metadata.uid);
  }
  expect(uids.size).toBe(1);
  await expectEmptyPlan(project);
});

test('adoption, waits, late values and Secrets work, plans are short, and drift is seen under an autoscaler', async () => {
  const namespace = 'day-two';
  await lab().createNamespace(namespace);
  const stopKubelet = playKubelet(lab());
  const get = (key: string): Promise<Json> => lab().get(named(key, namespace));
  const project = terraformProject(lab());
  const web = (image: string) =>
    deployment('web', { ...main({ image, resources: { requests: { cpu: 1 } } }), autoscale: { max: 9 } });
  const db = (password: string) => secret('db', { stringData: { password } });
  await kubectlApply(lab(), bundle('app', { namespace }, [web('app:1'), db('first-secret')]), '--server-side');
  const { uid } = (await get('Deployment/web')).metadata;

  async function release(version: number, adopt: boolean): Promise<string> {
    project.synth((stack) => {
      const password = new TerraformVariable(stack, 'password', { sensitive: true }).stringValue;
      const unknown = new DataResource(stack, 'schema', { input: { version } }).getStringAttribute('output.version');
      const migrate = job('migrate', { ...main({ args: [unknown] }), rerun: 'onChange', activeDeadlineSeconds: 60 });
      const items = [migrate, web(`app:${version}`).with({ after: [migrate] }), db(password)];
      new CdktfBundle(stack, 'app', bundle('app', { namespace }, items), {
        ...KUBECTL,
        adopt,
        fieldManager: 'kubectl',
        resources: {
          'Job/migrate': { adopt: false },
          'Deployment/web': {
            wait: { fields: { 'status.conditions[0].type': '*', 'status.readyReplicas': '^[1-9]' } },
          },
        },
      });
    });
    project.setVariables({ password: version === 1 ? 'first-secret' : 'second-secret' });
    if (adopt) await project.terraform.init();
    const { stdout } = await project.terraform.apply();
    for (const value of ['first-secret', 'second-secret']) {
      expect(stdout).not.toContain(value);
      expect(stdout).not.toContain(Buffer.from(value).toString('base64'));
    }
    const jobs = await lab().list(typeOf('Job'), namespace);
    expect(jobs.map((each) => [containerOf(each).args, each.status.succeeded])).toEqual([[[`${version}`], 1]]);
    return stdout;
  }

  try {
    await release(1, true);
    await lab().patch(named('Deployment/web', namespace), { spec: { replicas: 3 } }, 'scale');
    await lab().patch(named('Secret/db', namespace), { metadata: { annotations: { 'example.com/seen': 'yes' } } });
    const output = await release(2, false);
    expect(output.split('\n').length).toBeLessThan(300);
    expect(await get('Deployment/web')).toMatchObject({ metadata: { uid }, spec: { replicas: 3 } });
    expect(await get('Secret/db')).toMatchObject({
      metadata: { annotations: { 'example.com/seen': 'yes' } },
      data: { password: Buffer.from('second-secret').toString('base64') },
    });
    expect(
      (await lab().list(typeOf('Pod'), namespace, 'job-name')).map((each) => each.spec.containers[0].args),
    ).toEqual([['2']]);
    await expectEmptyPlan(project);

    await lab().kubectl(['--namespace', namespace, 'set', 'image', 'deployment/web', 'main=app:by-hand']);
    expect((await project.plan()).changes).toEqual({
      'kubectl_manifest.deployment_day-two_web': 'update',
      'kubectl_manifest.deployment_day-two_web__wait': 'replace',
    });
  } finally {
    await stopKubelet();
  }
});

test("the provider's own rollout wait fails on an apply that changes nothing, which is why it is refused", async () => {
  const stopKubelet = playKubelet(lab());
  const model = bundle('app', { namespace: 'default' }, [deployment('settled', main())]);
  const project = terraformProject(lab());
  try {
    await kubectlApply(lab(), model, '--server-side');
    await lab().kubectl(['rollout', 'status', 'deployment/settled']);
    expect(() => project.synthBundle(model, { ...KUBECTL, wait: 'rollout' })).toThrow('cdktf/unsupported-wait');
    project.synth((stack) => {
      const made = new CdktfBundle(stack, 'app', model, { ...KUBECTL, timeouts: { create: '2s' } });
      made.resource('Deployment/settled').addOverride('wait_for_rollout', true);
    });
    expect((await project.apply()).errors.join()).toMatch(/deadline exceeded|failed to rollout/);
  } finally {
    await stopKubelet();
  }
});
