import { readDefinitions } from '@kubeloom/crds';
import { objections, widgetCrd } from './testing/custom';

const FREE = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
const TEXT = { type: 'string' };
const struct = (properties: object, more = {}) => ({ type: 'object', properties, ...more });
const list = (items: object) => ({ type: 'array', items });
const map = (additionalProperties: object) => ({ type: 'object', additionalProperties });
const ofSpec = (properties: object) => struct({ spec: struct(properties) });
const NESTED = ofSpec({ steps: list(struct({ tasks: list(struct({ with: FREE })) })) });
const KEYED = {
  ...list(struct({ name: TEXT }, { required: ['name'] })),
  'x-kubernetes-list-type': 'map',
  'x-kubernetes-list-map-keys': ['name'],
};
const DEFAULTED = struct({ mode: { ...TEXT, default: 'on' } });
const EMPTY = 'cdktf/empty-value';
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
    EMPTY,
  ],
  ['an empty object inside a free-form value', ofSpec({ a: FREE }), { a: { b: { c: {} } } }, EMPTY],
  ['the same inside a list, which is replaced whole', ofSpec({ a: FREE }), { a: { b: [{}] } }, undefined],
  ['an empty list that merges', ofSpec({ a: KEYED }), { a: [] }, EMPTY],
  ['an empty object that has defaults', ofSpec({ a: DEFAULTED }), { a: {} }, EMPTY],
  ['the same as the whole spec', struct({ spec: DEFAULTED }), {}, undefined],
  ['a null that is kept', ofSpec({ a: { ...TEXT, nullable: true } }), { a: null }, 'cdktf/dropped-null'],
])('%s is objected to on kubernetes_manifest alone, if at all', (_title, openAPIV3Schema, spec, code) => {
  const definitions = readDefinitions([widgetCrd(openAPIV3Schema)]);
  const widgets = [{ apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a' }, spec }];
  expect(objections(widgets, definitions, 'kubernetes_manifest').get('a')).toBe(code);
  expect(objections(widgets, definitions, 'kubectl_manifest').size).toBe(0);
});
