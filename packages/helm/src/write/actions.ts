import {
  cached,
  FROM_GO,
  IN_RE2,
  inDialect,
  isCall,
  isLate,
  joined,
  partsOf,
  sha256,
  typeOfValue,
  whenPresent,
  type Dialect,
  type Expr,
  type Fn,
  type Value,
} from '@kubeloom/core/internal';
import { LOOKUPS } from './lookups';

/** A string of Go's templates. */
export const goString = (text: string): string => JSON.stringify(text);

const replacing = (pairs: (typeof FROM_GO)['json']): string =>
  pairs
    .map(([from, to]) =>
      ` | replace ${goString(from)} ${goString(to)}`.replace(
        /[\u2028\u2029]/,
        (c) => `\\u${c.charCodeAt(0).toString(16)}`,
      ),
    )
    .join('');

/** Each is the body of a named template. It calls another as `include "@name"`. */
const HELPERS = {
  quote: String.raw`{{- /* Text as a YAML string. Helm deletes the words in angle brackets from whatever it renders. */ -}}
{{- quote . | replace "<no value>" "\\x3cno value>" -}}`,

  number: `{{- /* A number in plain digits, with no exponent. */ -}}
{{- $parts := toJson . | splitList "e" -}}
{{- if eq (len $parts) 1 -}}
  {{- first $parts -}}
{{- else -}}
  {{- $digits := first $parts | replace "-" "" | replace "." "" -}}
  {{- $exponent := last $parts | atoi -}}
  {{- if hasPrefix "-" (first $parts) }}-{{ end -}}
  {{- if lt $exponent 0 -}}
    0.{{ repeat (sub -1 $exponent | int) "0" }}{{ $digits -}}
  {{- else -}}
    {{- $digits }}{{ repeat (sub (add1 $exponent) (len $digits) | int) "0" -}}
  {{- end -}}
{{- end -}}`,

  json: `{{- /* Text as a JSON string, with no more escapes than it needs. */ -}}\n{{- toJson .${replacing(FROM_GO.json)} -}}`,
  urlEncode: `{{- /* Text as a part of a URL. */ -}}\n{{- urlquery .${replacing(FROM_GO.urlEncode)} -}}`,
  ...LOOKUPS,
};

type Helper = keyof typeof HELPERS;

const INNER_CALL = /include "@(\w+)" /g;

/** A capital could name one of the methods of `.Values`. */
export function valueOf({ name }: { readonly name: string }): string {
  return /^[a-z]\w*$/.test(name) ? `.Values.${name}` : `(index .Values ${goString(name)})`;
}

/** Turns the values that a build has left open into the actions of one chart. */
export class Actions {
  private readonly used = new Set<Helper>();
  /** The named template of each long text, by its tree. */
  private readonly texts = new Map<Value, { readonly name: string; readonly body: string }>();

  constructor(private readonly chart: string) {}

  /** Each gives a pipeline, without its parentheses. */
  private readonly dialect: Dialect<string, Exclude<Fn, 'map'>> = {
    text: (...parts) => `print ${parts.map((part) => this.textOf(part)).join(' ')}`,
    when: (test, then, otherwise) => this.choice(test, this.operand(then), this.operand(otherwise)),
    isSet: (value) => `not (empty ${this.comparable(value)})`,
    equals: (a, b) => `eq ${this.comparable(a)} ${this.comparable(b)}`,
    not: (test) => `not ${this.operand(test)}`,
    and: (...tests) => `and ${tests.map((test) => this.operand(test)).join(' ')}`,
    or: (...tests) => `or ${tests.map((test) => this.operand(test)).join(' ')}`,
    matches: (text, pattern) => `regexMatch ${goString(pattern)} ${this.textOf(text)}`,
    base64: (text) => `b64enc ${this.textOf(text)}`,
    sha256: (text, length) => `sha256sum ${this.textOf(text)} | trunc ${length}`,
    json: (value) => this.call('json', this.operand(value)),
    unquoted: (text) => `trimPrefix "\\"" ${this.textOf(text)} | trimSuffix "\\""`,
    urlEncode: (text) => this.call('urlEncode', this.textOf(text)),
    // `trunc` counts bytes.
    truncate: (text, length) => `regexFind ${goString(IN_RE2.start(length))} ${this.textOf(text)}`,
    escapeExpansion: (text) =>
      `regexReplaceAll ${goString(IN_RE2.expansion.pattern)} ${this.textOf(text)} ${goString(IN_RE2.expansion.replacement)}`,
    shared: (text) => {
      const { name } = cached(this.texts, text, () => {
        const body = partsOf(text)
          .map((part) => `{{- ${this.textOf(part)} -}}`)
          .join('\n');
        return { name: `text_${sha256(body, 12)}`, body };
      });
      return `include "${this.chart}.kubeloom.${name}" $`;
    },
  };

