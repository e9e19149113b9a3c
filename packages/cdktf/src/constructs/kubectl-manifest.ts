import type { Data } from '@kubeloom/core/adapter';
import { interpolate, isBlock, printValue } from '@kubeloom/terraform/internal';
import { TerraformResource, type TerraformMetaArguments } from 'cdktf';
import type { Construct } from 'constructs';
import { deferredTree } from '../late/deferred';
import { hclArguments, withHclMetaArguments } from './hcl';

/** A `kubectl_manifest`, for which there are no published bindings. */
export class KubectlManifest extends TerraformResource {
  constructor(
    scope: Construct,
    id: string,
    meta: TerraformMetaArguments,
    private readonly given: Data,
    private readonly hasTokens = false,
  ) {
    super(scope, id, { ...meta, terraformResourceType: 'kubectl_manifest' });
  }

  protected override synthesizeAttributes(): Data {
    const body = deferredTree((context) => {
      const tree: unknown = this.hasTokens ? context.resolve(this.given.yaml_body) : this.given.yaml_body;
      return context.preparing ? undefined : interpolate(`jsonencode(${printValue(tree)})`);
    });
    return { ...this.given, yaml_body: body };
  }

  protected override synthesizeHclAttributes(): Data {
    return hclArguments(this.synthesizeAttributes(), (name) => isBlock('kubectl_manifest', name));
  }

  override toHclTerraform(): unknown {
    return withHclMetaArguments(super.toHclTerraform(), this);
  }
}
