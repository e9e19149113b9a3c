import type { TerraformResource } from 'cdktf';

/** A resource's address as it is now. A user may override its logical id until the synth. */
export function addressOf({ terraformResourceType, friendlyUniqueId }: TerraformResource): string {
  return `${terraformResourceType}.${friendlyUniqueId}`;
}
