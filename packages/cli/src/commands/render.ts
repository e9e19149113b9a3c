import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import {
  Approvals,
  checkApprovals,
  DESTRUCTIVE,
  holdsSecretValues,
  titleOf as titleOfId,
  type Data,
  type Files,
} from '@kubeloom/core/internal';
import { causesOf } from '../check/causes';
import { diagnosticLines, isError, tally } from '../check/text';
import { allowedSecrets } from '../input/allowed-secrets';
import { compiled, loadInputs, pickOne, type Input, type InputOptions } from '../input/compiled';
import { refuseUnusedFlags } from '../input/flags';
import { fullTitleOf, identityOf, titleOf } from '../input/identity';
import { recover } from '../output/apply';
import { isWithin } from '../output/same-file';
import type { FormatOptions, Rendered } from '../render/format';
import { formats, type FormatName } from '../render/formats';
import { layoutOf } from '../render/layout';
import { writeOut } from '../render/out';
import { asUsage, UsageError } from '../terminal/errors';
import type { Terminal } from '../terminal/terminal';
import { someOf } from '../terminal/words';

export interface RenderOptions extends InputOptions, FormatOptions {
  readonly format: FormatName;
  readonly out?: string;
  readonly check?: boolean;
  readonly allowSecret?: readonly string[];
}

export async function runRender(name: string, options: RenderOptions, terminal: Terminal): Promise<number> {
  const { out } = options;
  const { files, stream } = formats[options.format]();
  refuseFlagsOfOtherFormats(options);
  refuseUnusedFlags([name], options);
  asUsage(() => checkApprovals(options.allowDestroy));
  if (out === undefined) {
    if (options.check || options.allowDestroy || !stream) {
      const flag = !stream ? `--format ${options.format}` : options.check ? '--check' : '--allow-destroy';
      throw new UsageError(`${flag} works on a folder.`, ['Fix: Add --out DIR.']);
    }
    const inputs = await loadInputs(name, { ...options, isForOutput: true }, terminal);
    const allowed = allowedSecrets(inputs, options.allowSecret);
    const results = inputs.map((input) => ({ input, ...stream.objects(input, { ...options, ...allowed(input) }) }));
    if (reportsErrors(results, terminal)) return 1;
    const lists = results.map(({ input, objects }) => [input.name, objects] as const);
    const objects = together(name, lists);
    if (lists.length > 1)
      terminal.note(`The output holds all of ${someOf(lists.map(([bundle]) => bundle))}. To pick one, add --bundle.`);
    const secrets = objects.filter((object) => holdsSecretValues(object)).map(titleOf);
    if (secrets.length > 0)
      terminal.note(`The output holds the values of ${someOf(secrets)}. Keep it out of logs and git.`);
    terminal.emit(stream.text(objects));
    return 0;
  }

  if (out === '' || out === '-')
    throw new UsageError('--out needs a folder.', ['Fix: To print to standard output, remove --out.']);
  if (name !== '-' && isWithin(out, name))
    throw new UsageError(`${out} is part of the input, so each run would read what the last one wrote.`, [
      `Fix: Name a folder outside ${name}.`,
    ]);
  const inputs = await loadInputs(name, { ...options, isForOutput: true }, terminal);
  const encrypted = inputs.flatMap((input) => [...(input.encrypted?.keys() ?? [])]);
  if (!stream && encrypted.length > 0)
    throw new UsageError(`--format ${options.format} cannot carry what SOPS has encrypted: ${someOf(encrypted)}.`, [
      'Fix: Leave those files out of the input, and apply them as you do now.',
    ]);
  if (!options.check) recover(out);
  const layout = layoutOf(out, inputs, options.bundle);
  const allowed = allowedSecrets(inputs, options.allowSecret);
  const drafts = layout.places.map(({ input, path, replaced }) => {
    const rendered = files(input, { ...options, ...allowed(input), allowDestroy: [], previous: replaced.files });
    const unapproved = rendered.unapproved.map((loss) => ({ ...loss, bundle: input.name }));
    return { input, stage: path, ...rendered, unapproved };
  });
  refuseToReplaceValues(out, drafts, options.values);
  const [first, second] = inputs as [Input, Input?];
  const ofPaths = layout.losses.map((loss) => ({ ...loss, bundle: second ? loss.id.name : first.name }));
  // The flags are judged here, where the namesakes of every bundle are known.
  // `--check` writes nothing, and a folder that would lose something is out of date.
  const approvals = new Approvals(options.check ? ['all'] : (options.allowDestroy ?? []), [
    ...ofPaths,
    ...drafts.flatMap(({ unapproved }) => unapproved),
  ]);
  const results = drafts.map((draft) => {
    const others = draft.diagnostics.filter(({ code }) => code !== DESTRUCTIVE);
    return { ...draft, diagnostics: [...others, ...approvals.refusalsOf(draft.unapproved)] };
  });
  const ofFolder = { input: first, stage: '', diagnostics: approvals.refusalsOf(ofPaths) };
  if (reportsErrors([ofFolder, ...results], terminal)) return 1;
  for (const { stage, losses } of [{ stage: '', losses: layout.losses }, ...results])
    for (const { id, message } of losses) {
      const title = titleOfId(id) + (stage && ` (${stage})`);
      terminal.note(`${options.check ? 'Needs --allow-destroy' : 'Approved'}: ${title}. ${message}`);
    }
  return writeOut(layout, results, { ...options, out }, terminal);
}

