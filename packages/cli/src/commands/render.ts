import { toYaml } from '@kubeloom/manifests';
import { diagnosticLines, isError, tally } from '../check/text';
import { compileInput } from '../input/compiled';
import { titleOf } from '../input/identity';
import { isSecret } from '../input/secrets';
import { printableJson } from '../terminal/printable';
import type { Terminal } from '../terminal/terminal';
import { someOf } from '../terminal/words';

export interface RenderOptions {
  readonly format: 'yaml' | 'json';
  readonly namespace?: string;
}

export async function runRender(name: string, options: RenderOptions, terminal: Terminal): Promise<number> {
  const input = await compileInput(name, options, terminal);
  terminal.warn(diagnosticLines(input));
  if (input.diagnostics.some(isError)) {
    terminal.warn([`Nothing was rendered: ${tally(input.diagnostics)}.`]);
    return 1;
  }

  const { objects, envPatches } = input.build;
  for (const { name: patch, target } of envPatches) {
    terminal.note(
      `EnvPatch/${patch} is not in this output: it changes ${target.kind}/${target.name}, which the bundle does not own. ` +
        'Cdk8sBundle writes it as a file for `kubectl patch`, and CdktfBundle applies it.',
    );
  }
  const secrets = objects.filter(isSecret).map(titleOf);
  if (secrets.length > 0)
    terminal.note(`The output holds the values of ${someOf(secrets)}. Keep it out of logs and git.`);
  terminal.emit(
    options.format === 'json' ? printableJson({ apiVersion: 'v1', kind: 'List', items: objects }) : toYaml(objects),
  );
  return 0;
}
