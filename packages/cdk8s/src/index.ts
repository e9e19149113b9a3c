/** @module @kubeloom/cdk8s */

export { Cdk8sBundle, type Cdk8sBundleOptions } from './bundle';
export { checkChart, type CheckChartOptions } from './check-chart';
export { fromConstruct, type ConstructReference, type UntypedReference } from './from-construct';
export type { EnvPatchFile } from './render/env-patches';
