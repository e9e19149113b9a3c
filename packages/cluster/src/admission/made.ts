// The objects that a workload's controllers would send to the server.
import type { k8s, KubernetesObject, Pointer } from '@kubeloom/core';
import { asData, asList, isLate, valueAt, type Data, type Subject } from '@kubeloom/core/internal';
import { OTHERS, Stem, Unknown } from '@kubeloom/crds/internal';
import { daemonTolerations } from '../scheduler/tolerations';
import { jobLabels } from './admitted';
import { rangerMark } from './pod';
import { extend, LATE, MAYBE_SERVERS_OWN, SERVERS_OWN, serversText, structsIn, withUnknowns } from './unknowns';

export interface Made {
  readonly object: KubernetesObject;
  /** For a message, such as `its pods`. */
  readonly title: string;
  /** Where the subject has the field. */
  pointerOf(pointer: Pointer): Pointer;
}

const HASH = new Stem('', { what: 'a hash that a controller works out' });
const LONGEST_NAME = 63;
const RANDOM_LENGTH = 5;

/** The owner's name, a dash, and more. */
function nameAfter(name: unknown): Unknown {
  if (name instanceof Stem) return new Stem(name.start, { length: [name.length[0] + 2, Infinity] });
  return typeof name === 'string' ? new Stem(`${name}-`) : LATE;
}

/** The `generateName` of an owner's pods, and what the server makes of it. */
function generated(owner: unknown): Data {
  const generateName = typeof owner === 'string' ? `${owner}-` : owner instanceof Stem ? new Stem(owner.start) : LATE;
  if (typeof owner !== 'string' && !(owner instanceof Stem)) return { name: LATE, generateName };
  const [start, least] = owner instanceof Stem ? [owner.start, owner.length[0]] : [`${owner}-`, owner.length];
  const length = [Math.min(least + 1 + RANDOM_LENGTH, LONGEST_NAME), LONGEST_NAME] as const;
  return { name: new Stem(start.slice(0, LONGEST_NAME - RANDOM_LENGTH), { length }), generateName };
}

/** The metadata of an object that `owner` makes from a template's. */
function ownedBy(owner: Data, template: unknown, labels: Data = {}, annotations: Data = {}): Data {
  const { name, namespace } = asData(owner.metadata);
  const given = template instanceof Unknown ? { labels: template, annotations: template } : asData(template);
  const reference = {
    apiVersion: owner.apiVersion,
    kind: owner.kind,
    name,
    uid: serversText(),
    controller: true,
    blockOwnerDeletion: true,
  };
  return {
    name: nameAfter(name),
    namespace,
    labels: extend(given.labels ?? given[OTHERS], labels),
    annotations: extend(given.annotations ?? given[OTHERS], annotations),
    ownerReferences: [reference],
  };
}

function replicaSetOf(deployment: Data, isNew: boolean): Data {
  const { selector, template, replicas, minReadySeconds } = asData(deployment.spec);
  const hash = { 'pod-template-hash': HASH };
  const { metadata } = asData(template);
  const labels = extend(asData(metadata).labels, hash);
  const counts = ['desired-replicas', 'max-replicas', 'revision'].map((key) => [
    `deployment.kubernetes.io/${key}`,
    serversText(),
  ]);
  const { annotations } = asData(deployment.metadata);
  return {
    apiVersion: 'apps/v1',
    kind: 'ReplicaSet',
    metadata: ownedBy(deployment, { labels, annotations }, {}, Object.fromEntries(counts)),
    spec: {
      replicas: isNew ? replicas : SERVERS_OWN,
      minReadySeconds,
      selector: extend(selector, { matchLabels: extend(asData(selector).matchLabels, hash) }),
      template: extend(template, { metadata: extend(metadata, { labels }) }),
    },
  };
}

function jobOf(cronJob: Data): Data {
  const { metadata, spec } = asData(asData(cronJob.spec).jobTemplate);
  const stamp = { 'batch.kubernetes.io/cronjob-scheduled-timestamp': MAYBE_SERVERS_OWN };
  return { apiVersion: 'batch/v1', kind: 'Job', metadata: ownedBy(cronJob, metadata, {}, stamp), spec };
}

