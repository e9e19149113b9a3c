import { forKinds, type PackRule } from '../pack/pack';
import { ROLLOUT } from './replica-count';

export function replicas(least: number): PackRule {
  return forKinds({
    summary: `A Deployment runs at least ${least} pods.`,
    fix: `Set \`replicas\`, or the \`min\` of \`autoscale\` or \`keda\`, to ${least} or more.`,
    // A second pod of a StatefulSet is a second database, not a spare.
    kinds: ['Deployment', ROLLOUT],
    object({ object, autoscaler, isLate, known }) {
      const scaler = autoscaler();
      const count = (scaler ? scaler.min : object.spec?.replicas) ?? 1;
      if (isLate(count)) return (known(count).min ?? 0) >= least ? 'pass' : 'unknown';
      if (count === 0) return 'not-applicable';
      const message = `The workload may run only ${count} ${count === 1 ? 'pod' : 'pods'}, and the policy requires ${least}.`;
      return count >= least ? 'pass' : { at: ['spec', 'replicas'], message };
    },
  });
}
