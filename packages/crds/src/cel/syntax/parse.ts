import { fail } from '../values/failure';
import type { Value } from '../values/value';
import { cannotParse, tokensOf, type Token } from './tokens';

/** An item of a list, or an entry of a map. One that starts with `?` is left out when it has no value. */
export interface Element {
  readonly key?: Expression;
  readonly value: Expression;
  readonly optional: boolean;
}

export type Expression =
  | { readonly is: 'literal'; readonly value: Value }
  | { readonly is: 'name'; readonly name: string }
  | { readonly is: 'select'; readonly of: Expression; readonly field: string; readonly optional: boolean }
  | { readonly is: 'index'; readonly of: Expression; readonly key: Expression; readonly optional: boolean }
  | { readonly is: 'list' | 'map'; readonly elements: readonly Element[] }
  | Call;

/** Of a function, a method, a macro or an operator. */
export interface Call {
  readonly is: 'call';
  readonly name: string;
  readonly target?: Expression;
  readonly args: readonly Expression[];
}

// The limits of the server's own parser.
const LONGEST = 100_000;
const DEEPEST = 250;

/** From the loosest to the tightest. */
const OPERATORS = [['||'], ['&&'], ['==', '!=', '<', '<=', '>', '>=', 'in'], ['+', '-'], ['*', '/', '%']];

const call = (name: string, ...args: Expression[]): Call => ({ is: 'call', name, args });

class Parser {
  private at = 0;
  private depth = 0;

  constructor(private readonly tokens: readonly Token[]) {}

  whole(): Expression {
    const expression = this.expression();
    return this.at === this.tokens.length ? expression : cannotParse();
  }

  private take(text: string): boolean {
    return this.tokens[this.at]?.text === text && ++this.at > 0;
  }

  private expect(text: string): void {
    if (!this.take(text)) cannotParse();
  }

  private descend(): void {
    if (++this.depth > DEEPEST) fail('it is nested too deeply', 'unsupported');
  }

  private expression(): Expression {
    const { depth } = this;
    this.descend();
    let result = this.binary(0);
    if (this.take('?')) {
      const then = this.binary(0);
      this.expect(':');
      result = call('?:', result, then, this.expression());
    }
    this.depth = depth;
    return result;
  }

  private binary(level: number): Expression {
    const operators = OPERATORS[level];
    if (!operators) return this.unary();
    const { depth } = this;
    let operands = [this.binary(level + 1)];
    for (let name; (name = operators.find((operator) => this.take(operator)));) {
      operands.push(this.binary(level + 1));
      // A chain of || or && is one call, however long it is.
      if (operators.length === 1 && this.tokens[this.at]?.text === name) continue;
      operands = [{ is: 'call', name, args: operands }];
      this.descend();
    }
    this.depth = depth;
    return operands[0] as Expression;
  }

  private unary(): Expression {
    const { depth } = this;
    const name = this.take('!') ? '!' : this.take('-') ? '-' : undefined;
    if (name) this.descend();
    const result = name ? call(name, this.unary()) : this.member();
    this.depth = depth;
    return result;
  }

  private member(): Expression {
    for (let of = this.primary(); ; this.descend()) {
      if (this.take('.')) {
        const optional = this.take('?');
        const field = this.name();
        if (optional || !this.take('(')) of = { is: 'select', of, field, optional };
        else of = { is: 'call', name: field, target: of, args: this.until(')', () => this.expression()) };
      } else if (this.take('[')) {
        const optional = this.take('?');
        of = { is: 'index', of, key: this.expression(), optional };
        this.expect(']');
      } else return of;
    }
  }

  private primary(): Expression {
    const value = this.tokens[this.at]?.literal;
    if (value !== undefined && this.take('')) return { is: 'literal', value };
    if (this.take('[')) return { is: 'list', elements: this.until(']', () => this.element(false)) };
    if (this.take('{')) return { is: 'map', elements: this.until('}', () => this.element(true)) };
    if (this.take('(')) {
      const inner = this.expression();
      this.expect(')');
      return inner;
    }
    this.take('.');
    const name = this.name();
    return this.take('(') ? { is: 'call', name, args: this.until(')', () => this.expression()) } : { is: 'name', name };
  }

  private element(hasKey: boolean): Element {
    const optional = this.take('?');
    const first = this.expression();
    if (!hasKey) return { value: first, optional };
    this.expect(':');
    return { key: first, value: this.expression(), optional };
  }

  private name(): string {
    const text = this.tokens[this.at++]?.text ?? '';
    return /^\w/.test(text) ? text : cannotParse();
  }

  private until<T>(end: string, item: () => T): T[] {
    const items: T[] = [];
    while (!this.take(end)) {
      items.push(item());
      if (this.tokens[this.at]?.text !== end) this.expect(',');
    }
    return items;
  }
}

/** Throws a `Failure` for what it cannot read. */
export function parse(source: string): Expression {
  if (source.length > LONGEST) fail('it is too long', 'unsupported');
  return new Parser(tokensOf(source)).whole();
}
