import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { RECORD, type BuildOptions, type Entry } from '@kubeloom/core/internal';
import { compiled, compileManifests, loadInputs, pickOne, type Input, type InputOptions } from '../input/compiled';
import { isModule } from '../input/modules';
import { isFolder, previousIn, type Previous } from '../output/previous';
import { stageOf } from '../render/layout';
import { folderOptions } from '../render/objects';
import { UsageError } from '../terminal/errors';
import type { Terminal } from '../terminal/terminal';
import { readerOf, renderedSides } from './sides/rendered';
import type { Pair, Side } from './sides/types';

/** One bundle of one side. A module or a chart is not loaded as an input. */
interface Loaded {
  readonly name: string;
  readonly input?: Input;
  readonly rendered?: Previous | undefined;
}

type Options = InputOptions & { readonly oldBundle?: string };

const renderedAt = (path: string): Previous | undefined =>
  isFolder(path) && existsSync(join(path, RECORD)) ? previousIn(path) : undefined;

async function load(path: string, name: string, options: Options, terminal: Terminal): Promise<Loaded> {
  const rendered = renderedAt(path);
  if (rendered && readerOf(rendered)) return { name, rendered };
  const [input] = await loadInputs(path, options, terminal);
  return { name, input, rendered };
}

function sideOf({ input, rendered }: Partial<Loaded> = {}, options: Options, recorded?: readonly Entry[]): Side {
  if (!input) return Object.assign(compileManifests([], options), { source: 'manifests' } as const);
  const omitted = rendered?.owner?.omitted;
  if (!input.exports)
    return Object.assign(compiled(input), { source: rendered ? 'rendered folder' : 'manifests', omitted } as const);
  const { namespace, release, inputs, syncWaves } = folderOptions(input, {});
  const protectedBefore = recorded?.filter(({ protect }) => protect);
  const asFolder = {
    ...input,
    options: { ...input.options, release },
    build: (more?: BuildOptions) => input.build({ namespace, release, inputs, protectedBefore, ...more }),
  };
  return Object.assign(compiled(asFolder), { source: 'module', syncWaves } as const);
}

function pairOf(old: Loaded | undefined, next: Loaded | undefined, options: Options): Pair {
  if (next && !next.input)
    throw new UsageError('NEW is a Terraform module or a chart, which holds no manifests.', [
      'Fix: Give it as OLD, and the model as NEW.',
    ]);
  const reader = old?.rendered && readerOf(old.rendered);
  if (old?.rendered && reader) return renderedSides(old.rendered, reader, next?.input, options);
  const recorded = old?.rendered?.entries;
  return { old: sideOf(old, options), next: sideOf(next, options, recorded), recorded };
}

/**
 * What to compare. Several bundles are matched by name: with those of another module, or with the subfolders that
 * `render --out` gave them. A bundle that one side lacks is compared with nothing.
 */
export async function loadPairs(
  names: readonly [old: string, next: string],
  given: Options,
  terminal: Terminal,
): Promise<Pair[]> {
  const options = [{ ...given, bundle: given.oldBundle ?? given.bundle }, given] as const;
  const stages = names.flatMap((name) => renderedAt(name)?.stages ?? []);
  const modules: (Loaded[] | undefined)[] = [];
  for (const [index, name] of names.entries()) {
    const inputs = isModule(name) ? await loadInputs(name, options[index] as Options, terminal) : undefined;
    modules.push(inputs?.map((input) => ({ name: stageOf(input, inputs, stages) ?? input.name, input })));
  }
  const bundles = [...new Set(modules.flatMap((loaded) => loaded?.map(({ name }) => name) ?? []))];
  const areSeveral =
    modules.some((loaded) => loaded && loaded.length > 1) ||
    (stages.length > 0 && options[0].bundle === undefined && bundles.length > 0);
  if (areSeveral && given.oldBundle !== undefined) pickOne(`${names[1]} exports several bundles.`, bundles);

  async function side(index: 0 | 1): Promise<Loaded[]> {
    const [name, own] = [names[index], options[index]];
    if (modules[index]) return modules[index];
    const wanted = areSeveral ? [...bundles, ...stages] : [own.bundle ?? []].flat();
    const subfolders = isFolder(name) ? [...new Set(wanted)].filter((bundle) => isFolder(join(name, bundle))) : [];
    if (subfolders.length === 0) {
      if (areSeveral) pickOne(`Several bundles are exported, and ${name} has no subfolder for any of them.`, bundles);
      return [await load(name, '', own, terminal)];
    }
    const found: Loaded[] = [];
    for (const bundle of subfolders) found.push(await load(join(name, bundle), bundle, own, terminal));
    return found;
  }

  const [olds, nexts] = [await side(0), await side(1)];
  if (!areSeveral) return [pairOf(olds[0], nexts[0], given)];
  const byName = (loaded: readonly Loaded[]): Map<string, Loaded> => {
    const named = new Map(loaded.map((each) => [each.name, each]));
    if (named.size === loaded.length) return named;
    throw new UsageError('Two bundles of one module have the same name, so they cannot be matched.', [
      'Fix: Give each a name of its own, or export them as `{ staging, prod }`.',
    ]);
  };
  const [old, next] = [byName(olds), byName(nexts)];
  return [...new Set([...next.keys(), ...old.keys()])].map((bundle) => ({
    bundle,
    ...pairOf(old.get(bundle), next.get(bundle), given),
  }));
}
