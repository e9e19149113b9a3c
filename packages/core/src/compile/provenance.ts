import { locate, type Location, type Site } from '../diagnostics/location';
import { formatPath } from '../diagnostics/path';
import type { ResolvedBundle } from '../lower/context';
import { sectionOf } from '../lower/metadata';
import { pathIn } from '../pods/templates';
import type { LayerSource, Node, ResolvedLayer } from '../resolve/types';
import { asData, asList, getOwn, isData, isWithin, valueAt, type Pointer } from '../values/data';
import type { FieldKey } from './field-keys';
import { writtenObject } from './objects';
import { Setters, silent } from './setters';

/** Who set one field of a final object. */
export interface FieldOrigin {
  readonly path: string;
  readonly pointer: Pointer;
  /** A Secret's too: mind what you print. */
  readonly value: unknown;
  /**
   * A layer; `'bundle'` for its namespace and common labels; `'derived'` for what kubeloom works out, such as the
   * selector; `'server default'` for a default that is spelled out so that updates work.
   */
  readonly source: LayerSource | 'bundle' | 'derived' | 'server default';
  /** The name of the profile, policy or bundle. */
  readonly owner?: string;
  readonly location?: Location;
}

/** What several objects get a field from. */
export interface SharedOrigin {
  readonly site: Site;
  /** Such as `the bundle defaults of "shop"`. */
  readonly title: string;
}

const isOwn = ({ source }: ResolvedLayer): boolean => source === 'props' || source === 'with';
/** A team can fix only its own layers, so a diagnostic points at no other. */
const isTeams = (layer: ResolvedLayer): boolean => isOwn(layer) || layer.source === 'bundle defaults';
const isShared = (layer: ResolvedLayer): boolean => !isOwn(layer) && layer.source !== 'profile';

export function leavesOf(value: unknown, pointer: Pointer = []): { pointer: Pointer; value: unknown }[] {
  const entries = Array.isArray(value) ? [...value.entries()] : isData(value) ? Object.entries(value) : [];
  if (entries.length === 0) return value === undefined ? [] : [{ pointer, value }];
  return entries.flatMap(([step, inner]) => leavesOf(inner, [...pointer, step]));
}

/** Says where the fields of final objects come from. */
export class Provenance {
  private readonly setters: Setters;

  constructor(private readonly bundle: ResolvedBundle) {
    this.setters = new Setters(bundle);
  }

  /** Where the team last set this field of the final object, or anything within or around it. */
  siteOfField(node: Node, pointer: Pointer): Site {
    if (this.bundleOption(node, pointer)) return this.bundle.settings.site;
    const { layers } = node.item;
    const count = layers.findLastIndex(isTeams) + 1;
    if (layers.findIndex(isTeams) >= count - 1) return ownSite(node);
    const { key, isLeaf } = this.nearest(node, pointer);
    const layer = this.setters.lastToSet(node, key, isLeaf ? layers.length : count);
    return layer && (isOwn(layer) || (isTeams(layer) && key.length === pointer.length)) ? layer.site : ownSite(node);
  }

  siteOfProp(node: Node, prop: Pointer): Site {
    const says = (layer: ResolvedLayer): boolean => isTeams(layer) && valueAt(layer.props, prop) !== undefined;
    return node.item.layers.findLast(says)?.site ?? ownSite(node);
  }

  /** Absent when the intent's own layers have a part in the field. */
  sharedOriginOfField(node: Node, pointer: Pointer): SharedOrigin | undefined {
    const option = this.bundleOption(node, pointer);
    if (option) return { site: this.bundle.settings.site, title: `\`${option}\`` };
    const { layers } = node.item;
    if (pointer.length === 0 || !layers.some(isShared)) return undefined;
    const { key, isLeaf } = this.nearest(node, pointer);
    const layer = this.setters.lastToSet(node, key, layers.length);
    const below =
      !isLeaf &&
      layer?.source === 'policy enforce' &&
      this.setters.lastToSet(node, key, layers.findLastIndex(isOwn) + 1);
    return below && isOwn(below) ? undefined : originOf(layer);
  }

