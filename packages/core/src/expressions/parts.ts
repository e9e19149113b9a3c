import { isCollection } from './functions';
import { isCall, isLate, type CallExpr, type Expr, type Value } from './tree';

/**
 * How far into a tree to look: everywhere, wherever a part can be read back from the value, or only where a part's text
 * ends up in it.
 */
type Reach = 'all' | 'readable' | 'carried';

/** Whether it is an object's name, or a part of one. That is no secret, also where it stands in one. */
export const isName = (value: unknown): boolean => isCall(value, 'shared') && value.args[1] !== undefined;

function argumentsOf(tree: CallExpr, reach: Reach): readonly unknown[] {
  if (tree.fn === 'shared') return reach === 'carried' && isName(tree) ? [] : [tree.args[0]];
  // A short secret can be guessed from its hash, and only our own hashes are guarded for that.
  if (tree.fn === 'sha256' && tree.args[2]) return [tree.args[0]];
  if (reach !== 'all' && (tree.fn === 'sha256' || tree.fn === 'matches')) return [];
  if (tree.fn === 'each') return [tree.args[0], tree.args[2]];
  if (tree.fn === 'field') return [tree.args[0]];
  return reach === 'carried' && tree.fn === 'when' ? tree.args.slice(1) : tree.args;
}

/** A value, and every tree and constant inside it. Each is there once. */
export function nodesIn(value: unknown, reach: Reach = 'all'): unknown[] {
  const found = new Set([value]);
  // The set grows as it is read.
  for (const each of found) {
    if (isLate(each) && each.is === 'call') for (const inner of argumentsOf(each, reach)) found.add(inner);
    else if (isCollection(each)) for (const inner of Object.values(each)) found.add(inner);
  }
  return [...found];
}

/** The release's name is given a value as an input is. No input can have this name. */
export const RELEASE_INPUT = 'release:name';

/** The name under which a leaf is given its value. */
export function inputNameOf(value: unknown): string | undefined {
  if (!isLate(value)) return undefined;
  return value.is === 'input'
    ? value.name
    : value.is === 'release' && value.field === 'name'
      ? RELEASE_INPUT
      : undefined;
}

export function inputNamesIn(value: unknown, reach: Reach = 'all'): string[] {
  return [...new Set(nodesIn(value, reach).flatMap((each) => inputNameOf(each) ?? []))];
}

/** Whether a value is late, or has one that is at any depth. */
export const holdsLate = (value: unknown): boolean =>
  isLate(value) || (isCollection(value) && Object.values(value).some(holdsLate));

const keys = new WeakMap<object, string>();
let identities = 0;

/** Text that is the same for values that are sure to be. It lasts only as long as the process. */
export function keyOf(value: unknown): string {
  if (Object(value) !== value) return JSON.stringify(value) ?? '';
  let key = keys.get(value as object);
  if (key !== undefined) return key;
  if (!isLate(value)) key = isCollection(value) ? JSON.stringify(entryKeys(value)) : undefined;
  else if (value.is === 'call') key = `${value.fn}(${value.args.map(keyOf).join()})`;
  else if (value.is === 'item') key = keyOf(value.loop) + value.part;
  else key = value.is === 'foreign' ? `<${keyOf(value.token)}>` : `$${inputNameOf(value) ?? ''}`;
  keys.set(value as object, (key ??= `#${identities++}`));
  return key;
}

const entryKeys = (collection: object): string[][] =>
  Object.entries(collection).map(([key, inner]) => [key, keyOf(inner)]);

/** Whether two values are sure to be equal. A field is the same one, whatever type it is taken to have. */
export const isSameValue = (a: unknown, b: unknown): boolean =>
  isCall(a, 'field') && isCall(b, 'field')
    ? a.args[1] === b.args[1] && isSameValue(a.args[0], b.args[0])
    : keyOf(a) === keyOf(b);

/** What a value's text is joined from. */
export const partsOf = (value: Value): readonly Value[] => (isCall(value, 'text') ? value.args : [value]);

/** The literal text around the late parts of a value: one run more than there are such parts. */
export function literalRuns(value: Value, startOf: (part: Expr) => string = () => ''): string[] {
  const runs = [''];
  for (const part of partsOf(value)) {
    runs.push(`${runs.pop()}${isLate(part) ? startOf(part) : String(part ?? '')}`);
    if (isLate(part)) runs.push('');
  }
  return runs;
}

/** A value for a person to read, such as `web:${tag}`. */
export function describeValue(value: Value): string {
  return partsOf(value)
    .map((part) => (isLate(part) || isCollection(part) ? `\${${codeOf(part)}}` : String(part)))
    .join('');
}

/** A value much as a program would write it, such as `and(ingress.enabled, not(debug))`. */
export function codeOf(value: unknown): string {
  if (isCollection(value)) return Array.isArray(value) ? '[...]' : '{...}';
  if (!isLate(value)) return typeof value === 'function' ? '...' : (JSON.stringify(value) ?? 'undefined');
  if (value.is === 'input') return value.name;
  if (value.is === 'release') return value.field === 'name' ? 'release.name' : value.field;
  if (value.is === 'item') return `${value.loop.name}[${value.part === 'key' ? 'key' : ''}]`;
  if (value.is === 'foreign') return 'token';
  // What a hash is of may be secret.
  if (value.fn === 'sha256') return 'hash';
  if (value.fn === 'shared' && isName(value)) return String(value.args[1]);
  if (value.fn === 'field') return `${codeOf(value.args[0])}.${value.args[1]}`;
  if (value.fn === 'spread') return `...${codeOf(value.args[0])}`;
  if (value.fn === 'each') return `${codeOf(value.args[0])}.each(...)`;
  if (value.fn === 'isSet') return codeOf(value.args[0]);
  return value.fn === 'text' ? `\`${describeValue(value)}\`` : `${value.fn}(${value.args.map(codeOf).join(', ')})`;
}
