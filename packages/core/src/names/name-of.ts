import { typeOf } from '../diagnostics/wording';
import { foreign, isLate } from '../expressions';
import { handleOf, misuse } from '../inputs/handle';
import type { Input } from '../inputs/types';
import { isReference, type ReferenceData } from '../intents/intent';
import type { Reference } from '../intents/types/common';

/** The name that an object has in the cluster, after the bundle's `names`. Use it in a field or a template literal. */
export function nameOf(object: Reference): Input<string> {
  if (!isReference(object)) {
    const fix = "Give an intent or a reference, such as `ref.service('web')`.";
    throw misuse(nameOf, `\`nameOf\` was given ${typeOf(object)}.`, fix);
  }
  return handleOf(foreign(object, 'string')) as Input<string>;
}

/** What a `nameOf` was given, if the value is one. */
export function namedBy(value: unknown): ReferenceData | undefined {
  return isLate(value) && value.is === 'foreign' && isReference(value.token) ? value.token : undefined;
}
