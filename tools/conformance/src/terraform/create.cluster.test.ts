import { CdktfBundle } from '@kubeloom/cdktf';
import {
  bundle,
  configMap,
  cronJob,
  daemonSet,
  deployment,
  job,
  namespace,
  persistentVolumeClaim,
  pod,
  raw,
  secret,
  serviceAccount,
  statefulSet,
  volume,
} from '@kubeloom/core';
import { expectEmptyPlan, terraformProject } from '../testing';
import { containerOf, main, named, rawDeployment, rawObject, useLab } from './testing/objects';
import { testScenarios } from './testing/scenarios';

const lab = useLab({});

const service = (name: string, spec: object) =>
  rawObject('v1', 'Service', name, { spec: { selector: { app: name }, ...spec } });
const policy = (name: string, spec: object) => rawObject('networking.k8s.io/v1', 'NetworkPolicy', name, { spec });
const cpuLimit = (name: string, divisor?: string) => ({
  name,
  valueFrom: { resourceFieldRef: { resource: 'limits.cpu', divisor } },
});

describe('a first apply', () => {
  testScenarios(
    lab,
    { namespace: 'create' },
    {
      'takes quantities that the server rewrites': {
        items: ({ name }) =>
          rawDeployment(name, {
            container: {
              resources: {
                limits: { cpu: '1000m', memory: '1.5Gi', 'ephemeral-storage': '1000M', 'example.com/gadget': '1000' },
                requests: { cpu: '0.5', memory: '1024Mi' },
              },
              env: [cpuLimit('CPU', '1000m')],
            },
          }),
        check: ([web]) =>
          expect(containerOf(web).resources).toEqual({
            limits: { cpu: '1', memory: '1536Mi', 'ephemeral-storage': '1G', 'example.com/gadget': '1k' },
            requests: { cpu: '500m', memory: '1Gi' },
          }),
      },
      'takes any divisor, and a quantity that is a number': ({ name }) =>
        rawDeployment(name, {
          container: {
            resources: { limits: { cpu: 1 } },
            env: [cpuLimit('A', '1'), cpuLimit('B', '0'), cpuLimit('C', '1m'), cpuLimit('D')],
          },
        }),
      'takes an empty variable': {
        items: ({ name }) => rawDeployment(name, { container: { env: [{ name: 'EMPTY', value: '' }] } }),
        check: ([web]) => expect(containerOf(web).env).toEqual([{ name: 'EMPTY' }]),
      },
      'takes each false that the server drops': ({ name }) => [
        rawDeployment(name, {
          spec: { paused: false },
          pod: {
            hostNetwork: false,
            hostPID: false,
            hostIPC: false,
            volumes: [{ name: 'v', persistentVolumeClaim: { claimName: 'c', readOnly: false } }],
          },
          container: {
            stdin: false,
            stdinOnce: false,
            tty: false,
            volumeMounts: [{ name: 'v', mountPath: '/v', readOnly: false }],
          },
        }),
        service(name, { ports: [{ port: 80 }], publishNotReadyAddresses: false }),
      ],
      'takes each 0 that the server drops or replaces': ({ name }) => [
        rawDeployment(name, {
          spec: { minReadySeconds: 0 },
          container: {
            ports: [{ containerPort: 80, hostPort: 0 }],
            readinessProbe: { tcpSocket: { port: 80 }, initialDelaySeconds: 0, timeoutSeconds: 0 },
          },
        }),
        service(name, { type: 'NodePort', ports: [{ port: 80, nodePort: 0 }] }),
      ],
      'takes each empty string that the server drops or replaces': ({ name }) => [
        rawDeployment(name, {
          pod: {
            priorityClassName: '',
            tolerations: [{ key: '', operator: 'Exists', value: '', effect: '' }],
            volumes: [{ name: 'v', emptyDir: { medium: '' } }],
          },
          container: { workingDir: '', volumeMounts: [{ name: 'v', mountPath: '/v', subPath: '' }] },
        }),
        service(name, { clusterIP: '', ports: [{ port: 80 }] }),
        rawObject('rbac.authorization.k8s.io/v1', 'RoleBinding', name, {
          roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'view' },
          subjects: [{ apiGroup: '', kind: 'ServiceAccount', name: 'default', namespace: 'default' }],
        }),
      ],
      'keeps each false, 0 and empty string that means something': {
        items: ({ name }) => [
          rawDeployment(name, {
            spec: {
              replicas: 0,
              revisionHistoryLimit: 0,
              strategy: { rollingUpdate: { maxSurge: 0, maxUnavailable: 1 } },
            },
            pod: {
              automountServiceAccountToken: false,
              enableServiceLinks: false,
              shareProcessNamespace: false,
              hostUsers: false,
              setHostnameAsFQDN: false,
              terminationGracePeriodSeconds: 0,
              tolerations: [{ key: 'k', operator: 'Exists', effect: 'NoExecute', tolerationSeconds: 0 }],
            },
            container: {
              args: ['', 'x'],
              envFrom: [{ configMapRef: { name, optional: false } }],
              securityContext: {
                privileged: false,
                allowPrivilegeEscalation: false,
                readOnlyRootFilesystem: false,
                runAsNonRoot: false,
                runAsUser: 0,
              },
            },
          }),
          configMap(name, { data: { EMPTY: '' }, immutable: false }),
          cronJob(name, {
            ...main(),
            schedule: '0 3 * * *',
            suspend: false,
            successfulJobsHistoryLimit: 0,
            job: { backoffLimit: 0 },
          }),
          persistentVolumeClaim(name, { storage: '1Gi', storageClassName: '' }),
          deployment(`${name}-b`, {
            ...main({ resources: { requests: { cpu: 1 } } }),
            strategy: { rollingUpdate: { maxUnavailable: 0 } },
            autoscale: { max: 3, cpuPercent: 50, behavior: { scaleDown: { stabilizationWindowSeconds: 0 } } },
          }),
        ],
        check(live) {
          const web = live.find(({ kind }) => kind === 'Deployment');
          expect(web.spec).toMatchObject({
            replicas: 0,
            template: { spec: { enableServiceLinks: false, terminationGracePeriodSeconds: 0 } },
          });
          expect(containerOf(web)).toMatchObject({
            args: ['', 'x'],
            securityContext: { runAsUser: 0, privileged: false },
          });
          expect(live.find(({ kind }) => kind === 'PersistentVolumeClaim').spec.storageClassName).toBe('');
        },
      },
      'takes empty lists': ({ name }) => [
        rawDeployment(name, { pod: { volumes: [] }, container: { env: [], args: [] } }),
        policy(name, { podSelector: {}, ingress: [] }),
        rawObject('rbac.authorization.k8s.io/v1', 'Role', name, { rules: [] }),
      ],
      'takes empty maps': ({ name }) => [
        rawDeployment(name, {
          template: { annotations: {} },
          pod: { nodeSelector: {} },
          container: { resources: { limits: {} } },
        }),
        rawObject('v1', 'ConfigMap', name, { data: {} }),
        policy(name, { podSelector: { matchLabels: {} } }),
      ],
      'keeps empty structs': {
        items: ({ name }) => [
          policy(name, { podSelector: {}, ingress: [{}, { from: [{ namespaceSelector: {} }] }] }),
          rawObject('policy/v1', 'PodDisruptionBudget', name, { spec: { selector: {}, maxUnavailable: 1 } }),
          rawDeployment(name, {
            pod: { securityContext: {}, volumes: [{ name: 'v', emptyDir: {} }] },
            container: { resources: {} },
          }),
        ],
        check([network, budget]) {
          expect(network.spec.ingress).toEqual([{}, { from: [{ namespaceSelector: {} }] }]);
          expect(budget.spec.selector).toEqual({});
        },
      },
      'takes nulls': ({ name }) =>
        rawDeployment(name, {
          template: { creationTimestamp: null },
          spec: { replicas: null },
          pod: { nodeSelector: { a: 'b', c: null } },
        }),
      'takes numbers, names and percentages where either may stand, and one port on two protocols': ({ name }) => [
        rawDeployment(name, {
          spec: { strategy: { rollingUpdate: { maxSurge: '25%' } } },
          container: {
            ports: [{ name: 'http', containerPort: 80 }, { containerPort: 53 }, { containerPort: 53, protocol: 'UDP' }],
          },
        }),
        service(name, {
          ports: [
            { name: 'a', port: 80, targetPort: 80 },
            { name: 'b', port: 81, targetPort: 'http' },
            { name: 'tcp', port: 53 },
            { name: 'udp', port: 53, protocol: 'UDP' },
          ],
        }),
      ],
      'takes a manifest that has a status': ({ name }) =>
        rawObject('v1', 'Service', name, { spec: { ports: [{ port: 80 }] }, status: { loadBalancer: {} } }),
      'makes a Job whose pods have labels': ({ name }) => job(name, { ...main(), pod: { labels: { team: 'a' } } }),
      'makes a Pod that has volumes and no token': ({ name }) =>
        pod(name, main({ mounts: { '/tmp': volume.emptyDir() } })),
      'makes a Pod that has a token, tolerations and limits, and no volume of its own': ({ name }) =>
        pod(name, {
          ...main({ resources: { limits: { cpu: 1, memory: '1Gi' }, requests: { cpu: 0.5 } } }),
          pod: { automountServiceAccountToken: true, tolerations: [{ key: 'k', operator: 'Exists' }] },
        }),
      'makes a Secret from text and from bytes': {
        items: ({ name }) => secret(name, { stringData: { text: 'e\u0301 ${x}', empty: '' }, data: { bytes: '/wD+' } }),
        check: ([made]) =>
          expect(made.data).toEqual({ text: Buffer.from('e\u0301 ${x}').toString('base64'), empty: '', bytes: '/wD+' }),
      },
      'makes each other common kind': ({ name }) => [
        serviceAccount(name, { rules: [{ apiGroups: [''], resources: ['pods'], verbs: ['get'] }] }),
        statefulSet(name, {
          ...main({ ports: { db: 5432 }, mounts: { '/data': { volume: 'data' } } }),
          volumeClaimTemplates: { data: { storage: '0.5Gi' } },
          headless: true,
          disruption: { maxUnavailable: 1 },
          network: { allowFrom: ['self'] },
        }),
        daemonSet(`${name}-agent`, { ...main({ ports: { http: 8080 } }), expose: { type: 'LoadBalancer' } }),
        rawObject('networking.k8s.io/v1', 'Ingress', name, {
          spec: { defaultBackend: { service: { name, port: { number: 5432 } } } },
        }),
      ],
    },
  );
});

