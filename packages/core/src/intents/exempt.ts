import { brandOf, branded } from '../values/brand';
import { isReference, kindOfReference, storeLayer, type StoredLayer } from './intent';
import { captureSite } from '../diagnostics/location';
import type { Reference } from './types/common';
import { idKey } from '../values/objects';
import { isRule, type Rule } from './rule';
import type { ExemptionOptions } from './types/rules';

/** Permission for one object to break one rule, for the `exemptions` of a policy or a bundle. */
export interface Exemption {
  /** Keeps plain objects from passing for exemptions. */
  readonly 'kubeloom:exemption': unknown;
}

/** What an exemption holds. */
export interface ExemptionData {
  readonly rule: unknown;
  readonly object: unknown;
  /** The object's API group, where a reference showed it and `object` does not. */
  readonly group?: string | undefined;
  readonly options: StoredLayer;
}

const make = branded('exemption');

/**
 * Lets one object break one rule. Only the policy that locks a rule can exempt from it.
 * @param rule - A rule, or its id.
 * @param object - A reference, `Kind/namespace/name`, or `Kind/name` for that name in any namespace. Write `Kind.group`
 * where two groups share a kind.
 */
export function exempt(rule: Rule | string, object: Reference | string, options: ExemptionOptions): Exemption {
  const data: ExemptionData = {
    rule: isRule(rule) ? rule.id : rule,
    object: keyOf(object),
    group: isReference(object) && !String(object.kind).includes('.') ? kindOfReference(object).group : undefined,
    options: storeLayer(options, captureSite(exempt)),
  };
  return make(data) as unknown as Exemption;
}

function keyOf(object: unknown): unknown {
  if (!isReference(object)) return object;
  return object.namespace === undefined ? `${object.kind}/${object.name}` : idKey(object);
}

export function isExemption(value: unknown): value is ExemptionData {
  return brandOf(value) === 'exemption';
}
