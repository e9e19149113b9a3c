/** @module @kubeloom/terraform */

export type {
  FieldManager,
  ResourceType,
  TerraformApplyOptions,
  TerraformOptions,
  TerraformResourceOptions,
  Timeouts,
  Wait,
  WaitCondition,
} from './options';
