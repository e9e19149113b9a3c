import { forKinds, type Definition } from '../pack/pack';

export function replicas(least: number): Definition {
  return forKinds({
    summary: `A Deployment runs at least ${least} pods.`,
    fix: `Set \`replicas\` or \`autoscale.min\` to ${least} or more.`,
    // A second pod of a StatefulSet is a second database, not a spare.
    kinds: ['Deployment'],
    object({ object, autoscaler, isLate, known }) {
      const scaler = autoscaler();
      const count = (scaler ? scaler.min : object.spec?.replicas) ?? 1;
      if (isLate(count)) return (known(count).min ?? 0) >= least ? 'pass' : 'unknown';
      if (count === 0) return 'not-applicable';
      const message = `It may run only ${count} of the ${least} pods that it needs to outlive a node.`;
      return count >= least ? 'pass' : { at: ['spec', 'replicas'], message };
    },
  });
}
