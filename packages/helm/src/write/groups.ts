// The bundle's inputs as Helm holds them: one tree of values.
import { groupBy, isCollectionType, type InputDefinition } from '@kubeloom/core/internal';

/** Helm gives every chart the values under this key, its parent's included. */
export const GLOBAL = 'global';

/** Inputs and further groups, by key. */
export type Group = ReadonlyMap<string, InputDefinition | Group>;

export const isGroup = (member: InputDefinition | Group): member is Group => !('path' in member);

export function grouped(inputs: readonly InputDefinition[], depth = 0): Group {
  const members = [...groupBy(inputs, ({ path }) => path[depth] as string)];
  return new Map(
    members.map(([key, all]) => [key, all.find(({ path }) => path.length === depth + 1) ?? grouped(all, depth + 1)]),
  );
}

const defaultKeys = ({ type, default: value }: InputDefinition): number | undefined =>
  isCollectionType(type) && value !== undefined ? Object.keys(value).length : undefined;

/** `null` removes a value. That leaves a list or map empty, as its default may be, and as `{}` cannot where Helm merges. */
export const takesNull = (input: InputDefinition): boolean =>
  Boolean(input.optional) || defaultKeys(input) === 0 || isMerged(input);

/** Whether Helm keeps keys of the default that the given value lacks. */
export const isMerged = (input: InputDefinition): boolean => input.type !== 'list' && Boolean(defaultKeys(input));

/** What the value may be beyond its type, in words. */
export function constraintsOf({ prefix, oneOf, min, max }: InputDefinition): string[] {
  return [
    prefix && `starts with ${JSON.stringify(prefix)}`,
    oneOf && `one of ${oneOf.map((value) => JSON.stringify(value)).join(', ')}`,
    min !== undefined && `at least ${min}`,
    max !== undefined && `at most ${max}`,
  ].filter((words) => typeof words === 'string' && words !== '') as string[];
}

export const MERGED = 'Helm merges what you give into the default. To remove a key, set it to null.';