describe('objects that need something first', () => {
  const definition = raw({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'widgets.example.com' },
    spec: {
      group: 'example.com',
      scope: 'Namespaced',
      names: { kind: 'Widget', plural: 'widgets' },
      versions: [
        {
          name: 'v1',
          served: true,
          storage: true,
          schema: {
            openAPIV3Schema: {
              type: 'object',
              properties: { spec: { type: 'object', properties: { size: { type: 'integer' } } } },
            },
          },
        },
      ],
    },
  });
  const widget = rawObject('example.com/v1', 'Widget', 'one', { spec: { size: 0 } });
  const view = raw({
    apiVersion: 'rbac.authorization.k8s.io/v1',
    kind: 'ClusterRole',
    metadata: { name: 'look', namespace: 'stray' },
  });
  let log: string[];

  beforeAll(async () => {
    const project = terraformProject(lab());
    project.synth((stack) => {
      new CdktfBundle(
        stack,
        'fresh',
        bundle('fresh', { namespace: 'fresh' }, [configMap('a'), secret('b'), namespace('fresh'), definition, view]),
      );
      const account = serviceAccount('default', { automountServiceAccountToken: false });
      new CdktfBundle(stack, 'account', bundle('account', { namespace: 'default' }, [account]), { adopt: true });
    });
    const applied = await project.apply();
    expect(applied.errors).toEqual([]);
    await expectEmptyPlan(project);
    log = applied.log;
  });

  test('a Namespace is complete before anything in it is begun', () => {
    const complete = log.findIndex((line) => line.includes('namespace_fresh: Creation complete'));
    const begun = log.flatMap((line, index) => (/_fresh_[ab]: Creating/.test(line) ? [index] : []));
    expect(begun).toHaveLength(2);
    expect(complete).toBeGreaterThan(0);
    expect(Math.min(...begun)).toBeGreaterThan(complete);
  });

  test('a cluster-scoped object loses its namespace', async () => {
    expect(
      await lab().get({ apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'ClusterRole', metadata: { name: 'look' } }),
    ).toBeDefined();
  });

  test('the default ServiceAccount is adopted', async () => {
    expect((await lab().get(named('ServiceAccount/default'))).automountServiceAccountToken).toBe(false);
  });

  test('a custom resource is refused beside its definition, and applies after it', async () => {
    const project = terraformProject(lab());
    expect(() => project.synthBundle(bundle('both', { namespace: 'fresh' }, [definition, widget]))).toThrow(
      'cdktf/crd-with-resource',
    );
    const [object] = project.synthBundle(bundle('widget', { namespace: 'fresh' }, [widget])).compiled.objects;
    expect((await project.apply()).errors).toEqual([]);
    expect((await lab().get(object!)).spec).toEqual({ size: 0 });
  });
});
