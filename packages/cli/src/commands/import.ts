import { existsSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import type { Definition } from '@kubeloom/core';
import { isCustom } from '@kubeloom/manifests/internal';
import { UsageError } from '../terminal/errors';
import { importManifests } from '../import';
import { readOptions } from '../input/compiled';
import { coreSpecifierAt } from '../input/core';
import { readManifests, requireObjects, type Manifest } from '../input/manifests';
import { isModule } from '../input/modules';
import { refuseToOverwriteInput } from '../output/same-file';
import { refuseToOverwrite, writeWhole } from '../output/write-file';
import { hasData, isSecret } from '../input/secrets';
import type { Terminal } from '../terminal/terminal';

export interface ImportOptions {
  readonly output?: string;
  readonly namespace?: string;
  readonly includeSecrets?: boolean;
  readonly restartOnChange?: boolean;
  readonly dropHelmLabels?: boolean;
  readonly definitions?: readonly Definition[];
  readonly force?: boolean;
  readonly crds?: readonly string[];
}

const OWNER_ONLY = 0o600;

export async function runImport(
  inputs: readonly string[],
  options: ImportOptions,
  terminal: Terminal,
): Promise<number> {
  const { namespace, includeSecrets = false, force } = options;
  const output = options.output === '-' ? undefined : options.output;
  const module = inputs.find(isModule);
  if (module) throw new UsageError(`${module} is already a module, and import reads manifests.`);
  if (output !== undefined) refuseToOverwriteInput(output, [...inputs, ...(options.crds ?? [])]);
  const keepExisting = (): void =>
    void (output !== undefined && !force && existsSync(output) && refuseToOverwrite(output));
  keepExisting();

  const manifests = requireObjects(await readManifests(inputs, { ...readOptions(terminal), includeSecrets }), inputs);
  if (!includeSecrets) manifests.forEach(refuseBrokenSecret);
  const { source, summary } = await importManifests(manifests, {
    namespace,
    includeSecrets,
    definitions: options.definitions,
    restartOnChange: options.restartOnChange,
    dropHelmLabels: options.dropHelmLabels,
    coreSpecifier: coreSpecifierAt(output ?? 'bundle.ts') ?? '@kubeloom/core',
    bundleName: bundleName(output ?? inputs.find((input) => input !== '-')),
    onProgress: terminal.progress('Importing'),
  });

  // The work above may have taken long enough for the file to appear.
  keepExisting();
  if (output === undefined) terminal.emit(source);
  else
    writeWhole(
      output,
      source,
      includeSecrets && manifests.some(({ object }) => isSecret(object)) ? OWNER_ONLY : undefined,
    );
  terminal.warn(output === undefined ? summary : [...summary, `Wrote ${output}.`]);
  return 0;
}

/** Only a real Secret can be referred to as existing. Anything else would be written out whole. */
function refuseBrokenSecret({ object, file, line }: Manifest): void {
  if (!isSecret(object) || (object.apiVersion === 'v1' && object.kind === 'Secret')) return;
  if (isCustom(object) && 'spec' in object && !hasData(object)) return;
  throw new UsageError(
    `${file}:${line}: This looks like a Secret, but is not \`kind: Secret\` of \`apiVersion: v1\`.`,
    ['Fix: Correct those two fields. To write it into the module as it is, with its values, add --include-secrets.'],
  );
}

function bundleName(file: string | undefined): string {
  const stem = file === undefined ? '' : basename(resolve(file), extname(file));
  return (
    stem
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'imported'
  );
}
