// A tree as an expression of Terraform's language.
import {
  cached,
  call,
  foreign,
  FROM_GO,
  IN_RE2,
  inDialect,
  inputNamesIn,
  isCall,
  isCollectionType,
  isLate,
  isSameValue,
  isTextual,
  nodesIn,
  partsOf,
  typeOfChild,
  typeOfValue,
  unguarded,
  type CallExpr,
  type Dialect,
  type Expr,
  type Fn,
  type Loop,
  type TypeName,
  type Value,
  type ValueType,
} from '@kubeloom/core/internal';
import { isFreeForm, isStructure, Layout, type Expressions } from './layout';
import { loopVariable } from './loop-variables';
import { NULL_FIELDS, withNumbers } from './open-values';
import { converted, joinParts, partsExpression, soleExpression } from './parts';
import { around, callOf, printInline } from './print';
import { interpolate, partsTemplate, quoteText, type Part } from './template';
import { attribute, isTyped, scalarTypeOf } from './variable-types';

/** The variable of a bundle that has no namespace of its own. */
export const NAMESPACE_VARIABLE = 'namespace';

/** The variable of a bundle that uses `release.name`. */
export const RELEASE_VARIABLE = 'release_name';

/** Terraform code of our own, as the token of a tree. */
class Code {
  constructor(readonly print: (hcl: Hcl) => string) {}
}

/** A late value for an expression that only Terraform has, such as a reference to a resource. */
export const code = (print: (hcl: Hcl) => string): Expr => foreign(new Code(print), 'string');

/** What a module and a cdktf stack write differently. */
interface Surroundings {
  /** The text and the expressions that one of the toolchain's tokens comes to. Default: it has none. */
  token?(token: unknown, mayBeCollection: boolean): Part[];
  /** The expression for an input, and the shape that its variable has. Default: there are no inputs. */
  input?(name: string): { readonly code: string; readonly shape?: ValueType | undefined };
  /** What stands for the namespace that is left open. Default: the module's variable. */
  readonly namespace?: Expr | undefined;
  /** The reference to a local value with a name like this one. Default: the value is written in place. */
  local?(name: string, value: unknown): string;
}

interface LoopVariables {
  readonly value: string;
  readonly key: string;
  readonly shape: ValueType | undefined;
}

const HAS_OPERATOR: readonly Fn[] = ['when', 'isSet', 'has', 'equals', 'and', 'or', 'matches'];
const NOT_SET = { string: '""', number: '0', boolean: 'false' } as const;

const replaced = (expression: string, pairs: (typeof FROM_GO)['json']): string =>
  pairs.reduce((inner, [from, to]) => `replace(${inner}, ${quoteText(from)}, ${quoteText(to)})`, expression);

const identifier = (name: string): string => name.replace(/\W/g, '_').replace(/^(?=\d)/, '_');

export class Hcl implements Expressions {
  /** Many objects may carry one hash, of many values. */
  private readonly calls = new Map<CallExpr, string>();
  /** Those around the expression that is being written. */
  private loops: ReadonlyMap<Loop, LoopVariables> = new Map();
  private readonly layout = new Layout(this, 'terraform');

  constructor(private readonly surroundings: Surroundings) {}

