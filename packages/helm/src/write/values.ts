import type { InputDefinition } from '@kubeloom/core/adapter';
import { regexFor } from '../text/regex';
import { goString, valueOf } from './actions';
import { yamlOf } from './yaml';

/** Helm puts the values that charts share under this key. */
export const GLOBAL = 'global';

const LINE_BREAK = /\r\n|[\n\r\x85\u2028\u2029]/;

/** A required value stands as a comment, so that the schema refuses a release without it. */
export function valuesFile(inputs: readonly InputDefinition[]): string {
  const entries = inputs.map(({ name, description = '', default: value, type }) => {
    const comments = description.split(LINE_BREAK).filter(Boolean);
    const said = comments.map((line) => `# ${line.replace(/[\p{Cc}\ufeff\ufffe\uffff]/gu, ' ')}\n`).join('');
    return said + (value === undefined ? `# ${name}: a ${type}, which is required\n` : yamlOf({ [name]: value }));
  });
  return entries.length > 0 ? entries.join('\n') : '# This chart takes no values.\n';
}

/** Helm prints a value that breaks a constraint, so those of a sensitive input are left to `sensitiveChecks`. */
export function schemaFile(inputs: readonly InputDefinition[]): string {
  const properties = inputs.map(({ name, type, integer, description, sensitive, prefix, oneOf, min, max }) => [
    name,
    {
      type: integer ? 'integer' : type,
      description,
      ...(!sensitive && {
        pattern: prefix ? `^${regexFor(prefix)}` : undefined,
        enum: oneOf && [...new Set(oneOf)],
        minimum: min,
        maximum: max,
      }),
    },
  ]);
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    type: 'object',
    properties: Object.fromEntries([...properties, [GLOBAL, { type: 'object' }]]),
    // `null` removes a default, so every value is required.
    required: inputs.map(({ name }) => name),
    additionalProperties: false,
  };
  return `${JSON.stringify(schema, undefined, 2)}\n`;
}

/** A template that renders nothing, and fails on a sensitive value that breaks a constraint. */
export function sensitiveChecks(inputs: readonly InputDefinition[]): string {
  return inputs
    .filter(({ sensitive }) => sensitive)
    .flatMap((input) => {
      const { name, type, nonEmpty, prefix, min, max } = input;
      const operand = (value: unknown): string =>
        type === 'number' ? `(float64 "${String(value)}")` : goString(String(value));
      const value = type === 'number' ? `(float64 ${valueOf(input)})` : valueOf(input);
      const demands = [
        nonEmpty && [`ne ${value} ""`, 'not be empty'],
        prefix && [`hasPrefix ${operand(prefix)} ${value}`, `start with ${prefix}`],
        min !== undefined && [`ge ${value} ${operand(min)}`, `be at least ${min}`],
        max !== undefined && [`le ${value} ${operand(max)}`, `be at most ${max}`],
      ];
      return demands
        .filter((demand) => Array.isArray(demand))
        .map(
          ([test, words]) =>
            `{{- if not (${test}) }}{{ fail ${goString(`The value ${name} must ${words}.`)} }}{{ end }}\n`,
        );
    })
    .join('');
}
