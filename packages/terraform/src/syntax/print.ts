/**
 * Prints Terraform's native syntax as `tofu fmt` lays it out. Values are those of the JSON syntax: every string and map
 * key is a template.
 */
import { isData, type Data } from '@kubeloom/core/internal';
import { interpolate, quoteTemplate, splitTemplate } from './template';

/** A block, such as `resource "type" "name" { ... }`. */
export interface Block {
  readonly header: string;
  /** One that is `undefined` is left out. */
  readonly attributes?: Readonly<Record<string, unknown>>;
  readonly blocks?: readonly Block[];
  /** Attributes that by convention come last, such as `depends_on`. */
  readonly closing?: Readonly<Record<string, unknown>>;
}

/** No other key is this, as a template would have it escaped. */
const CALL = '%{call}';

/** A call of a function, whose arguments are laid out like any other value. It is plain data, so cdktf can resolve it. */
export const callOf = (name: string, ...args: readonly unknown[]): Data => ({ [CALL]: [name, ...args] });

/** In a map, the templates of further maps. Its own entries override theirs. */
export const MERGED = '%{merge}';

const INDENT = '  ';
const LONGEST_INLINE_LIST = 80;
const BARE_KEY = /^(?!(?:for|null|true|false)$)[A-Za-z_][\w-]*$/;
const PLAIN_TEXT = /^[ !#&-[\]-~]*$/;
const NOT_ASCII = /[^ -~]/;

const isHeredoc = (code: string): boolean => code.startsWith('<<');

/** Whether a bracket is still open where the first line ends. */
const isOpen = (code: string): boolean => code.includes('\n') && !isHeredoc(code);

export function printBlock({ header, attributes = {}, blocks = [], closing = {} }: Block, indent = ''): string {
  const inner = indent + INDENT;
  const sections = [
    ...printEntries(attributes, inner),
    ...blocks.map((block) => printBlock(block, inner)),
    ...printEntries(closing, inner),
  ];
  return sections.length === 0 ? `${indent}${header} {}\n` : `${indent}${header} {\n${sections.join('\n')}${indent}}\n`;
}

/** Lines of `key = value`, in groups whose signs line up. A value that leaves a bracket open is a group by itself. */
function printEntries(entries: Readonly<Record<string, unknown>>, indent: string): string[] {
  const groups: string[] = [];
  let aligned: Entry[] = [];
  for (const name of Object.keys(entries)) {
    if (entries[name] === undefined) continue;
    const entry = entryOf(name, printValue(entries[name], indent));
    if (isOpen(entry.code)) {
      if (aligned.length > 0) groups.push(printAligned(aligned, indent));
      groups.push(printAligned([entry], indent));
      aligned = [];
    } else aligned.push(entry);
  }
  if (aligned.length > 0) groups.push(printAligned(aligned, indent));
  return groups;
}

interface Entry {
  readonly key: string;
  /** Of the key, in graphemes. */
  readonly width: number;
  readonly code: string;
}

function entryOf(name: string, code: string): Entry {
  if (BARE_KEY.test(name)) return { key: name, width: name.length, code };
  const key = PLAIN_TEXT.test(name) ? `"${name}"` : quoteTemplate(name);
  return { key, width: NOT_ASCII.test(key) ? [...new Intl.Segmenter().segment(key)].length : key.length, code };
}

function printAligned(entries: readonly Entry[], indent: string): string {
  const widest = entries.reduce((most, { width }) => Math.max(most, width), 0);
  let text = '';
  for (const { key, width, code } of entries) text += `${indent}${key}${' '.repeat(widest - width)} = ${code}\n`;
  return text;
}

/**
 * @param indent - Default: it is all on one line.
 * @param isQuoted - For an expression inside a template of cdktf's: every key and string has quotes, and items have commas.
 */
export function printValue(value: unknown, indent?: string, isQuoted = indent === undefined): string {
  if (typeof value === 'string') return isQuoted ? quoteTemplate(value) : printTemplate(value, indent ?? '');
  if (typeof value !== 'object' || value === null) return String(value ?? null);
  const [own, inner] = [indent ?? '', indent === undefined ? undefined : indent + INDENT];
  if (MERGED in value) {
    const { [MERGED]: others, ...entries } = value;
    return printValue(callOf('merge', ...(others as unknown[]), entries), indent, isQuoted);
  }
  if (CALL in value) {
    const [name, ...args] = value[CALL] as [string, ...unknown[]];
    return printCall(name, args.map((each) => printValue(each, indent, isQuoted)).join(', '), own);
  }
  if (!isQuoted) {
    if (Array.isArray(value)) return printList(value, own);
    const groups = printEntries(value as Data, own + INDENT);
    return groups.length === 0 ? '{}' : `{\n${groups.join('')}${own}}`;
  }
  const items = Object.entries(value).map(
    ([key, item]) => (Array.isArray(value) ? '' : `${quoteTemplate(key)} = `) + printValue(item, inner, true),
  );
  const body =
    inner === undefined || items.length === 0 ? items.join(', ') : `\n${inner}${items.join(`,\n${inner}`)}\n${own}`;
  return Array.isArray(value) ? `[${body}]` : `{${body}}`;
}

/** The same tree for the JSON syntax, in which a call stands in a template. */
export function withoutCalls(tree: unknown): unknown {
  if (Array.isArray(tree)) return tree.map(withoutCalls);
  if (!isData(tree)) return tree;
  if (MERGED in tree) return interpolate(printValue(tree));
  return Object.fromEntries(Object.entries(tree).map(([key, inner]) => [key, withoutCalls(inner)]));
}

/** The line of a heredoc's closing marker can hold nothing else, here or in a list. */
function printCall(name: string, argument: string, indent: string): string {
  return isHeredoc(argument) ? `${name}(${argument}\n${indent})` : `${name}(${argument})`;
}

function printList(list: readonly unknown[], indent: string): string {
  const inner = indent + INDENT;
  const items = list.map((item) => printValue(item, inner));
  if (!items.some((item) => item.includes('\n'))) {
    const inline = `[${items.join(', ')}]`;
    if (inline.length <= LONGEST_INLINE_LIST) return inline;
  }
  const lines = items.map((item, index) => {
    const comma = !isHeredoc(item) ? ',' : index < items.length - 1 ? `\n${inner},` : '';
    return `${inner}${item}${comma}\n`;
  });
  return `[\n${lines.join('')}${indent}]`;
}

function printTemplate(template: string, indent: string): string {
  if (PLAIN_TEXT.test(template)) return `"${template}"`;
  const pieces = splitTemplate(template);
  const [before, code, after] = pieces;
  if (pieces.length === 3 && before === '' && after === '' && code?.startsWith('${')) return code.slice(2, -1);
  // A heredoc has no escapes, and an editor or git would change a carriage return in one.
  if (!/\n./s.test(template) || /[^\P{Cc}\n\t]/u.test(template)) return quoteTemplate(template);
  if (template.endsWith('\n')) return printHeredoc(template.slice(0, -1), indent);
  // `chomp` removes every final line break, also those that a value at the end brings or uncovers.
  if (pieces.at(-1) === '') return quoteTemplate(template);
  return printCall('chomp', printHeredoc(template, indent), indent);
}

function printHeredoc(template: string, indent: string): string {
  let marker = 'EOT';
  while (template.includes(marker)) marker += '_';
  // `<<-` strips the margin that all lines share, so one line must have none of its own. It leaves blank lines as they
  // are, and counts a margin in graphemes, which a leading accent or wide space would join.
  const lines = template.split('\n');
  const canIndent = lines.some((line) => /^[!-~]/.test(line)) && lines.every((line) => /^[ \t]*(?:[!-~]|$)/.test(line));
  if (!canIndent) return `<<${marker}\n${template}\n${marker}`;
  const body = lines.map((line) => (/^[ \t]*$/.test(line) ? line : indent + INDENT + line)).join('\n');
  return `<<-${marker}\n${body}\n${indent}${marker}`;
}
