import { object } from './originals';
import { otherKinds } from './other-kinds';

/** A valid object of the kind, with one field set to each of `values` in turn. */
function varied(kind: string, path: string, values: readonly unknown[]): any[] {
  return values.map((value) => {
    const copy = JSON.parse(JSON.stringify(otherKinds.findLast((each) => each.kind === kind)));
    const steps = path.split('.');
    steps.slice(0, -1).reduce((owner, step) => owner[step], copy)[steps.at(-1)!] = value;
    return copy;
  });
}

const main = { name: 'main', image: 'web' };
const text = { type: 'string' };
const SCHEMAS = [
  {},
  { type: 'array' },
  { type: 'array', items: {} },
  { type: 'array', items: { type: 'text' } },
  { type: 'array', items: text, 'x-kubernetes-list-type': 'set' },
  { type: 'array', items: text, uniqueItems: true },
  { type: 'object', additionalProperties: true, properties: { a: text } },
  { type: 'object', additionalProperties: false, properties: { a: text } },
  { type: 'object', additionalProperties: false },
  { type: 'object', additionalProperties: text },
  { type: 'object', properties: { a: text }, oneOf: [{ required: ['a'] }, { properties: { a: { minLength: 1 } } }] },
  { type: 'object', properties: { type: text, items: text, id: text, $ref: text } },
  { type: 'object', $schema: 'https://json-schema.org/schema' },
  { type: 'object', nullable: true, 'x-kubernetes-map-type': 'atomic' },
  { 'x-kubernetes-preserve-unknown-fields': true },
  { 'x-kubernetes-int-or-string': true, anyOf: [{ type: 'integer' }, text] },
];
const SCOPES = 'BestEffort NotBestEffort Terminating PriorityClass CrossNamespacePodAffinity VolumeAttributesClass';
const QUOTAS = 'pods limits.cpu requests.ephemeral-storage requests.storage hugepages-2Mi services count/jobs.batch';
const webhook = { clientConfig: { url: 'https://hook.example' }, conversionReviewVersions: ['v1'] };

/** Objects on both sides of rules that need several fields to agree. */
export const edges: readonly any[] = [
  ...['', '.properties.size'].flatMap((below) =>
    varied('CustomResourceDefinition', `spec.versions.0.schema.openAPIV3Schema${below}`, SCHEMAS),
  ),
  ...varied('CustomResourceDefinition', 'spec.conversion', [
    { strategy: 'None' },
    { strategy: 'Webhook' },
    { strategy: 'Webhook', webhook },
    { strategy: 'Webhook', webhook: { ...webhook, conversionReviewVersions: ['v2'] } },
  ]),
  ...varied(
    'CustomResourceDefinition',
    'spec.versions.0.additionalPrinterColumns',
    ['.spec.size', 'spec.size'].flatMap((jsonPath) =>
      ['date', 'text'].map((type) => [{ name: 'Size', type, jsonPath }]),
    ),
  ),
  ...varied(
    'CustomResourceDefinition',
    'spec.versions.0.subresources',
    ['.spec.size', '.status.size'].flatMap((specReplicasPath) =>
      ['', '.spec.a', '.metadata.a'].map((labelSelectorPath) => ({
        scale: { specReplicasPath, statusReplicasPath: '.status.size', labelSelectorPath },
      })),
    ),
  ),
  ...varied(
    'ResourceQuota',
    'spec',
    SCOPES.split(' ').flatMap((scope) => QUOTAS.split(' ').map((name) => ({ scopes: [scope], hard: { [name]: 2 } }))),
  ),
  ...varied('ResourceQuota', 'spec.scopes', [['BestEffort', 'NotBestEffort'], ['NotTerminating']]),
  ...varied('ResourceQuota', 'spec.hard.pods', ['0', '0.5', '1k', '999999u', '1001m']),
  ...varied('LimitRange', 'spec.limits.0', [
    ...['Container', 'Pod', 'PersistentVolumeClaim'].flatMap((type) =>
      ['cpu', 'storage', 'requests.cpu', 'example.com/gpu'].map((name) => ({ type, max: { [name]: 1 } })),
    ),
    ...['0.5', '1', '0.9999'].map((cpu) => ({ type: 'Container', maxLimitRequestRatio: { cpu } })),
  ]),
  ...varied('PersistentVolume', 'spec.csi.nodePublishSecretRef', [
    { name: 'a.b', namespace: 'default' },
    { name: 'a.b' },
    { name: 'a', namespace: 'a.b' },
  ]),
  ...varied('MutatingWebhookConfiguration', 'webhooks.0.clientConfig.service.path', [
    ...['', '/', '/mutate-v1-pod', '/a/b/', '/a.b/v1'],
    ...['//', '/a//b', '/Mutate', '/a_b', '/a?b=c'],
  ]),
  ...varied('MutatingWebhookConfiguration', 'webhooks.0.rules.0.resources', [
    ['*', 'pods/log'],
    ['*/*'],
    ['*/*', 'pods'],
  ]),
  ...varied('CSIDriver', 'metadata.name', ['x'.repeat(64), 'Disks.example.com']),
  ...['web-', 'web.-', '-'].flatMap((name) => [
    object('v1', 'ConfigMap', { metadata: { name: 'web', generateName: name } }),
    object('v1', 'Pod', { spec: { containers: [{ ...main, envFrom: [{ secretRef: { name } }] }] } }),
  ]),
  ...[{ stopSignal: 'SIGINT' }, { stopSignal: 'SIGINT', preStop: { sleep: { seconds: 1 } } }].map((lifecycle) =>
    object('v1', 'Pod', { spec: { containers: [main], initContainers: [{ ...main, name: 'setup', lifecycle }] } }),
  ),
  ...[1, 2].map((seconds) =>
    object('v1', 'Pod', {
      spec: {
        terminationGracePeriodSeconds: -1,
        containers: [{ ...main, lifecycle: { preStop: { sleep: { seconds } } } }],
      },
    }),
  ),
  ...['..', 'a/'].map((generateName) =>
    object('policy/v1', 'PodDisruptionBudget', { metadata: { name: 'web', generateName } }),
  ),
  ...[{ image: { reference: 'web' } }, { emptyDir: {} }].map((source) =>
    object('v1', 'Pod', {
      spec: {
        containers: [{ ...main, volumeMounts: [{ name: 'a', mountPath: '' }] }],
        volumes: [{ name: 'a', ...source }],
      },
    }),
  ),
  object('rbac.authorization.k8s.io/v1', 'Role', {
    rules: [{ apiGroups: [null], resources: ['pods'], verbs: ['get'] }],
  }),
  ...['args', 'env', 'ports', 'resizePolicy'].map((list) =>
    object('v1', 'Pod', { spec: { containers: [{ ...main, [list]: [null] }] } }),
  ),
  object('v1', 'Pod', { spec: { containers: [main], securityContext: { supplementalGroups: [null] } } }),
  ...[[], [104, 105], [256], ['a']].map((bytes) => object('v1', 'Secret', { data: { a: bytes } })),
];
