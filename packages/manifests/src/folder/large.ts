// A client-side apply keeps a copy of the whole object in one of its annotations.
import type { KubernetesObject } from '@kubeloom/core';
import { ARGO_OPTIONS, asData, cached } from '@kubeloom/core/internal';

const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
const MOST_ANNOTATION_BYTES = 256 * 1024;
/** For the namespace, and the marks by which Argo CD tracks an object. */
const ARGO_ADDS = 4096;

/** By how many bytes the annotations go over the server's limit in a client-side apply. */
function excessOf(object: KubernetesObject): number {
  const { [LAST_APPLIED]: _, ...annotations } = asData(object.metadata.annotations);
  const json = JSON.stringify({ ...object, metadata: { ...object.metadata, annotations } });
  // Go writes these as \u003c and so on.
  const copy = json.replace(/[<>&\u2028\u2029]/g, '\\u0000');
  const texts = [LAST_APPLIED, copy, '\n', ...Object.entries(annotations).flat()];
  return texts.reduce<number>((sum, text) => sum + Buffer.byteLength(String(text)), -MOST_ANNOTATION_BYTES);
}

const nearTheLimit = new WeakMap<KubernetesObject, boolean>();

const isLarge = (object: KubernetesObject): boolean =>
  cached(nearTheLimit, object, () => excessOf(object) + ARGO_ADDS > 0);

/** Whether kubectl cannot apply the object from the client, as it is written. */
export function isTooLarge(object: KubernetesObject): boolean {
  if (!isLarge(object)) return false;
  const annotations = { ...object.metadata.annotations, ...largeObjectAnnotations(object) };
  return excessOf({ ...object, metadata: { ...object.metadata, annotations } }) > 0;
}

/** The annotation that has Argo CD apply a large object on the server, beside its other sync options. */
export function largeObjectAnnotations(object: KubernetesObject): Record<string, string> {
  const given = asData(object.metadata.annotations)[ARGO_OPTIONS];
  if (!isLarge(object) || /ServerSideApply=|Replace=true/.test(String(given))) return {};
  return { [ARGO_OPTIONS]: [given, 'ServerSideApply=true'].filter(Boolean).join(',') };
}
