import type { Json } from '@kubeloom/lab';

/** A definition in the group `example.com`, whose objects have a `spec` with these fields. */
export function crdOf(kind: string, fields: object, more: { root?: object; version?: object } = {}): Json {
  const plural = `${kind.toLowerCase()}s`;
  const { properties, ...root } = (more.root ?? {}) as Json;
  const spec = { type: 'object', properties: fields };
  const openAPIV3Schema = { type: 'object', properties: { spec, ...properties }, ...root };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.example.com` },
    spec: {
      group: 'example.com',
      names: { kind, plural },
      scope: 'Namespaced',
      versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema }, ...more.version }],
    },
  };
}

export const objectOf = (kind: string, spec: unknown, more: object = {}): Json => ({
  apiVersion: 'example.com/v1',
  kind,
  metadata: { name: 'sample', namespace: 'default' },
  spec,
  ...more,
});

export const rules = (...each: (string | object)[]) => ({
  'x-kubernetes-validations': each.map((rule) => (typeof rule === 'string' ? { rule } : rule)),
});

export const text = { type: 'string', maxLength: 64 };
export const whole = { type: 'integer' };
export const list = (items: object, more: object = {}) => ({ type: 'array', maxItems: 8, items, ...more });
export const struct = (properties: object, more: object = {}) => ({ type: 'object', properties, ...more });
export const map = (values: unknown, more: object = {}) => ({ type: 'object', additionalProperties: values, ...more });
export const keyedBy = (...keys: string[]) => ({ 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': keys });
