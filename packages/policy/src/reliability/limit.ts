import type { Definition } from '../pack/pack';
import { needsAmount } from './amounts';

export function limit(resource: 'cpu' | 'memory'): Definition {
  return {
    summary: `Every container has a ${resource} limit.`,
    fix: `Set \`resources.limits.${resource}\`, so that the container cannot starve its neighbours.`,
    container(context) {
      const amount = context.container.resources?.limits?.[resource] ?? context.pod.spec.resources?.limits?.[resource];
      return needsAmount(context, amount, 'limits', resource);
    },
  };
}
