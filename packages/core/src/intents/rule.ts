import { brandOf, branded } from '../values/brand';
import { storeLayer, type StoredLayer } from './intent';
import { captureSite } from '../diagnostics/location';
import type { RuleOptions } from './types/rules';

/** A check of final objects, for a policy's `rules`. */
export interface Rule {
  /** Keeps plain objects from passing for rules. */
  readonly 'kubeloom:rule': unknown;
  readonly id: string;
}

/** What a rule holds. */
export interface RuleData {
  readonly id: string;
  readonly options: StoredLayer;
}

const make = branded('rule');

/**
 * A rule. It reads final objects, so it sees what `patch` and `raw` have done.
 * @param id - The code of its diagnostics, such as `acme/no-latest`. Exemptions name it, so never change it.
 */
export function rule<K extends string = string>(id: string, options: RuleOptions<K>): Rule {
  const data: RuleData = { id, options: storeLayer(options, captureSite(rule)) };
  return make(data) as unknown as Rule;
}

export function isRule(value: unknown): value is Rule & RuleData {
  return brandOf(value) === 'rule';
}
