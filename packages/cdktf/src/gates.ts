import { DefaultTokenResolver, StringConcat, Tokenization, type TerraformResource, type TerraformStack } from 'cdktf';
import { addressOf } from './constructs/address';

/** Makes whatever depends on a resource depend on the helper that waits for it too, as it would on the resource's own wait. */
export function dependOnGates(stack: TerraformStack, gates: ReadonlyMap<TerraformResource, string>): void {
  if (gates.size === 0) return;
  const byAddress = new Map([...gates].map(([resource, gate]) => [addressOf(resource), gate]));
  const resolver = new DefaultTokenResolver(new StringConcat());
  for (const construct of stack.node.findAll() as { dependsOn?: unknown[] }[]) {
    const { dependsOn } = construct;
    // An output's are constructs, and it comes at the end of the apply anyway.
    if (!Array.isArray(dependsOn) || dependsOn.some((each) => typeof each !== 'string')) continue;
    const addresses: string[] = Tokenization.resolve(dependsOn, { scope: stack, resolver });
    const missing = addresses
      .flatMap((address) => byAddress.get(address) ?? [])
      .filter((gate) => !addresses.includes(gate));
    if (missing.length > 0) construct.dependsOn = [...dependsOn, ...missing];
  }
}
