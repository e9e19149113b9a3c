import { apply, isCall, isLate, withTokenTrees, type Value } from '../expressions';
import { withCompanions } from '../intents/companions';
import { brandOf } from '../values/brand';
import { isWorkload, mergedProps } from '../intents/declared';
import { isIntent, isReference, kindOfReference, type IntentData, type ReferenceData } from '../intents/intent';
import type { Catalog } from '../kinds/catalog';
import { asData, getOwn, isData, type Data } from '../values/data';
import { describe, type Reader } from './reader';
import type { Settings } from './settings';
import type { Item, ResolvedLayer } from './types';
import { workloadLayers } from './workload-layers';

/** A bundle's items, flattened, each intent with when it is listed. The same intent listed twice counts once. */
export function listedItems(
  given: unknown,
  read: Reader,
): { intents: Map<IntentData, Value>; existing: ReferenceData[] } {
  const intents = new Map<IntentData, Value>();
  const existing: ReferenceData[] = [];

  function add(item: unknown, condition: Value): void {
    if (isIntent(item)) intents.set(item, intents.has(item) ? apply('or', intents.get(item), condition) : condition);
    else if (Array.isArray(item)) for (const each of item) add(each, condition);
    else if (isCall(item, 'when')) {
      add(item.args[1], apply('and', condition, item.args[0]));
      add(item.args[2], apply('and', condition, apply('not', item.args[0])));
    } else if (isReference(item) && item.existing) existing.push(item);
    else if (item) read.fail('bundle/invalid-item', [], `The bundle lists ${describe(item)}.`, itemFix(item));
  }

  if (Array.isArray(given)) add(given, true);
  else read.expected('a list of items as the third argument of `bundle`', given, []);
  return { intents, existing };
}

function itemFix(item: unknown): string {
  if (brandOf(item) === 'bundle') return 'Bundles do not nest. List its intents, or render it on its own.';
  if (brandOf(item) === 'policy') return "Put it in the bundle's `policies`.";
  if (isLate(item))
    return 'The objects of a bundle are known at synth. Use `when(test, intent)` for each that may exist.';
  if (isReference(item)) return 'List the intent itself, or use `existing` for what is owned elsewhere.';
  return isData(item) && 'kind' in item
    ? 'Wrap it: `raw(object)`.'
    : 'List intents, such as what `deployment(...)` returns.';
}

export function resolveItem(
  intent: IntentData,
  condition: Value,
  settings: Settings,
  catalog: Catalog,
  read: Reader,
): Item {
  const { kind, group } = kindOfReference(intent);
  const info = catalog.kind(kind, group);
  const own = intent.layers.map((layer, index): ResolvedLayer => ({
    source: index === 0 ? 'props' : 'with',
    site: layer.site,
    props: read.map(withTokenTrees(read.stored(layer), read.tokens), []),
  }));
  const head = { intent, info, isWorkload: isWorkload(intent, info) };
  const layers = head.isWorkload ? workloadLayers({ intent, info, catalog }, own, settings, read) : own;
  const merged = mergedProps(intent, info, layers);
  return { intent, info, isWorkload: head.isWorkload, layers, props: settled(merged, head, layers), merged, condition };
}

type Head = Pick<Item, 'intent' | 'info' | 'isWorkload'>;

export const mergeLayers = (head: Head, layers: readonly ResolvedLayer[]): Data =>
  settled(mergedProps(head.intent, head.info, layers), head, layers);

function settled(merged: Data, head: Head, layers: readonly ResolvedLayer[]): Data {
  const props = head.isWorkload ? withCompanions(merged) : merged;
  if (!isData(props.initContainers)) return props;
  // Sidecars go first, whichever layer gave them, so that init containers can already use them.
  const init = asData(props.initContainers);
  const sidecars = layers.flatMap((layer) => layer.sidecars ?? []).filter((name) => Object.hasOwn(init, name));
  return {
    ...props,
    initContainers: { ...Object.fromEntries(sidecars.map((name) => [name, getOwn(init, name)])), ...init },
  };
}
