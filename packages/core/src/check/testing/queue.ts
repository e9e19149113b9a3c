import { raw } from '../..';

export const queue = (spec: unknown, props: object = {}) =>
  raw({ apiVersion: 'acme.example/v1', kind: 'Queue', metadata: { name: 'orders' }, spec }, props);

export function queueCrd(spec: object, version: object = {}) {
  const schema = { openAPIV3Schema: { type: 'object', properties: { spec } } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: 'queues.acme.example' },
    spec: {
      group: 'acme.example',
      names: { kind: 'Queue', plural: 'queues' },
      scope: 'Namespaced',
      versions: [{ name: 'v1', served: true, storage: true, schema, ...version }],
    },
  };
}
