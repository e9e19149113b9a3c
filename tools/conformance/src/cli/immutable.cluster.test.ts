import { kubeloom } from '@kubeloom/cli';
import { startLab, type Json, type Lab } from '@kubeloom/lab';
import { edited, listOf, predict } from './testing/command';
import { samples, version, type Case } from './testing/objects';

const POD = 'spec.template.spec';
const IMAGE = { [`${POD}.containers.0.image`]: 'app:2' };
const SELECTOR = { 'spec.selector.matchLabels.tier': 'b' };
const INDEXED = { 'spec.completionMode': 'Indexed', 'spec.completions': 2, 'spec.parallelism': 2 };
const SUSPENDED = { 'spec.suspend': true };
const BALANCER = { 'spec.type': 'LoadBalancer' };
const LOCAL = { ...BALANCER, 'spec.externalTrafficPolicy': 'Local' };
const HEADLESS = { 'spec.clusterIP': 'None' };
const GATED = { 'spec.schedulingGates': [{ name: 'a' }, { name: 'b' }] };
const FROZEN = { immutable: true };
const STORAGE = 'spec.resources.requests.storage';
const terms = (zone: string) => ({
  nodeSelectorTerms: [{ matchExpressions: [{ key: 'zone', operator: 'In', values: [zone] }] }],
});
const toleration = (tolerationSeconds: number) => [
  { key: 'a', operator: 'Exists', effect: 'NoExecute', tolerationSeconds },
];

