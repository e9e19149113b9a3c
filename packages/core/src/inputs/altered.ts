import { show } from '../diagnostics/wording';
import type { Remains } from '../expressions';
import type { InputFault } from './faults';

/** What to say of text in which code has changed an input's marker. */
export function alteredInput({ name, isBase64 }: Remains): InputFault {
  const input = name === undefined ? 'An input' : `The input ${show(name)}`;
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
