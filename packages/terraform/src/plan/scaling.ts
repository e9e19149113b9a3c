import { fieldOf, presenceOf, type Subject, type Value } from '@kubeloom/core/internal';

/** The test of whether the model gives a workload's count of pods. */
export const givesCount = ({ info, object }: Subject): Value =>
  presenceOf(info.replicas?.reduce<Value>((holder, step) => fieldOf(holder, String(step)), object));