/** A chart has a `values.yaml` of its own. */
function refuseToReplaceValues(
  out: string,
  results: readonly { stage: string; files: Files }[],
  values: readonly string[] = [],
): void {
  for (const file of values.filter((each) => isWithin(each, out))) {
    if (results.some(({ stage, files }) => Object.keys(files).some((path) => isWithin(file, join(out, stage, path)))))
      throw new UsageError(`${file} is one of the files that this render writes.`, [
        `Fix: Keep the values outside ${out}.`,
      ]);
  }
}

function refuseFlagsOfOtherFormats(options: RenderOptions): void {
  const { format, syncWaves, chartName, chartVersion, appVersion, resourceType } = options;
  if (syncWaves && !formats[format]().stream)
    throw new UsageError(`--format ${format} has no sync waves.`, ['Fix: Remove --sync-waves.']);
  if (format !== 'helm' && (chartName ?? chartVersion ?? appVersion) !== undefined)
    throw new UsageError('--chart-name, --chart-version and --app-version are for a chart.', [
      'Fix: Add --format helm.',
    ]);
  if (resourceType && format !== 'terraform')
    throw new UsageError('--resource-type is for a Terraform module.', ['Fix: Add --format terraform.']);
}

/** Prints the diagnostics of each bundle, and tells whether any is an error. */
function reportsErrors(results: readonly (Rendered & { input: Input; stage?: string })[], terminal: Terminal): boolean {
  const reports = results.map(({ input, diagnostics, stage = results.length > 1 ? input.name : '' }) => {
    const report = compiled(input, diagnostics);
    return { input: report, found: report.diagnostics, bundle: stage || undefined };
  });
  const causes = causesOf(reports);
  terminal.warn(diagnosticLines(causes));
  if (causes.some(isError)) terminal.warn([`Nothing was rendered: ${tally(causes)}.`]);
  return causes.some(isError);
}

/** Bundles that disagree about an object are alternatives, and cannot go to one cluster. */
function together(file: string, lists: readonly (readonly [string, readonly Data[]])[]): readonly Data[] {
  if (lists.length === 1) return lists.flatMap(([, objects]) => objects);
  const byIdentity = new Map<string, Data>();
  for (const object of lists.flatMap(([, objects]) => objects)) {
    const earlier = byIdentity.get(identityOf(object));
    if (earlier && !isDeepStrictEqual(earlier, object))
      pickOne(
        `${file} exports several bundles that each have their own ${fullTitleOf(object)}.`,
        lists.map(([name]) => name),
      );
    byIdentity.set(identityOf(object), object);
  }
  return [...byIdentity.values()];
}