const claimTemplatesOf = (set: Data): Data[] => structsIn(asData(set.spec).volumeClaimTemplates);

function claimName({ metadata }: Data, set: Data): Unknown {
  const names = [asData(metadata).name, asData(set.metadata).name];
  return names.every((name) => typeof name === 'string') ? new Stem(`${names.join('-')}-`) : LATE;
}

function claimOf(template: Data, set: Data): Data {
  const { selector, persistentVolumeClaimRetentionPolicy: retention } = asData(set.spec);
  const metadata = ownedBy(set, template.metadata, asData(asData(selector).matchLabels));
  Object.assign(metadata, {
    name: claimName(template, set),
    ownerReferences: retention ? MAYBE_SERVERS_OWN : undefined,
  });
  return { apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata, spec: template.spec };
}

/** What a controller adds to its template. */
interface Additions {
  readonly labels?: Data;
  readonly annotations?: Data;
  readonly metadata?: Data;
  readonly spec?: Data;
}

function ofStatefulSet(set: Data, spec: Data): Additions {
  const name = nameAfter(asData(set.metadata).name);
  const templates = claimTemplatesOf(set);
  const claims = templates.map((each) => ({
    name: asData(each.metadata).name,
    persistentVolumeClaim: { claimName: claimName(each, set) },
  }));
  const others = structsIn(spec.volumes).filter((volume) => !claims.some((claim) => claim.name === volume.name));
  const unknown = [spec.volumes, asData(set.spec).volumeClaimTemplates].find((each) => each instanceof Unknown);
  return {
    labels: {
      'apps.kubernetes.io/pod-index': serversText(),
      'controller-revision-hash': HASH,
      'statefulset.kubernetes.io/pod-name': name,
    },
    metadata: { name },
    spec: { hostname: name, subdomain: asData(set.spec).serviceName, volumes: unknown ?? [...claims, ...others] },
  };
}

function ofDaemonSet(_: Data, spec: Data): Additions {
  const added = daemonTolerations(spec.hostNetwork) as Data[];
  const same = (a: Data, b: Data): boolean =>
    a.key === b.key && a.effect === b.effect && a.operator === b.operator && a.value === b.value;
  const own = structsIn(spec.tolerations);
  const node = {
    nodeSelectorTerms: [{ matchFields: [{ key: 'metadata.name', operator: 'In', values: [serversText()] }] }],
  };
  const nodeAffinity = extend(asData(spec.affinity).nodeAffinity, {
    requiredDuringSchedulingIgnoredDuringExecution: node,
  });
  return {
    labels: { 'controller-revision-hash': HASH, 'pod-template-generation': serversText() },
    spec: {
      affinity: extend(spec.affinity, { nodeAffinity }),
      tolerations:
        spec.tolerations instanceof Unknown
          ? spec.tolerations
          : [
              ...own.map((each) => added.find((other) => same(each, other)) ?? each),
              ...added.filter((each) => !own.some((other) => same(each, other))),
            ],
    },
  };
}

function ofJob(job: Data, spec: Data): Additions {
  const { name } = asData(job.metadata);
  const { completionMode, backoffLimitPerIndex } = asData(job.spec);
  const plain = { labels: jobLabels(job.spec, name), metadata: { finalizers: ['batch.kubernetes.io/job-tracking'] } };
  if (completionMode === undefined || completionMode === 'NonIndexed') return plain;
  const key = 'batch.kubernetes.io/job-completion-index';
  const variable = {
    name: 'JOB_COMPLETION_INDEX',
    valueFrom: { fieldRef: { apiVersion: 'v1', fieldPath: `metadata.labels['${key}']` } },
  };
  const withIndex = (list: unknown): unknown =>
    Array.isArray(list)
      ? list.map((each) =>
          structsIn(asData(each).env).some(({ name }) => name === variable.name)
            ? each
            : extend(each, { env: extend(asData(each).env, [variable]) }),
        )
      : list;
  const failures =
    backoffLimitPerIndex === undefined ? {} : { 'batch.kubernetes.io/job-index-failure-count': serversText() };
  return {
    ...plain,
    labels: { ...plain.labels, [key]: serversText() },
    metadata: { ...plain.metadata, name: generated(name).name, generateName: nameAfter(name) },
    annotations: { [key]: serversText(), ...failures },
    spec: {
      hostname: nameAfter(name),
      containers: withIndex(spec.containers),
      initContainers: withIndex(spec.initContainers),
    },
  };
}

