import type { PackRule } from '../pack/pack';
import { needsAmount } from './amounts';

export function limit(resource: 'cpu' | 'memory'): PackRule {
  return {
    summary: `Every container has a ${resource} limit.`,
    fix: `Set \`resources.limits.${resource}\`, so that the container cannot starve other pods on its node.`,
    container(context) {
      const amount = context.container.resources?.limits?.[resource] ?? context.pod.spec.resources?.limits?.[resource];
      return needsAmount(context, amount, 'limits', resource);
    },
  };
}
