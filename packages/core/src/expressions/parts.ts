import { isCall, isLate, type Call, type Expr, type Value } from './tree';

/**
 * How far into a tree to look: everywhere, wherever a part can be read back from the value, or only where a part's text
 * ends up in it.
 */
export type Reach = 'all' | 'readable' | 'carried';

function argumentsOf(tree: Call, reach: Reach): readonly unknown[] {
  if (reach !== 'all' && (tree.fn === 'sha256' || tree.fn === 'matches')) return [];
  return reach === 'carried' && tree.fn === 'when' ? tree.args.slice(1) : tree.args;
}

/** A value, and every tree and constant inside it. Each is there once. */
export function nodesIn(value: unknown, reach: Reach = 'all'): unknown[] {
  const found = new Set([value]);
  // The set grows as it is read.
  for (const each of found)
    if (isLate(each) && each.is === 'call') for (const inner of argumentsOf(each, reach)) found.add(inner);
  return [...found];
}

export function inputNamesIn(value: unknown, reach: Reach = 'all'): string[] {
  return [...new Set(nodesIn(value, reach).flatMap((each) => (isLate(each) && each.is === 'input' ? each.name : [])))];
}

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
    .map((part) => (isLate(part) ? `\${${codeOf(part)}}` : String(part)))
    .join('');
}

function codeOf(value: unknown): string {
  if (!isLate(value)) return typeof value === 'function' ? '...' : (JSON.stringify(value) ?? 'undefined');
  if (value.is !== 'call') return value.is === 'input' ? value.name : value.is === 'release' ? value.field : 'token';
  // What a hash is of may be secret.
  if (value.fn === 'sha256') return 'hash';
  return value.fn === 'text' ? `\`${describeValue(value)}\`` : `${value.fn}(${value.args.map(codeOf).join(', ')})`;
}
