// A tree as an expression of Terraform's language.
import type { InputType } from '@kubeloom/core';
import {
  cached,
  foreign,
  FROM_GO,
  IN_RE2,
  inDialect,
  isCall,
  isLate,
  partsOf,
  typeOfValue,
  type Call,
  type Dialect,
  type Expr,
  type Fn,
  type Value,
} from '@kubeloom/core/internal';
import { joinParts, partsExpression, soleExpression } from './parts';
import { quoteText, type Part } from './template';

/** The variable of a bundle that has no namespace of its own. */
export const NAMESPACE_VARIABLE = 'namespace';

/** Terraform code of our own, as the token of a tree. */
class Code {
  constructor(readonly print: (hcl: Hcl) => string) {}
}

/** A late value for an expression that only Terraform has, such as a reference to a resource. */
export const code = (print: (hcl: Hcl) => string): Expr => foreign(new Code(print), 'string');

/** What a module and a cdktf stack write differently. */
export interface Surroundings {
  /** The text and the expressions that one of the toolchain's tokens comes to. Default: it has none. */
  token?(token: unknown): Part[];
  /** The reference to a local value for this text, or for its hash. Default: it is written in place. */
  local?(parts: readonly Part[], isHashed: boolean): string;
}

const CONVERSIONS = { string: 'tostring', number: 'tonumber', boolean: 'tobool' } as const;
const HAS_OPERATOR: readonly Fn[] = ['when', 'isSet', 'equals', 'and', 'or', 'matches'];

const replaced = (expression: string, pairs: (typeof FROM_GO)['json']): string =>
  pairs.reduce((inner, [from, to]) => `replace(${inner}, ${quoteText(from)}, ${quoteText(to)})`, expression);

export class Hcl {
  /** Many objects may carry one hash, of many values. */
  private readonly calls = new Map<Call, string>();

  constructor(private readonly surroundings: Surroundings) {}

  private readonly dialect: Dialect<string, Exclude<Fn, 'map'>> = {
    text: (...parts) => {
      const all = this.parts(...parts);
      const sole = soleExpression(all);
      return sole === undefined ? partsExpression(all) : `tostring(${sole})`;
    },
    when: (test, then, otherwise) => {
      const types = new Set([then, otherwise].filter((each) => each !== undefined).map(typeOfValue));
      const [a, b] = [then, otherwise].map((branch) => this.operand(branch));
      const holds = this.test(test);
      // A conditional would convert both branches to one type.
      return types.size > 1 || types.has(undefined) ? `[${a}, ${b}][${holds} ? 0 : 1]` : `${holds} ? ${a} : ${b}`;
    },
    isSet: (value) => {
      const type = typeOfValue(value);
      return `${this.operand(value)} != ${type === 'number' ? '0' : type === 'string' ? '""' : 'false'}`;
    },
    equals: (a, b) => `${this.operand(a)} == ${this.operand(b)}`,
    not: (test) => `!${this.operand(test)}`,
    and: (...tests) => tests.map((test) => this.operand(test)).join(' && '),
    or: (...tests) => tests.map((test) => this.operand(test)).join(' || '),
    matches: (text, pattern) => `length(regexall(${quoteText(pattern)}, ${this.text(text)})) > 0`,
    base64: (text) => `base64encode(${this.text(text)})`,
    sha256: (text, length) => {
      const local = this.surroundings.local?.(this.parts(text), true);
      return local && length === 64 ? local : `substr(${local ?? `sha256(${this.text(text)})`}, 0, ${length})`;
    },
    json: (value) => replaced(`jsonencode(${this.operand(value)})`, FROM_GO.json),
    unquoted: (text) => `trimsuffix(trimprefix(${this.text(text)}, "\\""), "\\"")`,
    urlEncode: (text) => replaced(`urlencode(${this.text(text)})`, FROM_GO.urlEncode),
    // `substr` counts graphemes.
    truncate: (text, length) => `regex(${quoteText(IN_RE2.start(length))}, ${this.text(text)})`,
    escapeExpansion: (text) =>
      replaced(this.text(text), [[`/${IN_RE2.expansion.pattern}/`, IN_RE2.expansion.replacement]]),
    shared: (text) => this.surroundings.local?.(this.parts(text), false) ?? this.text(text),
  };

  /** The text and the expressions that values come to when joined. No two neighbours are both text. */
  parts(...values: readonly Value[]): Part[] {
    return joinParts(
      values.flatMap(partsOf).flatMap((part): Part[] => {
        if (typeof part === 'string') return [part];
        if (!isLate(part) || part.is !== 'foreign' || part.token instanceof Code)
          return [{ expression: this.expression(part) }];
        return this.surroundings.token?.(part.token) ?? [];
      }),
    );
  }

  /** For where Terraform converts a value to text. */
  text(value: Value): string {
    return partsExpression(this.parts(value));
  }

  /** An expression with the value's type. What is left out is `null`. */
  expression(value: Value): string {
    if (!isLate(value)) return typeof value === 'string' ? quoteText(value) : String(value ?? null);
    switch (value.is) {
      case 'input':
        return `var.${value.name}`;
      case 'release':
        return `var.${NAMESPACE_VARIABLE}`;
      case 'foreign':
        if (value.token instanceof Code) return value.token.print(this);
        return value.type && value.type !== 'list' ? converted(this.text(value), value.type) : this.text(value);
      case 'call':
        return cached(this.calls, value, () => inDialect(this.dialect, value));
    }
  }

  /** What stands before the `?` of a conditional. */
  test(value: Value): string {
    return isCall(value, 'when') ? this.operand(value) : this.expression(value);
  }

  operand(value: Value): string {
    const expression = this.expression(value);
    return HAS_OPERATOR.some((fn) => isCall(value, fn)) ? `(${expression})` : expression;
  }
}

export function converted(expression: string, type: InputType): string {
  const isText = /^(?:tostring|substr|base64encode)\(/.test(expression);
  return type === 'string' && isText ? expression : `${CONVERSIONS[type]}(${expression})`;
}
