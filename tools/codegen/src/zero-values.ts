import { isDeepStrictEqual } from 'node:util';
import type { Mirror } from '@kubeloom/lab';
import { fieldKey, type Api, type Field } from './model';
import { samplesOf, valueAt, withValue, type Sample } from './samples';

const ZEROS: Readonly<Record<string, unknown>> = {
  string: '',
  bytes: '',
  boolean: false,
  int32: 0,
  int64: 0,
  number: 0,
};

/** Asks the server, field by field, where it reads `false`, `0` or `''` as "left out". Returns those fields' keys. */
export async function droppedZeros(api: Api, mirror: Mirror): Promise<Set<string>> {
  const samples = samplesOf(api);
  const dropped = new Set<string>();
  for (const struct of api.structs.values()) {
    const sample = samples.get(struct.id);
    if (!sample) throw new Error(`No sample holds ${struct.id}. Add it to a valid sample in samples.ts.`);
    const verdicts = struct.fields.map(async (field) => {
      if (await dropsZero(field, sample, mirror)) dropped.add(fieldKey(struct, field));
    });
    await Promise.all(verdicts);
  }
  return dropped;
}

async function dropsZero(field: Field, sample: Sample, mirror: Mirror): Promise<boolean> {
  const zero = field.shape.is === 'scalar' ? ZEROS[field.shape.scalar] : undefined;
  const namesTheKind = sample.path.length === 0 && ['apiVersion', 'kind'].includes(field.name);
  if (zero === undefined || namesTheKind) return false;

  const path = [...sample.path, field.name];
  const given = await mirror.reflect(withValue(sample.object, path, zero));
  if (given.object && valueAt(given.object, path) === zero) return false;
  const absent = await mirror.reflect(withValue(sample.object, path, undefined));
  if (given.object && absent.object) {
    if (valueAt(given.object, sample.path) === undefined)
      throw new Error(`The server dropped all of ${path.join('.')}.`);
    return isDeepStrictEqual(valueAt(given.object, path), valueAt(absent.object, path));
  }
  if (!sample.object.apiVersion.startsWith('admissionregistration.')) {
    throw new Error(
      `The server did not show ${sample.object.kind} ${path.join('.')}: ${given.refusal ?? absent.refusal}`,
    );
  }
  // The sample is valid only with a value here. A field that is optional elsewhere is then refused in the same words.
  return !field.required && given.refusal === absent.refusal;
}
