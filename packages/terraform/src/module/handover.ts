/** Terraform allows `import` blocks only in the root module, and only the root can move a resource into a module. */
import { objectId } from '@kubeloom/core/internal';
import type { Forgotten } from '../plan/forgotten';
import { helperAddress } from '../plan/helpers';
import { importArguments } from '../plan/import-id';
import { identityFinder, identityGuardName, protectionGuard } from '../plan/memory';
import { addressOf, namesResourceType } from '../plan/settings';
import type { Item, PlannedResource } from '../plan/types';
import { printBlock, type Block } from '../syntax/print';
import { hasExpression, interpolate } from '../syntax/template';
import { hasOpenName, openAddressOf } from './cluster-names';
import type { TerraformModuleOptions } from './options';
import { printMoved, printRemoved, triggerNameOf } from './resources';

/** Stands where the namespace of a cdktf stack is not known. It is no valid address, so it cannot be overlooked. */
const UNKNOWN_NAMESPACE = '<NAMESPACE>';
const IMPORT_IDS = 'import_ids';

/** The name that a `CdktfBundle` gave the resource. There, a namespace was known at synth unless it was a token. */
function cdktfNameOf(item: Item, options: TerraformModuleOptions): string {
  const { subject, settings, patch } = item;
  const { namespace, addressPrefix = options.addressPrefix } = options.movedFrom ?? {};
  if (settings.own.address !== undefined) return settings.own.address;
  const { id } = subject;
  const nameIn = (within?: string): string =>
    addressOf(objectId(id.kind, id.group, id.name, within), addressPrefix, settings.hasGroupInAddress);
  if (namespace === false) return nameIn(id.namespace);
  if (hasOpenName(item)) return openAddressOf(id, addressPrefix, namespace ?? UNKNOWN_NAMESPACE);
  if (id.namespace !== undefined || !(patch || subject.namespaced)) return nameIn(id.namespace);
  return namespace === undefined ? nameIn().replace(/_(?=[^_]*$)/, `_${UNKNOWN_NAMESPACE}_`) : nameIn(namespace);
}

type Names = ReadonlyMap<PlannedResource, readonly string[]>;

function movedBlocks(all: Names, options: TerraformModuleOptions, within: string): string[] {
  return [...all].flatMap(([resource, names]) => {
    const { type, name, trigger } = resource;
    const old = cdktfNameOf(resource, options);
    if (within === '' && names.includes(old)) return [];
    // Two moves cannot end at one address, so this one ends where the module's own start.
    const moves = [printMoved(`${type}.${old}`, `${within}${type}.${names[0]}`)];
    for (const helper of resource.helpers.filter(({ isData, movedFrom }) => !isData && !movedFrom)) {
      const suffix = helper.name.slice(name.length);
      moves.push(printMoved(`${helper.type}.${old}${suffix}`, `${within}${helper.type}.${helper.name}`));
    }
    const keepsTrigger = trigger && triggerNameOf(resource) === name;
    return keepsTrigger
      ? [...moves, printMoved(`terraform_data.${old}`, `${within}terraform_data.${names[0]}`)]
      : moves;
  });
}

/** The module's own `removed` blocks do not reach the addresses that a cdktf stack left in the state. */
function removedBlocks(forgotten: readonly Forgotten[], options: TerraformModuleOptions, within: string): string[] {
  return forgotten.flatMap(({ item, type }) => {
    const old = cdktfNameOf(item, options);
    return within === '' && old === item.settings.address ? [] : printRemoved(`${type}.${old}`);
  });
}

/** A stack's state holds guards for which a module has its record. Forgetting one takes its provider configuration. */
function guardBlocks(resources: readonly PlannedResource[], options: TerraformModuleOptions): string[] {
  const hasIdentity = identityFinder(resources);
  return resources.flatMap((resource) => {
    if (!hasIdentity(resource) && !resource.subject.protect) return [];
    const inStack = { ...resource, settings: { ...resource.settings, address: cdktfNameOf(resource, options) } };
    const identity = hasIdentity(resource) ? [printRemoved(`terraform_data.${identityGuardName(inStack)}`)] : [];
    const { alias, marker } = protectionGuard(inStack, namesResourceType(options)) ?? {};
    if (!marker) return identity;
    const provider = printBlock({ header: 'provider "terraform"', attributes: { alias } });
    return [provider, ...identity, printRemoved(helperAddress(marker))];
  });
}

function importBlocks(resources: readonly PlannedResource[], within: string): string[] {
  return resources.flatMap(({ type, name, count, importId }) => {
    if (importId === undefined) return [];
    // The root cannot read the module's variables.
    const id = within !== '' && hasExpression(importId) ? interpolate(`${within}${IMPORT_IDS}["${name}"]`) : importId;
    return printBlock({ header: 'import', attributes: importArguments(`${within}${type}.${name}`, id, !!count) });
  });
}

/** The ids that depend on variables, for the root's `import` blocks. */
export function importOutputs(resources: readonly PlannedResource[], calledAs: string | false): Block[] {
  const ids = resources.flatMap(({ name, importId = '' }) => (hasExpression(importId) ? [[name, importId]] : []));
  if (calledAs === false || ids.length === 0) return [];
  const description = 'For the import blocks of the root module.';
  return [{ header: `output "${IMPORT_IDS}"`, attributes: { description, value: Object.fromEntries(ids) } }];
}

/** The blocks that take over from cdktf, and the `import` blocks. For a module that is called, they are samples to copy into the root. */
export function handoverFiles(
  resources: readonly PlannedResource[],
  names: Names,
  forgotten: readonly Forgotten[],
  options: TerraformModuleOptions,
  calledAs: string | false,
): Record<string, string> {
  const within = calledAs === false ? '' : `module.${calledAs}.`;
  const blocks = {
    'moved.tf':
      calledAs === false && !options.movedFrom
        ? []
        : [
            ...movedBlocks(names, options, within),
            ...removedBlocks(forgotten, options, within),
            ...guardBlocks(resources, options),
          ],
    'imports.tf': importBlocks(resources, within),
  };
  const files: Record<string, string> = {};
  for (const [name, list] of Object.entries(blocks)) {
    if (list.length === 0) continue;
    const text = list.join('\n');
    const notes = [
      ...(calledAs === false ? [] : [`Copy this file to ${name} in the root module, beside \`module "${calledAs}"\`.`]),
      ...(text.includes(UNKNOWN_NAMESPACE)
        ? [`Replace ${UNKNOWN_NAMESPACE} with the namespace that the cdktf stack used.`]
        : []),
    ];
    const heading = notes.map((note) => `# ${note}\n`).join('');
    files[calledAs === false ? name : `${name}.example`] = heading === '' ? text : `${heading}\n${text}`;
  }
  return files;
}
