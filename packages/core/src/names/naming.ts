import { titleOf } from '../diagnostics/title';
import { messageOf, typeOf } from '../diagnostics/wording';
import {
  apply,
  isCall,
  isHandle,
  isLate,
  joined,
  nodesIn,
  partsOf,
  remainsIn,
  treeOf,
  type Value,
} from '../expressions';
import { alteredInput } from '../inputs/altered';
import { declaredObject } from '../intents/declared';
import { sourceOf } from '../intents/included';
import { isReference } from '../intents/intent';
import { asked } from '../kinds/info/asked';
import { fieldsAt } from '../kinds/info/links';
import { offeredBy, providesAny, provisionsOf } from '../kinds/provisions';
import type { Resolved } from '../resolve';
import { clusterNameOf } from '../resolve/nodes';
import type { Node, Report } from '../resolve/types';
import { cached } from '../values/cached';
import { asData, isData } from '../values/data';
import { IdMap } from '../values/id-map';
import type { KubernetesObject, ObjectId } from '../values/objects';
import { bothNames } from './both';
import { namedBy } from './name-of';

/** Stands for an object's own name, to learn what an operator makes of that. */
export const OWN_NAME = '\0';

/** The object of a node, as far as it is known before lowering, under another name. */
export function underName({ item, id }: Node, name: string): KubernetesObject {
  const object = declaredObject(item.intent, item.props, id.namespace);
  return { ...object, metadata: { ...object.metadata, name } };
}

export const withOwnName = (text: string, name: Value): Value =>
  joined(text.split(OWN_NAME).flatMap((part, index) => (index === 0 ? [part] : [name, part])));

/** What a bundle's `names` makes of the name of each object that it lists, or that an operator makes for one. */
export class Naming {
  /** The objects whose names change. */
  readonly renamed: ObjectId[] = [];
  readonly declaredNames = new Set<string>();
  private readonly names = new IdMap<Value>();
  /** Objects whose own name is that of another's object, into which they write. */
  private readonly borrowers = new Map<Node, ObjectId>();
  /** What an operator makes for some values of an input, and only writes into for others. */
  private readonly undecided: { readonly node: Node; readonly made: ObjectId }[] = [];
  private readonly answers = new Map<string, Value>();

  constructor(
    private readonly rule: (name: string, kind: string) => unknown,
    readonly bundle: Resolved & { lifted(value: Value): Value },
    private readonly report: Report,
  ) {
    const { nodes } = bundle.directory;
    // The operator decides, also where the bundle lists the object too.
    for (const node of nodes) if (providesAny(node.info)) this.addProvided(node);
    for (const node of nodes) this.add(node.id, () => this.nameFor(node, node.id.name));
    for (const { node, made } of this.undecided) this.requireOwner(node, made);
  }

  rendered(id: ObjectId): Value {
    return this.names.get(id) ?? id.name;
  }

  isRenamed(id: ObjectId): boolean {
    return this.rendered(id) !== id.name;
  }

  /** The namespace in which a bare name in this object is looked for. */
  homeOf({ id, namespaced }: Node): string | undefined {
    return namespaced ? id.namespace : this.bundle.settings.namespace;
  }

  /** What stands in a field that names the object. */
  both(id: ObjectId): Value {
    return bothNames(id.name, this.rendered(id));
  }

  /** What a listed object would be called if it were declared with this name. */
  nameFor(node: Node, name: string): Value {
    const { id, info, owner } = node;
    if (keepsName(node)) return name;
    const borrowed = name === id.name && this.borrowers.get(node);
    if (borrowed) {
      const listed = this.bundle.directory.find(borrowed);
      return this.names.get(borrowed) ?? (listed ? this.nameFor(listed, name) : name);
    }
    if (owner && !node.namespaced) {
      const namespace = owner.id.namespace ?? this.bundle.settings.openNamespace;
      const own = this.ask(owner.id.name, id.kind);
      return namespace === undefined ? own : joined([namespace, clusterNameOf('', ''), own]);
    }
    return this.claimName(node, name) ?? this.ask(name, info.namedAs ?? id.kind);
  }

  /** A StatefulSet takes a claim that is there already, if it is named `TEMPLATE-SET-ORDINAL`. */
  private claimName({ id }: Node, name: string): Value {
    const [, stem, ordinal] = (id.kind === 'PersistentVolumeClaim' && /^(.+)(-\d+)$/.exec(name)) || [];
    for (const set of stem === undefined ? [] : this.bundle.directory.nodes) {
      if (set.id.kind !== 'StatefulSet' || set.id.namespace !== id.namespace) continue;
      const { intent, props } = set.item;
      const templates = [
        ...Object.keys(asData(props.volumeClaimTemplates)),
        ...fieldsAt(intent.raw?.props, 'spec.volumeClaimTemplates.*.metadata.name').map(({ value }) => value),
      ];
      const template = templates.find((each) => `${String(each)}-${set.id.name}` === stem);
      if (template !== undefined) return joined([`${String(template)}-`, this.nameFor(set, set.id.name), ordinal]);
    }
    return undefined;
  }

