import type { KindSchema } from '../schema/types';
import { asData, isData, type Data, type Pointer } from '../values/data';
import type { KubernetesObject } from '../values/objects';
import { rewriteCustom } from './custom';
import { defaultsNamed } from './places';
import { rewriteStruct, typeOfObject, withoutServerMetadata, type Pass } from './rewrite';

export { withoutDefaults } from './without-defaults';

/**
 * A copy in the form that the API server echoes back and that updates cleanly; the server stores the same for both.
 * List indexes, unknown fields and malformed values stay as they are, for the checks to report.
 * @param custom - The schema of a custom kind, which says where a null is kept.
 */
export function canonical(object: KubernetesObject, custom?: KindSchema): KubernetesObject {
  const pass: Pass = { complete: false, open: [] };
  const declared = withoutServerMetadata(object);
  const struct = typeOfObject(object);
  return (
    struct
      ? rewriteStruct(declared, struct, defaultsNamed(struct.name), {}, pass)
      : rewriteCustom(declared, custom, pass)
  ) as KubernetesObject;
}

/** An object of a built-in kind with every default that the server fills in as it decodes it. Any other stays as it is. */
export function withServerDefaults(object: KubernetesObject): KubernetesObject {
  const struct = typeOfObject(object);
  if (!struct) return object;
  const pass: Pass = { complete: true, open: [] };
  return rewriteStruct(withoutServerMetadata(object), struct, defaultsNamed(struct.name), {}, pass) as KubernetesObject;
}

/** An object of a custom kind whose pod template has the form of a built-in workload's. */
export function withCanonicalTemplate(object: Data, pointer: Pointer): Data {
  const [field, ...inner] = pointer;
  if (field === undefined) {
    const holder = { apiVersion: 'v1', kind: 'PodTemplate', metadata: { name: '' }, template: object };
    return asData(canonical(holder).template);
  }
  const value = object[field];
  return isData(value) ? { ...object, [field]: withCanonicalTemplate(value, inner) } : object;
}
