// Where in `--out` each bundle goes. Argo CD, Flux and Terraform are pointed at those paths, so none moves unasked.
import { basename, dirname, join, resolve } from 'node:path';
import { groupBy, RECORD, type Loss } from '@kubeloom/core/internal';
import type { Input } from '../input/compiled';
import { entryAt, previousIn, type Previous } from '../output/previous';
import { UsageError } from '../terminal/errors';
import { someOf } from '../terminal/words';

export interface Place {
  readonly input: Input;
  /** Its subfolder, or `''` for the folder itself. */
  readonly path: string;
  /** What it replaces, which is elsewhere if it moves. */
  readonly replaced: Previous;
}

export interface Layout {
  readonly places: readonly Place[];
  /** What is in the folder itself, under `''`, and in each subfolder that is or was a bundle's. */
  readonly previous: ReadonlyMap<string, Previous>;
  /** Of the paths that would be emptied, or given to another bundle. */
  readonly losses: readonly Loss[];
}

const FOLDER_NAME = /^\w([\w .-]*\w)?$/;

function refuseUnfit(paths: readonly string[]): void {
  // Some file systems do not tell upper case from lower.
  const namesakes = groupBy(paths, (path) => path.toLowerCase());
  const unfit = paths.filter((path) => !FOLDER_NAME.test(path) || namesakes.get(path.toLowerCase())?.length !== 1);
  if (unfit.length === 0) return;
  throw new UsageError(
    `Each bundle needs a subfolder, and these names are not unique or cannot be folder names: ${someOf(unfit)}.`,
    ['Fix: Give each bundle a name of its own, of letters, digits and hyphens, or export them as `{ staging, prod }`.'],
  );
}

function emptied(out: string, path: string, { entries, owner }: Previous, name: string): Loss {
  const valuable = entries.filter(({ holds, protect, left }) => !left && (holds ?? protect));
  const among =
    valuable.length === 0 ? '' : `, among them ${someOf(valuable.map(({ kind, name }) => `${kind}/${name}`))}`;
  const effect = `Whatever deploys ${join(out, path)} would then delete its objects${among}.`;
  if (path !== '')
    return {
      id: { kind: 'Bundle', name: path },
      message: `No bundle goes into ${join(out, path)} any more. ${effect}`,
    };
  return {
    id: { kind: 'Bundle', name: owner?.bundle ?? name },
    message: `There are now several bundles, so the one in ${out} moves to a subfolder. ${effect}`,
    fix: `To keep its path, render it alone with --bundle, and the others into another folder.`,
  };
}

/** Stages often share a bundle's name, so only the folder above can tell that `--bundle` and `--out` name two of them. */
function mixedUp(out: string, { name }: Input): Loss[] {
  const [parent, stage] = [dirname(resolve(out)), basename(resolve(out))];
  const stages = stage !== name && entryAt(parent, RECORD) ? previousIn(parent).stages : [];
  if (!stages.includes(stage) || !stages.includes(name)) return [];
  const message = `${out} holds the bundle "${stage}", which this would replace with "${name}".`;
  return [{ id: { kind: 'Bundle', name: stage }, message, fix: `Give --out ${join(dirname(out), name)}.` }];
}

/** The subfolder that a bundle has already. Its name can change with the bundles beside it, and its path must not. */
export function stageOf(
  { name, aliases = [] }: Input,
  all: readonly Input[],
  stages: readonly string[],
): string | undefined {
  const free = aliases.filter((alias) => all.every((other) => other.name !== alias));
  return [name, ...free].find((path) => stages.includes(path));
}

export function layoutOf(out: string, inputs: readonly Input[], picked: string | undefined): Layout {
  const root = previousIn(out);
  if (picked !== undefined && root.stages.length > 0)
    throw new UsageError(`${out} holds several bundles, and rendering one into it would remove the others.`, [
      `Fix: Remove --bundle, or name the bundle's own folder, as in --out ${join(out, picked)}.`,
    ]);
  const isAlone = inputs.length === 1 && root.stages.length === 0;
  const paths = inputs.map((input) => (isAlone ? '' : (stageOf(input, inputs, root.stages) ?? input.name)));
  refuseUnfit(paths.filter(Boolean));
  const previous = new Map([['', root]]);
  for (const path of new Set([...root.stages, ...paths.filter(Boolean)])) {
    // This refuses a link, which leads to someone else's files.
    entryAt(out, `${path}/${RECORD}`);
    previous.set(path, previousIn(join(out, path)));
  }
  const left = [...previous].filter(([path, { format }]) => format !== undefined && !paths.includes(path));
  const places = inputs.map((input, index): Place => {
    const path = paths[index] as string;
    const there = previous.get(path) as Previous;
    // Its deployment may follow it, and must still find what the old path knew of its state.
    const [source, other] = left.filter(([, { owner }]) => owner?.bundle === input.bundle.name);
    return { input, path, replaced: there.format === undefined && source && !other ? source[1] : there };
  });
  const [first] = inputs as [Input];
  const losses = left.map(([path, there]) => emptied(out, path, there, first.name));
  return { places, previous, losses: picked === undefined ? losses : [...losses, ...mixedUp(out, first)] };
}
