import type { PackRule } from '../pack/pack';

export function networkPolicy(directions: readonly string[]): PackRule {
  return {
    summary: 'A NetworkPolicy selects every pod.',
    fix: 'Give the workload `network: { allowFrom, allowTo }`, or add a default-deny NetworkPolicy for its namespace to the bundle.',
    pod({ object, attached }) {
      if (object.kind === 'PodTemplate') return 'not-applicable';
      const policies = attached('NetworkPolicy');
      // A final policy always spells out its types.
      const open = directions.filter(
        (type) => !policies.some(({ spec }) => spec?.policyTypes?.some((each) => each === type)),
      );
      const message = `No NetworkPolicy in the bundle limits the ${open.join(' or ').toLowerCase()} of its pods.`;
      return open.length > 0 ? { message } : 'pass';
    },
  };
}