  /** The action that writes a late value as YAML. Of one that may be left out, it is what it is when it is there. */
  actionFor(value: Expr): string {
    return `{{ ${this.yamlOf(whenPresent(value))} }}`;
  }

  private yamlOf(value: Value): string {
    const type = typeOfValue(value);
    if (type === 'string') return this.call('quote', this.textOf(value));
    if (type || !isCall(value, 'when')) return `toJson ${this.operand(value)}`;
    const [test, then, otherwise] = value.args;
    return this.choice(test, `(${this.yamlOf(then)})`, `(${this.yamlOf(otherwise)})`);
  }

  /** An operand that gives a value's text, whether the value is open or literal. */
  textOf(value: Value): string {
    const text = joined([value]);
    const [first, ...rest] = partsOf(text);
    if (rest.length > 0) return this.operand(text);
    const type = typeOfValue(first);
    if (type === 'string') return this.operand(first);
    return `(${type === 'number' ? this.call('number', this.operand(first)) : `toJson ${this.operand(first)}`})`;
  }

  /** An operand with the value's own type. */
  operand(value: Value): string {
    if (typeof value === 'string') return goString(value);
    // Go's templates have no constant for a whole number beyond 64 bits.
    if (!isLate(value))
      return Number.isSafeInteger(value) || typeof value === 'boolean' ? String(value) : `(float64 "${value}")`;
    switch (value.is) {
      case 'input':
        return valueOf(value);
      case 'release':
        return '.Release.Namespace';
      case 'foreign':
        throw new Error('A chart has no tokens.');
      case 'call':
        return `(${inDialect(this.dialect, value)})`;
    }
  }

  /** A number is an integer or a float by where Helm has read it, and Go compares neither with the other. */
  private comparable(value: Value): string {
    return typeOfValue(value) === 'number' ? `(float64 ${this.operand(value)})` : this.operand(value);
  }

  private choice(test: Value, then: string, otherwise: string): string {
    return `${isLate(test) && test.is === 'call' ? inDialect(this.dialect, test) : this.operand(test)} | ternary ${then} ${otherwise}`;
  }

  /** The names of templates are shared with a parent chart and its other subcharts. */
  call(helper: Helper, operand: string): string {
    this.used.add(helper);
    return `include "${this.chart}.kubeloom.${helper}" ${operand}`;
  }

  /** The definitions of the helpers that have been called. */
  helpers(): string {
    const bodies = new Map<string, string>();
    // The set grows by those that each one calls.
    for (const name of this.used)
      bodies.set(
        name,
        HELPERS[name].replace(INNER_CALL, (_call, inner: Helper) => this.call(inner, '')),
      );
    for (const { name, body } of this.texts.values()) bodies.set(name, body);
    return [...new Set([...Object.keys(HELPERS), ...bodies.keys()])]
      .filter((name) => bodies.has(name))
      .map((name) => `{{- define "${this.chart}.kubeloom.${name}" -}}\n${bodies.get(name)}\n{{- end -}}\n`)
      .join('\n');
  }
}
