import { isDeepStrictEqual } from 'node:util';
import { holdsSecretValues, type Data } from '@kubeloom/core/adapter';
import { diagnosticLines, isError, tally } from '../check/text';
import { compiled, loadInputs, pickOne, type Input, type InputOptions } from '../input/compiled';
import { refuseUnusedFlags } from '../input/flags';
import { fullTitleOf, identityOf, titleOf } from '../input/identity';
import { isWithin } from '../output/same-file';
import type { FormatOptions, Rendered } from '../render/format';
import { formats, type FormatName } from '../render/formats';
import { writeOut } from '../render/out';
import { UsageError } from '../terminal/errors';
import type { Terminal } from '../terminal/terminal';
import { someOf } from '../terminal/words';

export interface RenderOptions extends InputOptions, Partial<FormatOptions> {
  readonly format: FormatName;
  readonly out?: string;
  readonly check?: boolean;
}

export async function runRender(name: string, options: RenderOptions, terminal: Terminal): Promise<number> {
  const { out } = options;
  const { files, stream } = formats[options.format]();
  refuseFlagsOfOtherFormats(options);
  refuseUnusedFlags([name], options);
  if (out === undefined) {
    if (options.check || !stream)
      throw new UsageError(`${stream ? '--check' : `--format ${options.format}`} works on a folder.`, [
        'Fix: Add --out DIR.',
      ]);
    const inputs = await loadInputs(name, { ...options, isForOutput: true }, terminal);
    const lists = renderEach(inputs, (input) => stream.objects(input, { secrets: 'include', ...options }), terminal);
    if (!lists) return 1;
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
  const flags = { secrets: 'refuse', isSecretsDefault: !options.secrets, ...options } as const;
  const folders = renderEach(inputs, (input) => files(input, flags), terminal);
  return folders ? writeOut(folders, { ...options, out }, terminal) : 1;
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

/** Each bundle's output by its name, or nothing if any has an error. */
function renderEach<T>(
  inputs: readonly Input[],
  render: (input: Input) => Rendered<T>,
  terminal: Terminal,
): [string, T][] | undefined {
  const results = inputs.map((input) => {
    const { output, diagnostics } = render(input);
    const report = compiled(input, diagnostics);
    terminal.warn(diagnosticLines(report));
    return { name: input.name, output, found: report.diagnostics };
  });
  const found = results.flatMap((result) => result.found);
  if (!found.some(isError)) return results.map(({ name, output }) => [name, output]);
  terminal.warn([`Nothing was rendered: ${tally(found)}.`]);
  return undefined;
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
