import { FROM_GO } from '@kubeloom/core/internal';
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

  text: `{{- /* Any value as text. One that is not set is empty. */ -}}
{{- if kindIs "string" . }}{{ . }}{{ else if not (kindIs "invalid" .) }}{{ include "@toJson" . }}{{ end -}}`,

  toJson: `{{- /* As toJson, with no more escapes than it needs, and no exponents. */ -}}
{{- $parts := list -}}
{{- if kindIs "map" . -}}
  {{- range $key, $value := . -}}
    {{- $parts = append $parts (print (include "@json" $key) ":" (include "@toJson" $value)) -}}
  {{- end -}}
  {{- print "{" (join "," $parts) "}" -}}
{{- else if kindIs "slice" . -}}
  {{- range . }}{{ $parts = append $parts (include "@toJson" .) }}{{ end -}}
  {{- print "[" (join "," $parts) "]" -}}
{{- else if kindIs "float64" . -}}
  {{- include "@number" . -}}
{{- else -}}
  {{- include "@json" . -}}
{{- end -}}`,

  toYaml: String.raw`{{- /* As toYaml, which changes some text, and gives nothing at all if there is a control character. */ -}}
{{- $lines := list -}}
{{- if and . (kindIs "map" .) -}}
  {{- range $key, $value := . -}}
    {{- if or (not (regexMatch "^[A-Za-z][\\w./-]*$" $key)) (regexMatch "(?i)^(y|n|yes|no|on|off|true|false|null)$" $key) -}}
      {{- $key = include "@quote" $key -}}
    {{- end -}}
    {{- if and $value (has (kindOf $value) (list "map" "slice")) -}}
      {{- $lines = append $lines (print $key ":" (include "@toYaml" $value | nindent 2)) -}}
    {{- else -}}
      {{- $lines = append $lines (print $key ": " (include "@toYaml" $value)) -}}
    {{- end -}}
  {{- end -}}
{{- else if and . (kindIs "slice" .) -}}
  {{- range . }}{{ $lines = append $lines (print "- " (include "@toYaml" . | indent 2 | trim)) }}{{ end -}}
{{- else if kindIs "slice" . -}}
  []
{{- else if kindIs "string" . -}}
  {{- include "@quote" . -}}
{{- else -}}
  {{- toJson . -}}
{{- end -}}
{{- join "\n" $lines -}}`,

  dropNulls: `{{- /* Removes each null field, at any depth. Helm removes only those that have a default. */ -}}
{{- $holder := . -}}
{{- if has (kindOf .) (list "map" "slice") -}}
  {{- range $key, $value := . -}}
    {{- if and (kindIs "invalid" $value) (kindIs "map" $holder) }}{{ $_ := unset $holder $key }}{{ end -}}
    {{- include "@dropNulls" $value -}}
  {{- end -}}
{{- end -}}`,

  merge: `{{- /* The entries of a list of maps, as JSON. A later one wins, even with an empty value, which merge would skip. */ -}}
{{- $all := dict -}}
{{- range . -}}
  {{- range $key, $value := . }}{{ if not (kindIs "invalid" $value) }}{{ $_ := set $all $key $value }}{{ end }}{{ end -}}
{{- end -}}
{{- include "@toJson" $all -}}`,

  base64Entries: `{{- /* A map with each value in Base64, as JSON. */ -}}
{{- $all := dict -}}
{{- range $key, $value := . }}{{ $_ := set $all $key (include "@text" $value | b64enc) }}{{ end -}}
{{- toJson $all -}}`,

  hasItem: `{{- /* Not empty if an item of the list has this text in that field. */ -}}
{{- range .list }}{{ if eq (index . $.field | toJson) (toJson $.text) }}true{{ end }}{{ end -}}`,

  ...LOOKUPS,
};

export type Helper = keyof typeof HELPERS;

/** The template that drops the nulls of every list, map and object among the values. */
export const NULLS = 'nullMeansNotSet';

/** Whether a template's full name is that of a text or a list from the bundle. */
export const isOfBundle = (name: string): boolean =>
  ![NULLS, ...Object.keys(HELPERS)].includes(name.replace(/.*\.kubeloom\./, ''));

const INNER_CALL = /include "@(\w+)" /g;

/** The named templates of one chart. Their names are shared with a parent chart and its other subcharts. */
export class Helpers {
  private readonly used = new Set<Helper>();
  /** The name of each template that is this chart's own, by its body. */
  private readonly names = new Map<string, string>();
  private readonly taken = new Set<string>(Object.keys(HELPERS));

  constructor(private readonly chart: string) {}

  private include(name: string): string {
    return `include "${this.chart}.kubeloom.${name}"`;
  }

  call(helper: Helper, operand: string): string {
    this.used.add(helper);
    return `${this.include(helper)} ${operand}`;
  }

  has(body: string): boolean {
    return this.names.has(body);
  }

  /** Gives the `include` of a template with this body, without its operand. It keeps the name that it got first. */
  define(wanted: string, body: string): string {
    const stem = wanted.replace(/[^\w.-]/g, '-');
    for (let count = 1; !this.names.has(body); count++) {
      const name = count === 1 ? stem : `${stem}-${count}`;
      if (!this.taken.has(name)) this.names.set(body, name);
      this.taken.add(name);
    }
    return this.include(this.names.get(body) as string);
  }

  /** `_helpers.tpl`, with the chart's own templates first. */
  file(): string {
    const bodies = new Map<string, string>();
    // The set grows by those that each one calls.
    for (const name of this.used)
      bodies.set(
        name,
        HELPERS[name].replace(INNER_CALL, (_call, inner: Helper) => this.call(inner, '')),
      );
    return [
      ...[...this.names].map(([body, name]) => [name, body]),
      ...Object.keys(HELPERS).map((name) => [name, bodies.get(name)]),
    ]
      .flatMap(([name, body]) =>
        body ? `{{- define "${this.chart}.kubeloom.${name}" -}}\n${body}\n{{- end -}}\n` : [],
      )
      .join('\n');
  }
}
