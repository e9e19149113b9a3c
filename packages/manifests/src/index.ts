/** @module @kubeloom/manifests */

export { renderFolder, type RenderedFolder } from './folder';
export type { RenderFolderOptions } from './folder/options';
export { includeManifests } from './include/files';
export type { IncludedObjects, IncludeOptions, IncludePatches } from './include/types';
export { readManifests, type ManifestInput, type ReadManifestsOptions } from './read';
export type { Manifest } from './read/manifest';
export type { FilePosition } from './report/error';
export { toYaml } from './yaml/write';
