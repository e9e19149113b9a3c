/** Reads back the native syntax that `printBlock` writes. As there, every string is a template. */
import type { Data } from '@kubeloom/core/adapter';
import { endOfCode, interpolate, splitTemplate } from '../syntax/template';

export interface ParsedBlock {
  readonly labels: readonly string[];
  /** An inner block is a value like any other. Of several with one name, the last is kept. */
  readonly body: Data;
}

const SPACE = /(?:\s|#.*)*/y;
const WORD = /[\w.-]+/y;
const HEREDOC = /<<(-?)(\w+)\n((?:.*\n)*?)[ \t]*\2(?=\n)/y;
const WRAPPER = /(?:jsonencode|chomp|sha256)\((?=[{"<]|merge\()|merge\(/y;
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
      const [name = ''] = this.labels();
      entries.push([name, this.skips('=') ? this.value() : this.body()]);
      this.skips(',');
    }
    return Object.fromEntries(entries);
  }

  private value(): unknown {
    if (this.next() === '{') return this.body();
    if (this.skips('[')) {
      const items: unknown[] = [];
      for (; !this.skips(']'); this.skips(',')) items.push(this.value());
      return items;
    }
    const wrapper = this.take(WRAPPER)?.[0];
    if (wrapper) {
      let inner = this.value();
      // The arguments of `merge` before its last are the fields that may be left out.
      while (this.skips(',')) inner = this.value();
      if (!this.skips(')')) this.fail();
      return wrapper === 'chomp(' ? String(inner).replace(/\n+$/, '') : inner;
    }
    const [, strips, , lines] = this.take(HEREDOC) ?? [];
    if (lines === undefined) return this.expression();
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
      } else {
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
