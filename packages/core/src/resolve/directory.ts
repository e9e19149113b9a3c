import { Speller } from '../diagnostics/speller';
import { titleOf } from '../diagnostics/title';
import type { Tokens } from '../expressions';
import { declaredObject, ownProps } from '../intents/declared';
import { isIntent, kindOfReference, type ReferenceData } from '../intents/intent';
import { identity, type Catalog, type KnownKind } from '../kinds/catalog';
import { asked } from '../kinds/info/asked';
import { providedBy, providesAny, writtenByBoth, type Provision } from '../kinds/provisions';
import { cached } from '../values/cached';
import { asData, asList } from '../values/data';
import { addTo, groupBy } from '../values/group-by';
import { IdMap } from '../values/id-map';
import { idKey, qualifiedKind, type ObjectId } from '../values/objects';
import type { Node, Report } from './types';

/** Where a reference leads. */
export interface Target {
  readonly id: ObjectId;
  /** Present when the bundle lists it. */
  readonly node?: Node;
  /** Present when it is owned elsewhere, or made by an operator. With neither, the reference is dangling. */
  readonly existing?: ReferenceData;
  /** Present when an operator makes it for this listed object. */
  readonly provider?: Node;
  /** Present when the reference gave no group, and fits this object as well. */
  readonly rival?: Node | undefined;
}

/** Everything that a bundle lists or counts on, by identity. */
export class Directory {
  readonly nodes: Node[] = [];
  /** The objects of a kind that can scale a workload. */
  readonly scalers: Node[] = [];
  readonly existing = new Map<string, ObjectId & { readonly keys?: readonly string[] }>();
  /** Whether any config asks to restart the pods that use it. */
  restartsOnChange = false;
  private readonly listed = new IdMap<Node>();
  /** By `Kind/name`, whatever their group and namespace. */
  private namesakes: Map<string, Node[]> | undefined;
  private readonly listedAsExisting = new IdMap<ReferenceData>();
  private readonly provided = new IdMap<Provision & { readonly provider: Node }>();
  private readonly names = new Map<string, Speller>();
  private readonly companions = new Map<Node, Node[]>();

  constructor(
    private readonly namespace: string | undefined,
    private readonly catalog: Catalog,
    private readonly tokens: Tokens | undefined,
  ) {}

  add(node: Node, report: Report): void {
    const twin = this.find(node.id);
    if (twin) {
      const fix =
        node.companion || twin.companion
          ? "A companion takes its workload's name. Give one of the two a `name` of its own."
          : node.condition !== true || twin.condition !== true
            ? 'List it once, and put the `when` on the fields that differ.'
            : 'List it once. `.with()` returns a new intent: list that one alone, or give it another namespace.';
      return report({
        code: 'bundle/duplicate-object',
        node,
        message: `${titleOf(node.id)} is in the bundle twice.`,
        fix,
      });
    }
    this.nodes.push(node);
    this.namesakes = undefined;
    if (this.names.size > 0) this.names.clear();
    this.listed.set(node.id, node);
    this.restartsOnChange ||= node.item.props.restartOnChange === true;
    if (node.info.scales) this.scalers.push(node);
    if (node.owner) addTo(this.companions, node.owner, node);
    if (providesAny(node.info)) this.addProvided(node);
  }

  addExisting(reference: ReferenceData): void {
    const { id, node } = this.follow(reference, undefined);
    this.listedAsExisting.set(id, reference);
    // For the values that switch it off, the listed object is owned elsewhere.
    if (node && node.condition !== true) this.assume(id, configKeysOf(reference));
  }

  find(id: ObjectId): Node | undefined {
    return this.listed.get(id);
  }

  isListedAsExisting(id: ObjectId): boolean {
    return this.listedAsExisting.get(id) !== undefined;
  }

  companionsOf(node: Node): readonly Node[] {
    return this.companions.get(node) ?? [];
  }

  /** The listed objects of this kind and name, in any group and namespace. */
  namesakesOf(id: Pick<ObjectId, 'kind' | 'name'>): readonly Node[] {
    this.namesakes ??= groupBy(this.nodes, (node) => titleOf(node.id));
    return this.namesakes.get(titleOf(id)) ?? [];
  }

  /** The names of the listed objects of a kind, to suggest one. */
  namesOfKind(of: Pick<ObjectId, 'kind' | 'group'>): Speller {
    const kind = qualifiedKind(of);
    return cached(
      this.names,
      kind,
      () => new Speller(this.nodes.flatMap(({ id }) => (qualifiedKind(id) === kind ? id.name : []))),
    );
  }

