import type { KubernetesObject } from '@kubeloom/core';
import {
  apply,
  cached,
  IN_RE2,
  inDialect,
  isCall,
  isCollection,
  isCollectionType,
  isLate,
  isOptional,
  joined,
  partsOf,
  SPREAD,
  spreadIn,
  typeOfValue,
  type CallExpr,
  type Collection,
  type Dialect,
  type Fn,
  type Loop,
  type Value,
} from '@kubeloom/core/internal';
import { goString, type Helper, type Helpers } from './helpers';
import { freeLoopsOf, isLong, isTestOf, mayBeAbsent } from './trees';

/** A capital could name one of the methods of `.Values`. */
const BARE_KEY = /^[a-z]\w*$/;

/** @param root - `$` where the dot is something else. */
export function valueOf({ name }: { readonly name: string }, root = ''): string {
  const path = name.split('.');
  return path.every((step) => BARE_KEY.test(step))
    ? `${root}.Values.${name}`
    : `(index ${root}.Values ${path.map(goString).join(' ')})`;
}

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);
/** An operand as a pipeline. */
export const bare = (operand: string): string => (/^\(.*\)$/s.test(operand) ? operand.slice(1, -1) : operand);

/** Where in a template an action stands. */
interface Place {
  /** What to call a named template that is made here. */
  readonly name: string;
  /** Whether the dot is no longer the chart's. */
  readonly isNested: boolean;
  /** The variables of the loops around it. */
  readonly loops: ReadonlyMap<Loop, Readonly<Record<'key' | 'value', string>>>;
  /** The operand that a `with` has made the dot. */
  readonly dot?: string | undefined;
}

const TOP: Place = { name: 'text', isNested: false, loops: new Map() };

/** Turns the values that a build has left open into the actions of one chart. A foreign token is code of our own. */
export class Actions {
  constructor(
    private readonly helpers: Helpers,
    private readonly place = TOP,
    /** The `include` of each long text. */
    private readonly texts = new Map<Value, string>(),
  ) {}

  private at(place: Partial<Place>): Actions {
    return new Actions(this.helpers, { ...this.place, ...place }, this.texts);
  }

  /** The same, for a field whose long texts are to have this name. */
  named(name: string): Actions {
    return this.at({ name });
  }

  /** The head of a `with`, and what writes its body. */
  with(value: Value): [head: string, inside: Actions] {
    const inside = this.at({ isNested: true, dot: undefined });
    return [`with ${bare(this.operand(value))}`, inside.at({ dot: inside.operand(value) })];
  }

  /** The head of a `range`, and what writes its body. */
  range(source: Value, loop: Loop): [head: string, inside: Actions] {
    const { loops } = this.place;
    const word = /[A-Za-z]\w*$/.exec(loop.name)?.[0] ?? '';
    const stem = loop.over === 'list' && /[^sl]s$/.test(word) ? word.replace(/ies$/, 'ys').slice(0, -1) : '';
    const isTaken = (name: string): boolean =>
      name === '$role' || [...loops.values()].some(({ key, value }) => name === key || name === value);
    const free = (name: string): string => (isTaken(`$${name}`) ? `$${name}${loops.size + 1}` : `$${name}`);
    const [key, value] = [free('key'), free(loop.over === 'map' ? 'value' : stem || 'item')];
    return [
      `range ${loop.over === 'map' ? `${key}, ` : ''}${value} := ${bare(this.operand(source))}`,
      this.at({ isNested: true, dot: undefined, loops: new Map(loops).set(loop, { key, value }) }),
    ];
  }

  call(helper: Helper, operand: string): string {
    return this.helpers.call(helper, operand);
  }

  /** The pipeline that gives the live object. */
  lookup({ apiVersion, kind, metadata }: KubernetesObject): string {
    return `lookup ${[apiVersion, kind, metadata.namespace, metadata.name].map((each) => this.textOf(each)).join(' ')}`;
  }

  define(name: string, body: string): string {
    return this.helpers.define(name, body);
  }

