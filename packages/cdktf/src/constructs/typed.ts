import { Env, type EnvConfig } from '@cdktf/provider-kubernetes/lib/env';
import { PriorityClassV1 } from '@cdktf/provider-kubernetes/lib/priority-class-v1';
import { SecretV1 } from '@cdktf/provider-kubernetes/lib/secret-v1';
import { asData, isData, type Data } from '@kubeloom/core/internal';
import { dynamicTypeOf, isBlock, type PlannedResource } from '@kubeloom/terraform/internal';
import type { Construct } from 'constructs';
import { hclArguments, withHclMetaArguments } from './hcl';

export class BundledSecret extends SecretV1 {
  override toHclTerraform(): unknown {
    return withHclMetaArguments(super.toHclTerraform(), this);
  }
}

export class BundledPriorityClass extends PriorityClassV1 {
  override toHclTerraform(): unknown {
    return withHclMetaArguments(super.toHclTerraform(), this);
  }
}

/** Blocks as the JSON syntax has them, in which the dynamic ones share a key. */
function withDynamicBlocks(block: Data): Data {
  const json: Data = {};
  for (const [name, value] of Object.entries(block)) {
    const [type, inner] = [dynamicTypeOf(name), isData(value) ? withDynamicBlocks(value) : value];
    if (type) json.dynamic = { ...asData(json.dynamic), [type]: inner };
    else json[name] = inner;
  }
  return json;
}

export class BundledEnv extends Env {
  /** In the place of `env`, where the variables come and go. The provider's class has no option for it. */
  private readonly dynamic: Data | undefined;

  constructor(scope: Construct, id: string, config: EnvConfig, { arguments: given }: PlannedResource) {
    super(scope, id, config);
    const blocks = Object.entries(given).filter(([name]) => dynamicTypeOf(name));
    this.dynamic = blocks.length === 0 ? undefined : Object.fromEntries(blocks);
  }

  protected override synthesizeAttributes(): Data {
    return { ...super.synthesizeAttributes(), ...withDynamicBlocks(this.dynamic ?? {}) };
  }

  protected override synthesizeHclAttributes(): Data {
    const blocks = hclArguments(this.dynamic ?? {}, (name) => isBlock('kubernetes_env', name));
    return { ...super.synthesizeHclAttributes(), ...blocks };
  }

  override toHclTerraform(): unknown {
    return withHclMetaArguments(super.toHclTerraform(), this);
  }
}
