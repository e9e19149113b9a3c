import { laidOut, plainScalar } from '@kubeloom/manifests/internal';

/** How a template differs from plain YAML. */
export interface Templating {
  /** The action that writes a value, if it is not a literal one. */
  actionFor(value: unknown): string | undefined;
}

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

/** One YAML document. With `templating` it is a template, in which literal text stays literal. */
export function yamlOf(root: object, templating?: Templating): string {
  let endsInBlock = false;

  const literal = (yaml: string): string => (templating ? yaml.replace(/\{\{+/g, '{{ "$&" }}') : yaml);
  const inline = (text: string): string =>
    WORD.test(text) && plainScalar(text) === text ? text : literal(quoted(text));

  function scalar(value: unknown, indent: string): string | undefined {
    endsInBlock = false;
    const action = templating?.actionFor(value);
    if (action !== undefined) return action;
    if (typeof value !== 'string') return typeof value === 'object' && value ? undefined : JSON.stringify(value);
    if (!LINES.test(value) || UNFIT_FOR_BLOCK.test(value)) return inline(value);
    endsInBlock = value.endsWith('\n');
    const block = (endsInBlock ? value.slice(0, -1) : value).replace(/^(?=.)/gm, `${indent}  `);
    return `${endsInBlock ? '|' : '|-'}\n${literal(block)}`;
  }

  const text = laidOut(root, { key: (key) => `${inline(key)}:`, scalar });
  return endsInBlock && templating ? text + BLOCK_END : text;
}
