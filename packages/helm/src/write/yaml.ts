import { plainScalar } from '@kubeloom/manifests/internal';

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
  const lines: string[] = [];
  let endsInBlock = false;

  const literal = (yaml: string): string => (templating ? yaml.replace(/\{\{+/g, '{{ "$&" }}') : yaml);
  const inline = (text: string): string =>
    WORD.test(text) && plainScalar(text) === text ? text : literal(quoted(text));

  function scalar(value: unknown, indent: string): string {
    if (typeof value !== 'string') return Array.isArray(value) ? '[]' : JSON.stringify(value);
    if (!LINES.test(value) || UNFIT_FOR_BLOCK.test(value)) return inline(value);
    endsInBlock = value.endsWith('\n');
    const block = (endsInBlock ? value.slice(0, -1) : value).replace(/^(?=.)/gm, indent);
    return `${endsInBlock ? '|' : '|-'}\n${literal(block)}`;
  }

  /** @param lead - What starts the first line: a key and its colon, or the dashes of list items. */
  function write(value: unknown, lead: string, indent: string, isItem: boolean): void {
    const action = templating?.actionFor(value);
    const fields = action === undefined && typeof value === 'object' && value ? (value as Record<string, unknown>) : {};
    const keys = Object.keys(fields).filter((key) => fields[key] !== undefined);
    if (keys.length === 0) {
      endsInBlock = false;
      lines.push(`${lead}${isItem ? '' : ' '}${action ?? scalar(value, indent)}`);
      return;
    }
    if (!isItem) lines.push(lead);
    const [inner, isList] = [`${indent}  `, Array.isArray(value)];
    keys.forEach((key, index) => {
      const start = isItem && index === 0 ? lead : indent;
      write(fields[key], isList ? `${start}- ` : `${start}${inline(key)}:`, inner, isList);
    });
  }

  write(root, '', '', true);
  return `${lines.join('\n')}\n${endsInBlock && templating ? BLOCK_END : ''}`;
}
