import { bodyOf, type Lab } from '@kubeloom/lab';
import { innermost, type Api, type Field, type Kind, type Shape, type Struct } from './model';
import { byPreference } from './names';

const GVK = 'x-kubernetes-group-version-kind';

interface Gvk {
  readonly group: string;
  readonly version: string;
  readonly kind: string;
}

interface Definition {
  readonly $ref?: string;
  readonly type?: string;
  readonly format?: string;
  readonly enum?: readonly string[];
  readonly items?: Definition;
  readonly additionalProperties?: Definition;
  readonly properties?: Readonly<Record<string, Definition>>;
  readonly required?: readonly string[];
  readonly [GVK]?: readonly Gvk[];
  readonly 'x-kubernetes-patch-strategy'?: string;
  readonly 'x-kubernetes-patch-merge-key'?: string;
  readonly 'x-kubernetes-list-map-keys'?: readonly string[];
}

interface Operation {
  readonly [GVK]: Gvk;
  readonly responses: { readonly 200: { readonly schema: Definition } };
}

interface Document {
  readonly definitions: Readonly<Record<string, Definition>>;
  readonly paths: Readonly<Record<string, { readonly get?: Operation; readonly post?: Operation }>>;
}

const SCALAR_OF_FORMAT: Readonly<Record<string, string>> = {
  int32: 'int32',
  int64: 'int64',
  double: 'number',
  byte: 'bytes',
  'date-time': 'time',
  'int-or-string': 'intOrString',
};

export async function readApi(lab: Lab): Promise<Api> {
  const body = bodyOf(await lab.request('GET', '/openapi/v2'), 'read the OpenAPI document');
  // 1.25 sends it as plain text.
  const document: Document = typeof body === 'string' ? JSON.parse(body) : body;
  const kinds = storedKinds(document);
  const structs = new Map<string, Struct>();
  const reached = new Set(kinds.map(({ id }) => id));
  for (const id of reached) {
    const fields = fieldsOf(document, id);
    structs.set(id, { id, fields });
    for (const { shape } of fields) {
      const inner = innermost(shape);
      if (inner.is === 'struct') reached.add(inner.id);
    }
  }
  return { kinds, structs };
}

/** Those that can be both created and listed, which leaves out reviews and subresources. */
function storedKinds({ paths }: Document): Kind[] {
  return Object.entries(paths)
    .flatMap(([path, { get, post }]) => {
      if (!get || !post || path.includes('{name}')) return [];
      const { group, version, kind } = post[GVK];
      const apiVersion = group ? `${group}/${version}` : version;
      return { apiVersion, kind, namespaced: path.includes('{namespace}'), id: target(post.responses[200].schema) };
    })
    .sort((a, b) => byPreference(a.id, b.id));
}

function target({ $ref = '' }: Definition): string {
  return $ref.replace('#/definitions/', '');
}

function fieldsOf(document: Document, id: string): Field[] {
  const { properties = {}, required = [], [GVK]: gvk } = document.definitions[id] ?? {};
  return Object.entries(properties).map(([name, property]) => {
    const isStatus = name === 'status' && gvk !== undefined;
    const shape: Shape = isStatus ? { is: 'scalar', scalar: 'any' } : shapeOf(document, property);
    return { name, shape, required: required.includes(name), isStatus };
  });
}

function shapeOf(document: Document, property: Definition): Shape {
  if (property.$ref) {
    const id = target(property);
    const definition = document.definitions[id] ?? {};
    if (id.endsWith('.resource.Quantity')) return { is: 'scalar', scalar: 'quantity' };
    return definition.properties ? { is: 'struct', id } : shapeOf(document, definition);
  }
  if (property.items) {
    return {
      is: 'list',
      item: shapeOf(document, property.items),
      merges: property['x-kubernetes-patch-strategy']?.split(',').includes('merge') || undefined,
      mergeKey: property['x-kubernetes-patch-merge-key'],
      keys: property['x-kubernetes-list-map-keys'],
    };
  }
  if (property.additionalProperties) return { is: 'map', value: shapeOf(document, property.additionalProperties) };
  const plain = property.type === 'string' || property.type === 'boolean' ? property.type : 'any';
  return { is: 'scalar', scalar: SCALAR_OF_FORMAT[property.format ?? ''] ?? plain, enum: property.enum };
}