  /** Each gives a pipeline, without its parentheses. */
  private get dialect(): Dialect<string, Exclude<Fn, 'map'>> {
    const replaced = (text: string, { pattern, replacement }: (typeof IN_RE2)['numeral']): string =>
      `regexReplaceAll ${goString(pattern)} ${text} ${goString(replacement)}`;
    return {
      text: (...parts) => `print ${parts.map((part) => this.textOf(part)).join(' ')}`,
      when: (test, then, otherwise) => {
        const fallback = this.operand(otherwise);
        const isFallback = otherwise !== undefined && isTestOf(test, then);
        if (isFallback && isCall(test, 'isSet')) return `default ${fallback} ${this.operand(then)}`;
        return isFallback && isCall(then, 'field')
          ? `dig ${goString(then.args[1])} ${fallback} ${this.orEmpty(then.args[0], 'dict')}`
          : this.choice(test, this.operand(then), fallback);
      },
      isSet: (value) => `not (empty ${this.operand(value)})`,
      has: (value) => `not (kindIs "invalid" ${this.operand(value)})`,
      equals: (a, b) => this.equality('eq', a, b),
      not: (test) => (isCall(test, 'equals') ? this.equality('ne', ...test.args) : `not ${this.test(test)}`),
      and: (...tests) => `and ${tests.map((test) => this.boolean(test)).join(' ')}`,
      or: (...tests) => `or ${tests.map((test) => this.boolean(test)).join(' ')}`,
      matches: (text, pattern) => `regexMatch ${goString(pattern)} ${this.textOf(text)}`,
      contains: (text, part) => `contains ${this.textOf(part)} ${this.textOf(text)}`,
      trimSuffix: (text, suffix) => `${bare(this.textOf(text))} | trimSuffix ${this.textOf(suffix)}`,
      base64: (text) => `b64enc ${this.textOf(text)}`,
      sha256: (text, length) => `sha256sum ${this.textOf(text)} | trunc ${length}`,
      json: (value) => this.call(typeOfValue(value) === 'string' ? 'json' : 'toJson', this.whole(value)),
      hashable: (value) => replaced(`(${this.call('toJson', this.whole(value))})`, IN_RE2.numeral),
      unquoted: (text) => `trimPrefix "\\"" ${this.textOf(text)} | trimSuffix "\\""`,
      urlEncode: (text) => this.call('urlEncode', this.textOf(text)),
      // `trunc` counts bytes.
      truncate: (text, length) => `regexFind ${goString(IN_RE2.start(length))} ${this.textOf(text)}`,
      escapeExpansion: (text) => replaced(this.textOf(text), IN_RE2.expansion),
      shared: (text, name = this.place.name) =>
        bare(freeLoopsOf(text).size > 0 ? this.textOf(text) : this.named(name).included(text)),
      field: (holder, key) => `index ${this.orEmpty(holder, 'dict')} ${goString(key)}`,
      omit: (map, ...keys) => `omit ${this.orEmpty(map, 'dict')} ${keys.map(goString).join(' ')}`,
      merge: (...maps) => this.merged(maps.map((map) => this.operand(map))),
      base64Entries: (map) => `${this.call('base64Entries', this.operand(map))} | fromJson`,
      hasItem: (list, field, text) => {
        const operands = `(dict "list" ${this.operand(list)} "field" ${goString(field)} "text" ${goString(text)})`;
        return `not (empty (${this.call('hasItem', operands)}))`;
      },
      each: (...args) => this.loop(...args),
      spread: (source) => bare(this.orEmpty(source, 'list')),
    };
  }

  /** The pipeline that writes a scalar as YAML. */
  yamlOf(value: Value): string {
    const type = typeOfValue(value);
    if (type === 'string') return this.call('quote', isCall(value, 'when') ? this.textOf(value) : this.text(value));
    if (type) return `toJson ${this.operand(value)}`;
    if (!isCall(value, 'when')) return this.call('toYaml', this.operand(value));
    const [test, then, otherwise] = value.args;
    return this.choice(test, `(${this.yamlOf(then)})`, `(${this.yamlOf(otherwise)})`);
  }

