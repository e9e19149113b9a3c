/** @module @kubeloom/manifests */

export { readManifests, type ManifestInput } from './read';
export type { ReadOptions } from './read/folders';
export type { Manifest } from './read/manifest';
export { ManifestError, type Place } from './report/error';
export { toYaml } from './yaml/write';
