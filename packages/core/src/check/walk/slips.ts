// What a template literal makes of a value that is no text.
import type { Cursor } from './cursor';

const OBJECT = '[object Object]';
const SUSPECT = /\[object Object]|undefined|NaN/;
const MISSING = /(?<![A-Za-z\d_])(?:undefined|NaN)(?![A-Za-z\d_])/;
const URL = /:\/\/[\w.:@/%?=&-]*/g;
const NAMING_FIELDS = /^(?:image|hosts?|hostnames?|externalName|server)$/;

/** Other text, such as a script or a sentence, may mean those words. */
function namingParts(text: string, at: Cursor): readonly string[] {
  const isVariable = at.field === 'value' && at.path.at(-3) === 'env';
  return NAMING_FIELDS.test(at.field) || (isVariable && !/\s/.test(text)) ? [text] : (text.match(URL) ?? []);
}

/** Returns whether the text is fit for further checks. */
export function checkSlips(text: string, at: Cursor): boolean {
  if (!SUSPECT.test(text)) return true;
  if (text.includes(OBJECT)) {
    const fix = 'Interpolate a string instead. A cdk8s Lazy cannot be part of a longer string.';
    at.report(
      'value/stringified-object',
      `${at.field} contains "${OBJECT}": an object was converted to a string.`,
      fix,
    );
    return false;
  }
  const [word] = MISSING.exec(namingParts(text, at).join(' ')) ?? [];
  if (word !== undefined)
    at.report(
      'value/stringified-undefined',
      `${at.field} contains "${word}": a missing value was converted to a string.`,
      'Check where the value comes from, such as a misspelt field or an unset variable.',
    );
  return true;
}
