import { Env } from '@cdktf/provider-kubernetes/lib/env';
import { PriorityClassV1 } from '@cdktf/provider-kubernetes/lib/priority-class-v1';
import { SecretV1 } from '@cdktf/provider-kubernetes/lib/secret-v1';
import { withHclMetaArguments } from './hcl';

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

export class BundledEnv extends Env {
  override toHclTerraform(): unknown {
    return withHclMetaArguments(super.toHclTerraform(), this);
  }
}
