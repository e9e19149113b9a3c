import { branchesOf, isCall } from '../expressions';

// `$$` comes first so that `$$(X)`, which is the literal text `$(X)`, is passed over.
const EXPANSION = /\$\$|\$\(([^)]*)\)/g;

/** The names that the kubelet would expand in a variable's value, as far as its literal text tells. */
export function expandedNames(value: unknown): string[] {
  if (isCall(value, 'text')) return value.args.flatMap(expandedNames);
  if (isCall(value, 'when')) return branchesOf(value).flatMap(expandedNames);
  if (typeof value !== 'string' || !value.includes('$(')) return [];
  return [...value.matchAll(EXPANSION)].flatMap(([, name]) => name ?? []);
}
