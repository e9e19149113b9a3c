// What the server stores with a warning, because it does not do what it seems to.
import { show } from '../../diagnostics/wording';
import type * as K from '../../generated/types';
import { allContainers } from '../walk/containers';
import type { Cursor } from '../walk/cursor';
import { struct, type Seen } from '../walk/spec';
import { isEmpty, repeats } from './combinators';

const NEWER_LABELS = new Map([
  ['beta.kubernetes.io/arch', 'kubernetes.io/arch'],
  ['beta.kubernetes.io/os', 'kubernetes.io/os'],
  ['beta.kubernetes.io/instance-type', 'node.kubernetes.io/instance-type'],
  ['failure-domain.beta.kubernetes.io/region', 'topology.kubernetes.io/region'],
  ['failure-domain.beta.kubernetes.io/zone', 'topology.kubernetes.io/zone'],
  ['node-role.kubernetes.io/master', 'node-role.kubernetes.io/control-plane'],
]);

/** By the minor version that no longer mounts them. */
const REMOVED_VOLUMES = new Map([
  ['photonPersistentDisk', 16],
  ['scaleIO', 22],
  ['flocker', 25],
  ['storageos', 25],
  ['quobyte', 25],
  ['glusterfs', 26],
  ['cephfs', 31],
  ['rbd', 31],
]);

function checkNodeLabel(key: string | null | undefined, at: Cursor, ...steps: string[]): void {
  const newer = key && NEWER_LABELS.get(key);
  if (newer)
    at.report(
      'api/deprecated',
      `The node label ${show(key)} is deprecated, and newer nodes may lack it.`,
      `Use ${show(newer)}.`,
      ...steps,
    );
}

function volumeIsMounted(volume: Seen<K.Volume>, at: Cursor): void {
  for (const type in volume) {
    const since = REMOVED_VOLUMES.get(type);
    if (!since || !volume[type as keyof K.Volume] || (at.scope.kubernetesMinor ?? Infinity) < since) continue;
    const message = `From Kubernetes 1.${since} on, the kubelet has no driver for ${type}, so the pod cannot start.`;
    at.report('volume/disabled-type', message, 'Use a claim, through the CSI driver of that storage.', type);
  }
}

/** The field that has taken the place of an annotation, unless the pod sets it too. */
function fieldFor(annotation: string, pod: Seen<K.PodSpec>): string | undefined {
  if (annotation === 'scheduler.alpha.kubernetes.io/critical-pod') return 'priorityClassName';
  if (/^security\.alpha\.kubernetes\.io\/(unsafe-)?sysctls$/.test(annotation)) return 'securityContext.sysctls';
  const [isSeccomp, ofContainer, name] =
    /^(container\.)?seccomp\.security\.alpha\.kubernetes\.io\/(.+)/.exec(annotation) ?? [];
  if (!isSeccomp) return undefined;
  const holder = ofContainer ? allContainers(pod).find((each) => each.name === name) : name === 'pod' && pod;
  return holder && holder.securityContext !== null && holder.securityContext?.seccompProfile === undefined
    ? 'securityContext.seccompProfile'
    : undefined;
}

function annotationsAreRead({ metadata, spec }: Seen<K.PodTemplateSpec>, at: Cursor): void {
  for (const key in metadata?.annotations) {
    const field = spec && key.includes('.alpha.') && fieldFor(key, spec);
    if (field)
      at.report(
        'api/ignored-field',
        'Kubernetes no longer reads this annotation.',
        `Set ${field} instead.`,
        'metadata',
        'annotations',
        key,
      );
  }
}

function podIsAsMeant({ nodeSelector, hostAliases, imagePullSecrets }: Seen<K.PodSpec>, at: Cursor): void {
  for (const key in nodeSelector) checkNodeLabel(key, at, 'nodeSelector', key);
  const repeated =
    (list: string) =>
    (index: number, value: string): void =>
      at.report(
        'apply/duplicate-key',
        `${list} has ${show(value)} twice, which server-side apply rejects.`,
        'Make one item of the two.',
        list,
        index,
      );
  if (hostAliases) repeats(hostAliases, ({ ip }) => ip, repeated('hostAliases'));
  if (imagePullSecrets) repeats(imagePullSecrets, ({ name }) => name, repeated('imagePullSecrets'));
}

function serviceIsAsMeant(service: Seen<K.ServiceSpec>, at: Cursor): void {
  const { type, clusterIP, externalName, externalIPs, loadBalancerIP, sessionAffinity } = service;
  const ignored = (field: keyof K.ServiceSpec, where: string, fix = 'Remove it.'): void =>
    at.report('api/ignored-field', `${field} has no effect ${where}.`, fix, field);
  if (externalName && type !== null && type !== 'ExternalName')
    ignored('externalName', 'unless type is "ExternalName"', 'Set type, or remove it.');
  const where =
    type === 'ExternalName' ? 'on an ExternalName Service' : clusterIP === 'None' && 'on a headless Service';
  if (!where) return;
  if (externalIPs !== null && !isEmpty(externalIPs)) ignored('externalIPs', where);
  if (loadBalancerIP) ignored('loadBalancerIP', where);
  if (sessionAffinity === 'ClientIP') ignored('sessionAffinity', where);
}

function hasSelector({ labelSelector }: Seen<K.PodAffinityTerm | K.TopologySpreadConstraint>, at: Cursor): void {
  if (labelSelector !== undefined) return;
  const message = 'There is no labelSelector, so this matches no pod.';
  at.report('scheduling/selects-nothing', message, 'Give the labels of the pods that it is about.', 'labelSelector');
}

export const serverWarningSpecs = [
  struct<K.PodSpec>('PodSpec', { rules: [podIsAsMeant] }),
  ...['Pod', 'PodTemplateSpec'].map((name) => struct<K.PodTemplateSpec>(name, { rules: [annotationsAreRead] })),
  struct<K.Volume>('Volume', { rules: [volumeIsMounted] }),
  struct<K.ServiceSpec>('ServiceSpec', { rules: [serviceIsAsMeant] }),
  struct<K.NodeSelectorRequirement>('NodeSelectorRequirement', {
    rules: [({ key, operator }, at) => !/Not/.test(operator ?? '') && checkNodeLabel(key, at, 'key')],
  }),
  ...['PodAffinityTerm', 'TopologySpreadConstraint'].map((name) =>
    struct<K.PodAffinityTerm>(name, {
      rules: [hasSelector, ({ topologyKey }, at) => checkNodeLabel(topologyKey, at, 'topologyKey')],
    }),
  ),
  struct<K.ContainerPort>('ContainerPort', {
    rules: [
      ({ hostIP, hostPort }, at) => {
        if (!hostIP || hostPort !== undefined) return;
        at.report(
          'api/ignored-field',
          'hostIP has no effect without hostPort.',
          'Set hostPort, or remove it.',
          'hostIP',
        );
      },
    ],
  }),
  struct<K.LifecycleHandler>('LifecycleHandler', {
    rules: [
      ({ tcpSocket }, at) =>
        tcpSocket &&
        at.report(
          'api/deprecated',
          'The kubelet cannot run a tcpSocket hook, so it always fails.',
          'Use exec, httpGet or sleep.',
          'tcpSocket',
        ),
    ],
  }),
];
