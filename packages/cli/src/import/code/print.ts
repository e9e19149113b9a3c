import { entriesOf, isObjectLiteral, nodeOf, type Code, type Node, type Variable } from './nodes';
import { hasLines, propertyKey, quoted, template, widthOf } from './text';

const WIDTH = 120;
const INDENT = '  ';
/** An object with more fields than this gets a line for each, even where one line would hold them. */
const MOST_FIELDS_IN_LINE = 4;
/** Prettier's limits: moving a value under so short a key gains nothing, nor does a line for so short an argument. */
const SHORT_KEY = 4;
const SHORT_ARGUMENT = WIDTH / 4;

type Call = Extract<Node, { is: 'call' }>;

const isNumber = (code: Code): boolean => Number.isFinite(code) || nodeOf(code)?.is === 'octal';
const isNumberList = (code: Code): boolean => Array.isArray(code) && code.length > 1 && code.every(isNumber);
const sizeOf = (code: Code): number => (Array.isArray(code) ? code.length : entriesOf(code).length);
const lastLine = (text: string): string => text.slice(text.lastIndexOf('\n') + 1);

/** Several objects, or several lists, of several members each. They never share a line. */
function isTable(items: readonly Code[]): boolean {
  return (
    items.length > 1 &&
    [isObjectLiteral, Array.isArray].some((is) => items.every((item) => is(item) && sizeOf(item) > 1))
  );
}

/** Writes expressions as Prettier does, at width 120 with single quotes. */
export class Printer {
  /** @param names - A variable that has no name here is written in place. */
  constructor(private readonly names: ReadonlyMap<Variable, string>) {}

  /** `head = value;` */
  declaration(head: string, value: Code): string {
    return `${this.assigned(`${head} =`, value, '', false)};`;
  }

  /** The expression, to stand after `before` and ahead of one closing character. */
  expression(given: Code, before: string, indent = ''): string {
    const code = this.resolved(given);
    return this.flat(code, WIDTH - widthOf(before) - 1) ?? this.broken(code, before, indent);
  }

  private resolved(code: Code): Code {
    const node = nodeOf(code);
    return node?.is === 'use' && !this.names.has(node.variable) ? node.variable.value : code;
  }

  /** The expression on one line, unless it must break or needs more than `room`. */
  private flat(given: Code, room: number): string | undefined {
    if (room < 0) return undefined;
    const code = this.resolved(given);
    const node = nodeOf(code);
    let text: string | undefined;
    if (node?.is === 'call') text = this.joined(`${this.callee(node)}(`, node.args, ')', room);
    else if (Array.isArray(code)) text = isTable(code) ? undefined : this.joined('[', code, ']', room);
    else if (isObjectLiteral(code)) text = this.flatObject(entriesOf(code), room);
    else if (typeof code !== 'string' || (code.length <= room && !hasLines(code))) text = this.atom(code);
    return text !== undefined && widthOf(text) <= room ? text : undefined;
  }

  private joined(open: string, items: readonly Code[], close: string, room: number): string | undefined {
    let text = open;
    for (const [index, item] of items.entries()) {
      const part = this.flat(item, room - text.length);
      if (part === undefined) return undefined;
      text += index > 0 ? `, ${part}` : part;
    }
    return text + close;
  }

  private flatObject(entries: readonly [string, Code][], room: number): string | undefined {
    if (entries.length === 0) return '{}';
    if (entries.length > MOST_FIELDS_IN_LINE) return undefined;
    let text = '{';
    for (const [key, value] of entries) {
      const head = this.isShorthand(key, value) ? '' : `${propertyKey(key)}: `;
      const part = this.flat(value, room - text.length - head.length);
      if (part === undefined) return undefined;
      text += ` ${head}${part},`;
    }
    return `${text.slice(0, -1)} }`;
  }

