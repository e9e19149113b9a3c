import { isDeepStrictEqual } from 'node:util';
import { fieldOf, mapItems } from '../expressions';
import type * as k8s from '../generated/types';
import { isReference } from '../intents/intent';
import { extended, type Data, type Pointer } from '../values/data';
import { lowerContainers } from './container';
import type { LowerContext } from './context';
import type { Draft } from './lowering';
import type { TemplateProps } from './props/common';
import type { WorkloadProps } from './props/workloads';
import { lowerScheduling } from './scheduling';
import type { Pods } from './selector';
import { Volumes } from './volumes';

/** The metadata of a pod, Job or claim template, over the labels that it must have. */
export function templateMetadata({ labels, annotations, metadata }: TemplateProps, needed: Data): Data | undefined {
  // The pods must keep the labels that select them, whatever an open map has.
  const all = extended(needed, labels);
  const whole = extended(metadata, { labels: Object.keys(all).length > 0 ? all : undefined, annotations });
  return Object.values(whole).some((value) => value !== undefined) ? whole : undefined;
}

export function lowerPullSecrets(
  given: readonly unknown[] | undefined,
  prop: Pointer,
  context: LowerContext,
): unknown[] | undefined {
  return (
    given &&
    mapItems(given, (each, index) =>
      isReference(each) ? { name: context.nameIn(each, 'Secret', [...prop, index]) } : each,
    )
  );
}

/**
 * The pod template of every kind of workload.
 * @param claims - The names of the workload's claim templates, which no other volume may take.
 */
export function lowerPodTemplate(
  props: WorkloadProps,
  self: Pods,
  context: LowerContext,
  claims: readonly string[] = [],
): { metadata: Data | undefined; spec: Draft<k8s.PodSpec> } {
  const { pod } = props;
  const volumes = new Volumes(props.volumes, claims, context);
  const grace = fieldOf(pod.rest, 'terminationGracePeriodSeconds');
  const initContainers = lowerContainers(props.initContainers, volumes, grace, context);
  const containers = lowerContainers(props.containers, volumes, grace, context);
  const { all } = volumes;
  const spec: Draft<k8s.PodSpec> = {
    serviceAccountName: context.nameIn(props.serviceAccount, 'ServiceAccount', ['serviceAccount']),
    // Kubernetes' default, Always, is one that a Job may not have.
    restartPolicy: self.info.runsToCompletion ? 'Never' : undefined,
    ...pod.rest,
    imagePullSecrets: lowerPullSecrets(pod.imagePullSecrets, ['pod', 'imagePullSecrets'], context),
    ...lowerScheduling(props.scheduling, pod.rest, self, context),
    initContainers: initContainers.length > 0 ? initContainers : undefined,
    containers,
    volumes: all.length > 0 ? all : undefined,
  };
  // Several layers may well ask for the same toleration.
  if (Array.isArray(spec.tolerations)) spec.tolerations = distinct(spec.tolerations);
  return { metadata: templateMetadata(pod, self.labels), spec };
}

function distinct(items: readonly unknown[]): unknown[] {
  return items.filter((item, index) => items.findIndex((other) => isDeepStrictEqual(item, other)) === index);
}