const OPERATORS_OWN = new Unknown('what an operator adds to its pods');
const ofOperator = (): Additions => ({
  metadata: { name: SERVERS_OWN, generateName: OPERATORS_OWN, ownerReferences: OPERATORS_OWN },
  labels: { [OTHERS]: OPERATORS_OWN },
  annotations: { [OTHERS]: OPERATORS_OWN },
});

const ADDITIONS: Readonly<Record<string, (owner: Data, spec: Data) => Additions>> = {
  StatefulSet: ofStatefulSet,
  DaemonSet: ofDaemonSet,
  Job: ofJob,
};

function podOf(owner: Data, { info, podTemplate }: Subject, given: k8s.Pod): Data {
  const spec = asData(withUnknowns(given.spec));
  const template = info.builtIn
    ? valueAt(owner, ['spec', 'template', 'metadata'])
    : withUnknowns(podTemplate?.metadata);
  const added = (info.builtIn ? ADDITIONS[String(owner.kind)] : ofOperator)?.(owner, spec) ?? {};
  const metadata = ownedBy(owner, template, added.labels, {
    ...added.annotations,
    ...rangerMark(asData(podTemplate?.spec), spec),
  });
  const { finalizers } = asData(template);
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: {
      ...metadata,
      ...generated(asData(owner.metadata).name),
      ...added.metadata,
      finalizers: extend(finalizers, asList(added.metadata?.finalizers)),
    },
    spec: { ...spec, ...added.spec },
  };
}

/** In the order in which they are made. @param isNew - Whether the subject does not exist yet, nor its claims. */
export function madeBy(subject: Subject, pod: k8s.Pod, isNew: boolean): Made[] {
  const { info, podTemplate } = subject;
  if (!podTemplate || podTemplate.pointer.length === 0 || isLate(pod.spec)) return [];
  const object: Data = withUnknowns(subject.object);
  const made = (each: Data, title: string, pointerOf: Made['pointerOf']): Made => ({
    object: each as KubernetesObject,
    title,
    pointerOf,
  });
  const under =
    (...at: Pointer) =>
    (pointer: Pointer): Pointer => [...at, ...pointer];
  const kind = info.builtIn && info.kind;
  const between =
    kind === 'Deployment'
      ? [
          made(replicaSetOf(object, isNew), 'its ReplicaSet', (at) =>
            at[0] === 'metadata' && at[1] === 'labels' ? ['spec', 'template', ...at] : at,
          ),
        ]
      : kind === 'CronJob'
        ? [made(jobOf(object), 'its Jobs', under('spec', 'jobTemplate'))]
        : [];
  const claims = (kind === 'StatefulSet' && isNew ? claimTemplatesOf(object) : []).map((template, index) =>
    made(claimOf(template, object), 'its claims', under('spec', 'volumeClaimTemplates', index)),
  );
  const own = podOf(between[0]?.object ?? object, subject, pod);
  const inTemplate = ([top, list, index, ...rest]: Pointer): Pointer => {
    // A StatefulSet puts its claims before the template's volumes.
    const name = list === 'volumes' && typeof index === 'number' && valueAt(own, ['spec', list, index, 'name']);
    const step = name ? asList(podTemplate.spec.volumes).findIndex((volume) => asData(volume).name === name) : index;
    return [...podTemplate.pointer, ...[top, list, step].filter((each) => each !== undefined), ...rest];
  };
  return [...between, ...claims, made(own, 'its pods', inTemplate)];
}
