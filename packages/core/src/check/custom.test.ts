import { bundle, compile, raw } from '..';
import { codes, compiled } from '../testing/model';
import { lateObject, lateString, tokens } from './testing/late';
import { queue, queueCrd as crdObject } from './testing/queue';

const queueCrd = (spec: object, version = {}, props = {}) => raw(crdObject(spec, version), props);

const text = { type: 'string' };
const struct = (properties: object, more: object = {}) => ({ type: 'object', properties, ...more });
const schema = struct(
  { secretName: text, size: { type: 'integer', default: 1 }, tls: struct({ on: text }) },
  { required: ['secretName', 'size'] },
);

describe('with core alone, a listed definition', () => {
  test.each([
    [{ secretNmae: 'a' }, 'spec has no field "secretNmae". Did you mean "secretName"?'],
    [{ secretName: 'a', on: 'a' }, 'spec has no field "on". Did you mean "tls.on"?'],
    [{}, 'spec needs secretName. Set secretName.'],
    [{ secretName: 'a', size: '2' }, 'size has "2" where a 64-bit integer is expected. Write it without quotes.'],
  ])('refuses %j', (spec, words) => {
    const { diagnostics } = compiled([queueCrd(schema), queue(spec)]);
    expect(diagnostics.map(({ severity, message, fix }) => `${severity} ${message} ${fix}`)).toEqual([
      `error ${words}`,
    ]);
  });

  test('refuses a version that it lacks or does not serve', () => {
    for (const version of [{ name: 'v2' }, { served: false }]) {
      expect(codes([queueCrd(schema, version), queue({})])).toEqual(['custom/unserved-version']);
    }
  });

  test('takes a late value for any field, as a kind with no schema does', () => {
    const items = [queueCrd(schema), queue({ secretName: lateString, size: lateString, tls: lateObject })];
    expect(compile(bundle('shop', {}, items), { tokens }).diagnostics).toEqual([]);
  });

  test('is not held against its objects when a patch may change it', () => {
    expect(codes([queueCrd(schema, {}, { patch: { spec: {} } }), queue({ other: 1 })])).toEqual([]);
  });

  test('leaves a patch replacing lists', () => {
    const keyed = { 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': ['name'] };
    const crd = queueCrd({ type: 'array', items: struct({ name: text }, { required: ['name'] }), ...keyed });
    const { objects } = compiled([crd, queue([{ name: 'a' }], { patch: { spec: [{ name: 'b' }] } })]);
    expect(objects[1]!.spec).toEqual([{ name: 'b' }]);
  });

  test('keeps a null where the server keeps it, and drops the rest', () => {
    const free = { 'x-kubernetes-preserve-unknown-fields': true };
    const crd = queueCrd(
      struct({
        plain: text,
        maybe: { ...text, nullable: true },
        free,
        gone: free,
        values: { type: 'object', additionalProperties: text },
      }),
    );
    const spec = { plain: null, maybe: null, free: { a: { b: null } }, gone: null, values: { a: null } };
    expect(compiled([crd, queue(spec)]).objects[1]!.spec).toStrictEqual({ maybe: null, free: spec.free, values: {} });
  });

  test('never shows the value of a field that is named like a secret', () => {
    const crd = queueCrd(struct({ adminPassword: { type: 'integer' } }));
    expect(compiled([crd, queue({ adminPassword: 'hunter2' })]).diagnostics[0]!.message).toContain(
      'has a string where',
    );
  });
});

test('`definitions` refuses what is not a definition, and says where to get one', () => {
  const { diagnostics } = compile(bundle('shop', { definitions: [{ kind: 'CustomResourceDefinition' } as any] }, []));
  expect(diagnostics).toEqual([expect.objectContaining({ fix: expect.stringContaining('readDefinitions') })]);
});
