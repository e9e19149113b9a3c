import {
  apply,
  assuming,
  branchesOf,
  fieldOf,
  fieldsIn,
  isCall,
  isLate,
  itemsIn,
  mapBranches,
  takenFor,
} from '../expressions';
import {
  isMapLike,
  mapItems,
  oneOrMore,
  only,
  outcomeOf,
  presenceOf,
  SPREAD,
  spreadIn,
  typeOfValue,
} from '../expressions';
import { unguarded, whenPresent, withLoops, type Value } from '../expressions';
import { asList, extended, getOwn, isData, setOwn, type Data } from '../values/data';

/** How a part of a layer combines with the layers below it. With no rule, maps merge and all else replaces. */
export interface MergeRule {
  /** Replaces whole, although it is a map. */
  readonly whole?: boolean;
  /** A list that adds up. A lone item counts as a list of one. */
  readonly adds?: boolean;
  /** `null` survives here, to unset something that only lowering supplies. */
  readonly keepsNull?: boolean;
  /** A map that is a list in Kubernetes, whose items have their key in this field. An input may give such a list. */
  readonly listKey?: string;
  /** Rewrites a shorthand, so that it can merge with the long form. */
  readonly expand?: (value: unknown) => unknown;
  /** The fields of the lower layers that this layer rules out. */
  readonly displaces?: (layer: Data) => readonly string[];
  readonly fields?: Readonly<Record<string, MergeRule>>;
  /** The rule for every entry of a map. */
  readonly each?: MergeRule;
}

/** In a map that has a `listKey`, the key of the items that inputs add, in Kubernetes' own shape. */
export const OPEN_ITEMS = '[...]';

export const isOpenItems = (key: string, value: unknown): boolean =>
  key === OPEN_ITEMS && typeOfValue(value as Value) === 'list';

const NO_RULE: MergeRule = {};

export const ruleAt = ({ each, fields }: MergeRule, key: string): MergeRule =>
  each ?? (fields && (getOwn(fields, key) as MergeRule | undefined)) ?? NO_RULE;

/** For data in which `null` is a value, at any depth. */
export const KEEPS_NULL: MergeRule = {
  keepsNull: true,
  get each() {
    return KEEPS_NULL;
  },
};

/**
 * Lays `given` over `base`. Neither is changed.
 * @param scratch - The maps that earlier merges of one series have made, which this one may change in place.
 */
export function merge(base: unknown, given: unknown, rule: MergeRule = NO_RULE, scratch?: Set<unknown>): unknown {
  if (rule === NO_RULE && typeof given !== 'object') return given;
  if (rule.adds) return [...oneOrMore(base), ...oneOrMore(takenFor('list', given))];
  const layer =
    rule.expand || rule.listKey
      ? mapBranches((rule.listKey ? unguarded(given as Value) : given) as Value, (each) => expanded(each, rule))
      : given;
  if (isLate(layer) || (isLate(base) && isData(layer)))
    return mergeLate(typedLike(base as Value, layer), typedLike(layer as Value, base), rule);
  return rule.whole || !isData(layer) ? layer : mergeFields(isData(base) ? base : undefined, layer, rule, scratch);
}

const typedLike = (value: Value, other: unknown): Value =>
  branchesOf(other as Value).some(isMapLike) ? takenFor('object', value) : value;

function expanded(given: Value, { expand, listKey }: MergeRule): Value {
  const isOpenList = typeOfValue(given) === 'list' && itemsIn(given).some(isLate);
  if (listKey && isOpenList) return { [OPEN_ITEMS]: itemsIn(given) };
  return expand && given != null ? (expand(given) as Value) : given;
}

/** Each test is met once, so many conditional layers do not multiply each other. */
function mergeLate(base: Value, layer: Value, rule: MergeRule): Value {
  const maps = (value: Value): Value => mapBranches(value, (each) => (isMapLike(each) ? each : undefined));
  const [below, above] = [maps(base), maps(layer)];
  if (rule.whole || below === undefined || above !== layer) {
    // Under one test, or what lies below would be repeated for each way of being absent.
    const presence = base === undefined ? true : presenceOf(layer);
    return mapBranches(presence === true ? layer : only(presence, whenPresent(layer)), (branch) => {
      if (branch === undefined || branch === null)
        return branch === undefined ? base : rule.keepsNull ? branch : undefined;
      return isData(branch) || (above !== layer && isMapLike(branch))
        ? (merge(rule.whole ? undefined : below, branch, rule) as Value)
        : branch;
    });
  }
  const presence = apply('or', presenceOf(below), presenceOf(above));
  const merged = mergeFields(fieldsIn(below), fieldsIn(above), rule);
  return only(presence, assuming(merged, outcomeOf(presence, true)));
}

