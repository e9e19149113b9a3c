import type { Data } from '@kubeloom/core/adapter';

/** How text is quoted. `indent` is that of the key or dash on the line. */
export interface Quoting {
  /** A key with its colon. */
  key(key: string, indent: string): string;
  /** A value's text, or `undefined` for a map or list that is to be laid out. */
  scalar(value: unknown, indent: string): string | undefined;
  /** What to write for the entries of a map, given the text and the value of each. Default: those texts. */
  entries?(lines: readonly string[], values: readonly unknown[], indent: string): readonly string[];
}

/** One YAML document in block style. Fields that are `undefined` are left out. */
export function laidOut(root: object, quoting: Quoting): string {
  /** @param lead - What stands between the key or dash and a map or list. */
  function written(value: unknown, indent: string, lead: string): string {
    const scalar = quoting.scalar(value, indent);
    if (scalar !== undefined) return ` ${scalar}`;
    const lines = block(value as object, `${indent}  `);
    return lines === '' ? ` ${Array.isArray(value) ? '[]' : '{}'}` : lead + lines;
  }

  function block(value: object, indent: string): string {
    const newLine = `\n${indent}`;
    let text = '';
    if (Array.isArray(value)) {
      for (const item of value) text += `${text && newLine}-${written(item, indent, ' ')}`;
      return text;
    }
    const lines: string[] = [];
    for (const key of Object.keys(value)) {
      const inner = (value as Data)[key];
      if (inner !== undefined) lines.push(quoting.key(key, indent) + written(inner, indent, `${newLine}  `));
    }
    const values = quoting.entries && Object.values(value).filter((inner) => inner !== undefined);
    return (quoting.entries?.(lines, values ?? [], indent) ?? lines).join(newLine);
  }

  return `${block(root, '') || '{}'}\n`;
}
