import { forKinds, type PackRule } from '../pack/pack';
import { REPLICATED, whenReplicated } from './replica-count';

export const spread: PackRule = forKinds({
  summary: 'A workload with several pods spreads them.',
  fix: "Add `scheduling: { spread: { zone: 'prefer', host: 'prefer' } }`.",
  kinds: REPLICATED,
  object(context) {
    const { topologySpreadConstraints = [], affinity } = context.object.spec?.template?.spec ?? {};
    const terms = [topologySpreadConstraints, ...Object.values(affinity?.podAntiAffinity ?? {})];
    return whenReplicated(
      context,
      terms.some((list) => list.length > 0),
      'no topology spread or anti-affinity keeps them apart',
    );
  },
});