  private readonly dialect: Dialect<string, Exclude<Fn, 'map'>> = {
    text: (...parts) => {
      const all = this.fieldParts(...parts);
      const sole = soleExpression(all);
      return sole === undefined ? partsExpression(all) : `tostring(${sole})`;
    },
    when: (test, then, otherwise) => {
      if (isCall(test, 'has') && isCall(then, 'field') && isSameValue(test.args[0], then)) {
        const [map, key] = then.args;
        const isOfText = this.isFlat(map) && this.scalarTypeOf(then) === 'string' && isTextual(otherwise);
        if (isOfText) return `lookup(${this.collection(map, 'map')}, ${quoteText(key)}, ${this.expression(otherwise)})`;
      }
      const types = new Set([then, otherwise].filter((each) => each !== undefined).map(typeOfValue));
      const [a, b] = [then, otherwise].map((branch) => this.operand(branch));
      const holds = this.test(test);
      // A conditional would convert both branches to one type.
      const isAlike = types.size === 1 && [...types].every((type) => type && !isCollectionType(type));
      return isAlike ? `${holds} ? ${a} : ${b}` : `[${a}, ${b}][${holds} ? 0 : 1]`;
    },
    isSet: (value) => {
      const type = typeOfValue(value);
      if (type === 'list' || type === 'map') return `length(${this.collection(value, type)}) > 0`;
      if (type === 'object') return `anytrue([for value in ${this.collection(value, 'map')} : value != null])`;
      if (type) return `${this.operand(value)} != ${NOT_SET[type]}`;
      return `!contains(["null", "false", "0", "\\"\\"", "[]", "{}"], jsonencode(${this.expression(value)}))`;
    },
    has: (value) =>
      // The answer is known even where the entry is not.
      isCall(value, 'field') && this.isFlat(value.args[0])
        ? `contains(keys(${this.collection(value.args[0], 'map')}), ${quoteText(value.args[1])})`
        : `${this.operand(value)} != null`,
    equals: (a, b) => `${this.operand(a)} == ${this.operand(b)}`,
    not: (test) => `!${this.testOperand(test)}`,
    and: (...tests) => tests.map((test) => this.testOperand(test)).join(' && '),
    or: (...tests) => tests.map((test) => this.testOperand(test)).join(' || '),
    matches: (text, pattern) => `length(regexall(${quoteText(pattern)}, ${this.text(text)})) > 0`,
    contains: (text, part) => `strcontains(${this.text(text)}, ${this.text(part)})`,
    trimSuffix: (text, suffix) => `trimsuffix(${this.text(text)}, ${this.text(suffix)})`,
    base64: (text) => `base64encode(${this.text(text)})`,
    sha256: (text, length) => {
      const local = this.local(text, 'hash', callOf('sha256', partsTemplate(this.parts(text))));
      return local && length === 64 ? local : `substr(${local ?? `sha256(${this.text(text)})`}, 0, ${length})`;
    },
    json: (value) => this.json(value, true),
    hashable: (value) => {
      const { pattern, replacement } = IN_RE2.numeral;
      const text = replaced(this.json(value, false), [[`/${pattern}/`, replacement]]);
      return this.local(value, 'json', interpolate(text)) ?? text;
    },
    unquoted: (text) => `trimsuffix(trimprefix(${this.text(text)}, "\\""), "\\"")`,
    urlEncode: (text) => replaced(`urlencode(${this.text(text)})`, FROM_GO.urlEncode),
    // `substr` counts graphemes.
    truncate: (text, length) => `regex(${quoteText(IN_RE2.start(length))}, ${this.text(text)})`,
    escapeExpansion: (text) =>
      replaced(this.text(text), [[`/${IN_RE2.expansion.pattern}/`, IN_RE2.expansion.replacement]]),
    shared: (text, name) => {
      const template = partsTemplate(this.parts(text));
      const local = name ? this.surroundings.local?.(identifier(name), template) : this.local(text, 'text', template);
      return local ?? this.text(text);
    },
    field: (holder, key) => {
      const [shape, from] = [this.shapeOf(holder), this.operand(holder)];
      if (shape?.is !== 'struct' || !shape.fields.has(key)) return `try(${attribute(from, key)}, null)`;
      // `try` would make all of it unknown while one scalar in it is.
      return this.mayBeNull(holder) ? `(${from} == null ? null : ${attribute(from, key)})` : attribute(from, key);
    },
    omit: (map, ...keys) =>
      `{ for key, value in ${this.collection(map, 'map')} : key => value if !contains([${keys.map(quoteText).join(', ')}], key) }`,
    merge: (...maps) => `merge(${maps.map((map) => this.entries(map)).join(', ')})`,
    base64Entries: (map) => `{ for key, value in ${this.entries(map)} : key => base64encode(value) }`,
    hasItem: (list, field, text) =>
      `contains([for item in ${this.collection(list, 'list')} : try(${attribute('item', field)}, null) == ${quoteText(text)}], true)`,
    each: (...args) => printInline(this.layout.value(call('each', ...args))),
    spread: (source) => this.expression(source),
  };

  /** The text and the expressions that values come to when joined. No two neighbours are both text. */
  parts(...values: readonly Value[]): Part[] {
    return this.partsOf(values, true);
  }

  /** The same, for a whole field, which is null where its value is absent. */
  fieldParts(...values: readonly Value[]): Part[] {
    return this.partsOf(values, values.flatMap(partsOf).length > 1);
  }

  /** For where Terraform converts a value to text. */
  text(value: Value): string {
    return partsExpression(this.parts(value));
  }

