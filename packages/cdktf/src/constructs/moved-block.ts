import { TerraformElement, type TerraformResource } from 'cdktf';
import { addressOf } from './address';

/** In place of `moveFromId`, which runs `terraform version` and fails where there is only OpenTofu. */
export class MovedBlock extends TerraformElement {
  constructor(
    private readonly resource: TerraformResource,
    private readonly from: string,
  ) {
    super(resource, 'moved');
  }

  override toTerraform(): unknown {
    return { moved: [{ from: this.from, to: addressOf(this.resource) }] };
  }

  override toHclTerraform(): unknown {
    return {
      moved: [
        { from: { type: 'reference', value: this.from }, to: { type: 'reference', value: addressOf(this.resource) } },
      ],
    };
  }
}
