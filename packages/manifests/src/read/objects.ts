import {
  asData,
  asList,
  isData,
  podTemplateOf,
  podTemplatePointer,
  valueAt,
  type Data,
  type Pointer,
} from '@kubeloom/core/internal';
import type { Document } from '../yaml/documents';
import { TEMPLATE } from '../yaml/problems';
import { manifestOf, type Manifest } from './manifest';

/** Files that look like Kubernetes objects, and are read by a tool and never sent to a server. */
const TOOL_VERSION =
  /^(kustomize\.config\.k8s\.io|skaffold|kind\.x-k8s\.io|k3d\.io|kpt\.dev|backstage\.io|eksctl\.io)\//;

export function isKustomization(value: unknown, file: string): boolean {
  const { apiVersion } = asData(value);
  return (
    /(^|[\\/])kustomization\.ya?ml$/.test(file) ||
    (typeof apiVersion === 'string' && apiVersion.startsWith('kustomize.config.k8s.io/'))
  );
}

function isToolConfig({ apiVersion, kind }: Data): boolean {
  return (
    typeof apiVersion === 'string' && (TOOL_VERSION.test(apiVersion) || (apiVersion === 'v1' && kind === 'Config'))
  );
}

/** Whether a document is meant for a cluster, even if it lacks a part. A `Chart.yaml` has only an `apiVersion`. */
export function isMeantAsObject({ value, source }: Document): boolean {
  const object = asData(value);
  const parts = [object.apiVersion, object.kind, object.metadata ?? object.items].filter((part) => part != null);
  return parts.length >= 2 && !isToolConfig(object) && !isKustomization(object, source.file);
}

/** The objects of a document, with those of a `List` or a `RoleList` taken out of it. */
export function objectsIn(document: Document): Manifest[] {
  const { file } = document.source;
  if (isKustomization(document.value, file)) {
    const fix = 'Build it first, as in `kubectl kustomize FOLDER | kubeloom check -`.';
    document.refuse([], { cause: 'This is a kustomization, not a Kubernetes object.', fix });
  }

  function visit(value: unknown, pointer: Pointer, list?: Data): Manifest[] {
    if (!isData(value)) {
      const cause = `This is ${Array.isArray(value) ? 'a bare list' : 'a single value'}, not a Kubernetes object.`;
      const fix = 'Give objects with `apiVersion` and `kind`: one to a document, or as the `items` of a `List`.';
      return document.refuse(pointer, { cause, fix });
    }
    // The server leaves the type out of the items of a typed list.
    const inherits = list && list.kind !== 'List' && value.kind == null && value.apiVersion == null;
    const object = inherits ? { ...value, apiVersion: list.apiVersion, kind: String(list.kind).slice(0, -4) } : value;
    if (isList(object)) {
      return asList(object.items).flatMap((item, index) =>
        item === null ? [] : visit(item, [...pointer, 'items', index], object),
      );
    }
    for (const field of ['apiVersion', 'kind']) {
      if (typeof object[field] === 'string' && object[field] !== '') continue;
      const fix = 'Add it, or leave this document out if it is not meant for a cluster.';
      document.refuse(pointer, { cause: `This is not a Kubernetes object: it has no \`${field}\`.`, fix });
    }
    const templated = templatedField(object);
    if (templated) document.refuse([...pointer, ...templated], TEMPLATE);
    return [manifestOf(object, document, pointer)];
  }

  return visit(document.value, []);
}

/** A custom kind may be called `AllowList`, and then has a name. */
function isList({ kind, items, metadata }: Data): boolean {
  if (typeof kind !== 'string' || !kind.endsWith('List')) return false;
  return Array.isArray(items) || (items == null && asData(metadata).name == null);
}

/** A template whose actions are all quoted is valid YAML. It shows in fields where `{{` can be nothing else. */
function templatedField(object: Data): Pointer | undefined {
  const images = asList(valueAt(podTemplateOf(object), ['spec', 'containers'])).map((_, index): Pointer => [
    ...(podTemplatePointer(object) ?? []),
    'spec',
    'containers',
    index,
    'image',
  ]);
  return [['metadata', 'name'], ['metadata', 'namespace'], ...images].find((pointer) => {
    const value = valueAt(object, pointer);
    return typeof value === 'string' && value.includes('{{');
  });
}
