// A weak password can be guessed from a hash of it, so such a hash is secret too.
import { casesOf, describeValue, fieldsIn, type Value } from '../expressions';
import { podLinks } from '../pods/references';
import { CONFIG_HASH_ANNOTATION, likelyPodTemplates, type PodTemplate } from '../pods/templates';
import { cached } from '../values/cached';
import { asData, isWithin, type Data, type Pointer } from '../values/data';
import { HIDDEN } from './fields';

/** `restartOnChange` writes one such annotation, and charts write theirs as `checksum/secret` and the like. */
const HASH_KEY = /checksum|hash/i;
const JOB_HASH = /(?<=-)[0-9a-f]{8}$/;

/** A chart's checksum is known only by its key. */
export const isChecksumOfSecret = (key: string): boolean => /secret|credential|password/i.test(key);

/** The names of the Secrets whose content the pods read. */
export function secretsReadBy(template: PodTemplate): unknown[] {
  return casesOf(template.spec)
    .flatMap(({ object: spec }) => podLinks({ ...template, spec }))
    .flatMap(({ kind, name, use }) => (kind === 'Secret' && use === 'content' ? [name] : []));
}

/** The keys of the annotations of a pod template that hold a hash. */
export function hashKeysOf({ metadata }: PodTemplate): string[] {
  return Object.keys(fieldsIn(metadata.annotations)).filter((key) => HASH_KEY.test(key));
}

/** The fields of an object that may hold a hash of a Secret. The name of a Job with `rerun` covers its annotations. */
function hashFieldsOf(object: Data): Pointer[] {
  const fields = likelyPodTemplates(object).flatMap((template) => {
    const keys = hashKeysOf(template);
    if (keys.length === 0 || secretsReadBy(template).length === 0) return [];
    return keys.map((key) => [...template.pointer, 'metadata', 'annotations', key]);
  });
  const isInName =
    object.kind === 'Job' &&
    JOB_HASH.test(describeValue(asData(object.metadata).name as Value)) &&
    fields.some((field) => field.at(-1) === CONFIG_HASH_ANNOTATION);
  return isInName ? [...fields, ['metadata', 'name']] : fields;
}

// A report asks about each field of an object in turn.
const hashFields = new WeakMap<Data, Pointer[]>();

/** Whether a field is such a hash, or holds one. */
export function holdsSecretHash(object: Data, pointer: Pointer): boolean {
  return cached(hashFields, object, () => hashFieldsOf(object)).some((field) => isWithin(field, pointer));
}

/** A title or a name of the object, without such a hash at its end. */
export function withoutSecretHash(object: Data, title: string): string {
  return JOB_HASH.test(title) && holdsSecretHash(object, ['metadata', 'name'])
    ? title.replace(JOB_HASH, HIDDEN)
    : title;
}
