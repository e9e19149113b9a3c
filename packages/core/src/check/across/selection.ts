import type { NetworkPolicy, PodDisruptionBudget } from '../../generated/types';
import { describe, matches, selectsAll, type Selector } from '../selectors';
import type { Cursor } from '../walk/cursor';
import { titleOf, type Workload, type World } from './world';

const CONTROLLERS = new Set(['Deployment', 'StatefulSet', 'DaemonSet', 'ReplicaSet']);
const WITH_PODS = new Set([...CONTROLLERS, 'ReplicationController', 'Job', 'CronJob', 'Pod']);

export type SelectsNothing = (selector: Selector, at: Cursor) => boolean;

/** Tells whether a selector matches no pod, and there is no sign of pods that are made elsewhere. */
export function emptySelections(world: World): SelectsNothing {
  const withExistingPods = new Set(
    world.scope.existing.filter(({ kind }) => WITH_PODS.has(kind)).map(({ namespace }) => namespace),
  );
  // An operator labels the pods that it makes after the custom resource.
  const operated = new Set(
    world.custom.flatMap(({ id }) => [id.kind, id.name].map((word) => `${id.namespace}/${word}`.toLowerCase())),
  );

  const accountsInUse = new Set(world.workloads.map(({ id, pod }) => `${id.namespace}/${pod?.serviceAccountName}`));

  return (selector, { subject: { id, origin } }) => {
    if (world.podsIn(id.namespace).mayMatch(selector) || withExistingPods.has(id.namespace)) return false;
    const hints = Object.values(selector.matchLabels ?? {});
    if (hints.some((value) => operated.has(`${id.namespace}/${value}`.toLowerCase()))) return false;
    if (origin === 'intent') return true;
    // Add-ons select the cluster's own pods, such as those of its DNS.
    if (id.namespace === 'kube-system') return false;
    // An account that no listed pod runs as is there for pods that are made elsewhere.
    if (world.find({ ...id, kind: 'ServiceAccount' }) && !accountsInUse.has(`${id.namespace}/${id.name}`)) return false;
    return world.workloads.length > 0 && !world.podsIn(undefined).mayMatch(selector);
  };
}

export function selectorsMatchSomething(world: World, selectsNothing: SelectsNothing): void {
  const check = (selector: Selector | null | undefined, key: string, at: Cursor): void => {
    if (
      !selector ||
      selectsAll(selector) ||
      !selectsNothing(selector, at) ||
      followsABrokenSelector(selector, at, world)
    )
      return;
    const message = `The selector ${describe(selector)} matches no listed pod, so the ${at.kind} has no effect.`;
    at.report('selector/matches-nothing', message, "Select by a workload's pod labels.", 'spec', key);
  };
  for (const { object, at } of world.all<PodDisruptionBudget>('PodDisruptionBudget'))
    check(object.spec?.selector, 'selector', at);
  for (const { object, at } of world.all<NetworkPolicy>('NetworkPolicy'))
    check(object.spec?.podSelector, 'podSelector', at);
}

/** A companion shares its workload's selector, and one that misses its pods has been reported there. */
export function followsABrokenSelector(selector: Selector, { subject: { id } }: Cursor, world: World): boolean {
  return [...CONTROLLERS].some((kind) => {
    const own = world.findWorkload({ ...id, kind })?.object.spec?.selector;
    return !!own && describe(own) === describe(selector);
  });
}

export function selectorsDoNotOverlap(world: World): void {
  const reported = new Map<Workload, Workload>();
  for (const workload of world.workloads) {
    const selector = CONTROLLERS.has(workload.id.kind) ? workload.object.spec?.selector : undefined;
    if (!selector || selectsAll(selector) || !matches(selector, workload.labels)) continue;
    const other = world
      .podsIn(workload.id.namespace)
      .first(selector, (candidate) => candidate !== workload && reported.get(candidate) !== workload);
    if (!other) continue;
    reported.set(workload, other);
    const message = `The selector ${describe(selector)} also matches the pods of ${titleOf(other)}, which autoscalers and kubectl will count as its own.`;
    workload.at.report('selector/overlap', message, 'Add a label that tells them apart.', 'spec', 'selector');
  }
}
