import { readInputs } from '../inputs/definitions';
import type { Input, InputDefinition } from '../inputs/types';
import type { Exemption } from './exempt';
import type { Policy } from './policy';
import type { KindInfo } from '../kinds/info/kind-info';
import { asData } from '../values/data';
import type { Definition } from '../schema/definition';
import { brandOf, branded } from '../values/brand';
import { storeLayer, type StoredLayer } from './intent';
import { captureSite, type Site } from '../diagnostics/location';
import type { Reference, StringMap } from './types/common';
import type { SharedLayers } from './types/defaults';
import type { DnsRules } from './types/network';
import type { Profile } from './types/workload';

/** Silences a check. */
export interface Ignore {
  readonly code: string;
  /** `Kind/name` or `Kind/namespace/name`, with `Kind.group` where two groups share a kind. Default: every object. */
  readonly object?: string;
  /** Why the problem is acceptable, for the next reader. */
  readonly reason: string;
}

/** What a bundle says of all its items. */
export interface BundleOptions {
  /** For items that give none. Default: the chart's or the adapter's. */
  readonly namespace?: string | Reference<'Namespace'> | undefined;
  /** For workloads that give none. Default: `'restricted'`. */
  readonly profile?: Profile | undefined;
  /** Layers under each workload's own, and over the policies' defaults. Default: none. */
  readonly defaults?: SharedLayers;
  /** For every object, `raw` too. They reach no selector or pod template, so a change restarts nothing. Default: none. */
  readonly commonLabels?: StringMap | undefined;
  /** Every input that the items use. Default: none. */
  readonly inputs?: readonly Input[] | undefined;
  /** Later ones lie over earlier ones. Default: none. */
  readonly policies?: readonly Policy[] | undefined;
  /** From rules that no policy locks. One that is expired, unused or unknown is reported. Default: none. */
  readonly exemptions?: readonly Exemption[] | undefined;
  /** Any check but a locked rule. An entry that silences nothing is reported. Default: none. */
  readonly ignore?: readonly Ignore[] | undefined;
  /** Custom kinds to check `raw` objects against. Default: those of typed intents, and listed CustomResourceDefinitions. */
  readonly definitions?: readonly Definition[] | undefined;
  /** What your own operators' kinds need, provide and scale. Default: only the well-known operators are known. */
  readonly kinds?: readonly KindInfo<never>[] | undefined;
  /** As on an intent, for every object that has the field, `raw` too. Default: none. */
  readonly writtenByOthers?: readonly string[] | undefined;
  /** The cluster's version, such as `'1.29'`, to be warned of fields that it lacks. Default: the newest supported. */
  readonly kubernetes?: string | undefined;
  /** What every `allowTo` allows for DNS. Default: that of its policies, or else port 53 to any address. */
  readonly dns?: DnsRules | undefined;
}

/** Intents to render and `existing` objects to count on, in any nesting. Falsy items are skipped. */
export type BundleItem = Reference | readonly BundleItem[] | false | null | undefined | 0 | '';

/** A set of intents that are checked and applied together. Give it to an adapter or to `compile`. */
export interface Bundle {
  /** Keeps plain objects from passing for bundles. */
  readonly 'kubeloom:bundle': unknown;
  readonly name: string;
}

/** What a bundle holds. Copies of core exchange this, so fields may be added but never changed. */
export interface BundleData {
  readonly name: string;
  readonly options: StoredLayer;
  readonly items: StoredLayer;
}

const make = branded('bundle');

/** Groups intents. It renders what it lists and nothing else: a reference to anything more must be `existing`. */
export function bundle(name: string, options: BundleOptions, items: readonly BundleItem[]): Bundle {
  return bundleAt(captureSite(bundle), name, options, items);
}

/** `bundle` for objects that come from files: diagnostics about the bundle itself point at `site`. */
export function bundleAt(site: Site, name: string, options: BundleOptions, items: readonly BundleItem[]): Bundle {
  const data: BundleData = { name, options: storeLayer(options, site), items: storeLayer(items, site) };
  return make(data) as unknown as Bundle;
}

export function isBundle(value: unknown): value is Bundle & BundleData {
  return brandOf(value) === 'bundle';
}

/** A bundle's well-formed inputs. A build reports the others. */
export function inputsOf(given: Bundle): InputDefinition[] {
  const listed = isBundle(given) ? asData(given.options.props).inputs : undefined;
  return [...readInputs(listed, () => undefined).values()].flatMap(({ definition }) => definition ?? []);
}

/** Throws when an adapter's construct has been given its bundle in place of its id. */
export function checkConstructId(construct: string, id: unknown): void {
  if (!isBundle(id)) return;
  throw new Error(
    `${construct} takes an id before its bundle. Write \`new ${construct}(scope, ${JSON.stringify(id.name)}, bundle)\`.`,
  );
}
