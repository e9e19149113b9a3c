import { kindSchema } from '@kubeloom/core/internal';
import { claim, plainPod, pods } from './pods';

const labels = { app: 'web' };
const selector = { matchLabels: labels };
const RBAC = 'rbac.authorization.k8s.io';

export function object(apiVersion: string, kind: string, body: object): any {
  const namespace = kindSchema(apiVersion, kind)!.namespaced ? { namespace: 'default' } : {};
  return {
    apiVersion,
    kind,
    metadata: { name: 'web', ...namespace, labels, annotations: { 'example.com/team': 'shop' } },
    ...body,
  };
}

const template = (spec: object = plainPod) => ({ metadata: { labels }, spec });
const once = template({ ...plainPod, restartPolicy: 'Never' });
const apps = (kind: string, spec: object) =>
  object('apps/v1', kind, { spec: { selector, template: template(), ...spec } });
const service = (spec: object) => object('v1', 'Service', { spec });
const secret = (type: string, data: object) => object('v1', 'Secret', { type, data });
const ports = [
  { name: 'http', port: 80, targetPort: 'http', appProtocol: 'http' },
  { name: 'dns', port: 53, protocol: 'UDP' },
];
const backend = { service: { name: 'web', port: { number: 80 } } };
const metric = { name: 'requests', selector };
const scaleTargetRef = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' };
const rule = { apiGroups: [''], resources: ['pods'], verbs: ['get'], resourceNames: ['web'] };
const subjects = [
  { kind: 'ServiceAccount', name: 'web', namespace: 'default' },
  { kind: 'Group', name: 'ops', apiGroup: RBAC },
];

const indexedJob = {
  template: once,
  completionMode: 'Indexed',
  completions: 5,
  parallelism: 2,
  backoffLimitPerIndex: 1,
  maxFailedIndexes: 2,
  successPolicy: { rules: [{ succeededIndexes: '0,2-3', succeededCount: 2 }] },
  podFailurePolicy: {
    rules: [
      { action: 'FailIndex', onExitCodes: { containerName: 'main', operator: 'In', values: [1, 42] } },
      { action: 'Ignore', onPodConditions: [{ type: 'DisruptionTarget', status: 'True' }] },
    ],
  },
};

