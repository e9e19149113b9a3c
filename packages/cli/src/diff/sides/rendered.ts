// A module or a chart holds no manifests. It is compared with what a render into it would write, both read back alike.
import { build, bundleAt, idKey, idOf, rawAt, type FileReader, type Files } from '@kubeloom/core/internal';
import { compiled, compileManifests, type Input, type InputOptions } from '../../input/compiled';
import type { Previous } from '../../output/previous';
import type { FormatOptions } from '../../render/format';
import { formats, isFormat, type FormatName } from '../../render/formats';
import type { Pair, Side } from './types';

/** The files that hold the defaults of inputs. */
const DEFAULTS = ['variables.tf', 'values.yaml'];

/** The reader of a folder that is a module or a chart. */
export function readerOf({ format }: Previous): FileReader | undefined {
  return isFormat(format) ? formats[format]().reader : undefined;
}

/** Its values are not those that a cluster gets, so what the checks find in them is left out. */
function readBack(files: Files, reader: FileReader, options: InputOptions, omitted: readonly string[] = []): Side {
  const items = reader
    .read(files, [])
    .flatMap(({ object }) => (omitted.includes(idKey(idOf(object))) ? [] : rawAt({}, object)));
  const built = build(bundleAt({}, 'rendered', {}, items), { definitions: options.definitions });
  return { ...compileManifests([], options), build: built, source: 'manifests' };
}

/** The flags with which the folder seems to have been rendered. Nothing is written, so a Secret is in no danger. */
function likelyFlags(files: Files, reader: FileReader): FormatOptions {
  const types = reader
    .read(files, [])
    .map(({ notes }) => String(notes?.address).split('.')[0])
    .filter((type) => type !== 'kubernetes_env');
  return {
    secrets: 'include',
    resourceType:
      types.length > 0 && types.every((type) => type === 'kubectl_manifest') ? 'kubectl_manifest' : undefined,
  };
}

/** @param input - Absent for a stage that is no longer exported. */
export function renderedSides(
  previous: Previous,
  reader: FileReader,
  input: Input | undefined,
  options: InputOptions,
): Pair {
  const own = Object.fromEntries([...previous.own].map((path) => [path, previous.files[path] as string]));
  const old = readBack(own, reader, options);
  if (!input) return { old, next: readBack({}, reader, options), recorded: previous.entries };
  const flags = { likely: likelyFlags(own, reader), previous: previous.files, allowDestroy: ['all'] };
  const { files, losses, diagnostics } = formats[previous.format as FormatName]().files(input, flags);
  // A model with errors has no files, and the errors are all that there is to say.
  const next = readBack(Object.keys(files).length > 0 ? files : own, reader, options, previous.owner?.omitted);
  const notes = DEFAULTS.filter((path) => files[path] !== undefined && files[path] !== own[path]).map(
    (path) => `${path} changes too. A field that holds an input is compared as written, whatever the input's default.`,
  );
  return { notes, old, next: { ...next, diagnostics: compiled(input, diagnostics).diagnostics }, judged: losses };
}
