import { apply, isLate, isOptional, presenceOf, type Value } from '@kubeloom/core/internal';
import { laidOut, plainScalar } from '@kubeloom/manifests/internal';
import type { Actions } from './actions';

const WORD = /^[A-Za-z/](?:[\w./:@-]*[\w/])?$/;
const LINES = /^[!-~][ -~]*\n[ -~\n]*$/;
/** Helm deletes this text from what it has rendered. */
const NO_VALUE = '<no value>';
const UNFIT_FOR_BLOCK = / $|\n\n$| \n|<no value>/;
/** What JSON leaves as it is, and YAML refuses or takes for a line break. */
const UNPRINTABLE = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;
const BLOCK_END = '# This line keeps Helm from trimming the line break above.\n';

function quoted(text: string): string {
  return JSON.stringify(text)
    .replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .replaceAll(NO_VALUE, `\\x3c${NO_VALUE.slice(1)}`);
}

/** One YAML document. With `actions` it is a template, in which literal text stays literal. */
export function yamlOf(root: object, actions?: Actions): string {
  let endsInBlock = false;

  const literal = (yaml: string): string => (actions ? yaml.replace(/\{\{+/g, '{{ "$&" }}') : yaml);
  const inline = (text: string): string =>
    WORD.test(text) && plainScalar(text) === text ? text : literal(quoted(text));

  function scalar(value: unknown, indent: string): string | undefined {
    // The line before one that is left out may be the last.
    endsInBlock &&= isOptional(value);
    if (actions && isLate(value)) return actions.actionFor(value);
    if (typeof value !== 'string') return typeof value === 'object' && value ? undefined : JSON.stringify(value);
    if (!LINES.test(value) || UNFIT_FOR_BLOCK.test(value)) return inline(value);
    endsInBlock = value.endsWith('\n');
    const block = (endsInBlock ? value.slice(0, -1) : value).replace(/^(?=.)/gm, `${indent}  `);
    return `${endsInBlock ? '|' : '|-'}\n${literal(block)}`;
  }

  function entries(lines: readonly string[], values: readonly unknown[], indent: string): readonly string[] {
    if (!actions || !values.some(isOptional)) return lines;
    const only = (test: Value, line: string): string =>
      `{{- if ${actions.operand(test)} }}\n${indent}${line}\n${indent}{{- end }}`;
    const tests = values.filter(isOptional).map(presenceOf);
    return [
      ...lines.map((line, index) => (isOptional(values[index]) ? only(presenceOf(values[index]), line) : line)),
      ...(tests.length === lines.length ? [only(apply('not', apply('or', ...tests)), '{}')] : []),
    ];
  }

  const text = laidOut(root, { key: (key) => `${inline(key)}:`, scalar, entries });
  return endsInBlock && actions ? text + BLOCK_END : text;
}
