import { forKinds, type PackRule } from '../pack/pack';
import { REPLICATED, whenReplicated } from './replica-count';

export const disruptionBudget: PackRule = forKinds({
  summary: 'A workload with several pods has a PodDisruptionBudget.',
  fix: 'Add `disruption: { maxUnavailable: 1 }`, so that a drain cannot evict all of them at once.',
  kinds: REPLICATED,
  object: (context) =>
    whenReplicated(context, context.attached('PodDisruptionBudget').length > 0, 'no PodDisruptionBudget selects them'),
});
