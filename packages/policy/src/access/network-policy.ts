import type { Definition } from '../pack/pack';

export function networkPolicy(directions: readonly string[]): Definition {
  return {
    summary: 'A network policy governs every pod.',
    fix: 'Give the workload `network: { allowFrom, allowTo }`, or list a policy that denies by default in its namespace.',
    pod({ object, attached }) {
      if (object.kind === 'PodTemplate') return 'not-applicable';
      const policies = attached('NetworkPolicy');
      // A final policy always spells out its types.
      const open = directions.filter(
        (type) => !policies.some(({ spec }) => spec?.policyTypes?.some((each) => each === type)),
      );
      const message = `No network policy in the bundle limits the ${open.join(' or ').toLowerCase()} of its pods.`;
      return open.length > 0 ? { message } : 'pass';
    },
  };
}
