import { show } from '../diagnostics/wording';
import type { Site } from '../diagnostics/location';
import type { Reader } from './reader';
import type { Pointer } from '../values/data';
import { definitionReader, isText } from './policy-reader';
import { isExemption, type ExemptionData } from '../intents/exempt';
import type { ExemptionInForce } from '../intents/types/rules';

/** An exemption that is known to be well formed. */
export interface ReadExemption {
  readonly terms: ExemptionInForce;
  /** The key of the object: that of `terms`, with the API group of a custom kind where it is known. */
  readonly key: string;
  readonly site: Site;
}

const FIELDS = ['reason', 'container', 'owner', 'expires'];
const OBJECT_KEY = /^[A-Za-z][\w.-]*(\/[^/*]+){1,2}$/;

export function readExemptions(given: unknown, policy: string | undefined, read: Reader): ReadExemption[] {
  return read.list(given, ['exemptions']).flatMap((each, index) => {
    if (!isExemption(each)) return read.expected('what `exempt(...)` returns', each, ['exemptions', index]) ?? [];
    return readExemption(each, policy, read) ?? [];
  });
}

function readExemption(
  { rule, object, group, options }: ExemptionData,
  policy: string | undefined,
  outer: Reader,
): ReadExemption | undefined {
  const read = definitionReader(`The exemption from ${show(rule)}`, options.site, outer);
  const fields = read.fields(read.stored(options), FIELDS, []);
  if (typeof object !== 'string' || !OBJECT_KEY.test(object)) {
    const fix = "Give a reference, 'Kind/namespace/name' or 'Kind/name'.";
    return read.fail('policy/invalid', [], `${show(object)} does not name one object.`, fix);
  }
  const given = FIELDS.filter((field) => field === 'reason' || fields[field] != null);
  if (!isText(rule, ['rule'], read) || !given.every((field) => isText(fields[field], [field], read))) return undefined;
  if (fields.expires != null && !isDate(fields.expires, ['expires'], read)) return undefined;
  const terms = { rule, object, ...Object.fromEntries(given.map((field) => [field, fields[field]])) };
  const key = group?.includes('.') ? object.replace('/', `.${group}/`) : object;
  return { terms: { ...terms, ...(policy !== undefined && { policy }) } as ExemptionInForce, key, site: options.site };
}

/** Dates in this form compare as text. */
export function isDate(value: unknown, prop: Pointer, read: Reader): value is string {
  if (typeof value === 'string' && new Date(value).toJSON() === `${value}T00:00:00.000Z`) return true;
  read.fail('policy/invalid', prop, `${show(value)} is not a date.`, "Write it as YYYY-MM-DD, such as '2030-01-31'.");
  return false;
}
