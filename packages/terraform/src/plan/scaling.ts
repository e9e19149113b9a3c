import { apply, fieldOf, presenceOf, type Scope, type Subject, type Value } from '@kubeloom/core/internal';

/** The test of whether the model gives a workload's count of pods. */
export const givesCount = ({ info, object }: Subject): Value =>
  presenceOf(info.replicas?.reduce<Value>((holder, step) => fieldOf(holder, String(step)), object));

/** The test of whether an autoscaler of the bundle scales it. */
export const isScaled = (subject: Subject, { relations }: Scope): Value =>
  apply('or', ...relations.scales.to(subject).map(({ from }) => from.condition ?? true));
