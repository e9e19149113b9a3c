/** Reads back the native syntax that `printBlock` writes. As there, every string is a template. */
import { asData, asList, type Data } from '@kubeloom/core/internal';
import { endOfCode, interpolate, splitTemplate } from '../syntax/template';

export interface ParsedBlock {
  readonly labels: readonly string[];
  /** An inner block is a value like any other. Of several with one name, the last is kept. */
  readonly body: Data;
}

const SPACE = /(?:\s|#.*)*/y;
const WORD = /[\w.-]+/y;
const HEREDOC = /<<(-?)(\w+)\n((?:.*\n)*?)[ \t]*\2(?=\n)/y;
const WRAPPER = /(?:jsonencode|chomp|sha256)\((?=[{"<]|merge\()/y;
const JOIN = /(merge|concat)\(/y;
/** The test before a list or an object that may be left out. */
const TEST = /([^\n?]+) \? (?=[[{])/y;
const OTHERWISE = /\s*: (?:\{\}|\[\])/y;
const END = /[ \t]*(?=[\n,)\]}]|$)/y;
const CONSTANT = /^(?:-?\d+(?:\.\d+)?(?:e[+-]?\d+)?|true|false|null)$/;

function unescaped(quoted: string): string {
  const pieces = splitTemplate(quoted).map((piece, index) =>
    index % 2 === 0 ? piece.replace(/\\(?:u\w{4}|.)/g, (escape) => JSON.parse(`"${escape}"`) as string) : piece,
  );
  return pieces.join('');
}

class Parser {
  private at = 0;

  constructor(private readonly text: string) {}

  blocks(): ParsedBlock[] {
    const blocks: ParsedBlock[] = [];
    while (this.next() !== '') blocks.push({ labels: this.labels(), body: this.body() });
    return blocks;
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  private next(): string {
    this.take(SPACE);
    return this.text.charAt(this.at);
  }

  private skips(character: string): boolean {
    return this.next() === character && ++this.at > 0;
  }

  private fail(): never {
    throw new SyntaxError(`line ${this.text.slice(0, this.at).split('\n').length}`);
  }

  private labels(): string[] {
    const labels: string[] = [];
    while (!['{', '='].includes(this.next()))
      labels.push(this.next() === '"' ? unescaped(this.quoted()) : (this.take(WORD)?.[0] ?? this.fail()));
    return labels;
  }

  private body(): Data {
    if (!this.skips('{')) this.fail();
    const entries: [string, unknown][] = [];
    while (!this.skips('}')) {
      const name = this.labels().join(' ');
      entries.push([name, this.skips('=') ? this.value() : this.body()]);
      this.skips(',');
    }
    return Object.fromEntries(entries);
  }

  /** What is more than lists and objects, such as a `for`, is its code. */
  private value(): unknown {
    this.next();
    const start = this.at;
    try {
      const value = this.structure();
      if (value !== undefined && this.take(END)) return value;
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
    this.at = start;
    return this.expression();
  }

  /** One argument of `merge` or `concat`. Its test, or all of it if it is only code, becomes an entry or an item. */
  private part(): { readonly data?: unknown; readonly code?: string } {
    this.next();
    const start = this.at;
    const test = '[{'.includes(this.next()) ? undefined : this.take(TEST)?.[1];
    try {
      const data = test === undefined ? undefined : this.structure();
      if (data && this.take(OTHERWISE) && this.take(END)) return { data, code: interpolate(String(test)) };
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
    this.at = start;
    const value = this.value();
    return typeof value === 'string' ? { code: value } : { data: value };
  }

  private joined(fn: string): unknown {
    const parts: ReturnType<Parser['part']>[] = [];
    for (; !this.skips(')'); this.skips(',')) parts.push(this.part());
    if (fn === 'concat')
      return parts.flatMap(({ data, code }) => [...(code ? [data ? `when ${code}` : code] : []), ...asList(data)]);
    // Code may hold a Secret's value, so it is never a key.
    const open = parts.flatMap(({ data, code }) => (data ? [] : code));
    return Object.fromEntries([
      ...(open.length > 0 ? [['...', open.join(', ')]] : []),
      ...parts.flatMap(({ data, code }) =>
        Object.entries(asData(data)).flatMap((entry) => (code ? [entry, [`${entry[0]} exists when`, code]] : [entry])),
      ),
    ]);
  }

  private structure(): unknown {
    this.next();
    const fn = this.take(JOIN)?.[1];
    if (fn) return this.joined(fn);
    if (this.take(/[[{]\s*for /y)) return undefined;
    if (this.next() === '{') return this.body();
    if (this.skips('[')) {
      const items: unknown[] = [];
      for (; !this.skips(']'); this.skips(',')) items.push(this.value());
      return items;
    }
    const wrapper = this.take(WRAPPER)?.[0];
    if (wrapper) {
      const inner = this.value();
      if (!this.skips(')')) this.fail();
      return wrapper === 'chomp(' ? String(inner).replace(/\n+$/, '') : inner;
    }
    const [, strips, , lines] = this.take(HEREDOC) ?? [];
    if (lines === undefined) return undefined;
    const margins = strips ? (lines.match(/^ *(?=\S)/gm) ?? []).map(({ length }) => length) : [];
    return lines.replace(new RegExp(`^ {${margins.length === 0 ? 0 : Math.min(...margins)}}(?=.*\\S)`, 'gm'), '');
  }

  /** What stands between a pair of quotes. */
  private quoted(): string {
    const start = ++this.at;
    while (this.text[this.at] !== '"') {
      if (this.at >= this.text.length) this.fail();
      if (this.take(/\\.|\$\$\{|%%\{|[^"\\$%]+/y)) continue;
      this.at = this.text.startsWith('${', this.at) ? endOfCode(this.text, this.at) : this.at + 1;
    }
    return this.text.slice(start, this.at++);
  }

  private expression(): unknown {
    const start = this.at;
    let firstQuoted: string | undefined;
    for (let depth = 0; this.at < this.text.length;) {
      const character = this.text.charAt(this.at);
      if (depth === 0 && '\n,)]}'.includes(character)) break;
      if (character === '"') {
        const quoted = this.quoted();
        firstQuoted ??= quoted;
      } else if (!this.take(HEREDOC)) {
        depth += Number('([{'.includes(character)) - Number(')]}'.includes(character));
        this.at++;
      }
    }
    const code = this.text.slice(start, this.at).trim() || this.fail();
    if (code === `"${firstQuoted}"`) return unescaped(code.slice(1, -1));
    return CONSTANT.test(code) ? JSON.parse(code) : interpolate(code);
  }
}

/** Throws a `SyntaxError` whose message is the line. */
export const parseBlocks = (text: string): ParsedBlock[] => new Parser(text).blocks();
