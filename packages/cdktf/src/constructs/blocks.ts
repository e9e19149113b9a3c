// The blocks for which cdktf has no construct, or none that works everywhere.
import { TerraformElement, type TerraformResource } from 'cdktf';
import type { Construct } from 'constructs';
import { addressOf } from './address';
import { hclArguments, unquoted, verbatimBlocks } from './hcl';

/** An element that is only what it writes at synth, in each syntax. */
class Blocks extends TerraformElement {
  constructor(
    scope: Construct,
    id: string,
    private readonly write: { json(): unknown; hcl(uniqueId: string): unknown },
  ) {
    super(scope, id);
  }

  override toTerraform(): unknown {
    return this.write.json();
  }

  override toHclTerraform(): unknown {
    return this.write.hcl(this.node.addr);
  }
}

/** In place of `importFrom`, which runs `terraform version` once per resource and fails where there is only OpenTofu. */
export function addImport(resource: TerraformResource, id: string): void {
  new Blocks(resource, 'import', {
    json: () => ({ import: [{ to: addressOf(resource), id }] }),
    hcl: () => ({ import: [{ to: unquoted(addressOf(resource)), ...hclArguments({ id }, () => false) }] }),
  });
}

/** In place of `moveFromId`, which runs `terraform version` and fails where there is only OpenTofu. */
export function addMoved(resource: TerraformResource, from: string): void {
  new Blocks(resource, 'moved', {
    json: () => ({ moved: [{ from, to: addressOf(resource) }] }),
    hcl: () => ({ moved: [{ from: unquoted(from), to: unquoted(addressOf(resource)) }] }),
  });
}

/**
 * `removed` blocks, which make Terraform forget resources and destroy nothing.
 * @param addresses - Read at synth.
 */
export function addRemoved(scope: Construct, id: string, addresses: readonly string[]): void {
  const block = (from: string): string => `removed {\nfrom = ${from}\nlifecycle {\ndestroy = false\n}\n}\n`;
  new Blocks(scope, id, {
    json: () =>
      addresses.length === 0 ? {} : { removed: addresses.map((from) => ({ from, lifecycle: { destroy: false } })) },
    hcl: (uniqueId) => verbatimBlocks(`removed_${uniqueId}`, addresses.map(block).join('\n')),
  });
}

/** Configurations of Terraform's own provider, which has no settings and runs no process. */
export function addBuiltInProviders(scope: Construct, aliases: readonly string[]): void {
  const block = (alias: string): string => `provider "terraform" {\nalias = "${alias}"\n}\n`;
  new Blocks(scope, 'protection.providers', {
    json: () => ({ provider: { terraform: aliases.map((alias) => ({ alias })) } }),
    hcl: (uniqueId) => verbatimBlocks(`protection_${uniqueId}`, aliases.map(block).join('\n')),
  });
}
