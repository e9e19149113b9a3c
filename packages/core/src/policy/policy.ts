import { brandOf, branded } from '../intents/brand';
import { storeLayer, type StoredLayer } from '../intents/intent';
import { captureSite } from '../intents/site';
import type { SharedLayers } from '../intents/types/defaults';

/** What `policy` takes. */
export interface PolicyOptions {
  /** Layers that a bundle and its workloads may override. Left out: none. */
  readonly defaults?: SharedLayers;
  /** Layers that lie over all that a workload says. Left out: none. */
  readonly enforce?: SharedLayers;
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

/** Defaults and mandates for every workload of the bundles that carry it. */
export function policy(name: string, options: PolicyOptions): Policy {
  const data: PolicyData = { name, options: storeLayer(options, captureSite(policy)) };
  return make(data) as unknown as Policy;
}

export function isPolicy(value: unknown): value is Policy & PolicyData {
  return brandOf(value) === 'policy';
}
