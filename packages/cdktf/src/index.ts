/** @module @kubeloom/cdktf */

export type { FieldManager, ResourceType, Timeouts, Wait, WaitCondition } from '@kubeloom/terraform';
export { CdktfBundle } from './bundle';
export type { ApplyOptions, CdktfBundleOptions, ResourceOptions } from './options';
