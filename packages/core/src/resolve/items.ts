import { brandOf } from '../values/brand';
import { isWorkload, mergedProps } from '../intents/declared';
import { isIntent, isReference, kindOfReference, type IntentData, type ReferenceData } from '../intents/intent';
import type { Catalog } from '../kinds/catalog';
import { asData, getOwn, isData, type Data } from '../values/data';
import { describe, type Reader } from './reader';
import type { Settings } from './settings';
import type { Item, ResolvedLayer } from './types';
import { workloadLayers } from './workload-layers';

/** A bundle's items, flattened. The same intent listed twice counts once. */
export function listedItems(given: unknown, read: Reader): { intents: IntentData[]; existing: ReferenceData[] } {
  const intents = new Set<IntentData>();
  const existing: ReferenceData[] = [];
  if (!Array.isArray(given)) read.expected('a list of items as the third argument of `bundle`', given, []);
  for (const item of Array.isArray(given) ? (given.flat(Infinity) as unknown[]) : []) {
    if (isIntent(item)) intents.add(item);
    else if (isReference(item) && item.existing) existing.push(item);
    else if (item) read.fail('bundle/invalid-item', [], `The bundle lists ${describe(item)}.`, itemFix(item));
  }
  return { intents: [...intents], existing };
}

function itemFix(item: unknown): string {
  if (brandOf(item) === 'bundle') return 'Bundles do not nest. List its intents, or render it on its own.';
  if (brandOf(item) === 'policy') return "Put it in the bundle's `policies`.";
  if (isReference(item)) return 'List the intent itself, or use `existing` for what is owned elsewhere.';
  return isData(item) && 'kind' in item
    ? 'Wrap it: `raw(object)`.'
    : 'List intents, such as what `deployment(...)` returns.';
}

export function resolveItem(intent: IntentData, settings: Settings, catalog: Catalog, read: Reader): Item {
  const { kind, group } = kindOfReference(intent);
  const info = catalog.kind(kind, group);
  const own = intent.layers.map((layer, index): ResolvedLayer => ({
    source: index === 0 ? 'props' : 'with',
    site: layer.site,
    props: read.map(read.stored(layer), []),
  }));
  const head = { intent, info, isWorkload: isWorkload(intent, info) };
  const layers = head.isWorkload ? workloadLayers({ intent, info, catalog }, own, settings, read) : own;
  return { intent, info, isWorkload: head.isWorkload, layers, props: mergeLayers(head, layers) };
}

export function mergeLayers({ intent, info }: Pick<Item, 'intent' | 'info'>, layers: readonly ResolvedLayer[]): Data {
  const props = mergedProps(intent, info, layers);
  if (!isData(props.initContainers)) return props;
  // Sidecars go first, whichever layer gave them, so that init containers can already use them.
  const init = asData(props.initContainers);
  const sidecars = layers.flatMap((layer) => layer.sidecars ?? []).filter((name) => Object.hasOwn(init, name));
  return {
    ...props,
    initContainers: { ...Object.fromEntries(sidecars.map((name) => [name, getOwn(init, name)])), ...init },
  };
}
