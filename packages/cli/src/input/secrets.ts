import { asData, type Data, type Pointer } from '@kubeloom/core/internal';
import { HIDDEN, isSecret } from '@kubeloom/manifests/internal';

export { HIDDEN, isSecret };

const PUBLIC_FIELDS = /^(apiVersion|kind|type|immutable|metadata\/(name|namespace|labels))(\/|$)/;

/** Annotations count too, since tools keep a copy of the whole object in one. */
export function isSecretField(object: Data, pointer: Pointer): boolean {
  return isSecret(object) && !PUBLIC_FIELDS.test(pointer.join('/'));
}

/** A final Secret's values, both as base64 and as text. */
export function secretValues({ data, stringData }: Data): string[] {
  return [...Object.values(asData(data)), ...Object.values(asData(stringData))]
    .map(String)
    .flatMap((value) => [value, Buffer.from(value, 'base64').toString()]);
}
