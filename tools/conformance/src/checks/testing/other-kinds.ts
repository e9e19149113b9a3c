import { object } from './originals';

const ADMISSION = 'admissionregistration.k8s.io/v1';
const rules = [{ operations: ['CREATE'], apiGroups: ['example.com'], apiVersions: ['v1'], resources: ['widgets'] }];
const service = { name: 'hook', namespace: 'default', port: 443 };
const webhooks = [
  {
    name: 'widgets.example.com',
    admissionReviewVersions: ['v1'],
    sideEffects: 'None',
    clientConfig: { service },
    rules,
  },
];
const named = (name: string, unnamed: any) => ({ ...unnamed, metadata: { ...unnamed.metadata, name } });
const nodeAffinity = {
  required: { nodeSelectorTerms: [{ matchExpressions: [{ key: 'disk', operator: 'In', values: ['ssd'] }] }] },
};
const volume = { accessModes: ['ReadWriteOnce'], capacity: { storage: '1Gi' }, storageClassName: 'fast' };

/** Valid objects of kinds that only `raw` can make. We know fewer of their rules, and must still invent none. */
export const otherKinds: readonly any[] = [
  object('v1', 'PersistentVolume', { spec: { ...volume, local: { path: '/mnt/disk' }, nodeAffinity } }),
  object('v1', 'PersistentVolume', { spec: { ...volume, csi: { driver: 'disks.example.com', volumeHandle: 'one' } } }),
  object('storage.k8s.io/v1', 'StorageClass', {
    provisioner: 'example.com/disks',
    parameters: { type: 'ssd' },
    allowedTopologies: [{ matchLabelExpressions: [{ key: 'zone', values: ['a'] }] }],
  }),
  object('storage.k8s.io/v1', 'CSIDriver', {
    spec: { volumeLifecycleModes: ['Persistent'], tokenRequests: [{ audience: 'vault' }] },
  }),
  object('v1', 'ResourceQuota', {
    spec: {
      hard: { pods: '10', 'requests.cpu': '4' },
      scopeSelector: { matchExpressions: [{ scopeName: 'PriorityClass', operator: 'In', values: ['high'] }] },
    },
  }),
  object('v1', 'LimitRange', {
    spec: { limits: [{ type: 'Container', min: { cpu: '100m' }, default: { cpu: '1' }, max: { cpu: '2' } }] },
  }),
  object('v1', 'Endpoints', { subsets: [{ addresses: [{ ip: '192.0.2.1' }], ports: [{ name: 'http', port: 80 }] }] }),
  object('discovery.k8s.io/v1', 'EndpointSlice', {
    addressType: 'IPv4',
    endpoints: [{ addresses: ['192.0.2.1'] }],
    ports: [{ name: 'http', port: 80 }],
  }),
  object('v1', 'ReplicationController', {
    spec: {
      selector: { app: 'web' },
      template: { metadata: { labels: { app: 'web' } }, spec: { containers: [{ name: 'main', image: 'web' }] } },
    },
  }),
  object('networking.k8s.io/v1', 'IngressClass', {
    spec: { controller: 'example.com/ingress', parameters: { kind: 'Settings', name: 'web' } },
  }),
  object('node.k8s.io/v1', 'RuntimeClass', { handler: 'sandbox', scheduling: { nodeSelector: { sandbox: 'yes' } } }),
  object('coordination.k8s.io/v1', 'Lease', { spec: { holderIdentity: 'web' } }),
  object(ADMISSION, 'ValidatingWebhookConfiguration', { webhooks }),
  object(ADMISSION, 'MutatingWebhookConfiguration', { webhooks }),
  object(ADMISSION, 'ValidatingAdmissionPolicy', {
    spec: { matchConstraints: { resourceRules: rules }, validations: [{ expression: 'true' }] },
  }),
  object(ADMISSION, 'ValidatingAdmissionPolicyBinding', { spec: { policyName: 'web', validationActions: ['Deny'] } }),
  named(
    'v1.example.com',
    object('apiregistration.k8s.io/v1', 'APIService', {
      spec: { group: 'example.com', version: 'v1', groupPriorityMinimum: 100, versionPriority: 10, service },
    }),
  ),
  named(
    'widgets.example.com',
    object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', {
      spec: {
        group: 'example.com',
        scope: 'Namespaced',
        names: { kind: 'Widget', plural: 'widgets' },
        versions: [
          {
            name: 'v1',
            served: true,
            storage: true,
            schema: { openAPIV3Schema: { type: 'object', properties: { size: { type: 'integer' } } } },
          },
        ],
      },
    }),
  ),
];
