import { isData, typeOf, type Data, type Location, type Pointer } from '@kubeloom/core/internal';
import { documentsOf, readSource, sourceOf } from '@kubeloom/manifests/internal';
import type { Terminal } from '../terminal/terminal';
import { readStream, STDIN } from './manifests';

/** One document of a file of `--values`. */
export interface ValuesDocument {
  readonly file: string;
  readonly values: Data;
  locate(pointer: Pointer): Location;
}

/** Reads them as Helm does: by kubectl's rules for YAML. */
export async function readValues(files: readonly string[], terminal: Terminal): Promise<ValuesDocument[]> {
  const piped = files.includes('-') ? await readStream(terminal.io.stdin()) : undefined;
  return files
    .flatMap((file) => documentsOf(piped && file === '-' ? sourceOf(STDIN, piped) : readSource(file)))
    .map((document) => {
      const { value, source } = document;
      if (isData(value)) return { file: source.file, values: value, locate: (pointer) => document.position(pointer) };
      const fix = 'Give the values by name, as in `replicas: 3`, with a space after the colon.';
      return document.refuse([], { cause: `A file of values holds a map, and this is ${typeOf(value)}.`, fix });
    });
}