  sharedOriginOfProp(node: Node, prop: Pointer): SharedOrigin | undefined {
    return originOf(node.item.layers.findLast(({ props }) => valueAt(props, prop) !== undefined));
  }

  explain(node: Node): FieldOrigin[] {
    const { bundle, setters } = this;
    const { keys } = setters;
    const { intent, layers, props } = node.item;
    const object = bundle.finalObject(node);
    const written = writtenObject(node, props, bundle, silent);
    const paths = new Set<string>();

    return leavesOf(object).map(({ pointer, value }): FieldOrigin => {
      const usual = pathIn(node, pointer, object);
      // Two items of a list may share a name.
      const field = { path: paths.has(usual) ? formatPath(pointer) : usual, pointer, value };
      paths.add(usual);
      const key = keys.of(object, pointer);
      if (!keys.same(keys.valueAt(setters.draft(node, layers.length), key), value))
        return { ...field, source: 'derived' };
      const forms = key[0] === 'data' ? [key, ['stringData', ...key.slice(1)]] : [key];
      if (forms.every((form) => keys.valueAt(written, form) === undefined))
        return { ...field, source: 'server default' };
      const layer = declarerOf(node, key) ?? setters.lastToChange(node, key, layers.length);
      if (layer) return { ...field, source: layer.source, owner: layer.owner, location: locate(layer.site, pointer) };
      const [name, namespace] = ['name', 'namespace'].map((each) => isWithin(pointer, ['metadata', each]));
      const fromBundle = namespace
        ? intent.namespace === undefined && valueAt(intent.raw?.props, pointer) === undefined
        : this.bundleOption(node, pointer);
      if (fromBundle) return { ...field, source: 'bundle', location: locate(bundle.settings.site) };
      const source = intent.raw || name || namespace ? 'props' : 'derived';
      return { ...field, source, location: locate(ownSite(node), pointer) };
    });
  }

  /** A field that is missing was set by no one, so the nearest that is there stands in for it. */
  private nearest(node: Node, pointer: Pointer): { key: FieldKey; isLeaf: boolean } {
    const object = this.bundle.finalObject(node);
    let present = pointer;
    while (valueAt(object, present) === undefined) present = present.slice(0, -1);
    const value = valueAt(object, present);
    return { key: this.setters.keys.of(object, present), isLeaf: !isData(value) && !Array.isArray(value) };
  }

  /** The option of the bundle that gives a field. */
  private bundleOption(node: Node, [top, field, key]: Pointer): 'commonLabels' | 'dns' | undefined {
    const { labels, dns } = this.bundle.settings;
    const { intent, props } = node.item;
    if (top === 'metadata' && field === 'labels' && typeof key === 'string' && Object.hasOwn(labels, key)) {
      const own = [props.labels, asData(props[node.companion ?? '']).labels, valueAt(intent.raw?.props, [top, field])];
      return own.some((each) => getOwn(asData(each), key) !== undefined) ? undefined : 'commonLabels';
    }
    const section = sectionOf(node, props);
    if (!dns || field !== 'egress' || typeof key !== 'number' || section.allowTo === undefined) return undefined;
    return key >= asList(valueAt(this.bundle.finalObject(node), ['spec', field])).length - dns.length
      ? 'dns'
      : undefined;
  }
}

function originOf(layer: ResolvedLayer | undefined): SharedOrigin | undefined {
  return layer && isShared(layer) ? { site: layer.site, title: `the ${layer.source} of "${layer.owner}"` } : undefined;
}

/** The profile and `eachContainer` speak of a container before the layer that brings it, which is who names it. */
function declarerOf({ item }: Node, key: FieldKey): ResolvedLayer | undefined {
  const [list, name = '', field] = key.slice(-3);
  if ((list !== 'containers' && list !== 'initContainers') || field !== 'name') return undefined;
  return item.layers.find(({ props }) => valueAt(props, [list, name, 'image']) !== undefined);
}

export function ownSite({ item }: Node): Site {
  return item.intent.layers[0]?.site ?? {};
}
