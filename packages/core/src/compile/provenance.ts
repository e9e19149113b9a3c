import { locate, type Location, type Site } from '../diagnostics/location';
import type { Surroundings } from '../lower/context';
import { pathIn } from '../pods/templates';
import { mergeLayers } from '../resolve/items';
import type { LayerSource, Node, ResolvedLayer } from '../resolve/types';
import { isData, valueAt, type Data, type Pointer } from '../values/data';
import { canonicalObject, writtenObject } from './objects';
import { formatPath } from '../diagnostics/path';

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

type Leaves = Map<string, { readonly pointer: Pointer; readonly value: unknown }>;

/** A team can mend only its own layers, so a diagnostic points at no other. */
const TEAM_SOURCES: readonly LayerSource[] = ['bundle defaults', 'props', 'with'];
const silent = (): void => undefined;

function leavesOf(node: Node, object: Data): Leaves {
  const leaves: Leaves = new Map();
  const visit = (value: unknown, pointer: Pointer): void => {
    const entries = Array.isArray(value) ? [...value.entries()] : isData(value) ? Object.entries(value) : [];
    for (const [step, inner] of entries) visit(inner, [...pointer, step]);
    if (entries.length > 0 || value === undefined) return;
    const path = pathIn(node, pointer, object);
    // Two items of a list may share a name, as RBAC subjects of different kinds do.
    leaves.set(leaves.has(path) ? formatPath(pointer) : path, { pointer, value });
  };
  visit(object, []);
  return leaves;
}

const same = (a: unknown, b: unknown): boolean => Object.is(a, b) || (typeof a === 'object' && typeof b === 'object');

/**
 * Finds which layer set a field by making the object again from ever more of its layers.
 * Lowering thus carries no bookkeeping, and a bundle with no diagnostics pays nothing.
 */
export class Provenance {
  private readonly setters = new Map<Node, Map<string, ResolvedLayer | undefined>>();

  constructor(private readonly bundle: Surroundings) {}

  /** Where the team last set this field of the final object, or anything within or around it. */
  siteOfField(node: Node, pointer: Pointer): Site {
    const candidates = teamLayers(node);
    if (candidates.length > 1) {
      const object = this.bundle.finalObject(node);
      // A field that is missing was set by no one; the nearest that is there stands in for it.
      const depth = pointer.findLastIndex((_, index) => valueAt(object, pointer.slice(0, index + 1)) !== undefined) + 1;
      const path = pathIn(node, pointer.slice(0, depth), object);
      const within = [...this.settersOf(node)].filter(
        ([leaf]) => leaf.startsWith(path) && '.['.includes(leaf.charAt(path.length)),
      );
      const setters = new Set(within.map(([, layer]) => layer));
      const own = candidates.findLast(
        (layer) => setters.has(layer) && (depth === pointer.length || layer.source !== 'bundle defaults'),
      );
      if (own) return own.site;
    }
    return ownSite(node);
  }

  siteOfProp(node: Node, prop: Pointer): Site {
    return teamLayers(node).findLast(({ props }) => valueAt(props, prop) !== undefined)?.site ?? ownSite(node);
  }

  explain(node: Node): FieldOrigin[] {
    const { settings } = this.bundle;
    const setters = this.settersOf(node);
    const written = leavesOf(node, writtenObject(node, node.item.props, this.bundle, silent));
    const canonical = leavesOf(node, this.objectUpTo(node, node.item.layers.length));
    const isRaw = node.item.intent.raw !== undefined;

    return [...leavesOf(node, this.bundle.finalObject(node))].map(([path, { pointer, value }]): FieldOrigin => {
      const field = { path, pointer, value };
      const layer = declarerOf(node, path) ?? setters.get(path);
      if (!same(canonical.get(path)?.value, value)) return { ...field, source: 'derived' };
      if (!written.has(path) && !written.has(path.replace(/^data\b/, 'stringData')))
        return { ...field, source: 'server default' };
      if (layer) return { ...field, source: layer.source, owner: layer.owner, location: locate(layer.site, pointer) };
      const inRaw = isRaw && valueAt(node.item.intent.raw?.props, pointer) !== undefined;
      const fromBundle =
        !inRaw &&
        (path === 'metadata.namespace'
          ? node.item.intent.namespace === undefined
          : pointer[0] === 'metadata' && pointer[1] === 'labels' && Object.hasOwn(settings.labels, pointer[2] ?? ''));
      if (fromBundle) return { ...field, source: 'bundle', location: locate(settings.site) };
      const isGiven = isRaw || path === 'metadata.name' || path === 'metadata.namespace';
      return { ...field, source: isGiven ? 'props' : 'derived', location: locate(ownSite(node), pointer) };
    });
  }

  private objectUpTo(node: Node, count: number): Data {
    const props = mergeLayers(node.item, node.item.layers.slice(0, count));
    return canonicalObject(node, writtenObject(node, props, this.bundle, silent), this.bundle);
  }

  /** For each field, the last layer that changed it. */
  private settersOf(node: Node): Map<string, ResolvedLayer | undefined> {
    let setters = this.setters.get(node);
    if (setters) return setters;
    let before = leavesOf(node, this.objectUpTo(node, 0));
    setters = new Map();
    for (const [index, layer] of node.item.layers.entries()) {
      const after = leavesOf(node, this.objectUpTo(node, index + 1));
      const previous: Map<string, ResolvedLayer | undefined> = setters;
      const setter = (path: string, value: unknown): ResolvedLayer | undefined =>
        before.has(path) && same(before.get(path)?.value, value) ? previous.get(path) : layer;
      setters = new Map([...after].map(([path, { value }]) => [path, setter(path, value)]));
      before = after;
    }
    this.setters.set(node, setters);
    return setters;
  }
}

/** The profile and `eachContainer` speak of a container before the layer that brings it, which is who names it. */
function declarerOf({ item }: Node, path: string): ResolvedLayer | undefined {
  const [, list, name] = /^(containers|initContainers)\[(.+)\]\.name$/.exec(path) ?? [];
  if (list === undefined || name === undefined || name.includes(']')) return undefined;
  return item.layers.find(({ props }) => valueAt(props, [list, name, 'image']) !== undefined);
}

function teamLayers({ item }: Node): ResolvedLayer[] {
  return item.layers.filter(({ source }) => TEAM_SOURCES.includes(source));
}

export function ownSite({ item }: Node): Site {
  return item.intent.layers[0]?.site ?? {};
}
