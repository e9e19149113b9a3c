import { asData, valueAt, type Scope, type Subject } from '@kubeloom/core/adapter';
import type { Timeouts, Wait } from '../options';
import { partsExpression } from '../syntax/parts';
import { hasField, pointerOf } from './field-paths';
import { isKind } from './kinds';
import type { Item, PlanContext } from './types';

/** Both providers' own. */
const DEFAULT_TIMEOUT_SECONDS = 600;

/** The time that a Job's pods may take to start and, past the deadline, to stop. */
const DEADLINE_MARGIN_SECONDS = 120;

/** Why the provider would never see this object's rollout end, if so. */
export function rolloutObstacle({ object, info }: Subject): string | undefined {
  if (!info.builtIn || !info.rolls) return `a ${object.kind} has no rollout that the provider knows`;
  if (valueAt(object, ['spec', 'updateStrategy', 'type']) === 'OnDelete') return 'its update strategy is OnDelete';
  return asData(object.spec).paused === true ? 'it is paused' : undefined;
}

/** Whether a wait that was given for the whole bundle can ever end on this object. */
export function supportsWait(subject: Subject, wait: Exclude<Wait, false>): boolean {
  const { object, info, schema } = subject;
  if (wait === 'rollout') return rolloutObstacle(subject) === undefined;
  if (!info.builtIn) return false;
  if (wait.conditions) return wait.conditions.every(({ type }) => info.conditions?.includes(type));
  return Object.keys(wait.fields).every((path) => {
    const [root, field] = pointerOf(path);
    if (root !== 'status') return hasField(schema, path);
    if (isKind(subject, 'Service') && asData(object.spec).type !== 'LoadBalancer') return false;
    return info.statusFields?.includes(String(field));
  });
}

/** A Job that something is `after`, the definition of a listed object, and a typed custom object that something needs. */
export function awaitedIn(scope: Scope): Set<Subject> {
  const awaited = new Set<Subject>();
  for (const { on, reason } of scope.dependencies) {
    const subject = reason === 'namespace' ? undefined : scope.find(on);
    if (!subject?.info.readyWhen) continue;
    const { info, origin } = subject;
    const isAwaited = info.builtIn ? reason === (info.runsToCompletion ? 'after' : 'definition') : origin === 'intent';
    if (isAwaited) awaited.add(subject);
  }
  return awaited;
}

/** So that the old workload serves until the new one can. */
function waitAfterRename({ subject, settings }: Item): Wait {
  const { object, info } = subject;
  if (!info.builtIn) return subject.origin === 'intent' && (info.readyWhen ?? false);
  if (rolloutObstacle(subject)) return false;
  if (settings.type === 'kubernetes_manifest') return 'rollout';
  const hasPods = info.replicas && valueAt(object, info.replicas) !== 0;
  return hasPods ? { fields: { 'status.readyReplicas': '^[1-9]' } } : false;
}

export function waitOf(item: Item, awaited: PlanContext['awaited']): Wait {
  const { subject, settings } = item;
  const chosen = settings.own.wait ?? subject.readyWhen ?? (awaited.has(subject) ? subject.info.readyWhen : undefined);
  if (chosen !== undefined) return chosen;
  if (settings.wait && supportsWait(subject, settings.wait)) return settings.wait;
  return subject.renamedFrom !== undefined && waitAfterRename(item);
}

export function deadlineOf(subject: Subject): unknown {
  return isKind(subject, 'Job') ? asData(subject.object.spec).activeDeadlineSeconds : undefined;
}

const SECONDS_IN: Readonly<Record<string, number>> = { h: 3600, m: 60, s: 1 };

export function secondsOf(duration: string): number {
  const terms = [...duration.matchAll(/([\d.]+)([^\d.]+)/g)];
  return terms.reduce((sum, [, count, unit = '']) => sum + Number(count) * (SECONDS_IN[unit] ?? 0), 0);
}

/** The timeouts of the options, but that a wait for a Job outlasts its deadline, unless the Job has its own. */
export function timeoutsOf({ subject, settings }: Item, wait: Wait, { host }: PlanContext): Timeouts | undefined {
  const { timeouts, own } = settings;
  const deadline = deadlineOf(subject);
  if (!wait || deadline === undefined || own.timeouts?.create !== undefined) return timeouts;
  if (host.isLate(deadline)) {
    const seconds = host.expression(
      (partsOf) => `${partsExpression(partsOf([deadline]))} + ${DEADLINE_MARGIN_SECONDS}`,
    );
    return { ...timeouts, create: `${seconds}s` };
  }
  const seconds = Number(deadline) + DEADLINE_MARGIN_SECONDS;
  const given = timeouts?.create === undefined ? DEFAULT_TIMEOUT_SECONDS : secondsOf(timeouts.create);
  return host.isLate(timeouts?.create) || given >= seconds ? timeouts : { ...timeouts, create: `${seconds}s` };
}