const REFUSED: Case[] = [
  ['Deployment', SELECTOR],
  ['DaemonSet', SELECTOR],
  ['ReplicaSet', SELECTOR],
  ['StatefulSet', SELECTOR],
  ['StatefulSet', { 'spec.serviceName': 'b' }],
  ['StatefulSet', { 'spec.serviceName': undefined }],
  ['StatefulSet', { 'spec.podManagementPolicy': 'Parallel' }],
  ['Claiming', { [`spec.volumeClaimTemplates.0.${STORAGE}`]: '3Gi' }],
  ['Claiming', { 'spec.volumeClaimTemplates.0.metadata.labels': { a: 'b' } }],
  ['Claiming', { 'spec.volumeClaimTemplates': undefined }],
  ['ControllerRevision', { 'data.a': 2 }],
  ['Job', IMAGE],
  ['Job', IMAGE, SUSPENDED],
  ['Job', { 'spec.template.metadata.labels': { a: 'b' } }],
  ['Job', { [`${POD}.nodeSelector`]: { a: 'b' } }],
  [
    'Job',
    { [`${POD}.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution`]: [{ topologyKey: 'a' }] },
    SUSPENDED,
  ],
  ['Job', { 'spec.completions': 2 }],
  ['Job', { 'spec.completions': undefined }, { 'spec.completions': 2 }],
  ['Job', { 'spec.completions': 1 }, { 'spec.parallelism': 2 }],
  ['Job', { 'spec.parallelism': undefined }, { 'spec.parallelism': 2 }],
  ['Job', { 'spec.completions': undefined }, { 'spec.completions': 1, 'spec.parallelism': 2 }],
  ['Job', { 'spec.completions': 3 }, INDEXED],
  ['Job', { 'spec.completionMode': undefined }, INDEXED],
  ['Job', { 'spec.backoffLimitPerIndex': 1 }, INDEXED],
  ['Job', { 'spec.successPolicy': { rules: [{ succeededCount: 1 }] } }, INDEXED],
  [
    'Job',
    { 'spec.podFailurePolicy': { rules: [{ action: 'FailJob', onExitCodes: { operator: 'In', values: [1] } }] } },
    { 'spec.podReplacementPolicy': 'Failed' },
  ],
  ['Job', { 'spec.managedBy': 'example.com/a' }],
  [
    'Job',
    SELECTOR,
    {
      'spec.manualSelector': true,
      'spec.selector.matchLabels': { app: 'a' },
      'spec.template.metadata.labels': { app: 'a', tier: 'b' },
    },
  ],
  ['Pod', { 'spec.containers.0.env.0.value': '3' }],
  ['Pod', { 'spec.containers.0.resources.requests.cpu': 1 }],
  ['Pod', { 'spec.containers.1': { name: 'b', image: 'b:1' } }],
  ['Pod', { 'spec.initContainers': [{ name: 'b', image: 'b:1' }] }],
  ['Pod', { 'spec.restartPolicy': 'Never' }],
  ['Pod', { 'spec.nodeSelector': { a: 'b' } }],
  ['Pod', { 'spec.nodeSelector.a': 'c' }, { ...GATED, 'spec.nodeSelector': { a: 'b' } }],
  ['Pod', GATED],
  ['Pod', { 'spec.tolerations': undefined }, { 'spec.tolerations': toleration(1) }],
  ['Pod', { 'spec.activeDeadlineSeconds': 900 }, { 'spec.activeDeadlineSeconds': 600 }],
  ['Pod', { 'spec.activeDeadlineSeconds': undefined }, { 'spec.activeDeadlineSeconds': 600 }],
  ['Service', HEADLESS],
  ['Service', { 'spec.clusterIP': '10.96.0.5' }],
  ['Service', { 'spec.clusterIP': '10.96.0.7' }, { 'spec.clusterIP': '10.96.0.6' }],
  ['Service', { 'spec.clusterIP': '10.96.0.8' }, HEADLESS],
  ['Service', { 'spec.clusterIP': undefined, 'spec.type': 'NodePort' }, HEADLESS],
  ['Service', { 'spec.ipFamilies': ['IPv6'] }, { 'spec.ipFamilies': ['IPv4'] }],
  ['Service', { 'spec.loadBalancerClass': 'example.com/a' }, BALANCER],
  ['Service', { 'spec.loadBalancerClass': undefined }, { ...BALANCER, 'spec.loadBalancerClass': 'example.com/a' }],
  ['Service', { 'spec.healthCheckNodePort': 30002 }, { ...LOCAL, 'spec.healthCheckNodePort': 30001 }],
  ['ConfigMap', { 'data.a': '2' }, FROZEN],
  ['ConfigMap', { 'binaryData.b': 'YQ==' }, FROZEN],
  ['ConfigMap', { immutable: undefined }, FROZEN],
  ['Secret', { 'stringData.a': '2' }, FROZEN],
  ['Secret', { type: 'example.com/a' }],
  ['PersistentVolumeClaim', { [STORAGE]: '1Gi' }],
  ['PersistentVolumeClaim', { 'spec.accessModes': ['ReadWriteMany'] }],
  ['PersistentVolumeClaim', { 'spec.volumeMode': 'Block' }],
  ['PersistentVolumeClaim', { 'spec.storageClassName': 'b' }, { 'spec.storageClassName': 'a' }],
  ['PersistentVolumeClaim', { 'spec.volumeName': 'b' }, { 'spec.volumeName': 'a' }],
  ['PersistentVolume', { 'spec.csi.volumeHandle': 'b' }],
  ['PersistentVolume', { 'spec.csi': undefined, 'spec.hostPath.path': '/a' }],
  ['PersistentVolume', { 'spec.volumeMode': 'Block' }],
  ['PersistentVolume', { 'spec.nodeAffinity.required': terms('b') }, { 'spec.nodeAffinity.required': terms('a') }],
  ['ResourceQuota', { 'spec.scopes': ['Terminating'] }],
  ['Node', { 'spec.providerID': 'b' }, { 'spec.providerID': 'a' }],
  ['Node', { 'spec.podCIDRs': ['10.2.0.0/24'], 'spec.podCIDR': '10.2.0.0/24' }, { 'spec.podCIDR': '10.1.0.0/24' }],
  ['RoleBinding', { 'roleRef.name': 'edit' }],
  ['ClusterRoleBinding', { 'roleRef.name': 'edit' }],
  ['PriorityClass', { value: 2 }],
  ['PriorityClass', { preemptionPolicy: 'Never' }],
  ['RuntimeClass', { handler: 'b' }],
  ['IngressClass', { 'spec.controller': 'example.com/b' }],
  ['IPAddress', { 'spec.parentRef.name': 'b' }],
  ['EndpointSlice', { addressType: 'IPv6' }],
  ['StorageClass', { provisioner: 'b.example' }],
  ['StorageClass', { parameters: { a: '1' } }],
  ['StorageClass', { reclaimPolicy: 'Retain' }],
  ['StorageClass', { volumeBindingMode: 'WaitForFirstConsumer' }],
  ['VolumeAttributesClass', { driverName: 'b.example' }],
  ['VolumeAttributesClass', { 'parameters.a': '2' }],
  ['CSIDriver', { 'spec.attachRequired': false }],
  ['CSIDriver', { 'spec.volumeLifecycleModes': ['Ephemeral'] }],
  ['CSIStorageCapacity', { storageClassName: 'b' }],
  ['CSIStorageCapacity', { 'nodeTopology.matchLabels': { a: 'b' } }],
  ['VolumeAttachment', { 'spec.nodeName': 'b' }],
  ['ResourceClaim', { 'spec.devices.requests.0.exactly.deviceClassName': 'b' }],
  ['ResourceClaimTemplate', { 'spec.spec.devices.requests.0.exactly.deviceClassName': 'b' }],
  ['CustomResourceDefinition', { 'spec.scope': 'Cluster' }],
  ['CustomResourceDefinition', { 'spec.names.kind': 'Other' }],
  ['CustomResourceDefinition', { 'spec.versions': [version('v2', true)] }],
];

