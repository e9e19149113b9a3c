import type { Entry } from '../diagnostics/location';
import { show, typeOf } from '../diagnostics/wording';
import { call, IN_RE2, treeOf, type InputValue, type Value } from '../expressions';
import { handleOf, misuse, operand } from './handle';
import type { Input } from './types';

/** Text, a template literal with inputs in it, or an input of any type. One that is left out is empty. */
export type TextValue = string | Input<InputValue | undefined>;

const textOf = (given: TextValue, entry: Entry): Value =>
  call('text', operand(given, entry, `\`text.${entry.name}\` was given`));
const result = (tree: Value): Input<string> => handleOf(tree);

/** Functions on text that may hold inputs. They give the same result on every output. */
export const text = Object.freeze({
  /** The Base64 form of the text, as UTF-8. */
  base64: (value: TextValue): Input<string> => result(call('base64', textOf(value, text.base64))),

  /** What `JSON.stringify` gives once the inputs in the data have their values. */
  json(data: unknown): Input<string> {
    const json = JSON.stringify(data) as string | undefined;
    if (json === undefined) throw misuse(text.json, `\`text.json\` was given ${typeOf(data)}.`, 'Give plain data.');
    return result(treeOf(json));
  },

  /** What `encodeURIComponent` gives. */
  urlEncode: (value: TextValue): Input<string> => result(call('urlEncode', textOf(value, text.urlEncode))),

  /** The SHA-256 of the text, as UTF-8, in 64 hexadecimal digits. That of a secret is secret too. */
  sha256: (value: TextValue): Input<string> => result(call('sha256', textOf(value, text.sha256), 64, true)),

  /** The text, or `otherwise` if it is empty. */
  fallback(value: TextValue, otherwise: TextValue): Input<string> {
    const first = textOf(value, text.fallback);
    return result(call('when', call('isSet', first), first, textOf(otherwise, text.fallback)));
  },

  /** Whether `part` occurs in the text. */
  contains: (value: TextValue, part: TextValue): Input<boolean> =>
    handleOf(call('contains', textOf(value, text.contains), textOf(part, text.contains))),

  /** The text without `suffix`, if it ends with it. */
  trimSuffix: (value: TextValue, suffix: TextValue): Input<string> =>
    result(call('trimSuffix', textOf(value, text.trimSuffix), textOf(suffix, text.trimSuffix))),

  /** The first `length` characters (code points), for a length of up to 1,000. */
  truncate(value: TextValue, length: number): Input<string> {
    if (!Number.isInteger(length) || length < 0 || length > IN_RE2.longestStart) {
      const fix = `Give a whole number from 0 to ${IN_RE2.longestStart}.`;
      throw misuse(text.truncate, `The length of \`text.truncate\` is ${show(length)}.`, fix);
    }
    return result(call('truncate', textOf(value, text.truncate), length));
  },
});
