import { asData, type Data } from '@kubeloom/core/internal';
import type { TerraformResource } from 'cdktf';
import { deferredTree } from '../late/deferred';

/** The arguments of a resource in what its `toTerraform` or `toHclTerraform` returns. Absent once it has been moved. */
export function argumentsIn(fragment: unknown, resource: TerraformResource): Data | undefined {
  const ofType = asData(asData(fragment).resource)[resource.terraformResourceType];
  return asData(ofType)[resource.friendlyUniqueId] as Data | undefined;
}

/** How cdktf's HCL writer is told to leave out the quotes. */
export function unquoted(value: string): Data {
  return { type: 'reference', value };
}

/** cdktf's HCL writer leaves out blocks that it does not know, but copies a reference as it is, so they follow a null output. */
export function verbatimBlocks(name: string, hcl: string): Data {
  // The brace that the writer closes the output with closes the last block.
  const text = `null\n}\n\n${hcl}`.replace(/\n\}\s*$/, '');
  // It would quote a string that has a template in it.
  return { output: { [name]: { value: { type: 'reference', value: [text] } } } };
}

function references(given: unknown): unknown {
  if (!Array.isArray(given)) return typeof given === 'string' ? unquoted(given) : given;
  return deferredTree((context) => {
    context.suppressBraces = true;
    return unquoted(`[${(context.resolve(given) as string[]).join(', ')}]`);
  });
}

function blocks(value: unknown): unknown {
  return value && { isBlock: true, type: 'list', value };
}

/** Repairs the meta-arguments, whose references cdktf's HCL writer quotes and whose blocks it writes as lists. */
export function withHclMetaArguments<T>(fragment: T, resource: TerraformResource): T {
  const given = argumentsIn(fragment, resource);
  if (!given) return fragment;
  given.depends_on = references(given.depends_on);
  given.provider = references(given.provider);
  if (given.lifecycle) {
    const lifecycle = asData(given.lifecycle);
    given.lifecycle = blocks({
      ...lifecycle,
      ignore_changes: references(lifecycle.ignore_changes),
      replace_triggered_by: references(lifecycle.replace_triggered_by),
      precondition: blocks(lifecycle.precondition),
      postcondition: blocks(lifecycle.postcondition),
    });
  }
  return fragment;
}

/** Arguments in the form that cdktf's HCL writer takes. */
export function hclArguments(given: Data, isBlock: (name: string) => boolean): Data {
  function described(name: string, value: unknown): unknown {
    if (isBlock(name)) return blocks([value].flat().map((block) => hclArguments(asData(block), isBlock)));
    if (Array.isArray(value)) return { type: 'list', storageClassType: 'stringList', value };
    return typeof value === 'boolean' ? value : { type: 'simple', storageClassType: 'string', value };
  }
  return Object.fromEntries(Object.entries(given).map(([name, value]) => [name, described(name, value)]));
}
