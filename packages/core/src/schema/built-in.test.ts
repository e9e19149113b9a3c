import { kindSchema, preferredSchema } from '../outside';
import { BUILT_IN_SCHEMAS, MINORS_ASKED, structSchema } from './built-in';
import type { ValueType } from './types';

const field = (struct: string, name: string) => structSchema(struct).fields.get(name);

test('a kind is found by version and name, and a custom or removed one is not', () => {
  expect(kindSchema('apps/v1', 'Deployment')).toMatchObject({ namespaced: true, type: { name: 'Deployment' } });
  expect(kindSchema('scheduling.k8s.io/v1', 'PriorityClass')?.namespaced).toBe(false);
  expect(kindSchema('extensions/v1beta1', 'Deployment')).toBeUndefined();
  expect(kindSchema('v1', 'constructor')).toBeUndefined();
  expect(() => structSchema('constructor')).toThrow('no type named constructor');
});

test('a plain name stands for the preferred version', () => {
  expect(preferredSchema('HorizontalPodAutoscaler')?.apiVersion).toBe('autoscaling/v2');
  expect(preferredSchema('Event')?.apiVersion).toBe('v1');
  expect(field('HorizontalPodAutoscalerSpec', 'metrics')).toBeDefined();
});

test('fields carry their list keys, zero values and age', () => {
  expect(field('ServiceSpec', 'ports')?.type).toMatchObject({
    merges: true,
    mergeKey: 'port',
    keys: ['port', 'protocol'],
  });
  expect(field('PodSpec', 'hostNetwork')?.dropsZero).toBe(true);
  expect(field('PodSpec', 'hostUsers')?.dropsZero).toBeUndefined();
  expect(field('SecurityContext', 'appArmorProfile')?.since).toBe(30);
  expect(MINORS_ASKED).toEqual([25, 29, 30, 31, 32, 33, 34]);
});

test('every struct expands, those that contain themselves included', () => {
  const types = new Set<ValueType>(BUILT_IN_SCHEMAS.map(({ type }) => type));
  for (const type of types) {
    if (type.is === 'list') types.add(type.item);
    if (type.is === 'map') types.add(type.value);
    if (type.is === 'struct') for (const each of type.fields.values()) types.add(each.type);
  }

  expect(types.has(structSchema('JSONSchemaProps'))).toBe(true);
});