  /** An expression with the value's type. What is left out is `null`. */
  expression(value: Value): string {
    if (!isLate(value)) return typeof value === 'string' ? quoteText(value) : printInline(this.layout.value(value));
    switch (value.is) {
      case 'input':
        return this.surroundings.input?.(value.name).code ?? `var.${value.name}`;
      case 'release':
        if (value.field === 'name') return `var.${RELEASE_VARIABLE}`;
        return this.surroundings.namespace ? this.expression(this.surroundings.namespace) : `var.${NAMESPACE_VARIABLE}`;
      case 'item':
        return (this.loops.get(value.loop) as LoopVariables)[value.part];
      case 'foreign':
        if (value.token instanceof Code) return value.token.print(this);
        return converted(partsExpression(joinParts(this.tokenParts(value, isCollectionType(value.type)))), value.type);
      case 'call':
        if (this.loops.size > 0) return inDialect(this.dialect, value);
        return cached(this.calls, value, () => inDialect(this.dialect, value));
    }
  }

  /** What stands before the `?` of a conditional. */
  test(value: Value): string {
    return isCall(value, 'when') || this.mayBeNull(value) ? this.testOperand(value) : this.expression(value);
  }

  operand(value: Value): string {
    const expression = this.expression(value);
    return HAS_OPERATOR.some((fn) => isCall(value, fn)) ? `(${expression})` : expression;
  }

  /** A list or a map, which is empty where the value is absent. */
  collection(given: Value, type: 'list' | 'map'): string {
    const value = unguarded(given);
    const empty = type === 'list' ? '[]' : '{}';
    if (value === undefined) return empty;
    if (isCall(value, 'when')) {
      const [test, ...branches] = value.args;
      return `[${branches.map((branch) => this.collection(branch, type)).join(', ')}][${this.test(test)} ? 0 : 1]`;
    }
    const isToken = isLate(value) && value.is === 'foreign';
    const expression = isToken ? partsExpression(joinParts(this.tokenParts(value, true))) : this.expression(value);
    if (!this.mayBeNull(value)) return expression;
    if (type === 'map') return `merge({}, ${expression})`;
    if (this.shapeOf(value)) return `coalesce(${expression}, [])`;
    // That would convert the items of a tuple to one type.
    return isCall(value, 'field')
      ? `try(concat(${attribute(this.operand(value.args[0]), value.args[1])}), [])`
      : `[${expression}, []][${expression} == null ? 1 : 0]`;
  }

  /** Gives what `write` makes of the loop's `for` clause, while its variables are in reach. */
  inLoop<T>(source: Value, loop: Loop, write: (header: string) => T): T {
    const outer = this.loops;
    const over = loop.over === 'map' ? this.entries(source) : this.collection(source, 'list');
    const value = loopVariable(
      loop,
      [...outer.values()].map((each) => each.value),
    );
    const shape = this.shapeOf(source);
    const variables = { value, key: `${value}_key`, shape: shape && typeOfChild(shape, loop.over === 'map' ? '' : 0) };
    this.loops = new Map([...outer, [loop, variables]]);
    try {
      return write(`for ${loop.over === 'map' ? `${variables.key}, ` : ''}${value} in ${over}`);
    } finally {
      this.loops = outer;
    }
  }

  /** The shape of a part of a variable, where Terraform has converted the value to it. */
  shapeOf(value: Value): ValueType | undefined {
    if (!isLate(value)) return undefined;
    if (value.is === 'item') return value.part === 'key' ? { is: 'string' } : this.loops.get(value.loop)?.shape;
    let shape: ValueType | undefined;
    if (value.is === 'input') shape = this.surroundings.input?.(value.name).shape;
    else if (isCall(value, 'field')) shape = typeOfChild(this.shapeOf(value.args[0]), value.args[1]);
    else if (isCall(value, 'when') && value.args[2] === undefined) shape = this.shapeOf(value.args[1]);
    else if (isCall(value, 'omit')) shape = [this.shapeOf(value.args[0])].find((each) => each?.is === 'map');
    return shape && isTyped(shape) ? shape : undefined;
  }

  /** The type that Terraform is sure to have for a scalar. */
  scalarTypeOf(value: Value): TypeName {
    if (isLate(value) && (value.is === 'input' || (value.is === 'release' && !this.surroundings.namespace)))
      return typeOfValue(value);
    if (isCall(value, 'trimSuffix') || isCall(value, 'truncate')) return 'string';
    if (isCall(value, 'shared') || (isCall(value, 'text') && value.args.length === 1))
      return [this.scalarTypeOf(value.args[0])].find((type) => type === 'string');
    if (isCall(value, 'text')) return 'string';
    if (isCall(value, 'when')) {
      const types = new Set(
        value.args.slice(1).map((each) => (isLate(each) ? this.scalarTypeOf(each) : typeOfValue(each))),
      );
      return types.size === 1 ? [...types][0] : undefined;
    }
    const shape = this.shapeOf(value);
    return shape && scalarTypeOf(shape);
  }

