import type { BundleInputs, InputDefinition, ValuePart } from '@kubeloom/core/adapter';
import type { Templating } from './yaml';

/** Each is the body of a named template. */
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

  hasRun: `{{- /* Not empty if the Job has succeeded, and no other version of it has been created since. */ -}}
{{- $job := lookup "batch/v1" "Job" .namespace .name -}}
{{- $done := dig "status" "completionTime" "" $job -}}
{{- if and $done .versions -}}
  {{- range (lookup "batch/v1" "Job" .namespace "").items -}}
    {{- if and (regexMatch $.versions .metadata.name) (gt .metadata.creationTimestamp $job.metadata.creationTimestamp) -}}
      {{- $done = "" -}}
    {{- end -}}
  {{- end -}}
{{- end -}}
{{- $done -}}`,
};

/** A string of Go's templates. */
export const goString = (text: string): string => JSON.stringify(text);

/** A capital could name one of the methods of `.Values`. */
export function valueOf({ name }: InputDefinition): string {
  return /^[a-z]\w*$/.test(name) ? `.Values.${name}` : `(index .Values ${goString(name)})`;
}

/** Turns the values that a build has left open into the actions of one chart. */
export class Actions implements Templating {
  private readonly used = new Set<keyof typeof HELPERS>();

  constructor(
    private readonly chart: string,
    private readonly inputs: BundleInputs,
  ) {}

  actionFor(value: unknown): string | undefined {
    const type = this.inputs.typeOf(value);
    if (type === undefined) return undefined;
    const [first] = this.inputs.partsOf(value);
    if (type !== 'string' && typeof first === 'object' && first.is === 'input')
      return `{{ toJson ${valueOf(first.input)} }}`;
    return `{{ ${this.call('quote', this.textOf(value))} }}`;
  }

  /** An operand that gives a value's text, whether the value is open or literal. */
  textOf(value: unknown): string {
    return this.inputs.typeOf(value) ? this.joined(this.inputs.partsOf(value)) : goString(String(value));
  }

  /** The text that a value starts with, up to its first open part. */
  literalStartOf(value: unknown): string {
    const [first] = this.inputs.typeOf(value) ? this.inputs.partsOf(value) : [value];
    return typeof first === 'string' ? first : '';
  }

  /** The names of templates are shared with a parent chart and its other subcharts. */
  call(helper: keyof typeof HELPERS, operand: string): string {
    this.used.add(helper);
    return `include "${this.chart}.kubeloom.${helper}" ${operand}`;
  }

  /** The definitions of the helpers that have been called. */
  helpers(): string {
    return Object.entries(HELPERS)
      .filter(([name]) => this.used.has(name as keyof typeof HELPERS))
      .map(([name, body]) => `{{- define "${this.chart}.kubeloom.${name}" -}}\n${body}\n{{- end -}}\n`)
      .join('\n');
  }

  private joined(parts: readonly ValuePart[]): string {
    const [first = '""', ...rest] = parts.map((part) => this.operand(part));
    return rest.length === 0 ? first : `(print ${first} ${rest.join(' ')})`;
  }

  private operand(part: ValuePart): string {
    if (typeof part === 'string') return goString(part);
    switch (part.is) {
      case 'namespace':
        return '.Release.Namespace';
      case 'input':
        if (part.input.type === 'string') return valueOf(part.input);
        return `(${part.input.type === 'number' ? this.call('number', valueOf(part.input)) : `toJson ${valueOf(part.input)}`})`;
      case 'base64':
        return `(b64enc ${this.joined(part.of)})`;
      case 'sha256':
        return `(sha256sum ${this.joined(part.of)} | trunc ${part.length})`;
      case 'match':
        return `(regexMatch ${goString(part.pattern)} ${this.joined(part.of)} | ternary ${goString(part.then)} ${goString(part.otherwise)})`;
    }
  }
}
