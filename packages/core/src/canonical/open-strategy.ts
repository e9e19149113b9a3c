/**
 * Server-side apply keeps the defaults of a `rollingUpdate` that it never sent, and the server then refuses `Recreate`. The
 * canonical form writes them for a strategy that it knows, and this does for one that is open.
 */
import { apply, fieldOf, isLate, isOpenCollection, nodesIn, only, over, type Value } from '../expressions';
import type { Data } from '../values/data';
import type { KubernetesObject } from '../values/objects';
import { ROLLING_LIMIT } from './server-defaults';

/** The strategy to write in the place of a Deployment's own, if that is open. */
export function spelledStrategy({ apiVersion, kind, spec }: KubernetesObject): Data | undefined {
  const isDeployment = apiVersion === 'apps/v1' && kind === 'Deployment';
  const given = isDeployment && !isLate(spec) ? fieldOf(spec as Value, 'strategy') : undefined;
  if (!nodesIn(given, 'carried').some(isOpenCollection)) return undefined;
  const type = over(fieldOf(given, 'type', 'string'), 'RollingUpdate') as Value;
  const limits = fieldOf(given, 'rollingUpdate', 'object');
  const [maxSurge, maxUnavailable] = ['maxSurge', 'maxUnavailable'].map((key) =>
    over(fieldOf(limits, key), ROLLING_LIMIT),
  );
  return { type, rollingUpdate: only(apply('not', apply('equals', type, 'Recreate')), { maxSurge, maxUnavailable }) };
}
