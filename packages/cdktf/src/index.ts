/** @module @kubeloom/cdktf */

export { CdktfBundle } from './bundle';
export type {
  ApplyOptions,
  CdktfBundleOptions,
  FieldManager,
  ResourceOptions,
  Timeouts,
  Wait,
  WaitCondition,
} from './options';
