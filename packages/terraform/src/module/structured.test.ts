import { bundle, concat, configMap, deployment, input, inputs, raw, release, when } from '@kubeloom/core';
import { terraformModule } from '.';

const web = (props = {}, main = {}) =>
  deployment('web', { containers: { main: { image: 'web:1', ...main } }, ...props });
const squeezed = (text) => text.replace(/\s+/g, ' ');
const on = input('on', { default: true });
const list = input('list', { type: 'list', default: [] });
const object = input('object', { type: 'object', default: {} });
const optional = input('optional', { type: 'object', optional: true });
const settings = (...used) => ({ inputs: used, profile: 'none' as const });

test('a group is one variable, and the README lists what is in it', () => {
  const values = inputs({
    image: { name: input({ type: 'string' }), tag: '1', more: { digest: input({ type: 'string', optional: true }) } },
  });
  const { name, tag, more } = values.image;
  const { files } = terraformModule(
    bundle('shop', { inputs: values }, [configMap('a', { data: { name, tag, digest: more.digest } })]),
  );
  expect(squeezed(files['variables.tf'])).toContain(
    'variable "image" { type = object({ name = string tag = optional(string, "1") more = optional( object({ digest = optional(string) }), {}, ) }) nullable = false',
  );
  expect(files['README.md']!.match(/^\| `image.*?(?= \| [^|]*\|$)/gm)).toEqual([
    '| `image.name` | string | Required',
    '| `image.tag` | string | "1"',
    '| `image.more.digest` | string | Not set',
  ]);
});

test('`release` names the release, or with `true` forgets its objects', () => {
  const app = bundle('shop', {}, [configMap('a', { data: { release: release.name } })]);
  const filesOf = (given) => terraformModule(app, { release: given }).files;
  expect(squeezed(filesOf(undefined)['variables.tf'])).toContain('default = "shop"');
  expect(squeezed(filesOf('blue')['variables.tf'])).toContain('default = "blue"');
  expect([filesOf('blue'), filesOf(true)].map((files) => files['main.tf']!.includes('resource "'))).toEqual([
    true,
    false,
  ]);
});

test('an input cannot have the name of the release’s variable', () => {
  const taken = input('release_name', { default: 'a' });
  const app = bundle('shop', { inputs: [taken] }, [configMap('a', { data: { a: release.name, taken } })]);
  expect(() => terraformModule(app)).toThrow('cdktf/unsupported-input');
});

const POD = 'spec.template.spec';
test.each([
  ['a list', web({ pod: { tolerations: list } }), [list], [`${POD}.tolerations`]],
  ['an object', web({}, { resources: object }), [object], [`${POD}.containers[0].resources`]],
  ['an object that may be unset', web({}, { livenessProbe: optional }), [optional], [`${POD}.containers[0]`]],
  ['a literal item that may be left out', web({}, { args: concat(['a'], [when(on, 'b')]) }), [on], []],
  [
    'an object in a list whose items come and go',
    web().with({ containers: { side: when(on, { image: 'side:1', resources: object }) } }),
    [on, object],
    [`${POD}.containers`],
  ],
])('drift goes unseen only around %s', (_, item, used, paths) => {
  const main = terraformModule(bundle('shop', settings(...used), [item])).files['main.tf']!;
  const computed = /computed_fields = \[([^]*?)\]\n/.exec(main)![1]!.match(/(?<=")spec[^"]*/g)!;
  expect(computed.filter((path) => path.startsWith(POD))).toEqual(paths);
});

describe('kubernetes_manifest refuses by name what it could carry only for some values', () => {
  const widget = (spec) => raw({ apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'a' }, spec });
  const crd = (field) => {
    const schema = {
      openAPIV3Schema: { type: 'object', properties: { spec: { type: 'object', properties: { field } } } },
    };
    const spec = {
      group: 'example.com',
      scope: 'Namespaced',
      names: { kind: 'Widget', plural: 'widgets' },
      versions: [{ name: 'v1', served: true, storage: true, schema }],
    };
    return raw({
      apiVersion: 'apiextensions.k8s.io/v1',
      kind: 'CustomResourceDefinition',
      metadata: { name: 'widgets.example.com' },
      spec,
    });
  };
  const free = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
  const plain = { type: 'object', properties: { a: { type: 'string' } } };
  const map = input('map', { type: 'map', default: {} });

  test.each([
    ['no schema', undefined, list, list],
    ['a free-form field', free, object, object],
    ['a map of objects', { type: 'object', additionalProperties: plain }, map, map],
    [
      'an optional item with a free-form field',
      { type: 'array', items: { type: 'object', properties: { free } } },
      on,
      [when(on, { free: { a: 1 } })],
    ],
  ])('%s', (_, schema, used, field) => {
    const app = bundle('shop', settings(used), [schema ? crd(schema) : [], widget({ field })]);
    expect(() => terraformModule(app)).toThrow(
      /cdktf\/unsupported-shape: Widget\/a at spec\.field\n.*\n.*kubectl_manifest/,
    );
    expect(() => terraformModule(app, { resourceType: 'kubectl_manifest' })).not.toThrow();
  });
});

test('a variable that is listed twice is refused, unless no values give both', () => {
  const render = (first) => {
    const env = [when(first, { name: 'A', value: '1' }), when(on, undefined, { name: 'A', value: '2' })];
    const spec = { containers: [{ name: 'a', image: 'a:1', env }] };
    return () =>
      terraformModule(
        bundle('shop', settings(on), [raw({ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'a' }, spec })]),
      );
  };
  expect(render(on)).not.toThrow();
  expect(render(true)).toThrow('cdktf/repeated-key');
});
