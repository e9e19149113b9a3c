import { documentsOf, type Document } from '../yaml/documents';
import { readBytes, sourceOf, statOf } from './files';
import { documentsIn, type ReadOptions } from './folders';
import type { Manifest } from './manifest';
import { objectsIn } from './objects';

/** The path of a file or a folder, or content that is already in memory with the name to report it by. */
export type ManifestInput = string | { readonly file: string; readonly content: string | Uint8Array };

/**
 * The objects of YAML and JSON files, in order and as kubectl reads them. A `List` gives its items, and a folder its
 * manifests at any depth. Throws a `ManifestError` on bad input.
 */
export function readManifests(inputs: ManifestInput | readonly ManifestInput[], options: ReadOptions = {}): Manifest[] {
  return [inputs].flat().flatMap((input) => documentsFrom(input, options).flatMap(objectsIn));
}

function documentsFrom(input: ManifestInput, options: ReadOptions): Document[] {
  if (typeof input !== 'string')
    return documentsOf(sourceOf(input.file, Buffer.from(input.content)), options.onProgress);
  if (statOf(input).isDirectory()) return documentsIn(input, options);
  return documentsOf(sourceOf(input, readBytes(input)), options.onProgress);
}