  private add(id: ObjectId, nameOf: () => Value): void {
    if (this.names.get(id) !== undefined) return;
    const name = nameOf();
    this.names.set(id, name);
    if (name === id.name) return;
    this.renamed.push(id);
    this.declaredNames.add(id.name);
  }

  private addProvided(node: Node): void {
    const { id, info } = node;
    const { tokens, directory } = this.bundle;
    const object = underName(node, id.name);
    const namespaces = (): (string | undefined)[] => [...new Set(directory.nodes.map((each) => each.id.namespace))];
    for (const provided of asked(() => offeredBy(object, info)) ?? []) {
      const pattern = String(asked(() => provided.name(underName(node, OWN_NAME))));
      const provisions = asked(() => provisionsOf(provided, object, { tokens, namespaces })) ?? [];
      const [isBorrowed] = asked(() => provided.isBorrowed && [provided.isBorrowed(object)]) ?? [false];
      if (isBorrowed === undefined) this.undecided.push(...provisions.map(({ id: made }) => ({ node, made })));
      if (isBorrowed !== false) {
        if (pattern === OWN_NAME && provisions[0]) this.borrowers.set(node, provisions[0].id);
        continue;
      }
      for (const { id: made } of provisions)
        this.add(made, () => {
          if (pattern.includes(OWN_NAME)) return withOwnName(pattern, this.nameFor(node, id.name));
          // A name that no field gives is fixed in the operator.
          const isChosen = !keepsName(node) && holds(underName(node, OWN_NAME), (value) => value === made.name);
          return isChosen && !this.isExisting(node, made) ? this.ask(made.name, made.kind) : made.name;
        });
    }
  }

  /** Whether the bundle says that what a node's operator writes is there already. */
  private isExisting({ item }: Node, made: ObjectId): boolean {
    const isIt = (value: unknown): boolean =>
      isReference(value) && !!value.existing && !value.provided && titleOf(value) === titleOf(made);
    return this.bundle.directory.isListedAsExisting(made) || holds(item.props, isIt);
  }

  private requireOwner(node: Node, made: ObjectId): void {
    if (this.names.get(made) !== undefined || keepsName(node) || this.isExisting(node, made)) return;
    if (this.ask(made.name, made.kind) === made.name) return;
    this.report({
      code: 'names/invalid',
      node,
      message: `An input decides whether it makes ${titleOf(made)} or writes into another's, so \`names\` cannot tell whether to rename that.`,
      fix: `List ${titleOf(made)} in the bundle. To keep its name, list it as \`existing\`.`,
    });
  }

  private ask(name: string, kind: string): Value {
    return cached(this.answers, titleOf({ kind, name }), () => {
      const refuse = (what: string): string => {
        const message = `For ${titleOf({ kind, name })}, \`names\` ${what}`;
        const fix = 'Return text for every name. To keep a name, return it.';
        this.report({ code: 'names/invalid', prop: ['names'], message, fix });
        return name;
      };
      try {
        const given = this.rule(name, kind);
        if (typeof given !== 'string' && !isHandle(given)) return refuse(`returned ${typeOf(given)}.`);
        const parts = nodesIn(treeOf(given));
        if (parts.some(namedBy)) return refuse('returned a `nameOf`, which depends on `names`.');
        const remains = parts.map((part) => typeof part === 'string' && remainsIn(part)).find(Boolean);
        if (!remains) return writtenOnce(joined([this.bundle.lifted(treeOf(given) as Value)]), name);
        this.report({ code: 'input/altered', prop: ['names'], ...alteredInput(remains) });
        return name;
      } catch (error) {
        return refuse(`threw: ${messageOf(error)}`);
      }
    });
  }
}

/** A name is used in many places, and is no secret wherever it stands. `${release.name}-web` reads best as it is. */
function writtenOnce(name: Value, label: string): Value {
  const isPlain = partsOf(name).every((part) => !isLate(part) || part.is === 'release' || part.is === 'foreign');
  return isPlain || isCall(name, 'shared') ? name : apply('shared', name, label);
}

const holds = (value: unknown, isIt: (value: unknown) => boolean): boolean =>
  isIt(value) || ((Array.isArray(value) || isData(value)) && Object.values(value).some((each) => holds(each, isIt)));

function keepsName(node: Node): boolean {
  const { id, info, item } = node;
  // The objects of a chart or a manifest name each other in ways that cannot be followed.
  if (sourceOf(item.intent) || item.intent.target || info.preexisting?.includes(id.name)) return true;
  return !!info.keepsName && asked(() => info.keepsName?.(underName(node, id.name))) === true;
}

/** Nothing for a bundle without `names`. */
export function namingOf(bundle: ConstructorParameters<typeof Naming>[1], report: Report): Naming | undefined {
  const { names } = bundle.settings.options;
  if (typeof names === 'function') return new Naming(names as () => unknown, bundle, report);
  const fix = "Give a function, such as `fullname('web')` or `` (name) => `${release.name}-${name}` ``.";
  if (names != null) report({ code: 'names/invalid', prop: ['names'], message: `\`names\` is ${typeOf(names)}.`, fix });
  return undefined;
}
