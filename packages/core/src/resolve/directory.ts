import type { ExistingObject } from '../check/types';
import { isIntent, type ReferenceData } from '../intents/intent';
import { ownProps } from '../intents/service-address';
import { kindSchema, preferredSchema } from '../schema/lookup';
import { asData, asList } from '../values/data';
import { groupOf, idKey, type ObjectId } from '../values/objects';
import { nameOf } from './reader';
import type { Node, Report } from './types';

/** Where a reference leads. */
export interface Target {
  readonly id: ObjectId;
  /** Present when the bundle lists it. */
  readonly node?: Node;
  /** Present when it is owned elsewhere. With neither, the reference is dangling. */
  readonly existing?: ReferenceData;
}

/** Everything that a bundle lists or counts on, by identity. */
export class Directory {
  readonly nodes: Node[] = [];
  readonly existing = new Map<string, ExistingObject>();
  /** Whether any config asks to restart the pods that use it. */
  restartsOnChange = false;
  private readonly listed = new Map<string, readonly Node[]>();
  private readonly listedAsExisting = new Map<string, ReferenceData>();
  private readonly companions = new Map<Node, Node[]>();

  constructor(private readonly namespace: string | undefined) {}

  add(node: Node, report: Report): void {
    const key = idKey(node.id);
    const namesakes = this.listed.get(key) ?? [];
    const twin = namesakes.find(({ apiVersion }) => groupOf(apiVersion) === groupOf(node.apiVersion));
    if (twin) {
      const fix =
        node.companion || twin.companion
          ? "A companion takes its workload's name. Give one of the two a `name` of its own."
          : 'List it once. `.with()` returns a new intent: list that one alone, or give it another namespace.';
      return report({
        code: 'bundle/duplicate-object',
        node,
        message: `${nameOf(node.id)} is in the bundle twice.`,
        fix,
      });
    }
    this.nodes.push(node);
    this.restartsOnChange ||= node.item.props.restartOnChange === true;
    // Two API groups may share a kind's name, as Knative's Service does. A reference means the built-in one.
    this.listed.set(key, kindSchema(node.apiVersion, node.id.kind) ? [node, ...namesakes] : [...namesakes, node]);
    if (node.owner) this.companions.set(node.owner, [...this.companionsOf(node.owner), node]);
  }

  addExisting(reference: ReferenceData): void {
    this.listedAsExisting.set(idKey(this.follow(reference, undefined).id), reference);
  }

  find(id: ObjectId): Node | undefined {
    return this.listed.get(idKey(id))?.[0];
  }

  companionsOf(node: Node): readonly Node[] {
    return this.companions.get(node) ?? [];
  }

  /** Follows a reference that is made from an object in `from`, and notes what turns out to be owned elsewhere. */
  follow(reference: ReferenceData, from: string | undefined): Target {
    const candidates = this.candidates(reference, from ?? this.namespace);
    for (const id of candidates) {
      const node = this.find(id);
      if (node) return { id: node.id, node };
    }
    for (const id of candidates) {
      const existing = reference.existing ? reference : this.listedAsExisting.get(idKey(id));
      if (!existing) continue;
      this.assume(id, keysOf(existing));
      return { id, existing };
    }
    return { id: candidates[0] };
  }

  /** Has the checks take an object on trust. */
  assume(id: ObjectId, keys?: readonly string[]): void {
    const known = this.existing.get(idKey(id))?.keys;
    const all = known && keys ? [...new Set([...known, ...keys])] : (known ?? keys);
    this.existing.set(idKey(id), all ? { ...id, keys: all } : id);
  }

  private candidates(reference: ReferenceData, from: string | undefined): [ObjectId, ...ObjectId[]] {
    const { kind, name } = reference;
    const within = (namespace: string | undefined): ObjectId =>
      namespace === undefined ? { kind, name } : { kind, name, namespace };
    if ((preferredSchema(kind) ?? this.find({ kind, name }))?.namespaced === false) return [{ kind, name }];
    if (reference.namespace !== undefined || reference.existing) return [within(reference.namespace ?? from)];
    // An intent with no namespace is in the bundle's; a bare name is looked for next door first.
    return isIntent(reference) ? [within(this.namespace), within(from)] : [within(from), within(this.namespace)];
  }
}

function keysOf({ existing, describedBy }: ReferenceData): string[] | undefined {
  if (!describedBy) return existing?.keys === undefined ? undefined : asList(existing.keys).map(String);
  if (describedBy.kind !== 'ConfigMap' && describedBy.kind !== 'Secret') return undefined;
  const { data, binaryData, stringData } = describedBy.raw ? asData(describedBy.raw.props) : ownProps(describedBy);
  return [data, binaryData, stringData].flatMap((entries) => Object.keys(asData(entries)));
}
