import { TYPES_SIGNATURE, typesModule, type TypesModule } from '@kubeloom/crds/internal';
import { coreSpecifierAt } from '../input/core';
import { loadDefinitions } from '../input/definitions';
import { refuseToOverwriteInput } from '../output/same-file';
import { isSomeoneElses, refuseToOverwrite, writeWhole } from '../output/write-file';
import { UsageError } from '../terminal/errors';
import type { Terminal } from '../terminal/terminal';
import { count } from '../terminal/words';

export interface TypesOptions {
  readonly output?: string;
  readonly force?: boolean;
}

export async function runTypes(inputs: readonly string[], options: TypesOptions, terminal: Terminal): Promise<number> {
  const output = options.output === '-' ? undefined : options.output;
  if (output !== undefined && /\.(?:ya?ml|json|[cm]?js|d\.[cm]?ts)$/i.test(output)) {
    throw new UsageError(`types writes a TypeScript module, and ${output} has another extension.`, [
      'Fix: Name a .ts file.',
    ]);
  }
  if (output !== undefined) refuseToOverwriteInput(output, inputs);
  if (output !== undefined && !options.force && isSomeoneElses(output, TYPES_SIGNATURE)) refuseToOverwrite(output);

  const definitions = await loadDefinitions(inputs, terminal);
  const core = coreSpecifierAt(output ?? 'kinds.ts') ?? '@kubeloom/core';
  const module = typesModule(definitions, core);
  if (output === undefined) terminal.emit(module.source);
  else writeWhole(output, module.source);
  const written = output === undefined ? [] : [`Wrote ${count(module.kinds.length, 'kind')} to ${output}.`];
  terminal.warn([...notes(module), ...written]);
  return 0;
}

function notes({ kinds, unserved }: TypesModule): string[] {
  return [
    ...kinds
      .filter(({ renamed }) => renamed)
      .map(
        ({ crd, functionName }) =>
          `The function for ${crd.kind}.${crd.group} is ${functionName}: its own name is taken.`,
      ),
    ...unserved.map(({ kind, group }) => `There is no function for ${kind}.${group}: none of its versions is served.`),
  ];
}