  /** An operand that gives a value's text, whether the value is open or literal. */
  textOf(value: Value): string {
    const text = joined([value]);
    const [first, ...rest] = partsOf(text);
    if (rest.length > 0) return this.operand(text);
    const type = typeOfValue(first);
    if (type === 'string') return mayBeAbsent(first) ? `(default "" ${this.operand(first)})` : this.operand(first);
    if (!type || mayBeAbsent(first) || isCollectionType(type)) return `(${this.call('text', this.operand(first))})`;
    return `(${type === 'number' ? this.call('number', this.operand(first)) : `toJson ${this.operand(first)}`})`;
  }

  /** As `textOf`, for text that is known to be there. */
  private text(value: Value): string {
    return isCall(value, 'text') ? this.textOf(value) : this.operand(value);
  }

  /** An operand with the value's own type. */
  operand(value: Value): string {
    const code = this.codeOf(value);
    return code === this.place.dot ? '.' : code;
  }

  private codeOf(value: Value): string {
    if (typeof value === 'string') return goString(value);
    if (value == null) return 'nil';
    if (!isLate(value)) {
      if (isCollection(value)) return this.collection(value);
      // Go's templates have no constant for a whole number beyond 64 bits.
      return Number.isSafeInteger(value) || typeof value === 'boolean' ? String(value) : `(float64 "${value}")`;
    }
    const root = this.place.isNested ? '$' : '';
    switch (value.is) {
      case 'input':
        return valueOf(value, root);
      case 'release':
        return `${root}.Release.${value.field === 'name' ? 'Name' : 'Namespace'}`;
      case 'item':
        return String(this.place.loops.get(value.loop)?.[value.part]);
      case 'foreign':
        return String(value.token);
      case 'call':
        if (isCall(value, 'field') && BARE_KEY.test(value.args[1])) return this.member(value);
        return isLong(value) ? this.included(value) : `(${inDialect(this.dialect, value)})`;
    }
  }

  /** In parentheses, a holder that is nil has no fields, where it would otherwise be an error. */
  private member({ args: [holder, key] }: CallExpr<'field'>): string {
    const code = this.codeOf(holder);
    return `${mayBeAbsent(holder) && bare(code) === code ? `(${code})` : code}.${key}`;
  }

  /** An operand for `if`, which takes any value that is not empty as true. */
  test(value: Value): string {
    if (isCall(value, 'isSet')) return this.operand(value.args[0]);
    if (!isCall(value, 'and') && !isCall(value, 'or')) return this.operand(value);
    // What is set is there.
    const isImplied = (term: Value): boolean =>
      value.fn === 'and' &&
      isCall(term, 'has') &&
      value.args.some((other) => other !== term && isTestOf(other, term.args[0]) && isCall(other, 'isSet'));
    const terms = value.args.filter((term) => !isImplied(term)).map((term) => this.test(term));
    return terms.length === 1 ? String(terms[0]) : `(${value.fn} ${terms.join(' ')})`;
  }

  private boolean(value: Value): string {
    return mayBeAbsent(value) ? `(not (empty ${this.operand(value)}))` : this.operand(value);
  }

  private choice(test: Value, then: string, otherwise: string): string {
    return `${bare(this.boolean(test))} | ternary ${then} ${otherwise}`;
  }

  /** A number is an integer or a float by where Helm has read it, and Go compares no two types. */
  private equality(operator: 'eq' | 'ne', ...values: readonly Value[]): string {
    const isSure = values.every((value) => !mayBeAbsent(value) && typeOfValue(value));
    const operands = values.map((value) => {
      const through = !isSure ? 'toJson' : typeOfValue(value) === 'number' && 'float64';
      return through ? `(${through} ${this.operand(value)})` : this.operand(value);
    });
    return `${operator} ${operands.join(' ')}`;
  }

  orEmpty(value: Value, empty: 'list' | 'dict'): string {
    return mayBeAbsent(value) ? `(default ${empty} ${this.operand(value)})` : this.operand(value);
  }

  /** An operand for a value that is written whole. A list or a map that Helm has removed was empty. */
  whole(value: Value): string {
    const isEmptied = isLate(value) && value.is === 'input' && !value.optional && isCollectionType(value.type);
    const operand = this.operand(value);
    return isEmptied && operand !== '.' ? this.orEmpty(value, value.type === 'list' ? 'list' : 'dict') : operand;
  }

