// The props that several stages have in common, and the layer that makes one stage's props of them.
import { getOwn, groupBy, ruleAt, type Data, type MergeRule } from '@kubeloom/core/internal';
import { entriesOf, isBlank, isObjectLiteral, nodeOf, type Code, type Variable } from '../code/nodes';
import { printCode } from '../code/print';

const numbers = new WeakMap<Variable, string>();
let counted = 0;
const numbering = { get: (each: Variable) => numbers.get(each) ?? numbers.set(each, `v${counted++}`).get(each) };

/** Equal for equal code. */
export const textOf = (code: Code): string => printCode(code, numbering);

const spelledOut = (code: Code, { expand }: MergeRule): Code =>
  expand && code !== null && !nodeOf(code) ? expand(code) : code;

/** The first of those that most have. */
export function commonest<T>(all: readonly T[], keyOf: (each: T) => string = textOf): T {
  return [...groupBy(all, keyOf).values()].reduce((best, alike) => (alike.length > best.length ? alike : best))[0] as T;
}

/** Each field that most of the stages have, with its commonest value. */
export function baseOf(stages: readonly Code[], rule: MergeRule): Code {
  const common = commonest(stages);
  if (stages.every((each) => textOf(each) === textOf(common))) return common;
  // No layer takes back what is added here.
  if (rule.adds) return undefined;
  const maps = stages.map((each) => spelledOut(each, rule));
  if (rule.whole || !maps.every(isObjectLiteral)) return common;
  const order = commonest(maps.map((map) => entriesOf(map).map(([key]) => key)));
  const fields = [...new Set([...order, ...maps.flatMap((map) => Object.keys(map as Data))])].map((key) => {
    const values = maps.map((map) => getOwn(map as Data, key)).filter((value) => value !== undefined);
    const inner = ruleAt(rule, key);
    const isShared = inner.adds || inner.keepsNull ? values.length === maps.length : values.length * 2 > maps.length;
    return [key, isShared ? baseOf(values, inner) : undefined];
  });
  return Object.fromEntries(fields);
}

/** `undefined` where the base is right as it is. The order of a map's keys is not seen to. */
export function layerOver(base: Code, wanted: Code, rule: MergeRule): Code {
  if (textOf(base) === textOf(wanted)) return undefined;
  if (wanted === undefined) return null;
  const [below, above] = [base === undefined ? base : spelledOut(base, rule), spelledOut(wanted, rule)];
  if (rule.whole || !isObjectLiteral(below) || !isObjectLiteral(above)) return wanted;
  const [from, to] = [below as Data, above as Data];
  const layer: Data = Object.fromEntries(
    [...new Set([...Object.keys(to), ...Object.keys(from)])].map((key) => [
      key,
      layerOver(getOwn(from, key), getOwn(to, key), ruleAt(rule, key)),
    ]),
  );
  return isBlank(layer) ? undefined : layer;
}
