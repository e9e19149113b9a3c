import { isDeepStrictEqual } from 'node:util';
import { isReference } from '../intents/intent';
import type { Extension } from '../resolve/reader';
import { extended, type Data, type Pointer } from '../values/data';
import { lowerContainers } from './container';
import type { LowerContext } from './context';
import { lowerScheduling } from './scheduling';
import type { Pods } from './selector';
import { Volumes } from './volumes';

export const TEMPLATE_FIELDS = ['labels', 'annotations', 'metadata'];

const POD: Extension = {
  struct: 'PodSpec',
  own: [...TEMPLATE_FIELDS, 'imagePullSecrets'],
  replaced: {
    containers: 'Put `containers` beside `pod`, not in it',
    initContainers: 'Put `initContainers` beside `pod`, not in it',
    volumes: 'Put `volumes` beside `pod`, not in it',
  },
};

/** The metadata of a pod, Job or claim template, over the labels that it must have. */
export function templateMetadata(fields: Data, labels: Data, prop: Pointer, context: LowerContext): Data | undefined {
  const { labels: misplaced, annotations, ...rest } = context.map(fields.metadata, [...prop, 'metadata']);
  if (misplaced !== undefined || annotations !== undefined) {
    const fix = 'Put `labels` and `annotations` beside `metadata`, not in it.';
    context.fail('schema/unknown-field', [...prop, 'metadata'], 'Labels and annotations are not taken here.', fix);
  }
  const all = extended(labels, context.map(fields.labels, [...prop, 'labels']));
  const metadata = extended(rest, {
    labels: Object.keys(all).length > 0 ? all : undefined,
    annotations: fields.annotations,
  });
  return Object.values(metadata).some((value) => value !== undefined) ? metadata : undefined;
}

export function lowerPullSecrets(given: unknown, prop: Pointer, context: LowerContext): unknown[] | undefined {
  if (given === undefined) return undefined;
  return context
    .list(given, prop)
    .map((each, index) => (isReference(each) ? { name: context.nameIn(each, 'Secret', [...prop, index]) } : each));
}

/** The pod template of every kind of workload. */
export function lowerPodTemplate(
  props: Data,
  self: Pods,
  context: LowerContext,
): { metadata: Data | undefined; spec: Data } {
  const pod = context.map(props.pod, ['pod']);
  const volumes = new Volumes(props, context);
  const initContainers = lowerContainers(props, 'initContainers', volumes, context);
  const containers = lowerContainers(props, 'containers', volumes, context);
  const runsToCompletion = self.id.kind === 'Job' || self.id.kind === 'CronJob';
  const spec: Data = {
    serviceAccountName: context.nameIn(props.serviceAccount, 'ServiceAccount', ['serviceAccount']),
    // Kubernetes' default, Always, is one that a Job may not have.
    restartPolicy: runsToCompletion ? 'Never' : undefined,
    ...context.rest(pod, POD, ['pod']),
    imagePullSecrets: lowerPullSecrets(pod.imagePullSecrets, ['pod', 'imagePullSecrets'], context),
    ...lowerScheduling(props.scheduling, pod, self, context),
    initContainers: initContainers.length > 0 ? initContainers : undefined,
    containers,
    volumes: volumes.all.length > 0 ? volumes.all : undefined,
  };
  // Several layers may well ask for the same toleration.
  if (Array.isArray(spec.tolerations)) spec.tolerations = distinct(spec.tolerations);
  return { metadata: templateMetadata(pod, self.labels, ['pod'], context), spec };
}

function distinct(items: readonly unknown[]): unknown[] {
  return items.filter((item, index) => items.findIndex((other) => isDeepStrictEqual(item, other)) === index);
}
