/** The text that `escapeExpansion` was given. */
export const unescapeExpansion = (text: string): string => text.replaceAll('$$', () => '$');

/** The text from which the kubelet's expansion makes `text`. A `$` that it leaves alone stays single. */
export function escapeExpansion(text: string): string {
  return text.replace(/\${2,}|\$(?=\()/g, (dollars) => dollars + dollars);
}
