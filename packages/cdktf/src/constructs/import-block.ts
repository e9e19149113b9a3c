import { TerraformElement, type TerraformResource } from 'cdktf';
import { addressOf } from './address';

/** In place of `importFrom`, which runs `terraform version` once per resource and fails where there is only OpenTofu. */
export class ImportBlock extends TerraformElement {
  constructor(
    private readonly resource: TerraformResource,
    private readonly importId: string,
  ) {
    super(resource, 'import');
  }

  override toTerraform(): unknown {
    return { import: [{ to: addressOf(this.resource), id: this.importId }] };
  }

  override toHclTerraform(): unknown {
    const id = { type: 'simple', storageClassType: 'string', value: this.importId };
    return { import: [{ to: { type: 'reference', value: addressOf(this.resource) }, id }] };
  }
}
