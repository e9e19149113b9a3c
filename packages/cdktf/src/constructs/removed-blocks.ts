import { TerraformElement } from 'cdktf';
import type { Construct } from 'constructs';

/** `removed` blocks, which make Terraform forget resources and destroy nothing. cdktf has no construct for them. */
export class RemovedBlocks extends TerraformElement {
  /** @param addresses - Read at synth. */
  constructor(
    scope: Construct,
    id: string,
    private readonly addresses: readonly string[],
  ) {
    super(scope, id);
  }

  override toTerraform(): unknown {
    if (this.addresses.length === 0) return {};
    return { removed: this.addresses.map((from) => ({ from, lifecycle: { destroy: false } })) };
  }

  /** cdktf's HCL writer leaves out blocks that it does not know, but copies a reference as it is, so they follow a null output. */
  override toHclTerraform(): unknown {
    const blocks = this.addresses.map((from) => `\n}\n\nremoved {\nfrom = ${from}\nlifecycle {\ndestroy = false\n}`);
    return {
      output: { [`removed_${this.node.addr}`]: { value: { type: 'reference', value: `null${blocks.join('')}` } } },
    };
  }
}
