import { asData, valueAt, type Data, type Pointer } from '@kubeloom/core/internal';
import { hasData, HIDDEN, isSecret } from '@kubeloom/manifests/internal';

export { hasData, HIDDEN, isSecret };

const PUBLIC_FIELDS = /^(apiVersion|kind|type|immutable|metadata\/(name|namespace))$/;
const MAPS_OF_VALUES = /^(data|stringData|metadata|metadata\/(labels|annotations))?$/;

/** Annotations count too, since tools keep a copy of the whole object in one. */
export function isSecretField(object: Data, pointer: Pointer): boolean {
  if (!isSecret(object)) return false;
  const value = valueAt(object, pointer);
  // Wrong indentation puts values under a public field, or joins them to its text.
  if (typeof value === 'object' || /\s/.test(String(value))) return true;
  const isLabel = pointer.length === 3 && pointer[0] === 'metadata' && pointer[1] === 'labels';
  return isLabel ? !hasData(object) : !PUBLIC_FIELDS.test(pointer.join('/'));
}

/** Whether a field of a Secret must be taken whole: even the keys inside it may be a value, as in `password: {abc}`. */
export function isSecretValue(object: Data, pointer: Pointer): boolean {
  return isSecret(object) && (!MAPS_OF_VALUES.test(pointer.join('/')) || Array.isArray(valueAt(object, pointer)));
}

/** A final Secret's values, both as base64 and as text. */
export function secretValues({ data, stringData }: Data): string[] {
  return [...Object.values(asData(data)), ...Object.values(asData(stringData))]
    .map(String)
    .flatMap((value) => [value, Buffer.from(value, 'base64').toString()]);
}