/** Valid objects to mutate: pods, by themselves and in a Deployment, and every kind that an intent can make. */
export const originals: readonly any[] = [
  ...pods.map((spec) => object('v1', 'Pod', { spec })),
  ...pods.map((spec) => apps('Deployment', { template: template(spec) })),
  apps('Deployment', {
    replicas: 3,
    minReadySeconds: 5,
    progressDeadlineSeconds: 60,
    strategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge: '25%', maxUnavailable: 0 } },
  }),
  apps('DaemonSet', {
    updateStrategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge: 0, maxUnavailable: '10%' } },
  }),
  apps('ReplicaSet', { replicas: 2 }),
  apps('StatefulSet', {
    serviceName: 'web',
    ordinals: { start: 1 },
    updateStrategy: { type: 'RollingUpdate', rollingUpdate: { partition: 1 } },
    persistentVolumeClaimRetentionPolicy: { whenDeleted: 'Delete' },
    volumeClaimTemplates: [{ metadata: { name: 'data', labels }, spec: claim }],
    template: template({
      containers: [{ ...plainPod.containers[0], volumeMounts: [{ name: 'data', mountPath: '/data' }] }],
    }),
  }),
  object('batch/v1', 'Job', { spec: { template: once, backoffLimit: 2, ttlSecondsAfterFinished: 60 } }),
  object('batch/v1', 'Job', { spec: { template: once, manualSelector: true, selector } }),
  object('batch/v1', 'Job', { spec: indexedJob }),
  object('batch/v1', 'CronJob', {
    spec: {
      schedule: '30 2 * * 1-5',
      timeZone: 'Europe/Paris',
      concurrencyPolicy: 'Forbid',
      jobTemplate: { metadata: { labels }, spec: { template: once } },
    },
  }),
  object('batch/v1', 'CronJob', { spec: { schedule: '@daily', jobTemplate: { spec: indexedJob } } }),
  service({
    selector: labels,
    ports,
    sessionAffinity: 'ClientIP',
    sessionAffinityConfig: { clientIP: { timeoutSeconds: 600 } },
  }),
  service({ selector: labels, clusterIP: 'None' }),
  service({ selector: labels, type: 'NodePort', ports: [{ port: 80, nodePort: 30080 }], externalIPs: ['192.0.2.1'] }),
  service({
    selector: labels,
    type: 'LoadBalancer',
    ports,
    externalTrafficPolicy: 'Local',
    loadBalancerSourceRanges: ['10.0.0.0/8'],
    loadBalancerClass: 'example.com/lb',
  }),
  service({ type: 'ExternalName', externalName: 'db.example' }),
  object('networking.k8s.io/v1', 'Ingress', {
    spec: {
      ingressClassName: 'nginx',
      defaultBackend: { resource: { apiGroup: 'example.com', kind: 'Bucket', name: 'static' } },
      tls: [{ hosts: ['shop.example'], secretName: 'tls' }],
      rules: [
        {
          host: 'shop.example',
          http: {
            paths: [
              { path: '/', pathType: 'Prefix', backend },
              { pathType: 'ImplementationSpecific', backend: { service: { name: 'api', port: { name: 'http' } } } },
            ],
          },
        },
      ],
    },
  }),
  object('networking.k8s.io/v1', 'NetworkPolicy', {
    spec: {
      podSelector: selector,
      policyTypes: ['Ingress', 'Egress'],
      ingress: [{ from: [{ podSelector: selector, namespaceSelector: {} }], ports: [{ port: 'http' }] }],
      egress: [
        {
          to: [{ ipBlock: { cidr: '10.0.0.0/8', except: ['10.1.0.0/16'] } }],
          ports: [{ port: 8000, endPort: 8080, protocol: 'TCP' }],
        },
      ],
    },
  }),
  object('autoscaling/v2', 'HorizontalPodAutoscaler', {
    spec: {
      scaleTargetRef,
      minReplicas: 2,
      maxReplicas: 10,
      metrics: [
        { type: 'Resource', resource: { name: 'cpu', target: { type: 'Utilization', averageUtilization: 70 } } },
      ],
      behavior: {
        scaleDown: {
          stabilizationWindowSeconds: 60,
          selectPolicy: 'Min',
          policies: [{ type: 'Pods', value: 1, periodSeconds: 60 }],
        },
      },
    },
  }),
  object('autoscaling/v2', 'HorizontalPodAutoscaler', {
    spec: {
      scaleTargetRef,
      maxReplicas: 10,
      metrics: [
        { type: 'Pods', pods: { metric, target: { type: 'AverageValue', averageValue: '10' } } },
        {
          type: 'Object',
          object: { metric, describedObject: { kind: 'Service', name: 'web' }, target: { type: 'Value', value: '1k' } },
        },
        { type: 'External', external: { metric, target: { type: 'Value', value: '30' } } },
        {
          type: 'ContainerResource',
          containerResource: {
            name: 'memory',
            container: 'main',
            target: { type: 'AverageValue', averageValue: '1Gi' },
          },
        },
      ],
    },
  }),
  object('autoscaling/v1', 'HorizontalPodAutoscaler', {
    spec: { scaleTargetRef, minReplicas: 2, maxReplicas: 5, targetCPUUtilizationPercentage: 70 },
  }),
  object('policy/v1', 'PodDisruptionBudget', {
    spec: { selector, maxUnavailable: '25%', unhealthyPodEvictionPolicy: 'AlwaysAllow' },
  }),
  object('v1', 'PersistentVolumeClaim', {
    spec: {
      ...claim,
      selector,
      dataSource: { apiGroup: 'snapshot.storage.k8s.io', kind: 'VolumeSnapshot', name: 'nightly' },
    },
  }),
  object('v1', 'ConfigMap', { data: { 'web.toml': 'a = 1' }, binaryData: { logo: 'AAEC' } }),
  secret('Opaque', { token: 'YQ==' }),
  secret('kubernetes.io/tls', { 'tls.crt': 'YQ==', 'tls.key': 'YQ==' }),
  secret('kubernetes.io/dockerconfigjson', { '.dockerconfigjson': 'e30=' }),
  object('v1', 'ServiceAccount', { imagePullSecrets: [{ name: 'registry' }] }),
  object('v1', 'Namespace', {}),
  object('scheduling.k8s.io/v1', 'PriorityClass', { value: 1000, preemptionPolicy: 'Never' }),
  object(`${RBAC}/v1`, 'Role', { rules: [rule] }),
  object(`${RBAC}/v1`, 'ClusterRole', {
    rules: [rule, { nonResourceURLs: ['/metrics'], verbs: ['get'] }],
    aggregationRule: { clusterRoleSelectors: [selector] },
  }),
  object(`${RBAC}/v1`, 'RoleBinding', { subjects, roleRef: { apiGroup: RBAC, kind: 'Role', name: 'web' } }),
  object(`${RBAC}/v1`, 'ClusterRoleBinding', {
    subjects,
    roleRef: { apiGroup: RBAC, kind: 'ClusterRole', name: 'web' },
  }),
];
