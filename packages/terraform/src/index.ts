/** @module @kubeloom/terraform */

export type {
  FieldManager,
  TerraformApplyOptions,
  TerraformOptions,
  TerraformResourceOptions,
  Timeouts,
  Wait,
  WaitCondition,
} from './options';
