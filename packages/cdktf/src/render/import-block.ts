import type { KubernetesObject } from '@kubeloom/core';
import { TerraformElement, type TerraformResource } from 'cdktf';
import type { ResourceType } from '../plan/settings';
import { encodeArgument } from './encode';

function importId({ apiVersion, kind, metadata: { name, namespace } }: KubernetesObject, type: ResourceType): string {
  if (type !== 'kubernetes_manifest') return namespace === undefined ? name : `${namespace}/${name}`;
  return `apiVersion=${apiVersion},kind=${kind},${namespace === undefined ? '' : `namespace=${namespace},`}name=${name}`;
}

/** In place of `importFrom`, which runs `terraform version` once per resource and fails where there is only OpenTofu. */
export class ImportBlock extends TerraformElement {
  private readonly importId: string;

  constructor(
    private readonly resource: TerraformResource,
    object: KubernetesObject,
    type: ResourceType,
  ) {
    super(resource, 'import');
    this.importId = encodeArgument(importId(object, type));
  }

  private get to(): string {
    return `${this.resource.terraformResourceType}.${this.resource.friendlyUniqueId}`;
  }

  override toTerraform(): unknown {
    return { import: [{ to: this.to, id: this.importId }] };
  }

  override toHclTerraform(): unknown {
    const id = { type: 'simple', storageClassType: 'string', value: this.importId };
    return { import: [{ to: { type: 'reference', value: this.to }, id }] };
  }
}
