import type { KubernetesObject, Pointer } from '@kubeloom/core';
import type { FilePosition } from '../report/error';
import type { Document } from '../yaml/documents';
import { safeLine } from './source-lines';

/** One Kubernetes object of a file. */
export interface Manifest {
  /** Plain JSON data. Only its `apiVersion` and `kind` have been checked. */
  readonly object: KubernetesObject;
  /** As it was named to `readManifests`. */
  readonly file: string;
  /** Where the object starts, counted from 1. */
  readonly line: number;
  /** Where a field's key or a list's item is written. For a missing field, the nearest one around it. */
  locate(pointer: Pointer): FilePosition;
}

export interface ManifestWithSource extends Manifest {
  /** The text of a field's line, for a report. Where it could show a Secret's value, only its key, or nothing. */
  sourceLine(pointer: Pointer): string | undefined;
}

export function manifestOf(object: object, document: Document, root: Pointer): ManifestWithSource {
  const locate = (pointer: Pointer): FilePosition => document.position([...root, ...pointer]);
  return {
    object: object as KubernetesObject,
    file: document.source.file,
    // Finding an item of a list takes a second parse, which only a report needs.
    get line() {
      return locate([]).line;
    },
    locate,
    sourceLine: (pointer) => safeLine(document, locate(pointer)),
  };
}
