import { dirname, join } from 'node:path';
import { asData, asList } from '@kubeloom/core/internal';
import { count, someOf } from '../report/words';
import { documentsOf, type Document } from '../yaml/documents';
import { MAX_BYTES } from '../yaml/limits';
import { filesIn, readBytes, sourceOf } from './files';
import { isKustomization, isMeantAsObject } from './objects';

/** Options of `readManifests`. */
export interface ReadOptions {
  /** Told which files of a folder were passed over, and why. Default: no one is told. */
  readonly note?: (message: string) => void;
  /** Called as each input is read. Default: none. */
  readonly onProgress?: (done: number, total: number) => void;
}

const OBJECT_KEY = /\b(apiVersion|kind)["']? *:/;

/** The documents of a folder's manifests. Its other files are passed over, but a broken manifest is an error. */
export function documentsIn(folder: string, { note, onProgress }: ReadOptions): Document[] {
  const files = filesIn(folder);
  const read = new Map<string, Document[]>();
  for (const file of files) {
    read.set(file, tryToRead(file));
    onProgress?.(read.size, files.length);
  }

  const kustomizations = [...read.values()].flat().filter(({ value, source }) => isKustomization(value, source.file));
  const patches = new Set(kustomizations.flatMap(patchFilesOf));
  const isManifest = (file: string): boolean => !patches.has(file) && (read.get(file) ?? []).some(isMeantAsObject);
  const plainLists = new Set(kustomizations.filter((each) => onlyLists(each, read)).map(({ source }) => source.file));
  const others = files.filter((file) => !isManifest(file) && !plainLists.has(file));
  if (others.length > 0)
    note?.(`Passed over ${count(others.length, 'file')} with no Kubernetes object: ${someOf(others)}.`);
  if (kustomizations.length > plainLists.size)
    note?.(`${folder} is read as it is, without its kustomize changes. For those, pipe in \`kubectl kustomize\`.`);
  return files.filter(isManifest).flatMap((file) => read.get(file) ?? []);
}

function tryToRead(file: string): Document[] {
  const bytes = readBytes(file);
  try {
    return documentsOf(sourceOf(file, bytes));
  } catch (error) {
    // A `tsconfig.json` with comments is not YAML either. Without its zero bytes, a UTF-16 manifest is still seen.
    const mayHoldObjects = bytes.length > MAX_BYTES || OBJECT_KEY.test(bytes.toString('latin1').replaceAll('\0', ''));
    if ((error as Error).name === 'ManifestError' && !mayHoldObjects) return [];
    throw error;
  }
}

/** Whether a kustomization does nothing but list every file beside it, as that of a rendered folder does. */
function onlyLists({ value, source }: Document, files: ReadonlyMap<string, unknown>): boolean {
  const { apiVersion, kind, sortOptions, resources, ...changes } = asData(value);
  const folder = dirname(source.file);
  const listed = new Set([source.file, ...asList(resources).map((name) => join(folder, String(name)))]);
  const beside = [...files.keys()].filter((file) => dirname(file) === folder);
  return Object.keys(changes).length === 0 && beside.length === listed.size && beside.every((file) => listed.has(file));
}

/** A patch looks like an object, but is only a part of one. */
function patchFilesOf({ value, source }: Document): string[] {
  const { patches, patchesStrategicMerge } = asData(value);
  return [...asList(patches), ...asList(patchesStrategicMerge)]
    .map((patch) => asData(patch).path ?? patch)
    .flatMap((path) => (typeof path === 'string' ? join(dirname(source.file), path) : []));
}
