import type { Check, Subject } from '@kubeloom/core/internal';
import { toYaml } from '@kubeloom/manifests';
import { checkNoSecretValues, folderFiles, holdsSecretValues } from '@kubeloom/manifests/internal';
import type { Input } from '../input/compiled';
import { fullTitleOf } from '../input/identity';
import { printableJson } from '../terminal/printable';
import type { Format, FormatOptions, Rendered } from './format';

function subjectsOf(input: Input, { secrets }: FormatOptions): Rendered<readonly Subject[]> {
  const asWritten = (subject: Subject): Subject => {
    const written = input.encrypted?.get(fullTitleOf(subject.object));
    const { namespace } = subject.id;
    return written
      ? { ...subject, object: { ...written, metadata: { ...written.metadata, ...(namespace && { namespace }) } } }
      : subject;
  };
  const refusal: Check = (scope, report) =>
    checkNoSecretValues(scope, (finding) => {
      if (finding.subject && holdsSecretValues(asWritten(finding.subject).object)) report(finding);
    });
  const { subjects, envPatches, diagnostics } = input.build({ checks: secrets === 'refuse' ? [refusal] : [] });
  return {
    output: subjects.map(asWritten).filter(({ object }) => secrets !== 'omit' || !holdsSecretValues(object)),
    diagnostics: [
      ...diagnostics,
      ...envPatches.map(({ name, target }) => ({
        code: 'render/env-patch-left-out',
        severity: 'warning' as const,
        message: `EnvPatch/${name} is not in this output: it changes ${target.kind}/${target.name}, which the bundle does not own.`,
        fix: 'Cdk8sBundle writes it as a file for `kubectl patch`, and CdktfBundle applies it.',
      })),
    ],
  };
}

/** The objects themselves, as a folder or as one text. */
function objectFormat(
  extension: string,
  file: (object: object) => string,
  text: (objects: readonly object[]) => string,
): Format {
  return {
    files(input, options) {
      const { output, diagnostics } = subjectsOf(input, options);
      const hasErrors = diagnostics.some(({ severity }) => severity === 'error');
      return { output: hasErrors ? {} : folderFiles(output, extension, file), diagnostics };
    },
    stream: {
      objects(input, options) {
        const { output, diagnostics } = subjectsOf(input, options);
        return { output: output.map(({ object }) => object), diagnostics };
      },
      text,
    },
  };
}

export const yaml = objectFormat('yaml', (object) => toYaml([object]), toYaml);

export const json = objectFormat('json', printableJson, (items) =>
  printableJson({ apiVersion: 'v1', kind: 'List', items }),
);
