import { brandOf, branded } from '../values/brand';
import { storeLayer, type StoredLayer } from './intent';
import { captureSite } from '../diagnostics/location';
import type { SharedLayers } from './types/defaults';
import type { StringMap } from './types/common';
import type { DnsRules } from './types/network';
import type { Exemption } from './exempt';
import type { Rule } from './rule';

/** What `policy` takes. */
export interface PolicyOptions {
  /** Policies whose layers, rules, locks and exemptions come with this one. Its own layers lie over theirs. Default: none. */
  readonly include?: readonly Policy[] | undefined;
  /** Layers that a bundle and its workloads may override. Default: none. */
  readonly defaults?: SharedLayers;
  /** Layers that lie over every other. They do not reach `raw`, and a `patch` comes after: a rule guards against both. Default: none. */
  readonly enforce?: SharedLayers;
  /** For every object, over the bundle's own `commonLabels`. Default: none. */
  readonly commonLabels?: StringMap | undefined;
  /** For bundles that give no `dns` of their own. Default: port 53 to any address. */
  readonly dns?: DnsRules | undefined;
  /** Default: none. */
  readonly rules?: readonly Rule[] | undefined;
  /**
   * The rules, its own or included, that nothing outside this policy can ignore or exempt from: `true` for all, or a
   * list of rules, their ids and included policies. Default: none.
   */
  readonly lock?: boolean | readonly (string | Rule | Policy)[] | undefined;
  /** Give each object's namespace, so that an exemption concerns one team only. Default: none. */
  readonly exemptions?: readonly Exemption[] | undefined;
}

/** An organisation's standards, for a bundle's `policies`. */
export interface Policy {
  /** Keeps plain objects from passing for policies. */
  readonly 'kubeloom:policy': unknown;
  readonly name: string;
}

/** What a policy holds. Copies of core exchange this, so fields may be added but never changed. */
export interface PolicyData {
  readonly name: string;
  readonly options: StoredLayer;
}

const make = branded('policy');

/** Defaults, mandates and rules for the bundles that carry it. */
export function policy(name: string, options: PolicyOptions): Policy {
  const data: PolicyData = { name, options: storeLayer(options, captureSite(policy)) };
  return make(data) as unknown as Policy;
}

export function isPolicy(value: unknown): value is Policy & PolicyData {
  return brandOf(value) === 'policy';
}
