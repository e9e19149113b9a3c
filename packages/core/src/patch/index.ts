import { isDeepStrictEqual } from 'node:util';
import { itemsIn } from '../expressions';
import type { LowerContext } from '../lower/context';
import { sectionOf } from '../lower/metadata';
import { withNames } from '../lower/names';
import { reportReplicasUnder } from '../lower/scaling';
import { asData, valueAt, type Data, type Pointer } from '../values/data';
import { strategicMerge, type OnInvalid } from './strategic-merge';

const IDENTITY: readonly Pointer[] = [['apiVersion'], ['kind'], ['metadata', 'name'], ['metadata', 'namespace']];

/** Applies the object's patches in order. One that would change its identity is reported and left out. */
export function applyPatches(object: Data, props: Data, context: LowerContext): Data {
  const { info, schema, companion, item } = context.node;
  const patches = itemsIn(sectionOf(context.node, props).patch);
  if (patches.length === 0) return object;

  const prop = companion ? [companion, 'patch'] : ['patch'];
  const type = info.builtIn || info.patchesMerge ? schema?.type : undefined;
  // Companions and peers were lowered from the selector that the intent declares.
  const selector = item.info.podSelector ?? ['spec', 'selector'];
  const identity = !companion && item.isWorkload ? [...IDENTITY, selector] : IDENTITY;
  const invalid: OnInvalid = (pointer, message, fix) =>
    context.report({ code: 'patch/invalid', prop, pointer, message, fix });

  const patched = patches.reduce<Data>((before, patch) => {
    const after = asData(strategicMerge(before, withNames(context.closedMap(patch, prop), context), type, [], invalid));
    const pointer = identity.find((field) => !isDeepStrictEqual(valueAt(before, field), valueAt(after, field)));
    if (!pointer) return after;
    const fix =
      'Declare the name, `namespace` and `selector` on the intent, where references and companions can follow them.';
    context.report({
      code: 'patch/changes-identity',
      prop,
      pointer,
      message: `The patch changes \`${pointer.join('.')}\`.`,
      fix,
    });
    return before;
  }, object);

  const pointer = item.info.replicas ?? ['spec', 'replicas'];
  const scaler = props.autoscale ? 'autoscale' : props.keda ? 'keda' : undefined;
  if (
    !companion &&
    !item.intent.raw &&
    scaler &&
    props.replicas === undefined &&
    valueAt(patched, pointer) !== undefined
  ) {
    reportReplicasUnder(scaler, { prop, pointer }, context);
  }
  return patched;
}
