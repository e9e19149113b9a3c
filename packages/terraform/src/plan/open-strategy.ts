/**
 * Server-side apply keeps the defaults of a `rollingUpdate` that it never sent, and the server then refuses `Recreate`. The
 * canonical form writes them for a strategy that it knows, and this does for one that is open.
 */
import {
  apply,
  fieldOf,
  isLate,
  isOpenCollection,
  nodesIn,
  only,
  over,
  type Data,
  type Subject,
  type Value,
} from '@kubeloom/core/internal';
import { isKind } from './kinds';

const DEFAULT_LIMIT = '25%';

/** The strategy to write in the place of a Deployment's own, if that is open. */
export function spelledStrategy(subject: Subject): Data | undefined {
  const { spec } = subject.object;
  const given = isKind(subject, 'Deployment') && !isLate(spec) ? fieldOf(spec, 'strategy') : undefined;
  if (!nodesIn(given, 'carried').some(isOpenCollection)) return undefined;
  const type = over(fieldOf(given, 'type', 'string'), 'RollingUpdate') as Value;
  const limits = fieldOf(given, 'rollingUpdate', 'object');
  const [maxSurge, maxUnavailable] = ['maxSurge', 'maxUnavailable'].map((key) =>
    over(fieldOf(limits, key), DEFAULT_LIMIT),
  );
  return { type, rollingUpdate: only(apply('not', apply('equals', type, 'Recreate')), { maxSurge, maxUnavailable }) };
}
