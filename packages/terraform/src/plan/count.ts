// An object that exists only for some values is a resource with a `count`, and so is each helper that reads it.
import { isLate, type Data, type Value } from '@kubeloom/core/internal';
import { code } from '../syntax/dialect';
import type { Item } from './types';

export const conditionOf = ({ subject }: Pick<Item, 'subject'>): Value => subject.condition ?? true;

/**
 * The `count` of a block that is there while a test holds. It has none if that is always.
 * @param instances - The expression for how many there are then.
 */
export function countWhile(test: Value, instances?: string): Data {
  if (!isLate(test)) return instances === undefined ? {} : { count: code(() => instances) };
  return { count: code((hcl) => `${hcl.test(test)} ? ${instances === undefined ? 1 : `(${instances})`} : 0`) };
}

/** How an expression refers to a block that has the `count` of this test. */
export const instanceOf = (address: string, test: Value): string => (isLate(test) ? `${address}[0]` : address);
