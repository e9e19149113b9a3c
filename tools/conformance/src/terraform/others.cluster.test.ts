import { bundle, clusterRole, deployment, persistentVolumeClaim, secret, service } from '@kubeloom/core';
import { waitFor, type Json } from '@kubeloom/lab';
import { expectApply, expectEmptyPlan, terraformProject } from '../testing';
import { installCrds, realCrds } from '../testing/crds';
import { main, named, rawObject, useLab } from './testing/objects';
import { mutateDeployments } from './testing/webhook';

const lab = useLab({ webhooks: true, controllers: ['clusterrole-aggregation', 'pvc-protection'] });
const SEEN = 'example.com/seen';
const CA = Buffer.from('a certificate').toString('base64');
let stopWebhook: () => void;

beforeAll(async () => {
  const kinds = ['Gateway', 'Rollout'];
  await installCrds(
    lab(),
    realCrds('gateway-api', 'argo-rollouts').filter(({ spec }) => kinds.includes(spec.names.kind)),
  );
  stopWebhook = await mutateDeployments(lab(), ({ metadata, spec: { template } }) => {
    template.metadata.labels['example.com/mesh'] = 'on';
    for (const container of template.spec.containers) {
      container.resources.limits = { ...container.resources.limits, 'ephemeral-storage': '1Gi' };
      if (metadata.name === 'proxied' && !container.env.some(({ name }) => name === 'PROXY'))
        container.env.push({ name: 'PROXY', value: 'proxy:3128' });
    }
  });
});
afterAll(() => stopWebhook?.());

describe.each(['kubernetes_manifest', 'kubectl_manifest'] as const)(
  'with %s, an edit keeps what others wrote',
  (resourceType) => {
    const namespace = resourceType.replace('_', '-');
    const get = (key: string): Promise<Json> => lab().get(named(key, namespace));
    const hooks = {
      apiVersion: 'admissionregistration.k8s.io/v1',
      kind: 'ValidatingWebhookConfiguration',
      metadata: { name: namespace },
    };
    const role = { apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'ClusterRole', metadata: { name: namespace } };
    const gateway = {
      apiVersion: 'gateway.networking.k8s.io/v1',
      kind: 'Gateway',
      metadata: { name: 'edge', namespace },
    };
    const rules = [{ apiGroups: [''], resources: ['pods'], verbs: ['get'] }];
    let warned: unknown[];

    function model(version: number) {
      const isSecond = version === 2;
      const labels = { version: `${version}` };
      const container = {
        image: `app:${version}`,
        env: { VERSION: `${version}` },
        resources: { limits: { memory: '1Gi' } },
      };
      const hook = (name: string) => ({
        name: `${name}.example.com`,
        admissionReviewVersions: ['v1'],
        sideEffects: 'None',
        clientConfig: { service: { namespace, name: 'stable' } },
      });
      const https = { name: 'https', port: 443, protocol: 'HTTPS', tls: { certificateRefs: [{ name: 'db' }] } };
      const items = [
        deployment('web', { containers: { ...(isSecond && { first: container }), main: container } }),
        deployment('proxied', { ...main(container), writtenByOthers: ['containers[main].env'] }),
        secret('db', {
          labels,
          stringData: { version: `${version}` },
          writtenByOthers: ['metadata.annotations', `metadata.labels["${SEEN}"]`],
        }),
        clusterRole(`${namespace}-part`, { labels: { part: namespace }, rules }),
        clusterRole(namespace, {
          labels,
          aggregationRule: { clusterRoleSelectors: [{ matchLabels: { part: namespace } }] },
        }),
        rawObject(hooks.apiVersion, hooks.kind, namespace, {
          webhooks: [...(isSecond ? [hook('new')] : []), hook('old')],
        }),
        persistentVolumeClaim('data', {
          labels,
          storage: '1Gi',
          patch: { metadata: { finalizers: ['example.com/backup'] } },
        }),
        service('stable', { selector: { app: 'api' }, ports: { http: 79 + version } }),
        rawObject('argoproj.io/v1alpha1', 'Rollout', 'api', {
          spec: {
            selector: { matchLabels: { app: 'api' } },
            template: {
              metadata: { labels: { app: 'api' } },
              spec: { containers: [{ name: 'main', image: 'app:1' }] },
            },
            strategy: { canary: { stableService: 'stable' } },
          },
        }),
        rawObject(gateway.apiVersion, gateway.kind, 'edge', {
          spec: {
            gatewayClassName: 'edge',
            listeners: [...(isSecond ? [{ name: 'http', port: 80, protocol: 'HTTP' }] : []), https],
          },
        }),
      ];
      return bundle('app', { namespace, writtenByOthers: ['containers[*].resources', 'pod.labels'] }, items);
    }

    beforeAll(async () => {
      await lab().createNamespace(namespace);
      const project = terraformProject(lab());
      const { diagnostics } = project.synthBundle(model(1), { resourceType }).compiled;
      warned = diagnostics.filter(({ code }) => code.startsWith('cdktf/')).map(({ code, object }) => [code, object]);
      // As the warning advises.
      const options = {
        resourceType,
        resources: { 'Service/stable': { resourceType: 'kubernetes_manifest' } },
      } as const;
      project.synthBundle(model(1), options);
      await expectApply(project);

      await waitFor('the rules to be aggregated', async () => (await lab().get(role)).rules?.length);
      await lab().patch(named('Secret/db', namespace), {
        metadata: { annotations: { [SEEN]: 'yes' }, labels: { [SEEN]: 'yes' } },
      });
      await lab().patch(named('Service/stable', namespace), {
        spec: { selector: { 'rollouts-pod-template-hash': 'abc' } },
      });
      const [old] = (await lab().get(hooks)).webhooks;
      await lab().patch(hooks, { webhooks: [{ ...old, clientConfig: { ...old.clientConfig, caBundle: CA } }] });
      await expectEmptyPlan(project);

      project.synthBundle(model(2), options);
      await expectApply(project);
      await expectEmptyPlan(project);
    });

    test("a webhook's resources, pod label and variable", async () => {
      const { metadata, spec } = (await get('Deployment/web')).spec.template;
      expect(metadata.labels['example.com/mesh']).toBe('on');
      const limits = { memory: '1Gi', 'ephemeral-storage': '1Gi' };
      expect(spec.containers).toMatchObject(Array(2).fill({ image: 'app:2', resources: { limits } }));
      expect((await get('Deployment/proxied')).spec.template.spec.containers[0].env).toEqual([
        { name: 'VERSION', value: '2' },
        { name: 'PROXY', value: 'proxy:3128' },
      ]);
    });

    test("a controller's annotation and label on a Secret", async () => {
      expect(await get('Secret/db')).toMatchObject({
        metadata: { annotations: { [SEEN]: 'yes' }, labels: { [SEEN]: 'yes', version: '2' } },
        data: { version: Buffer.from('2').toString('base64') },
      });
    });

    test('aggregated rules, and the finalizer that admission adds to ours', async () => {
      expect(await lab().get(role)).toMatchObject({ metadata: { labels: { version: '2' } }, rules });
      expect((await get('PersistentVolumeClaim/data')).metadata.finalizers.sort()).toEqual([
        'example.com/backup',
        'kubernetes.io/pvc-protection',
      ]);
    });

    test('an injected CA, which a webhook put ahead of it does not get', async () => {
      const { webhooks } = await lab().get(hooks);
      expect(webhooks.map(({ name, clientConfig }) => [name, clientConfig.caBundle])).toEqual([
        ['new.example.com', undefined],
        ['old.example.com', CA],
      ]);
    });

    test("a Rollout's hash in its Service's selector, or else the synth says which type to use", async () => {
      expect(warned).toEqual(resourceType === 'kubectl_manifest' ? [['cdktf/shared-field', 'Service/stable']] : []);
      expect((await get('Service/stable')).spec).toMatchObject({
        selector: { app: 'api', 'rollouts-pod-template-hash': 'abc' },
        ports: [{ port: 81 }],
      });
    });

    test("an HTTPS listener's defaults, which an HTTP listener put ahead of it does not get", async () => {
      const { listeners } = (await lab().get(gateway)).spec;
      expect(listeners.map(({ name, tls }) => [name, tls?.mode])).toEqual([
        ['http', undefined],
        ['https', 'Terminate'],
      ]);
    });
  },
);

