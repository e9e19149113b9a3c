/** @module @kubeloom/cdktf */

export type { FieldManager, ResourceType, Timeouts, Wait, WaitCondition } from '@kubeloom/terraform';
export { CdktfBundle, type ApplyOptions, type CdktfBundleOptions, type ResourceOptions } from './bundle';