  /** The keys by which a user can name an object, the less specific first. */
  keysOf(id: ObjectId): string[] {
    const { kind, name, namespace } = id;
    const builtIn = id.group === undefined ? [] : this.namesakesOf(id).filter(({ info }) => info.builtIn);
    const group = id.group ?? this.catalog.kind(kind).group;
    const keysFor = (prefix: string): string[] => [`${prefix}/${name}`, `${prefix}/${namespace ?? ''}/${name}`];
    const isTaken = [builtIn.length > 0, builtIn.some((other) => other.id.namespace === namespace)];
    return [...keysFor(kind).filter((_, index) => !isTaken[index]), ...(group ? keysFor(`${kind}.${group}`) : [])];
  }

  kindOf(reference: ReferenceData): KnownKind {
    const { kind, group } = kindOfReference(reference);
    const known = this.catalog.kind(kind, group);
    const carried = reference.describedBy?.custom?.info;
    return carried ? { ...known, ...carried } : known;
  }

  /**
   * Follows a reference that is made from an object in `from`, and notes what turns out to be owned elsewhere.
   * @param anyGroup - Whether a bare kind may stand for a listed one of another group, when no built-in one is listed.
   */
  follow(reference: ReferenceData, from: string | undefined, anyGroup = false): Target {
    const info = this.kindOf(reference);
    const namespaces = this.namespacesFor(reference, from ?? this.namespace);
    const candidates = namespaces.map((namespace) => identity(info, reference.name, namespace));
    const isBare = anyGroup && !isIntent(reference) && kindOfReference(reference).group === undefined;
    const exact = candidates.map((id) => this.find(id)).find(Boolean);
    if (exact && (info.builtIn || !isBare)) return { id: exact.id, node: exact };

    // Only a listed object shows that a kind which the catalog does not know has no namespace.
    const others = this.namesakesOf(
      reference.kind === info.kind ? reference : { ...reference, kind: info.kind },
    ).filter((other) => other.info.group === info.group || (isBare && !(info.builtIn && reference.existing)));
    for (const namespace of namespaces) {
      const [node, rival] = others.filter(
        (other) => !other.namespaced || other.id.namespace === namespace || info.scope === 'cluster',
      );
      if (node) return { id: node.id, node, rival };
    }
    for (const id of candidates) {
      const made = this.provided.get(id);
      const existing = reference.existing ? reference : this.listedAsExisting.get(id);
      if (made) {
        // Someone else may write more keys.
        const more = existing && !reference.provided ? configKeysOf(existing) : undefined;
        const outlastsProvider = existing && !reference.provided && made.provider.condition !== true;
        if (outlastsProvider || more?.some((key) => made.keys?.includes(key) === false)) this.assume(id, more);
        const { keys, ports, selector, viaGateway, provider } = made;
        return {
          id,
          provider,
          existing: { ...id, viaGateway, existing: { keys, ports, selector, ...reference.existing } },
        };
      }
      if (!existing) continue;
      this.assume(id, configKeysOf(existing));
      return { id, existing };
    }
    return { id: candidates[0] as ObjectId };
  }

  /** Has the checks take an object on trust. */
  assume(id: ObjectId, keys?: readonly string[]): void {
    const known = this.existing.get(idKey(id))?.keys;
    const all = known && keys ? [...new Set([...known, ...keys])] : (known ?? keys);
    this.existing.set(idKey(id), all ? { ...id, keys: all } : id);
  }

  private namespacesFor(reference: ReferenceData, from: string | undefined): (string | undefined)[] {
    if (reference.namespace !== undefined || reference.existing) return [reference.namespace ?? from];
    // An intent with no namespace is in the bundle's; a bare name is looked for next door first.
    return isIntent(reference) || reference.provided ? [this.namespace, from] : [from, this.namespace];
  }

  private addProvided(provider: Node): void {
    const { item, id, info } = provider;
    const provisions = asked(() =>
      providedBy(declaredObject(item.intent, item.props, id.namespace), info, {
        tokens: this.tokens,
        namespaces: () => [this.namespace],
      }),
    );
    for (const made of provisions ?? [])
      this.provided.set(made.id, writtenByBoth(this.provided.get(made.id), { ...made, provider }));
  }
}

export function configKeysOf({ existing, describedBy }: ReferenceData): string[] | undefined {
  if (!describedBy) return existing?.keys === undefined ? undefined : asList(existing.keys).map(String);
  if (describedBy.custom) return undefined;
  if (describedBy.kind !== 'ConfigMap' && describedBy.kind !== 'Secret') return undefined;
  const { data, binaryData, stringData } = describedBy.raw ? asData(describedBy.raw.props) : ownProps(describedBy);
  return [data, binaryData, stringData].flatMap((entries) => Object.keys(asData(entries)));
}