test("a ClusterRole's own rules and a placeholder CA are warned of, and are not sent again while they stay the same", async () => {
  const project = terraformProject(lab());
  const hooks = {
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind: 'ValidatingWebhookConfiguration',
    metadata: { name: 'held' },
  };
  const clientConfig = { service: { namespace: 'default', name: 'hook' }, caBundle: 'Cg==' };
  const webhook = { name: 'a.example.com', admissionReviewVersions: ['v1'], sideEffects: 'None', clientConfig };
  const model = (version: string) =>
    bundle('app', { commonLabels: { version } }, [
      rawObject(hooks.apiVersion, hooks.kind, 'held', { webhooks: [webhook] }),
      clusterRole('held', {
        rules: [{ apiGroups: [''], resources: ['nodes'], verbs: ['get'] }],
        aggregationRule: {
          clusterRoleSelectors: [{ matchLabels: { 'rbac.authorization.k8s.io/aggregate-to-view': 'true' } }],
        },
      }),
    ]);
  const { diagnostics } = project.synthBundle(model('1')).compiled;
  expect(diagnostics.filter(({ code }) => code === 'cdktf/shared-field').map(({ pointer }) => pointer)).toEqual([
    ['webhooks', 0, 'clientConfig', 'caBundle'],
    ['rules'],
  ]);
  await expectApply(project);
  const role = { apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'ClusterRole', metadata: { name: 'held' } };
  await waitFor('the rules to be aggregated', async () => (await lab().get(role)).rules?.length > 1);
  await lab().patch(hooks, { webhooks: [{ ...webhook, clientConfig: { ...clientConfig, caBundle: CA } }] });

  project.synthBundle(model('2'));
  await expectApply(project);
  expect((await lab().get(hooks)).webhooks[0].clientConfig.caBundle).toBe(CA);
});

test.each([
  [{ apiGroup: 'v1', kind: 'PersistentVolumeClaim' }, false],
  [{ apiGroup: 'storage.k8s.io', kind: 'VolumeSnapshot' }, false],
  [{ kind: 'VolumeSnapshot' }, false],
  [{ apiGroup: 'snapshot.storage.k8s.io', kind: 'VolumeSnapshot' }, true],
  [{ kind: 'PersistentVolumeClaim' }, true],
])("the synth refuses a claim's dataSource %j exactly when the server drops it", async (source, isKept) => {
  const spec = {
    accessModes: ['ReadWriteOnce'],
    resources: { requests: { storage: '1Gi' } },
    dataSource: { ...source, name: 'a' },
  };
  const { body } = await lab().dryRun({ ...named('PersistentVolumeClaim/copy'), spec });
  expect('dataSource' in body.spec).toBe(isKept);
  const synth = () =>
    terraformProject(lab()).synthBundle(
      bundle('app', { namespace: 'default' }, [rawObject('v1', 'PersistentVolumeClaim', 'copy', { spec })]),
    );
  if (isKept) synth();
  else expect(synth).toThrow('drops a dataSource');
});
