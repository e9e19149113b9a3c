// A module or a chart holds no manifests. It is compared with what a render into it would write, both read back alike.
import type { KubernetesObject } from '@kubeloom/core';
import {
  build,
  bundleAt,
  idKey,
  idOf,
  parseRecord,
  rawAt,
  RECORD,
  sha256,
  type Entry,
  type FileReader,
  type Files,
  type Found,
} from '@kubeloom/core/internal';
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

const recordIn = (files: Files): readonly Entry[] => parseRecord(files[RECORD] ?? '').entries;

/** An open name is code, so the object goes by the name in its record. A Job that reruns is another with each spec. */
function underDeclaredName(
  { object, file, notes }: Found,
  entries: readonly Entry[],
  reader: FileReader,
): KubernetesObject {
  const entry = entries.find((each) => (notes?.address ? each.notes?.address === notes.address : each.file === file));
  if (!entry || !(entry.reruns ?? entry.named ?? reader.isOpen?.(String(object.metadata.name)))) return object;
  const name = entry.reruns ? `${entry.name}-(${sha256(JSON.stringify([entry.named, object.spec]), 4)})` : entry.name;
  return { ...object, metadata: { ...object.metadata, name } };
}

/** Its values are not those that a cluster gets, so what the checks find in them is left out. */
function readBack(files: Files, reader: FileReader, options: InputOptions, omitted: readonly string[] = []): Side {
  const entries = recordIn(files);
  const items = reader
    .read(files, [])
    .map((found) => underDeclaredName(found, entries, reader))
    .flatMap((object) => (omitted.includes(idKey(idOf(object))) ? [] : rawAt({}, object)));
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
  const before = { ...own, [RECORD]: previous.files[RECORD] ?? '' };
  const old = readBack(before, reader, options);
  if (!input) return { old, next: readBack({}, reader, options), recorded: previous.entries };
  const flags = { likely: likelyFlags(own, reader), previous: previous.files, allowDestroy: ['all'] };
  const { files, losses, diagnostics } = formats[previous.format as FormatName]().files(input, flags);
  // A model with errors has no files, and the errors are all that there is to say.
  const next = readBack(Object.keys(files).length > 0 ? files : before, reader, options, previous.owner?.omitted);
  const changed = Object.keys(files).filter(
    (path) => path !== RECORD && own[path] !== undefined && files[path] !== own[path],
  );
  const notes = DEFAULTS.filter((path) => changed.includes(path)).map(
    (path) => `${path} changes too. A field that holds an input is compared as written, whatever the input's default.`,
  );
  return {
    notes,
    old,
    next: { ...next, diagnostics: compiled(input, diagnostics).diagnostics },
    judged: losses,
    recorded: previous.entries,
    recording: RECORD in files ? recordIn(files) : previous.entries,
    changedFiles: changed.filter((path) => !DEFAULTS.includes(path)),
  };
}
