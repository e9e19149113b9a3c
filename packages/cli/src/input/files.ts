import { isUtf8 } from 'node:buffer';
import { createReadStream, readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { reasonOf, UsageError } from '../errors';
import { MAX_BYTES, MAX_MIB } from './limits';
import { Source } from './source';
import { NOT_UTF8 } from './yaml/problems';

export const STDIN = '<stdin>';
const MANIFEST_FILE = /\.(ya?ml|json)$/i;

function unreadable(path: string, error: unknown): UsageError {
  return new UsageError(`Cannot read ${path}: ${reasonOf(error)}.`);
}

export function statOf(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** The YAML and JSON files in a folder and below it, by name. Hidden entries and `node_modules` are passed over. */
export function filesIn(folder: string, visited = new Set<string>()): string[] {
  let names: string[];
  try {
    const real = realpathSync(folder);
    if (visited.has(real)) return [];
    visited.add(real);
    names = readdirSync(folder).sort();
  } catch (error) {
    throw unreadable(folder, error);
  }
  return names
    .filter((name) => !name.startsWith('.') && name !== 'node_modules')
    .flatMap((name) => {
      const path = join(folder, name);
      const stat = MANIFEST_FILE.test(name) ? statOf(path) : statSync(path, { throwIfNoEntry: false });
      if (stat?.isDirectory()) return filesIn(path, visited);
      return stat?.isFile() && MANIFEST_FILE.test(name) ? [path] : [];
    });
}

/** Stops at the limit on size, so that a pipe with no end is refused too. */
export async function readBytes(file: string, stream?: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stream ?? createReadStream(file, { highWaterMark: 1 << 18 })) {
      if ((size += chunk.length) > MAX_BYTES) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw unreadable(file, error);
  }
  if (size <= MAX_BYTES) return Buffer.concat(chunks);
  throw new UsageError(`${file} is larger than ${MAX_MIB} MiB, which is the limit.`, [
    'Fix: Split it into several files.',
  ]);
}

export function sourceOf(file: string, bytes: Buffer): Source {
  const source = new Source(file, bytes.toString());
  if (isUtf8(bytes)) return source;
  const { line, column } = source.position(source.text.indexOf('\ufffd'));
  throw new UsageError(`${file}:${line}:${column}: ${NOT_UTF8.cause}`, [`Fix: ${NOT_UTF8.fix}`]);
}
