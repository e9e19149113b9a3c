/** @module @kubeloom/manifests */

export { includeManifests } from './include/files';
export type { Finder, Included, IncludeOptions, Patches } from './include/types';
export { renderFolder, type Folder, type FolderOptions } from './folder';
export { readManifests, type ManifestInput } from './read';
export type { ReadOptions } from './read/folders';
export type { Manifest } from './read/manifest';
export { ManifestError, type Place } from './report/error';
export { toYaml } from './yaml/write';
