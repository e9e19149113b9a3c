// A field that `when` leaves out must give the object that the program without that field gives. Lowering and the
// canonical form fill in defaults and derive other fields, so the object is made once more without each such field.
import { isDeepStrictEqual } from 'node:util';
import { titleOfLate } from '../diagnostics/wording';
import { apply, isCall, isLate, isOptional, isScalar, over, presenceOf, type Value } from '../expressions';
import { GIVE_BOTH } from '../inputs/places';
import { usesIn, withUses } from '../inputs/uses';
import type { IntentData } from '../intents/intent';
import type { ResolvedBundle } from '../lower/context';
import type { Node, Report } from '../resolve/types';
import { asData, asList, getOwn, isData, type Data } from '../values/data';
import type { KubernetesObject } from '../values/objects';

type Maker = (node: Node, props: Data) => KubernetesObject;

const CLASH = Symbol('clash');

/** `result`, with whatever differs between `present` and `absent` made to depend on `test`. */
function zipped(result: unknown, present: unknown, absent: unknown, field: Value): unknown {
  if (isDeepStrictEqual(present, absent)) return result;
  if (Array.isArray(present) && Array.isArray(absent) && present.length === absent.length) {
    const items = present.map((item, index) => zipped(asList(result)[index], item, absent[index], field));
    return items.includes(CLASH) ? CLASH : items;
  }
  if ([present, absent].every((each) => each === undefined || isData(each))) {
    const inner = (holder: unknown, key: string): unknown => getOwn(asData(holder), key);
    const entries = Object.keys({ ...asData(result), ...asData(absent) }).map((key) => [
      key,
      zipped(inner(result, key), inner(present, key), inner(absent, key), field),
    ]);
    return entries.some(([, value]) => value === CLASH) ? CLASH : Object.fromEntries(entries);
  }
  const isValue = (each: unknown): each is Value => each === undefined || isLate(each) || isScalar(each);
  // A patch has put what lies below in its place already.
  if (isCall(present, 'when') && !isOptional(present)) return result;
  // What another such field has changed already would need every combination of the two.
  if (!isValue(present) || !isValue(absent) || result !== present) return CLASH;
  const test = presenceOf(field);
  return isDeepStrictEqual(presenceOf(present), test) ? over(present, absent) : apply('when', test, present, absent);
}

/** @param made - The object with every such field. */
export function withOptionalFields(
  made: KubernetesObject,
  node: Node,
  make: Maker,
  lifted: ResolvedBundle['lifted'],
  report: Report,
): KubernetesObject {
  const { item } = node;
  function objectOf({ props, raw }: { props: Data; raw: unknown }): KubernetesObject {
    if (raw === undefined) return make(node, props);
    const intent = Object.create(item.intent, { raw: { value: { ...item.intent.raw, props: raw } } }) as IntentData;
    return make({ ...node, item: { ...item, intent } }, props);
  }
  const all = { props: item.props, raw: item.intent.raw?.props };
  const fields = usesIn(all).filter(({ pointer, value }) => isOptional(value) && typeof pointer.at(-1) === 'string');
  // A test may be a constant, as when a helper that takes an input is given a plain value.
  const given = withUses(all, fields, ({ value }) => (lifted(value) === undefined ? undefined : value));
  const object = given === all ? made : objectOf(given);

  return fields.reduce((result, use) => {
    const field = lifted(use.value);
    if (!isOptional(field)) return result;
    const next = zipped(result, object, objectOf(withUses(given, [use], () => undefined)), field);
    if (next !== CLASH) return next as KubernetesObject;
    const [root, ...pointer] = use.pointer;
    report({
      code: 'input/misplaced',
      node,
      ...(root === 'raw' ? { pointer } : { prop: pointer }),
      message: `Here ${titleOfLate(field)} would add or remove more than one field, such as an item of a list.`,
      fix: GIVE_BOTH,
    });
    return result;
  }, object);
}