function mergeFields(below: Data | undefined, given: Data, rule: MergeRule, scratch?: Set<unknown>): Data {
  const merged: Data = !below ? {} : scratch?.has(below) ? below : extended(below);
  scratch?.add(merged);
  if (below && rule.displaces) displace(merged, given, rule.displaces);
  const layer = below && (isOpen(below, rule) || isOpen(given, rule)) ? opened(merged, given, rule) : given;

  for (const key in layer) {
    const value = layer[key];
    const inner = ruleAt(rule, key);
    if (rule.listKey && isOpenItems(key, value)) merged[key] = [...asList(merged[key]), ...itemsIn(value)];
    else if (key === SPREAD && isCall(value, 'spread'))
      merged[key] = apply('spread', apply('merge', spreadIn(merged), value.args[0]));
    else if (value === null && !inner.keepsNull) Reflect.deleteProperty(merged, key);
    else if (value !== undefined) setField(merged, key, merge(getOwn(merged, key), value, inner, scratch));
  }
  return merged;
}

/** A choice may come to nothing for every value. */
function setField(data: Data, key: string, value: unknown): void {
  if (value === undefined) Reflect.deleteProperty(data, key);
  else setOwn(data, key, value);
}

const isOpen = (side: Data, { listKey }: MergeRule): boolean =>
  spreadIn(side) !== undefined || (!!listKey && isOpenItems(OPEN_ITEMS, side[OPEN_ITEMS]));
const isFixed = (key: string): boolean => key !== SPREAD && key !== OPEN_ITEMS;

/**
 * Where one side is open, each key that the other names is taken out of it, to merge as any field does.
 * @param merged - The lower side, which is changed.
 */
function opened(merged: Data, layer: Data, { listKey = '' }: MergeRule): Data {
  const [lower, upper] = [merged, layer].map((side) => Object.keys(side).filter(isFixed)) as [string[], string[]];
  function takenOut(side: Data, other: Data, keys: readonly string[]): Data {
    const source = spreadIn(side);
    if (source === undefined) return side;
    const typeLike = (key: string): 'object' | undefined =>
      branchesOf(getOwn(other, key) as Value).some(isMapLike) ? 'object' : undefined;
    const fields = keys
      .map((key) => [key, fieldOf(side, key, typeLike(key))])
      .filter(([, field]) => field !== undefined);
    return { ...side, ...Object.fromEntries(fields), [SPREAD]: apply('spread', apply('omit', source, ...keys)) };
  }
  const above = takenOut(layer, merged, lower);
  Object.assign(merged, takenOut(merged, layer, upper));

  const isGiven = (key: string): Value => presenceOf(getOwn(layer, key) as Value);
  const outranked = (item: unknown): Value =>
    apply('or', ...upper.map((key) => apply('and', isGiven(key), apply('equals', keyIn(item, listKey), key))));
  if (merged[OPEN_ITEMS] && upper.length > 0)
    merged[OPEN_ITEMS] = mapItems(withLoops(asList(merged[OPEN_ITEMS])), (item) =>
      only(apply('not', outranked(item)), item),
    );
  const items = itemsIn(layer[OPEN_ITEMS]);
  for (const key of items.length > 0 ? lower : []) {
    const has = (item: unknown): Value =>
      apply('hasItem', isCall(item, 'spread') ? item.args[0] : [item], listKey, key);
    setField(merged, key, only(apply('not', apply('or', ...items.map(has))), getOwn(merged, key)));
  }
  return above;
}

const keyIn = (item: unknown, field: string): Value => whenPresent(fieldOf(item, field, 'string'));

/** A field that is set only for some values displaces others only then. */
function displace(merged: Data, layer: Data, displaces: NonNullable<MergeRule['displaces']>): void {
  const varying = Object.keys(layer)
    .filter((field) => isCall(layer[field], 'when'))
    .map((field) => {
      const value = layer[field] as Value;
      return { field, test: mapBranches(value, isChosen), value: branchesOf(value).find(isChosen) };
    })
    .filter(({ test }) => test !== true);
  const sure =
    varying.length === 0
      ? layer
      : Object.fromEntries(Object.entries(layer).filter(([key]) => !varying.some(({ field }) => field === key)));
  for (const field of displaces(sure)) Reflect.deleteProperty(merged, field);
  for (const { field, test, value } of varying) {
    for (const other of displaces({ ...sure, [field]: value }))
      setField(merged, other, only(apply('not', test), merged[other]));
  }
}

/** `false`, as in `autoscale: isLive && {...}`, turns its own field off and chooses nothing. */
export const isChosen = (value: unknown): boolean => value != null && value !== false;

/** To copy a map once for each of many layers would be quadratic. For a few, it is the quicker way. */
export function scratchFor(layers: readonly unknown[]): Set<unknown> | undefined {
  return layers.length > 8 ? new Set() : undefined;
}

/** Setting one member drops the others. A layer that sets several keeps them all, for a check to report. */
export function oneOf(...members: readonly string[]): (layer: Data) => readonly string[] {
  return (layer) => (members.some((member) => isChosen(layer[member])) ? members.filter((m) => layer[m] == null) : []);
}
