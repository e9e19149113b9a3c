import { UsageError } from '../terminal/errors';
import type { Manifest } from '../input/manifests';
import { printModule, sourceOf } from './code/module';
import { placeOf, readEntries } from './read/entries';
import type { Entry } from './read/entry';
import { summarize } from './summary';
import { verify } from './verify';
import { bundleCode } from './write';

export interface ImportOptions {
  /** For objects that name none, and the bundle's. Left out: they get none. */
  readonly namespace?: string;
  /** Whether to write Secrets with their values, and not as `existing`. */
  readonly includeSecrets: boolean;
  /** What the module imports core from. */
  readonly coreSpecifier: string;
  readonly bundleName: string;
  /** Called as the manifests are read. Left out: nothing is. */
  readonly onProgress?: (done: number, total: number) => void;
}

export interface Imported {
  /** A TypeScript module whose default export is a bundle. */
  readonly source: string;
  /** Lines for the user: the totals, then each object that is not a plain intent, with why. */
  readonly summary: readonly string[];
}

/**
 * Writes the module, runs it, and compares what it renders with the input. An object that differs is written in a
 * plainer form the next time round, so the rounds are few however many objects there are.
 */
export async function importManifests(manifests: readonly Manifest[], options: ImportOptions): Promise<Imported> {
  const input = readEntries(manifests, options);
  for (;;) {
    const module = printModule(bundleCode(options.bundleName, input));
    const { inexact, errors } = verify(module, input.entries);
    if (inexact.size === 0)
      return { source: sourceOf(module, options.coreSpecifier), summary: summarize(input, errors) };
    for (const [entry, form] of inexact) {
      entry.form = form ?? refuse(entry);
    }
  }
}

function refuse({ source, id }: Entry): never {
  throw new UsageError(`${placeOf(source)}: ${id.kind}/${id.name} would not render as it is written, even as raw.`, [
    'Fix: Run `kubeloom check` on the file, and mend what it finds.',
  ]);
}
