import { treeOf } from '../expressions';
import type { Input } from '../inputs/types';
import { branded, brandOf } from '../values/brand';

const make = branded('unless-scaled');

/**
 * A value for `replicas` that is left out when anything in the bundle scales the workload, such as an autoscaler or a
 * ScaledObject. It is for patterns, which cannot know what a team lists beside them. Do not calculate with it.
 */
export function unlessScaled(replicas: number | Input<number>): number {
  return make({ replicas: treeOf(replicas) }) as unknown as number;
}

export function isUnlessScaled(value: unknown): value is { readonly replicas: unknown } {
  return brandOf(value) === 'unless-scaled';
}
