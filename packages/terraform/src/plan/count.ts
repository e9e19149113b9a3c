// An object that exists only for some values is a resource with a `count`, and so is each helper that reads it.
import { apply, type Data, type Value } from '@kubeloom/core/internal';
import { code } from '../syntax/dialect';
import type { Item } from './types';

/** When it exists. A `kubernetes_env` must have a variable. */
export const conditionOf = ({ subject, patch }: Item): Value =>
  apply('and', subject.condition ?? true, patch ? apply('isSet', patch.env) : true);

/**
 * The `count` of a block that is there while a test holds. It has none if that is always.
 * @param instances - The expression for how many there are then.
 */
export function countWhile(test: Value, instances?: string): Data {
  if (test === true) return instances === undefined ? {} : { count: code(() => instances) };
  return { count: code((hcl) => `${hcl.test(test)} ? ${instances === undefined ? 1 : `(${instances})`} : 0`) };
}

/** How an expression refers to a block that has the `count` of this test. */
export const instanceOf = (address: string, test: Value): string => (test === true ? address : `${address}[0]`);
