import type { Pointer } from '@kubeloom/core';
import { asData, asList, isData, type Data } from '@kubeloom/core/internal';
import type { Document } from '../yaml/documents';
import { manifestOf, type ManifestWithSource } from './manifest';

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
export function objectsIn(document: Document): ManifestWithSource[] {
  const { file } = document.source;
  if (isKustomization(document.value, file)) {
    const fix = 'Use the output of `kubectl kustomize FOLDER`. To pipe it in, give `-` as the input.';
    document.refuse([], { cause: 'This is a kustomization, not a Kubernetes object.', fix });
  }

  function visit(value: unknown, pointer: Pointer, list?: Data): ManifestWithSource[] {
    if (!isData(value)) {
      const cause = `This is ${Array.isArray(value) ? 'a bare list' : 'a single value'}, not a Kubernetes object.`;
      const fix = 'Put each object in its own document, after `---`, or in the `items` of a `List`.';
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
      const fix = 'Add the field, or remove this document if it is not meant for a cluster.';
      document.refuse(pointer, { cause: `This is not a Kubernetes object: it has no \`${field}\`.`, fix });
    }
    return [manifestOf(object, document, pointer)];
  }

  return visit(document.value, []);
}

/** A custom kind may be called `AllowList`, and then has a name. */
function isList({ kind, items, metadata }: Data): boolean {
  if (typeof kind !== 'string' || !kind.endsWith('List')) return false;
  return Array.isArray(items) || (items == null && asData(metadata).name == null);
}
