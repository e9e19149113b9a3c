import { asData, type Data } from '@kubeloom/core/internal';
import { isBlock } from '../plan/blocks';
import { movesTo } from '../plan/helpers';
import { withNonce } from '../plan/nonce';
import { providerOf } from '../plan/providers';
import type { Helper, PlannedResource, Served } from '../plan/types';
import { callOf, printBlock, type Block } from '../syntax/print';
import { hasExpression, interpolate, textTemplate } from '../syntax/template';
import type { ModuleCondition, ModuleResourceOptions } from './options';
import type { ModuleWriter } from './writer';

export const references = (addresses: readonly string[]): string[] | undefined =>
  addresses.length === 0 ? undefined : addresses.map(interpolate);

/**
 * The name of a resource's `terraform_data`. A cdktf stack that had the inputs' values hashed them by another recipe,
 * so such a trigger gets a name of its own: a new trigger replaces nothing, where a changed one would.
 */
export function triggerNameOf({ name, trigger, triggerSuffix, hasUnmarkedInput }: PlannedResource): string {
  const isLate = !triggerSuffix && Object.values(asData(trigger?.triggers_replace)).map(String).some(hasExpression);
  // Terraform takes a value that becomes sensitive for a change too.
  return name + (isLate ? (hasUnmarkedInput ? '_secret_inputs' : '_inputs') : (triggerSuffix ?? ''));
}

function argumentsBlock(header: string, type: Helper['type'], given: Data): Block & { blocks: Block[] } {
  const attributes: Data = {};
  const blocks: Block[] = [];
  for (const name of Object.keys(given)) {
    const value = given[name];
    if (value === undefined) continue;
    if (isBlock(type, name))
      blocks.push(...(Array.isArray(value) ? value : [value]).map((each) => argumentsBlock(name, type, asData(each))));
    else attributes[name] = name === 'yaml_body' ? callOf('jsonencode', value) : value;
  }
  return { header, attributes, blocks };
}

function conditionBlocks(header: string, conditions: readonly ModuleCondition[] = []): Block[] {
  return conditions.map(({ condition, errorMessage }) => ({
    header,
    attributes: {
      // cdktf takes a condition with or without these braces.
      condition: condition.startsWith('${') ? condition : interpolate(condition),
      error_message: textTemplate(errorMessage),
    },
  }));
}

/** The user's `lifecycle` with the plan's. */
function lifecycleBlocks(resource: PlannedResource): Block[] {
  const { lifecycle: planned, settings, name } = resource;
  const own = (settings as ModuleResourceOptions).lifecycle ?? {};
  const triggers = (planned.replaceTriggeredBy ?? []).map((address) =>
    address === `terraform_data.${name}` ? `terraform_data.${triggerNameOf(resource)}` : address,
  );
  const attributes = {
    create_before_destroy: own.createBeforeDestroy ?? planned.createBeforeDestroy,
    prevent_destroy: own.preventDestroy ?? planned.preventDestroy,
    ignore_changes:
      own.ignoreChanges === 'all'
        ? interpolate('all')
        : references([...(own.ignoreChanges ?? []), ...(planned.ignoreChanges ?? [])]),
    replace_triggered_by: references([...(own.replaceTriggeredBy ?? []), ...triggers]),
  };
  const blocks = [
    ...conditionBlocks('precondition', own.precondition),
    ...conditionBlocks('postcondition', own.postcondition),
  ];
  const isEmpty = blocks.length === 0 && Object.values(attributes).every((value) => value === undefined);
  return isEmpty ? [] : [{ header: 'lifecycle', attributes, blocks }];
}

/** @param provider - A reference to an aliased configuration. Default: the one with no alias. */
export function printHelper(helper: Helper, provider?: string): string {
  const { isData, type, name, dependsOn = [] } = helper;
  const given = { provider: provider && interpolate(provider), ...helper.arguments };
  const block = argumentsBlock(`${isData ? 'data' : 'resource'} "${type}" "${name}"`, type, given);
  if (helper.lifecycle) {
    const {
      postcondition,
      replace_triggered_by: triggers = [],
      ignore_changes: ignored = [],
      ...others
    } = helper.lifecycle;
    block.blocks.push({
      header: 'lifecycle',
      attributes: { ...others, ignore_changes: references(ignored), replace_triggered_by: references(triggers) },
      blocks: postcondition && [{ header: 'postcondition', attributes: postcondition }],
    });
  }
  const printed = printBlock({ ...block, closing: { depends_on: references(dependsOn) } });
  return [printed, ...movesTo(helper).map(({ from, to }) => printMoved(from, to))].join('\n');
}

/** The reference to the configuration of a resource's provider that serves this type, where that has an alias. */
export function aliasFor({ settings }: Served, type: Helper['type']): string | undefined {
  return settings.provider && type !== 'terraform_data' ? `${providerOf(type)}.${settings.provider.alias}` : undefined;
}

export function printHelpers(served: Served): string[] {
  return served.helpers.map((helper) => printHelper(helper, aliasFor(served, helper.type)));
}

/** The `resource` block of an object, with those of its trigger and its helpers. */
export function printResource(resource: PlannedResource, writer: ModuleWriter): string {
  const { type, name, count, trigger, dependsOn } = resource;
  const settings = resource.settings as ModuleResourceOptions;
  const alias = aliasFor(resource, type);
  const given = {
    count,
    provider: alias && interpolate(alias),
    ...withNonce(resource, resource.arguments, 'native', (hash) => writer.local(`${name}_nonce`, hash)),
  };
  const { header, attributes, blocks } = argumentsBlock(`resource "${type}" "${name}"`, type, given);
  const closing = { depends_on: references([...dependsOn, ...(settings.dependsOn ?? [])]) };
  const printed = [
    trigger &&
      printBlock({
        header: `resource "terraform_data" "${triggerNameOf(resource)}"`,
        attributes: { count, ...trigger },
      }),
    printBlock({ header, attributes, blocks: [...blocks, ...lifecycleBlocks(resource)], closing }),
    ...printHelpers(resource),
  ];
  return printed.filter(Boolean).join('\n');
}

export function printMoved(from: string, to: string): string {
  return `moved {
  from = ${from}
  to   = ${to}
}
`;
}

/** Makes Terraform forget a resource, and destroy nothing. */
export function printRemoved(address: string): string {
  return `removed {
  from = ${address}

  lifecycle {
    destroy = false
  }
}
`;
}
