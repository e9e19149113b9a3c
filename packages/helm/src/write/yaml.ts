import { laidOut, plainScalar } from '@kubeloom/manifests/internal';

const WORD = /^[A-Za-z/](?:[\w./:@-]*[\w/])?$/;
const LINES = /^[!-~][ -~]*\n[ -~\n]*$/;
/** Helm deletes this text from what it has rendered. */
const NO_VALUE = '<no value>';
const UNFIT_FOR_BLOCK = / $|\n\n$| \n|<no value>/;
/** What JSON leaves as it is, and YAML refuses or takes for a line break. */
const UNPRINTABLE = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** Text as YAML on one line. */
export function inline(text: string): string {
  if (WORD.test(text) && plainScalar(text) === text) return text;
  return JSON.stringify(text)
    .replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .replaceAll(NO_VALUE, `\\x3c${NO_VALUE.slice(1)}`);
}

/** A literal as YAML, or nothing for a list or a map. `indent` is that of its key or dash. */
export function scalar(value: unknown, indent: string): string | undefined {
  if (typeof value !== 'string') return typeof value === 'object' && value ? undefined : JSON.stringify(value);
  if (!LINES.test(value) || UNFIT_FOR_BLOCK.test(value)) return inline(value);
  const endsInBreak = value.endsWith('\n');
  return `${endsInBreak ? '|' : '|-'}\n${(endsInBreak ? value.slice(0, -1) : value).replace(/^(?=.)/gm, `${indent}  `)}`;
}

/** One YAML document, for a file that Helm does not render. */
export const yamlOf = (root: object): string => laidOut(root, { key: (key) => `${inline(key)}:`, scalar });