  private atom(code: Code): string {
    const node = nodeOf(code);
    if (node?.is === 'use') return String(this.names.get(node.variable));
    if (node?.is === 'octal') return `0o${node.value.toString(8)}`;
    if (typeof code === 'string') return hasLines(code) ? template(code) : quoted(code);
    return Object.is(code, -0) ? '-0' : String(code).replace('e+', 'e');
  }

  private callee({ target, callee }: Call): string {
    return target === undefined ? callee : `${this.atom(target)}.${callee}`;
  }

  private isShorthand(key: string, value: Code): boolean {
    const node = nodeOf(value);
    return node?.is === 'use' && this.names.get(node.variable) === key;
  }

  private broken(code: Code, before: string, indent: string): string {
    const node = nodeOf(code);
    const inner = indent + INDENT;
    if (node?.is === 'call') return this.brokenCall(node, before, indent);
    if (Array.isArray(code)) {
      if (code.length === 0) return '[]';
      return `[\n${isNumberList(code) ? this.filled(code, inner) : this.lines(code, inner)}${indent}]`;
    }
    if (!isObjectLiteral(code)) return this.atom(code);
    const fields = entriesOf(code).map(([key, value]) => `${this.property(key, value, inner)},\n`);
    return fields.length === 0 ? '{}' : `{\n${fields.join('')}${indent}}`;
  }

  private lines(items: readonly Code[], indent: string): string {
    return items.map((item) => `${indent}${this.expression(item, indent, indent)},\n`).join('');
  }

  private filled(numbers: readonly Code[], indent: string): string {
    const lines: string[] = [];
    for (const text of numbers.map((each) => `${this.atom(each)},`)) {
      const longer = `${lines.at(-1)} ${text}`;
      if (lines.length > 0 && longer.length <= WIDTH) lines[lines.length - 1] = longer;
      else lines.push(indent + text);
    }
    return `${lines.join('\n')}\n`;
  }

  /** A last argument that is an object or a list opens on the line of the call, if the others fit there. */
  private brokenCall(node: Call, before: string, indent: string): string {
    const open = `${this.callee(node)}(`;
    const [last, others] = [node.args.at(-1), node.args.slice(0, -1)];
    if (last === undefined) return `${open})`;
    const isLike = Array.isArray(last) ? Array.isArray : isObjectLiteral;
    const hugs = isLike(last) && sizeOf(last) > 0 && !isLike(others.at(-1));
    const room = WIDTH - widthOf(before) - 1;
    const head = hugs ? this.joined(open, others, others.length > 0 ? ', ' : '', room) : undefined;
    if (head !== undefined && widthOf(head) <= room) return `${head}${this.broken(last, '', indent)})`;
    return `${open}\n${this.lines(node.args, indent + INDENT)}${indent})`;
  }

  private property(key: string, value: Code, indent: string): string {
    if (this.isShorthand(key, value)) return indent + key;
    const name = propertyKey(key);
    return this.assigned(`${indent}${name}:`, value, indent, widthOf(name) <= SHORT_KEY);
  }

  private assigned(head: string, given: Code, indent: string, isShortKey: boolean): string {
    const value = this.resolved(given);
    const before = `${lastLine(head)} `;
    const flat = this.flat(value, WIDTH - widthOf(before) - 1);
    if (flat !== undefined) return `${head} ${flat}`;
    if (isShortKey || !this.breaksPoorly(value)) return `${head} ${this.broken(value, before, indent)}`;
    const inner = indent + INDENT;
    return `${head}\n${inner}${this.expression(value, inner, inner)}`;
  }

  /** Whether the value reads better on a line of its own than broken inside. */
  private breaksPoorly(value: Code): boolean {
    const node = nodeOf(value);
    if (node?.is !== 'call') return typeof value === 'string' && !hasLines(value);
    const [only, other] = node.args.map((arg) => this.resolved(arg));
    if (only === undefined) return true;
    const isAtom = typeof only === 'string' || nodeOf(only)?.is === 'use';
    return other === undefined && (isNumber(only) || (isAtom && this.flat(only, SHORT_ARGUMENT) !== undefined));
  }
}
