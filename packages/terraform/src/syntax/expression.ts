import { asData } from '@kubeloom/core/adapter';
import { quoteTemplate } from './template';

/**
 * A JSON tree whose strings are templates, as one expression of the native syntax.
 * @param indent - Default: all on one line.
 */
export function treeExpression(tree: unknown, indent?: string): string {
  if (typeof tree === 'string') return quoteTemplate(tree);
  if (typeof tree !== 'object' || tree === null) return String(tree);

  const inner = indent === undefined ? undefined : `${indent}  `;
  const isList = Array.isArray(tree);
  const items = isList
    ? tree.map((item) => treeExpression(item, inner))
    : Object.entries(asData(tree)).map(([key, value]) => `${quoteTemplate(key)} = ${treeExpression(value, inner)}`);
  const body =
    inner === undefined || items.length === 0 ? items.join(', ') : `\n${inner}${items.join(`,\n${inner}`)}\n${indent}`;
  return isList ? `[${body}]` : `{${body}}`;
}
