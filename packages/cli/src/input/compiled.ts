import { sep } from 'node:path';
import type { Bundle, Diagnostic, Policy } from '@kubeloom/core';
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
import { UsageError } from '../terminal/errors';
import { shownPath } from '../terminal/paths';
import type { Terminal } from '../terminal/terminal';
import { someOf } from '../terminal/words';
import { identityOf } from './identity';
import { readManifests, requireObjects, type Manifest, type ReadOptions } from './manifests';
import { isModule, loadBundles } from './modules';

/** A diagnostic, with the manifest that it is about if it is about one. */
export interface Located {
  readonly diagnostic: Diagnostic;
  readonly manifest?: Manifest;
}

/** One bundle of a module, or some manifests as a bundle. */
export interface Input {
  /** What `--bundle` and the subfolders of `--out` call it. */
  readonly name: string;
  readonly bundle: Bundle;
  /** What the command line says, for a format that builds the bundle itself. */
  readonly options: BuildOptions;
  /** Builds it with the module's own copy of core, with `more` over `options`. */
  build(more?: BuildOptions): Build;
  /** Puts a diagnostic at its place in the user's files. */
  located(diagnostic: Diagnostic): Located;
  /** Where in the user's files a field was set, given what a build says of it. */
  locate(location: Location, pointer: Pointer): Location;
}

/** An input, through the pipeline. */
export interface CompiledInput extends Pick<Input, 'name' | 'locate'> {
  readonly build: Build;
  readonly diagnostics: readonly Located[];
}

export interface InputOptions {
  readonly namespace?: string;
  /** Which of a module's bundles. Default: all. */
  readonly bundle?: string;
  readonly policies?: readonly Policy[];
  /** Default: an input with no object is refused. */
  readonly mayBeEmpty?: boolean;
}

export function readOptions(terminal: Terminal): ReadOptions {
  return { stdin: terminal.io.stdin, note: terminal.note, onProgress: terminal.progress('Reading') };
}

/** Each bundle of a module, or the manifests as one. */
export async function loadInputs(name: string, options: InputOptions, terminal: Terminal): Promise<Input[]> {
  const inputs = isModule(name)
    ? await moduleInputs(name, options, terminal)
    : [await readInput(name, options, terminal)];
  terminal.progress('Checking')(0, 1);
  return inputs;
}

export async function compileInputs(name: string, options: InputOptions, terminal: Terminal): Promise<CompiledInput[]> {
  return (await loadInputs(name, options, terminal)).map((input) => compiled(input));
}

export function pickOne(why: string, names: readonly string[]): never {
  throw new UsageError(why, [`Fix: Pick one with --bundle: ${someOf(names, 12)}.`]);
}

/** @param found - What a format has found. Default: what a plain build finds. */
export function compiled(input: Input, found?: readonly Diagnostic[]): CompiledInput {
  let built: Build | undefined;
  const buildOnce = (): Build => (built ??= input.build());
  return {
    name: input.name,
    get build() {
      return buildOnce();
    },
    diagnostics: (found ?? buildOnce().diagnostics).map(input.located),
    locate: input.locate,
  };
}

async function readInput(name: string, options: InputOptions, terminal: Terminal): Promise<Input> {
  const manifests = await readManifests([name], readOptions(terminal));
  return manifestInput(options.mayBeEmpty ? manifests : requireObjects(manifests, [name]), options);
}

function buildOptions({ namespace, policies }: InputOptions): BuildOptions {
  return { namespace, policies, date: today() };
}

async function moduleInputs(file: string, given: InputOptions, terminal: Terminal): Promise<Input[]> {
  const own = await loadBundles(file, given.bundle, terminal);
  const options = buildOptions(given);
  return own.bundles.map(({ name, bundle }) => ({
    name,
    bundle,
    options,
    build: (more) => own.build(bundle, { ...options, ...more }),
    located: (each) => ({ diagnostic: inUsersFile(each, file) }),
    locate: (location) => ({ ...location, file: shownPath(location.file) }),
  }));
}

/** When an installed package makes a call as it loads, the nearest caller outside `node_modules` may be this command. */
function inUsersFile({ file, line, column, ...rest }: Diagnostic, fallback?: string): Diagnostic {
  if (file !== undefined && !file.startsWith(__dirname + sep)) return { ...rest, file: shownPath(file), line, column };
  return fallback === undefined ? rest : { ...rest, file: shownPath(fallback) };
}

/** No real place has column 0. Core is given an index in place of each line, as finding lines takes a second parse. */
const INDEXED = 0;

export function compileManifests(manifests: readonly Manifest[], options: InputOptions): CompiledInput {
  return compiled(manifestInput(manifests, options));
}

function manifestInput(manifests: readonly Manifest[], inputOptions: InputOptions): Input {
  const items = manifests.map(({ file, object }, index) => rawAt({ file, line: index, column: INDEXED }, object));
  const bundle = bundleAt({}, 'manifests', {}, items);
  const options = buildOptions(inputOptions);
  const manifestAt = ({ line = 0, column }: Partial<Location>): Manifest | undefined =>
    column === INDEXED ? manifests[line] : undefined;
  let firsts: Map<string, Manifest> | undefined;

  function located(given: Diagnostic): Located {
    const manifest = manifestAt(given);
    if (!manifest) return { diagnostic: inUsersFile(given) };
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
    name: bundle.name,
    bundle,
    options,
    build: (more) => build(bundle, { ...options, ...more }),
    located,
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
