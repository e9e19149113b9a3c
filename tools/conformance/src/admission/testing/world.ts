// A real server with real objects in it, and what their real controllers have made of them.
import { bundle, compile, raw } from '@kubeloom/core';
import { kindSchema, podTemplateOf } from '@kubeloom/core/internal';
import { waitFor, type Json, type Lab } from '@kubeloom/lab';
import { inBatches } from '../../checks/testing/verdict';
import { PARAMS, TIERS, type Sample } from './policies';

const NAMESPACES = ['n0', 'n1', 'n2'];
export const CONTROLLERS = [
  'deployment',
  'replicaset',
  'replicationcontroller',
  'statefulset',
  'daemonset',
  'job',
  'cronjob',
];

/** One object of a bundle. */
export interface Case {
  readonly object: Json;
  /** What its controllers sent to the server, in order. */
  readonly made: readonly Json[];
  /** It and those, as admission sees them. */
  readonly samples: readonly Sample[];
  readonly isLive: boolean;
}

const named = (apiVersion: string, kind: string, name: string, rest: Json = {}, metadata: Json = {}): Json => ({
  apiVersion,
  kind,
  ...rest,
  metadata: { name, ...metadata },
});
const isDefault = (kind: string) => ({ annotations: { [`${kind}class.kubernetes.io/is-default-class`]: 'true' } });

/** Each of these makes one of the server's mutating plugins do something. */
const FURNITURE = [
  named('v1', 'Node', 'node', {}, { labels: { 'kubernetes.io/os': 'linux' } }),
  named('scheduling.k8s.io/v1', 'PriorityClass', 'usual', { value: 10, globalDefault: true }),
  named('storage.k8s.io/v1', 'StorageClass', 'usual', { provisioner: 'disks.example' }, isDefault('storage')),
  named(
    'networking.k8s.io/v1',
    'IngressClass',
    'usual',
    { spec: { controller: 'proxy.example/in' } },
    isDefault('ingress'),
  ),
  named(
    'v1',
    'LimitRange',
    'usual',
    { spec: { limits: [{ type: 'Container', defaultRequest: { cpu: '1m' } }] } },
    { namespace: 'n1' },
  ),
  ...PARAMS,
];

/** With a name of its own in one of our namespaces, and with one pod that the lab's node can take. */
function prepared(given: Json, index: number): Json {
  const object = JSON.parse(JSON.stringify(given));
  const { kind, spec } = object;
  const namespace =
    kindSchema(object.apiVersion, kind)?.namespaced === false ? undefined : NAMESPACES[index % NAMESPACES.length];
  const pod = podTemplateOf(object)?.spec as Json;
  object.metadata = {
    ...object.metadata,
    namespace,
    ...(pod && { name: `${object.metadata.name.slice(0, 30)}x${index}` }),
  };
  if (!pod) return object;
  if (spec?.replicas !== undefined) spec.replicas = 1;
  if (kind === 'CronJob')
    Object.assign(spec, { schedule: '0 0 1 1 *', startingDeadlineSeconds: undefined, suspend: undefined });
  // A Deployment would adopt one that has its labels.
  if (kind === 'ReplicaSet') object.metadata.labels = { owner: 'none' };
  if (kind === 'DaemonSet')
    for (const key of ['nodeSelector', 'nodeName', 'affinity']) Reflect.deleteProperty(pod, key);
  for (const key of ['priorityClassName', 'runtimeClassName', 'priority', 'preemptionPolicy', 'overhead'])
    Reflect.deleteProperty(pod, key);
  const { objects, diagnostics } = compile(bundle('one', {}, [raw(object)]));
  return diagnostics.some(({ severity }) => severity === 'error') ? undefined : objects[0];
}

/** As its controller sent it. */
function asSent({
  metadata: { uid, resourceVersion, managedFields, creationTimestamp, ...metadata },
  status,
  ...rest
}: Json): Json {
  const object = JSON.parse(JSON.stringify({ ...rest, metadata }));
  if (object.kind !== 'Job' || object.spec.manualSelector) return object;
  delete object.spec.selector;
  const { labels } = object.spec.template.metadata;
  if (JSON.stringify(labels) === JSON.stringify(metadata.labels)) delete object.metadata.labels;
  for (const key of ['controller-uid', 'job-name'])
    for (const prefix of ['', 'batch.kubernetes.io/']) Reflect.deleteProperty(labels, prefix + key);
  return object;
}

