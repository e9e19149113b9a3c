import { sep } from 'node:path';
import type { Bundle, Definition, Diagnostic, Ignore, KubernetesObject, Policy } from '@kubeloom/core';
import {
  build,
  bundleAt,
  rawAt,
  today,
  valueAt,
  type Build,
  type BuildOptions,
  type Data,
  type Location,
  type Pointer,
} from '@kubeloom/core/internal';
import { writtenAt } from '@kubeloom/manifests/internal';
import { UsageError } from '../terminal/errors';
import { shownPath } from '../terminal/paths';
import type { Terminal } from '../terminal/terminal';
import { someOf } from '../terminal/words';
import { readDefinition } from './definitions';
import { substitutionHint } from './flux';
import { fullTitleOf, identityOf } from './identity';
import { readManifests, requireObjects, type Manifest, type ReadOptions } from './manifests';
import { isModule, loadBundles } from './modules';
import { isSecretField } from './secrets';
import { valuesFor, type SetValues } from './set-values';
import { decrypted, isCipherText, isEncrypted, withHooksNamed } from './stand-ins';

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
  /** The objects that SOPS has encrypted, as written, by `fullTitleOf`. `bundle` has stand-ins for them. */
  readonly encrypted?: ReadonlyMap<string, KubernetesObject>;
  /** The objects that came from a cluster, as they came, by `identityOf`. */
  readonly dumps?: ReadonlyMap<string, Data> | undefined;
  /** Builds it with the module's own copy of core, with `more` over `options`. */
  build(more?: BuildOptions): Build;
  /** Puts a diagnostic at its place in the user's files. */
  located(diagnostic: Diagnostic): Located;
  /** Where in the user's files a field was set, given what a build says of it. */
  locate(location: Location, pointer: Pointer): Location;
}

/** An input, through the pipeline. */
export interface CompiledInput extends Pick<Input, 'name' | 'locate' | 'dumps'> {
  readonly build: Build;
  readonly diagnostics: readonly Located[];
}

export interface InputOptions {
  readonly namespace?: string;
  /** Which of a module's bundles. Default: all. */
  readonly bundle?: string;
  /** Default: none. */
  readonly set?: SetValues;
  readonly policies?: readonly Policy[];
  /** From `--crds`. Default: none. */
  readonly definitions?: readonly Definition[];
  /** Default: an input with no object is refused. */
  readonly mayBeEmpty?: boolean;
  /** The objects will be written out, so what only a GitOps tool can apply is an error. Default: no. */
  readonly isForOutput?: boolean;
  /** For manifests. Default: none. */
  readonly substitute?: ReadOptions['substitute'];
  /** For manifests. Default: none. */
  readonly ignore?: readonly Ignore[];
}

export function readOptions(terminal: Terminal, { substitute }: InputOptions = {}): ReadOptions {
  return { substitute, stdin: terminal.io.stdin, note: terminal.note, onProgress: terminal.progress('Reading') };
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
    dumps: input.dumps,
    get build() {
      return buildOnce();
    },
    diagnostics: (found ?? buildOnce().diagnostics).map(input.located),
    locate: input.locate,
  };
}

async function readInput(name: string, options: InputOptions, terminal: Terminal): Promise<Input> {
  const manifests = await readManifests([name], readOptions(terminal, options));
  return manifestInput(options.mayBeEmpty ? manifests : requireObjects(manifests, [name]), options);
}

function buildOptions(
  { namespace, policies, definitions, isForOutput }: InputOptions,
  inputs: BuildOptions['inputs'],
): BuildOptions {
  return {
    namespace,
    policies,
    definitions,
    readDefinition,
    date: today(),
    inputs,
    openInputs: isForOutput ? undefined : 'required',
  };
}

async function moduleInputs(file: string, given: InputOptions, terminal: Terminal): Promise<Input[]> {
  const own = await loadBundles(file, given.bundle, terminal);
  const values = valuesFor(
    own.bundles.map(({ bundle }) => bundle),
    given.set,
  );
  const options = values.map((inputs) => buildOptions(given, inputs));
  return own.bundles.map(({ name, bundle }, index) => ({
    name,
    bundle,
    options: { ...options[index] },
    build: (more) => own.build(bundle, { ...options[index], ...more }),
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
  const { isForOutput, ignore, namespace } = inputOptions;
  const plain = manifests.map(({ object }) => decrypted(object));
  const objects = isForOutput ? plain : withHooksNamed(plain);
  const items = manifests.map(({ file }, index) => rawAt({ file, line: index, column: INDEXED }, objects[index]));
  const bundle = bundleAt({}, 'manifests', { ignore }, items);
  const options = buildOptions(inputOptions, isForOutput ? Object.fromEntries(inputOptions.set ?? []) : undefined);
  const manifestAt = ({ line = 0, column }: Partial<Location>): Manifest | undefined =>
    column === INDEXED ? manifests[line] : undefined;
  let firsts: Map<string, Manifest> | undefined;

  function writtenValue(diagnostic: Diagnostic): unknown {
    const manifest = manifestAt(diagnostic);
    return manifest && valueAt(manifest.object, writtenAt(manifest.object, diagnostic.pointer ?? []));
  }

  function located(given: Diagnostic): Located {
    const manifest = manifestAt(given);
    if (!manifest) return { diagnostic: inUsersFile(given) };
    const diagnostic = { ...given, ...fieldLocation(manifest, given.pointer ?? []) };
    if (given.code !== 'bundle/duplicate-object') {
      const hint = isSecretField(manifest.object, given.pointer ?? []) ? '' : substitutionHint(writtenValue(given));
      return { diagnostic: { ...diagnostic, fix: given.fix + hint }, manifest };
    }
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
    dumps: new Map(manifests.flatMap(({ dump }) => (dump ? [[identityOf(dump), dump]] : []))),
    encrypted: new Map(
      manifests
        .filter(({ object }) => isEncrypted(object))
        .map(({ object }) => [fullTitleOf({ ...object, metadata: { namespace, ...object.metadata } }), object]),
    ),
    build(more) {
      const built = build(bundle, { ...options, ...more });
      const isUnknowable = (each: Diagnostic): boolean =>
        isCipherText(writtenValue(each)) &&
        each.code !== 'config/invalid-key' &&
        isEncrypted(manifestAt(each)?.object ?? {});
      return { ...built, diagnostics: built.diagnostics.filter((each) => !isUnknowable(each)) };
    },
    located,
    locate(location, pointer) {
      const manifest = manifestAt(location);
      return manifest ? fieldLocation(manifest, pointer) : location;
    },
  };
}

function fieldLocation(manifest: Manifest, pointer: Pointer): Location {
  return manifest.locate(writtenAt(manifest.object, pointer));
}
