// `$$` comes first so that `$$(X)`, which is the literal text `$(X)`, is passed over.
const EXPANSION = /\$\$|\$\(([^)]*)\)/g;

/** The names that the kubelet would expand in a variable's value. */
export function expandedNames(value: unknown): string[] {
  if (typeof value !== 'string' || !value.includes('$(')) return [];
  return [...value.matchAll(EXPANSION)].flatMap(([, name]) => name ?? []);
}

/** The text from which the kubelet's expansion makes `text`. A `$` that it leaves alone stays single. */
export function escapeExpansion(text: string): string {
  return text.replace(/\${2,}|\$(?=\()/g, (dollars) => dollars + dollars);
}
