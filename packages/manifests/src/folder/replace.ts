// What a folder of manifests replaces.
import { isDeepStrictEqual } from 'node:util';
import type { KubernetesObject } from '@kubeloom/core';
import { ARGO_OPTIONS, asData, type Applier, type FileReader, type Scope } from '@kubeloom/core/internal';
import { hookOf } from '../include/hooks';
import { readWithSource } from '../read';

export const folderReader: FileReader = {
  read(files, known) {
    const skipped = new Set(['kustomization.yaml', ...known.map(({ file }) => file)]);
    const unread = Object.entries(files).filter(([file]) => !skipped.has(file));
    return unread
      .flatMap(([file, content]) => readWithSource({ file, content }))
      .map(({ object, file }) => ({ object, file }));
  },
};

/** Why Helm, Argo CD or Flux replaces the object where it would be updated, if one does. */
export function recreatorOf(object: KubernetesObject, isRefused: boolean): string | undefined {
  const hook = hookOf(object);
  const { generateName, labels, annotations } = object.metadata;
  if (hook && (hook.isRecreated || generateName)) return `it is ${hook.title}`;
  const marks = { ...asData(labels), ...asData(annotations) };
  const options = String(marks[ARGO_OPTIONS]);
  if (options.includes('Force=true') && options.includes('Replace=true')) return 'its sync options tell Argo CD to';
  return isRefused && /^enabled$/i.test(String(marks['kustomize.toolkit.fluxcd.io/force']))
    ? 'Flux is told to force it'
    : undefined;
}

/** For output that Helm, Argo CD or Flux may apply. */
export function recreatedByAnnotation(scope: Scope): Applier {
  return {
    replaces(before, after) {
      const object = scope.find(after)?.object;
      return !!object && recreatorOf(object, false) !== undefined && !isDeepStrictEqual(before.fields, after.fields);
    },
  };
}