  /** Whether it is a list or a map of scalars, of which none is null. Its variable sees to that. */
  isFlat(value: Value): boolean {
    if (isCall(value, 'when')) return value.args.slice(1).every((each) => each === undefined || this.isFlat(each));
    if (isCall(value, 'base64Entries')) return true;
    if (isCall(value, 'merge')) return value.args.every((map) => this.isFlat(map));
    if (isCall(value, 'omit')) return this.isFlat(value.args[0]);
    const shape = isLate(value) && value.is === 'input' ? this.shapeOf(value) : undefined;
    const inner = shape?.is === 'list' ? shape.item : shape?.is === 'map' ? shape.value : undefined;
    return inner !== undefined && !['list', 'map', 'struct'].includes(inner.is);
  }

  jsonWithoutNulls(tree: unknown): unknown {
    const pattern = quoteText(NULL_FIELDS);
    const named = this.surroundings.local?.('null_fields', interpolate(pattern)) ?? pattern;
    return around('replace(jsonencode(', tree, `), ${named}, "$1$2")`);
  }

  /** What was made of a value, or a local value for it. */
  named(value: Value, tree: unknown): unknown {
    const local = this.local(value, undefined, tree);
    return local === undefined ? tree : interpolate(local);
  }

  private local(value: Value, role: string | undefined, tree: unknown): string | undefined {
    const isOfLoop = (each: unknown): boolean => isLate(each) && each.is === 'item' && this.loops.has(each.loop);
    if (!this.surroundings.local || (this.loops.size > 0 && nodesIn(value).some(isOfLoop))) return undefined;
    const names = inputNamesIn(value).map(identifier);
    const words = [...names.slice(0, 2), ...(names.length > 2 ? ['and_more'] : []), ...(role ? [role] : [])];
    return this.surroundings.local(words.join('_'), tree);
  }

  private partsOf(values: readonly Value[], isTotal: boolean): Part[] {
    return joinParts(
      values.flatMap(partsOf).flatMap((part): Part[] => {
        if (typeof part === 'string') return [part];
        if (isTotal && this.mayBeNull(part))
          return [{ expression: `(${this.operand(part)} == null ? "" : ${this.operand(part)})` }];
        const isToken = isLate(part) && part.is === 'foreign' && !(part.token instanceof Code);
        return isToken ? this.tokenParts(part, false) : [{ expression: this.expression(part) }];
      }),
    );
  }

  private tokenParts({ token }: { readonly token: unknown }, mayBeCollection: boolean): Part[] {
    return this.surroundings.token?.(token, mayBeCollection) ?? [];
  }

  /** A map without the entries that are null. */
  private entries(map: Value): string {
    const all = this.collection(map, 'map');
    return this.isFlat(map) ? all : `{ for key, value in ${all} : key => value if value != null }`;
  }

  private json(value: Value, hasNumbers: boolean): string {
    const expression = this.operand(value);
    if (!isFreeForm(value) && !isStructure(value, undefined))
      return replaced(`jsonencode(${expression})`, FROM_GO.json);
    const shape = hasNumbers ? this.shapeOf(value) : undefined;
    const numbers = shape && withNumbers(expression, shape);
    const exact = numbers ? `try(${printInline(numbers)}, null)` : expression;
    const text = this.isFlat(value) ? `jsonencode(${exact})` : printInline(this.jsonWithoutNulls(interpolate(exact)));
    return replaced(text, FROM_GO.json);
  }

  private testOperand(test: Value): string {
    return this.mayBeNull(test) ? `(${this.operand(test)} == true)` : this.operand(test);
  }

  /** Terraform works out both sides of `&&`, and every local value, so an absent value must fail nowhere. */
  private mayBeNull(value: Value): boolean {
    if (!isLate(value)) return value === undefined;
    if (value.is === 'input' || value.is === 'foreign') return value.optional === true;
    if (isCall(value, 'text')) return value.args.length === 1 && this.mayBeNull(value.args[0]);
    if (isCall(value, 'field')) {
      const [holder, key] = value.args;
      const shape = this.shapeOf(holder);
      return shape?.is !== 'struct' || !shape.fields.get(key)?.required || this.mayBeNull(holder);
    }
    if (!isCall(value, 'when')) return false;
    const [test, then, otherwise] = value.args;
    const guards = (isCall(test, 'and') ? test.args : [test]).flatMap((each) => (isCall(each, 'has') ? each.args : []));
    const isGuarded = partsOf(then).every((part) => guards.some((guard) => isSameValue(guard, part)));
    return (!isGuarded && this.mayBeNull(then)) || this.mayBeNull(otherwise);
  }
}
