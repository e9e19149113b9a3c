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

const CODE = '%{code}';

/** Code, at even indexes, around values that are laid out like any other. At most one may take several lines. */
export const around = (...pieces: readonly unknown[]): Data => ({ [CODE]: pieces });

/** Beside the pieces of `around`: the templates of all that the code reads from outside. */
export const READS = '%{reads}';

/** Starts a key that is written as it is. */
export const BARE = '%{bare}';

/** Whether it is an expression, and no map whose entries can be reached. */
export const isExpression = (tree: unknown): boolean =>
  typeof tree === 'string' || (isData(tree) && (CODE in tree || CALL in tree));

const INDENT = '  ';
const LONGEST_INLINE_LIST = 80;
const LONGEST_INLINE_CODE = 110;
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
  const key = name.startsWith(BARE)
    ? name.slice(BARE.length)
    : PLAIN_TEXT.test(name)
      ? `"${name}"`
      : quoteTemplate(name);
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
  if (MERGED in value) return printValue(asMerge(value), indent, isQuoted);
  if (CODE in value) {
    const inline = printInline(value);
    if (isQuoted || inline.length <= LONGEST_INLINE_CODE) return inline;
    return printCode(value, (each) => (typeof each === 'string' ? printInline(each) : printValue(each, indent)));
  }
  if (CALL in value) {
    const [name, ...args] = value[CALL] as [string, ...unknown[]];
    if (args.length > 1 && !isQuoted) return `${name}(${printItems(args, own)})`;
    return printCall(name, args.map((each) => printValue(each, indent, isQuoted)).join(', '), own);
  }
  if (!isQuoted) {
    if (Array.isArray(value)) return `[${printItems(value, own)}]`;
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

/** Even of one map. While that is unknown, it then has no type, which is how `kubernetes_manifest` can plan it. */
const asMerge = ({ [MERGED]: others, ...entries }: Data): Data => callOf('merge', ...(others as unknown[]), entries);

const printCode = (code: Data, print: (value: unknown) => string): string =>
  (code[CODE] as unknown[]).map((piece, index) => (index % 2 === 0 ? piece : print(piece))).join('');

/** The expression for a value, on one line. */
export function printInline(value: unknown): string {
  if (typeof value === 'string') return soleCode(value) ?? quoteTemplate(value);
  if (Array.isArray(value)) return `[${value.map(printInline).join(', ')}]`;
  if (!isData(value)) return String(value ?? null);
  if (MERGED in value) return printInline(asMerge(value));
  if (CODE in value) return printCode(value, printInline);
  if (CALL in value) {
    const [name, ...args] = value[CALL] as [string, ...unknown[]];
    return `${name}(${args.map(printInline).join(', ')})`;
  }
  const entries = Object.entries(value).map(([name, item]) => `${entryOf(name, '').key} = ${printInline(item)}`);
  return entries.length === 0 ? '{}' : `{ ${entries.join(', ')} }`;
}

/** The same tree for the JSON syntax, in which a call stands in a template. */
export function withoutCalls(tree: unknown): unknown {
  if (Array.isArray(tree)) return tree.map(withoutCalls);
  if (!isData(tree)) return tree;
  if (MERGED in tree || isExpression(tree)) return interpolate(printValue(tree));
  return Object.fromEntries(Object.entries(tree).map(([key, inner]) => [key, withoutCalls(inner)]));
}

/** The line of a heredoc's closing marker can hold nothing else, here or in a list. */
function printCall(name: string, argument: string, indent: string): string {
  return isHeredoc(argument) ? `${name}(${argument}\n${indent})` : `${name}(${argument})`;
}

function printItems(list: readonly unknown[], indent: string): string {
  const inner = indent + INDENT;
  const items = list.map((item) => printValue(item, inner));
  if (!items.some((item) => item.includes('\n'))) {
    const inline = items.join(', ');
    if (inline.length + 2 <= LONGEST_INLINE_LIST) return inline;
  }
  const lines = items.map((item, index) => {
    const comma = !isHeredoc(item) ? ',' : index < items.length - 1 ? `\n${inner},` : '';
    return `${inner}${item}${comma}\n`;
  });
  return `\n${lines.join('')}${indent}`;
}

/** The expression that a template is, when it is nothing else. */
function soleCode(template: string): string | undefined {
  const [before, code, after, more] = splitTemplate(template);
  return before === '' && after === '' && more === undefined && code?.startsWith('${') ? code.slice(2, -1) : undefined;
}

function printTemplate(template: string, indent: string): string {
  if (PLAIN_TEXT.test(template)) return `"${template}"`;
  const code = soleCode(template);
  if (code !== undefined) return code;
  // A heredoc has no escapes, and an editor or git would change a carriage return in one.
  if (!/\n./s.test(template) || /[^\P{Cc}\n\t]/u.test(template)) return quoteTemplate(template);
  if (template.endsWith('\n')) return printHeredoc(template.slice(0, -1), indent);
  // `chomp` removes every final line break, also those that a value at the end brings or uncovers.
  if (splitTemplate(template).at(-1) === '') return quoteTemplate(template);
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
