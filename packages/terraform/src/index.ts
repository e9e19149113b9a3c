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
export { terraformModule, type TerraformModule } from './module';
export type * from './module/options';
