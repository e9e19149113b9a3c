import { readDefinitions } from '@kubeloom/crds';
import { objections } from './testing/custom';

const FREE = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
const TEXT = { type: 'string' };
const struct = (properties: object, more = {}) => ({ type: 'object', properties, ...more });
const list = (items: object) => ({ type: 'array', items });
const map = (additionalProperties: object) => ({ type: 'object', additionalProperties });
const ofSpec = (properties: object) => struct({ spec: struct(properties) });
const NESTED = ofSpec({ steps: list(struct({ tasks: list(struct({ with: FREE })) })) });
const SHAPE = 'cdktf/unsupported-shape';

test.each([
  ['a list of one that holds a list of two', NESTED, { steps: [{ tasks: [{}, {}] }] }, SHAPE],
  ['a list of two that holds a list of two', NESTED, { steps: [{ tasks: [{}, {}] }, {}] }, undefined],
  ['a schema with no fields', FREE, { a: 1 }, 'cdktf/recreated'],
  ['an extra key', ofSpec({ a: struct({ b: TEXT }, FREE) }), { a: { c: 1 } }, SHAPE],
  ['an extra key in a list item', ofSpec({ a: list(struct({ b: TEXT }, FREE)) }), { a: [{ c: 1 }] }, SHAPE],
  ['digits as text', ofSpec({ port: { 'x-kubernetes-int-or-string': true } }), { port: '8080' }, SHAPE],
  ['an empty object in a map', ofSpec({ a: map(struct({ b: TEXT })) }), { a: { key: {} } }, SHAPE],
  ['free-form values of two shapes', ofSpec({ a: map(FREE) }), { a: { b: { c: 1 }, d: { e: 1 } } }, SHAPE],
  [
    'an empty free-form value beside a default',
    ofSpec({ a: list(struct({ b: FREE, c: { ...TEXT, default: 'c' } })) }),
    { a: [{ b: {} }] },
    'cdktf/empty-free-form',
  ],
  ['a null that is kept', ofSpec({ a: { ...TEXT, nullable: true } }), { a: null }, 'cdktf/dropped-null'],
])('%s is objected to on kubernetes_manifest alone, if at all', (_title, openAPIV3Schema, spec, code) => {
  const versions = [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema } }];
  const definitions = readDefinitions([
    {
      apiVersion: 'apiextensions.k8s.io/v1',
      kind: 'CustomResourceDefinition',
      metadata: { name: 'widgets.example.com' },
      spec: { group: 'example.com', scope: 'Namespaced', names: { kind: 'Widget', plural: 'widgets' }, versions },
    },
  ]);
  const widgets = [{ apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a' }, spec }];
  expect(objections(widgets, definitions, 'kubernetes_manifest').get('a')).toBe(code);
  expect(objections(widgets, definitions, 'kubectl_manifest').size).toBe(0);
});
