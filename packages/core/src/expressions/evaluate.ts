import { isData, setOwn, type Data } from '../values/data';
import { isCollection, MEANINGS, sortedEntries, typeOfValue, valueText } from './functions';
import { holdsLate, keyOf } from './parts';
import { call, isCall, isLate, SPREAD } from './tree';
import type { CallExpr, Collection, Expr, Fn, Signatures, Value } from './tree';

/** `value` with `change` applied to each thing that it may come to, an absent one included. */
export function mapBranches(value: Value, change: (branch: Value) => Value): Value {
  if (!isCall(value, 'when')) return change(value);
  const [test, then, otherwise] = value.args;
  const [first, second] = [mapBranches(then, change), mapBranches(otherwise, change)];
  return first === then && second === otherwise && isLate(test) ? value : choice(test, first, second);
}

const isTest = (value: Value): boolean => !isCall(value, 'when') && typeOfValue(value) === 'boolean';

function choice(test: Value, then: Value, otherwise: Value): Value {
  if (!isLate(test)) return test ? then : otherwise;
  if (isCall(then, 'when') && keyOf(then.args[0]) === keyOf(test)) return choice(test, then.args[1], otherwise);
  if (isCall(otherwise, 'when') && keyOf(otherwise.args[0]) === keyOf(test))
    return choice(test, then, otherwise.args[2]);
  if (then === otherwise) return then;
  if (isTest(test) && isTest(then) && isTest(otherwise)) {
    if (!isLate(otherwise)) return otherwise ? apply('or', apply('not', test), then) : apply('and', test, then);
    if (!isLate(then)) return then ? apply('or', test, otherwise) : apply('and', apply('not', test), otherwise);
  }
  return call('when', test, then, otherwise);
}

