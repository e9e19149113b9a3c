import type { NetworkPolicy, PodDisruptionBudget } from '../../generated/types';
import type { KnownKind } from '../../kinds/catalog';
import type { Subject } from '../../relations/subject';
import { valueAt } from '../../values/data';
import { describeSelector, matches, readSelector, selectsAll, type Selector } from '../../pods/selectors';
import type { Cursor } from '../walk/cursor';
import { titleOf, type Workload, type World } from './world';

/** Whether an operator may make pods or Services for a kind, with labels that we do not know. */
export function isOpaque({ builtIn, pods, needs, selects, provides, podTemplate, ready }: KnownKind): boolean {
  return !builtIn && (!!pods || !(needs ?? selects ?? provides ?? podTemplate ?? ready));
}

function ownSelector({ object, at }: Workload): Selector | undefined {
  const { podSelector } = at.subject.info;
  return podSelector && readSelector(valueAt(object, podSelector), at.scope.late);
}

export type SelectsNothing = (selector: Selector, at: Cursor) => boolean;

/** Tells whether a selector matches no pod, and there is no sign of pods that are made elsewhere. */
export function emptySelections(world: World): SelectsNothing {
  const { scope, relations } = world;
  const withExistingPods = new Set(
    scope.existing
      .filter(({ kind, group }) => scope.catalog.kind(kind, group).podTemplate)
      .map(({ namespace }) => namespace),
  );
  // An operator labels the pods that it makes after the custom resource.
  const operated = new Set(
    scope.subjects
      .filter(({ info }) => isOpaque(info))
      .flatMap(({ id }) => [id.kind, id.name].map((word) => `${id.namespace}/${word}`.toLowerCase())),
  );

  const accountsInUse = new Set(world.workloads.map(({ id, pod }) => `${id.namespace}/${pod?.serviceAccountName}`));

  return (selector, { subject: { id, origin } }) => {
    if (relations.labelled('Pod', id.namespace).mayMatch(selector) || withExistingPods.has(id.namespace)) return false;
    const hints = Object.values(selector.matchLabels ?? {});
    if (hints.some((value) => operated.has(`${id.namespace}/${value}`.toLowerCase()))) return false;
    if (origin === 'intent') return true;
    // Add-ons select the cluster's own pods, such as those of its DNS.
    if (id.namespace === 'kube-system') return false;
    // An account that no listed pod runs as is there for pods that are made elsewhere.
    if (world.find({ ...id, kind: 'ServiceAccount' }) && !accountsInUse.has(`${id.namespace}/${id.name}`)) return false;
    return world.workloads.length > 0 && !relations.labelled('Pod', undefined).mayMatch(selector);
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
    const message = `The selector ${describeSelector(selector)} matches no listed pod, so the ${at.kind} has no effect.`;
    at.report('selector/matches-nothing', message, "Select by a workload's pod labels.", 'spec', key);
  };
  for (const { object, at } of world.all<PodDisruptionBudget>('PodDisruptionBudget'))
    check(object.spec?.selector, 'selector', at);
  for (const { object, at } of world.all<NetworkPolicy>('NetworkPolicy'))
    check(object.spec?.podSelector, 'podSelector', at);
}

/** A companion shares its workload's selector, and one that misses its pods has been reported there. */
export function followsABrokenSelector(selector: Selector, { subject }: Cursor, world: World): boolean {
  const { id, owner } = subject;
  const namesakes = world.scope.catalog
    .builtInKinds()
    .flatMap(({ kind, podSelector }) => (podSelector ? { ...id, kind } : []));
  return (owner ? [owner] : namesakes).some((each) => {
    const workload = world.workloadOf(world.scope.find(each));
    const own = workload && ownSelector(workload);
    return !!own && describeSelector(own) === describeSelector(selector);
  });
}

export function selectorsDoNotOverlap(world: World): void {
  const reported = new Map<Subject, Subject>();
  for (const workload of world.workloads) {
    const { subject } = workload.at;
    const selector = ownSelector(workload);
    if (!selector || selectsAll(selector) || !matches(selector, workload.labels)) continue;
    // A Rollout takes over the pods of a Deployment by sharing its selector, so only kinds of one group can clash.
    const other = world.relations
      .labelled('Pod', workload.id.namespace)
      .first(
        selector,
        (pods) =>
          pods.subject !== subject &&
          pods.subject.id.group === subject.id.group &&
          reported.get(pods.subject) !== subject,
      )?.subject;
    if (!other) continue;
    reported.set(subject, other);
    const message = `The selector ${describeSelector(selector)} also matches the pods of ${titleOf(other)}, which autoscalers and kubectl will count as its own.`;
    workload.at.report(
      'selector/overlap',
      message,
      'Add a label that tells them apart.',
      ...(subject.info.podSelector ?? []),
    );
  }
}
