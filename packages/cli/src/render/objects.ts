import { throwOnOptions, type BuildOptions, type Subject } from '@kubeloom/core/internal';
import { toYaml, type RenderFolderOptions } from '@kubeloom/manifests';
import {
  FOLDER_SHAPES,
  outputSubjects,
  setUpObjects,
  writeFolder,
  YAML,
  type Syntax,
} from '@kubeloom/manifests/internal';
import type { Input } from '../input/compiled';
import { fullTitleOf } from '../input/identity';
import { asUsage } from '../terminal/errors';
import { printableJson } from '../terminal/printable';
import type { Format, FormatOptions } from './format';
import { optionsFor } from './own-options';

/** What SOPS has encrypted was checked as a stand-in, and is written as it came. */
function restoreEncrypted(subjects: readonly Subject[], { encrypted }: Input): void {
  for (const subject of encrypted?.size ? subjects : []) {
    const written = encrypted?.get(fullTitleOf(subject.object));
    const { namespace } = subject.id;
    if (written) Object.assign(subject, { object: { ...written, metadata: { ...written.metadata, namespace } } });
  }
}

function builderOf(input: Input): Input['build'] {
  return (more: BuildOptions = {}) =>
    input.build({ ...more, checks: [({ subjects }) => restoreEncrypted(subjects, input), ...(more.checks ?? [])] });
}

export function folderOptions(input: Input, flags: FormatOptions): RenderFolderOptions {
  const options = optionsFor<RenderFolderOptions>(input, 'folder', flags, { syncWaves: flags.syncWaves });
  asUsage(() => throwOnOptions('The `folder` export', options, FOLDER_SHAPES));
  return options;
}

/** The objects themselves, as a folder or as one text. */
function objectFormat(syntax: Syntax, text: (objects: readonly object[]) => string): Format {
  return {
    files: (input, flags) => writeFolder(input.bundle.name, builderOf(input), folderOptions(input, flags), syntax),
    stream: {
      objects(input, flags) {
        // The export's `secrets` is about files. kubectl needs the values.
        const { namespace, release, inputs, syncWaves } = folderOptions(input, flags);
        const { allowSecrets, secrets = allowSecrets ? 'refuse' : 'include' } = flags;
        const options = { namespace, release, inputs, secrets, allowSecrets, syncWaves, isFolder: false };
        const built = builderOf(input)(setUpObjects(options));
        const { diagnostics } = built;
        const hasErrors = diagnostics.some(({ severity }) => severity === 'error');
        return { objects: hasErrors ? [] : outputSubjects(built, options).map(({ object }) => object), diagnostics };
      },
      text,
    },
  };
}

export const yaml = objectFormat(YAML, toYaml);

export const json = objectFormat({ extension: 'json', text: printableJson }, (items) =>
  printableJson({ apiVersion: 'v1', kind: 'List', items }),
);
