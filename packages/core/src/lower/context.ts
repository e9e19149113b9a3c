import { titleOf } from '../diagnostics/title';
import { listOf } from '../diagnostics/wording';
import { mapPresent, type Value } from '../expressions';
import { isReference } from '../intents/intent';
import { WORKLOAD_KINDS } from '../intents/merge-rules';
import type { Naming } from '../names/naming';
import type { Resolved } from '../resolve';
import type { Target } from '../resolve/directory';
import { Reader } from '../resolve/reader';
import { inNamespace, isWellFormed, reportMissing, type Place } from '../resolve/references';
import type { Node, Report } from '../resolve/types';
import type { Pointer } from '../values/data';
import { qualifiedKind, type KubernetesObject, type ObjectId } from '../values/objects';

/** What lowering may ask of the rest of the bundle. */
export interface ResolvedBundle extends Resolved {
  finalObject(node: Node): KubernetesObject;
  /** When the object exists. */
  conditionOf(node: Node): Value;
  /** When an object of the bundle sets the replicas of this one. */
  isScaled(id: ObjectId): Value;
  /** Lowering sets this when it meets a late value. Until then, no later stage need search the objects for one. */
  readonly met: { late: boolean };
  /** The tree of a value of the props, with its tokens read and its constant parts worked out. */
  lifted(value: Value): Value;
  /** Absent without the bundle's `names`. */
  readonly naming: Naming | undefined;
  /** A canonical object with the names that `naming` gives. */
  followed(object: KubernetesObject, node: Node): KubernetesObject;
}

const CUSTOM_POD_OWNER = 'custom kind that runs pods';

/** The kinds to `follow` where pods are meant. */
export const POD_OWNERS: readonly string[] = [...WORKLOAD_KINDS, CUSTOM_POD_OWNER];

/** The lowering of one object. */
export class LowerContext extends Reader {
  /** The item's own identity, also while one of its companions is lowered. */
  readonly owner: ObjectId;

  constructor(
    readonly node: Node,
    readonly bundle: ResolvedBundle,
    report: Report,
  ) {
    super((problem) => report({ node, ...problem }), bundle.tokens);
    this.owner = (node.owner ?? node).id;
  }

  /** Follows a reference to one of `kinds`, or to any kind. Gives nothing when it is not such a reference. */
  follow(
    reference: unknown,
    kinds: readonly string[] | undefined,
    prop: Pointer,
    place: Place = { prop },
  ): Target | undefined {
    if (!isReference(reference)) {
      return this.expected(`an intent or a reference${kinds ? ` to a ${listOf(kinds)}` : ''}`, reference, prop);
    }
    if (!isWellFormed(reference, prop, this)) return undefined;
    const { directory, catalog } = this.bundle;
    const info = directory.kindOf(reference);
    const isUsual = catalog.kind(info.kind).group === info.group;
    const runsPods = !info.builtIn && (info.podTemplate ?? info.pods) && kinds?.includes(CUSTOM_POD_OWNER);
    if (kinds && !runsPods && !kinds.includes(isUsual ? info.kind : qualifiedKind(info))) {
      const fix = kinds.length > 0 ? `Refer to a ${listOf(kinds)}.` : 'Give a plain value, such as its `.name`.';
      this.report({
        code: 'reference/wrong-kind',
        ...place,
        message: `${titleOf(isUsual ? reference : { ...reference, kind: qualifiedKind(info) })} cannot be used here.`,
        fix,
      });
      return undefined;
    }
    const target = directory.follow(reference, this.owner.namespace, kinds === undefined);
    if (!target.node && !target.existing) reportMissing(target.id, directory, place, this.report);
    if (target.rival) {
      const [taken, other] = [target.id, target.rival.id].map(qualifiedKind);
      const message = `${titleOf(reference)} is taken for the ${taken}, but a ${other} has that name too.`;
      this.report({
        code: 'reference/ambiguous',
        ...place,
        message,
        fix: `Give the kind as '${taken}' or '${other}'.`,
      });
    }
    return target;
  }

  /** As `follow`, for a field that holds a bare name and so cannot leave this object's namespace. */
  followNearby(
    reference: unknown,
    kinds: readonly string[] | undefined,
    prop: Pointer,
    place: Place = { prop },
  ): Target | undefined {
    const target = this.follow(reference, kinds, prop, place);
    const { namespace } = this.node.id;
    if (!target || !this.node.namespaced || target.id.namespace === namespace) return target;
    if (target.id.namespace === undefined && !target.node?.namespaced) return target;
    this.report({
      code: 'reference/other-namespace',
      ...place,
      message: `${titleOf(target.id)} is ${inNamespace(target.id.namespace)}, but ${titleOf(this.node.id)} is ${inNamespace(namespace)}.`,
      fix: 'Put both in one namespace: this field cannot reach into another.',
    });
    this.bundle.directory.assume({ ...target.id, namespace });
    return target;
  }

  /** What stands for an object's name in another. */
  nameOf(id: ObjectId): Value {
    return this.bundle.naming?.both(id) ?? id.name;
  }

  /** The name in a field that takes a reference or a plain name. */
  nameIn(value: unknown, kind: string, prop: Pointer): unknown {
    return mapPresent(value as Value, (each) =>
      isReference(each) ? this.followNearby(each, [kind], prop)?.id.name : each,
    );
  }
}
