import type { InputDefinition } from '@kubeloom/core/adapter';
import { valueOf } from './actions';
import { constraintsOf, grouped, isGroup, isMerged, MERGED, type Group } from './groups';
import { goString } from './helpers';
import { yamlOf } from './yaml';

const LINE_BREAK = /\r\n|[\n\r\x85\u2028\u2029]/;

/** A value with no default stands as a comment, so that the schema refuses a release that lacks a required one. */
export function valuesFile(inputs: readonly InputDefinition[]): string {
  return inputs.length > 0 ? entriesOf(grouped(inputs)).join('\n') : '# This chart takes no values.\n';
}

function entriesOf(group: Group): string[] {
  return [...group].map(([key, member]) => {
    if (!isGroup(member)) return entryOf(key, member);
    const entries = entriesOf(member).join('');
    const head = yamlOf({ [key]: {} });
    return (hasValue(member) ? head.replace(/ \{\}$/m, '') : head) + entries.replace(/^(?=.)/gm, '  ');
  });
}

const hasValue = (group: Group): boolean =>
  [...group.values()].some((each) => isGroup(each) || each.default !== undefined);

function entryOf(key: string, input: InputDefinition): string {
  const { description = '', default: value, type, optional } = input;
  const allowed = constraintsOf(input).join('; ');
  const comments = [
    ...description.split(LINE_BREAK),
    allowed && `Allowed: ${allowed}.`,
    isMerged(input) && MERGED,
    value === undefined &&
      `${key}: ${type === 'object' ? 'an' : 'a'} ${type}, which is ${optional ? 'optional' : 'required'}`,
  ];
  const said = comments.map((line) =>
    line ? `# ${line.replace(/[\p{Cc}\u2028\u2029\ufeff\ufffe\uffff]/gu, ' ')}\n` : '',
  );
  return said.join('') + (value === undefined ? '' : yamlOf({ [key]: value }));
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
      const isGiven = input.optional ? `and (not (kindIs "invalid" ${valueOf(input)})) (` : '';
      const demands = [
        nonEmpty && type === 'string' && [`ne ${value} ""`, 'not be empty'],
        prefix && [`hasPrefix ${operand(prefix)} ${value}`, `start with ${prefix}`],
        min !== undefined && [`ge ${value} ${operand(min)}`, `be at least ${min}`],
        max !== undefined && [`le ${value} ${operand(max)}`, `be at most ${max}`],
      ];
      return demands
        .filter((demand) => Array.isArray(demand))
        .map(
          ([test, words]) =>
            `{{- if ${isGiven}not (${test})${isGiven && ')'} }}{{ fail ${goString(`The value ${name} must ${words}.`)} }}{{ end }}\n`,
        );
    })
    .join('');
}
