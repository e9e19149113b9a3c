/** Terraform allows `import` blocks only in the root module, and only the root can move a resource into a module. */
import type { Forgotten } from '../plan/forgotten';
import { addressOf } from '../plan/settings';
import type { Item, PlannedResource } from '../plan/types';
import { hasExpression, interpolate } from '../syntax/template';
import { printBlock, type Block } from './hcl';
import type { TerraformModuleOptions } from './options';
import { printMoved, printRemoved, triggerNameOf } from './resources';

/** Stands where the namespace of a cdktf stack is not known. It is no valid address, so it cannot be overlooked. */
const UNKNOWN_NAMESPACE = '<NAMESPACE>';
const IMPORT_IDS = 'import_ids';

/** The name that a `CdktfBundle` gave the resource. There, every namespace was known at synth. */
function cdktfNameOf({ subject, settings, patch }: Item, options: TerraformModuleOptions): string {
  const { namespace, addressPrefix = options.addressPrefix } = options.movedFrom ?? {};
  if (settings.own.address !== undefined) return settings.own.address;
  const { id } = subject;
  const nameIn = (within?: string): string =>
    addressOf({ ...id, namespace: within }, addressPrefix, settings.hasGroupInAddress);
  if (id.namespace !== undefined || !(patch || subject.namespaced)) return nameIn(id.namespace);
  return namespace === undefined ? nameIn().replace(/_(?=[^_]*$)/, `_${UNKNOWN_NAMESPACE}_`) : nameIn(namespace);
}

function movedBlocks(resources: readonly PlannedResource[], options: TerraformModuleOptions, within: string): string[] {
  return resources.flatMap((resource) => {
    const { type, name, trigger, movedFrom } = resource;
    const old = cdktfNameOf(resource, options);
    if (within === '' && old === name) return [];
    // Two moves cannot end at one address, so this one ends where that of `renamedFrom` starts.
    const moves = [printMoved(`${type}.${old}`, within + (movedFrom ?? `${type}.${name}`))];
    const keepsTrigger = trigger && triggerNameOf(resource) === name;
    return keepsTrigger ? [...moves, printMoved(`terraform_data.${old}`, `${within}terraform_data.${name}`)] : moves;
  });
}

/** The module's own `removed` blocks do not reach the addresses that a cdktf stack left in the state. */
function removedBlocks(forgotten: readonly Forgotten[], options: TerraformModuleOptions, within: string): string[] {
  return forgotten.flatMap(({ item, type }) => {
    const old = cdktfNameOf(item, options);
    return within === '' && old === item.settings.address ? [] : printRemoved(`${type}.${old}`);
  });
}

function importBlocks(resources: readonly PlannedResource[], within: string): string[] {
  return resources.flatMap(({ type, name, importId }) => {
    if (importId === undefined) return [];
    // The root cannot read the module's variables.
    const id = within !== '' && hasExpression(importId) ? interpolate(`${within}${IMPORT_IDS}["${name}"]`) : importId;
    return printBlock({ header: 'import', attributes: { to: interpolate(`${within}${type}.${name}`), id } });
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
  forgotten: readonly Forgotten[],
  options: TerraformModuleOptions,
  calledAs: string | false,
): Record<string, string> {
  const within = calledAs === false ? '' : `module.${calledAs}.`;
  const blocks = {
    'moved.tf':
      calledAs === false && !options.movedFrom
        ? []
        : [...movedBlocks(resources, options, within), ...removedBlocks(forgotten, options, within)],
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
