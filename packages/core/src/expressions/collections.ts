// Lists and objects whose items and fields depend on inputs. An item may be a `when` or a `spread`, and so may a field.
import { flatMap, isData, setOwn, type Data } from '../values/data';
import { apply, mapBranches, unguarded } from './evaluate';
import { isCollection, isCollectionType, typeOfValue } from './functions';
import { branchesOf, mapPresent, presenceOf } from './optional';
import { implies } from './tests';
import { inputNameOf, nodesIn } from './parts';
import { call, foreign, isCall, isLate, itemNode, newLoop, SPREAD, type CollectionType, type Tokens } from './tree';
import type { CallExpr, Expr, Loop, TypeName, Value } from './tree';

/** Whether it is a list, map or object of which nothing is known but its shape, such as a structured input. */
export const isOpenCollection = (value: unknown): value is Expr =>
  isLate(value) && !isCall(value, 'when') && isCollectionType(typeOfValue(value));

/** Whether some branch of a value is a list, a map or an object. */
export const isStructured = (value: unknown): boolean =>
  branchesOf(value as Value).some((branch) => isCollection(branch) || isOpenCollection(branch));

/** Whether it has keys, be it written out or open. */
export const isMapLike = (value: unknown): boolean =>
  isData(value) || (isOpenCollection(value) && typeOfValue(value) !== 'list');

/** What an object takes its other entries from. */
export function spreadIn(data: Data): Value {
  const rest = data[SPREAD];
  return rest !== undefined && isCall(rest, 'spread') ? rest.args[0] : undefined;
}

export const isLoop = (item: unknown): item is CallExpr<'spread'> & { args: [CallExpr<'each'>] } =>
  isCall(item, 'spread') && isCall(item.args[0], 'each');

/** An item or a field that is there only while `test` holds. */
export function only(test: Value, value: unknown): Value {
  if (!isCall(value, 'spread')) return apply('when', test, value as Value, undefined);
  const [source] = value.args;
  // A test stays outside a loop by way of its source, so that whoever looks for loops finds them.
  return apply(
    'spread',
    isCall(source, 'each')
      ? apply('each', only(test, source.args[0]), source.args[1], source.args[2])
      : only(test, source),
  );
}

/** The items of a list, or of whatever comes to one. */
export function itemsIn(list: unknown): unknown[] {
  if (!isLate(list)) return Array.isArray(list) ? list : [];
  if (!isCall(list, 'when') || unguarded(list) !== list) return [apply('spread', list)];
  const [test, then, otherwise] = list.args;
  const [first, second] = [itemsIn(then), itemsIn(otherwise)];
  return [...first.map((item) => only(test, item)), ...second.map((item) => only(apply('not', test), item))];
}

/** The items of a value that is a list, or else is one item. */
export const oneOrMore = (given: unknown): unknown[] =>
  itemsIn(mapPresent(given as Value, (each) => (typeOfValue(each) === 'list' ? each : [each])));

/**
 * A field of an object, or of whatever comes to one.
 * @param type - What it is taken for where the object is open.
 */
export function fieldOf(holder: unknown, key: string, type?: TypeName): Value {
  if (isCall(holder, 'when') && holder.args[2] === undefined && isData(holder.args[1])) {
    // Layer upon layer would otherwise repeat the tests of all the others in each field.
    const field = fieldOf(holder.args[1], key, type);
    return implies(presenceOf(field), holder.args[0]) ? field : only(holder.args[0], field);
  }
  return mapPresent(unguarded(holder as Value), (branch) => {
    if (isLate(branch)) {
      const field = apply('field', branch, key, type);
      return isCall(field, 'field') ? only(apply('has', field), field) : field;
    }
    if (!isData(branch)) return undefined;
    return Object.hasOwn(branch, key) ? (branch[key] as Value) : fieldOf(spreadIn(branch), key, type);
  });
}

/** A field of an open object, where it is known to be text. */
export const asText = (value: Value): Value =>
  isCall(value, 'field') && !value.args[2] ? call('field', value.args[0], value.args[1], 'string') : value;

/** The fields of an object, or of whatever comes to one. Those of a `when` are each a `when`. */
export function fieldsIn(object: unknown): Data {
  if (!isLate(object)) return isData(object) ? object : {};
  const branches = branchesOf(object);
  const keys = new Set(branches.flatMap((branch) => (isLate(branch) || !isData(branch) ? [] : Object.keys(branch))));
  const rest = mapBranches(object, (branch) =>
    isLate(branch) ? branch : isData(branch) ? spreadIn(branch) : undefined,
  );
  if (rest !== undefined) keys.delete(SPREAD);
  const fields = Object.fromEntries(
    [...keys].map((key) => [key, fieldOf(object, key)]).filter(([, field]) => field !== undefined),
  );
  return rest === undefined ? fields : { ...fields, [SPREAD]: apply('spread', apply('omit', rest, ...keys)) };
}

type Change<Result> = (item: unknown, index: number, condition: Value) => Result;

/**
 * What `change` makes of each item that a list may have, under the item's own tests and loops.
 * @param change - It gets the spread of an open list as one item.
 */
