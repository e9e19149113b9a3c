import { titleOf } from '../../diagnostics/title';
import type { NetworkPolicy, PodDisruptionBudget } from '../../generated/types';
import type { Subject } from '../../relations/subject';
import { valueAt } from '../../values/data';
import { describeSelector, matches, readSelector, selectsAll, type Selector } from '../../pods/selectors';
import type { Cursor } from '../walk/cursor';
import { UnlistedPods } from './unlisted-pods';
import type { Workload, World } from './world';

function ownSelector({ object, at }: Workload): Selector | undefined {
  const { podSelector } = at.subject.info;
  return podSelector && readSelector(valueAt(object, podSelector));
}

export type SelectsNothing = (selector: Selector, at: Cursor) => boolean;

/** Tells whether a selector matches no pod, and there is no sign of pods that are made elsewhere. */
export function emptySelections(world: World): SelectsNothing {
  let unlisted: UnlistedPods | undefined;
  return (selector, { subject }) =>
    !world.relations.labelled('Pod', subject.id.namespace).mayMatch(selector) &&
    !(unlisted ??= new UnlistedPods(world)).mayBeMeant(selector, subject);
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
    const message = `The selector ${describeSelector(selector)} matches no pod in the bundle, so the ${at.kind} has no effect.`;
    at.report('selector/matches-nothing', message, "Use the labels of a workload's pods.", 'spec', key);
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
    const message = `The selector ${describeSelector(selector)} also matches the pods of ${titleOf(other.id)}, so autoscalers and kubectl will count them as this workload's.`;
    workload.at.report(
      'selector/overlap',
      message,
      'Add a label that tells them apart.',
      ...(subject.info.podSelector ?? []),
    );
  }
}