  private merged(maps: readonly string[]): string {
    return `${this.call('merge', `(list ${maps.join(' ')})`)} | fromJson`;
  }

  private collection(value: Collection): string {
    if (Array.isArray(value)) {
      const isFixed = (item: unknown): boolean => !isOptional(item) && !isCall(item, 'spread');
      const listOf = (item: Value): string => {
        if (item === undefined || isFixed(item)) return item === undefined ? 'list' : `(list ${this.whole(item)})`;
        if (!isCall(item, 'when')) return this.operand(item);
        return `(${this.choice(item.args[0], listOf(item.args[1]), listOf(item.args[2]))})`;
      };
      const isPlain = value.every(isFixed);
      return `(${[isPlain ? 'list' : 'concat', ...value.map((item) => (isPlain ? this.whole(item) : listOf(item)))].join(' ')})`;
    }
    const rest = spreadIn(value as Record<string, unknown>);
    const fields = Object.entries(value).filter(([key]) => key !== SPREAD || rest === undefined) as [string, Value][];
    const dict = `(${['dict', ...fields.flatMap(([key, field]) => [goString(key), this.whole(field)])].join(' ')})`;
    if (rest === undefined && !fields.some(([, field]) => mayBeAbsent(field))) return dict;
    return `(${this.merged(rest === undefined ? [dict] : [dict, this.operand(rest)])})`;
  }

  /** Only a named template can loop within an expression, and it can give only text. */
  private loop(source: Value, loop: Loop, items: readonly unknown[]): string {
    const free = freeLoopsOf(apply('each', source, loop, items));
    const outer = [...this.place.loops].filter(([each]) => free.has(each));
    const variables = outer.flatMap(([{ over }, { key, value }]) => (over === 'map' ? [key, value] : [value]));
    const [head, inside] = this.at({ ...TOP, name: this.place.name, loops: new Map(outer) }).range(source, loop);
    const body = [
      ...variables.map((name) => `{{- ${name} := index . ${goString(name)} -}}`),
      '{{- $_all := list -}}',
      `{{- ${head} -}}`,
      `  {{- $_all = concat $_all ${inside.operand(items)} -}}`,
      '{{- end -}}',
      `{{- ${this.call('toJson', '$_all')} -}}`,
    ];
    const given = variables.map((name) => ` ${goString(name)} ${name}`).join('');
    const context = given === '' ? '$' : `(dict "Values" $.Values "Release" $.Release${given})`;
    return `${this.helpers.define(`${this.place.name}.items`, body.join('\n'))} ${context} | fromJsonArray`;
  }

  /** An operand that gives a text through a named template. */
  private included(text: Value): string {
    return cached(this.texts, text, () => {
      const body = this.at({ ...TOP, name: this.place.name, dot: undefined }).linesOf(text);
      return `(${this.helpers.define(this.place.name, body.join('\n'))} $)`;
    });
  }

  /** The lines that write a text, with one for each part and branch. */
  private linesOf(text: Value): string[] {
    if (isCall(text, 'text')) return text.args.flatMap((part) => this.linesOfPart(part));
    if (!isCall(text, 'when') || !isLong(text)) return text ? [`{{- ${bare(this.textOf(text))} -}}`] : [];
    const lines: string[] = [];
    let rest: Value = text;
    for (; isCall(rest, 'when'); rest = rest.args[2]) {
      const head = `{{- ${lines.length > 0 ? 'else ' : ''}if ${bare(this.test(rest.args[0]))} -}}`;
      lines.push(head, ...indented(this.linesOf(rest.args[1])));
    }
    const otherwise = indented(this.linesOf(rest));
    return [...lines, ...(otherwise.length > 0 ? ['{{- else -}}', ...otherwise] : []), '{{- end -}}'];
  }

  /** A part that has a named template already, such as an object's name, is not spelt out again. */
  private linesOfPart(part: Value): string[] {
    const lines = this.linesOf(part);
    return lines.length > 1 && this.helpers.has(lines.join('\n')) ? [`{{- ${bare(this.included(part))} -}}`] : lines;
  }
}
