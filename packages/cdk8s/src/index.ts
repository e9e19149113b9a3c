/** @module @kubeloom/cdk8s */

export { Cdk8sBundle, type Cdk8sBundleOptions } from './bundle';
export type { EnvPatchFile } from './render/env-patches';
