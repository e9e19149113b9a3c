import { show } from '../diagnostics/wording';
import type { Remains } from '../expressions';
import type { InputFault } from './faults';

/**
 * What to say of text in which code has changed an input's marker.
 * @param key - That of the field where it was found.
 */
export function alteredInput({ name, isBase64 }: Remains, key?: unknown): InputFault {
  const input = name === undefined ? 'An input' : `The input ${show(name)}`;
  if (key === 'kubeloom:input')
    return {
      message: `${input} was copied field by field, as by \`{ ...input }\`, before it had a value.`,
      fix: 'Put the input itself in the field. To merge it with other entries, give those in another layer, with `.with()`.',
    };
  return isBase64
    ? {
        message: `${input} was encoded as Base64 before it had a value.`,
        fix: 'Write `text.base64(...)`. In a Secret, you can also give plain text as `stringData`.',
      }
    : {
        message: `${input} was put in text that was then changed, as by \`toUpperCase\`, \`slice\` or \`replace\`, before it had a value.`,
        fix: `Change the value itself, with \`${name ?? 'input'}.map((value) => ...)\` or a function of \`text\`, and put the result in the text.`,
      };
}
