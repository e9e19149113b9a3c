import { extname } from 'node:path';
import { reportErrors } from '../check/text';
import { UsageError } from '../terminal/errors';
import { drawPicture, SIGNATURE } from '../graph/picture';
import { sheetsOf } from '../graph/sheets';
import { compileInputs, type InputOptions } from '../input/compiled';
import { refuseUnusedFlags } from '../input/flags';
import { refuseToOverwriteInput } from '../output/same-file';
import { isSomeoneElses, refuseToOverwrite, writeWhole } from '../output/write-file';
import type { Terminal } from '../terminal/terminal';

export interface GraphOptions extends InputOptions {
  readonly output?: string;
  readonly force?: boolean;
}

export async function runGraph(name: string, options: GraphOptions, terminal: Terminal): Promise<number> {
  const output = options.output === '-' ? undefined : options.output;
  if (output !== undefined && !['.svg', ''].includes(extname(output).toLowerCase()))
    throw new UsageError(`graph writes only SVG, and ${output} has another extension.`, ['Fix: Name a .svg file.']);
  if (output !== undefined) refuseToOverwriteInput(output, [name, ...(options.values ?? [])]);
  if (output !== undefined && !options.force && isSomeoneElses(output, SIGNATURE)) refuseToOverwrite(output);

  refuseUnusedFlags([name], options);
  const inputs = await compileInputs(name, options, terminal);
  const picture = await drawPicture(
    inputs.flatMap(({ name: bundle, build, switches }) =>
      sheetsOf(build, switches).map((sheet) => Object.assign(sheet, inputs.length > 1 && { bundle })),
    ),
    terminal.progress('Drawing'),
  );
  if (output === undefined) terminal.emit(picture);
  else writeWhole(output, picture);
  return reportErrors(name, inputs, terminal);
}