const ACCEPTED: Case[] = [
  ['Deployment', { ...IMAGE, 'spec.template.metadata.labels.tier': 'c', 'spec.strategy.type': 'Recreate' }],
  ['DaemonSet', IMAGE],
  ['ReplicationController', { 'spec.selector.tier': 'b' }],
  [
    'StatefulSet',
    {
      ...IMAGE,
      'spec.replicas': 2,
      'spec.minReadySeconds': 1,
      'spec.ordinals.start': 1,
      'spec.revisionHistoryLimit': 1,
    },
  ],
  [
    'StatefulSet',
    { 'spec.podManagementPolicy': 'OrderedReady', 'spec.persistentVolumeClaimRetentionPolicy.whenScaled': 'Delete' },
  ],
  [
    'Claiming',
    {
      ...IMAGE,
      [`spec.volumeClaimTemplates.0.${STORAGE}`]: '2048Mi',
      'spec.volumeClaimTemplates.0.spec.volumeMode': 'Filesystem',
    },
  ],
  [
    'Job',
    {
      'spec.parallelism': 2,
      'spec.backoffLimit': 1,
      'spec.activeDeadlineSeconds': 9,
      'spec.ttlSecondsAfterFinished': 9,
      ...SUSPENDED,
    },
  ],
  ['Job', { 'spec.parallelism': 2, 'spec.completions': 1 }],
  ['Job', { 'spec.parallelism': 3 }, { 'spec.parallelism': 2 }],
  ['Job', { 'spec.parallelism': 3, 'spec.completions': 3 }, INDEXED],
  [
    'Job',
    {
      [`${POD}.nodeSelector`]: { a: 'b' },
      [`${POD}.tolerations`]: toleration(1),
      'spec.template.metadata.labels': { a: 'b' },
    },
    SUSPENDED,
  ],
  ['Job', { [`${POD}.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution`]: terms('a') }, SUSPENDED],
  ['CronJob', { [`spec.jobTemplate.${POD}.containers.0.image`]: 'app:2', 'spec.jobTemplate.spec.completions': 2 }],
  ['Pod', { 'spec.containers.0.image': 'app:2', 'metadata.labels': { a: 'b' }, 'spec.activeDeadlineSeconds': 600 }],
  ['Pod', { 'spec.schedulingGates': [{ name: 'b' }], 'spec.nodeSelector': { a: 'b' } }, GATED],
  ['Service', { 'spec.type': 'NodePort', 'spec.ports.0.port': 81, 'spec.selector.app': 'b' }],
  ['Service', { ...BALANCER, 'spec.loadBalancerClass': 'example.com/a' }],
  ['Service', { 'spec.clusterIP': undefined }, { 'spec.clusterIP': '10.96.0.9' }],
  ['Service', { 'spec.clusterIP': undefined }, HEADLESS],
  ['Service', { 'spec.type': 'ExternalName', 'spec.externalName': 'a.example' }],
  [
    'Service',
    { 'spec.type': undefined, 'spec.externalName': undefined, ...HEADLESS },
    { 'spec.type': 'ExternalName', 'spec.externalName': 'a.example' },
  ],
  ['ConfigMap', { 'data.a': '2', ...FROZEN }],
  ['ConfigMap', { 'metadata.labels': { a: 'b' } }, FROZEN],
  ['Secret', { stringData: undefined, data: { a: 'MQ==' }, type: 'Opaque', 'metadata.labels': { a: 'b' } }, FROZEN],
  ['PersistentVolumeClaim', { 'spec.storageClassName': 'a' }],
  ['PersistentVolumeClaim', { 'spec.volumeName': 'a' }],
  [
    'PersistentVolume',
    {
      'spec.capacity.storage': '2Gi',
      'spec.accessModes': ['ReadWriteMany'],
      'spec.mountOptions': ['ro'],
      'spec.storageClassName': 'a',
    },
  ],
  [
    'PersistentVolume',
    { 'spec.nodeAffinity.required': terms('a'), 'spec.csi.controllerExpandSecretRef': { name: 'a', namespace: 'a' } },
  ],
  ['ResourceQuota', { 'spec.scopes': ['BestEffort', 'Terminating'], 'spec.hard.pods': 999 }],
  ['Node', { 'spec.providerID': 'a' }],
  ['RoleBinding', { subjects: [{ kind: 'User', name: 'a' }] }],
  ['PriorityClass', { description: 'a', preemptionPolicy: 'PreemptLowerPriority' }],
  ['PodDisruptionBudget', SELECTOR],
  ['StorageClass', { allowVolumeExpansion: true, mountOptions: ['ro'], reclaimPolicy: 'Delete' }],
  ['CSIDriver', { 'spec.podInfoOnMount': true, 'spec.fsGroupPolicy': 'File' }],
  ['CustomResourceDefinition', { 'spec.versions': [version('v1', false), version('v2', true)] }],
];

