import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { ManifestError, reasonOf } from '../report/error';
import { MAX_BYTES, MAX_MIB } from '../yaml/limits';
import { NOT_UTF8 } from '../yaml/problems';
import { Source } from '../yaml/source';

const MANIFEST_FILE = /\.(ya?ml|json)$/i;

function reading<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new ManifestError(`Cannot read ${path}: ${reasonOf(error)}.`);
  }
}

export const statOf = (path: string): Stats => reading(path, () => statSync(path));

export const readBytes = (file: string): Buffer => reading(file, () => readFileSync(file));

/** The YAML and JSON files in a folder and below it, by name. Hidden entries and `node_modules` are skipped. */
export function filesIn(folder: string, visited = new Set<string>()): string[] {
  const real = reading(folder, () => realpathSync(folder));
  if (visited.has(real)) return [];
  visited.add(real);
  return reading(folder, () => readdirSync(folder))
    .sort()
    .filter((name) => !name.startsWith('.') && name !== 'node_modules')
    .flatMap((name) => {
      const path = join(folder, name);
      const stat = MANIFEST_FILE.test(name) ? statOf(path) : statSync(path, { throwIfNoEntry: false });
      if (stat?.isDirectory()) return filesIn(path, visited);
      return stat?.isFile() && MANIFEST_FILE.test(name) ? [path] : [];
    });
}

export function readSource(file: string): Source {
  return sourceOf(file, readBytes(file));
}

export function sourceOf(file: string, bytes: Buffer): Source {
  if (bytes.length > MAX_BYTES)
    throw new ManifestError(
      `${file} is larger than ${MAX_MIB} MiB, which is the limit.`,
      'Split it into several files.',
    );
  const source = new Source(file, bytes.toString());
  if (isUtf8(bytes)) return source;
  throw new ManifestError(NOT_UTF8.cause, NOT_UTF8.fix, source.position(source.text.indexOf('\ufffd')));
}
