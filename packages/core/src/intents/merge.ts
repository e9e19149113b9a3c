import { isOptional, over } from '../expressions';
import { extended, getOwn, isData, setOwn, type Data } from '../values/data';

/** How a part of a layer combines with the layers below it. With no rule, maps merge and all else replaces. */
export interface MergeRule {
  /** Replaces whole, although it is a map. */
  readonly whole?: boolean;
  /** A list that adds up. A lone item counts as a list of one. */
  readonly adds?: boolean;
  /** `null` survives here, to unset something that only lowering supplies. */
  readonly keepsNull?: boolean;
  /** Rewrites a shorthand, so that it can merge with the long form. */
  readonly expand?: (value: unknown) => unknown;
  /** The fields of the lower layers that this layer rules out. */
  readonly displaces?: (layer: Data) => readonly string[];
  readonly fields?: Readonly<Record<string, MergeRule>>;
  /** The rule for every entry of a map. */
  readonly each?: MergeRule;
}

const NO_RULE: MergeRule = {};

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
  const layer = rule.expand ? rule.expand(given) : given;
  if (rule.adds) return ([] as unknown[]).concat(base ?? [], layer);
  if (rule.whole || !isData(layer)) return over(layer, base);

  const below = isData(base) ? base : undefined;
  const merged: Data = !below ? {} : scratch?.has(below) ? below : extended(below);
  scratch?.add(merged);
  if (below && rule.displaces) for (const field of rule.displaces(surely(layer))) Reflect.deleteProperty(merged, field);

  for (const key in layer) {
    const value = layer[key];
    const inner = rule.each ?? (rule.fields && (getOwn(rule.fields, key) as MergeRule | undefined)) ?? NO_RULE;
    if (value === null && !inner.keepsNull) Reflect.deleteProperty(merged, key);
    else if (value !== undefined) setOwn(merged, key, merge(below && getOwn(merged, key), value, inner, scratch));
  }
  return merged;
}

/** A field that may be left out displaces nothing, so that a check reports the clash. */
const surely = (layer: Data): Data =>
  Object.fromEntries(Object.entries(layer).filter(([, value]) => !isOptional(value)));

/** To copy a map once for each of many layers would be quadratic. For a few, it is the quicker way. */
export function scratchFor(layers: readonly unknown[]): Set<unknown> | undefined {
  return layers.length > 8 ? new Set() : undefined;
}

/** Setting one member drops the others. A layer that sets several keeps them all, for a check to report. */
export function oneOf(...members: readonly string[]): (layer: Data) => readonly string[] {
  // `false`, as in `autoscale: isLive && {...}`, turns its own member off and chooses nothing.
  const isSet = (value: unknown): boolean => value != null && value !== false;
  return (layer) => (members.some((member) => isSet(layer[member])) ? members.filter((m) => layer[m] == null) : []);
}
