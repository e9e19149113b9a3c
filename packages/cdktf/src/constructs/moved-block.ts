import { TerraformElement, type TerraformResource } from 'cdktf';

/** In place of `moveFromId`, which runs `terraform version` and fails where there is only OpenTofu. */
export class MovedBlock extends TerraformElement {
  constructor(
    private readonly resource: TerraformResource,
    private readonly from: string,
  ) {
    super(resource, 'moved');
  }

  private get to(): string {
    return `${this.resource.terraformResourceType}.${this.resource.friendlyUniqueId}`;
  }

  override toTerraform(): unknown {
    return { moved: [{ from: this.from, to: this.to }] };
  }

  override toHclTerraform(): unknown {
    return { moved: [{ from: { type: 'reference', value: this.from }, to: { type: 'reference', value: this.to } }] };
  }
}
