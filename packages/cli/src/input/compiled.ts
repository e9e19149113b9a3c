import type { Diagnostic, Policy } from '@kubeloom/core';
import {
  build,
  bundleAt,
  rawAt,
  today,
  valueAt,
  type Build,
  type BuildOptions,
  type Location,
  type Pointer,
} from '@kubeloom/core/internal';
import { shownPath } from '../terminal/paths';
import type { Terminal } from '../terminal/terminal';
import { identityOf } from './identity';
import { readManifests, requireObjects, type Manifest, type ReadOptions } from './manifests';
import { isModule, loadBundle } from './modules';

/** A diagnostic, with the manifest that it is about if it is about one. */
export interface Located {
  readonly diagnostic: Diagnostic;
  readonly manifest?: Manifest;
}

/** A module or some manifests, through the pipeline. */
export interface CompiledInput {
  readonly build: Build;
  readonly diagnostics: readonly Located[];
  /** Where in the user's files a field was set, given what `build` says of it. */
  locate(location: Location, pointer: Pointer): Location;
}

export interface InputOptions {
  readonly namespace?: string;
  readonly policies?: readonly Policy[];
  /** Left out: an input with no object is refused. */
  readonly mayBeEmpty?: boolean;
}

export function readOptions(terminal: Terminal): ReadOptions {
  return { stdin: terminal.io.stdin, note: terminal.note, onProgress: terminal.progress('Reading') };
}

export async function compileInput(input: string, options: InputOptions, terminal: Terminal): Promise<CompiledInput> {
  if (isModule(input)) return compileModule(input, options, terminal);
  const manifests = await readManifests([input], readOptions(terminal));
  terminal.progress('Checking')(0, 1);
  return compileManifests(options.mayBeEmpty ? manifests : requireObjects(manifests, [input]), options);
}

function buildOptions({ namespace, policies }: InputOptions): BuildOptions {
  return { namespace, policies, date: today() };
}

async function compileModule(file: string, options: InputOptions, terminal: Terminal): Promise<CompiledInput> {
  const own = await loadBundle(file);
  terminal.progress('Checking')(0, 1);
  const built = own.build(own.bundle, buildOptions(options));
  return {
    build: built,
    diagnostics: built.diagnostics.map((each) => ({ diagnostic: { ...each, file: shownPath(each.file ?? file) } })),
    locate: (location) => ({ ...location, file: shownPath(location.file) }),
  };
}

/** No real place has column 0. Core is given an index in place of each line, as finding lines takes a second parse. */
const INDEXED = 0;

export function compileManifests(manifests: readonly Manifest[], options: InputOptions): CompiledInput {
  const items = manifests.map(({ file, object }, index) => rawAt({ file, line: index, column: INDEXED }, object));
  const built = build(bundleAt({}, 'manifests', {}, items), buildOptions(options));
  const manifestAt = ({ line = 0, column }: Partial<Location>): Manifest | undefined =>
    column === INDEXED ? manifests[line] : undefined;
  let firsts: Map<string, Manifest> | undefined;

  function located(given: Diagnostic): Located {
    const manifest = manifestAt(given);
    if (!manifest) return { diagnostic: given.file ? { ...given, file: shownPath(given.file) } : given };
    const diagnostic = { ...given, ...fieldLocation(manifest, given.pointer ?? []) };
    if (given.code !== 'bundle/duplicate-object') return { diagnostic, manifest };
    firsts ??= new Map(manifests.toReversed().map((each) => [identityOf(each.object), each]));
    const first = firsts.get(identityOf(manifest.object));
    const other = first && first !== manifest ? `at ${first.file}:${first.line}` : 'in the input';
    const message = `${given.object} is also ${other}, and the two differ.`;
    return {
      diagnostic: { ...diagnostic, message, fix: 'Keep one of them: kubectl would apply one over the other.' },
      manifest,
    };
  }

  return {
    build: built,
    diagnostics: built.diagnostics.map(located),
    locate(location, pointer) {
      const manifest = manifestAt(location);
      return manifest ? fieldLocation(manifest, pointer) : location;
    },
  };
}

/** Where a field of the final object is in its manifest. In a final Secret, `stringData` has become `data`. */
export function writtenAt({ object }: Manifest, pointer: Pointer): Pointer {
  const asPlainText = ['stringData', ...pointer.slice(1)];
  return pointer[0] === 'data' && valueAt(object, asPlainText) !== undefined ? asPlainText : pointer;
}

function fieldLocation(manifest: Manifest, pointer: Pointer): Location {
  return manifest.locate(writtenAt(manifest, pointer));
}