const MADE = [
  ['apps/v1', 'ReplicaSet'],
  ['batch/v1', 'Job'],
  ['v1', 'PersistentVolumeClaim'],
  ['v1', 'Pod'],
] as const;

function madeBy(owner: Json, all: readonly Json[]): Json[] {
  const child = all.find(
    ({ kind, metadata }) =>
      kind !== 'PersistentVolumeClaim' && metadata.ownerReferences?.[0].uid === owner.metadata.uid,
  );
  if (!child) return [];
  const claims = (owner.spec.volumeClaimTemplates ?? []).map(({ metadata }: Json) =>
    all.find((each) => each.metadata.name === `${metadata.name}-${child.metadata.name}`),
  );
  return [...claims, child, ...madeBy(child, all)];
}

/** The cases of those objects that the server takes. */
export async function populate(lab: Lab, objects: readonly Json[]): Promise<Case[]> {
  for (const [index, name] of NAMESPACES.entries())
    await lab.createNamespace(name, index < TIERS.length ? { tier: TIERS[index]! } : {});
  for (const object of FURNITURE) await lab.create(object);
  const all = objects.map(prepared).filter(Boolean);
  for (const [index, object] of all.entries()) {
    const name = (podTemplateOf(object)?.spec as Json)?.serviceAccountName;
    const traits = [{}, { automountServiceAccountToken: false }, { imagePullSecrets: [{ name: 'registry' }] }][
      index % 5
    ];
    const account = named('v1', 'ServiceAccount', name, traits, { namespace: object.metadata.namespace });
    if (name && !(await lab.get(account))) await lab.create(account);
  }
  const probe = named('v1', 'Pod', 'probe', { spec: { containers: [{ name: 'a', image: 'a' }] } }, { namespace: 'n0' });
  await waitFor('the default PriorityClass', async () => (await lab.dryRun(probe)).body.spec?.priority === 10);

  const taken = await inBatches(all, async (object) => {
    const { ok, body } = await lab.dryRun(object);
    const template = podTemplateOf(object) as Json;
    if (!ok || !template || object.kind.startsWith('Pod'))
      return ok ? { object, seen: body, isLive: false } : undefined;
    const claims = (object.spec.volumeClaimTemplates ?? []).map(({ metadata }: Json) => ({ name: metadata.name }));
    const volumes = [
      ...new Map([...(template.spec.volumes ?? []), ...claims].map((each) => [each.name, each])).values(),
    ];
    const metadata = { ...template.metadata, name: 'probe', namespace: object.metadata.namespace };
    if (!(await lab.dryRun({ ...probe, metadata, spec: { ...template.spec, volumes } })).ok) return undefined;
    const seen = await lab.create(object);
    if (object.kind === 'CronJob')
      await lab.patch(object, { status: { lastScheduleTime: '2020-01-01T00:00:00Z' } }, 'status');
    return { object, seen, isLive: true };
  });
  const kept = taken.filter((each) => each !== undefined);
  let waiting = kept.filter(({ isLive }) => isLive);
  const live = await waitFor('a pod of each workload', async () => {
    const found = (await Promise.all(MADE.map(([apiVersion, kind]) => lab.list({ apiVersion, kind })))).flat();
    const isDone = (made: Json[]) => made.at(-1)?.kind === 'Pod' && made.every(Boolean);
    waiting = waiting.filter(({ seen }) => !isDone(madeBy(seen, found)));
    return waiting.length === 0 && found;
  }).catch((cause) => {
    throw new Error(`No pod was made for ${JSON.stringify(waiting[0]?.object)}.`, { cause });
  });
  return inBatches(kept, async ({ object, seen, isLive }) => {
    const made = isLive ? madeBy(seen, live) : [];
    const samples = await Promise.all(
      [seen, ...made].map(async (each) => ({ object: each, resource: (await lab.pathOf(each)).split('/').at(-2)! })),
    );
    return { object, made: made.map(asSent), samples, isLive };
  });
}
