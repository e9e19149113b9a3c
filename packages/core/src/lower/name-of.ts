import { titleOf } from '../diagnostics/title';
import { nodesIn, rewriter, treeOf, type Value } from '../expressions';
import { namedBy } from '../names/name-of';
import type { Target } from '../resolve/directory';
import type { Node } from '../resolve/types';
import type { Pointer } from '../values/data';
import type { LowerContext } from './context';

const awaited = new WeakSet<Node>();

/** The whole name of an object. That of a Job may end in a hash of its spec. */
export function wholeNameOf({ id, node }: Target, pointer: Pointer, context: LowerContext): Value {
  if (!node || id.kind !== 'Job' || node.item.props.rerun !== 'onChange') return treeOf(context.nameOf(id));
  if (node === context.node || awaited.has(node)) {
    const message = `The name of ${titleOf(id)} ends in a hash of its spec, and that would hold the name.`;
    const fix = 'In its pods, read the label `batch.kubernetes.io/job-name` with `env.field`.';
    context.report({ code: 'names/invalid', pointer, message, fix });
    return id.name;
  }
  awaited.add(node);
  const { name } = context.bundle.finalObject(node).metadata;
  awaited.delete(node);
  return name;
}

/** A value with the name in the place of each `nameOf`. */
export function withNamesOf(value: Value, pointer: Pointer, context: LowerContext): Value {
  if (!nodesIn(value).some(namedBy)) return value;
  return rewriter((leaf) => {
    const reference = namedBy(leaf);
    const target = reference && context.follow(reference, undefined, [], { pointer });
    return target ? wholeNameOf(target, pointer, context) : (reference?.name ?? leaf);
  })(value);
}
