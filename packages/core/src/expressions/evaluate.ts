import { MEANINGS, typeOfValue, valueText } from './functions';
import { call, isCall, isLate, type Expr, type Fn, type Signatures, type Value } from './tree';

/** `value` with `change` applied to each thing that it may come to, an absent one included. */
export function mapBranches(value: Value, change: (branch: Value) => Value): Value {
  if (!isCall(value, 'when')) return change(value);
  const [test, then, otherwise] = value.args;
  return choice(test, mapBranches(then, change), mapBranches(otherwise, change));
}

function choice(test: Value, then: Value, otherwise: Value): Value {
  if (!isLate(test)) return test ? then : otherwise;
  if (then === otherwise) return then;
  const isTest = typeof then === 'boolean' && typeof otherwise === 'boolean' && typeOfValue(test) === 'boolean';
  return !isTest ? call('when', test, then, otherwise) : then ? test : call('not', test);
}

/** The text of `given`, joined. In the result no two neighbours are both literal, and no part is empty. */
export function joined(given: readonly Value[]): string | Expr {
  const parts: (string | Expr)[] = [];
  const inText = (part: Value): Value => (isCall(part, 'when') ? mapBranches(part, (each) => joined([each])) : part);
  for (const part of given.map(inText).flatMap((each) => (isCall(each, 'text') ? each.args : [each]))) {
    const last = parts.at(-1);
    if (isLate(part)) parts.push(part);
    else if (typeof last === 'string') parts[parts.length - 1] = last + valueText(part);
    else if (valueText(part) !== '') parts.push(valueText(part));
  }
  const [first = ''] = parts;
  return parts.length <= 1 && typeOfValue(first) === 'string' ? first : call('text', ...parts);
}

const TAKE_A_CHOICE_WHOLE: readonly Fn[] = ['not', 'and', 'or', 'shared', 'map'];

/** A call, worked out as far as its arguments allow. So a dialect meets an absent value only as a whole field. */
export function apply<F extends Fn>(fn: F, ...given: Signatures[F]): Value {
  const args = given as readonly Value[];
  const [first, second, third] = args;
  if (fn === 'when') return choice(first, second, third);
  if (fn === 'text') return joined(args);
  if (!args.some(isLate)) return MEANINGS[fn](...given);

  const at = TAKE_A_CHOICE_WHOLE.includes(fn) ? -1 : args.findIndex((each) => isCall(each, 'when'));
  if (at >= 0)
    return mapBranches(args[at], (branch) => apply(fn, ...(args.with(at, branch) as never as Signatures[F])));

  const type = typeOfValue(first);
  if (type === 'boolean' && args.length === 1 && ['isSet', 'and', 'or'].includes(fn)) return first;
  if (fn === 'json' && (type === 'number' || type === 'boolean')) return joined([first]);
  if (fn === 'equals' && (args.includes(undefined) || (type && (typeOfValue(second) ?? type) !== type))) return false;
  return call(fn, ...given);
}

/**
 * Gives a function that puts what `leaf` gives in the place of each constant, input and token of a value, and works out
 * what it then can. A part that values share is worked out once, and stays shared.
 */
export function rewriter(
  leaf: (value: Value) => Value,
  ofCall: (result: Value) => Value = (result) => result,
): (value: Value) => Value {
  const done = new Map<Expr, Value>();
  return function rewrite(value): Value {
    if (!isLate(value) || value.is !== 'call') return leaf(value);
    if (done.has(value)) return done.get(value);
    const args = value.args as readonly Value[];
    // The branch that is not taken may have code that cannot run on this value.
    const test = value.fn === 'when' ? rewrite(args[0]) : value;
    const result = isLate(test) ? ofCall(apply(value.fn, ...args.map(rewrite))) : rewrite(args[test ? 1 : 2]);
    done.set(value, result);
    return result;
  };
}

/** The value of a tree that has no inputs. `resolve` gives that of each token. */
export function evaluate(tree: Expr, resolve: (token: unknown) => string | number | boolean): Value {
  return rewriter((value) => (isLate(value) && value.is === 'foreign' ? resolve(value.token) : value))(tree);
}
