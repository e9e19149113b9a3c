import { readDefinitions, unpackDefinitions } from './definitions';
import { pack } from './pack';
import { crdWith } from './testing/crd';

const text = { type: 'string', maxLength: 5 };
const specOf = (definition) => definition.versions[0].schema.properties.spec;

describe('readDefinitions', () => {
  it('finds definitions in lists, among other objects and more than once', () => {
    const { apiVersion, kind, ...bare } = crdWith(text, 'Cog');
    const definitions = readDefinitions([
      null,
      { apiVersion: 'v1', kind: 'Service' },
      crdWith(text),
      { kind: 'List', items: [crdWith({ ...text, description: 'Only the words differ.' }), crdWith(text, 'Gear')] },
      { apiVersion, kind: `${kind}List`, items: [bare] },
    ]);
    expect(definitions.map(({ kind }) => kind)).toEqual(['Cog', 'Gear', 'Widget']);
    expect(definitions[2]).toMatchObject({ group: 'example.com', plural: 'widgets', scope: 'namespaced' });
  });

  const loop: any = { type: 'array' };
  loop.items = loop;
  let wide: object = text;
  for (let level = 0; level < 30; level++) wide = { type: 'object', properties: { a: wide, b: wide } };

  it.each([
    ['kind: CustomResourceDefinition', 'it was given a string'],
    [crdWith(text), 'it was given an object'],
    [['crds/widgets.yaml'], 'item 0 is a string'],
    [[null, [crdWith(text)]], 'item 1 is a list'],
    [[{ file: 'crds.yaml', object: crdWith(text) }], 'item 0 has no kind'],
    [[crdWith(text), crdWith({ type: 'integer' })], 'Two different CustomResourceDefinitions define Widget.example'],
    [[{ ...crdWith(text), apiVersion: 'apiextensions.k8s.io/v1beta1' }], 'Use its apiextensions.k8s.io/v1 form.'],
    [[{ ...crdWith(text), spec: 3 }], '"widgets.example.com": spec.group is missing'],
    [[crdWith(text, 'Wid get')], 'spec.names.kind is "Wid get"'],
    [[crdWith(text, 'Widget', { storage: false })], 'exactly one version with storage: true'],
    [[crdWith({ type: 'text' })], 'openAPIV3Schema.properties.spec.type must be one of object, array'],
    [[crdWith({ required: 'a' })], 'spec.required must be a list, but is a string'],
    [[crdWith({ $ref: '#/a' })], '$ref is not allowed in a CRD'],
    [[crdWith(loop)], 'more than 100 levels deep'],
    [[crdWith({ default: loop })], 'more than 100 levels deep'],
    [[crdWith(wide)], 'more than 200000 fields'],
  ])('refuses bad input by name (%#)', (objects: any, message) => {
    expect(() => readDefinitions(objects)).toThrow(message);
  });
});

describe('the packed form', () => {
  it('drops descriptions, writes a repeated schema once, and loses nothing else', () => {
    const spec = (more) => ({
      type: 'object',
      properties: { description: { ...text, ...more }, ['__proto__']: { type: 'array', items: text } },
      default: { description: 'kept', items: 0 },
      anyOf: [{ required: ['description'] }, { not: { required: ['description'] } }],
    });
    const packed = pack(readDefinitions([crdWith(spec({ description: 'Words.' })), crdWith(spec({}), 'Gear')]));
    expect(packed.match(/maxLength/g)).toHaveLength(1);
    expect(unpackDefinitions(packed).map(specOf)).toEqual([spec({}), spec({})]);
  });

  it('is read as modules have stored it', () => {
    const stored = `{"format":1,"schemas":[{"type":"string"}],"kinds":[{"group":"example.com","kind":"Widget",
      "plural":"widgets","scope":"cluster","versions":[{"name":"v1","served":true,"storage":true,
      "schema":{"type":"object","properties":{"spec":{"type":"array","items":0}}}}]}]}`;
    expect(unpackDefinitions(stored).map(specOf)).toEqual([{ type: 'array', items: { type: 'string' } }]);
    expect(() => unpackDefinitions('{"format":2}')).toThrow('Upgrade @kubeloom/crds');
  });
});
