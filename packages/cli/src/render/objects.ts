import type { Build, Subject } from '@kubeloom/core/adapter';
import { toYaml } from '@kubeloom/manifests';
import {
  folderFiles,
  outputChecks,
  outputSubjects,
  YAML,
  type OutputOptions,
  type Syntax,
} from '@kubeloom/manifests/internal';
import type { Input } from '../input/compiled';
import { fullTitleOf } from '../input/identity';
import { printableJson } from '../terminal/printable';
import type { Format } from './format';

/** What SOPS has encrypted was checked as a stand-in, and is written as it came. */
function restoreEncrypted(subjects: readonly Subject[], { encrypted }: Input): void {
  for (const subject of encrypted?.size ? subjects : []) {
    const written = encrypted?.get(fullTitleOf(subject.object));
    const { namespace } = subject.id;
    if (written) Object.assign(subject, { object: { ...written, metadata: { ...written.metadata, namespace } } });
  }
}

function built(input: Input, options: OutputOptions): Build {
  const { checks, codes } = outputChecks(options);
  return input.build({ codes, checks: [({ subjects }) => restoreEncrypted(subjects, input), ...checks] });
}

const hasErrors = ({ diagnostics }: Build): boolean => diagnostics.some(({ severity }) => severity === 'error');

/** The objects themselves, as a folder or as one text. */
function objectFormat(syntax: Syntax, text: (objects: readonly object[]) => string): Format {
  return {
    files(input, given) {
      const options = { ...given, isFolder: true };
      const build = built(input, options);
      const output = hasErrors(build) ? {} : folderFiles(outputSubjects(build, options), build, syntax);
      return { output, diagnostics: build.diagnostics };
    },
    stream: {
      objects(input, given) {
        const options = { ...given, isFolder: false };
        const build = built(input, options);
        const output = hasErrors(build) ? [] : outputSubjects(build, options).map(({ object }) => object);
        return { output, diagnostics: build.diagnostics };
      },
      text,
    },
  };
}

export const yaml = objectFormat(YAML, toYaml);

export const json = objectFormat({ extension: 'json', text: printableJson }, (items) =>
  printableJson({ apiVersion: 'v1', kind: 'List', items }),
);
