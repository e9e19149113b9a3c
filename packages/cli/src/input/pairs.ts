import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { INDEX, ownFiles } from '../output/folder-index';
import { UsageError } from '../terminal/errors';
import type { Terminal } from '../terminal/terminal';
import {
  compiled,
  compileManifests,
  loadInputs,
  pickOne,
  type CompiledInput,
  type Input,
  type InputOptions,
} from './compiled';
import { isModule } from './modules';

/** The two sides of one bundle. */
export interface Pair {
  /** Absent when each side is one bundle. */
  readonly bundle?: string;
  readonly old: CompiledInput;
  readonly next: CompiledInput;
}

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;

/**
 * What to compare. Several bundles are matched by name: with those of another module, or with the subfolders that
 * `render --out` gave them. A bundle that one side lacks is compared with nothing.
 */
export async function loadPairs(
  names: readonly [old: string, next: string],
  given: InputOptions & { readonly oldBundle?: string },
  terminal: Terminal,
): Promise<Pair[]> {
  const [oldOptions, newOptions] = [{ ...given, bundle: given.oldBundle ?? given.bundle }, given];
  const modules: (Input[] | undefined)[] = [];
  for (const [index, name] of names.entries())
    modules.push(isModule(name) ? await loadInputs(name, index === 0 ? oldOptions : newOptions, terminal) : undefined);
  const bundles = [...new Set(modules.flatMap((inputs) => inputs?.map(({ name }) => name) ?? []))];
  const areSeveral = modules.some((inputs) => inputs && inputs.length > 1);
  if (areSeveral && given.oldBundle !== undefined) pickOne(`${names[1]} exports several bundles.`, bundles);

  async function side(name: string, inputs: Input[] | undefined, options: InputOptions): Promise<Input[]> {
    if (inputs) return inputs;
    const wanted = areSeveral ? bundles : [options.bundle ?? []].flat();
    const subfolders = isFolder(name) ? wanted.filter((bundle) => isFolder(join(name, bundle))) : [];
    if (subfolders.length === 0) {
      if (areSeveral) pickOne(`Several bundles are exported, and ${name} has no subfolder for any of them.`, bundles);
      return loadInputs(name, options, terminal);
    }
    const found: Input[] = [];
    for (const bundle of new Set([...subfolders, ...(areSeveral ? renderedBundles(name) : [])]))
      for (const input of await loadInputs(join(name, bundle), options, terminal))
        found.push({ ...input, name: bundle });
    return found;
  }

  const [olds, nexts] = [await side(names[0], modules[0], oldOptions), await side(names[1], modules[1], newOptions)];
  const orNothing = (input: Input | undefined): CompiledInput =>
    input ? compiled(input) : compileManifests([], given);
  if (!areSeveral) return [{ old: orNothing(olds[0]), next: orNothing(nexts[0]) }];

  const byName = (inputs: readonly Input[]): Map<string, Input> => {
    const named = new Map(inputs.map((input) => [input.name, input]));
    if (named.size === inputs.length) return named;
    throw new UsageError('Two bundles of one module have the same name, so they cannot be matched.', [
      'Fix: Give each a name of its own, or export them as `{ staging, prod }`.',
    ]);
  };
  const [old, next] = [byName(olds), byName(nexts)];
  return [...new Set([...next.keys(), ...old.keys()])].map((bundle) => ({
    bundle,
    old: orNothing(old.get(bundle)),
    next: orNothing(next.get(bundle)),
  }));
}

/** The subfolders that `render --out` wrote, even for a bundle that is no longer exported. */
function renderedBundles(folder: string): string[] {
  return ownFiles(folder)
    .filter((path) => path.endsWith(`/${INDEX}`))
    .map((path) => dirname(path));
}
