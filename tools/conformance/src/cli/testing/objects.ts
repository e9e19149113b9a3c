import type { Json } from '@kubeloom/lab';

const object = (apiVersion: string, kind: string, fields: Json): Json => ({
  apiVersion,
  kind,
  metadata: {},
  ...fields,
});

const containers = [
  {
    name: 'main',
    image: 'app:1',
    env: [
      { name: 'A', value: '1' },
      { name: 'B', value: '2' },
    ],
  },
];
const template = { metadata: { labels: { app: 'a', tier: 'b' } }, spec: { containers } };
const pods = { selector: { matchLabels: { app: 'a' } }, template };
const once = { spec: { restartPolicy: 'Never', containers } };
const claimSpec = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '2Gi' } } };
const roleRef = { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'view' };
const devices = { devices: { requests: [{ name: 'gpu', exactly: { deviceClassName: 'a' } }] } };
export const version = (name: string, storage: boolean): Json => ({
  name,
  served: true,
  storage,
  schema: { openAPIV3Schema: { type: 'object' } },
});

/** A small valid object of each kind, with no name yet. */
export const samples = {
  Deployment: object('apps/v1', 'Deployment', { spec: pods }),
  DaemonSet: object('apps/v1', 'DaemonSet', { spec: pods }),
  ReplicaSet: object('apps/v1', 'ReplicaSet', { spec: pods }),
  StatefulSet: object('apps/v1', 'StatefulSet', { spec: { ...pods, serviceName: 'a' } }),
  Claiming: object('apps/v1', 'StatefulSet', {
    spec: { ...pods, volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: claimSpec }] },
  }),
  ReplicationController: object('v1', 'ReplicationController', { spec: { selector: { app: 'a' }, template } }),
  ControllerRevision: object('apps/v1', 'ControllerRevision', { revision: 1, data: { a: 1 } }),
  Job: object('batch/v1', 'Job', { spec: { template: once } }),
  CronJob: object('batch/v1', 'CronJob', {
    spec: { schedule: '0 0 1 1 *', jobTemplate: { spec: { template: once } } },
  }),
  Pod: object('v1', 'Pod', { spec: { automountServiceAccountToken: false, containers } }),
  Service: object('v1', 'Service', { spec: { selector: { app: 'a' }, ports: [{ port: 80 }] } }),
  ConfigMap: object('v1', 'ConfigMap', { data: { a: '1' } }),
  Secret: object('v1', 'Secret', { stringData: { a: '1' } }),
  PersistentVolumeClaim: object('v1', 'PersistentVolumeClaim', { spec: claimSpec }),
  PersistentVolume: object('v1', 'PersistentVolume', {
    spec: {
      accessModes: ['ReadWriteOnce'],
      capacity: { storage: '1Gi' },
      csi: { driver: 'a.example', volumeHandle: 'a' },
    },
  }),
  ResourceQuota: object('v1', 'ResourceQuota', {
    spec: { hard: { pods: 1000 }, scopes: ['Terminating', 'BestEffort'] },
  }),
  Node: object('v1', 'Node', { spec: { unschedulable: true } }),
  RoleBinding: object('rbac.authorization.k8s.io/v1', 'RoleBinding', { roleRef }),
  ClusterRoleBinding: object('rbac.authorization.k8s.io/v1', 'ClusterRoleBinding', { roleRef }),
  PriorityClass: object('scheduling.k8s.io/v1', 'PriorityClass', { value: 1 }),
  RuntimeClass: object('node.k8s.io/v1', 'RuntimeClass', { handler: 'a' }),
  IngressClass: object('networking.k8s.io/v1', 'IngressClass', { spec: { controller: 'example.com/a' } }),
  IPAddress: object('networking.k8s.io/v1', 'IPAddress', {
    metadata: { name: '192.0.2.1' },
    spec: { parentRef: { resource: 'services', name: 'a' } },
  }),
  EndpointSlice: object('discovery.k8s.io/v1', 'EndpointSlice', { addressType: 'IPv4', endpoints: [] }),
  PodDisruptionBudget: object('policy/v1', 'PodDisruptionBudget', {
    spec: { maxUnavailable: 1, selector: pods.selector },
  }),
  StorageClass: object('storage.k8s.io/v1', 'StorageClass', { provisioner: 'a.example' }),
  VolumeAttributesClass: object('storage.k8s.io/v1', 'VolumeAttributesClass', {
    driverName: 'a.example',
    parameters: { a: '1' },
  }),
  CSIDriver: object('storage.k8s.io/v1', 'CSIDriver', { spec: {} }),
  CSIStorageCapacity: object('storage.k8s.io/v1', 'CSIStorageCapacity', { storageClassName: 'a' }),
  VolumeAttachment: object('storage.k8s.io/v1', 'VolumeAttachment', {
    spec: { attacher: 'a.example', nodeName: 'a', source: { persistentVolumeName: 'a' } },
  }),
  ResourceClaim: object('resource.k8s.io/v1', 'ResourceClaim', { spec: devices }),
  ResourceClaimTemplate: object('resource.k8s.io/v1', 'ResourceClaimTemplate', { spec: { spec: devices } }),
  CustomResourceDefinition: object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', {
    spec: { scope: 'Namespaced', names: { kind: 'Thing', plural: 'things' }, versions: [version('v1', true)] },
  }),
};

/** A sample, the edit, and what is set on it before. */
export type Case = [sample: keyof typeof samples, edit: Record<string, unknown>, before?: Record<string, unknown>];
