import type { Bundle, Diagnostic } from '@kubeloom/core';
import {
  build,
  History,
  SYNC_WAVE,
  syncWaves,
  throwOnErrors,
  throwOnOptions,
  writtenSecrets,
  type Build,
  type BuildOptions,
  type Loss,
  type Outcome,
} from '@kubeloom/core/internal';
import { fileNames } from './file-names';
import { folderFiles, YAML, type Syntax } from './files';
import { outputSubjects, setUpObjects } from './objects';
import { FOLDER_SHAPES, type RenderFolderOptions } from './options';
import { folderReader, recreatedByAnnotation } from './replace';

/** A bundle as a folder for Argo CD, Flux or `kubectl apply -k`. */
export interface RenderedFolder {
  /** The text of each file, by its name: one for each object, `kustomization.yaml`, and the record `.kubeloom-files`. */
  readonly files: Readonly<Record<string, string>>;
  /** The paths among `files` that hold a secret value or a hash of one. Let only their owner read them. */
  readonly secretFiles: readonly string[];
  /** The warnings. */
  readonly diagnostics: readonly Diagnostic[];
}

/** The files of `kubeloom render --out`. It writes nothing, and throws if the bundle has errors. */
export function renderFolder(bundle: Bundle, options: RenderFolderOptions = {}): RenderedFolder {
  throwOnOptions('renderFolder', options, FOLDER_SHAPES);
  const name = bundle?.name ?? '';
  const { losses, ...folder } = writeFolder(name, (more) => build(bundle, more), options, YAML);
  throwOnErrors(name, folder.diagnostics);
  return folder;
}

/** Without its waves, Argo CD starts a rollout beside the migration that it is to wait for. */
function forgottenWaves(
  name: string,
  built: Build,
  { previous, syncWaves: given }: RenderFolderOptions,
  { extension }: Syntax,
): Loss[] {
  if (given !== undefined || !Object.values(previous ?? {}).some((text) => text.includes(SYNC_WAVE))) return [];
  const [waves, files] = [syncWaves(built), fileNames(built.subjects, extension)];
  const hadWave = (index: number): boolean | undefined => previous?.[files[index] as string]?.includes(SYNC_WAVE);
  if (!built.subjects.some((subject, index) => waves.has(subject) && hadWave(index))) return [];
  return [
    {
      id: { kind: 'Bundle', name },
      message: 'The folder has sync waves, and this render has none, so Argo CD would no longer keep the order.',
      fix: "Add `export const folder = { syncWaves: true }` to the model's file, or give --sync-waves.",
    },
  ];
}

/** With an error among the diagnostics, the files are not to be used. */
export function writeFolder(
  name: string,
  buildWith: (options: BuildOptions) => Build,
  options: RenderFolderOptions,
  syntax: Syntax,
): RenderedFolder & Outcome {
  const output = { ...options, isFolder: true };
  const history = new History(syntax.extension, name, options, folderReader);
  const built = buildWith(setUpObjects(output, history));
  return history.conclude(built, () => {
    const subjects = outputSubjects(built, output);
    const names = fileNames(subjects, syntax.extension);
    const placed = subjects.map((subject, index) => ({ subject, file: names[index] as string }));
    const { omitted, revealing } = writtenSecrets(built.scope, options, false);
    const secret = new Set([...revealing].map(({ id }) => id));
    return {
      files: folderFiles(subjects, names, built, syntax),
      secretFiles: placed.flatMap(({ subject, file }) => (secret.has(subject.id) ? file : [])),
      placed,
      omitted,
      applier: recreatedByAnnotation(built.scope),
      losses: forgottenWaves(name, built, options, syntax),
    };
  });
}