export function flatMapItems(items: readonly unknown[], change: Change<readonly unknown[]>): unknown[] {
  function changed(item: unknown, index: number, condition: Value): readonly unknown[] {
    if (isLoop(item)) {
      const [source, loop, inner] = item.args[0].args;
      const body = inner.flatMap((each) => changed(each, index, apply('and', condition, apply('isSet', source))));
      return body.length === 0 ? [] : [call('spread', call('each', source, loop, body))];
    }
    if (!isCall(item, 'when')) return change(item, index, condition);
    const [test, ...branches] = item.args;
    const [then = [], otherwise = []] = branches.map((branch, isElse) =>
      branch === undefined ? [] : changed(branch, index, apply('and', condition, isElse ? apply('not', test) : test)),
    );
    const isOneItem = [then, otherwise].every((each) => each.length <= 1 && !isCall(each[0], 'spread'));
    if (!isOneItem) return itemsIn(call('when', test, then, otherwise));
    return then.length + otherwise.length === 0 ? [] : [apply('when', test, then[0] as Value, otherwise[0] as Value)];
  }
  return flatMap(items, (item, index) => (isLate(item) ? changed : change)(item, index, true));
}

/** As `flatMapItems`, for one result each. The spread of an open list stays as it is. */
export function mapItems(items: readonly unknown[], change: Change<unknown>): unknown[] {
  if (!items.some(isLate)) return items.map((item, index) => change(item, index, true));
  return flatMapItems(items, (item, index, condition) => {
    const changed = isCall(item, 'spread') ? item : change(item, index, condition);
    return changed === undefined ? [] : [changed];
  });
}

/** A list of what `make` gives for each item of a list, or each entry of a map. */
export function loopOver(source: Value, over: Loop['over'], make: (loop: Loop) => readonly unknown[]): Value[] {
  const [named] = nodesIn(source).filter((each) => isCall(each, 'field') || inputNameOf(each));
  const loop = newLoop(over, (isCall(named, 'field') ? named.args[1] : inputNameOf(named)) ?? 'items');
  return [apply('spread', apply('each', source, loop, make(loop)))];
}

/** The same list of objects, with each open list as a loop, so that `mapItems` reaches its items. */
export const withLoops = (items: readonly unknown[]): unknown[] =>
  flatMapItems(items, (item) =>
    isCall(item, 'spread') ? loopOver(item.args[0], 'list', (loop) => [itemNode(loop, 'value', 'object')]) : [item],
  );

/** `value`, with `change` applied to what each of its branches and loops holds. It works out nothing. */
export function mapHeld(value: unknown, change: (held: unknown) => unknown): unknown {
  if (isLoop(value)) {
    const [source, loop, items] = value.args[0].args;
    const changed = items.map((item) => mapHeld(item, change));
    return changed.every((item, index) => item === items[index])
      ? value
      : call('spread', call('each', source, loop, changed));
  }
  if (!isCall(value, 'when')) return value == null ? value : change(value);
  const [test, ...branches] = value.args;
  const [then, otherwise] = branches.map((branch) => mapHeld(branch, change) as Value);
  return then === branches[0] && otherwise === branches[1] ? value : call('when', test, then, otherwise);
}

/** As `mapHeld`, and what is open stays as it is. */
export const mapWritten = (value: unknown, change: (held: unknown) => unknown): unknown =>
  mapHeld(value, (held) => (isLate(held) ? held : change(held)));

/** One thing that a list may hold. */
export interface Possible {
  readonly item: unknown;
  readonly index: number;
  /** When it is there. In a loop, it is when the loop has any turn. */
  readonly condition: Value;
}

/** Each item that a list, or whatever comes to one, may have. The spread of an open list is one of them. */
export function possibleItems(list: unknown): Possible[] {
  const items = itemsIn(list);
  if (!items.some(isLate)) return items.map((item, index) => ({ item, index, condition: true }));
  const found: Possible[] = [];
  flatMapItems(items, (item, index, condition) => (found.push({ item, index, condition }), []));
  return found;
}

/** A token may not show its type. It is then taken for what is wanted. */
export const takenFor = <T>(type: CollectionType, value: T): T | Expr =>
  isLate(value) && value.is === 'foreign' && !value.type ? foreign(value.token, type) : value;

/** Props with a tree for each token that is no string or number, so that one for a list or a map merges as an input does. */
export function withTokenTrees(props: unknown, tokens: Tokens | undefined): unknown {
  if (!tokens?.asInputs || typeof props !== 'object') return props;
  if (isLate(props)) return mapWritten(props, (held) => withTokenTrees(held, tokens));
  const token = tokens.read(props);
  if (token || !isCollection(props)) return token ?? props;
  let copy: Data | undefined;
  for (const key in props) {
    const given = (props as Data)[key];
    const value = withTokenTrees(given, tokens);
    if (value !== given) setOwn((copy ??= (Array.isArray(props) ? [...props] : { ...props }) as Data), key, value);
  }
  return copy ?? props;
}