function junction(fn: 'and' | 'or', tests: readonly Value[]): Value {
  const decisive = fn === 'or';
  if (!tests.some(isLate)) return decisive ? tests.some(Boolean) : tests.every(Boolean);
  const all = tests.flatMap((test) => (isCall(test, fn) ? test.args : [test]));
  if (all.some((test) => !isLate(test) && !!test === decisive)) return decisive;
  const byKey = new Map(all.filter(isLate).map((test) => [keyOf(test), test]));
  const open = [...byKey.values()];
  if (open.some((test) => isCall(test, 'not') && byKey.has(keyOf(test.args[0])))) return decisive;
  return open.length > 1 ? call(fn, ...open) : (open[0] ?? !decisive);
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

/** Whether a list or an object has anything in it. */
function hasAny(collection: Collection): Value {
  const isThere = (value: unknown): Value =>
    isCall(value, 'spread') ? apply('isSet', value.args[0]) : mapBranches(value as Value, (each) => each !== undefined);
  return junction('or', Object.values(collection).map(isThere));
}

/** Where absent means empty, an input needs no test of whether it is set. */
export function unguarded(value: Value): Value {
  if (!isCall(value, 'when')) return value;
  const [test, then, otherwise] = value.args;
  const held = unguarded(then);
  const isOwnTest =
    isCall(test, 'has') || isCall(test, 'isSet') ? keyOf(unguarded(test.args[0])) === keyOf(held) : false;
  return otherwise === undefined && isOwnTest ? held : value;
}

const OF_COLLECTIONS: readonly Fn[] = ['omit', 'merge', 'base64Entries', 'each', 'spread'];
const TAKE_A_CHOICE_WHOLE: readonly Fn[] = [...OF_COLLECTIONS, 'not', 'sha256', 'shared', 'map'];
/** These do not look at the values in a map, which may be tokens. */
const BY_KEY: readonly Fn[] = ['has', 'field', 'omit', 'merge'];

/** A call, worked out as far as its arguments allow. So a dialect meets an absent scalar only as a whole field. */
export function apply<F extends Fn>(fn: F, ...given: Signatures[F]): Value {
  const all = given as readonly Value[];
  if (fn === 'when') return choice(all[0], all[1], all[2]);
  if (fn === 'text') return joined(all);
  if (fn === 'and' || fn === 'or') return junction(fn, all);
  const args = OF_COLLECTIONS.includes(fn) ? all.map(unguarded) : all;
  const [first] = args;
  const made = (): Expr => call(fn, ...(args as never as Signatures[F]));
  if (fn === 'each' || fn === 'spread') return made();
  if (fn === 'isSet' && isCollection(first) && !isLate(first)) return hasAny(first);
  const isOpen = (value: Value): boolean =>
    BY_KEY.includes(fn) ? isLate(value) || (isData(value) && isLate(value[SPREAD])) : holdsLate(value);
  if (!args.some(isOpen)) return (MEANINGS[fn as keyof typeof MEANINGS] as (...all: Value[]) => Value)(...args);

  const at = TAKE_A_CHOICE_WHOLE.includes(fn) ? -1 : args.findIndex((each) => isCall(each, 'when'));
  if (at >= 0)
    return mapBranches(args[at], (branch) => apply(fn, ...(args.with(at, branch) as never as Signatures[F])));
  return simplified(made() as CallExpr);
}

function simplified(tree: CallExpr): Value {
  const [first, second] = tree.args as readonly Value[];
  const type = typeOfValue(first);
  switch (tree.fn) {
    case 'not':
      return isCall(first, 'not') ? first.args[0] : tree;
    case 'isSet':
      if (isCall(first, 'base64Entries')) return apply('isSet', first.args[0]);
      if (isCall(first, 'merge')) return apply('or', ...first.args.map((map) => apply('isSet', map)));
      if (isCall(first, 'each') && hasAny(first.args[2]) === true) return apply('isSet', first.args[0]);
      return type === 'boolean' ? first : tree;
    case 'has':
      return isCall(first, 'field') || (isLate(first) && 'optional' in first && first.optional) ? tree : true;
    case 'json':
      return type === 'number' || type === 'boolean' ? joined([first]) : tree;
    case 'equals':
      return tree.args.includes(undefined) || (type && (typeOfValue(second) ?? type) !== type) ? false : tree;
    case 'omit': {
      const keys = [...(isCall(first, 'omit') ? first.args.slice(1) : []), ...tree.args.slice(1)] as string[];
      return keys.length === 0 ? first : call('omit', isCall(first, 'omit') ? first.args[0] : first, ...new Set(keys));
    }
    case 'field':
      if (!isCall(first, 'omit')) return tree;
      return first.args.includes(tree.args[1], 1)
        ? undefined
        : apply('field', first.args[0], tree.args[1], tree.args[2]);
    case 'merge':
      return first === undefined || second === undefined ? (first ?? second) : tree;
    default:
      return tree;
  }
}

/** A collection with `rewrite` applied to its values. What is absent goes, and a spread of what is known is spliced in. */
export function mapCollection(collection: Collection, rewrite: (value: Value) => Value): Collection {
  const entries: [string, unknown][] = [];
  let isSame = true;
  for (const [key, given] of Object.entries(collection)) {
    const value = rewrite(given as Value);
    const source = isCall(value, 'spread') ? value.args[0] : value;
    const isSpliced = source !== value && !isLate(source);
    isSame &&= value === given && value !== undefined && !isSpliced;
    if (isSpliced) entries.push(...Object.entries(source ?? {}).filter(([own]) => !isSibling(collection, own)));
    else if (value !== undefined) entries.push([key, value]);
  }
  if (isSame) return collection;
  if (Array.isArray(collection)) return entries.map(([, value]) => value);
  const result: Data = {};
  for (const [key, value] of entries) setOwn(result, key, value);
  return result;
}

const isSibling = (collection: Collection, key: string): boolean =>
  !Array.isArray(collection) && key !== SPREAD && Object.hasOwn(collection, key);

/**
 * Gives a function that puts what `leaf` gives in the place of each constant, input and token of a value, and works out
 * what it then can. A part that values share is worked out once, and stays shared.
 */
export function rewriter(
  leaf: (value: Value) => Value,
  ofCall: (result: Value) => Value = (result) => result,
): (value: Value) => Value {
  const done = new Map<Expr, Value>();

  function unrolled([given, loop, items]: Signatures['each']): Value {
    const source = rewrite(given);
    if (isLate(source) || (source && Object.values(source).some((item) => isCall(item, 'spread'))))
      return apply('each', source, loop, rewrite(items) as unknown[]);
    return (Array.isArray(source) ? Object.entries(source) : sortedEntries(source)).flatMap(([key, value]) => {
      const inLoop = (each: Value): Value =>
        isLate(each) && each.is === 'item' && each.loop === loop ? ({ key, value }[each.part] as Value) : leaf(each);
      return rewriter(inLoop, ofCall)(items) as unknown[];
    });
  }

  function called(tree: CallExpr): Value {
    if (tree.fn === 'each') return unrolled(tree.args);
    // Keys, field names and types are no values.
    if (tree.fn === 'field' || tree.fn === 'omit' || tree.fn === 'hasItem')
      return ofCall(apply(tree.fn, ...(tree.args.with(0, rewrite(tree.args[0])) as never as Signatures['omit'])));
    const args = tree.args as readonly Value[];
    // The branch that is not taken may have code that cannot run on this value.
    const test = tree.fn === 'when' ? rewrite(args[0]) : tree;
    return isLate(test) ? ofCall(apply(tree.fn, ...args.map(rewrite))) : rewrite(args[test ? 1 : 2]);
  }

  function rewrite(value: Value): Value {
    if (!isLate(value)) {
      const given = leaf(value);
      return given === value && isCollection(value) ? mapCollection(value, rewrite) : given;
    }
    if (value.is !== 'call') return leaf(value);
    if (!done.has(value)) done.set(value, called(value));
    return done.get(value);
  }
  return rewrite;
}

/** The value of a tree that has no inputs. `resolve` gives that of each token. */
export function evaluate(tree: Expr, resolve: (token: unknown) => string | number | boolean): Value {
  return rewriter((value) => (isLate(value) && value.is === 'foreign' ? resolve(value.token) : value))(tree);
}
