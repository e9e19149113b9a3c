/**
 * Prints Terraform's native syntax as `tofu fmt` lays it out. Values are those of the JSON syntax: every string and map
 * key is a template.
 */
import { quoteTemplate, splitTemplate } from '../syntax/template';

/** A block, such as `resource "type" "name" { ... }`. */
export interface Block {
  readonly header: string;
  /** One that is `undefined` is left out. */
  readonly attributes?: Readonly<Record<string, unknown>>;
  readonly blocks?: readonly Block[];
  /** Attributes that by convention come last, such as `depends_on`. */
  readonly closing?: Readonly<Record<string, unknown>>;
}

/** A call of a function with one argument, which is laid out like any other value. */
export class Call {
  constructor(
    readonly name: string,
    readonly argument: unknown,
  ) {}
}

const INDENT = '  ';
const LONGEST_INLINE_LIST = 80;
const BARE_KEY = /^(?!(?:for|null|true|false)$)[A-Za-z_][\w-]*$/;
const PLAIN_TEXT = /^[ !#&-[\]-~]*$/;
const NOT_ASCII = /[^ -~]/;

export function printBlocks(blocks: readonly Block[]): string {
  return blocks.map((block) => printBlock(block, '')).join('\n');
}

function printBlock({ header, attributes = {}, blocks = [], closing = {} }: Block, indent: string): string {
  const inner = indent + INDENT;
  const sections = [
    printEntries(attributes, inner, true),
    ...blocks.map((block) => printBlock(block, inner)),
    printEntries(closing, inner, true),
  ].filter((section) => section !== '');
  return sections.length === 0 ? `${indent}${header} {}\n` : `${indent}${header} {\n${sections.join('\n')}${indent}}\n`;
}

/** Lines of `key = value`. The signs of neighbours line up, until a value leaves a bracket open on its first line. */
function printEntries(entries: Readonly<Record<string, unknown>>, indent: string, spaced = false): string {
  let text = '';
  let aligned: [key: string, value: string][] = [];
  const gap = (): string => (spaced && text !== '' ? '\n' : '');

  function flush(): void {
    if (aligned.length === 0) return;
    let width = 0;
    for (const [key] of aligned) width = Math.max(width, widthOf(key));
    text += gap();
    for (const [key, value] of aligned) text += `${indent}${key}${' '.repeat(width - widthOf(key))} = ${value}\n`;
    aligned = [];
  }

  for (const name of Object.keys(entries)) {
    if (entries[name] === undefined) continue;
    const key = BARE_KEY.test(name) ? name : quote(name);
    const { code, open } = printValue(entries[name], indent);
    if (open) {
      flush();
      text += `${gap()}${indent}${key} = ${code}\n`;
    } else aligned.push([key, code]);
  }
  flush();
  return text;
}

function widthOf(key: string): number {
  return NOT_ASCII.test(key) ? [...new Intl.Segmenter().segment(key)].length : key.length;
}

function quote(template: string): string {
  return PLAIN_TEXT.test(template) ? `"${template}"` : quoteTemplate(template);
}

interface Printed {
  readonly code: string;
  /** Whether a bracket is still open where its first line ends. */
  readonly open?: boolean;
  /** Whether it ends with the marker of a heredoc, after which its line must end. */
  readonly heredoc?: boolean;
}

function printValue(value: unknown, indent: string): Printed {
  if (typeof value === 'string') return printTemplate(value, indent);
  if (typeof value !== 'object' || value === null) return { code: String(value ?? null) };
  if (Array.isArray(value)) return printList(value, indent);
  if (value instanceof Call) return printCall(value.name, printValue(value.argument, indent), indent);
  const body = printEntries(value as Record<string, unknown>, indent + INDENT);
  return body === '' ? { code: '{}' } : { code: `{\n${body}${indent}}`, open: true };
}

function printCall(name: string, { code, open, heredoc }: Printed, indent: string): Printed {
  return heredoc ? { code: `${name}(${code}\n${indent})`, open: true } : { code: `${name}(${code})`, open };
}

function printList(list: readonly unknown[], indent: string): Printed {
  const inner = indent + INDENT;
  const items = list.map((item) => printValue(item, inner));
  if (items.every(({ open, heredoc }) => !open && !heredoc)) {
    const code = `[${items.map((item) => item.code).join(', ')}]`;
    if (code.length <= LONGEST_INLINE_LIST) return { code };
  }
  let code = '[\n';
  items.forEach((item, index) => {
    const comma = !item.heredoc ? ',' : index < items.length - 1 ? `\n${inner},` : '';
    code += `${inner}${item.code}${comma}\n`;
  });
  return { code: `${code}${indent}]`, open: true };
}

function printTemplate(template: string, indent: string): Printed {
  if (PLAIN_TEXT.test(template)) return { code: `"${template}"` };
  const [before, code, after, ...more] = splitTemplate(template);
  if (before === '' && after === '' && more.length === 0 && code?.startsWith('${')) return { code: code.slice(2, -1) };
  // A heredoc has no escapes, and an editor or git would change a carriage return in one.
  if (!/\n./s.test(template) || /[^\P{Cc}\n\t]/u.test(template)) return { code: quoteTemplate(template) };
  if (template.endsWith('\n')) return printHeredoc(template.slice(0, -1), indent);
  // `chomp` removes every final line break, also those that a value at the end brings or uncovers.
  if (splitTemplate(template).at(-1) === '') return { code: quoteTemplate(template) };
  return printCall('chomp', printHeredoc(template, indent), indent);
}

function printHeredoc(template: string, indent: string): Printed {
  let marker = 'EOT';
  while (template.includes(marker)) marker += '_';
  // `<<-` strips the margin that all lines share, so one line must have none of its own. It leaves blank lines as they
  // are, and counts a margin in graphemes, which a leading accent or wide space would join.
  const lines = template.split('\n');
  const canIndent = lines.some((line) => /^[!-~]/.test(line)) && lines.every((line) => /^[ \t]*(?:[!-~]|$)/.test(line));
  if (!canIndent) return { code: `<<${marker}\n${template}\n${marker}`, heredoc: true };
  const body = lines.map((line) => (/^[ \t]*$/.test(line) ? line : indent + INDENT + line)).join('\n');
  return { code: `<<-${marker}\n${body}\n${indent}${marker}`, heredoc: true };
}
