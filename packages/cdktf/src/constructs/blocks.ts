// The blocks for which cdktf has no construct, or none that works everywhere.
import { importArguments, printBlock } from '@kubeloom/terraform/internal';
import { TerraformElement, type IResolveContext, type TerraformResource } from 'cdktf';
import type { Construct } from 'constructs';
import { deferredTree } from '../late/deferred';
import { addressOf } from './address';
import { unquoted, verbatimBlocks } from './hcl';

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
export function addImport(resource: TerraformResource, id: string, hasCount: boolean): void {
  const given = (context: IResolveContext): Record<string, string> =>
    importArguments(addressOf(resource), context.resolve(id) as string, hasCount);
  new Blocks(resource, 'import', {
    json: () => ({ import: [deferredTree((context) => ({ ...given(context), to: instanceOf(resource, hasCount) }))] }),
    hcl: (uniqueId) =>
      deferredTree((context) =>
        verbatimBlocks(`import_${uniqueId}`, printBlock({ header: 'import', attributes: given(context) })),
      ),
  });
}

const instanceOf = (resource: TerraformResource, hasCount: boolean): string =>
  addressOf(resource) + (hasCount ? '[0]' : '');

/**
 * In place of `moveFromId`, which runs `terraform version` and fails where there is only OpenTofu.
 * @param from - Default: its own address, which moves to its first instance.
 */
export function addMoved(resource: TerraformResource, from?: string): void {
  const move = (): [string, string] => [from ?? addressOf(resource), instanceOf(resource, from === undefined)];
  new Blocks(resource, from === undefined ? 'counted' : 'moved', {
    json: () => ({ moved: [{ from: move()[0], to: move()[1] }] }),
    hcl: () => ({ moved: [{ from: unquoted(move()[0]), to: unquoted(move()[1]) }] }),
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