const titleOf = (edit: object) => JSON.stringify(edit, (_, value) => value ?? null);

const cases = [...REFUSED, ...ACCEPTED].map(([sample, edit, before = {}], index) => {
  const group = `case-${index}.example`;
  const identity =
    sample === 'CustomResourceDefinition'
      ? { 'metadata.name': `things.${group}`, 'spec.group': group }
      : { 'metadata.name': samples[sample].metadata.name ?? `case-${index}` };
  const old = edited(samples[sample], { ...identity, ...before });
  const title = `${sample} ${titleOf(edit)} after ${JSON.stringify(before)}`;
  return { title, old, next: edited(old, edit), name: old.metadata.name as string, refused: index < REFUSED.length };
});

let lab: Lab;
let predictions: Json[];
let applied: string;

beforeAll(async () => {
  lab = await startLab();
  const [olds, nexts] = [listOf(cases.map(({ old }) => old)), listOf(cases.map(({ next }) => next))];
  predictions = await predict(olds, nexts);
  await lab.kubectl(['apply', '-f', '-'], olds);
  await lab.kubectl(['wait', '--for=condition=Established', 'crd', '--all']);
  const before = await Promise.all(cases.map(({ old }) => lab.get(old)));
  applied = await lab.kubectl(['apply', '-f', '-'], nexts).then(() => '', String);
  const record = (object: Json) => object.metadata.annotations['kubectl.kubernetes.io/last-applied-configuration'];
  for (const [index, each] of cases.entries())
    Object.assign(each, { wasTaken: record(await lab.get(each.old)) !== record(before[index]) });
});
afterAll(() => lab?.stop());

test('the server refuses the edits as changes, and each edited object is fit to create', async () => {
  expect(applied).toContain('is immutable');
  const { stdout } = await kubeloom(['check', '-', '--format', 'json'], listOf(cases.map(({ next }) => next)));
  expect(JSON.parse(stdout).diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
});

test.each(cases)('diff and the server agree on $title', (each) => {
  const { refused } = predictions.find(({ object }) => object === `${each.old.kind}/${each.name}`);
  expect({ predicted: refused.length > 0, server: !(each as Json).wasTaken }).toEqual({
    predicted: each.refused,
    server: each.refused,
  });
});
